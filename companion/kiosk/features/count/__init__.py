"""The page that counts one hand."""

from companion.kiosk.features.count.counter import Counter

__all__ = ["Counter"]
