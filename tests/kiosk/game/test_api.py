"""The three public routes, and the service behind them."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from companion.cribbage.game import events as ev
from companion.kiosk import StartError
from companion.store import FILE_NAME


def start(client, *players):
    return client.post("/api/game", json={"players": players or ["North", "South"]})


def peg(client, player, points, **more):
    return client.post("/api/peg", json={"player": player, "points": points, **more})


def test_a_script_keeps_score_to_the_end(client):
    assert client.get("/api/state").json == {"scores": {}, "winner": None}
    assert peg(client, "North", 2).status_code == 409
    assert start(client).json == {"scores": {"North": 0, "South": 0}, "winner": None}
    peg(client, "North", 2)
    assert peg(client, " north", 2).json["scores"] == {"North": 4, "South": 0}
    peg(client, "South", 119)
    assert peg(client, "South", 12).json == {"scores": {"North": 4, "South": 121}, "winner": "South"}
    assert "game is over" in peg(client, "North", 2).json["error"]
    assert client.get("/api/state").json["scores"] == {"North": 4, "South": 121}


def test_a_resend_pegs_once_even_after_a_restart_or_the_win(make_kiosk):
    first = make_kiosk()
    start(first.core.app.test_client())
    peg(first.core.app.test_client(), "North", 2, id="a")
    first.core.stop()
    client = make_kiosk().core.app.test_client()
    assert peg(client, "North", 2, id="a").json["scores"]["North"] == 2
    assert peg(client, "South", 3, id="a").status_code == 409
    assert [peg(client, "South", 121, id=7).json["winner"] for _ in range(2)] == ["South", "South"]
    start(client)
    assert peg(client, "North", 2, id="a").json["scores"]["North"] == 2


@pytest.mark.parametrize(
    ("player", "points"),
    [("West", 2), ("North", 0), ("North", -2), ("North", 2.5), ("North", True), ("North", 10**30), (None, 2)],
)
def test_a_bad_peg_changes_nothing(client, player, points):
    start(client)
    reply = peg(client, player, points)
    assert (reply.status_code, list(reply.json)) == (400, ["error"])
    assert client.get("/api/state").json["scores"] == {"North": 0, "South": 0}


def test_a_new_game_keeps_the_unfinished_one_and_a_bad_one_does_not_replace_it(client):
    start(client)
    peg(client, "North", 5)
    assert "share the name" in start(client, "East", "EAST").json["error"]
    assert client.get("/api/state").json["scores"]["North"] == 5
    start(client, "East", "West")
    assert [game["scores"] for game in client.get("/_/history").json["games"]] == [[0, 0], [5, 0]]


def test_racing_pegs_all_count(kiosk, client):
    start(client)
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: peg(kiosk.core.app.test_client(), "North", 1, id=n // 2), range(60)))
    assert client.get("/api/state").json["scores"]["North"] == 30


def test_an_event_is_on_disk_before_anyone_hears_of_it(kiosk, client):
    def look(before, after):
        with closing(sqlite3.connect(kiosk.core.options.data / FILE_NAME)) as other:
            heard.append((other.execute("SELECT count(*) FROM events").fetchone()[0], len(after.game.events)))

    heard = []
    kiosk.games.subscribe(look)
    start(client)
    peg(client, "North", 2)
    assert heard == [(1, 1), (2, 2)]


def test_a_full_disk_is_reported_and_the_game_goes_on_once_there_is_room(kiosk, client):
    start(client)
    connection = kiosk.games._store.database._connection
    connection.execute("PRAGMA max_page_count = 1")  # SQLite then refuses to grow the file, as on a full disk
    replies = [peg(client, "North", 1, id=f"{number:0200}") for number in range(60)]
    saved = sum(reply.status_code == 200 for reply in replies)
    assert "disk is full" in replies[-1].json["error"]
    assert client.get("/api/state").json["scores"]["North"] == saved
    connection.execute("PRAGMA max_page_count = 100000")
    assert peg(client, "North", 1, id=f"{59:0200}").json["scores"]["North"] == saved + 1


def test_a_second_kiosk_on_the_same_folder_says_that_one_is_running(make_kiosk):
    make_kiosk()
    with pytest.raises(StartError, match="already running"):
        make_kiosk()


def test_a_win_is_provisional_while_a_question_is_open(kiosk, client):
    games, in_doubt = kiosk.games, [True]
    games.hold_result_while(lambda game: in_doubt[0])
    start(client)
    games.transact(lambda game: [ev.Peg(0, 121)])
    assert client.get("/_/game").json["game"]["step"]["kind"] == "provisional"
    in_doubt[0] = False
    assert games.transact(lambda game: []).game.result is not None
    assert client.post("/_/game/undo").json["game"]["winner"] is None


def test_a_result_accepted_by_a_tap_is_undone_with_the_winning_points(kiosk, client):
    kiosk.games.hold_result_while(lambda game: True)
    start(client)
    peg(client, "North", 121)
    assert client.post("/_/game/accept").json["game"]["step"]["kind"] == "over"
    assert client.post("/_/game/undo").json["game"]["sides"][0]["score"] == 0
