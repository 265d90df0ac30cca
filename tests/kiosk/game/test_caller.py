import pytest

from companion.cribbage import parse_card
from companion.cribbage.game import events as ev


def test_points_and_corrections(table):
    table.start()
    assert table.said == "A new game. South's crib."
    turned = table.tap("starter", card="JD")["events"]
    assert table.said == "South: two for his heels."
    table.play("8S AC 6D")
    assert table.said == "North: fifteen two."
    calls = table.view["calls"]
    table.play("QH")
    assert table.view["calls"] == calls
    table.play("go 5D go 9C JS 7H")
    table.tap("show", seat=0)
    assert table.said == "North's hand: fifteen two, fifteen four, and a run of four is eight."
    table.camera(ev.Correct(turned, ev.Starter((parse_card("5S"),))))
    assert table.said == "Correction: the five of spades, not the jack of diamonds. North has 12. South has 1."
    table.tap("undo")
    assert table.said == "Taken back. North has 11. South has 3."
    table.tap("adjust", seat=1, points=2, reason="pegging too many", penalty=True)
    assert table.said == "South: two for a penalty, pegging too many."
    table.tap("misdeal")
    assert table.said == "Misdeal. North nothing, South nothing. South's crib."


def test_the_score_after_each_deal_and_what_a_side_needs(table):
    table.set_out("Deal: South; North: adjust 107; South: adjust 70; Play over")
    table.tap("total", seat=0, points=8)
    assert table.said == "North's hand: eight. North needs six."
    table.tap("total", seat=1, points=0)
    table.tap("total", points=4)
    assert table.said == "South's crib: four. North 115, South 74. North needs six."
    assert table.game["score_call"] == "North 115, South 74. North needs six."
    table.tap("next-deal")
    assert table.said == "North's crib."


@pytest.mark.parametrize(
    ("south", "hand", "verdict", "cheers"),
    [
        (91, 8, "North wins. North 121, South 91.", ["win"]),
        (90, 29, "North wins. South is skunked. North 121, South 90.", ["twenty-nine", "skunk"]),
    ],
)
def test_the_win_is_called_with_its_score_and_the_tally(table, south, hand, verdict, cheers):
    table.start()
    table.tap("scores", scores=[115, south])
    table.tap("total", seat=0, points=hand)
    assert table.said.partition(verdict)[2] == " Tonight, North leads by 1 game to none."
    assert table.view["calls"][-1]["cheers"] == cheers
    assert [side["ever"]["games"] for side in table.view["tally"]["sides"]] == [1, 0]
