import pytest

from tests.kiosk.game.table import Table


@pytest.fixture
def table(kiosk):
    return Table(kiosk)
