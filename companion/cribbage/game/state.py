"""A game as its events leave it. Everything is immutable; `folding` makes each state from the one before."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, Literal

from companion.cribbage.cards import Card
from companion.cribbage.game.events import Cut, Event, Part, Seen, likeliest
from companion.cribbage.game.setup import Setup
from companion.cribbage.position import Position
from companion.cribbage.scoring import Score, Suits
from companion.cribbage.variant import Variant

Phase = Literal["cut", "play", "show", "done", "over"]
SlotKind = Literal["heels", "play", "go", "hand", "crib"]

# waiting: laid out, but the starter or a card is unknown.   claim, call: muggins waits for the player, the opponent.
# unshown: thrown in.   late: it came after the winning point.
Stage = Literal["waiting", "claim", "call", "done", "unshown", "late"]


@dataclass(frozen=True, slots=True)
class Laid:
    """A card of the play. `round` numbers the deal's counts from 0. An unknown card adds nothing to `count`."""

    event: int
    seat: int
    card: Seen
    count: int
    round: int


@dataclass(frozen=True, slots=True)
class Pass:
    """A go, spoken or implied, on `count`, after the card of event `after`."""

    seat: int
    count: int
    round: int
    after: int


@dataclass(frozen=True, slots=True)
class Foul:
    """What the card of `event` gave away. A renege names the go at which the card would have fitted."""

    kind: Literal["renege", "out_of_turn"]
    event: int
    seat: int
    message: str
    stands: bool
    go: Pass | None = None


@dataclass(frozen=True, slots=True)
class Slot:
    """One chance to score. A tap, a claim and the camera all fill the same slot, so nothing pegs twice.

    The id survives corrections and restarts. `cards` is the hand, or the count up to the card played.
    `score` is None while the cards are not all known. `said` is what the player pegged or claimed by hand.
    A hand that is known by its `ranks` has those and its `suits`, and no `cards`.
    """

    id: str
    kind: SlotKind
    seat: int
    event: int
    cards: tuple[Seen, ...] = ()
    score: Score | None = None
    count: int = 0
    pegged: int = 0
    said: int | None = None
    stage: Stage = "done"
    ranks: tuple[Card, ...] = ()
    suits: Suits | None = None

    @property
    def is_show(self) -> bool:
        return self.kind in ("hand", "crib")

    @property
    def hidden(self) -> bool:
        """Under muggins, the true score stays secret until the player and the opponent have both had their say."""
        return self.stage in ("claim", "call")

    @property
    def missed(self) -> int:
        """Points that were there and that the player did not take."""
        return self.score.points - self.pegged if self.score and self.stage in ("claim", "call", "done") else 0


class Reason(Enum):
    """Why a peg moved. `wording.say_line` puts it in words."""

    CARDS = auto()
    BY_HAND = auto()
    IN_PLAY = auto()  # by hand, and said to be for the play
    EXTRA = auto()  # the same, and said to be on top of what the cards make
    AS_PEGGED = auto()  # let stand, though the cards were corrected
    NOTHING = auto()  # a hand or crib that its player says has no points
    REPEATED = auto()  # pegged by hand, though the cards had pegged it already
    CLAIM = auto()
    MUGGINS = auto()
    ADJUSTED = auto()
    PENALTY = auto()
    MISDEAL = auto()
    HEAD_START = auto()
    STINKHOLE = auto()  # heels, a go or last card, lost by a side that needed one


@dataclass(frozen=True, slots=True)
class Line:
    """A line of the score sheet: `points` moved `seat`'s peg, for a `reason`, and left `scores`.

    `found` is its slot as it stood just before the peg moved. `note` is the table's own word on an adjustment.
    A `shared` line is the whole side's: nobody said which of the partners made it.
    """

    id: str
    event: int
    seat: int
    part: Part
    points: int
    reason: Reason
    scores: tuple[int, ...]
    slot: str | None = None
    found: Slot | None = None
    note: str = ""
    shared: bool = False


