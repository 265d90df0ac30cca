"""The camera follows the game: the referee, its questions and the set-up check, on the game page."""

from companion.kiosk.features.follow.feature import install_follow
from companion.kiosk.features.follow.follower import Follower

__all__ = ["Follower", "install_follow"]
