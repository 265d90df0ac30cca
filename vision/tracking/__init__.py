"""Follows cards from frame to frame, and says what lies on the table."""

from vision.tracking.quality import photo_quality
from vision.tracking.tracker import Tracker

__all__ = ["Tracker", "photo_quality"]
