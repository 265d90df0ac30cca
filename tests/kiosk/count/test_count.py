"""The counting page's routes."""

import cv2
import numpy as np
import pytest

from companion.kiosk.features.camera import cut_out
from companion.kiosk.features.count import counter, routes
from tests.support.coaching import show_camera, start_game
from tests.support.hands import PHOTO, Dealer, FixedReader, row, seen
from tests.support.kiosk import set_clock, wait_until
from vision.sources import PushedSource


@pytest.fixture
def reader():
    return FixedReader("5H 5D 2C JS | 5S/5C")


@pytest.fixture
def kiosk(make_kiosk, reader):
    return make_kiosk(reader=reader)


@pytest.fixture
def dealer(kiosk):
    return Dealer(kiosk.counter)


def send(client, action, **body):
    return client.post(f"/_/count/{action}", json=body).json


def cards_of(view):
    return [card["card"] for card in view["cards"]]


def test_a_hand_is_tapped_in_and_the_last_card_is_the_starter(client):
    for card in ["2h", "6♥", "nine of hearts", "QH", "4C"]:
        view = send(client, "add", card=card)
    assert (view["count"], view["both"]) == (None, {"hand": 8, "crib": 4})
    assert send(client, "crib", crib=False)["count"]["said"] == "fifteen two, fifteen four, and a flush is eight"
    assert send(client, "crib", crib=True)["count"]["points"] == 4
    assert cards_of(send(client, "clear", keep_starter=True)) == ["4C"]
    assert "twice" in send(client, "add", card="4C")["error"]


def tap_in(client, cards):
    return [send(client, "add", card=card, or_start_again=True) for card in cards.split()][-1]


@pytest.mark.parametrize(
    ("finished", "crib", "seconds", "points"),
    [
        ("7D 8C 8H KS 9S", True, 5, 4),
        ("7D 8C 8H KS 9S", True, 300, None),
        ("7D 8C 8H KS 9S", False, 5, None),
        ("3D 5D TD KD 9S", True, 5, None),
    ],
)
def test_a_choice_passes_to_the_next_hand_only_if_it_was_made_for_it(
    client, monkeypatch, finished, crib, seconds, points
):
    tap_in(client, finished)
    set_clock(monkeypatch, routes, 0)
    send(client, "crib", crib=crib)
    set_clock(monkeypatch, counter, seconds)
    view = tap_in(client, "2H 6H 9H QH 4C")
    assert (view["count"] and view["count"]["points"], view["both"]) == (points, {"hand": 8, "crib": 4})


def test_the_camera_does_not_carry_crib_over_on_a_shared_card(client, dealer):
    dealer.lay("3D 5D TD KD | 9S")
    assert send(client, "crib", crib=True)["count"]["points"] == 4
    dealer.lay("")
    dealer.lay("2D 4D 8D KD | QS")
    view = client.get("/_/count").json
    assert (view["crib"], view["count"], view["both"]) == (None, None, {"hand": 4, "crib": 0})


def test_a_hand_that_is_cleared_or_tapped_over_comes_back(client):
    whole = tap_in(client, "7D 8C 8H KS 9S")
    assert tap_in(client, "9S")["can_undo"]
    assert send(client, "undo")["count"] == whole["count"]
    client.post("/_/count/photo", data=PHOTO)
    send(client, "clear")
    assert send(client, "undo")["photo"]


def test_new_hand_with_cards_in_view_asks_for_the_next(client, dealer, monkeypatch):
    show_camera(monkeypatch, "7D 8C 8H KS 9S")
    dealer.lay("7D 8C 8H KS 9S")
    send(client, "clear")
    dealer.lay("7D 8C 8H KS 9S")
    assert client.get("/_/count").json["advice"] == "Lay the next hand."
    dealer.lay("2D 4C")
    assert client.get("/_/count").json["advice"].startswith("I see 2 cards")


