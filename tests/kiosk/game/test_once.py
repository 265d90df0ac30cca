"""The same tap twice, or on two screens, acts once."""

import pytest

from tests.support.games import DEAL_X, WORKED_DEAL

MUGGINS = "Rules: muggins;" + DEAL_X
THREE = "Players: North, East, South;"


@pytest.mark.parametrize(
    ("record", "name", "body"),
    [
        ("", "cut", {"seat": 0, "card": "4H"}),
        ("Deal: South", "starter", {"card": "JH"}),
        ("Deal: South", "peg", {"seat": 0, "points": 2}),
        ("Deal: South", "end-play", {}),
        ("Deal: South", "misdeal", {}),
        ("Deal: South", "lay", {"seat": 0, "card": "7H", "after": 0}),
        (THREE + "Deal: South; North: KS; East: QS; South: 9S", "go", {"seat": 0, "after": 3}),
        ("Deal: South; Play over", "total", {"seat": 0, "points": 8}),
        ("Deal: South; Starter: 9; Play over", "ranks", {"seat": 0, "cards": ["7", "8", "8", "K"]}),
        (DEAL_X, "show", {"seat": 0}),
        (DEAL_X, "unshown", {"seat": 0}),
        (MUGGINS + "North: pegs 10 for hand", "adjust", {"seat": 1, "points": 4, "penalty": True}),
        (MUGGINS + "North: pegs 2 for hand", "muggins", {"seat": 1, "points": 4, "slot": "1-hand-0"}),
        (WORKED_DEAL, "next-deal", {}),
        (WORKED_DEAL, "undo", {}),
        (WORKED_DEAL, "scores", {"scores": [30, 40]}),
        (WORKED_DEAL, "dealer", {"seat": 0}),
        (WORKED_DEAL, "start", {"players": ["East", "West"]}),
        ("Deal: South; North: adjust 121", "next-game", {}),
    ],
)
def test_a_tap_that_is_sent_again_and_made_on_a_second_screen(table, record, name, body):
    table.set_out(record)
    before, moment = table.game, table.moment
    once = table.tap(name, **body, **moment, id="first")
    assert once != before
    assert table.tap(name, **body, **moment, id="first") == once
    assert table.tap(name, **body, **moment, id="second") == once


def test_the_same_points_peg_again_once_the_first_have_been_seen(table):
    table.start()
    for _ in range(2):
        table.tap("peg", seat=0, points=2, **table.moment)
    assert table.scores == [4, 0]


def test_two_screens_peg_different_points_at_once(table):
    table.start()
    moment = table.moment
    table.tap("peg", seat=0, points=2, **moment)
    table.tap("peg", seat=1, points=2, **moment)
    assert table.scores == [2, 2]


@pytest.mark.parametrize(("name", "body"), [("next-deal", {"uncounted": True}), ("start", {"players": ["A", "B"]})])
def test_a_tap_for_an_earlier_deal_or_game_does_nothing_and_says_so(table, name, body):
    table.start()
    moment = table.moment
    table.tap(name, **body)
    assert "did nothing" in table.send("peg", seat=0, points=2, **moment).json["error"]
    assert table.scores == [0, 0]


def test_undo_takes_back_the_points_that_it_offered_to_though_the_camera_has_seen_a_card(table):
    table.start()
    step = table.tap("peg", seat=1, points=3)["undo"]["step"]
    table.camera_sees(0, "7H")
    game = table.tap("undo", step=step)
    assert (table.scores, len(game["deal"]["plays"])) == ([0, 0], 1)
