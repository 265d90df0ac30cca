"""The review of a game: its chances, its choices, its luck, and what it had to leave out."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from companion.coach.knowledge import unknown_odds, unknown_play, unknown_throws
from companion.coach.odds import MomentJson, chance_series
from companion.coach.review.choices import ThrowChoice
from companion.coach.review.luck import LuckJson, luck_in
from companion.coach.review.reasons import ChoiceJson, explain
from companion.coach.review.recorded import Decision, decisions_in, kept_by, reviewed_deals
from companion.coach.seats import followed
from companion.coach.words import listed
from companion.cribbage import codes, hand_points
from companion.cribbage.game import Deal, Game, Reason


class DecisionJson(ChoiceJson):
    """`at` is its place in the series of chances. `hindsight` is how the two throws would have turned out."""

    deal: int
    seat: int
    scores: list[int]
    at: float
    hindsight: str | None


class HandJson(TypedDict):
    kept: list[str]
    seen: list[str]
    thrown: list[str]


class DealJson(TypedDict):
    number: int
    dealer: int
    starter: str | None
    crib: list[str]
    hands: list[HandJson]
    decisions: list[DecisionJson]


class ReviewJson(TypedDict):
    """`unknown` is what the coach does not know of this kind of game, and `gaps` what was not recorded of this one."""

    series: list[MomentJson]
    deals: list[DealJson]
    luck: LuckJson | None
    unknown: list[str]
    gaps: list[str]


def review_game(game: Game) -> ReviewJson:
    """It tells nothing of a deal that is still being played, beyond its scores."""
    series, deals = chance_series(game), reviewed_deals(game)
    decided = [(deal, decisions_in(game, deal)) for deal in deals]
    decisions = [decision for _, made in decided for decision in made]
    return {
        "series": series,
        "deals": [_deal_json(game, deal, made) for deal, made in decided],
        "luck": luck_in(game, series, decisions) if series and deals else None,
        "unknown": [
            words for unknown in (unknown_odds, unknown_play, unknown_throws) if (words := unknown(game.variant))
        ],
        "gaps": [] if unknown_throws(game.variant) else list(_gaps(game, deals)),
    }


def _deal_json(game: Game, deal: Deal, decisions: Sequence[Decision]) -> DealJson:
    place, throws = game.deals.index(deal), dict(deal.throws)
    return {
        "number": deal.number,
        "dealer": deal.dealer,
        "starter": str(deal.starter[0]) if deal.starter else None,
        "crib": codes(deal.hand(None)),
        "hands": [
            {
                "kept": codes(kept_by(game, deal, seat)),
                "seen": codes(deal.hand(seat)),
                "thrown": codes(throws.get(seat, ())),
            }
            for seat in range(game.setup.seats)
        ],
        "decisions": [
            {
                **explain(decision.choice),
                "deal": deal.number,
                "seat": decision.seat,
                "scores": list(decision.scores),
                "at": place + decision.lines / max(1, len(deal.lines)),
                "hindsight": _hindsight(deal, decision),
            }
            for decision in decisions
        ],
    }


def _hindsight(deal: Deal, decision: Decision) -> str | None:
    choice = decision.choice
    if (
        not isinstance(choice, ThrowChoice)
        or choice.is_sound
        or not deal.starter
        or deal.starter[0] in choice.view.cards
    ):
        return None
    best, made = (hand_points(choice.weighed(each).option.keep, deal.starter[0]) for each in (choice.best, choice.made))
    return f"With {deal.starter[0].label} cut, that hand would have made {best}. The one kept made {made}."


def _gaps(game: Game, deals: Sequence[Deal]) -> Iterator[str]:
    seats, size = range(game.setup.seats), game.variant.hand_size
    no_hand = [deal for deal in deals if any(len(kept_by(game, deal, seat)) < size for seat in seats)]
    no_throw = [deal for deal in deals if len(deal.throws) < len(seats) and deal not in no_hand]
    if no_hand:
        yield f"Not every hand is known in {_named(no_hand, deals)}, and a choice is judged only from a whole hand."
    if no_throw:
        yield f"Not every throw was recorded in {_named(no_throw, deals)}."
    if not unknown_play(game.variant) and (no_play := [deal for deal in deals if not _play_is_known(game, deal)]):
        yield f"The play was pegged by hand, or could not be followed to its end, in {_named(no_play, deals)}."
    lines = [line for deal in deals for line in deal.lines]
    if not unknown_odds(game.variant) and (
        game.setup.rules.muggins or any(line.reason in (Reason.ADJUSTED, Reason.PENALTY) for line in lines)
    ):
        yield "Points that were missed, taken by muggins, forfeited or set by hand are counted with the luck."


def _play_is_known(game: Game, deal: Deal) -> bool:
    """The last deal may stop short, at the winning point."""
    laid = sum(move is not None for move, _ in followed(deal))
    is_whole = deal.position.is_over or (deal is game.deal and not deal.play_over and not deal.pegged_by_hand)
    return is_whole and laid == len(deal.plays) and bool(deal.turned or not laid)


def _named(some: Sequence[Deal], deals: Sequence[Deal]) -> str:
    if len(some) == len(deals) > 1:
        return "any deal"
    return f"deal{'s' * (len(some) > 1)} {listed(str(deal.number) for deal in some)}"
