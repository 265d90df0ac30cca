"""Teaching: the rules, the worked deal, the drill, the discard coach and looking back."""

from companion.kiosk.features.learn.feature import install_learn

__all__ = ["install_learn"]
