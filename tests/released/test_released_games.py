"""Games that a release stored keep their meaning.

The files beside this one were written by f82b452 and must never be made again. They are its `games.sqlite3`, dumped,
and what it made of each game. Seeded players drove its routes for two, three and four seats, with cards, pegs,
muggins, fouls, undos and corrections; its referee wrote the rest, at simulated tables.
"""

import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from companion.cribbage.game import apply, new_game
from companion.cribbage.record import read_record, write_record
from companion.store import FILE_NAME, Store

HERE = Path(__file__).parent
RELEASED = json.loads(lzma.decompress((HERE / "f82b452-scores.json.xz").read_bytes()))
KINDS_IN_FORMAT_1 = 19


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(lzma.decompress((HERE / "f82b452-games.sql.xz").read_bytes()).decode())
    with closing(Store(folder)) as opened:
        yield opened


def result_of(game):
    return {
        "players": list(game.setup.players),
        "scores": list(game.scores),
        "winner": game.winner,
        "lines": [[line.id, line.seat, line.part, line.points] for line in game.lines],
    }


def released_result(game_id):
    return {name: RELEASED[game_id][name] for name in ("players", "scores", "winner", "lines")}


def test_every_game_is_listed_under_its_id(store):
    assert [listed.id for listed in store.listing()] == list(RELEASED)


def test_the_games_hold_every_kind_of_event(store):
    kinds = {type(event.action) for game_id in RELEASED for event in store.load(game_id).game.events}
    assert len(kinds) == KINDS_IN_FORMAT_1


@pytest.mark.parametrize("game_id", RELEASED)
def test_a_stored_game_has_the_same_scores_after_every_event(store, game_id):
    stored = store.load(game_id).game
    assert result_of(stored) == released_result(game_id)
    game, moves = new_game(stored.setup), {}
    for event in stored.events:
        before, game = game, apply(game, event)
        if game.scores != before.scores:
            moves[str(event.id)] = list(game.scores)
    assert moves == RELEASED[game_id]["moves"]


@pytest.mark.parametrize("game_id", RELEASED)
def test_an_exported_record_imports_to_the_same_scores(game_id):
    game = read_record(RELEASED[game_id]["record"]).game
    assert result_of(game) == released_result(game_id)
    assert read_record(write_record(game)).game.scores == game.scores
