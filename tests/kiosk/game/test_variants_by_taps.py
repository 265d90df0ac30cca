"""A whole game of each kind, by buttons and by tapped cards, against an independent scorer."""

import random

import pytest

from tests.support.game_scorer import Board, deal_out
from tests.support.games import NAMES, TABLES


def by_buttons(table, moment, game):
    if moment.kind in ("hand", "crib"):
        return table.tap("total", seat=moment.seat if moment.kind == "hand" else None, points=moment.points)
    # `includes` answers the stinkhole's question.
    pegged = {"seat": moment.seat, "points": moment.points, "includes": moment.kind == "starter"}
    return table.tap("peg", **pegged) if moment.points else game


def by_cards(table, moment, game):
    match moment.kind:
        case "starter":
            return table.tap("starter", card=moment.cards[0])
        case "card":
            return table.tap("lay", seat=game["step"]["seat"], card=moment.cards[0])
        case "pass":
            return table.tap("go", seat=game["step"]["seat"])
        case "hand" | "crib":
            return table.tap("show", seat=game["step"]["owner"], cards=moment.cards)
    return game


@pytest.mark.parametrize("way", [by_buttons, by_cards])
@pytest.mark.parametrize("kind", ["five-card", "captain's", "stinkhole", "four"])
def test_a_whole_game(table, kind, way):
    (seats, rules), rng, dealer = TABLES[kind], random.Random(kind), 0
    game, board = table.start(NAMES[seats], dealer, **rules), Board(seats, dealer, **rules)
    while game["winner"] is None:
        for moment in deal_out(rng, seats, dealer, rules.get("five_card")):
            game = game if game["winner"] is not None else way(table, moment, game)
            board.peg(moment.seat, moment.points, moment.kind)
        assert [side["score"] for side in game["sides"]] == board.scores
        game, dealer = game if board.is_over else table.tap("next-deal"), (dealer + 1) % seats
    assert [side["target"] for side in game["sides"]] == board.targets
    assert any(side["skunk_lines"] for side in game["sides"]) == rules.get("skunks", True)
