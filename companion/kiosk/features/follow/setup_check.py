"""The live check before the deal: can the camera follow a game at this table?"""

from __future__ import annotations

from dataclasses import dataclass

from vision import Quality, Table

IGNORED = 0.5  # the likelihood from which a card is taken to be furniture, or held

TOO_DARK = "It is too dark to read the cards. Turn on a lamp."
FLICKER = "The lamp flickers in the picture. Try another lamp, or daylight."
TOO_FAR = "The corners are too small to read well. Bring the camera closer, or use cards with larger corners."
BLURRED = "The picture is blurred. Focus or steady the camera, and wipe its lens."
GLARE = "There is glare. Move the lamp to one side, or tilt the camera away from its reflection."


@dataclass(frozen=True)
class Check:
    """`passed` is None while it cannot be judged. `hint` says what to do unless it passed."""

    label: str
    passed: bool | None
    hint: str = ""


def check_setup(table: Table) -> tuple[Check, ...]:
    cards = [card.seen for card in table.cards if card.at_rest and card.furniture < IGNORED and card.held < IGNORED]
    quality, judged = table.quality, bool(cards) and table.quality.index_height is not None
    at_edge = any(not (0 <= x <= table.width and 0 <= y <= table.height) for card in cards for x, y in card.outline)
    doubtful = sum(not card.sure for card in cards) + len(table.unread)
    if not cards:
        place = Check("Cards in view", None, "Lay a card face up where each player will play, and one for the starter.")
    else:
        place = _check("Cards in view", at_edge, "A card runs off the picture. Lay the cards nearer its middle.")
    unread = f"I am unsure of {doubtful} card{'s' * (doubtful != 1)}. Uncover the corners, or teach me this deck."
    return (
        place,
        _check("Large enough", quality.too_far if judged else None, TOO_FAR),
        _check("Sharp", quality.blurred if judged else None, BLURRED),
        _check("Good light", quality.too_dark or quality.flicker, TOO_DARK if quality.too_dark else FLICKER),
        _check("No glare", quality.glare, GLARE),
        _check("Every card read", bool(doubtful) if cards or doubtful else None, unread),
    )


def ignored_cards(table: Table) -> tuple[str, ...]:
    """The cards that seem to be pictured on a box, mat or board, or to lie by."""
    return tuple(sorted({card.seen.card for card in table.cards if card.furniture >= IGNORED and card.held < IGNORED}))


def advice(quality: Quality) -> str:
    """What is wrong with the picture, in words that are safe during a deal."""
    faults = (
        (quality.too_dark, TOO_DARK),
        (quality.flicker, FLICKER),
        (quality.too_far, TOO_FAR),
        (quality.blurred, BLURRED),
        (quality.glare, GLARE),
    )
    return next((words for is_so, words in faults if is_so), "")


def _check(label: str, fault: bool | None, hint: str) -> Check:
    return Check(label, None if fault is None else not fault, hint if fault else "")
