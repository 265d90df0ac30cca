"""The page that counts one hand."""

from companion.kiosk.features.count.counter import Counter
from companion.kiosk.features.count.feature import install_count

__all__ = ["Counter", "install_count"]