def test_a_card_that_cannot_be_read_is_reported(client, dealer, monkeypatch):
    show_camera(monkeypatch, "7D 8C 8H KS")
    dealer.lay("7D 8C 8H KS", unread=(seen("9S", 700).outline,))
    view = client.get("/_/count").json
    assert (view["unread"], view["advice"][:45]) == (1, "I see 4 cards, and 1 more that I cannot read.")


def test_the_empty_places_beside_a_photo_of_too_many_cards_can_be_filled(client, reader):
    reader.cards = row(" ".join(rank + suit for rank in "A23456789TJQK" for suit in "SH"))
    assert client.post("/_/count/photo", data=PHOTO).json["cards"] == []
    view = [send(client, "add", card=card) for card in ["7S", "8S", "8H", "KS", "9S"]][-1]
    assert (view["count"]["points"], view["advice"], bool(view["photo"])) == (12, "", True)


@pytest.mark.parametrize("chosen", [False, True])
def test_pressing_the_lit_mode_keeps_the_photo(client, chosen):
    if chosen:
        send(client, "mode", mode="table")
    client.post("/_/count/photo", data=PHOTO)
    assert send(client, "mode", mode="table")["photo"]


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("4-4-4-4-7", 24),
        ("10 4 4 4 cut 3", 8),
        ("starter 9, 788K", 12),
        ("05556", 14),
        ("5h 5d 5c js 5s", 29),
        ("JS 5 5 5 cut 5S", 29),
    ],
)
def test_a_hand_is_typed_as_people_write_it(client, text, points):
    assert send(client, "typed", text=text)["count"]["points"] == points


def test_suits_are_asked_for_once_where_they_could_add_points(client):
    tap_in(client, "5H")
    assert "four cards and the starter" in send(client, "typed", text="2 6 9")["error"]
    asked = send(client, "typed", text="2 6 9 Q cut 4")
    assert (asked["error"], cards_of(client.get("/_/count").json)) == ("Is there a flush?", ["5H"])
    view = send(client, "typed", text="2 6 9 Q cut 4", **asked["choices"][1]["body"])
    assert (view["count"], view["both"]) == (None, {"hand": 8, "crib": 4})
    assert cards_of(tap_in(client, "5H")) == ["5H"]


def test_a_five_card_hand_is_three_and_the_starter_and_its_crib_is_four(client, dealer):
    send(client, "five-card", five_card=True)
    dealer.lay("6S 7H 8D | 8C")
    assert client.get("/_/count").json["count"]["points"] == 12
    dealer.lay("2H 6H 9H QH | 4C")
    view = client.get("/_/count").json
    assert (view["crib"], view["count"]["points"]) == (True, 4)
    assert send(client, "typed", text="2H 4H 8H KS")["count"]["points"] == 3
    tap_in(client, "2H 6H 9H QH")
    send(client, "crib", crib=True)
    assert tap_in(client, "4C")["hand"] == {"cards": ["2H", "6H", "9H", "QH"], "starter": "4C", "crib": True}


def test_during_a_game_a_hand_is_as_that_game_has_it(kiosk, client):
    start_game(kiosk, target=61, five_card=True)
    assert tap_in(client, "6S 7H 8D 8C")["count"]["points"] == 12


def test_a_question_comes_with_its_crop_and_one_answer_settles_it(client, dealer):
    dealer.lay("5H 5D 2C JS | 5S/5C")
    view = client.get("/_/count").json
    assert (view["count"], view["hand"], view["question"]["choices"]) == (None, None, ["5S", "5C"])
    assert client.get(view["question"]["about"]["crop"]).mimetype == "image/jpeg"
    assert send(client, "correct", shown="5S", card="5S")["count"]["points"] == 15


def test_a_photo_stays_until_the_camera_sees_a_whole_hand(client, dealer):
    view = client.post("/_/count/photo", data=PHOTO).json
    assert client.get(view["photo"]["url"]).mimetype == "image/jpeg"
    dealer.lay("AC 2C")
    assert cards_of(client.get("/_/count").json) == ["5H", "5D", "2C", "JS", "5S"]
    dealer.lay("7D 8C 8H KS 9S")
    view = client.get("/_/count").json
    assert (view["photo"], view["count"]["points"]) == (None, 12)


