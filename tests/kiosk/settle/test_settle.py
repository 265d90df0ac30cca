import pytest

from companion.cribbage.game import events as ev
from tests.support.coaching import play, show_camera, start_game, worked_actions

PONE_HAND = {"hand": ["6D", "7H", "8S", "9C"], "starter": "5S"}
TWO = ["North", "South"]


def read_table(client):
    reply = client.get("/_/settle/table").json
    return " ".join(card["card"] for card in reply["cards"]), reply["starter"]


def test_a_verdict_on_a_hand(client):
    body = {"hand": ["2h", "4♥", "8H", "queen of hearts"], "starter": "KS", "crib": True}
    verdict = client.post("/_/settle/show", json={**body, "claims": [{"name": "North", "points": 4}]}).json
    assert verdict["points"] == 0
    assert verdict["rulings"][0]["causes"][0]["kind"] == "crib_flush"


@pytest.mark.parametrize(
    ("kind", "body", "words"),
    [
        ("show", {**PONE_HAND, "starter": "6D"}, "six of diamonds"),
        ("show", {**PONE_HAND, "hand": ["6D"]}, "four cards"),
        ("show", {**PONE_HAND, "claims": [{"points": -1}]}, "claims.0.points"),
        ("play", {"names": TWO, "laid": [{"seat": 2, "card": "5H"}]}, "no such seat"),
        ("play", {"names": ["North", "north"], "laid": [{"seat": 0, "card": "5H"}]}, "share the name"),
        ("out", {"names": TWO, "scores": [121, 3], "dealer": 0, "hands": [0, 0]}, "out already"),
    ],
)
def test_a_dispute_that_cannot_be_is_refused_with_its_cause(client, kind, body, words):
    reply = client.post(f"/_/settle/{kind}", json=body)
    assert reply.status_code == 400
    assert words in reply.json["error"]


def test_the_game_offers_only_cards_that_are_in_sight(kiosk, client):
    thrown = ev.Throw(0, tuple(seen[0] for seen in worked_actions()[-1].cards[:2]))
    start_game(kiosk, [thrown, *worked_actions()[:4]])
    reply = client.get("/_/settle/game")
    assert [each["card"] for each in reply.json["game"]["play"]["laid"]] == ["8S", "AC", "6D"]
    assert reply.json["game"]["shows"] == []
    assert "KD" not in reply.text


def test_what_the_game_offers_is_judged_as_the_game_scored_it(kiosk, client):
    start_game(kiosk, worked_actions())
    game = client.get("/_/settle/game").json["game"]
    assert [show["label"] for show in game["shows"]] == ["North's hand", "South's hand", "South's crib"]
    steps = client.post("/_/settle/play", json={"names": TWO, **game["play"]}).json["steps"]
    assert [step["points"] for step in steps] == [0, 0, 2, 0, 1, 0, 0, 1]
    assert "North on 12 and South on 20" in client.post("/_/settle/out", json={"names": TWO, **game["out"]}).text


def test_a_close_finish_is_offered_with_the_hands_that_came_too_late(kiosk, client):
    start_game(kiosk, [ev.Adjust(0, 110), ev.Adjust(1, 115), *worked_actions()])
    out = client.get("/_/settle/game").json["game"]["out"]
    verdict = client.post("/_/settle/out", json={"names": TWO, **out}).json
    assert verdict["headline"] == "North went out first."
    assert "stays on 116. The 19 still to count" in verdict["answers"][1]["answer"]


def test_under_muggins_no_verdict_comes_before_the_claim_and_the_call(kiosk, client):
    start_game(kiosk, worked_actions()[:4], muggins=True)
    fifteen = {"names": TWO, **client.get("/_/settle/game").json["game"]["play"]}
    assert client.post("/_/settle/play", json=fifteen).status_code == 409
    play(kiosk, ev.Peg(0, 5))  # an over-claim is corrected at once, but South's ace is still open
    steps = client.post("/_/settle/play", json=fifteen).json["steps"]
    assert [step["words"] for step in steps] == ["North lays 8♠: eight", "North lays 6♦: fifteen two"]
    play(kiosk, *worked_actions()[4:9])
    assert client.post("/_/settle/show", json=PONE_HAND).status_code == 409
    play(kiosk, ev.Show(0), ev.Peg(0, 7, "hand"))
    assert client.post("/_/settle/show", json=PONE_HAND).status_code == 409
    assert client.get("/_/settle/game").json["game"]["shows"] == []
    play(kiosk, ev.Muggins(1, 2))
    assert client.post("/_/settle/show", json=PONE_HAND).json["points"] == 9


def test_outside_a_game_cards_may_be_laid_or_held_up(client, monkeypatch):
    assert read_table(client) == ("", None)
    show_camera(monkeypatch, "5H 5D 5C JS | 5S", held="5H")
    assert read_table(client) == ("5H 5D 5C JS 5S", 4)


def test_during_the_play_the_camera_names_no_card_that_has_not_been_played(kiosk, client, monkeypatch):
    start_game(kiosk, [*worked_actions()[:3], ev.Peg(0, 2)])
    show_camera(monkeypatch, "5S 8S AC 6D 7H 9C", held="9C")
    assert read_table(client) == ("5S 8S AC", 0)


@pytest.mark.parametrize("actions", [worked_actions()[:9], worked_actions(), [ev.Peg(0, 2)]])
def test_at_any_other_time_in_a_game_it_names_no_card_that_is_held(kiosk, client, monkeypatch, actions):
    start_game(kiosk, actions)
    show_camera(monkeypatch, "2S 3S 4S 9H", held="9H")
    assert read_table(client)[0] == "2S 3S 4S"
