"""Players, tallies, matches and standings, together with the game on the table."""

import csv
import io
import time

import pytest

from companion.cribbage.game import events as ev
from companion.kiosk.features.game import service
from tests.kiosk.history.asking import enter, games_won, standings
from tests.support.kiosk import set_clock

WEEK = 7 * 86_400


def start(client, *players, **rules):
    return client.post("/_/game/start", json={"players": players, "rules": rules}).json["game"]["id"]


def win(client, player, loser=None):
    if loser:
        client.post("/api/peg", json={"player": loser, "points": 100})
    assert client.post("/api/peg", json={"player": player, "points": 121}).json["winner"] == player


def test_a_game_belongs_to_the_day_on_which_it_was_finished_whenever_it_is_corrected(kiosk, client, monkeypatch):
    set_clock(monkeypatch, service, time.time() - WEEK)
    old = start(client, "North", "South")
    win(client, "North")
    start(client, "North", "South")
    monkeypatch.undo()
    win(client, "South")
    for step in (ev.Undo(), ev.Redo()):
        kiosk.games.transact(lambda _, step=step: [step], "tap", old)
    assert (games_won(client, "tonight"), games_won(client)) == ([{"North": 0, "South": 1}], [{"North": 1, "South": 1}])


def test_the_tally_follows_an_undo_and_a_deletion(kiosk, client):
    game = start(client, "North", "South")
    win(client, "North")
    kiosk.games.transact(lambda _: [ev.Undo()], "tap")
    assert games_won(client) == []
    win(client, "South")
    assert games_won(client) == [{"North": 0, "South": 1}]
    client.delete(f"/_/history/{game}")
    assert (games_won(client), client.get("/_/history/players").json["players"]) == ([], [])


def test_a_rename_reaches_the_game_on_the_table_and_frees_the_old_name(client):
    enter(client, "Nort South", 0, [0, 100])
    start(client, "Nort", "South")
    client.post("/api/peg", json={"player": "Nort", "points": 2})
    client.post("/_/history/players/rename", json={"name": "Nort", "new_name": "North"})
    assert client.post("/api/peg", json={"player": "North", "points": 1}).json["scores"] == {"North": 3, "South": 0}
    enter(client, "Nort South", 1, [100, 0])
    assert games_won(client) == [{"Nort": 0, "South": 1}, {"North": 1, "South": 0}]


def test_a_script_keeps_its_own_spelling_of_a_merged_name(client):
    enter(client, "North South", 0, [0, 100])
    enter(client, "P1 South", 0, [0, 100])
    client.post("/_/history/players/merge", json={"name": "P1", "new_name": "North"})
    assert client.post("/api/game", json={"players": ["p1", "SOUTH"]}).json["scores"] == {"p1": 0, "SOUTH": 0}
    win(client, "p1")
    assert games_won(client) == [{"North": 3, "South": 0}]
    assert (
        client.get("/_/history?player=p1").json["total"] == client.get("/_/history/player?player=P1").json["games"] == 3
    )


def test_nine_opponents_make_nine_lines(client):
    for number in range(9):
        enter(client, ["North", f"Player {number}"], 0, [0, 100])
    assert len(client.get("/_/history/player?player=North").json["against"]) == 9


def test_standings_take_any_span_of_days_and_one_kind_of_game(client):
    enter(client, "North South", 0, [0, 100], day="1968-03-01")
    enter(client, "North South", 1, [30, 0], day="1968-03-02", five_card=True, target=61)
    enter(client, "North South", 1, [120, 0], day="1968-03-03")
    assert standings(client) == [("South", 5, 11), ("North", 2, -11)]
    assert standings(client, "from=1968-03-02&to=1968-03-01") == [("South", 3, 10), ("North", 2, -10)]
    assert standings(client, "to=1968-03-01") == [("North", 2, 21), ("South", 0, -21)]
    assert standings(client, "kind=Two-handed") == [("North", 2, 20), ("South", 2, -20)]
    assert "year-month-day" in client.get("/_/history/standings?from=3/1/68").json["error"]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, f"'{name}") for name in ("=1+1", "+E", "-E", "@SUM(A1)", "\uff1d1", "007", "1/2", "May 5", "TRUE")),
        *((name, name) for name in ('East, "E"; =1', "Östlich", "מזרח", "May", "Player 1")),
    ],
)
def test_names_stay_text_in_a_spreadsheet(client, name, cell):
    enter(client, [name, "South"], 0, [0, 90], day="2020-02-29")
    reply = client.get("/_/history/standings.csv")
    assert reply.headers["Content-Disposition"] == "attachment; filename=standings-2020-02-29.csv"
    assert reply.data.startswith(b'\xef\xbb\xbf"Player","Place","Game points"')
    rows = list(csv.reader(io.StringIO(reply.data.decode("utf-8-sig")), quoting=csv.QUOTE_NONNUMERIC))
    assert rows[1:] == [[cell, 1, 3, 1, 0, 1, 1, 31], ["South", 2, 0, 0, 1, 1, 0, -31]]
