"""Turns tables into sightings: each a card that lay in one place, or was held in one fan, for a time."""

from companion.referee.sightings.glance import MOST_LOOKS, Glance, Spot, Trouble, glance_of, rounded
from companion.referee.sightings.observer import Observer
from companion.referee.sightings.sighting import Glimpse, Sighting, Span, Witnessed, clusters

__all__ = [
    "MOST_LOOKS",
    "Glance",
    "Glimpse",
    "Observer",
    "Sighting",
    "Span",
    "Spot",
    "Trouble",
    "Witnessed",
    "clusters",
    "glance_of",
    "rounded",
]
