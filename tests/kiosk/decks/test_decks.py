"""Learned decks: the lesson, the shelf, and what corrections teach."""

import shutil
from pathlib import Path

import pytest

from tests.support.hands import PHOTO, Dealer, Pupil, row
from tests.support.kiosk import wait_until
from vision.types import RANKS

FORMAT_1 = Path(__file__).parent / "stored" / "deck-1.json"


@pytest.fixture
def pupil():
    return Pupil()


@pytest.fixture
def kiosk(make_kiosk, pupil):
    return make_kiosk(reader=pupil)


def send(client, action, **body):
    return client.post(f"/_/decks/{action}", json=body).json


def learn(client, name="Blue backs", suits="SHDC"):
    for suit in suits:
        client.post(f"/_/decks/lesson/photo?suit={suit}", data=PHOTO)
    return send(client, "lesson/finish", name=name)


def fitted(kiosk, pupil):
    wait_until(lambda: not kiosk.decks.view()["fitting"])
    return pupil.deck


def test_a_deck_is_learned_kept_put_away_and_forgotten(kiosk, client, make_kiosk, pupil, tmp_path):
    deck = learn(client, "  <b>Blue</b>   backs ")["decks"][0]
    assert (deck["name"], deck["cards"]) == ("<b>Blue</b> backs", 52)
    assert len(set(fitted(kiosk, pupil))) == 52
    kiosk.core.stop()

    pupil = Pupil()
    kiosk = make_kiosk(reader=pupil)
    client = kiosk.core.app.test_client()
    assert len(set(fitted(kiosk, pupil))) == 52
    send(client, "choose", deck=None)
    assert fitted(kiosk, pupil) is None
    send(client, "choose", deck=deck["id"])
    assert send(client, "forget", deck=deck["id"])["decks"] == []
    assert fitted(kiosk, pupil) is None
    assert list((tmp_path / "data" / "decks").iterdir()) == []


@pytest.mark.parametrize(("name", "cause"), [(" ", "a name"), ("x" * 41, "too long"), ("BLUE BACKS", "already")])
def test_a_bad_name_is_refused_and_the_lesson_is_kept(client, name, cause):
    learn(client, suits="S")
    assert cause in learn(client, name, "H")["error"]
    assert len(client.get("/_/decks").json["lesson"]) == 13


def test_the_wrong_suit_is_learned_only_on_insisting(client, pupil):
    pupil.cards = row("AH 2H 3H 4H 5H")
    assert (
        client.post("/_/decks/lesson/photo?suit=S", data=PHOTO).json["error"] == "These look like hearts, not spades."
    )
    assert len(client.post("/_/decks/lesson/photo?suit=S&anyway", data=PHOTO).json["lesson"]) == 13


def test_two_pictures_under_the_wrong_names_are_swapped(client):
    before = client.post("/_/decks/lesson/photo?suit=S", data=PHOTO).json["lesson"]
    jack, queen = (client.get(before[card]["picture"]).data for card in ("JS", "QS"))
    after = send(client, "lesson/move", card="JS", to="QS")["lesson"]
    assert [client.get(after[card]["picture"]).data for card in ("JS", "QS")] == [queen, jack]
    assert jack != queen
    assert "AS" not in send(client, "lesson/move", card="AS", to=None)["lesson"]


def test_a_correction_teaches_the_chosen_deck_and_can_be_taken_back(kiosk, client, pupil):
    spades = [rank + "S" for rank in RANKS]
    learn(client, suits="S")
    Dealer(kiosk.counter).lay("7D 8C 8H KS 9S")
    assert client.post("/_/count/correct", json={"shown": "7D", "card": "AD"}).json["taught"] == "Blue backs"
    client.post("/_/count/correct", json={"shown": "AD", "card": "2D"})
    assert fitted(kiosk, pupil) == [*spades, "2D"]
    client.post("/_/count/correct", json={"shown": "KS", "card": "KC"})
    send(client, "unteach")
    assert fitted(kiosk, pupil) == [*spades, "2D"]


def test_with_no_deck_chosen_a_correction_teaches_nothing(kiosk, client):
    Dealer(kiosk.counter).lay("7D 8C 8H KS 9S")
    assert client.post("/_/count/correct", json={"shown": "7D", "card": "AD"}).json["taught"] is None


def test_a_deck_of_format_1_opens_and_fits_the_real_reader(make_kiosk, tmp_path):
    (tmp_path / "data" / "decks").mkdir(parents=True)
    shutil.copy(FORMAT_1, tmp_path / "data" / "decks" / "0a1b2c3d4e5f.json")
    decks = make_kiosk().decks
    decks.choose("0a1b2c3d4e5f")
    view = wait_until(lambda: not decks.view()["fitting"] and decks.view())
    assert (view["decks"], view["faults"]) == ([{"id": "0a1b2c3d4e5f", "name": "Plain", "cards": 1}], [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [('{"format": 2}', "newer"), ('{"format": 1, "name": "Red", "samples": [7]}', "damaged"), ("{", "damaged")],
)
def test_a_newer_or_damaged_deck_is_named_and_left_alone(make_kiosk, pupil, tmp_path, content, cause):
    path = tmp_path / "data" / "decks" / "abc.json"
    path.parent.mkdir(parents=True)
    path.write_text(content)
    client = make_kiosk(reader=pupil).core.app.test_client()
    assert cause in learn(client, suits="S")["faults"][0]
    assert client.post("/_/decks/forget", json={"deck": "abc"}).status_code == 404
    assert path.read_text() == content
