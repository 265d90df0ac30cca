"""Never lost in silence, and one bad deal never costs another."""

import pytest

from companion.cribbage.game import events as ev
from companion.referee import Session, Start
from companion.referee.tuning import Tuning
from tests.support.tabletop import CRIB, FIRST_COUNT
from vision import DECK, Quality


def next_deal(table, leader):
    table.sweep(12)
    table.starter("2S")
    table.play(f"{leader}:7D {1 - leader}:8D")


def test_a_camera_that_was_blind_across_the_end_of_a_deal_says_so_and_pegs_nothing(table):
    table.starter("5S")
    table.play(FIRST_COUNT)
    scores = table.game.scores
    table.cards.clear()
    table.look_away(38)
    table.put("9H", 3)
    table.lay_out("4C KS 2H 3C")
    table.wait(10)
    (words,) = table.asked
    assert words.startswith("I've lost track: I could not see the table when the deal ended. Finish this deal with")
    assert (table.game.scores, table.played) == (scores, FIRST_COUNT)


@pytest.mark.parametrize("seconds", [4, 9])
def test_a_count_turned_over_in_the_lost_deal_begins_no_other(table, seconds):
    table.lose_track()
    table.play("0:QD 1:5H")
    table.take("4C", "KS", "QD", "5H")
    table.wait(seconds)
    table.play("0:3C 1:4D 0:KH")
    table.wait(6)
    assert (table.game.deal.number, table.played) == (1, "0:3S 1:9D")


def test_the_starter_of_the_lost_deal_begins_no_other_when_it_is_moved_for_the_show(table):
    table.lose_track()
    table.play("0:3C 1:4D")
    table.sweep(9)
    table.put("9H", 0)
    table.wait(12)
    assert (table.game.deal.number, table.played) == (1, "0:3S 1:9D")


def test_a_long_blind_spell_that_ends_on_a_bare_table_counts_no_hand(table):
    table.worked_play()
    table.cards.clear()
    table.look_away(85)
    table.wait(20)
    assert (table.game.scores, [words[:15] for words in table.asked]) == ((3, 1), ["I've lost track"])


def test_a_pack_dealt_onto_a_heap_is_no_deal(table):
    table.wait(2)
    for card in DECK[::4]:
        table.cards.clear()
        table.put(card, 0j, held=0.55, touched=True)
        table.wait(0.1)
        table.change(card, held=0.0, touched=False)
        table.wait(0.9)
    table.wait(6)
    assert [words[:15] for words in table.asked] == ["I've lost track"]


def test_a_table_that_fits_no_deal_is_said_to_and_the_lamp_is_named(table):
    table.session = Session(Start(table.game), Tuning(lost=3))  # The usual limit takes many seconds to reach.
    table.quality = Quality(flicker=True)
    table.starter("KD")
    for along, card in enumerate(DECK[:7]):
        table.put(card, complex(-4 + 2.1 * (along % 4), -2.4 + 1.6 * (along // 4)) - 1)
        table.wait(3)
    table.wait(8)
    (words,) = table.asked
    assert ("I've lost track" in words, "The lamp flickers" in words) == (True, True)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("tapped_on", [False, True])
def test_the_table_finishes_the_deal_by_buttons_and_the_camera_picks_up_the_next(table, tapped_on, restart):
    table.lose_track()
    table.answer("ok")
    if restart:
        table.restart()
    table.lay_out(CRIB)
    table.wait(5)
    assert (table.game.scores, table.asked) == ((0, 0), [])
    table.tap(ev.PegPlay(0, 3), ev.Peg(0, 9, "hand"), ev.Peg(1, 11, "hand"), ev.Peg(1, 8, "crib"))
    if tapped_on:
        table.tap(ev.NewDeal(0))
    next_deal(table, leader=1)
    if table.asked == ["Who just led?"]:
        table.answer("1")
    assert (table.game.deal.number, table.played, table.game.scores, table.asked) == (2, "1:7D 0:8D", (14, 19), [])


def test_the_next_deal_is_picked_up_though_the_lost_one_was_left_empty(table):
    table.wait(2)
    table.tap(ev.Told("lost"), ev.Adjust(0, 5))
    table.lay_out(CRIB)
    next_deal(table, leader=1)
    table.answer("1")
    assert (table.played, table.game.scores, table.asked) == ("1:7D 0:8D", (7, 0), [])


@pytest.mark.parametrize(("answer", "scores"), [("7C", (0, 2)), ("7D!", (0, 2)), ("2C", (0, 0))])
def test_an_answer_survives_a_restart(table, answer, scores):
    table.starter("5S")
    table.play("0:8S 1:2C/7C 0:3H 1:KD")
    table.answer(answer)
    played = table.played
    table.restart()
    table.wait(10)
    assert (table.played, table.game.scores, table.asked) == (played, scores, [])
