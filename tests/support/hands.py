"""Cards as a reader would report them, for tests of the counting page that need no trained model."""

import math

import cv2
import numpy as np

from vision import Index, Reading, SeenCard, Table, TableCard
from vision.reader import SuitCard, SuitReading
from vision.types import RANKS

WIDTH, HEIGHT = 1280, 720
FRAME = np.random.default_rng(0).integers(90, 200, (HEIGHT, WIDTH, 3), np.uint8)
PHOTO = cv2.imencode(".jpg", FRAME)[1].tobytes()


def seen(text, x=200, y=300, angle=0):
    """A card of 100 by 140 pixels. "5S/5C" is an unsure 5S that may be the 5C; "5S?" is unsure, with no rival."""
    card, *alternatives = text.rstrip("?").split("/")
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))

    def at(across, down):
        return x + across * cos - down * sin, y + across * sin + down * cos

    sure = text == card
    outline = at(-50, -70), at(50, -70), at(50, 70), at(-50, 70)
    return SeenCard(
        card, sure, 0.99 if sure else 0.6, tuple(alternatives), (Index(at(-40, -62), at(-40, -32)),), outline
    )


def row(text):
    """Cards side by side. A "|" leaves the gap of one card."""
    return tuple(seen(word, 100 + 115 * place) for place, word in enumerate(text.split()) if word != "|")


def table(time, cards, *, covered=(), held=False, **more):
    tracked = (
        TableCard(track, card, at_rest=not held, covered=card.card in covered, sightings=3)
        for track, card in enumerate(cards)
    )
    return Table(time, WIDTH, HEIGHT, tuple(tracked), **more)


class FixedReader:
    """Sees its `cards` in any picture."""

    def __init__(self, text=""):
        self.cards = row(text)

    def read(self, picture, *, index_height=None, repeats=False):
        return Reading(picture.shape[1], picture.shape[0], self.cards)


class Pupil(FixedReader):
    """A reader that finds every suit whole, and whose fit is the list of the cards that it was fitted to."""

    deck = None

    def read_suit(self, picture, suit, *, insist):
        return SuitReading(tuple(SuitCard(seen(rank + suit, 100 + 80 * place)) for place, rank in enumerate(RANKS)))

    def fit(self, samples):
        return [sample.card for sample in samples]


class Dealer:
    """Lays tables before a kiosk's counter, as its camera would."""

    def __init__(self, counter):
        self.counter = counter
        self.time = 0

    def lay(self, text, **more):
        for _ in range(3):
            self.time += 1
            self.counter.see(table(self.time, row(text), **more), FRAME)


def write_video(path, scenes, fps=10):
    """A video of `(picture, seconds)` scenes."""
    height, width = scenes[0][0].shape[:2]
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter_fourcc(*"MJPG"), fps, (width, height))
    for picture, seconds in scenes:
        for _ in range(round(seconds * fps)):
            writer.write(picture)
    writer.release()
    return path
