"""A tap names its slot, and its points go there and nowhere else."""

import pytest

from companion.cribbage.game import events as ev
from tests.support.games import DEAL_X, NAMES


def test_under_muggins_a_hand_is_not_taken_for_a_claim_on_the_last_card(table):
    table.set_out("Rules: muggins;" + DEAL_X)
    north, south = table.scores
    game = table.tap("total", seat=0, points=6)
    assert (table.scores, game["offers"], table.said) == ([north + 6, south], [], "North's hand: claims six.")


def test_under_muggins_points_pegged_ahead_of_their_card_wait_for_it(table):
    table.start(muggins=True)
    table.play("3H 4D")
    table.tap("peg", seat=0, points=2, laid=(table.game["sides"][0]["claim"] or {}).get("laid"))
    table.play("8S")
    table.tap("muggins", seat=1, points=2, slot=table.game["sides"][1]["may_call"]["slot"])
    assert table.scores == [2, 0]


@pytest.mark.parametrize(("answer", "cards"), [("The 8", ["8S"]), ("The next card", [])])
def test_under_muggins_points_that_two_cards_could_have_made_are_asked_about(table, answer, cards):
    table.start(muggins=True)
    table.play("3H 4D 8S 9C")
    game = table.answer("peg", "Which card pegs 2?", answer, seat=0, points=2)
    assert (table.scores, game["lines"][0]["cards"]) == ([2, 0], cards)


def test_under_muggins_a_claim_is_not_taken_for_the_heels_that_came_before_it(table):
    table.set_out("Rules: muggins; Deal: South; Starter: JH; North: 7S; South: 8D")
    table.tap("peg", seat=1, points=2, laid=table.game["sides"][1]["claim"]["laid"])
    assert (table.scores, table.said) == ([0, 4], "South: claims two.")


def test_the_crib_pegs_though_the_hand_has_just_made_the_same(table):
    table.set_out(DEAL_X + "South: shows")
    table.tap("total", points=2)
    assert table.scores == [8, 10]


def test_a_hand_pegs_though_the_play_has_just_made_the_same(table):
    table.start()
    table.tap("peg", seat=0, points=6)
    table.tap("end-play")
    table.tap("starter", card="QD")
    table.tap("show", seat=0, cards=["7H", "7S", "7C", "2D"])
    assert table.scores == [12, 0]


def test_pegs_during_the_show_are_never_taken_for_a_hand_or_crib(table):
    table.set_out("Deal: South; Play over; North: pegs 4 for hand")
    for points in (6, 2, 1):
        game = table.tap("peg", seat=1, points=points)
    assert (table.scores, game["step"]["name"], table.said) == ([4, 9], "South's hand", "South: one.")


def test_a_two_after_heels_is_pegged_or_asked_about_but_never_held_back(table):
    table.start()
    table.tap("starter", card="JH")
    for seat, points in ((0, 2), (1, 1), (0, 3), (1, 2)):
        table.tap("peg", seat=seat, points=points)
    assert table.scores == [5, 5]
    table.tap("misdeal")
    table.tap("starter", card="JH")
    table.answer("peg", "South has just been given 2 for his heels", "Peg 2 more", seat=1, points=2)
    table.tap("peg", seat=0, points=3)
    assert table.scores == [3, 4]
    table.tap("misdeal")
    assert table.scores == [0, 0]


@pytest.mark.parametrize(("answer", "south"), [("Yes", 2), ("No", 4)])
def test_a_jack_that_is_tapped_late_asks_whether_its_heels_were_pegged(table, answer, south):
    table.start()
    table.tap("peg", seat=1, points=2)
    table.tap("end-play")
    table.answer("starter", "Has South pegged the two for his heels?", answer, card="J")
    assert table.scores == [0, south]


@pytest.mark.parametrize(("tap", "points"), [("total", 19), ("total", 60), ("peg", 19)])
def test_points_that_no_cards_make_are_refused(table, tap, points):
    table.start()
    reply = table.send(tap, seat=0, points=points)
    assert (reply.status_code, str(points) in reply.json["error"], table.scores) == (400, True, [0, 0])


def test_a_partner_pegs_in_their_own_name(table):
    table.start(NAMES[4], dealer=3)
    table.tap("peg", seat=2, points=2)
    assert table.said == "South: two."
    table.tap("peg", seat=0, points=3, shared=True)
    assert table.said == "North and South: three."
    for seat in range(3):
        table.tap("total", seat=seat, points=8)
    assert table.said == "South's hand: eight."


def test_points_land_in_their_own_deal_though_the_camera_has_begun_the_next(table):
    table.set_out("Deal: South; Play over; North: pegs 4 for hand; South: pegs 4 for hand")
    moment = table.moment
    table.camera(ev.NewDeal(0))
    table.tap("total", points=6, **moment)
    first, second = table.games.current.game.deals
    assert (first.shown(None).pegged, second.lines, table.scores) == (6, (), [4, 10])


@pytest.mark.parametrize(("answer", "north"), [("Yes", 120), ("No", 121)])
def test_the_stinkhole_asks_whether_a_winning_peg_holds_a_go(table, answer, north):
    table.set_out("Rules: stinkhole; Deal: South; North: adjust 118")
    table.answer("peg", "go or last card?", answer, seat=0, points=3)
    assert table.scores == [north, 0]


@pytest.mark.parametrize(
    ("starter", "ranks", "seat", "asked", "answer", "points"),
    [
        ("5", "2 4 8 T", 0, "Is there a flush?", "Four of one suit", 8),
        ("5", "2 4 8 T", None, "Is there a flush?", "All five", 9),
        ("5", "5 5 5 J", 0, "Is a jack of the starter", "Nobs", 29),
        ("9", "2 4 8 J", 0, "flush, or nobs?", "Neither", 2),
        ("9", "7 8 8 K", 0, None, None, 12),
    ],
)
def test_suits_are_one_question_and_only_where_they_can_count(table, starter, ranks, seat, asked, answer, points):
    table.set_out(
        f"Deal: South; Starter: {starter};" + ("North: shows 3 3 6 K; South: shows A A 7 Q" if seat is None else "")
    )
    before = sum(table.scores)
    hand = {"seat": seat, "cards": ranks.split()}
    table.answer("ranks", asked, answer, **hand) if asked else table.tap("ranks", **hand)
    assert sum(table.scores) - before == points
