"""What would help, when a hand cannot be counted."""

from __future__ import annotations

from companion.cribbage import number
from vision import Quality


def advise(cards: int, full: int, unread: int, quality: Quality) -> str:
    """What to say on seeing so many of a `full` hand, and so many that cannot be read. Empty if nothing is amiss."""
    if cards == full:
        return "There is another card that I cannot read. I have left it out." if unread else ""
    seen = f"I see {cards or 'no'} card{'' if cards == 1 else 's'}"
    if cards > full:
        return f"{seen}. Show just {number(full - 1)} and the starter."
    if unread:
        seen = f"{seen}, and {unread} more" if cards else f"I see {unread} card{'' if unread == 1 else 's'}"
        seen += " that I cannot read"
    return f"{seen}. {_fault(quality) or _remedy(cards, full, unread)}"


def _fault(quality: Quality) -> str:
    if quality.too_dark:
        return "It is too dark: turn on a lamp."
    if quality.too_far:
        return "The cards are too far away: bring them closer to the camera."
    if quality.blurred:
        return "The picture is blurred: hold still, or move back a little."
    if quality.glare:
        return "There is glare: move the cards out of the reflection."
    if quality.flicker:
        return "The lamp flickers: try another lamp, or daylight."
    return ""


def _remedy(cards: int, full: int, unread: int) -> str:
    if unread:
        return "Uncover the corners, or bring the cards closer."
    if cards == full - 1:
        return "Add the starter, or uncover a hidden corner."
    return f"Show {number(full - 1)} and the starter, with a corner of each in view."
