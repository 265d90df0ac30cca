"""The kiosk's store of games."""

from companion.kiosk.features.storage.feature import install_storage

__all__ = ["install_storage"]
