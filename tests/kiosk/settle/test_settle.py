import pytest

from companion.cribbage.game import events as ev
from companion.kiosk.features.camera import CameraService, Sight
from tests.kiosk.settle.asking import actions_of, card_verdict, check, finish, offered
from tests.support import hands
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
        ("play", {"names": TWO}, "at least one card"),
        ("play", {"laid": [{"card": "4S"}, {"card": "6H", "ends_count": True}]}, "Any card fits on 10"),
        ("out", {"names": TWO, "scores": [121, 3], "dealer": 0}, "out already"),
        ("out", {"scores": [3, 3], "totals": [{"seat": 3, "points": 2}]}, "no such seat"),
        ("variant", {"rules": {"captain": 1}}, "for three players"),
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
    assert [each["card"] for each in reply.json["game"]["play"]] == ["8S", "AC", "6D"]
    assert reply.json["game"]["shows"] == []
    assert "KD" not in reply.text


def test_what_the_game_offers_is_judged_as_the_game_scored_it(kiosk, client):
    start_game(kiosk, worked_actions())
    game = offered(client)
    assert [show["label"] for show in game["shows"]] == ["North's hand", "South's hand", "South's crib"]
    assert [check(client, show).json["points"] for show in game["shows"]] == [9, 11, 8]
    assert [step["points"] for step in card_verdict(client, -1).json["steps"]] == [0, 0, 2, 0, 1, 0, 0, 1]
    assert "North on 12 and South on 20" in finish(client).text


def test_an_earlier_card_of_the_games_play_takes_no_last_card(kiosk, client):
    cards = "North: KS; South: QH; North: TD; Go; South: 3S; North: 7H; South: 6D; North: 5C; South: 9C"
    start_game(kiosk, actions_of(cards))
    verdict = card_verdict(client, -2, claims=[{"name": "North", "points": 3}]).json
    assert (verdict["points"], verdict["rulings"][0]["right"]) == (3, True)


@pytest.mark.parametrize("winning", [ev.Muggins(1, 2), ev.Adjust(1, 2, "renege", penalty=True)])
def test_a_win_by_muggins_or_a_penalty_is_the_win(kiosk, client, winning):
    start_game(kiosk, [ev.Adjust(0, 112), ev.Adjust(1, 119), *worked_actions()[:4], winning], muggins=True)
    verdict = finish(client).json
    assert verdict["headline"] == "South went out first."
    assert verdict["steps"][-1]["words"] in ("South takes 2 by muggins, to 121", "South takes 2 as a penalty, to 121")


def test_before_the_show_known_hands_are_counted_and_others_asked_for(kiosk, client):
    start_game(kiosk, [ev.Adjust(0, 100), ev.Adjust(1, 104), *worked_actions()[:-1]])
    log = kiosk.games.current.game.events
    assert offered(client)["finish"]["unknown"] == [{"seat": None, "label": "South's crib"}]
    assert finish(client).json["error"] == "Nobody is out before South's crib is counted. What does it make?"
    verdict = finish(client, totals=[{"seat": None, "points": 8}]).json
    assert [step["words"] for step in verdict["steps"]][-3:] == [
        "North takes 9 for the hand, to 112",
        "South takes 11 for the hand, to 116",
        "South takes 8 for the crib, to 121",
    ]
    assert kiosk.games.current.game.events == log


def test_a_close_finish_is_told_with_the_hands_that_came_too_late(kiosk, client):
    start_game(kiosk, [ev.Adjust(0, 110), ev.Adjust(1, 115), *worked_actions()])
    verdict = finish(client).json
    assert verdict["headline"] == "North went out first."
    assert "stays on 116. The 19 still to count" in verdict["answers"][1]["answer"]


