import pytest

from companion.coach import SeatView
from companion.cribbage import parse_cards, parse_play


@pytest.fixture
def view():
    """Makes a `SeatView` from typed cards. `moves` may hold gos."""

    def make(cards, moves="", *, dealer=False, needs=None, thrown="", starter=""):
        made = tuple(None if move == "go" else move for move in parse_play(moves))
        cut = parse_cards(starter)[0] if starter else None
        return SeatView(tuple(parse_cards(cards)), dealer, needs, tuple(parse_cards(thrown)), cut, made)

    return make
