"""Teaching: the rules, the worked deal, the drill, the discard coach and looking back."""

from companion.kiosk.features.learn.gone import unless_gone

__all__ = ["unless_gone"]
