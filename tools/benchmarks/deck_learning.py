"""Learn a real deck from some photos and read others: `python -m tools.benchmarks.deck_learning`.

The reader gets nearly all of these photos right as they are, so each is also read in a poor picture.
"""

import time
from collections import Counter

import cv2

from tests.support.paths import PHOTOS
from tools.benchmarks.reader_limits import labelled
from vision.reader import Reader, keep_samples, samples_of

DECKS = (
    "unusual/AnimaNoProject+Detecting-playing-cards",
    "unusual/Hi-king+poker_detection",
    "unusual/MrKeSuu+bidly",
    "whole-decks/nkpng2k+playing_card_image_recognition",
    "whole-decks/rd-pong+EE326-Project-Playing-Card-Recognition",
)
POOR_INDEX_HEIGHT = 15


def samples_from(reader, photos):
    """As an owner would teach it: a lone card is named whatever it was read as, and others where they are right."""
    samples = []
    for photo, truth in photos:
        for seen in reader.read(photo).cards[: len(truth)]:
            if len(truth) == 1 or seen.card in truth:
                samples += samples_of(photo, seen, seen.card if seen.card in truth else min(truth))
    return keep_samples(samples)


def poor(reader, photo):
    heights = [card.indices[0].height for card in reader.read(photo).cards]
    zoom = POOR_INDEX_HEIGHT / max(heights, default=len(photo) / 8)
    return cv2.GaussianBlur(cv2.resize(photo, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA), (0, 0), 0.8)


def tally(reader, photos):
    count = Counter()
    for photo, truth in photos:
        count["cards"] += len(truth)
        for card in reader.read(photo).cards:
            right = card.card in truth
            count.update(found=right, sure=right and card.sure, false=not right, wrong=card.sure and not right)
    return "found {found} and sure {sure} of {cards}, false {false}, sure and wrong {wrong}".format_map(count)


def main():
    if not PHOTOS.is_dir():
        raise SystemExit("This benchmark needs the real photos in ../shared/photos.")
    plain, taught = Reader(), Reader()
    ordinary = list(labelled(PHOTOS / "check"))
    print(f"Ordinary decks, nothing learnt: {tally(plain, ordinary)}")
    for deck in DECKS:
        photos = list(labelled(PHOTOS / deck))
        lessons, others = photos[::2], photos[1::2]
        samples = samples_from(plain, lessons)
        started = time.perf_counter()
        taught.deck = taught.fit(samples)
        print(
            f"{deck}: {len(samples)} samples of {len(lessons)} photos, fitted in {time.perf_counter() - started:.1f} s"
        )
        for name, test in (("other photos", others), ("those, poor", [(poor(plain, p), truth) for p, truth in others])):
            print(f"  {name}, before: {tally(plain, test)}\n  {name}, after:  {tally(taught, test)}")
        print(f"  ordinary decks, after: {tally(taught, ordinary)}", flush=True)


if __name__ == "__main__":
    main()
