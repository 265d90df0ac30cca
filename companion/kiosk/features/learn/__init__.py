"""Teaching: the rules, the worked deal, the drill, the throw and its quiz, and the review of a game."""

from companion.kiosk.features.learn.feature import install_learn

__all__ = ["install_learn"]
