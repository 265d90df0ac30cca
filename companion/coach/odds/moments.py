"""Each side's chance at the moments of a game, by the scores and by how far the deal has got, never by a card."""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from typing import TypedDict

from companion.coach.knowledge import unknown_odds
from companion.coach.odds.chances import Outlook, before_deal, usual_pegging
from companion.coach.odds.deal_table import CRIB, DEALERS_HAND, PEGGING, PONES_HAND
from companion.coach.seats import needs_at
from companion.coach.spread import NOTHING, added
from companion.cribbage.game import Deal, Game, Line

# Hardly one play in 200 pegs more. If more than this is pegged by hand, the shows must be mixed in with it.
MOST_PEGGED = 18


class MomentJson(TypedDict):
    """`at` is how many deals have gone by, in equal steps for the lines of each. `chances` go by side."""

    at: float
    deal: int
    scores: list[int]
    chances: list[float]


def chances_now(game: Game) -> list[float] | None:
    """By side. None if the coach does not know this kind of game, who deals, or how far the deal has got."""
    if unknown_odds(game.variant) or not game.deals:
        return None
    if game.winner is not None:
        return _by_side(game.winner, 1)
    if game.phase == "done":
        return _between_deals(game, game.scores, game.next_dealer)
    deal = game.deal
    if not deal.play_over and deal.pegged_by_hand and sum(deal.credit) > MOST_PEGGED:
        return None
    return _during(game, game.scores, deal, deal.lines, None if deal.play_over else len(deal.plays))


def chance_series(game: Game) -> list[MomentJson]:
    """The start, and each move of a peg whose place in its deal is known. Empty for a kind of game not known."""
    if unknown_odds(game.variant) or not game.deals:
        return []
    start = [0] * game.variant.sides
    series = [MomentJson(at=0, deal=1, scores=start, chances=_between_deals(game, start, game.deals[0].dealer))]
    for place, deal in enumerate(game.deals):
        for step, scores, chances in _moments_of(game, place):
            series.append(MomentJson(at=place + step, deal=deal.number, scores=list(scores), chances=chances))
    return series


def _moments_of(game: Game, place: int) -> Iterator[tuple[float, Sequence[int], list[float]]]:
    deal = game.deals[place]
    is_itemised = not deal.misdealt and (deal.play_over or not deal.pegged_by_hand)
    for step, line in enumerate(deal.lines[:-1] if is_itemised else (), 1):
        laid = sum(each.event <= line.event for each in deal.plays)
        yield step / len(deal.lines), line.scores, _during(game, line.scores, deal, deal.lines[:step], laid)
    if deal is not game.deal:
        for line in deal.lines[-1:]:
            yield 1, line.scores, _between_deals(game, line.scores, game.deals[place + 1].dealer)
    elif (deal.lines or game.winner is not None) and (chances := chances_now(game)):
        yield 1, game.scores, chances


def _between_deals(game: Game, scores: Sequence[int], dealer: int) -> list[float]:
    return _by_side(dealer, before_deal(*_needs(game, scores, dealer)))


def _during(game: Game, scores: Sequence[int], deal: Deal, lines: Sequence[Line], laid: int | None) -> list[float]:
    """After these `lines` of a deal, with so many cards `laid`, or None once the play is over."""
    if laid == 0 and not lines:
        return _between_deals(game, scores, deal.dealer)
    shown = frozenset((line.part, line.seat == deal.dealer) for line in lines if line.part in ("hand", "crib"))
    outlook, needs = _outlook(shown), _needs(game, scores, deal.dealer)
    # Where no card is recorded, the pegs tell roughly how far the play has got: one comes about every second card.
    by_hand = sum(line.part == "pegging" for line in lines) if not deal.plays else 0
    if laid is None or shown or laid >= len(PEGGING):
        return _by_side(deal.dealer, outlook.at_show(*needs))
    laid = min(2 * by_hand + 1, len(PEGGING) - 1) if by_hand and deal.pegged_by_hand else laid
    return _by_side(deal.dealer, outlook.in_play(*needs, usual_pegging(laid)))


@cache
def _outlook(shown: frozenset[tuple[str, bool]]) -> Outlook:
    """`shown` has each hand or crib that is counted, with whether it was the dealer's."""
    dealers = [spread for part, spread in (("hand", DEALERS_HAND), ("crib", CRIB)) if (part, True) not in shown]
    return Outlook(NOTHING if ("hand", False) in shown else PONES_HAND, reduce(added, dealers, NOTHING))


def _needs(game: Game, scores: Sequence[int], dealer: int) -> tuple[int, int]:
    needs = needs_at(game.variant, scores, dealer)
    assert needs
    return needs


def _by_side(side: int, chance: float) -> list[float]:
    first = round(1 - chance if side else chance, 4)
    return [first, round(1 - first, 4)]
