"""The first five minutes: what a newcomer has, a first counted hand, and a first game."""

from companion.kiosk.features.welcome.feature import install_welcome

__all__ = ["install_welcome"]
