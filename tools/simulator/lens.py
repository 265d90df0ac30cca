"""Where a place on the table falls in the picture."""

from __future__ import annotations

import cmath
import math
from dataclasses import dataclass, replace

from vision import Outline, Point

from .script import Script

WIDTH, HEIGHT = 1920, 1080
CARD_HEIGHT = 195


@dataclass(frozen=True)
class Lens:
    """A camera that looks down at a slant: `tilt` shrinks the far side; `shift` and `turn` are how it has moved."""

    tilt: float
    shift: complex = 0j
    turn: float = 0.0
    zoom: float = 1.0
    mirrored: bool = False

    def pixel(self, place: complex) -> Point:
        place = place * cmath.rect(1, math.radians(self.turn)) + self.shift
        scale = self.zoom * CARD_HEIGHT / (1 - self.tilt * place.imag)
        x, y = place.real * scale, (place.imag * (1 - 1.5 * self.tilt) - 6 * self.tilt) * scale
        return WIDTH / 2 + (-x if self.mirrored else x), HEIGHT / 2 + y

    def corners(self, place: complex, angle: float, size: float = 1.0) -> Outline:
        """A card's corners in pixels, clockwise from its top left."""
        lie = cmath.rect(size, math.radians(angle))
        a, b, c, d = (self.pixel(place + lie * to) for to in (-0.36 - 0.5j, 0.36 - 0.5j, 0.36 + 0.5j, -0.36 + 0.5j))
        return a, b, c, d

    def at(self, script: Script, time: float) -> Lens:
        """A hand-held camera wanders, here in steps of two seconds."""
        bumps = [spell.detail for spell in script.spells if spell.kind == "bump" and spell.start <= time]
        shift, turn = bumps[-1] if bumps else (0j, 0.0)
        if script.habits.camera == "hand-held":
            beat = time // 2
            shift += complex(0.3 * math.sin(0.31 * beat), 0.2 * math.sin(0.47 * beat))
            turn += 1.5 * math.sin(0.23 * beat)
        return replace(self, shift=shift, turn=turn) if (shift, turn) != (self.shift, self.turn) else self
