"""Read cards with the user's own Ultralytics model, which has a class for each card."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image

from vision.arrays import Array
from vision.errors import ReaderError
from vision.reader.class_names import card_named
from vision.reader.verdict import judge
from vision.types import DECK, Index, Reading, SeenCard

LEAST_SCORE, LEAST_FOUND = 0.05, 0.3


class YoloReader:
    def __init__(self, file: Path) -> None:
        self._model = _load(file)
        self._cards = {number: card_named(str(name)) for number, name in self._model.names.items()}
        missing = [card for card in DECK if card not in self._cards.values()]
        if missing:
            odd = [repr(self._model.names[number]) for number, card in self._cards.items() if card is None]
            hint = f"; its class {odd[0]} is not a card's name" if odd else ""
            raise ReaderError(
                f"{file.name} has no class for {len(missing)} of the 52 cards, such as {missing[0]}{hint}."
            )

    def read(self, picture: Array, *, index_height: float | None = None, repeats: bool = False) -> Reading:
        boxes = self._model.predict(picture, conf=LEAST_SCORE, verbose=False)[0].boxes
        hits = zip(boxes.cls.tolist(), boxes.conf.tolist(), boxes.xyxy.tolist(), strict=True)
        named = [(card, score, box) for number, score, box in hits if (card := self._cards[int(number)])]
        return Reading(picture.shape[1], len(picture), cards_from_boxes(named))


def cards_from_boxes(hits: list[tuple[str, float, list[float]]]) -> tuple[SeenCard, ...]:
    """Each card once, from boxes round indices or whole cards. Weaker boxes on the same spot are its alternatives."""
    spots: list[tuple[list[float], dict[str, float]]] = []
    for card, score, box in sorted(hits, key=lambda hit: -hit[1]):
        scores = next((scores for first, scores in spots if _shared(first, box) > 0.6), None)
        if scores is not None:
            scores.setdefault(card, score)
        elif score >= LEAST_FOUND:
            spots.append((box, {card: score}))
    by_card = defaultdict(list)
    for box, scores in spots:
        by_card[next(iter(scores))].append((box, scores))
    return tuple(_seen(card, found) for card, found in by_card.items())


def _seen(card: str, spots: list[tuple[list[float], dict[str, float]]]) -> SeenCard:
    # A detector's score is no probability. Its doubt is squared, so that 0.8 with no rival is about sure.
    odds = np.zeros(len(DECK))
    for _, scores in spots:
        for name, score in scores.items():
            odds[DECK.index(name)] += score
    real = 1 - np.prod([(1 - scores[card]) ** 2 for _, scores in spots])
    odds *= real / odds.sum()
    boxes = np.array([box for box, _ in spots])
    (left, top), (right, foot) = boxes[:, :2].min(axis=0).tolist(), boxes[:, 2:].max(axis=0).tolist()
    indices = tuple(Index(((x + far) / 2, y), ((x + far) / 2, low)) for x, y, far, low in boxes.tolist())
    name, sure, confidence, others = judge(odds.tolist())
    rivals = tuple(other for other in others if odds[DECK.index(other)] > 0)
    outline = (left, top), (right, top), (right, foot), (left, foot)
    return SeenCard(name, sure, confidence, rivals, indices, outline, tuple(odds.tolist()))


def _shared(first: list[float], second: list[float]) -> float:
    """Intersection over union."""
    width = max(0, min(first[2], second[2]) - max(first[0], second[0]))
    height = max(0, min(first[3], second[3]) - max(first[1], second[1]))
    areas = sum((box[2] - box[0]) * (box[3] - box[1]) for box in (first, second))
    return width * height / max(areas - width * height, 1e-9)


@contextmanager
def _libraries_restored() -> Iterator[None]:
    """Importing Ultralytics takes away OpenCV's threads, and swaps in openers of its own that fail in other ways."""
    threads, openers = cv2.getNumThreads(), (Image.open, cv2.imread, cv2.imwrite)
    try:
        yield
    finally:
        cv2.setNumThreads(threads)
        Image.open, cv2.imread, cv2.imwrite = openers


def _load(file: Path) -> Any:
    # Checked first: given the name of one of its own models, Ultralytics would download it.
    if not file.is_file():
        raise ReaderError(f"There is no model file at {file}.")
    # Offline, it sends no analytics. Both are read when it is imported.
    os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_VERBOSE="false")
    try:
        with _libraries_restored():
            from ultralytics import YOLO
    except ImportError as error:
        raise ReaderError(
            "--model needs Ultralytics. Install it with: pip install ultralytics-opencv-headless"
        ) from error
    try:
        model = YOLO(str(file.resolve()))
        usable = bool(model.names) and model.task in ("detect", "segment", "pose")
    except Exception as error:  # Loading unpickles the file, which can fail in any way.
        raise ReaderError(f"{file.name} is not an Ultralytics model that can be loaded.") from error
    if not usable:
        raise ReaderError(f"{file.name} is not a detection model: it must give a box for each card.")
    return model
