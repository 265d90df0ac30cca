from contextlib import closing

import pytest

from companion.store import FILE_NAME, Store
from tests.support.games import WORKED_DEAL, game_of, random_game


@pytest.fixture
def file(tmp_path):
    """A closed store that holds two games."""
    folder = tmp_path / "data"
    folder.mkdir()
    with closing(Store(folder)) as store:
        store.add(random_game(1), 100.0, on_table=False)
        store.add(game_of(WORKED_DEAL), 200.0, on_table=True)
    return folder / FILE_NAME
