"""Learned decks: the lesson, the shelf, and what corrections teach."""

import shutil
import threading
from pathlib import Path

import pytest

from models.render import lay_out
from tests.support.hands import FRAME, PHOTO, Dealer, Pupil, seen
from tests.support.kiosk import wait_until
from vision.photos import encode_jpeg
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


def show(client, cards, query="suit=S"):
    """Send a rendered picture of these cards to the lesson."""
    places = [(card, 130 + 170 * (n % 7), 220 + 280 * (n // 7), 0) for n, card in enumerate(cards.split())]
    return client.post(f"/_/decks/lesson/photo?{query}", data=encode_jpeg(lay_out(places, card_height=220))).json


@pytest.fixture
def real_client(make_kiosk):
    return make_kiosk().core.app.test_client()


def test_the_wrong_suit_is_learned_only_on_insisting(real_client):
    assert show(real_client, "AH 2H 3H 4H 5H")["error"] == "These look like hearts, not spades."
    assert sorted(show(real_client, "AH 2H 3H 4H 5H 6C", "suit=S&anyway")["lesson"]) == ["2S", "3S", "4S", "5S", "AS"]


@pytest.mark.parametrize(
    ("cards", "kept"), [("AS 2S 3S 4S 5C 6S", "2S 3S 4S 6S AS"), ("AH 2D 3C 9S 5H 6D 7C 8H 9D TC JH QS KD", "9S QS")]
)
def test_cards_of_other_suits_are_left_out_and_counted(real_client, cards, kept):
    view = show(real_client, cards)
    assert sorted(view["lesson"]) == kept.split()
    assert view["strays"] == {"S": len(cards.split()) - len(kept.split())}


def test_a_name_against_a_sure_reading_is_learned_only_once_its_owner_gives_it(real_client):
    lesson = show(real_client, "AS 2S 3S 4S 4S 6S")["lesson"]
    assert [(card, shown["reads"]) for card, shown in lesson.items() if shown["disputed"]] == [("5S", "4S")]
    assert send(real_client, "lesson/finish", name="Without")["decks"][0]["cards"] == 5
    show(real_client, "AS 2S 3S 4S 4S 6S")
    send(real_client, "lesson/move", card="5S", to="5S")
    assert send(real_client, "lesson/finish", name="With")["decks"][0]["cards"] == 6


def test_a_second_picture_undoes_no_correction_and_is_doubted_where_the_first_was_wrong(client):
    client.post("/_/decks/lesson/photo?suit=S", data=PHOTO)
    send(client, "lesson/move", card="QS", to=None)
    corrected = send(client, "lesson/move", card="JS", to="QS")["lesson"]["QS"]
    lesson = client.post("/_/decks/lesson/photo?suit=S", data=PHOTO).json["lesson"]
    assert lesson["QS"] == corrected
    assert [card for card, shown in lesson.items() if shown["disputed"]] == ["JS"]


def test_saving_twice_is_saving_once(client):
    once = learn(client, suits="S")["decks"]
    assert send(client, "lesson/finish", name="Blue backs")["decks"] == once
    assert "cards first" in send(client, "lesson/finish", name="Another")["error"]


def test_an_unexpected_error_in_a_fit_is_shown_and_the_next_fit_still_runs(kiosk, client, pupil):
    may_fail = threading.Event()

    def fail_once(samples):
        may_fail.wait()
        del pupil.fit
        raise ZeroDivisionError

    pupil.fit = fail_once
    deck = learn(client, suits="S")["chosen"]
    send(client, "choose", deck=deck)
    may_fail.set()
    wait_until(lambda: "fit" not in vars(pupil))
    pupil.fit = lambda samples: 1 / 0
    send(client, "choose", deck=deck)
    assert fitted(kiosk, pupil) is None
    assert "could not be learned" in kiosk.decks.view()["faults"][0]
    assert client.get("/_/count").json["deck"] is None
    del pupil.fit
    send(client, "choose", deck=deck)
    assert len(fitted(kiosk, pupil)) == 13


def test_two_pictures_under_the_wrong_names_are_swapped(client):
    before = client.post("/_/decks/lesson/photo?suit=S", data=PHOTO).json["lesson"]
    jack, queen = (client.get(before[card]["picture"]).data for card in ("JS", "QS"))
    after = send(client, "lesson/move", card="JS", to="QS")["lesson"]
    assert [client.get(after[card]["picture"]).data for card in ("JS", "QS")] == [queen, jack]
    assert jack != queen
    assert "AS" not in send(client, "lesson/move", card="AS", to=None)["lesson"]


def test_a_change_on_the_counting_page_teaches_only_if_its_offer_is_taken_up(kiosk, client, pupil):
    spades = [rank + "S" for rank in RANKS]
    learn(client, suits="S")
    Dealer(kiosk.counter).lay("7D 8C 8H KS 9S")
    changes = [("7D", "AD"), ("AD", "2D"), ("KS", "KC")]
    replies = [client.post("/_/count/correct", json={"shown": shown, "card": card}).json for shown, card in changes]
    assert (replies[0]["deck"], replies[0]["offer"]["deck"]) == ("Blue backs", "Blue backs")
    assert fitted(kiosk, pupil) == spades
    for reply in (replies[0], replies[1], replies[1]):
        send(client, "learn", offer=reply["offer"]["id"])
    assert fitted(kiosk, pupil) == [*spades, "2D"]
    assert "gone" in send(client, "learn", offer="another")["error"]


@pytest.mark.parametrize(("read", "card", "learned"), [("JH", "QH", True), ("JH", "2C", False), ("JH?", "2C", True)])
def test_a_correction_in_a_game_teaches_only_what_may_be_a_misreading(kiosk, client, pupil, read, card, learned):
    learn(client, suits="S")
    kiosk.decks.teach(FRAME, seen(read), card)
    assert (card in fitted(kiosk, pupil)) == learned


def test_with_no_deck_chosen_a_correction_teaches_nothing(kiosk, client):
    Dealer(kiosk.counter).lay("7D 8C 8H KS 9S")
    assert client.post("/_/count/correct", json={"shown": "7D", "card": "AD"}).json["offer"] is None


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
