"""The referee behind the kiosk's routes."""

import json
import threading

import pytest

from companion.coach.opponent import NAMES
from companion.cribbage.game import Setup
from companion.cribbage.game import events as ev
from companion.referee import Session
from companion.store import StoreError
from tests.support.tabletop import CRIB, HANDS, cloth_under
from vision import Quality


@pytest.fixture
def games(kiosk):
    games = kiosk.games
    games.start(Setup(("North", "South")), 1)
    return games


@pytest.fixture
def cloth(kiosk):
    return cloth_under(kiosk.follower)


def scores(client):
    return list(client.get("/api/state").json["scores"].values())


def test_a_question_comes_with_its_crop_and_takes_one_answer(client, games, cloth):
    cloth.starter("5S")
    cloth.play("0:8S 1:2C/7C 0:3H")
    cloth.wait(2)
    (question,) = client.get("/_/follow").json["questions"]
    assert question["spoken"] == "Is this the two of clubs or the seven of clubs?"
    assert client.get(question["crop"]).mimetype == "image/jpeg"
    for wrong in ({"choice": "9C"}, {"cards": ["8S"]}, {"cards": ["what"]}, {}):
        assert client.post("/_/follow/answer", json={"question": question["id"], **wrong}).status_code == 400
    answer = {"question": question["id"], "choice": "7C"}
    assert client.post("/_/follow/answer", json=answer).json["questions"] == []
    assert client.post("/_/follow/answer", json=answer).status_code == 409
    assert (scores(client), client.get(question["crop"]).status_code) == ([0, 2], 404)


def test_no_view_names_a_card_that_was_only_held_or_flashed(client, games, cloth):
    cloth.put("KH", 0)
    cloth.wait(1)
    views = [client.get(path).json for path in ("/_/follow", "/_/game", "/_/count")]
    cloth.sweep(3)
    cloth.starter("5S")
    cloth.put("QD", 1.5j, touched=True, held=0.9)
    cloth.put("JC", 2j, at_rest=False)
    cloth.wait(2)
    views += [client.get(path).json for path in ("/_/follow", "/_/game", "/_/count")]
    text = json.dumps(views, ensure_ascii=False)
    assert '"5S"' in text
    assert [card for card in ('"KH"', '"QD"', '"JC"', "K♥", "Q♦", "J♣") if card in text] == []
    assert (views[-3]["checks"], client.get("/_/camera/preview.jpg").status_code) == ([], 403)


def test_the_pace_is_remembered_and_a_second_tap_counts_no_second_hand(make_kiosk):
    first = make_kiosk()
    first.core.app.test_client().post("/_/follow/choices", json={"pace": "check"})
    first.core.stop()
    kiosk = make_kiosk()
    kiosk.games.start(Setup(("North", "South")), 1)
    client, cloth = kiosk.core.app.test_client(), cloth_under(kiosk.follower)
    cloth.worked_play()
    cloth.lay_out(HANDS[0], 0)
    assert scores(client) == [3, 1]
    for _ in range(2):
        client.post("/_/follow/count", json={"seat": 0})
    assert scores(client) == [12, 1]
    cloth.lay_out(CRIB)
    assert (scores(client), client.get("/_/follow").json["to_count"]["label"]) == ([12, 12], "Count South's crib")
    client.post("/_/follow/count", json={"seat": None})
    assert scores(client) == [12, 20]


def test_switched_off_the_camera_scores_nothing(client, games, cloth):
    client.post("/_/follow/choices", json={"mode": "off"})
    cloth.starter("JS")
    assert scores(client) == [0, 0]


def test_a_win_in_doubt_is_accepted_once_the_question_is_answered(client, games, cloth):
    games.transact(lambda game: [ev.Adjust(1, 119)], "tap")
    cloth.starter("5S")
    cloth.play("0:8S 1:7C/2C")
    cloth.wait(4)
    assert (games.current.game.winner, games.current.game.result) == (1, None)
    question = client.get("/_/follow").json["questions"][0]
    client.post("/_/follow/answer", json={"question": question["id"], "choice": "7C"})
    cloth.wait(2)
    assert games.current.game.result is not None


