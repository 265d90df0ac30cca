"""Training crops for the index reader and the face reader, cut as carelessly as the locator would."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from models.render import NO_CARD, SIDE, Dice, Scene, index_height, photograph, sized
from vision.arrays import Array
from vision.reader.inputs import (
    FACE_OUTLINE,
    UPRIGHT,
    USUAL_OUTLINE,
    Pyramid,
    cut_face,
    cut_index,
    face_frame,
    index_frame,
    mapped,
)
from vision.reader.outputs import FACE_SHIFT_UNIT

MOST_PER_SCENE = 20
UNKNOWN = -1
_LARGE_PRINT_OUTLINE = np.array([(-0.55, -0.4), (0.55, -0.4), (0.55, 1.2), (-0.55, 1.2)])
_NO_SHIFT = np.full(12, np.nan)


class Example(NamedTuple):
    """A crop and its answers. An answer that is UNKNOWN, or not a number, teaches nothing."""

    crop: Array
    real: int
    card: int = UNKNOWN
    flag: int = UNKNOWN
    shifts: Array = _NO_SHIFT


def index_examples(dice: Dice, scene: Scene) -> Iterator[Example]:
    pyramid, labels, height = _photographed(
        dice, scene, dice.scale(11, 24) if dice.chance(0.33) else dice.scale(22, 60)
    )
    for label in dice.arrays.permutation(labels)[:MOST_PER_SCENE]:
        index, hidden = label["index"], label["hidden"]
        if label["card"] == NO_CARD or hidden > 0.55:
            if dice.chance(0.6):
                yield Example(cut_index(pyramid, _jittered(dice, index, 0.05)), real=0)
            continue
        seen = _jittered(dice, index, dice.choice([0.015, 0.03, 0.05, 0.09]))
        points = mapped(np.vstack([label["outline"], index]), np.linalg.inv(index_frame(seen)))
        outline = points[:4] * (-1 if label["right"] else 1, 1) - USUAL_OUTLINE
        shifts = np.concatenate([outline.ravel(), (points[4:] - UPRIGHT).ravel() * 10])
        yield Example(cut_index(pyramid, seen), 1 if hidden < 0.22 else UNKNOWN, label["card"], label["right"], shifts)
        if dice.chance(0.17):
            wrong = _near_miss(dice, label)
            if not _is_an_index(wrong, labels):
                yield Example(cut_index(pyramid, wrong), real=0)
    for false_hit in _false_hits(dice, scene, len(pyramid[0]), height):
        if dice.chance(0.7) and not _is_an_index(false_hit, labels):
            yield Example(cut_index(pyramid, _jittered(dice, false_hit, 0.03)), real=0)


def face_examples(dice: Dice, scene: Scene) -> Iterator[Example]:
    if (scene.labels["shown"] > 0.8).sum() < 3 and dice.chance(0.75):
        return
    # Large print leaves less of the face to each index height.
    lengths = np.linalg.norm(scene.labels["outline"][:, 0] - scene.labels["outline"][:, 3], axis=1)
    nearer = max(1, 3.5 * index_height(scene.labels) / lengths.mean()) if len(lengths) else 1
    pyramid, labels, height = _photographed(dice, scene, dice.scale(8, 24) * nearer, 1 / math.sqrt(nearer))
    for label in dice.arrays.permutation(labels[labels["hidden"] < 0.4])[:MOST_PER_SCENE]:
        clear, outline = label["shown"] > 0.8, label["outline"]
        usual = mapped(USUAL_OUTLINE * (-1 if label["right"] else 1, 1), index_frame(label["index"]))
        size = math.dist(outline[0], outline[1])
        if math.dist(usual[0], usual[1]) > 1.7 * size:  # the index reader never takes large print for the usual
            usual = outline + (usual - outline) * 0.12
        if clear and dice.chance(0.08):  # a card found by its shape may be taken up by any corner
            outline, usual = outline[[1, 0, 3, 2]], usual[[1, 0, 3, 2]]
        for rough in (False, True) if clear else (dice.chance(0.6),) * dice.chance(0.3):
            doubt = np.array([0.02, 0.06, 0.09, 0.07])[:, None] if rough else dice.uniform(0.005, 0.03)
            seen = outline + (usual - outline) * rough * dice.uniform(0, 0.9)
            seen += dice.arrays.normal(0, size, (4, 2)) * doubt
            crop = cut_face(pyramid, seen)
            shift = (mapped(outline, np.linalg.inv(face_frame(seen))) - FACE_OUTLINE) / FACE_SHIFT_UNIT
            shifts = np.concatenate([np.clip(shift, -6, 6).ravel(), _NO_SHIFT[8:]])
            yield Example(crop, int(label["card"] != NO_CARD), label["card"], clear, shifts)
    for false_hit in _false_hits(dice, scene, len(pyramid[0]), height):
        guess = USUAL_OUTLINE if dice.chance(0.8) else _LARGE_PRINT_OUTLINE * dice.uniform(1, 1.8)
        outline = mapped(guess * (dice.choice((1, 1, -1)), 1), index_frame(false_hit))
        apart = np.linalg.norm(labels["outline"][:, 0] - outline[0], axis=1)
        middles = np.linalg.norm(labels["outline"].mean(axis=1) - outline.mean(axis=0), axis=1)
        if dice.chance(0.8) and (apart > math.dist(*false_hit) * 1.2).all() and (middles > height / 2).all():
            yield Example(cut_face(pyramid, outline), real=0, flag=0)


def _false_hits(dice: Dice, scene: Scene, side: int, height: float) -> list[Array]:
    """The scene's false hits in a picture of that side, and one place at random."""
    middle, turn = dice.arrays.uniform(0, side, 2), dice.uniform(0, math.tau)
    anywhere = middle + np.outer((-0.5, 0.5), (math.cos(turn), math.sin(turn))) * height * dice.scale(0.5, 1.6)
    return [*((scene.false_hits + 0.5) * side / SIDE - 0.5), anywhere]


