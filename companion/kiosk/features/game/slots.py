"""A deal's chances to score, as the screens name them."""

from companion.cribbage.game import Game, Slot, show_name
from companion.cribbage.game.events import code_of


def slot_name(game: Game, slot: Slot) -> str:
    if slot.is_show:
        return show_name(game, owner_of(slot))
    if slot.kind == "play":
        return f"the {slot.cards[-1][0].label}" if slot.cards[-1] else "the last card"
    return "his heels" if slot.kind == "heels" else "the go"


def owner_of(slot: Slot) -> int | None:
    """The seat whose hand it is, or None for the crib."""
    return None if slot.kind == "crib" else slot.seat


def slot_codes(slot: Slot) -> list[str | None]:
    """Its cards as far as they are known: each a code, a rank alone, or None."""
    return [str(card) for card in slot.ranks] or [code_of(card) for card in slot.cards]


def claimable_card(game: Game, side: int) -> Slot | None:
    """Under muggins, the card of the play that this side may still claim for."""
    slots = (slot for slot in game.deal.slots if slot.kind == "play" and slot.hidden)
    return next((slot for slot in slots if game.setup.side(slot.seat) == side), None)
