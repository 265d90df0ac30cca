"""What Settle it takes from the game on the table, and what it must keep back. Only cards in sight are given."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import TypedDict

from companion.coach.verdicts import cards_of_slot
from companion.cribbage import Card, codes
from companion.cribbage.game import Deal, Game


class ShowOffer(TypedDict):
    label: str
    cards: list[str]
    crib: bool


class LaidView(TypedDict):
    seat: int
    card: str
    ends_count: bool


class PlayOffer(TypedDict):
    laid: list[LaidView]
    spent: list[int]


class PeggedView(TypedDict):
    seat: int
    points: int


class FinishOffer(TypedDict):
    target: int
    scores: list[int]
    dealer: int
    heels: bool
    pegged: list[PeggedView]
    hands: list[int]
    crib: int


class OffersView(TypedDict):
    names: tuple[str, ...]
    shows: list[ShowOffer]
    play: PlayOffer | None
    out: FinishOffer | None


class SettleView(TypedDict):
    game: OffersView | None


def settle_view(game: Game | None) -> SettleView:
    return {"game": _offers(game) if game else None}


def _offers(game: Game) -> OffersView:
    """The players, and the disputes that the game makes ready: the hands last shown, the play, and the finish."""
    deals = game.deals[-2:][::-1]
    return {
        "names": game.setup.players,
        "shows": next(filter(None, (list(_shows(game, deal)) for deal in deals)), []),
        "play": next(filter(None, (_play(game, deal) for deal in deals)), None),
        "out": _finish(game) if game.deals else None,
    }


def show_is_secret(game: Game, hand: Collection[Card]) -> bool:
    """Under muggins, whether `hand` is one of this deal's that has yet to be claimed and called."""
    if not game.setup.rules.muggins or game.phase not in ("play", "show"):
        return False
    deal = game.deal
    open_hands = [seat for seat in game.show_order if not (slot := deal.shown(seat)) or slot.hidden]
    return any(
        set(deal.hand(seat)) == set(hand) for seat in open_hands if len(deal.hand(seat)) == game.variant.hand_size
    )


def secret_plays(game: Game) -> set[Card]:
    """Under muggins, the cards that have been played and have yet to be claimed and called."""
    slots = game.deal.slots if game.phase in ("play", "show") else ()
    return {card for slot in slots if slot.hidden and slot.kind == "play" for card in slot.cards[-1]}


def _shows(game: Game, deal: Deal) -> Iterator[ShowOffer]:
    for slot in deal.slots:
        if slot.is_show and slot.score and not slot.hidden:
            label = f"{game.setup.players[slot.seat]}'s {slot.kind}"
            yield {"label": label, "cards": codes(cards_of_slot(deal, slot)), "crib": slot.kind == "crib"}


def _play(game: Game, deal: Deal) -> PlayOffer | None:
    """The latest count and the one before it, which a pair or run may be thought to reach into."""
    if not deal.plays:
        return None
    latest = deal.plays[-1].round
    unknown = max((laid.round for laid in deal.plays if not laid.card), default=-1)
    plays = [laid for laid in deal.plays if laid.round >= latest - 1 and laid.round > unknown]
    laid: list[LaidView] = [
        {"seat": each.seat, "card": str(each.card[0]), "ends_count": deal.slot(f"{each.event}-go") is not None}
        for each in plays
    ]
    spent = [seat for seat in range(game.setup.seats) if not deal.cards_left(seat)]
    return {"laid": laid, "spent": spent} if laid else None


def _finish(game: Game) -> FinishOffer:
    """The latest deal's points so far, and the scores from before it."""
    deal, setup = game.deal, game.setup
    earlier = [line for each in game.deals[:-1] for line in each.lines]
    scores = list(earlier[-1].scores if earlier else (0,) * setup.sides)
    heels = next((slot.id for slot in deal.slots if slot.kind == "heels"), "")
    pegged: list[PeggedView] = []
    for line in deal.lines:
        if line.part == "pegging" and line.points > 0 and line.slot != heels:
            pegged.append({"seat": line.seat, "points": line.points})
        elif line.part == "other":
            side = setup.side(line.seat)
            scores[side] = max(0, min(scores[side] + line.points, setup.variant.target_of(side) - 1))
    return {
        "target": setup.rules.target,
        "scores": scores,
        "dealer": deal.dealer,
        "heels": bool(heels),
        "pegged": pegged,
        "hands": [_shown_points(deal, seat) for seat in range(setup.seats)],
        "crib": _shown_points(deal, None),
    }


def _shown_points(deal: Deal, seat: int | None) -> int:
    slot = deal.shown(seat)
    if slot is None:
        return 0
    return slot.score.points if slot.stage == "late" and slot.score else slot.pegged
