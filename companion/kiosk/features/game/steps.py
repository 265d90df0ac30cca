"""What the table should do next."""

from typing import Literal, TypedDict

from companion.cribbage.game import (
    Game,
    Slot,
    SlotKind,
    callable_slot,
    hand_is_known,
    match_winner,
    show_name,
    to_cut,
    verdict,
)
from companion.cribbage.game.events import code_of


class CutView(TypedDict):
    name: str
    card: str


class CutStep(TypedDict):
    kind: Literal["cut"]
    prompt: str
    seat: int | None
    made: list[CutView]


class PlayStep(TypedDict):
    kind: Literal["play"]
    prompt: str
    seat: int
    turn_known: bool
    holders: list[int]
    can_go: bool


class CallStep(TypedDict):
    kind: Literal["call"]
    prompt: str
    seat: int
    name: str
    cards: list[str | None]


class ClaimStep(TypedDict):
    kind: Literal["claim"]
    prompt: str
    seat: int
    name: str
    cards: list[str | None]
    part: SlotKind | None


class ShowStep(TypedDict):
    kind: Literal["show"]
    prompt: str
    name: str
    owner: int | None
    seat: int
    part: Literal["hand", "crib"]
    known: bool
    cards: list[str]


class WaitingStep(TypedDict):
    kind: Literal["done", "provisional"]
    prompt: str


class OverStep(TypedDict):
    kind: Literal["over"]
    prompt: str
    match_over: bool


StepView = CutStep | PlayStep | CallStep | ClaimStep | ShowStep | WaitingStep | OverStep


def next_step(game: Game) -> StepView:
    """`kind` tells the page which controls to show, and `prompt` says it in words."""
    match game.phase:
        case "cut":
            return _cut(game)
        case "play":
            return _play(game)
        case "show":
            return _muggins(game) or _show(game)
        case "done":
            return {"kind": "done", "prompt": f"{game.setup.players[game.next_dealer]} deals next."}
    if game.result is None:
        return {"kind": "provisional", "prompt": "That may be game. The camera is making sure."}
    return {"kind": "over", "prompt": verdict(game), "match_over": match_winner(game) is not None}


def pegs_for(game: Game, side: int) -> str:
    """Where points that this side pegs by hand would go, if that is worth saying."""
    if game.phase not in ("play", "show"):
        return ""
    own = [slot for slot in game.deal.slots if game.setup.side(slot.seat) == side]
    if unclaimed := next((slot for slot in own if slot.stage == "claim"), None):
        return f"Claim for {_what(game, unclaimed)}"
    for seat in game.to_show if game.phase == "show" else []:
        if game.setup.side(game.deal.dealer if seat is None else seat) == side:
            return f"Pegs {show_name(game, seat)}"
    return ""


def _what(game: Game, slot: Slot) -> str:
    if slot.is_show:
        return show_name(game, None if slot.kind == "crib" else slot.seat)
    return slot.cards[-1][0].label if slot.cards[-1] else "the last card"


def _cut(game: Game) -> CutStep:
    cutting = to_cut(game)
    made = [CutView(name=game.setup.players[cut.seat], card=str(cut.card)) for cut in cutting.made]
    if not cutting.waiting:
        return {"kind": "cut", "seat": None, "made": made, "prompt": "Choose who deals."}
    seat = cutting.waiting[0]
    lead = "A tie, so cut again." if cutting.again else "The lowest card deals."
    return {"kind": "cut", "seat": seat, "made": made, "prompt": f"{lead} What did {game.setup.players[seat]} cut?"}


def _play(game: Game) -> PlayStep:
    deal, names = game.deal, game.setup.players
    assert game.turn is not None
    if deal.plays:
        prompt = f"{names[game.turn]} to play on {deal.count}." if deal.on_count else f"{names[game.turn]} leads."
    elif deal.pegged_by_hand:
        prompt = "Peg the play, then count the hands."
    elif deal.starter:
        prompt = f"{names[game.turn]} leads."
    else:
        prompt = f"{names[deal.dealer]} deals and turns the starter. {names[game.turn]} leads."
    return {
        "kind": "play",
        "prompt": prompt,
        "seat": game.turn,
        "turn_known": bool(deal.plays) or not deal.pegged_by_hand,
        "holders": [seat for seat in range(game.setup.seats) if deal.cards_left(seat)],
        "can_go": deal.position.may_be_go,
    }


def _muggins(game: Game) -> CallStep | ClaimStep | None:
    """The opponent's say on the latest claim comes before the next claim."""
    names = game.setup.players
    for slot in sorted((slot for slot in game.deal.slots if slot.hidden), key=lambda slot: slot.stage != "call"):
        name, cards = _what(game, slot), [code_of(card) for card in slot.cards]
        caller = game.variant.left_of(slot.seat)[0]
        if slot.stage == "call" and callable_slot(game, caller) is slot and (slot.is_show or _is_last(game, slot)):
            prompt = f"{names[slot.seat]} claims {slot.said}. Did {names[caller]} spot any more?"
            return {"kind": "call", "prompt": prompt, "seat": caller, "name": name, "cards": cards}
        if slot.stage == "claim" and (slot.is_show or _is_last(game, slot)):
            prompt = f"{names[slot.seat]}, how many for {'your ' + slot.kind if slot.is_show else name}?"
            return {
                "kind": "claim",
                "prompt": prompt,
                "seat": slot.seat,
                "name": name,
                "cards": cards,
                "part": slot.kind if slot.is_show else None,
            }
    return None


def _is_last(game: Game, slot: Slot) -> bool:
    return slot.event == game.deal.plays[-1].event


def _show(game: Game) -> ShowStep | WaitingStep:
    deal, names = game.deal, game.setup.players
    if not game.to_show:
        return {"kind": "done", "prompt": f"{names[game.next_dealer]} deals next."}
    owner = game.to_show[0]
    return {
        "kind": "show",
        "prompt": f"Count {show_name(game, owner)}.",
        "name": show_name(game, owner),
        "owner": owner,
        "seat": deal.dealer if owner is None else owner,
        "part": "crib" if owner is None else "hand",
        "known": owner is not None and hand_is_known(game, owner),
        "cards": [str(card) for card in deal.hand(owner)],
    }
