import pytest

from companion.history import rank_players
from tests.history.results import ledger_of, result


def table(*games):
    ledger = ledger_of(*games)
    return [
        (row["place"], row["name"], row["points"], row["won"], row["spread"])
        for row in rank_players(ledger, ledger.games)
    ]


def test_game_points_come_first_then_wins_then_spread():
    skunks = [result("North West", 121, 90), result("North West", 121, 10)]
    assert table(
        *skunks, *[result("East West", 121, 120)] * 3, *[result("West South", 91, 121)] * 3, result("West East")
    ) == [
        (1, "South", 6, 3, 90),
        (2, "East", 6, 3, 3),
        (3, "North", 6, 2, 142),
        (4, "West", 0, 0, -235),
    ]


@pytest.mark.parametrize(
    ("game", "rows"),
    [
        (result("North South", 121, 10, skunks=False), [(1, "North", 2, 1, 111), (2, "South", 0, 0, -111)]),
        (result("North South", 30, 61, target=61, five_card=True), [(1, "South", 3, 1, 31), (2, "North", 0, 0, -31)]),
        (result("North South", 121, 120, stinkhole=True), [(1, "North", 2, 1, 1), (2, "South", 0, 0, -1)]),
        (
            result("North East South", 121, 111, 90),
            [(1, "North", 3, 1, 10), (2, "East", 0, 0, -10), (3, "South", 0, 0, -31)],
        ),
        (
            result("North East South", 110, 61, captain=1),
            [(1, "East", 2, 1, 11), (2, "North", 0, 0, -11), (2, "South", 0, 0, -11)],
        ),
        (
            result("North East South", 50, 121, captain=0),
            [(1, "East", 2, 1, 11), (1, "South", 2, 1, 11), (3, "North", 0, 0, -11)],
        ),
        (
            result("North East South West", 121, 100),
            [(1, "North", 2, 1, 21), (1, "South", 2, 1, 21), (3, "East", 0, 0, -21), (3, "West", 0, 0, -21)],
        ),
    ],
    ids=["no skunks", "five-card", "stinkhole", "three", "the captain wins", "the captain loses", "partners"],
)
def test_each_kind_of_game(game, rows):
    assert table(game) == rows
