import pytest

from companion.cribbage.game import events as ev
from companion.cribbage.record import read_record, write_record
from companion.kiosk.features.learn import review_routes
from tests.support.coaching import play, start_game, worked_actions

DEALT = {"cards": ["6D", "7H", "8S", "9C", "KD", "2C"]}
BY_HAND = [ev.Peg(0, 8, "hand"), ev.Peg(1, 4, "hand"), ev.Peg(1, 2, "crib")]


def review(client, game):
    return client.get(f"/_/learn/review/{game}").json


def throws(client, game):
    return [hand["thrown"] for hand in review(client, game)["deals"][0]["hands"]]


def throw(client, game, seat, cards, kept=""):
    return client.post(
        f"/_/learn/review/{game}/1/throw", json={"seat": seat, "cards": cards.split(), "kept": kept.split()}
    )


@pytest.mark.parametrize("played", [0, 1, 5, 9])
def test_no_advice_of_any_kind_during_a_live_deal(kiosk, client, played):
    earlier = start_game(kiosk, worked_actions())
    game = start_game(kiosk, worked_actions()[:played])
    assert client.post("/_/learn/discard", json=DEALT).status_code == 409
    assert client.get("/_/learn/lesson/3/advice").status_code == 409
    assert review(client, game).keys() == review(client, earlier).keys() == {"lock", "revision"}
    assert throw(client, game, 0, "KD 2C").status_code == 409
    assert client.get(f"/_/learn/form/{game}").json["forms"] == [{"choices": 0, "sound": 0}] * 2

    kiosk.games.put_aside()
    assert len(client.post("/_/learn/discard", json=DEALT).json["options"]) == 15
    assert client.get("/_/learn/lesson/3/advice").json["choices"]
    assert len(review(client, earlier)["deals"]) == 1
    assert review(client, game)["deals"] == []


def test_between_deals_one_may_review_but_not_ask_for_the_next_throw(kiosk, client):
    game = start_game(kiosk, worked_actions())
    assert len(review(client, game)["deals"][0]["decisions"]) == 5
    assert client.post("/_/learn/discard", json=DEALT).status_code == 409


def test_a_link_to_a_deal_opens_it_in_the_review(kiosk, client):
    game = start_game(kiosk, worked_actions())
    assert client.get(f"/learn/deal/{game}/1").location == f"/learn/review/{game}#deal-1"
    assert "gone" in review(client, "no-such-game")


def test_one_throw_of_two_tells_both_and_can_be_changed(kiosk, client):
    game = start_game(kiosk, worked_actions())
    throw(client, game, 0, "3D 4H")
    assert throws(client, game) == [["3D", "4H"], ["KD", "2C"]]
    throw(client, game, 1, "3D 4H")
    assert throws(client, game) == [["KD", "2C"], ["3D", "4H"]]
    assert kiosk.games.current.game.scores == (12, 20)


def test_a_throw_is_entered_for_an_earlier_deal_of_a_past_game(kiosk, client):
    game = start_game(kiosk, [*worked_actions(), ev.NewDeal(0)])
    play(kiosk, ev.Peg(1, 2))
    kiosk.games.put_aside()
    for cards in ("KD 3D", "KD 2C"):
        assert throw(client, game, 0, cards).status_code == 200
    assert throws(client, game)[1] == ["3D", "4H"]


def test_a_hand_that_was_never_shown_is_told_with_its_throw_and_kept_in_the_record(kiosk, client):
    game = start_game(kiosk, [*BY_HAND, ev.NewDeal(0), ev.Adjust(0, 113)])
    for kept in ("6D 7H 8S 9D", "6D 7H 8S 9C"):
        assert throw(client, game, 0, "KD 2C", kept).status_code == 200
    stored = kiosk.games.load(game).game
    assert stored.scores == (121, 6)
    copy = kiosk.games.add_past(read_record(write_record(stored)).game, None)
    for each in (game, copy.id):
        (decision,) = review(client, each)["deals"][0]["decisions"]
        assert (decision["held"], decision["better"]) == (["2C", "6D", "7H", "8S", "9C", "KD"], [])


@pytest.mark.parametrize(
    ("seat", "cards", "kept", "words"),
    [
        (0, "KD 9H", "", "does not hold"),
        (0, "KD 8S", "", "twice"),
        (2, "KD 2C", "", "no such seat"),
        (0, "KD", "", "two cards"),
        (0, "KD 2C", "6D 7H 8S 9D", "must hold 9♣"),
        (0, "KD 2C", "6D 7H 8S", "four cards"),
    ],
)
def test_a_throw_that_cannot_have_been_is_refused(kiosk, client, seat, cards, kept, words):
    game = start_game(kiosk, worked_actions())
    assert words in throw(client, game, seat, cards, kept).json["error"]
    assert throws(client, game) == [[], []]


def test_a_form_is_kept_until_its_game_changes(kiosk, client, monkeypatch):
    game, worked_out, form_of = start_game(kiosk, worked_actions()), [], review_routes.form_of
    monkeypatch.setattr(review_routes, "form_of", lambda each: worked_out.append(each) or form_of(each))
    first, again = (client.get(f"/_/learn/form/{game}").json["forms"] for _ in range(2))
    assert (again, len(worked_out)) == (first, 1)
    throw(client, game, 0, "KD 2C")
    assert client.get(f"/_/learn/form/{game}").json["forms"] == form_of(kiosk.games.current.game)
    assert len(worked_out) == 2
    assert "a few more games" in client.post("/_/learn/trend", json={"forms": first}).json["words"]
    assert client.post("/_/learn/trend", json={"forms": [{"choices": 1, "sound": 2}]}).status_code == 400