def test_a_card_that_could_not_be_stored_is_scored_when_the_disk_has_room(client, games, cloth, monkeypatch):
    def full(*_):
        raise StoreError("The disk is full.")

    cloth.starter("5S")
    cloth.play("0:8S")
    with monkeypatch.context() as patch:
        patch.setattr(games._store, "append", full)
        cloth.play("1:7C")
        assert (client.get("/_/follow").json["fault"], scores(client)) == ("The disk is full.", [0, 0])
    cloth.wait(2)
    assert (client.get("/_/follow").json["fault"], scores(client)) == ("", [0, 2])


def test_the_set_up_check_follows_the_picture(client, cloth):
    def failed():
        return [check["label"] for check in client.get("/_/follow").json["checks"] if not check["passed"]]

    cloth.wait(0.2)
    assert failed() == ["Cards in view", "Large enough", "Sharp", "Every card read"]
    cloth.lay_out("5S 6H")
    assert failed() == []
    cloth.quality = Quality(too_far=True, glare=True, index_height=12)
    cloth.put("7C/2C", 4.8)
    cloth.wait(0.2)
    assert failed() == ["Cards in view", "Large enough", "No glare", "Every card read"]


def play_a_deal_and_restart(make_kiosk, between=lambda settings: None):
    first = make_kiosk()
    first.games.start(Setup(("North", "South")), 1)
    cloth = cloth_under(first.follower)
    cloth.worked_play()
    cloth.worked_show()
    cloth.sweep()
    between(first.core.settings)
    first.core.stop()
    kiosk = make_kiosk()
    cloth = cloth_under(kiosk.follower)
    cloth.starter("9H")
    return kiosk, cloth


def test_the_seats_outlive_a_restart(make_kiosk):
    kiosk, cloth = play_a_deal_and_restart(make_kiosk)
    cloth.play("0:4C 1:KS 0:2H")  # It was South's lead.
    assert [laid.seat for laid in kiosk.games.current.game.deal.plays if laid.card] == [0, 1, 0]


@pytest.mark.parametrize("rows", [None, "left", {"homes": {"0": "nowhere"}}])
def test_kept_seats_that_make_no_sense_are_learned_again(make_kiosk, rows):
    def spoil(settings):
        settings.set("seating", {**settings.get("seating", {}), "rows": rows})

    kiosk, cloth = play_a_deal_and_restart(make_kiosk, spoil)
    cloth.play("1:4C 0:KS")
    assert [laid.seat for laid in kiosk.games.current.game.deal.plays] == [1, 0]


def test_the_set_up_check_shows_what_is_ignored(client, cloth):
    cloth.put("AS", -4 + 2j, arrived=False, furniture=0.95)
    cloth.hold("KH QH", 2j)
    cloth.lay_out("5S 6H")
    assert client.get("/_/follow").json["ignored"] == ["AS"]


def test_an_answer_outlasts_switching_off_and_on(client, games, cloth):
    cloth.starter("5S")
    cloth.play("0:8S 1:2C/7C 0:3H 1:KD")
    question = client.get("/_/follow").json["questions"][0]
    client.post("/_/follow/answer", json={"question": question["id"], "choice": "7C"})
    for mode in ("off", "game"):
        client.post("/_/follow/choices", json={"mode": mode})
        cloth.wait(6)
    assert (scores(client), client.get("/_/follow").json["questions"]) == ([0, 2], [])


def test_a_tap_does_not_wait_for_the_search_and_the_step_that_it_overtook_is_made_again(games, cloth, monkeypatch):
    step, landed = Session.step, []

    def tap_in_mid_search(session, given):
        actions = step(session, given)
        if actions and not landed:
            tap = threading.Thread(target=games.transact, args=(lambda game: [ev.Adjust(0, 5)], "tap"), daemon=True)
            tap.start()
            tap.join(60)
            landed.append(games.current.game.scores)
        return actions

    cloth.starter("5S")
    cloth.play("0:8S")
    monkeypatch.setattr(Session, "step", tap_in_mid_search)
    cloth.play("1:7C")
    assert (landed, games.current.game.scores) == ([(5, 0)], (5, 2))


def test_a_game_against_the_computer_is_left_to_its_own_feature(kiosk, client, cloth):
    kiosk.games.start(Setup(("North", next(iter(NAMES.values())))), 1)
    cloth.starter("JS")
    assert (kiosk.follower.status.game_id, client.get("/_/follow").json["mode"]) == (None, "off")
