"""Under muggins the players lose what they overlook, and nothing that the camera did."""

import pytest

from companion.cribbage.game import Rules
from companion.cribbage.game import events as ev
from tests.support.tabletop import CRIB, HANDS, Tabletop


@pytest.fixture
def table():
    table = Tabletop(rules=Rules(muggins=True))
    table.starter("5S")
    return table


def read_late(table, card, place):
    table.put(card, place)
    table.wait(2)


def test_points_that_the_page_offered_and_nobody_claimed_are_lost(table):
    table.play("0:8S 1:7C 0:3H 1:KD")
    assert (table.played, table.game.scores) == ("0:8S 1:7C 0:3H 1:KD", (0, 0))


def test_a_card_that_is_read_too_late_to_be_claimed_is_pegged(table):
    table.play("0:8S 1:[7C] 0:3H 1:KD")
    read_late(table, "7C", -1.2 - 1.5j)
    assert (table.played, table.game.scores) == ("0:8S 1:7C 0:3H 1:KD", (0, 2))


def test_a_card_that_is_read_in_time_is_left_for_its_player_to_claim(table):
    table.play("0:8S 1:2C/7C 0:3H")
    table.wait(2)
    table.answer("7C")
    assert (table.played, table.game.scores) == ("0:8S 1:7C 0:3H", (0, 0))
    assert table.game.deal.slots[1].stage == "claim"


def test_what_was_pegged_by_hand_for_a_missed_card_is_not_pegged_again(table):
    table.play("0:8S 1:[7C] 0:3H")
    table.tap(ev.PegPlay(1, 2))
    table.play("1:KD")
    read_late(table, "7C", -1.2 - 1.5j)
    assert (table.played, table.game.scores) == ("0:8S 1:7C 0:3H 1:KD", (0, 2))


def test_points_found_late_are_taken_back_if_the_card_proves_to_be_another(table):
    table.play("0:8S 1:[7C] 0:3H 1:KD")
    read_late(table, "7C/2C", -1.2 - 1.5j)
    table.wait(4)
    assert table.game.scores == (0, 2)
    table.answer("2C")
    assert (table.played, table.game.scores) == ("0:8S 1:2C 0:3H 1:KD", (0, 0))


def test_a_crib_that_is_entered_in_the_next_deal_is_pegged():
    table = Tabletop(rules=Rules(muggins=True))
    table.worked_play()
    table.lay_out(HANDS[0], 0)
    table.wait(2)
    table.lay_out(HANDS[1], 1)
    table.sweep(12)
    table.starter("9H")
    table.play("1:2S")
    before = table.game.scores
    table.answer(f"{CRIB}!")
    assert (table.game.deal.number, table.game.scores) == (2, (before[0], before[1] + 8))