@dataclass(frozen=True, slots=True)
class Deal:
    """One deal. Its `id` is that of the event that began it.

    `credit` holds, for each side, points pegged by hand in the play that no card has yet accounted for.
    `starter` is empty while only the `starter_rank` is known.
    """

    id: int
    number: int
    dealer: int
    credit: tuple[int, ...]
    position: Position
    starter: Seen = ()
    plays: tuple[Laid, ...] = ()
    round: int = 0
    passes: tuple[Pass, ...] = ()
    play_over: bool = False
    fouls: tuple[Foul, ...] = ()
    slots: tuple[Slot, ...] = ()
    lines: tuple[Line, ...] = ()
    throws: tuple[tuple[int, tuple[Card, ...]], ...] = ()
    misdealt: bool = False
    starter_rank: Card | None = None

    @property
    def turned(self) -> Card | None:
        """The starter as far as it is known, which may be with no suit."""
        return self.starter[0] if self.starter else self.starter_rank

    @property
    def on_count(self) -> tuple[Laid, ...]:
        """The cards of the count that is running."""
        return tuple(laid for laid in self.plays if laid.round == self.round)

    @property
    def count(self) -> int:
        return self.position.total

    @property
    def pegged_by_hand(self) -> bool:
        """Whether some of the play was pegged with no card behind it."""
        return any(self.credit)

    def played_by(self, seat: int) -> tuple[Seen, ...]:
        return tuple(laid.card for laid in self.plays if laid.seat == seat)

    def cards_left(self, seat: int) -> int:
        return self.position.held[seat]

    def slot(self, slot_id: str | None) -> Slot | None:
        return next((slot for slot in self.slots if slot.id == slot_id), None)

    def show_id(self, seat: int | None) -> str:
        """The slot id of a seat's hand, or for None of the crib."""
        return f"{self.id}-crib" if seat is None else f"{self.id}-hand-{seat}"

    def shown(self, seat: int | None) -> Slot | None:
        """The slot of a seat's hand, or for None of the crib, once anything has filled it."""
        return self.slot(self.show_id(seat))

    def hand(self, seat: int | None) -> tuple[Card, ...]:
        """The likeliest cards of a hand, or for None of the crib, as far as they were shown or played."""
        slot = self.shown(seat)
        if slot and slot.cards:
            return likeliest(slot.cards)
        return () if seat is None else likeliest(self.played_by(seat))

    def counted(self, slot: Slot) -> tuple[tuple[Card, ...], Card] | None:
        """The cards and the starter that a hand or crib was counted on, if it was. They may have no suits."""
        if not (slot.is_show and slot.score and self.turned):
            return None
        return slot.ranks or likeliest(slot.cards), self.turned


@dataclass(frozen=True, slots=True)
class Game:
    """A game, with the log that made it.

    `scores` and `back_pegs` go by side. `winner` is the seat that pegged out; the win is provisional until
    `result` names the event that accepted it. `steps` stand and `undone` can be redone, the latest last in both.
    `dealt_on` says that the log goes on to another deal after the winning point, as it may after a recount.
    """

    setup: Setup
    scores: tuple[int, ...]
    back_pegs: tuple[int, ...]
    events: tuple[Event, ...] = ()
    steps: tuple[tuple[Event, ...], ...] = ()
    undone: tuple[tuple[Event, ...], ...] = ()
    cuts: tuple[Cut, ...] = ()
    deals: tuple[Deal, ...] = ()
    winner: int | None = None
    result: int | None = None
    no_win_before: int | None = None
    dealt_on: bool = False

    @property
    def variant(self) -> Variant:
        return self.setup.variant

    @property
    def deal(self) -> Deal:
        """The latest deal. There is none while `phase` is "cut"."""
        return self.deals[-1]

    @property
    def phase(self) -> Phase:
        if self.winner is not None:
            return "over"
        if not self.deals:
            return "cut"
        if not self.deal.play_over:
            return "play"
        return "show" if self.to_show or any(slot.hidden for slot in self.deal.slots) else "done"

    @property
    def turn(self) -> int | None:
        """Who lays the next card, while the play lasts."""
        return None if not self.deals or self.deal.play_over else self.deal.position.turn

    @property
    def show_order(self) -> list[int | None]:
        """The seats in the order in which they show, then None for the crib."""
        return [*self.setup.left_of(self.deal.dealer), None]

    @property
    def to_show(self) -> list[int | None]:
        """Those of `show_order` that nothing has filled yet."""
        return [seat for seat in self.show_order if not self.deal.shown(seat)] if self.deals else []

    @property
    def next_dealer(self) -> int:
        return (self.deal.dealer + 1) % self.setup.seats

    @property
    def lines(self) -> list[Line]:
        return [line for deal in self.deals for line in deal.lines]

    def name_on(self, line: Line) -> str:
        return self.setup.side_name(self.setup.side(line.seat)) if line.shared else self.setup.players[line.seat]

    def is_live(self, deal: Deal) -> bool:
        """Whether cards of this deal may still be in someone's hand, so that nothing about them may be told."""
        return deal.id == self.deal.id and self.phase in ("play", "show")

    def with_deal(self, **changes: Any) -> "Game":
        return replace(self, deals=(*self.deals[:-1], replace(self.deal, **changes)))

    def with_slot(self, slot: Slot) -> "Game":
        """Add a slot to the latest deal, or replace the one with its id."""
        slots = self.deal.slots
        if self.deal.slot(slot.id):
            return self.with_deal(slots=tuple(slot if old.id == slot.id else old for old in slots))
        return self.with_deal(slots=(*slots, slot))
