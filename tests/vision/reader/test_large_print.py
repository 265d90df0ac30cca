"""Large-print cards, drawn with the plain deck's figures and pips."""

import math

import cv2
import numpy as np
import pytest

from models.render import Dice, felt, lay_out
from models.render.glyphs import plain_lettering
from models.render.paint import blank, sized, stamp
from models.render.pips import made_up_pip
from models.render.samples import BLACK, PAPER, RED
from vision.reader import Reader, samples_of
from vision.reader.verdict import SURE
from vision.types import DECK

HAND = ["6H", "9D", "TC", "JS", "5C"]
TWO_COLOURS = {"S": BLACK, "C": BLACK, "H": RED, "D": RED}
FOUR_COLOURS = TWO_COLOURS | {"D": (170, 75, 25), "C": (50, 120, 20)}
# The middle and size of the rank, and of the pip; and whether they are repeated at the other end.
LAYOUTS = {
    "below": ((62, 75, 85, 120), (62, 195, 80, 92), True),
    "beside": ((55, 70, 75, 110), (140, 70, 66, 76), True),
    "across": ((62, 78, 90, 120), (190, 75, 90, 105), True),
    "one big pip": ((60, 72, 80, 115), (150, 245, 135, 155), False),
    "down the middle": ((125, 110, 125, 170), (125, 270, 95, 110), False),
}


@pytest.fixture(scope="module")
def reader():
    return Reader()


def face(card, layout, inks=TWO_COLOURS, letters=None):
    *boxes, both_ends = LAYOUTS[layout]
    picture = blank(250, 350, PAPER)
    letters = plain_lettering(card[0].replace("T", "10")) if letters is None else letters
    for _ in range(1 + both_ends):
        picture = picture[::-1, ::-1].copy()
        for mask, (x, y, width, height) in zip((letters, made_up_pip(Dice(4), card[1])), boxes, strict=True):
            stamp(picture, sized(mask, width, height), x, y, inks[card[1]])
    return picture


def laid(faces):
    """In a row, 240 apart, each turned further than the last."""
    table = felt(1280, 720)
    for place, picture in enumerate(faces):
        placement = cv2.getRotationMatrix2D((62, 87), place * 80, 1)
        placement[:, 2] += (160 + place * 240 - 62, 360 - 87)
        cv2.warpAffine(sized(picture, 125, 175), placement, (1280, 720), table, borderMode=cv2.BORDER_TRANSPARENT)
    return cv2.GaussianBlur(table, (0, 0), 0.7)


def named(reading):
    """The cards, from left to right, whose rank is not in doubt."""
    cards = sorted(reading.cards, key=lambda seen: seen.centre)
    return [seen.card for seen in cards if sum(seen.odds[DECK.index(seen.card[0] + suit)] for suit in "SHDC") >= SURE]


@pytest.mark.parametrize("inks", [TWO_COLOURS, FOUR_COLOURS], ids=["two colours", "four colours"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_large_print_is_read_at_any_angle(reader, layout, inks):
    reading = reader.read(laid([face(card, layout, inks) for card in HAND]))
    assert (named(reading), reading.unread, reading.mirrored) == (HAND, (), False)
    for place, seen in enumerate(sorted(reading.cards, key=lambda seen: seen.centre)):
        assert math.dist(seen.centre, (160 + place * 240, 360)) < 8
        assert abs((seen.angle + place * 80 + 90) % 180 - 90) < 8


def test_no_suit_of_large_print_is_sure_until_the_deck_is_learned():
    reader, picture = Reader(), laid([face("7H", "across"), face("3C", "across")])
    seven = next(seen for seen in reader.read(picture).cards if seen.card == "7H")
    assert (seven.sure, set(seven.alternatives) >= {"7S", "7D", "7C"}) == (False, True)
    reader.deck = reader.fit(samples_of(picture, seven, "7H"))
    assert [seen.sure for seen in reader.read(picture).cards] == [True, True]


def test_large_print_is_read_in_a_mirror(reader):
    reading = reader.read(cv2.flip(laid([face(card, "across") for card in HAND]), 1))
    assert (named(reading), reading.mirrored) == (HAND[::-1], True)


def test_a_card_that_cannot_be_read_is_reported_and_a_back_is_not(reader):
    blot = np.full((10, 10), 255, np.uint8)
    back = lay_out([(None, 125, 175, 0)], (250, 350), 350)
    reading = reader.read(laid([face("7H", "across"), face("4S", "across", letters=blot), back]))
    assert named(reading) == ["7H"]
    assert [math.dist(np.mean(outline, axis=0), (400, 360)) < 8 for outline in reading.unread] == [True]


def test_a_large_print_card_can_be_learned():
    reader, picture = Reader(), laid([face("KH", "across"), face("3C", "across")])
    king = next(seen for seen in reader.read(picture).cards if seen.card == "KH")
    reader.deck = reader.fit(samples_of(picture, king, "QH"))
    assert named(reader.read(laid([face("3C", "across"), face("KH", "across")]))) == ["3C", "QH"]
