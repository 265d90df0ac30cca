from companion.history import careers, summarise
from tests.support.games import WORKED_DEAL, game_of

RECORDS = [
    WORKED_DEAL.replace("Starter", "South: adjust 101\nStarter"),
    WORKED_DEAL,
    "Players: north, East\nDeal: East\nEast: pegs 100\nNorth: pegs 12 for hand\nNorth: adjust 109",
]


def test_each_players_record():
    players = {career.name.lower(): career.to_json() for career in careers(summarise(game_of(r)) for r in RECORDS)}
    north, south = players["north"], players["south"]
    assert [north[key] for key in ("games", "wins", "skunks_given", "skunks_taken")] == [2, 1, 0, 1]
    assert north["averages"] == {"hand": 10.0, "crib": None, "pegging": 2.0}
    assert sorted((rival["name"], rival["won"], rival["lost"]) for rival in north["against"]) == [
        ("East", 1, 0),
        ("South", 0, 1),
    ]
    assert (south["skunks_given"], south["averages"]) == (1, {"hand": 11.0, "crib": 8.0, "pegging": 1.0})
    assert south["best"] == {"points": 11, "cards": ["AC", "QH", "5D", "JS", "5S"]}
