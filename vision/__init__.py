"""Pixels in, cards out. Knows no cribbage. Importing this package loads neither OpenCV nor NumPy."""

from vision.errors import ReaderError
from vision.types import DECK, Index, Outline, Point, Quality, Reading, SeenCard, Table, TableCard, centre_of

__all__ = [
    "DECK",
    "Index",
    "Outline",
    "Point",
    "Quality",
    "ReaderError",
    "Reading",
    "SeenCard",
    "Table",
    "TableCard",
    "centre_of",
]
