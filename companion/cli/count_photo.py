"""The part of `fifteen-two count` that reads a photo."""

from __future__ import annotations

from pathlib import Path

from companion.cli.output import Refusal
from companion.cli.reading import ReaderChoice
from companion.counting import CardsInView, HandCount, LaidHand, advise
from companion.cribbage import STANDARD, Card, Variant
from vision.photos import PhotoError, open_photo
from vision.tracking import photo_quality


def count_photo(
    path: Path, starter: Card | None, crib: bool, reader: ReaderChoice, variant: Variant = STANDARD
) -> HandCount:
    try:
        picture = open_photo(path).picture
    except PhotoError as error:
        raise Refusal(f"{path}: {error}") from error
    reading = reader.open().read(picture)
    laid = LaidHand(variant)
    laid.crib = crib
    laid.show(CardsInView(reading.cards), 0.0)
    if starter is not None:
        _name_starter(laid, starter, path)
    outcome = laid.outcome()
    if outcome is None:
        advice = advise(len(reading.cards), laid.full, len(reading.unread), photo_quality(picture, reading))
        raise Refusal(f"{path}: {advice}")
    return outcome


def _name_starter(laid: LaidHand, starter: Card, path: Path) -> None:
    """The starter is the fifth card to four in the photo, or else one of five."""
    cards = laid.cards
    if len(cards) == laid.full - 1 and starter not in cards:
        laid.add(starter)
    elif len(cards) == laid.full:
        could_be = [candidates[0] for candidates in laid.candidates if starter in candidates]
        if starter not in cards and len(could_be) != 1:
            seen = " ".join(card.label for card in cards)
            raise Refusal(f"{path}: I see {seen}, and the {starter.label} is not among them.")
        laid.correct(starter if starter in cards else could_be[0], starter)
    else:
        return
    laid.name_starter(starter)
