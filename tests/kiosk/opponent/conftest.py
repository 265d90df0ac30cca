import random

import pytest

from companion.cribbage import DECK
from companion.kiosk.features.opponent.pack import Pack


@pytest.fixture
def stacked(monkeypatch):
    """The same deals in every run."""

    def shuffled(pack, stored, *, real_cards):
        return random.Random(f"{len(stored.game.deals)} {real_cards}").sample(DECK, len(DECK))

    monkeypatch.setattr(Pack, "shuffled", shuffled)
