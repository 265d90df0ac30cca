"""A hand that was typed into a page."""

from __future__ import annotations

from companion.cribbage import Card, CardError, Variant, number, parse_hand, require_distinct


def typed_hand(text: str, variant: Variant, crib: bool | None) -> tuple[tuple[Card, ...], Card, bool | None]:
    """The hand, its starter, and whether it is the crib. In five-card the number of cards tells, whatever was said."""
    typed = parse_hand(text)
    cards = typed.cards
    require_distinct(cards)
    sizes = sorted({variant.hand_size, variant.crib_size})
    if len(cards) - 1 not in sizes:
        wanted = " or ".join(map(number, sizes))
        raise CardError(f"Type {wanted} cards and the starter. That is {len(cards) or 'no cards'} in all.")
    place = len(cards) - 1 if typed.starter is None else typed.starter
    hand = cards[:place] + cards[place + 1 :]
    return hand, cards[place], crib if len(sizes) == 1 else len(hand) == variant.crib_size