def _photographed(dice: Dice, scene: Scene, height: float, blur: float = 1) -> tuple[Pyramid, Array, float]:
    """The scene from far enough away that its indices are no taller than `height`."""
    own_height = index_height(scene.labels)
    side = round(SIDE * min(1, height / own_height))
    zoom, labels = side / SIDE, scene.labels.copy()
    for points in ("index", "outline"):
        labels[points] = (labels[points] + 0.5) * zoom - 0.5
    picture = scene.picture(halved=side <= SIDE // 2)
    return Pyramid(photograph(dice, sized(picture, side, side), own_height * zoom * blur)), labels, own_height * zoom


def _jittered(dice: Dice, index: Array, share: float) -> Array:
    jittered: Array = index + dice.arrays.normal(0, share * math.dist(*index.tolist()), (2, 2))
    return jittered


def _near_miss(dice: Dice, label: Array) -> Array:
    """The index upside down, sideways or slid off; half of it, its rank with a big pip, or somewhere among the pips."""
    slide = dice.choice((-1, 1)) * dice.uniform(0.45, 0.8)
    inward = (dice.uniform(0.6, 2.2) * (-1 if label["right"] else 1), dice.uniform(0, 3))
    places = [
        UPRIGHT[::-1],
        UPRIGHT[:, ::-1] * np.sign(slide),
        np.add(UPRIGHT, (0, slide)),
        np.add(UPRIGHT, (slide, 0)),
    ]
    places += [UPRIGHT * dice.uniform(0.8, 2.2) * dice.choice((1, -1)) + inward] * 2
    beside = np.array([(0, -0.5), (dice.uniform(0.5, 1) * np.sign(inward[0]), dice.uniform(0.2, 1))])
    places += [beside, beside, UPRIGHT * 0.5 - (0, 0.25), (UPRIGHT * 0.5 + (0, 0.25))[:: dice.choice((1, -1))]]
    places.append(UPRIGHT * dice.uniform(2.2, 5) + np.multiply(inward, (0.8, 0.3)))
    return _jittered(dice, mapped(dice.choice(places), index_frame(label["index"])), 0.05)


def _is_an_index(points: Array, labels: Array) -> bool:
    apart = np.linalg.norm(labels["index"] - points, axis=2).max(axis=1)
    return bool((apart < 0.33 * math.dist(*points.tolist())).any())
