"""Makes each physical card one sighting, through moves, flickers and bumps."""

from companion.referee.sightings.collection import Sightings
from companion.referee.sightings.sighting import (
    BESIDE,
    NEAR,
    SAME_PLACE,
    Glimpse,
    Sighting,
    clusters,
    left_alone,
    place_of,
    size_of,
)

__all__ = [
    "BESIDE",
    "NEAR",
    "SAME_PLACE",
    "Glimpse",
    "Sighting",
    "Sightings",
    "clusters",
    "left_alone",
    "place_of",
    "size_of",
]
