"""How small an index can be read, and how honest the doubt is: `python -m tools.benchmarks.reader_limits [FOLDER…]`.

Each FOLDER is a further set of labelled photos for the count of doubts, such as a degraded copy of `check`.
"""

import statistics
import sys
from pathlib import Path

import cv2
import numpy as np

from models.render import labels_in
from tests.support.paths import PHOTOS
from vision.reader import Reader

CARD_MM = 88


def labelled(folder):
    return ((label.photo(), set(label.cards)) for label in labels_in(folder))


def as_a_webcam_frame(photo, zoom, size, chance):
    """The photo shrunk, set in a frame of its own border's colour, and given a webcam's softness, noise and JPEG."""
    small = cv2.resize(photo, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)[: size[1], : size[0]]
    spare_x, spare_y, border = size[0] - small.shape[1], size[1] - len(small), np.median(small[0], axis=0).tolist()
    sides = spare_y // 2, spare_y - spare_y // 2, spare_x // 2, spare_x - spare_x // 2
    frame = cv2.GaussianBlur(cv2.copyMakeBorder(small, *sides, cv2.BORDER_CONSTANT, value=border), (0, 0), 0.6)
    frame = cv2.add(frame, chance.integers(-4, 5, frame.shape, np.int8), dtype=cv2.CV_8U)
    return cv2.imdecode(cv2.imencode(".jpg", frame, (cv2.IMWRITE_JPEG_QUALITY, 80))[1], cv2.IMREAD_COLOR)


def smallest_index(reader):
    photos, shares, unsure, chance = [], [], [], np.random.default_rng(0)
    for photo, truth in labelled(PHOTOS / "check"):
        if truth and (cards := reader.read(photo).cards):
            photos.append((photo, truth, statistics.median(card.indices[0].height for card in cards)))
            shares += [card.indices[0].height / np.hypot(*np.subtract(*card.outline[::3])) for card in cards]
    index_mm = statistics.median(shares) * CARD_MM
    print(f"The median index of these photos is {index_mm:.0f} mm tall.")
    for size, heights in (((1280, 720), (10, 12, 14, 16, 20)), ((1920, 1080), (14, 16, 20, 24))):
        for height in heights:
            found = sure = wrong = total = 0
            for photo, truth, own_height in photos:
                cards = reader.read(as_a_webcam_frame(photo, height / own_height, size, chance)).cards
                total += len(truth)
                unsure += doubts(cards, truth)
                found += sum(card.card in truth for card in cards)
                sure += sum(card.sure and card.card in truth for card in cards)
                wrong += sum(card.sure and card.card not in truth for card in cards)
            print(
                f"{size[1]}p, index {height} px, table {size[0] / height * index_mm / 1000:.1f} m wide: "
                f"found {found / total:.1%}, sure {sure / total:.1%}, {wrong} sure and wrong, of {total} cards"
            )
    print_doubts("All these frames", unsure)


def doubts(cards, truth):
    """For each unsure card, whether the truth is listed, and how many alternatives are.

    The labels give no places, so a misnamed card counts as covered if it lists a card that was missed.
    """
    missed = truth - {card.card for card in cards}
    return [
        (card.card in truth or bool(missed & set(card.alternatives)), len(card.alternatives))
        for card in cards
        if not card.sure and (card.card in truth or missed)
    ]


def print_doubts(name, found):
    covered, listed = sum(each[0] for each in found), sum(each[1] for each in found)
    print(f"{name}: the truth is listed for {covered} of {len(found)} unsure cards, with {listed} alternatives in all")


def main():
    if not PHOTOS.is_dir():
        raise SystemExit("This benchmark needs the real photos in ../shared/photos.")
    reader = Reader()
    for folder in (PHOTOS / "check", PHOTOS / "unusual", *map(Path, sys.argv[1:])):
        readings = ((reader.read(photo).cards, truth) for photo, truth in labelled(folder))
        print_doubts(folder.name, [each for reading in readings for each in doubts(*reading)])
    smallest_index(reader)


if __name__ == "__main__":
    main()
