"""Looking at a data folder from outside, and doing to it what crashes and people do."""

import lzma
import shutil
import sqlite3
from contextlib import closing

from companion.store import FILE_NAME, Store, list_games
from tests.support.games import WORKED_DEAL, game_of
from tests.support.paths import REPO

LOG_NAME = f"{FILE_NAME}-wal"


def sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def rows(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchall()


def contents(folder):
    """Every file but the lock."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != "games.lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def ids(folder):
    return [game["id"] for game in list_games(folder)]


def add_games(store, count):
    game = game_of(WORKED_DEAL)
    return [store.add(game, 1e9 + number, on_table=True).id for number in range(count)]


def filled(folder, games, *, deck="blue"):
    """A closed folder with games, a picture of the first, a deck, and the files that hold secrets."""
    folder.mkdir(exist_ok=True)
    with closing(Store(folder)) as store:
        first = add_games(store, games)[0]
    files = {
        f"decks/{deck}.json": b'{"format": 1, "name": "A deck", "samples": []}',
        "replay-pictures/format.json": b'{"format": 1}',
        f"replay-pictures/{first}/1-hand-0-12.jpg": b"a picture",
        "settings.json": b'{"format": 1, "settings": {"camera": {"spec": "rtsp://north:open-sesame@camera"}}}',
        "devices.json": b'{"format": 1, "devices": [], "note": "open-sesame"}',
        "certificate.pem": b"open-sesame",
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def crashed(folder, change):
    """Leave a folder as a kill does, with what `change(store)` did still in the log."""
    running = folder.with_name(f"{folder.name}-running")
    folder.mkdir(exist_ok=True)
    shutil.copytree(folder, running)
    with closing(Store(running)) as store:
        made = change(store)
        for name in (FILE_NAME, LOG_NAME):
            shutil.copyfile(running / name, folder / name)
    shutil.rmtree(running)
    return made


def released(folder):
    """A folder with the games that the first release stored."""
    folder.mkdir(exist_ok=True)
    sql(folder / FILE_NAME, lzma.decompress((REPO / "tests/released/f82b452-games.sql.xz").read_bytes()).decode())
    sql(folder / FILE_NAME, "PRAGMA journal_mode = WAL")
    return folder


def spoil_table(path, table):
    """Overwrite the first page of a table."""
    [(page,)] = rows(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
