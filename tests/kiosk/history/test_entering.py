"""Games that were played elsewhere."""

import pytest

from companion.cribbage.game import events as ev
from companion.cribbage.game import extend
from companion.cribbage.game.gate import MAX_EVENTS
from companion.kiosk.features.game import service
from tests.kiosk.history.asking import enter, imported, standings
from tests.support.games import WORKED_DEAL, game_of
from tests.support.kiosk import set_clock

WON = "Date: 2020-02-29\n" + WORKED_DEAL.replace("Starter", "South: adjust 101\nStarter")


def export(client, game):
    return client.get(f"/_/history/{game}/record").text


def test_a_bad_record_names_its_line_and_adds_nothing(client):
    assert client.post("/_/history/import", data=WORKED_DEAL.replace("AC", "8S")).json["error"].startswith("Line 5:")
    assert client.post("/_/history/import", data=b"#" * 1_000_001).status_code == 413
    assert client.post("/_/history/import", data="Date: 0001-01-01\n" + WORKED_DEAL).status_code == 400
    assert client.get("/_/history").json["total"] == 0


def test_a_game_that_is_here_already_is_added_again_only_when_asked(client):
    game = imported(client, WON)
    record = client.get(f"/_/history/{game}/record")
    assert record.headers["Content-Disposition"].startswith("attachment; filename=cribbage-2020-02-29-")
    client.post("/_/history/players/rename", json={"name": "North", "new_name": "East"})
    stored = client.get(f"/_/history/{game}").json
    undated = WON.partition("\n")[2]
    for same in (WON, WON.replace("South", "SOUTH").replace("\n", "\r\n"), undated, record.text, export(client, game)):
        assert client.post("/_/history/import", data=same).json == {"id": game, "was_here": True}
    again = client.post("/_/history/import?again", data=export(client, game)).json["id"]
    assert (again != game, export(client, again)) == (True, export(client, game))
    assert client.get(f"/_/history/{game}").json["deals"] == stored["deals"]


def test_a_record_is_known_after_its_game_has_been_corrected(kiosk, client):
    game = imported(client, WON)
    kiosk.games.transact(lambda _: [ev.Undo()], "tap", game)
    assert imported(client, WON) == game


@pytest.mark.parametrize(
    "change", [("02-29", "03-01"), ("North", "West"), ("2C 3D", "2D 3C"), ("Deal:", "Rules: no skunks\nDeal:")]
)
def test_another_day_player_card_or_rule_makes_another_game(client, change):
    assert imported(client, WON) != imported(client, WON.replace(*change))


def test_a_game_played_with_the_clock_at_1970_exports_and_imports(client, make_kiosk, tmp_path, monkeypatch):
    set_clock(monkeypatch, service, 60.0)
    client.post("/api/game", json={"players": ["North", "South"]})
    client.post("/api/peg", json={"player": "North", "points": 121})
    record = export(client, client.get("/_/history").json["games"][0]["id"])
    other = make_kiosk(data=tmp_path / "other").core.app.test_client()
    assert export(other, imported(other, record)) == record


def test_a_win_on_the_last_event_that_a_game_holds_exports_and_imports(kiosk, client):
    game = extend(game_of("Deal: South"), [ev.Told("nothing")] * (MAX_EVENTS - 2))
    stored = kiosk.games.add_past(game, None)
    kiosk.games.transact(lambda _: [ev.Peg(0, 121)], "tap", stored.id)
    assert client.post("/_/history/import", data=export(client, stored.id)).json == {"id": stored.id, "was_here": True}


def test_a_result_counts_once_however_often_it_is_sent_and_can_be_changed(client):
    game = enter(client, "North South", 0, [0, 90], id="one").json["id"]
    assert enter(client, "North South", 0, [0, 90], id="one").json == {"id": game, "was_here": True}
    assert standings(client) == [("North", 3, 31), ("South", 0, -31)]
    client.post(f"/_/history/{game}/result", json={"winner": 1, "scores": [119, 0]})
    assert standings(client) == [("South", 2, 2), ("North", 0, -2)]
    assert client.get(f"/_/history/{game}").json["is_result"]
    assert client.post("/_/history/import", data=export(client, game)).json["was_here"]
    assert (
        client.post(f"/_/history/{imported(client, WON)}/result", json={"winner": 0, "scores": [0, 0]}).status_code
        == 409
    )


@pytest.mark.parametrize(
    ("players", "winner", "scores", "details", "message"),
    [
        ("North South", 0, [0, 121], {}, "South lost, so the score is from 0 to 120"),
        ("North East South", 0, [0, 61], {"captain": 1}, "East lost, so the score is from 0 to 60"),
        ("North East South", 0, [0, 61], {}, "each of the 3 sides"),
        ("North north", 0, [0, 61], {}, "share the name"),
        ("North South", 0, [0, 61], {"day": "2999-01-01"}, "and today"),
    ],
)
def test_an_impossible_result_is_refused(client, players, winner, scores, details, message):
    assert message in enter(client, players, winner, scores, **details).json["error"]
    assert client.get("/_/history").json["total"] == 0
