import pytest

from tests.kiosk.history.asking import imported
from tests.support.games import WORKED_DEAL

WON_ON_THE_CRIB = WORKED_DEAL.replace("Starter", "South: adjust 101\nStarter")


def sheet(client, game):
    return client.get(f"/_/history/{game}").json


def test_the_list_comes_in_pages(client):
    games = [imported(client, f"Date: 2020-01-{day:02}\nPlayers: North, South") for day in range(1, 32)]
    pages = [client.get(f"/_/history?skip={skip}").json["games"] for skip in (0, 30)]
    assert [game["id"] for page in pages for game in page] == games[::-1]


def test_an_unfinished_game_can_be_resumed(client):
    client.post(f"/_/history/{imported(client, WORKED_DEAL)}/resume")
    assert client.post("/api/peg", json={"player": "North", "points": 1}).json["scores"] == {"North": 13, "South": 20}


@pytest.mark.parametrize(("remedy", "verdict"), [("recount", ""), ("stand", "South wins. North is double skunked.")])
def test_a_correction_shows_its_effect_first_and_never_reverses_a_win_unasked(client, remedy, verdict):
    game = imported(client, WON_ON_THE_CRIB)
    correction = {"deal": sheet(client, game)["deals"][0]["id"], "old": "KD", "new": "9H"}
    preview = client.post(f"/_/history/{game}/preview", json=correction).json
    assert (preview["before"], preview["remedies"]["recount"]["scores"]) == ([12, 121], [12, 119])
    assert "takes the win from South" in preview["remedies"]["recount"]["warning"]
    assert sheet(client, game)["verdict"]
    chosen = {**correction, "remedy": remedy, "seen": preview["seen"]}
    assert client.post(f"/_/history/{game}/correct", json={**chosen, "seen": 3}).status_code == 409
    assert client.post(f"/_/history/{game}/correct", json=chosen).status_code == 200
    after = sheet(client, game)
    assert (after["verdict"], after["deals"][0]["shows"][-1]["cards"][0]) == (verdict, "9H")


def test_deleting_is_for_the_kiosks_own_machine(kiosk, client):
    deleted = []
    kiosk.games.on_delete(deleted.append)
    game = imported(client, WORKED_DEAL)
    client.post(f"/_/history/{game}/resume")
    assert kiosk.core.app.view_functions["history.delete"].own_machine_only
    assert client.delete(f"/_/history/{game}", environ_base={"REMOTE_ADDR": "127.0.0.2"}).status_code >= 400
    assert not deleted
    client.delete(f"/_/history/{game}")
    assert (deleted, client.get("/_/game").json["game"], client.get(f"/history/{game}").status_code) == (
        [game],
        None,
        404,
    )
