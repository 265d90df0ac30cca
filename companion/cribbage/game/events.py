"""What a game's log can hold. Stored games are made of these, so their meanings never change."""

import re
from dataclasses import dataclass
from typing import Literal

from companion.cribbage.cards import Card

Origin = Literal["tap", "camera"]
Part = Literal["pegging", "hand", "crib", "other"]
SUBJECT = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")

# A card as far as it is known: its candidates, likeliest first. The first one scores. Empty means unknown.
Seen = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Cut:
    """A player cuts for the first deal."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class NewDeal:
    """`assumed` says that the companion named the dealer and the table was not asked, so it may deal otherwise."""

    dealer: int
    assumed: bool = False


@dataclass(frozen=True, slots=True)
class Misdeal:
    """The deal's points are withdrawn, and the same dealer deals again."""


@dataclass(frozen=True, slots=True)
class Throw:
    """The cards that a player gave to the crib. They score nothing, and are secret while the deal is live."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Starter:
    card: Seen


@dataclass(frozen=True, slots=True)
class StarterRank:
    """The starter, known by its rank alone. A later `Starter` of that rank adds the suit."""

    rank: int


@dataclass(frozen=True, slots=True)
class Lay:
    """A card of the play. Gos follow from the order of the cards. `stands` says that the table allowed a foul."""

    seat: int
    card: Seen
    stands: bool = False


@dataclass(frozen=True, slots=True)
class Go:
    """A spoken go. With no seat, nobody can play, and the count ends."""

    seat: int | None = None


@dataclass(frozen=True, slots=True)
class EndPlay:
    """The play is over although not all of its cards are known."""


@dataclass(frozen=True, slots=True)
class Show:
    """A hand is laid out; with no cards, those that the seat played. Earlier hands that are known count first."""

    seat: int
    cards: tuple[Seen, ...] = ()


@dataclass(frozen=True, slots=True)
class Crib:
    """The crib is turned up. Hands that are known and still uncounted count first."""

    cards: tuple[Seen, ...]


@dataclass(frozen=True, slots=True)
class ShowRanks:
    """A seat's hand, or with no seat the crib, known by its ranks, the length of its flush, and whether it has nobs."""

    seat: int | None
    ranks: tuple[int, ...]
    flush: int = 0
    nobs: bool = False


@dataclass(frozen=True, slots=True)
class Unshown:
    """A seat's hand, or with no seat the crib, was thrown in uncounted."""

    seat: int | None = None


@dataclass(frozen=True, slots=True)
class Peg:
    """Points in a player's own words: pegged by hand or, under muggins, claimed.

    `part` makes them the whole of that hand or crib. Without it they go to the chance that is open.
    """

    seat: int
    points: int
    part: Literal["hand", "crib"] | None = None


@dataclass(frozen=True, slots=True)
class PegPlay:
    """Points by hand for the play, which are never taken for a hand or crib.

    Under muggins, `laid` is the event of the card that they are claimed for. Otherwise a card that is logged beside
    them and makes the same points pegs nothing more, unless they are `extra`. `shared` points were pegged on the
    buttons that partners share, so they are the side's and not this seat's own.
    """

    seat: int
    points: int
    laid: int | None = None
    extra: bool = False
    shared: bool = False


@dataclass(frozen=True, slots=True)
class Muggins:
    """An opponent calls points that were missed, or with 0 has nothing to call.

    They are those of the card that event `laid` played, or else of the latest claim.
    """

    seat: int
    points: int
    laid: int | None = None


@dataclass(frozen=True, slots=True)
class Adjust:
    """Moves a score either way, outside every chance to score. `seat` is who gains, also for a penalty."""

    seat: int
    points: int
    reason: str = ""
    penalty: bool = False


@dataclass(frozen=True, slots=True)
class Result:
    """The accepted end of the game, with a score for each side. It outranks whatever the other events add up to."""

    winner: int
    scores: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Told:
    """A fact for the referee, such as an answer to its question. It scores nothing, and belongs to the deal it is in.

    `about` says what kind of fact it is, and so what its `cards` and `seat` mean.
    """

    about: str
    cards: tuple[Card, ...] = ()
    seat: int | None = None


TableAction = (
    Cut
    | NewDeal
    | Misdeal
    | Throw
    | Starter
    | StarterRank
    | Lay
    | Go
    | EndPlay
    | Show
    | Crib
    | ShowRanks
    | Unshown
    | Peg
    | PegPlay
    | Muggins
    | Adjust
    | Result
    | Told
)


@dataclass(frozen=True, slots=True)
class Correct:
    """Replaces what an earlier event said, or with no action withdraws it. The event keeps its id and place.

    The game is recounted, and so may turn out to have ended earlier. With `late`, it cannot have ended before now.
    """

    target: int
    action: TableAction | None
    late: bool = False


@dataclass(frozen=True, slots=True)
class Insert:
    """Something that was missed, put in its true place before an earlier event."""

    before: int
    action: TableAction


@dataclass(frozen=True, slots=True)
class AsPegged:
    """What event `target` pegged for one seat and part is let stand, whatever the corrected cards would make."""

    target: int
    seat: int
    part: Part
    points: int


@dataclass(frozen=True, slots=True)
class Recount:
    """From here the cards alone decide: whatever earlier corrections let stand or adjusted is withdrawn."""


@dataclass(frozen=True, slots=True)
class Undo:
    """Takes back the latest step that still stands."""


@dataclass(frozen=True, slots=True)
class Redo:
    """Restores the step that was last undone."""


# These change the past, so the game is folded again after one.
Amendment = Correct | Insert | AsPegged | Recount | Undo | Redo
Action = TableAction | Amendment


@dataclass(frozen=True, slots=True)
class Event:
    """An action in the log. Ids count from 1. A `joined` event is undone in one step with the one before it."""

    id: int
    action: Action
    origin: Origin = "tap"
    joined: bool = False


def event_named(action: Action) -> int | None:
    """The earlier event that an action refers to, if it does."""
    match action:
        case Correct(target) | Insert(target) | AsPegged(target):
            return target
        case PegPlay(laid=laid) | Muggins(laid=laid):
            return laid
    return None


def certain(cards: tuple[Card, ...] | list[Card]) -> tuple[Seen, ...]:
    """Cards about which there is no doubt."""
    return tuple((card,) for card in cards)


def code_of(card: Seen) -> str | None:
    """Its best reading as JSON writes it, or None for a card that was not seen."""
    return str(card[0]) if card else None


def likeliest(cards: tuple[Seen, ...] | list[Seen]) -> tuple[Card, ...]:
    """The best reading of each card, leaving out the unknown ones."""
    return tuple(seen[0] for seen in cards if seen)
