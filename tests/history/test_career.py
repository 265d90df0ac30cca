from companion.history import career_of, summarise
from tests.history.results import ledger_of, played
from tests.support.games import WORKED_DEAL, game_of


def careers(*records):
    games = [game_of(record) for record in records]
    ledger = ledger_of(*map(played, games))
    return {
        name: career_of(ledger, name, [(each, summarise(games[int(each.id)])) for each in ledger.games_of(name)])
        for name in ledger.players
    }


def means(player):
    return {row["kind"]: (row["hand"], row["crib"], row["pegging"]) for row in player["averages"]}


def test_each_players_record():
    players = careers(
        WORKED_DEAL.replace("Starter", "South: adjust 101\nStarter"),
        WORKED_DEAL,
        "Players: north, East\nDeal: East\nEast: pegs 100\nNorth: pegs 12 for hand\nNorth: adjust 109",
    )
    north, south = players["North"], players["South"]
    assert [north[key] for key in ("games", "wins", "skunks_given", "skunks_taken")] == [2, 1, 0, 1]
    assert means(north) == {"Two-handed": (10.0, None, 2.0)}
    assert north["against"] == [{"name": "South", "won": 0, "lost": 1}, {"name": "East", "won": 1, "lost": 0}]
    assert (south["skunks_given"], means(south)) == (1, {"Two-handed": (11.0, 8.0, 1.0)})
    assert south["averages"][0]["best"] == {"points": 11, "cards": ["AC", "QH", "5D", "JS", "5S"]}


def test_averages_do_not_mix_variants():
    tables = {
        "Two-handed": "Players: North, South",
        "Five-card": "Players: North, South; Rules: five-card",
        "Two-handed, stinkhole": "Players: North, South; Rules: stinkhole",
        "Three-handed": "Players: North, East, South",
        "Captain’s, no skunks": "Players: North, East, South; Rules: captain East, no skunks",
        "Partners": "Players: North, East, West, South",
    }
    north = careers(*(f"{table}; Deal: South; North: pegs {n} for hand" for n, table in enumerate(tables.values(), 2)))
    assert {kind: hand for kind, (hand, _, _) in means(north["North"]).items()} == dict(
        zip(tables, range(2, 8), strict=True)
    )


def test_a_total_that_no_hand_can_make_is_nobodys_best():
    north = careers("Deal: South; North: pegs 60 for hand [camera]", "Deal: South; North: pegs 8 for hand")
    assert [north["North"]["averages"][0][key] for key in ("hand", "best")] == [8.0, {"points": 8, "cards": []}]


def test_only_a_winner_and_a_loser_meet_head_to_head():
    players = careers(
        "Players: North, East, South; Deal: South; Result: North wins 121 100 100",
        "Players: North, East, South; Rules: captain South; Deal: South; Result: East wins 121 40",
    )
    assert players["East"]["against"] == [
        {"name": "North", "won": 0, "lost": 1},
        {"name": "South", "won": 1, "lost": 0},
    ]
