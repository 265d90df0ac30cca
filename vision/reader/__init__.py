"""Finds and names the cards in one picture."""

from vision.reader.deck import DeckFit, Sample, keep_samples, samples_of
from vision.reader.draw import draw_reading
from vision.reader.join import LEAST_REAL
from vision.reader.locator import locate
from vision.reader.networks import Network
from vision.reader.reader import CardReader, Reader, open_reader
from vision.reader.suit import SuitCard, SuitReading
from vision.reader.verdict import judge

__all__ = [
    "LEAST_REAL",
    "CardReader",
    "DeckFit",
    "Network",
    "Reader",
    "Sample",
    "SuitCard",
    "SuitReading",
    "draw_reading",
    "judge",
    "keep_samples",
    "locate",
    "open_reader",
    "samples_of",
]
