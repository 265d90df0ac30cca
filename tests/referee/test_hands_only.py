"""At a table that keeps the play itself, a hand laid under the camera is pegged for whoever shows next."""

import pytest

from companion.cribbage.game import events as ev
from tests.support.tabletop import CRIB, DECK_PLACE, FIRST_COUNT, HANDS, Tabletop

PLAY_BY_HAND = ev.Peg(0, 2), ev.Peg(1, 1), ev.Peg(0, 1)


@pytest.fixture
def table():
    table = Tabletop()
    table.wait(2)
    table.tap(*PLAY_BY_HAND)
    return table


def test_hands_and_the_crib_are_pegged_in_turn(table):
    table.put("5S", DECK_PLACE)
    scores = []
    for cards in (*HANDS, CRIB):
        table.lay_out(cards)
        table.wait(3)
        scores.append(table.game.scores)
        table.take(*cards.split())
        table.wait(1)
    table.sweep()
    assert (scores, table.game.deal.number) == ([(12, 1), (12, 12), (12, 20)], 2)


def test_a_hand_lifted_and_laid_again_is_pegged_once(table):
    for _ in range(2):
        table.put("5S", DECK_PLACE)
        table.lay_out(HANDS[0])
        table.sweep(3)
    assert table.game.scores == (12, 1)


def test_a_hand_already_pegged_by_hand_is_not_pegged_again(table):
    table.tap(ev.Peg(0, 9, "hand"))
    table.put("5S", DECK_PLACE)
    table.lay_out(HANDS[0])
    assert (table.game.scores, table.game.to_show) == ((12, 1), [1, None])


def test_the_starter_is_asked_for_only_if_it_matters_and_known_by_staying(table):
    table.lay_out(f"5S {HANDS[0]}")
    table.lay_out("")
    assert table.game.scores == (12, 1)
    table.take(*HANDS[0].split())
    table.wait(1)
    table.lay_out(HANDS[1], 1)
    assert (table.game.scores, table.asked) == ((12, 12), [])


def test_a_starter_that_matters_is_asked_for(table):
    table.lay_out(f"5S {HANDS[1]}")
    assert (table.game.scores, table.asked) == ((3, 1), ["Which card is the starter?"])
    table.answer("5S")
    assert table.game.scores == (14, 1)


def test_with_hands_only_chosen_the_play_in_view_is_left_to_the_table():
    table = Tabletop(hands_only=True)
    table.starter("5S")
    table.play(f"{FIRST_COUNT} 0:9C 1:JS")
    assert (table.played, table.game.scores) == ("", (0, 0))
    table.play("0:7H")
    table.tap(*PLAY_BY_HAND)
    table.turn_over()
    table.worked_show()
    assert table.game.scores == (12, 20)


def test_a_crib_that_was_never_held_up_is_asked_for_when_the_next_play_is_pegged(table):
    table.wait(2)
    table.tap(ev.PegPlay(0, 2), ev.PegPlay(1, 1), ev.PegPlay(0, 1))
    for cards in HANDS:
        table.hold(f"{cards} 5S", 0.5j, shown=True, swaying=True)
        table.wait(4)
        table.take(*cards.split(), "5S")
        table.wait(2)
    table.wait(30)
    assert table.asked == []
    table.tap(ev.PegPlay(1, 2))
    table.wait(1)
    assert table.asked == ["I did not see South's crib. Show it, enter it, or nineteen?"]


def test_a_crib_that_was_taken_for_a_missed_hand_is_put_right_by_the_answers(table):
    table.put("5S", DECK_PLACE)
    for cards in (HANDS[1], CRIB):
        table.lay_out(cards)
        table.wait(3)
        table.take(*cards.split())
        table.wait(1)
    table.sweep(16)
    for asked, cards in (("South's crib", CRIB), ("South's hand", HANDS[1]), ("North's hand", HANDS[0])):
        assert f"I did not see {asked}" in table.asked[0]
        table.answer(f"{cards}!")
        table.wait(1)
    assert (table.game.scores, table.asked) == ((12, 20), [])