def test_a_large_upload_reads_like_a_small_one(client):
    small = client.post("/_/count/photo", data=PHOTO).json
    large = client.post("/_/count/photo", data=PHOTO + bytes(9_000_000)).json
    assert large["photo"]["url"] != small["photo"]["url"]
    assert large["question"]["text"] == small["question"]["text"] == "Is the starter the 5♠ or the 5♣?"


def test_a_bad_photo_is_refused_and_the_hand_is_kept(client):
    send(client, "add", card="5H")
    reply = client.post("/_/count/photo", data=PHOTO[:300])
    assert (reply.status_code, reply.json["error"]) == (400, "The picture is damaged or cut short.")
    assert cards_of(client.get("/_/count").json) == ["5H"]


def test_a_dark_photo_says_so(client, reader):
    reader.cards = ()
    dark = cv2.imencode(".png", np.full((90, 120, 3), 12, np.uint8))[1].tobytes()
    assert "too dark" in client.post("/_/count/photo", data=dark).json["advice"]


def test_the_first_choice_is_remembered_and_tapping_ignores_the_camera(make_kiosk):
    first = make_kiosk()
    assert first.core.app.test_client().get("/_/count").json["mode"] is None
    send(first.core.app.test_client(), "mode", mode="tap")
    first.core.stop()
    counter = make_kiosk().counter
    Dealer(counter).lay("7D 8C 8H KS 9S")
    assert (counter.view()["mode"], counter.view()["cards"]) == ("tap", [])


def test_no_route_gives_a_hand_away_during_a_deal(kiosk, client, dealer, reader):
    reader.cards = ()
    source = PushedSource("Phone")
    kiosk.camera.use_source(source)
    client.post("/_/camera/pause", json={"paused": True})
    dealer.lay("5H 5D 2C JS | 5S/5C")
    crop = client.get("/_/count").json["question"]["about"]["crop"]
    assert client.get(crop).status_code == 200
    client.post("/_/camera/pause", json={"paused": False})
    wait_until(lambda: source.push(PHOTO) or client.get("/_/camera/preview.jpg").status_code == 200)

    client.post("/api/game", json={"players": ["North", "South"]})
    dealer.lay("5H 5D 2C JS | 5S/5C")
    view = client.get("/_/count").json
    assert view["camera"]["hidden"]
    assert [view[part] for part in ("cards", "count", "question", "advice", "last_starter")] == [
        [],
        None,
        None,
        "",
        None,
    ]
    assert client.get(crop).status_code == 404
    assert client.get("/_/camera/preview.jpg").status_code == 403
    assert client.post("/_/decks/lesson/look?suit=S").status_code == 403


def test_during_a_deal_a_photo_is_for_its_own_screen_alone(client):
    client.post("/api/game", json={"players": ["North", "South"]})
    view = client.post("/_/count/photo?screen=north", data=PHOTO).json
    assert len(view["cards"]) == 5
    assert client.get(view["photo"]["url"] + "&screen=north").status_code == 200
    assert client.get(view["photo"]["url"] + "&screen=south").status_code == 404
    assert client.get("/_/count?screen=south").json["cards"] == []


@pytest.mark.parametrize("angle", [0, 37, 90, 200])
def test_a_crop_is_upright_however_the_card_lies(angle):
    card = seen("5H", 400, 300, angle)
    picture = np.zeros((720, 1280, 3), np.uint8)
    cv2.circle(picture, tuple(map(round, card.indices[0].top)), 3, (255, 255, 255), -1)
    corner = cut_out(picture, card)
    (x, top), (foot_x, foot) = corner.seen.indices[0].top, corner.seen.indices[0].foot
    assert (foot_x, foot - top) == pytest.approx((x, 96))
    assert corner.picture[round(top), round(x)].min() > 200
