"""The match in progress between some players, whoever else has played since."""

from itertools import takewhile

from companion.cribbage.game import Setup
from companion.history.ledger import Ledger


def match_standing(ledger: Ledger, setup: Setup, before: str | None = None) -> tuple[int, ...]:
    """The match points with which the sides of `setup` begin their next game, or the game with the id `before`.

    They are added up from the results as they now stand, so they follow corrections. Matches of different lengths run
    side by side, so that a friendly game does not end a match to five. Captain's has no match.
    """
    seating, goal = ledger.seating(setup), setup.rules.match_to
    if setup.rules.captain is not None:
        return (0,) * setup.sides
    games = ledger.lineups.get(seating.lineup, [])
    if any(game.id == before and game.winner is not None for game in games):
        games = list(takewhile(lambda game: game.id != before, games))
    points = [0] * setup.sides  # in the lineup's order
    for game in games:
        if game.id == before or game.setup.rules.match_to != goal or game.setup.rules.captain is not None:
            continue
        sides = ledger.seating(game.setup).sides
        if game.own_standing is not None:
            points = [game.own_standing[side] for side in sides]
        if game.winner is not None:
            points[sides.index(game.winner)] += game.match_points
        if goal is not None and max(points) >= goal:
            points = [0] * setup.sides
    return tuple(points[seating.sides.index(side)] for side in range(setup.sides))
