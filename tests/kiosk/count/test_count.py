"""The counting page's routes."""

import cv2
import numpy as np
import pytest

from companion.kiosk.features.camera import cut_out
from tests.support.hands import PHOTO, Dealer, FixedReader, seen
from tests.support.kiosk import wait_until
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
    assert view["count"]["said"] == "fifteen two, fifteen four, and a flush is eight"
    assert send(client, "crib", crib=True)["count"]["points"] == 4
    assert cards_of(send(client, "clear", keep_starter=True)) == ["4C"]
    assert "twice" in send(client, "add", card="4C")["error"]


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
