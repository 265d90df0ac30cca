"""Learning a deck. The odd deck here is the plain one with Dutch letters, where V is the queen."""

import cv2
import pytest

from models.render import lay_out
from models.render.samples import PAPER
from vision import ReaderError
from vision.reader import Reader, Sample, keep_samples, samples_of
from vision.reader.deck import SAMPLES_PER_CARD
from vision.types import RANKS

CARD_HEIGHT = 210
ODD_LETTERS = {"J": "B", "Q": "V", "K": "H"}


def suit_picture(suit, ranks=RANKS, odd=False):
    places = [(rank + suit, 110 + place % 7 * 175, 190 + place // 7 * 300, 0) for place, rank in enumerate(ranks)]
    picture = lay_out(places, card_height=CARD_HEIGHT)
    for card, x, y, _ in places:
        if odd and card[0] in ODD_LETTERS:
            face = picture[y - 105 : y + 105, x - 75 : x + 75]
            for _ in range(2):
                face[7:37, 4:27] = PAPER
                corner = face[:40, :30].copy()
                face[:40, :30] = cv2.putText(corner, ODD_LETTERS[card[0]], (4, 34), 0, 1, (32, 28, 28), 2, cv2.LINE_AA)
                face[:] = face[::-1, ::-1].copy()
    return picture, places


def read_suit(picture, suit):
    return [card.seen for card in Reader().read_suit(picture, suit).cards]


def at_places(cards, places):
    return [min(cards, key=lambda seen: abs(seen.centre[0] - x) + abs(seen.centre[1] - y)) for _, x, y, _ in places]


@pytest.mark.parametrize("turned", [False, True])
def test_a_suit_is_named_by_its_layout_from_either_side_of_the_table(turned):
    picture, places = suit_picture("S", odd=True)
    if turned:
        picture, places = picture[::-1, ::-1].copy(), [(card, 1280 - x, 720 - y, 0) for card, x, y, _ in places]
    assert [seen.card for seen in at_places(read_suit(picture, "S"), places)] == [r + "S" for r in RANKS]


@pytest.mark.parametrize("ranks", ["K2A95TQ3J7486", "A2345678T9JQK", "A35K"])
def test_a_plain_suit_out_of_order_or_short_is_named_by_its_indices(ranks):
    picture, places = suit_picture("H", ranks)
    assert [seen.card for seen in at_places(read_suit(picture, "H"), places)] == [r + "H" for r in ranks]


@pytest.mark.parametrize("way", [1, -1], ids=["learnt plainly", "learnt in a mirror"])
def test_a_learnt_deck_is_read_and_a_plain_one_still_is(way):
    reader = Reader()
    samples = []
    for suit in "SHDC":
        picture = suit_picture(suit, odd=True)[0][:, ::way].copy()
        for seen in read_suit(picture, suit):
            samples += samples_of(picture, seen, seen.card)
    other = cv2.GaussianBlur(cv2.rotate(suit_picture("C", "QKJ4", odd=True)[0], cv2.ROTATE_90_CLOCKWISE), (0, 0), 0.8)

    def sure(picture):
        return {seen.card for seen in reader.read(picture).cards if seen.sure}

    assert sure(other) != {"JC", "QC", "KC", "4C"}
    reader.deck = reader.fit(samples)
    assert sure(other) == sure(cv2.flip(other, 1)) == {"JC", "QC", "KC", "4C"}
    assert sure(suit_picture("D")[0]) == {rank + "D" for rank in RANKS}


def test_only_the_newest_samples_of_a_card_are_kept():
    samples = [Sample("2C", b"only"), *(Sample("5H", bytes([number])) for number in range(9))]
    assert keep_samples(samples) == [samples[0], *samples[-SAMPLES_PER_CARD:]]


def test_a_damaged_sample_is_refused():
    with pytest.raises(ReaderError, match="damaged"):
        Reader().fit([Sample("5H", b"not a picture")])
