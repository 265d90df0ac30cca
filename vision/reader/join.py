"""Join corners into cards, weigh their evidence, and apply the rule that one deck holds no card twice."""

from __future__ import annotations

import math
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from vision.arrays import Array
from vision.reader.corners import Corner
from vision.reader.networks import log_softmax
from vision.reader.verdict import judge
from vision.types import Index, Outline, SeenCard

FACE_WEIGHT = 0.9
# Neither the indices nor the face may rule out a rank or suit by more than this, so their disagreement leaves doubt.
LEAST_CHANCE = 3e-4
AGREEMENT = 2  # two corners that name one card are a card, however strange the picture between them
LEAST_REAL = 0.5
LEAST_NAMED = 0.45
LEAST_ALONE = 0.3  # its own certainty; where most cards are named, what is left of any blur would be enough
LEAST_UNREAD = 0.95  # an unread card holds up a count, so it must very likely be a card


@dataclass(eq=False)
class Find:
    """The corners of one card, best first, and the one from which its face was best seen."""

    corners: list[Corner]
    face: Corner
    suit_doubt: float = 0.0  # the share of each card's chance that is spread over the suits of its rank

    @cached_property
    def real(self) -> float:
        """The chance that this is a playing card."""
        face = self.face
        evidence = sum(max(0, _weight(corner)) for corner in self.corners[1:]) + _weight(self.corners[0])
        evidence += _logit(face.face_real) * 0.6 - 4
        plain = [corner.logs.argmax() for corner in self.corners if corner.certainty > 0.5]
        evidence += AGREEMENT * (len(set(plain)) < len(plain))
        return 1 / (1 + math.exp(-evidence))

    @property
    def has_plain_face(self) -> bool:
        """The face alone shows that a card is there, whatever became of its indices."""
        return self.face.face_real > 0.998 and self.face.face_clear > 0.9 and self.face.face_logs.max() > math.log(0.3)

    @property
    def is_ordinary(self) -> bool:
        """A small index, with a face that bears out its rank."""
        face, index = self.face, self.corners[0]
        rank = float(np.exp(face.face_logs).reshape(13, 4)[index.logs.argmax() // 4].sum())
        small = index.height < 0.32 * math.dist(face.outline[0], face.outline[3])
        return small and index.certainty > 0.9 and face.face_real > 0.99 and face.face_clear > 0.5 and rank > 0.5

    @cached_property
    def logs(self) -> Array:
        # The corners of a card share a typeface, and so their mistakes: n of them count as √n.
        weights = np.array([max(corner.real, 0.05) for corner in self.corners])
        indices = weights @ [corner.logs for corner in self.corners] / math.sqrt(max(1, weights.sum()))
        trust = FACE_WEIGHT * self.face.face_clear**3
        logs = log_softmax(_fallible(indices) + trust * _fallible(self.face.face_logs))
        if self.suit_doubt:
            chances = np.exp(logs).reshape(13, 4)
            logs = np.log(chances + self.suit_doubt * (chances.mean(axis=1, keepdims=True) - chances)).ravel()
        return logs

    @property
    def certainty(self) -> float:
        return self.real * math.exp(self.logs.max())

    @property
    def indices(self) -> tuple[Index, ...]:
        return tuple(Index(*map(tuple, corner.index.tolist())) for corner in self.corners)

    @property
    def outline(self) -> Outline:
        """Clockwise from the top left, as the card's first index reads."""
        points = self.face.outline
        across, down = points[1] - points[0], points[3] - points[0]
        if across[0] * down[1] < across[1] * down[0]:
            points = points[[1, 0, 3, 2]]
        first, second, third, fourth = ((x, y) for x, y in points.tolist())
        return first, second, third, fourth


def join(corners: list[Corner]) -> list[Find]:
    """Group distinct corners, given best first, by the card that they are on."""
    groups: list[list[Corner]] = []
    middles = np.empty((len(corners), 2))
    for corner in corners:
        distances = np.linalg.norm(middles[: len(groups)] - corner.middle, axis=1)
        near = [groups[place] for place in np.argsort(distances)[:6] if distances[place] < 5 * corner.height]
        group = next((group for group in near if _same_card(group[0], corner)), None)
        if group is None:
            middles[len(groups)] = corner.middle
            groups.append([corner])
        elif all(math.dist(corner.index[0], other.index[0]) > other.height for other in group):
            group.append(corner)
    return [Find(group, max(group, key=lambda corner: corner.face_clear * corner.face_real)) for group in groups]


def name_cards(finds: list[Find], *, repeats: bool = False) -> tuple[tuple[SeenCard, ...], tuple[Outline, ...]]:
    """The cards, each once unless there may be `repeats`, and the outlines of those that cannot be named."""
    named: dict[int, Find] = {}
    every: list[tuple[int, Find]] = []
    still_free = np.ones(52)  # the chance that each card is none of those named so far
    cards: list[SeenCard] = []
    unread: list[Find] = []
    for find in sorted(finds, key=lambda find: -find.certainty):
        if not (find.real > LEAST_REAL or find.has_plain_face) or _is_stray(find, named.values()):
            continue
        odds = np.exp(find.logs)
        twins = [other for place, other in every if place == odds.argmax()]
        if any(_may_coincide(twin, find) for twin in twins) or _is_echo(find, [other for _, other in every]):
            continue
        # A named card is not ruled out if this may be another of its corners.
        maybe_same = [place for place in named if odds[place] > 0.01 and _may_be_one(named[place], find)]
        free = np.ones(52) if repeats else still_free.copy()
        free[maybe_same] = 1
        odds *= free
        # What is left when the likeliest reading is taken is less to be trusted, so it is not scaled up in full.
        odds *= find.real / (odds.sum() + 0.03 * (1 - odds.sum()))
        while not repeats and odds.argmax() in named and odds.max() > 0:
            odds[odds.argmax()] = 0
        if odds.max() < LEAST_NAMED or find.certainty < LEAST_ALONE:
            is_card = find.real > LEAST_UNREAD or find.has_plain_face
            if is_card and all(_overlap(other.face, find.face) > 0.2 for other in unread):
                unread.append(find)
            continue
        place = int(odds.argmax())
        named[place], still_free[place] = find, 1 - find.real * math.exp(find.logs[place])
        every.append((place, find))
        cards.append(SeenCard(*judge(odds.tolist()), find.indices, find.outline, tuple(odds.tolist())))
    return tuple(cards), tuple(find.outline for find in unread)


def distinct(corners: list[Corner]) -> list[Corner]:
    """The corners, best first, less those that borrow a better one's rank or suit: a rank over a big pip, say."""
    kept: list[Corner] = []
    marks, reach = np.empty((len(corners), 3, 2)), np.empty((len(corners), 1, 1))
    for corner in sorted(corners, key=lambda corner: -corner.certainty * corner.score):
        own = np.array([(0.8, 0.2), (0.5, 0.5), (0.2, 0.8)]) @ corner.index
        if not (np.linalg.norm(marks[: len(kept), :, None] - own, axis=3) < reach[: len(kept)]).any():
            marks[len(kept)], reach[len(kept)] = own, 0.2 * corner.height
            kept.append(corner)
    return kept


def _same_card(first: Corner, second: Corner) -> bool:
    apart = _overlap(first, second)
    if apart > 0.5 or not 0.55 < first.height / second.height < 1.8:
        return False
    if math.dist(first.index[0], second.index[0]) < 1.2 * first.height:  # neighbours in a fan
        return False
    agreement = float(np.exp(first.logs + second.logs).sum())
    if min(first.face_clear, second.face_clear) > 0.85 and apart < 0.1:
        return True
    return agreement > (0.05 if apart < 0.2 else 0.3)


def _overlap(first: Corner, second: Corner) -> float:
    """How far apart the middles of two corners' cards are, in diagonals of the first."""
    diagonal = math.dist(*first.outline[::2].tolist())
    return math.dist(first.middle, second.middle) / diagonal


def _may_coincide(first: Find, second: Find) -> bool:
    """The outline of a card that is partly hidden may be far out; a clear one's is not."""
    clear = min(first.face.face_clear, second.face.face_clear) > 0.9
    return _overlap(first.face, second.face) < (0.4 if clear else 0.8)


def _may_be_one(first: Find, second: Find) -> bool:
    corner, other = first.corners[0], second.corners[0]
    return _may_coincide(first, second) and math.dist(corner.index[0], other.index[0]) > 2 * corner.height


def _is_echo(find: Find, named: Collection[Find]) -> bool:
    """A card that is already named, found once more from its pips or its picture."""
    if find.real * find.corners[0].certainty > 0.97:
        return False
    middle = find.corners[0].index.mean(axis=0).tolist()
    for other in (other for other in named if other.face.face_clear > 0.9):
        depth = cv2.pointPolygonTest(other.face.outline.astype(np.float32), middle, True)
        # An index beyond the card's edge is another's, however nearly the two lie on each other, as in a fan.
        if depth > (0 if _overlap(other.face, find.face) < 0.12 else other.corners[0].height):
            return True
    return False


def _is_stray(find: Find, named: Collection[Find]) -> bool:
    """A doubtful index of quite another size than the nearest card that is known. From a seat, far cards are small."""
    if not named or find.real > 0.99:
        return False
    nearest = min(named, key=lambda other: math.dist(other.face.middle, find.face.middle))
    ratio = find.corners[0].height / nearest.corners[0].height
    return not 0.5 < ratio < 2


def _fallible(logs: Array) -> Array:
    chances = np.exp(log_softmax(logs)).reshape(13, 4)
    floored: Array = np.outer(chances.sum(axis=1) + LEAST_CHANCE, chances.sum(axis=0) + LEAST_CHANCE)
    return np.log(floored.ravel())


def _weight(corner: Corner) -> float:
    crispness = max(0, _logit(math.exp(corner.logs.max())) - 2)
    return _logit(corner.real) * 0.8 + _logit(corner.score) + crispness * 0.5


def _logit(chance: float) -> float:
    chance = min(max(chance, 0.001), 0.9995)
    return math.log(chance / (1 - chance))
