import pytest

from tests.kiosk.opponent.player import stack_the_pack


@pytest.fixture
def stacked(monkeypatch):
    stack_the_pack(monkeypatch)
