"""What the table should do next."""

from typing import Literal, TypedDict

from companion.cribbage.game import Game, Slot, callable_slot, hand_is_known, match_winner, show_name, to_cut, verdict
from companion.kiosk.features.game.slots import owner_of, slot_codes, slot_name


class CutView(TypedDict):
    name: str
    card: str


class CutStep(TypedDict):
    kind: Literal["cut"]
    prompt: str
    seat: int | None
    made: list[CutView]


class PlayStep(TypedDict):
    """`by_hand` says that the play is being pegged with no cards behind it, so that whose turn it is is not known."""

    kind: Literal["play"]
    prompt: str
    seat: int
    by_hand: bool
    can_go: bool


class CallStep(TypedDict):
    """Under muggins, one of the `callers` may take what `slot` has been claimed short of."""

    kind: Literal["call"]
    prompt: str
    seat: int
    callers: list[int]
    slot: str
    cards: list[str | None]


class ClaimStep(TypedDict):
    """Under muggins, the claim for the card that event `laid` played, or else for `owner`'s hand or the crib."""

    kind: Literal["claim"]
    prompt: str
    seat: int
    owner: int | None
    laid: int | None
    cards: list[str | None]


class ShowStep(TypedDict):
    """The hand of `owner`, or for None the crib, of which the play has shown `cards`. `seat` pegs it."""

    kind: Literal["show"]
    prompt: str
    name: str
    owner: int | None
    seat: int
    known: bool
    cards: list[str]


class PlainStep(TypedDict):
    kind: Literal["starter", "done", "provisional"]
    prompt: str


class OverStep(TypedDict):
    kind: Literal["over"]
    prompt: str
    match_over: bool


StepView = CutStep | PlayStep | CallStep | ClaimStep | ShowStep | PlainStep | OverStep


def next_step(game: Game) -> StepView:
    """`kind` tells the page which controls to show, and `prompt` says it in words."""
    match game.phase:
        case "cut":
            return _cut(game)
        case "play":
            return _play(game)
        case "show" | "done":
            return _starter(game) or _muggins(game) or _show(game)
    if game.result is None:
        return {"kind": "provisional", "prompt": "That may be game. The camera is making sure."}
    return {"kind": "over", "prompt": verdict(game), "match_over": match_winner(game) is not None}


def _cut(game: Game) -> CutStep:
    cutting = to_cut(game)
    made = [CutView(name=game.setup.players[cut.seat], card=str(cut.card)) for cut in cutting.made]
    if not cutting.waiting:
        return {"kind": "cut", "seat": None, "made": made, "prompt": "Who deals?"}
    seat = cutting.waiting[0]
    lead = "A tie, so cut again." if cutting.again else "Lowest deals."
    return {"kind": "cut", "seat": seat, "made": made, "prompt": f"{lead} What did {game.setup.players[seat]} cut?"}


def _play(game: Game) -> PlayStep:
    deal, turn = game.deal, game.turn
    assert turn is not None
    name = game.setup.players[turn]
    by_hand = not deal.plays and any(line.part == "pegging" and not line.slot for line in deal.lines)
    prompt = f"{name} to play on {deal.count}." if deal.on_count else "Peg the play." if by_hand else f"{name} leads."
    return {
        "kind": "play",
        "prompt": prompt,
        "seat": turn,
        "by_hand": by_hand,
        "can_go": deal.position.may_be_go,
    }


def _starter(game: Game) -> PlainStep | None:
    """A hand has been laid out, and only the starter keeps it from being counted."""
    waiting = (slot for slot in game.deal.slots if slot.stage == "waiting" and slot.said is None)
    if game.deal.starter or not any(slot.cards and all(slot.cards) for slot in waiting):
        return None
    return {"kind": "starter", "prompt": "Which card is the starter?"}


def _muggins(game: Game) -> CallStep | ClaimStep | None:
    """The opponent's say on the latest claim comes before the next claim. Of the play, only the last card waits."""
    names, variant = game.setup.players, game.variant
    waiting = (slot for slot in game.deal.slots if slot.hidden and (slot.is_show or _is_last(game, slot)))
    for slot in sorted(waiting, key=lambda slot: slot.stage != "call"):
        cards, caller = slot_codes(slot), variant.opponent(slot.seat)
        if slot.stage == "claim":
            what = f"your {slot.kind}" if slot.is_show else slot_name(game, slot)
            return {
                "kind": "claim",
                "prompt": f"{names[slot.seat]}, how many for {what}?",
                "seat": slot.seat,
                "owner": owner_of(slot),
                "laid": None if slot.is_show else slot.event,
                "cards": cards,
            }
        if callable_slot(game, caller, None if slot.is_show else slot.event) is slot:
            callers = [seat for seat in variant.left_of(slot.seat) if variant.side(seat) != variant.side(slot.seat)]
            prompt = f"{names[slot.seat]} claims {slot.said}. Muggins for any more?"
            return {
                "kind": "call",
                "prompt": prompt,
                "seat": caller,
                "callers": callers,
                "slot": slot.id,
                "cards": cards,
            }
    return None


def _is_last(game: Game, slot: Slot) -> bool:
    return slot.event == game.deal.plays[-1].event


def _show(game: Game) -> ShowStep | PlainStep:
    if not game.to_show:
        return {"kind": "done", "prompt": f"{game.setup.players[game.next_dealer]} deals next."}
    owner = game.to_show[0]
    return {
        "kind": "show",
        "prompt": f"Count {show_name(game, owner)}.",
        "name": show_name(game, owner),
        "owner": owner,
        "seat": game.deal.dealer if owner is None else owner,
        "known": owner is not None and hand_is_known(game, owner),
        "cards": [str(card) for card in game.deal.hand(owner)],
    }
