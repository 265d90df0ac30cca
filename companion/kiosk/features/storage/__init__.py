"""The kiosk's store of games, and the page that keeps them safe."""

from companion.kiosk.features.storage.feature import install_backups, install_storage

__all__ = ["install_backups", "install_storage"]
