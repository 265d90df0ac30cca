"""In the show, a photo counts and pegs the hand."""

import pytest

from tests.support.hands import PHOTO, FixedReader, row


@pytest.fixture
def reader():
    return FixedReader()


@pytest.fixture
def kiosk(make_kiosk, reader):
    return make_kiosk(reader=reader)


@pytest.fixture
def photo_of(table, reader):
    def read(cards):
        reader.cards = row(cards)
        return table.client.post("/_/game/read-photo", data=PHOTO).json

    return read


@pytest.mark.parametrize(
    ("starter", "cards"),
    [("", "5H 5D 5C JS | 5S"), ("Starter: 5S;", "5H 5D 5C JS"), ("Starter: 5S;", "5H 5S 5D 5C JS")],
)
def test_a_photo_pegs_the_hand(table, photo_of, starter, cards):
    table.set_out(f"Deal: South; {starter} Play over")
    assert table.tap("photo", seat=0, **photo_of(cards))["deal"]["starter"] == "5S"
    assert table.scores == [29, 0]


def test_a_doubt_is_asked_about_only_if_it_changes_the_points(table, photo_of):
    table.set_out("Deal: South; Starter: 5S; Play over")
    table.tap("photo", seat=0, **photo_of("7H/7D 8S 8C KD"))
    table.answer("photo", "Is one of the cards", "jack of clubs", seat=1, **photo_of("JS/JC 2H 4H 9D"))
    assert table.scores == [8, 4]


def test_the_starter_is_asked_for_if_the_photo_leaves_it_open(table, photo_of):
    table.set_out("Deal: South; Play over")
    table.answer("photo", "Which card is the starter?", "five of spades", seat=0, **photo_of("5H 5S 5D 5C JS"))
    assert table.scores == [29, 0]


def test_a_photo_of_too_few_cards_or_of_another_hand_pegs_nothing(table, photo_of):
    table.set_out("Deal: South; Starter: 5S; North: shows 7H 8S 8C KD")
    assert "error" in photo_of("2H 3H")
    assert "already in this deal" in table.send("photo", seat=1, **photo_of("7H 8S 8C KD")).json["error"]
    assert table.scores == [8, 0]
