"""Settle it: a verdict on cards that are laid or tapped."""

from companion.kiosk.features.settle.bodies import MOST_LAID, Code, Points, Seat, cards_from
from companion.kiosk.features.settle.feature import install_settle
from companion.kiosk.features.settle.table import lies_open

__all__ = ["MOST_LAID", "Code", "Points", "Seat", "cards_from", "install_settle", "lies_open"]
