"""One scoring line seen again, and the camera pictures that are kept for it."""

from companion.kiosk.features.pictures.feature import install_pictures
from companion.kiosk.features.pictures.photographer import Photographer

__all__ = ["Photographer", "install_pictures"]