def test_under_muggins_no_verdict_comes_before_the_claim_and_the_call(kiosk, client):
    start_game(kiosk, worked_actions()[:4], muggins=True)
    fifteens = [{"laid": [{"card": card} for card in cards]} for cards in (["8S", "AC", "6D"], "8A6")]
    assert [client.post("/_/settle/play", json=each).status_code for each in fifteens] == [409, 409]
    assert card_verdict(client, -1).status_code == 409
    play(kiosk, ev.Peg(0, 5))  # an over-claim is corrected at once, but South's ace is still open
    for reply in (client.post("/_/settle/play", json=fifteens[0]), card_verdict(client, -1)):
        assert [step["words"] for step in reply.json["steps"]] == ["North lays 8♠: eight", "North lays 6♦: fifteen two"]
    play(kiosk, *worked_actions()[4:9])
    assert client.post("/_/settle/show", json=PONE_HAND).status_code == 409
    assert "stays hidden" in finish(client).json["error"]
    play(kiosk, ev.Show(0), ev.Peg(0, 7, "hand"))
    assert client.post("/_/settle/show", json={"hand": list("6789"), "starter": "5", "flush": 0}).status_code == 409
    assert offered(client)["shows"] == []
    play(kiosk, ev.Muggins(1, 2))
    assert client.post("/_/settle/show", json=PONE_HAND).json["points"] == 9


def test_the_server_says_who_laid_each_card_and_the_count(client):
    told = client.post("/_/settle/typed-play", json={"text": "K-Q-9 go 0 5"}).json
    view = client.post("/_/settle/laid", json={"names": ["North", "East", "South"], "laid": told}).json
    assert [(each["seat"], each["count"], each["go"]) for each in view["laid"]] == [
        (0, 10, False),
        (1, 20, False),
        (2, 29, True),
        (0, 10, False),
        (1, 15, False),
    ]


def test_a_hand_typed_by_ranks_is_asked_its_suits_before_any_verdict(client):
    hand = client.post("/_/settle/typed-hand", json={"text": "cut 5, J555"}).json
    assert hand == {"hand": list("J555"), "starter": "5", "crib": False}
    asked = client.post("/_/settle/show", json=hand).json
    points = [client.post("/_/settle/show", json={**hand, **each["body"]}).json["points"] for each in asked["choices"]]
    assert points == [28, 29]


def test_a_five_card_hand_is_ruled_on_as_one(client):
    table = {"rules": {"target": 61, "five_card": True}}
    hand = client.post("/_/settle/typed-hand", json={**table, "text": "6S 7H 8D 8C"}).json
    assert client.post("/_/settle/show", json={**table, **hand}).json["points"] == 12


def test_outside_a_game_cards_may_be_laid_or_held_up(client, monkeypatch):
    assert read_table(client) == ("", None)
    show_camera(monkeypatch, "5H 5D 5C JS | 5S", held="5H")
    assert read_table(client) == ("5H 5D 5C JS 5S", 4)


def test_a_card_that_cannot_be_read_is_reported(client, monkeypatch):
    table = hands.table(0, hands.row("5H 5D 5C JS"), unread=(hands.seen("5S", 700).outline,))
    monkeypatch.setattr(CameraService, "latest", Sight(hands.FRAME, table))
    view = client.get("/_/settle/table").json
    assert (view["unread"], "cannot read" in view["advice"], "cannot read" in view["row_advice"]) == (1, True, True)


def test_during_the_play_the_camera_names_no_card_that_has_not_been_played(kiosk, client, monkeypatch):
    start_game(kiosk, [*worked_actions()[:3], ev.Peg(0, 2)])
    show_camera(monkeypatch, "5S 8S AC 6D 7H 9C", held="9C")
    assert read_table(client) == ("5S 8S AC", 0)


@pytest.mark.parametrize("actions", [worked_actions()[:9], worked_actions(), [ev.Peg(0, 2)]])
def test_at_any_other_time_in_a_game_it_names_no_card_that_is_held(kiosk, client, monkeypatch, actions):
    start_game(kiosk, actions)
    show_camera(monkeypatch, "2S 3S 4S 9H", held="9H")
    assert read_table(client)[0] == "2S 3S 4S"
