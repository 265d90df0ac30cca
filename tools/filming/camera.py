"""Draws the frames of a script. What lies still is drawn once, so a frame costs only what moves in it."""

import cmath
import math
from dataclasses import dataclass

import cv2
import numpy as np

from models.render import felt
from tools.simulator.sight import HEIGHT, WIDTH, Lens

REACH = 0.45  # seconds for a hand to bring a card
WITHDRAW = 0.35
SHUTTER = 1 / 60
SKINS = (126, 160, 214), (88, 120, 168), (150, 180, 226), (62, 86, 124)
SLEEVES = (120, 72, 40), (52, 48, 128), (170, 176, 180), (40, 44, 48)


@dataclass(frozen=True)
class Moving:
    """A hand at `place`, with the card of `stay` in it if there is one. `speed` is in card heights a second."""

    seat: int
    place: complex
    speed: complex = 0j
    stay: object = None
    size: float = 1.0


class Film:
    def __init__(self, script, faces, *, tilt=0.05, size=(WIDTH, HEIGHT), grain=1.5):
        self.script, self.size, self.scale = script, size, size[0] / WIDTH
        self.lens = Lens(tilt)
        shrunk = round(175 * self.scale), round(245 * self.scale)
        self._faces = {code: cv2.resize(face, shrunk, interpolation=cv2.INTER_AREA) for code, face in faces.items()}
        noise = np.random.default_rng(0).normal(0, grain, (size[1], size[0], 1))
        self._cloth = (felt(*size) + noise).clip(0, 255).astype(np.uint8)
        self._still = None, (), self._cloth

    def write(self, path, fps, end=None):
        writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), fps, self.size)
        assert writer.isOpened(), f"{path} cannot be written"
        for number in range(round(fps * (end or self.script.end + 1))):
            writer.write(self.frame(number / fps))
        writer.release()

    def frame(self, time):
        lens = self.lens.at(self.script, time)
        stays = [stay for stay in self.script.stays if stay.start - REACH <= time < stay.end + REACH]
        frame = self._table(lens, tuple(stay for stay in stays if stay.start <= time < stay.end and not stay.in_air))
        spells = [spell for spell in self.script.spells if spell.start <= time]
        moving = [*self._sleeves(spells, time), *filter(None, (self._motion(stay, stays, time) for stay in stays))]
        if moving:
            frame = frame.copy()
            for each in moving:
                if each.stay:
                    self._draw_card(frame, lens, each.stay, each.place, each.size, each.speed)
            for each in {each.seat: each for each in moving}.values():
                self._draw_arm(frame, lens, each)
        if any(spell.kind == "bump" and time < spell.start + 0.25 for spell in spells):
            frame = cv2.blur(frame, (25, 9))
        lamps = [spell.detail for spell in spells if spell.kind == "light"]
        return cv2.convertScaleAbs(frame, alpha=lamps[-1]) if lamps and lamps[-1] != 1 else frame

    def _table(self, lens, lying):
        drawn_with, drawn, picture = self._still
        if (drawn_with, drawn) != (lens, lying):
            only_added = drawn_with == lens and lying[: len(drawn)] == drawn
            shift = round(lens.shift.imag * 195 * self.scale), round(lens.shift.real * 195 * self.scale)
            picture = picture.copy() if only_added else np.roll(self._cloth, shift, axis=(0, 1))
            for stay in lying[len(drawn) if only_added else 0 :]:
                self._draw_card(picture, lens, stay, stay.place)
            self._still = lens, lying, picture
        return picture

    def _edge(self, seat, place):
        """Where a player's hand leaves the picture."""
        chair = self.script.chairs[seat]
        return (
            complex(math.copysign(6.4, chair.real), place.imag)
            if abs(chair.real) > 2
            else place.real + 2.8j * chair.imag
        )

    def _motion(self, stay, stays, time):
        edge = self._edge(stay.seat, stay.place)
        if time < stay.start:
            origin = stay.came_from.place if stay.came_from else edge
            began = max(stay.start - REACH, stay.came_from.end if stay.came_from else -math.inf)
            return _glide(stay, origin, stay.place, (time - began) / (stay.start - began)) if time >= began else None
        if time < stay.end and stay.in_air:
            tremble = 0.02 * cmath.rect(1, 9 * time) + 0.02 * math.sin(5 * time)
            return Moving(stay.seat, stay.place + tremble, 0.2, stay, 1.15)
        if time < stay.end:
            if time < stay.start + WITHDRAW:
                return _hand_only(_glide(stay, stay.place, edge, ((time - stay.start) / WITHDRAW) ** 2, eased=False))
            return (
                _hand_only(_glide(stay, edge, stay.place, 1 - (stay.end - time) / 0.25))
                if time > stay.end - 0.25
                else None
            )
        replaced = (other.came_from is stay or (other.card is None and other.start == stay.end) for other in stays)
        return None if any(replaced) else _glide(stay, stay.place, edge, (time - stay.end) / REACH)

    def _sleeves(self, spells, time):
        for spell in spells:
            if spell.kind == "sleeve" and time < spell.end:
                seat, over = spell.detail
                edge = self._edge(seat, over)
                beyond = over + 1.2 * (over - edge) / abs(over - edge) + 0.05 * math.sin(3 * time)
                share = min(1.0, (time - spell.start) / 0.3, (spell.end - time) / 0.3)
                yield Moving(seat, edge + (beyond - edge) * share, (beyond - edge) / 0.3 * (share < 1))

    def _draw_card(self, frame, lens, stay, place, size=1.0, speed=0j):
        face = self._faces[stay.card and str(stay.card)]
        corners = np.float32(lens.corners(place, stay.angle, size)) * self.scale
        origin, extent = _bounds(corners, 14 + 4 * abs(speed))
        height, width = face.shape[:2]
        flat = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
        sprite = cv2.warpPerspective(face, cv2.getPerspectiveTransform(flat, np.float32(corners - origin)), extent)
        self._lay_on(frame, sprite, origin, speed, shadow=round(3 * size**6))

    def _draw_arm(self, frame, lens, moving):
        edge = self._edge(moving.seat, moving.place)
        if abs(edge - moving.place) < 0.5:
            return
        back = (edge - moving.place) / abs(edge - moving.place)
        tip = moving.place + back * (0.2 - 0.1j)
        wrist, elbow = tip + back * 0.95, edge + back * (1 + 0.5j)
        skin, sleeve = SKINS[moving.seat], SLEEVES[moving.seat]
        limbs = [(tip + back * 0.6, wrist + back * 0.2, 0.52, skin)]
        for finger, (short, across) in enumerate([(0.3, -0.36), (0.04, -0.14), (0, 0), (0.05, 0.13), (0.17, 0.25)]):
            shade = tuple(level - 7 * (finger % 2) for level in skin)
            limbs.append((tip + back * (short + across * 1j), tip + back * (0.6 + across * 0.7j), 0.13, shade))
        limbs.append((wrist + back * 0.35, elbow + back, 0.68, sleeve))
        # An arm has no fine detail, so it is drawn at half size.
        ends = np.float32([lens.pixel(point) for limb in limbs for point in limb[:2]]) * self.scale
        origin, extent = _bounds(ends.clip(-100, np.add(self.size, 100)), 85 * self.scale)
        sprite = np.zeros((extent[1] // 2, extent[0] // 2, 4), np.uint8)
        points = ((ends - origin) / 2).round().astype(int).tolist()
        for (_, _, width, colour), start, end in zip(limbs, points[::2], points[1::2], strict=True):
            cv2.line(sprite, start, end, (*colour, 255), max(1, round(width * 97 * self.scale)), cv2.LINE_AA)
        self._lay_on(frame, cv2.resize(sprite, extent), origin, moving.speed, shadow=round(14 * self.scale))

    def _lay_on(self, frame, sprite, origin, speed, shadow):
        smear = speed * 195 * self.scale * SHUTTER
        (left, top), (height, width) = origin, sprite.shape[:2]
        x, y = max(left, 0), max(top, 0)
        target = frame[y : max(top + height, 0), x : max(left + width, 0)]
        if not target.size:
            return
        sprite = sprite[y - top : y - top + target.shape[0], x - left : x - left + target.shape[1]]
        if abs(smear) > 1:
            sprite = cv2.blur(sprite, (1 + round(abs(smear.real)), 1 + round(abs(smear.imag))))
        alpha = cv2.extractChannel(sprite, 3)
        cast = cv2.blur(cv2.warpAffine(alpha, np.float32([(1, 0, shadow), (0, 1, shadow)]), alpha.shape[::-1]), (7, 7))
        kept = cv2.multiply(255 - alpha, 255 - cast // 3, scale=1 / 255)
        behind = cv2.multiply(target, cv2.cvtColor(kept, cv2.COLOR_GRAY2BGR), scale=1 / 255)
        front = cv2.multiply(
            cv2.cvtColor(sprite, cv2.COLOR_BGRA2BGR), cv2.cvtColor(alpha, cv2.COLOR_GRAY2BGR), scale=1 / 255
        )
        target[:] = cv2.add(behind, front)


def _glide(stay, start, end, share, *, eased=True):
    along = 1 - (1 - share) ** 2 if eased else share
    speed = (end - start) / REACH * (2 * (1 - share) if eased else 1)
    return Moving(stay.seat, start + (end - start) * along, speed, stay, 1 + 0.1 * math.sin(math.pi * share))


def _hand_only(moving):
    return Moving(moving.seat, moving.place, moving.speed)


def _bounds(points, margin):
    low, high = np.floor(points.min(axis=0) - margin).astype(int), np.ceil(points.max(axis=0) + margin).astype(int)
    return tuple(low.tolist()), tuple((high - low).tolist())
