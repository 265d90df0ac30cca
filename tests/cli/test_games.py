import json

from tests.store.disk import filled
from tests.support.cli import run
from tests.support.games import WORKED_DEAL, random_game


def test_a_line_for_each_game_as_replay_scores_it_while_the_kiosk_runs(kiosk, client, tmp_path):
    ids = [kiosk.games.add_past(random_game(seed, seats), 1e9 + seed).id for seed, seats in enumerate((2, 3, 4, 4))]
    ids.append(client.post("/_/history/import", data=WORKED_DEAL).json["id"])
    listed = [
        json.loads(line) for line in run("games", "--data", kiosk.core.options.data, "--json").stdout.splitlines()
    ]
    assert [game["id"] for game in listed] == ids
    for game in listed:
        (tmp_path / "record").write_bytes(client.get(f"/_/history/{game['id']}/record").data)
        assert run("replay", tmp_path / "record", "--json").json == {key: game[key] for key in ("scores", "winner")}
        assert game["players"] == list(game["scores"])
    assert run("games", "--data", kiosk.core.options.data).stdout.endswith("North 12, South 20; unfinished\n")


def test_a_folder_with_no_games_lists_none_and_is_not_made(tmp_path):
    outcome = run("games", "--data", tmp_path / "new", "--json")
    assert (outcome.status, outcome.stdout, (tmp_path / "new").exists()) == (0, "", False)
    assert "no games" in run("games", "--data", tmp_path / "new").stdout


def test_a_damaged_file_is_refused(tmp_path):
    (filled(tmp_path, 1) / "games.sqlite3").write_bytes(b"rubbish")
    assert "games.sqlite3 is damaged" in run("games", "--data", tmp_path).refusal
