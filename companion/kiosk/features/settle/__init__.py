"""Settle it: a verdict on cards or on a game's log, the usual ruling on a mishap, and applying either."""

from companion.kiosk.features.settle.bodies import MOST_LAID, Code, Points, Seat, SuitsTold, cards_from
from companion.kiosk.features.settle.feature import install_settle
from companion.kiosk.features.settle.table import lies_open

__all__ = ["MOST_LAID", "Code", "Points", "Seat", "SuitsTold", "cards_from", "install_settle", "lies_open"]
