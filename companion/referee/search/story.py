"""A story is one account of a deal's play that fits what was seen. Its cost is how unlikely it is, in nats."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from companion.cribbage import ALWAYS_FITS, LIMIT, Card, Variant, count_of, score_play
from companion.referee.sightings import Sighting


@dataclass(frozen=True, slots=True)
class Move:
    """A card of the play. One that was never seen has neither `sighting` nor `card`.

    It `opens` a count, or would have fitted before the go that came at move `reneged_at`.
    """

    seat: int
    sighting: Sighting | None
    card: Card | None
    opens: bool
    reneged_at: int | None = None


@dataclass(frozen=True)
class Story:
    starter: Sighting | None = None
    moves: tuple[Move, ...] = ()
    shared_row: bool = field(default=False, compare=False)
    cost: float = field(default=0.0, compare=False)

    @cached_property
    def holes(self) -> list[int]:
        return [number for number, move in enumerate(self.moves) if move.card is None]

    @cached_property
    def sightings(self) -> list[Sighting]:
        return [move.sighting for move in self.moves if move.sighting]

    def hand(self, seat: int) -> list[Move]:
        return [move for move in self.moves if move.seat == seat]

    @cached_property
    def counts(self) -> list[list[Move]]:
        counts: list[list[Move]] = []
        for move in self.moves:
            if move.opens:
                counts.append([])
            counts[-1].append(move)
        return counts

    @cached_property
    def count(self) -> int:
        """The running count after the last move, leaving out cards that were never seen."""
        return count_of(move.card for move in self.counts[-1] if move.card) if self.moves else 0

    @cached_property
    def pegs(self) -> list[tuple[int, int | None]]:
        """(seat, points) in order, up to a card never seen, whose points are None. The last count is left open."""
        pegs: list[tuple[int, int | None]] = []
        for moves in self.counts:
            cards: list[Card] = []
            for move in moves:
                if move.card is None:
                    return [*pegs, (move.seat, None)]
                cards.append(move.card)
                pegs.append((move.seat, score_play(cards).points))
            if count_of(cards) < LIMIT and moves is not self.counts[-1]:
                pegs.append((moves[-1].seat, 1))
        return [(seat, points) for seat, points in pegs if points]

    def follow_on(self, cards: Collection[Sighting]) -> bool:
        """Whether they were played one after another, and so may be lying in a shared row."""
        places = [place for place, each in enumerate(self.sightings) if each in cards]
        return not places or places[-1] - places[0] < len(places) + (len(places) > 2)

    def has_a_go(self, seats: int) -> bool:
        """Whether a turn was passed over, or a count ended short of 31."""
        skipped = any((one.seat + 1) % seats != other.seat for one, other in pairwise(self.moves))
        return skipped or any(count_of(m.card for m in moves if m.card) < LIMIT for moves in self.counts[:-1])

    def may_be_go(self) -> bool:
        """Whether the last count is high enough that nobody may be able to play, and has not ended on 31."""
        unseen = sum(move.card is None for move in self.counts[-1]) if self.moves else 0
        return self.count + 10 * unseen > ALWAYS_FITS and self.count < LIMIT


def turned_over_by(moves: Sequence[Move], time: float) -> bool:
    """Whether every card seen of the last count had left the table by then. One alone may only be out of sight."""
    gone, count, in_last_count = 0, 0, True
    for move in reversed(moves):
        if move.sighting and move.sighting.laid is not None:
            if move.sighting.left_play_at > time:
                return not in_last_count and gone > 1
            gone += in_last_count
        count += in_last_count * (move.card.value if move.card else 10)
        in_last_count = in_last_count and not move.opens
    return gone > 1 or (gone == 1 and count > ALWAYS_FITS)


@dataclass
class Evidence:
    """All that bears on the play: what was seen, and what the table has said.

    `follows` maps a card to the one played just before it, or to None for the first. `hands` were laid out together.
    """

    variant: Variant
    leader: int
    sightings: list[Sighting] = field(default_factory=list)
    unread: frozenset[float] = frozenset()  # when cards were laid that could not be read
    finished: bool = False
    none_missed: bool = False
    hands: list[set[Sighting]] = field(default_factory=list)
    first_hand: set[Sighting] | None = None  # laid out well before any other, so most likely the leader's
    starter: Sighting | None = None
    stayed: Sighting | None = None  # first to come, and still there when the others were turned over: the starter
    follows: dict[Sighting, Sighting | None] = field(default_factory=dict)
    opens: dict[Sighting, bool] = field(default_factory=dict)
    counted_in_log: set[Sighting] = field(default_factory=set)  # in a hand that was pegged before a restart
    opened_in_log: set[Sighting] = field(default_factory=set)  # by the camera's word, before a restart
    ended_in_log: Sighting | None = None  # the same, of the go after the last card
    go_after: dict[Sighting, bool] = field(default_factory=dict)
    nothing_missed_after: set[Sighting | None] = field(default_factory=set)

    @property
    def seats(self) -> int:
        return self.variant.seats
