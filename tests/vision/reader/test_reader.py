"""The shipped weights, on pictures of the plain deck and on real photos."""

import math
import random

import cv2
import numpy as np
import pytest

from models.render import fanned, felt, labels_in, lay_out, sources_in
from tests.support.paths import REPO, shared
from vision import DECK, ReaderError
from vision.reader import Reader

HAND = ["5H", "TD", "JS", "QC", "9S"]
ROW = [(card, 170 + place * 235, 360, 0) for place, card in enumerate(HAND)]


@pytest.fixture(scope="module")
def reader():
    return Reader()


def sure_cards(reading):
    assert all(card.sure for card in reading.cards), [(card.card, card.confidence) for card in reading.cards]
    return sorted(card.card for card in reading.cards)


def test_reads_every_card_of_the_deck_at_any_angle(reader):
    chance = random.Random(1)
    places = [
        (card, 110 + place % 9 * 210, 110 + place // 9 * 210, chance.uniform(0, 360)) for place, card in enumerate(DECK)
    ]
    reading = reader.read(lay_out(places, (1920, 1280), card_height=165))
    assert sure_cards(reading) == sorted(DECK)
    for card, x, y, degrees in places:
        seen = next(seen for seen in reading.cards if seen.card == card)
        assert math.dist(seen.centre, (x, y)) < 12
        assert abs((seen.angle - degrees + 90) % 180 - 90) < 12


@pytest.mark.parametrize(
    ("name", "cards"),
    [("twenty-nine", "5C 5D 5H 5S JS"), ("double-run", "7D 8C 8H 9S KS"), ("flush", "2H 4C 6H 9H QH")],
)
def test_reads_the_samples(reader, name, cards):
    assert sure_cards(reader.read(cv2.imread(str(REPO / "samples" / f"{name}.jpg")))) == cards.split()


@pytest.mark.parametrize(("size", "card_height"), [((4000, 3000), 1900), ((1920, 1080), 115), ((320, 240), 130)])
def test_reads_a_fan_close_up_or_far_away(reader, size, card_height):
    picture = lay_out(fanned(HAND, size[0] / 2, size[1] * 0.45, card_height), size, card_height)
    assert sure_cards(reader.read(picture)) == sorted(HAND)


def test_a_card_held_near_the_camera_does_not_hide_those_on_the_table(reader):
    picture = lay_out([(card, 900 + place * 130, 500, 0) for place, card in enumerate(HAND)], (1920, 1080), 150)
    picture[:, :760] = lay_out([("2D", 380, 540, 5)], (760, 1080), 640)
    assert {card.card for card in reader.read(picture).cards} == {*HAND, "2D"}


def test_the_scale_last_seen_gives_the_same_cards(reader):
    picture = lay_out(ROW)
    height = reader.read(picture).cards[0].indices[0].height
    for guess in (0.8 * height, height, 1.2 * height):
        assert sure_cards(reader.read(picture, index_height=guess)) == sorted(HAND)


@pytest.mark.parametrize("hand", [HAND, ["5H", "5D", "5C", "JS", "5S"], ["2C"], ["5D"], ["6S", "AH", "8D"]])
@pytest.mark.parametrize("mirrored", [False, True])
def test_a_mirror_image_is_recognised_and_read_in_its_own_places(reader, hand, mirrored):
    places = [(card, 170 + place * 235, 360, place * 70) for place, card in enumerate(hand)]
    picture = lay_out(places, card_height=190)
    reading = reader.read(cv2.flip(picture, 1) if mirrored else picture)
    assert (sure_cards(reading), reading.mirrored) == (sorted(hand), mirrored)
    for card, x, y, _ in places:
        seen = next(seen for seen in reading.cards if seen.card == card)
        assert math.dist(seen.centre, (1280 - x if mirrored else x, y)) < 12


def test_cards_that_look_the_same_in_a_mirror_do_not_make_it_one(reader):
    reading = reader.read(lay_out([("AH", 300, 360, 0), ("8S", 600, 360, 0), ("8D", 900, 360, 0)]))
    assert (sure_cards(reading), reading.mirrored) == (["8D", "8S", "AH"], False)


def test_a_grey_fan_loses_no_card(reader):
    picture = cv2.imread(str(shared("faults/files/grey.jpg")))
    assert sorted(card.card for card in reader.read(picture).cards) == ["7D", "8C", "8H", "9S", "KS"]


def test_the_far_rows_are_read_from_a_seat(reader):
    cards = random.Random(2).sample(DECK, 16)
    table = lay_out(
        [(card, 160 + n % 4 * 290, 200 + n // 4 * 390, 0) for n, card in enumerate(cards)], (1200, 1600), 350
    )
    corners = np.float32([(0, 0), (1200, 0), (1200, 1600), (0, 1600)])
    view = cv2.getPerspectiveTransform(corners, np.float32([(800, 80), (1600, 80), (2350, 1300), (50, 1300)]))
    picture = cv2.warpPerspective(table, view, (2400, 1350), borderMode=cv2.BORDER_REPLICATE)
    assert sorted(card.card for card in reader.read(picture).cards) == sorted(cards)


def test_backs_and_print_are_not_cards(reader):
    picture = lay_out([(None, 200, 250, 10), (None, 420, 260, -20)])
    cv2.rectangle(picture, (640, 60), (1220, 660), (235, 235, 235), cv2.FILLED)
    for row, line in enumerate(["Score 15 2", "A K Q J 10", "9 8 7 6 5 4", "N 121 S 98"]):
        cv2.putText(picture, line, (660, 160 + row * 130), cv2.FONT_HERSHEY_SIMPLEX, 2, (20, 20, 20), 4)
    reading = reader.read(picture)
    assert (reading.cards, reading.unread) == ((), ())


@pytest.mark.parametrize("size", [(1, 1), (2, 900), (900, 3), (31, 17), (2100, 40)])
def test_a_picture_of_any_shape_is_read(reader, size):
    reading = reader.read(np.ascontiguousarray(felt(2100, 900)[: size[1], : size[0]]))
    assert (reading.width, reading.height, reading.cards) == (*size, ())


@pytest.mark.parametrize("apart", [195, 750])
def test_a_second_copy_of_a_card_is_not_given_another_name(reader, apart):
    reading = reader.read(lay_out([("7H", 250, 360, 0), ("7H", 250 + apart, 360, 0)]))
    assert [card.card for card in reading.cards] == ["7H"]
    assert len(reading.unread) == 1


def test_both_copies_are_named_where_there_may_be_repeats(reader):
    picture = lay_out([("7H", 250, 360, 0), ("7H", 445, 360, 0), ("2C", 900, 360, 0)])
    assert sure_cards(reader.read(picture, repeats=True)) == ["2C", "7H", "7H"]


@pytest.mark.parametrize("blur", [3, 5, 7, 9, 12])
def test_blur_brings_doubt_but_never_a_sure_wrong_card(reader, blur):
    for seen in reader.read(cv2.GaussianBlur(lay_out(ROW), (0, 0), blur)).cards:
        truth = min(ROW, key=lambda place: abs(place[1] - seen.centre[0]))[0]
        assert seen.card == truth or (not seen.sure and truth in seen.alternatives)


def test_missing_weights_are_named(tmp_path):
    (tmp_path / "locator.onnx").write_bytes(b"not a model")
    with pytest.raises(ReaderError, match=r"locator\.onnx is missing or damaged"):
        Reader(weights=tmp_path)


def test_the_weights_are_small():
    assert 1e6 < sum(file.stat().st_size for file in (REPO / "models").glob("*.onnx")) < 8e6


def test_one_real_photo_of_each_ordinary_source(reader):
    exact = []
    for source in sources_in(shared("photos/check")):
        label = labels_in(source)[0]
        cards = reader.read(label.photo()).cards
        assert {card.card for card in cards if card.sure} <= set(label.cards), source.name
        exact.append({card.card for card in cards} == set(label.cards))
    assert sum(exact) >= 0.95 * len(exact) > 20


def test_a_card_whose_indices_are_covered_is_not_left_out(reader):
    picture = lay_out([("8H", 400, 360, 0), ("3C", 800, 360, 0)])
    for x, y in ((326, 268), (474, 452)):
        cv2.rectangle(picture, (x - 15, y - 32), (x + 15, y + 32), (238, 246, 250), cv2.FILLED)
    reading = reader.read(picture)
    assert [card.card for card in reading.cards if card.sure] == ["3C"]
    places = [card.outline for card in reading.cards if not card.sure] + list(reading.unread)
    assert [math.dist(np.mean(outline, axis=0), (400, 360)) < 12 for outline in places] == [True]


def test_a_german_jack_is_not_taken_for_an_eight_in_a_mirror(reader):
    reading = reader.read(cv2.imread(str(shared("photos/unusual/AnimaNoProject+Detecting-playing-cards/Pik_Bube.jpg"))))
    assert ([card.card for card in reading.cards], reading.mirrored) == (["JS"], False)
