"""What Settle it shows of a game, and what it must keep back. Only cards in sight are given."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypedDict

from companion.coach.verdicts import can_be_judged, slots_of_card, unknown_shows
from companion.cribbage import Card, codes
from companion.cribbage.game import Deal, Game, Slot, show_name
from companion.cribbage.game.events import code_of
from companion.kiosk.features.settle.bodies import TableRules
from companion.kiosk.variants import VariantView, variant_view
from companion.store import StoredGame


class ShowView(TypedDict):
    """A hand or crib of a game, with as much of its cards as the log has."""

    game: str
    slot: str
    label: str
    crib: bool
    size: int
    hand: list[str]
    starter: str | None
    pegged: int


class LaidView(TypedDict):
    event: int
    seat: int
    card: str | None
    count: int
    go: bool
    known: bool  # whether its count is, so that there can be a verdict on it


class UnknownView(TypedDict):
    seat: int | None
    label: str


class FinishView(TypedDict):
    deal: int
    standing: str
    playing: bool
    unknown: list[UnknownView]


class GameView(TypedDict):
    id: str
    names: tuple[str, ...]
    rules: dict[str, object]
    variant: VariantView
    shows: list[ShowView]
    play: list[LaidView]
    finish: FinishView | None


class SettleView(TypedDict):
    game: GameView | None


def settle_view(stored: StoredGame | None) -> SettleView:
    """The players, and what may be argued over: the hands last shown, the latest play, and the finish."""
    if stored is None:
        return {"game": None}
    game = stored.game
    played = next((deal for deal in game.deals[-2:][::-1] if deal.plays), None)
    return {
        "game": {
            "id": stored.id,
            "names": game.setup.players,
            "rules": {name: getattr(game.setup.rules, name) for name in TableRules.model_fields},
            "variant": variant_view(game.variant),
            "shows": [show_view(stored, deal, slot) for deal, slot in latest_shows(game)],
            "play": list(laid_views(played)) if played else [],
            "finish": _finish(game) if game.deals else None,
        }
    }


def latest_shows(game: Game) -> list[tuple[Deal, Slot]]:
    """The hands and crib that were counted or pegged in this deal, or else in the one before."""
    for deal in game.deals[-2:][::-1]:
        if slots := [slot for slot in deal.slots if slot.is_show and (slot.score or slot.said is not None)]:
            return [(deal, slot) for slot in slots if not slot.hidden]
    return []


def hand_of(deal: Deal, slot: Slot) -> tuple[Card, ...]:
    return slot.ranks or deal.hand(None if slot.kind == "crib" else slot.seat)


def could_be(deal: Deal, slot: Slot, hand: Sequence[Card], starter: Card) -> bool:
    """Whether these cards agree, rank for rank, with what the log knows of a hand."""
    lacking = Counter(card.rank for card in hand_of(deal, slot)) - Counter(card.rank for card in hand)
    return not lacking and (deal.turned is None or deal.turned.rank == starter.rank)


def show_view(stored: StoredGame, deal: Deal, slot: Slot) -> ShowView:
    game, crib = stored.game, slot.kind == "crib"
    return {
        "game": stored.id,
        "slot": slot.id,
        "label": f"{game.setup.players[slot.seat]}'s {slot.kind}",
        "crib": crib,
        "size": game.variant.show_size(crib=crib),
        "hand": codes(hand_of(deal, slot)),
        "starter": str(deal.turned) if deal.turned else None,
        "pegged": slot.pegged,
    }


def laid_views(deal: Deal) -> Iterator[LaidView]:
    for place, laid in enumerate(deal.plays):
        yield {
            "event": laid.event,
            "seat": laid.seat,
            "card": code_of(laid.card),
            "count": laid.count,
            "go": any(slot.kind == "go" for slot in slots_of_card(deal, place)),
            "known": can_be_judged(deal, place),
        }


def show_is_secret(game: Game, hand: Sequence[Card]) -> bool:
    """Under muggins, whether `hand` has the ranks of one of this deal's that has yet to be claimed and called."""
    if not game.setup.rules.muggins or game.phase not in ("play", "show"):
        return False
    deal, ranks = game.deal, sorted(card.rank for card in hand)
    slots = [(owner, deal.shown(owner)) for owner in game.show_order]
    hands = [hand_of(deal, slot) if slot else deal.hand(owner) for owner, slot in slots if not slot or slot.hidden]
    return any(sorted(card.rank for card in each) == ranks for each in hands)


def play_is_secret(game: Game, count: Sequence[Card]) -> bool:
    """Under muggins, whether the cards of a `count` end on one that has yet to be claimed and called."""
    slots = game.deal.slots if game.phase in ("play", "show") else ()
    open_counts = [slot.cards for slot in slots if slot.hidden and slot.kind == "play"]
    ranks = [card.rank for card in count]
    return any(count[-1] in cards[-1] or [seen[0].rank for seen in cards if seen] == ranks for cards in open_counts)


def _finish(game: Game) -> FinishView:
    scores = ", ".join(f"{game.setup.side_name(side)} {score}" for side, score in enumerate(game.scores))
    return {
        "deal": game.deal.id,
        "standing": f"Deal {game.deal.number}, dealt by {game.setup.players[game.deal.dealer]}. So far: {scores}.",
        "playing": game.phase == "play",
        "unknown": [{"seat": owner, "label": show_name(game, owner)} for owner in unknown_shows(game)],
    }
