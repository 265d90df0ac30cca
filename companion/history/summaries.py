"""What a deal and a game add up to."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from typing import TypedDict

from companion.cribbage import Combination
from companion.cribbage.game import Deal, Game, Slot, skunks

# From the most easily overlooked to the least.
_TOPICS = {
    "nobs": "nobs",
    "flush": "flushes",
    "last_card": "last card",
    "fifteen": "fifteens",
    "run": "runs",
    "pair": "pairs",
    "thirty_one": "thirty-ones",
}


@dataclass(frozen=True, slots=True)
class Totals:
    """One seat's points in one deal. A hand or crib that was never counted is None."""

    pegging: int
    hand: int | None
    crib: int | None
    other: int

    @property
    def total(self) -> int:
        return self.pegging + (self.hand or 0) + (self.crib or 0) + self.other


class BestShow(TypedDict):
    points: int
    cards: list[str]


class PlayerSummary(TypedDict):
    hands: list[int]
    cribs: list[int]
    pegging: list[float]
    best: BestShow | None
    missed: dict[str, int]


class Summary(TypedDict):
    """A game in brief, as plain JSON, with `players` by seat. It can always be made again from the log."""

    players: list[PlayerSummary]
    scores: list[int]
    skunks: list[int]
    winner: int | None  # a side


def totals(deal: Deal, seat: int) -> Totals:
    points = Counter[str]()
    for line in deal.lines:
        if line.seat == seat:
            points[line.part] += line.points
    parts = {line.part for line in deal.lines if line.seat == seat}
    hand, crib = (points[part] if part in parts else None for part in ("hand", "crib"))
    return Totals(points["pegging"], hand, crib, points["other"])


def is_itemised(deal: Deal) -> bool:
    """False if the deal was only pegged by hand, with no word of which points were the play and which the show."""
    return deal.play_over or not deal.pegged_by_hand


def summarise(game: Game) -> Summary:
    setup = game.setup
    return Summary(
        players=[_player(game, seat) for seat in range(setup.seats)],
        scores=list(game.scores),
        skunks=list(skunks(game)),
        winner=None if game.winner is None else setup.side(game.winner),
    )


def likely_missed(slot: Slot) -> Counter[str]:
    """The points that a short claim left out, by kind. A claim is only a number, so this is the simplest account."""
    found = sorted(slot.score.combinations if slot.score else (), key=_how_plain)
    for size in range(1, len(found) + 1):
        for group in combinations(found, size):
            if sum(each.points for each in group) == slot.missed:
                return Counter(_TOPICS[each.kind] for each in group for _ in range(each.points))
    return Counter(miscounts=slot.missed)


def _how_plain(found: Combination) -> tuple[int, int]:
    return list(_TOPICS).index(found.kind), -len(found.cards)


def _player(game: Game, seat: int) -> PlayerSummary:
    setup = game.setup
    deals = [deal for deal in game.deals if not deal.misdealt]
    done = [(deal, slot) for deal in deals for slot in deal.slots if slot.seat == seat and slot.stage == "done"]
    shows = [(deal, slot) for deal, slot in done if slot.is_show]
    best: BestShow | None = None
    if shows:
        deal, slot = max(shows, key=lambda shown: (_worth(shown[1]), shown[1].score is not None))
        counted = deal.counted(slot)
        cards = [*counted[0], counted[1]] if counted else []
        best = {"points": _worth(slot), "cards": [str(card) for card in cards]}
    missed = Counter[str]()
    for _, slot in done:
        if setup.rules.muggins and slot.missed > 0:
            missed += likely_missed(slot)
    # Partners press the same buttons, so they share their pegging equally.
    partners = setup.members(setup.side(seat))
    played_out = [deal for deal in deals if any(slot.is_show and slot.stage != "late" for slot in deal.slots)]
    return PlayerSummary(
        hands=[_worth(slot) for _, slot in shows if slot.kind == "hand"],
        cribs=[_worth(slot) for _, slot in shows if slot.kind == "crib"],
        pegging=[sum(totals(deal, each).pegging for each in partners) / len(partners) for deal in played_out],
        best=best,
        missed=dict(missed),
    )


def _worth(slot: Slot) -> int:
    return slot.score.points if slot.score else slot.pegged
