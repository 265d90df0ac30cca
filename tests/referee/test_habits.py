"""People play as they always have."""

import pytest

from companion.cribbage.game import events as ev
from companion.referee.explanation import explain
from tests.support.tabletop import CRIB, DECK_PLACE, FIRST_COUNT, HANDS, SECOND_COUNT, Tabletop

WHOLE_PLAY = f"{FIRST_COUNT} {SECOND_COUNT}"
SEATS = 2.6j, -2.6j
PILES = 1.5j, -1.5j


def lay_on(table, place, card):
    """The card beneath is kept as the tracker keeps it."""
    beneath = [name for name, each in table.cards.items() if table.places[name] == place and not each.covered]
    table.put(card, place)
    for name in beneath:
        table.change(name, covered=True, under=table.cards[card].track)
    table.wait(1.5)


def play_on_piles(table, places):
    table.starter("5S")
    for count in (FIRST_COUNT, SECOND_COUNT):
        for play in count.split():
            lay_on(table, places[int(play[0])], play[2:])
        table.turn_over()


def show_in_the_hand(table, *, starter=""):
    for cards in (*HANDS, CRIB):
        table.hold(f"{cards} {starter}", 0.5j, shown=True, swaying=True)
        table.wait(4)
        table.take(*cards.split(), *starter.split())
        table.wait(1)


@pytest.mark.parametrize("swaying", [False, True])
def test_held_cards_at_the_edge_of_the_picture_are_ignored(table, swaying):
    table.wait(2)
    for cards, seat in zip(HANDS, SEATS, strict=True):
        table.hold(cards, seat, swaying=swaying)
    table.wait(8)
    assert (table.game.deal.starter, table.played) == ((), "")
    table.starter("5S")
    table.play(f"{FIRST_COUNT} {SECOND_COUNT}")
    table.turn_over()
    table.worked_show()
    assert (table.played, table.game.scores, table.asked) == (WHOLE_PLAY, (12, 20), [])


@pytest.mark.parametrize("furniture", [0.6, 0.95])
def test_a_box_that_pictures_a_card_is_ignored_deal_after_deal(table, furniture):
    table.put("AS", -4 + 2j, arrived=False, furniture=furniture)
    box = table.cards["AS"]
    table.wait(10)
    table.starter("5S")
    table.play(WHOLE_PLAY)
    table.take(*(play[2:] for play in WHOLE_PLAY.split()))
    table.wait(2)
    table.worked_show()
    table.cards = {"AS": box}
    table.wait(10)
    table.starter("9H")
    table.play("1:4C")
    assert (table.game.scores, table.game.deal.number, table.played, table.asked) == ((12, 20), 2, "1:4C", [])


def test_hands_and_the_crib_are_counted_in_the_hand(table):
    table.worked_play()
    show_in_the_hand(table)
    assert (table.game.scores, table.asked) == ((12, 20), [])


def test_a_laptop_s_camera_counts_hands_held_up_with_the_starter_after_a_play_on_the_buttons(table):
    table.wait(2)
    table.tap(ev.PegPlay(0, 2), ev.PegPlay(1, 1), ev.PegPlay(0, 1))
    table.hold(f"{HANDS[0]} 5S", 0.5j, shown=True, swaying=True)
    table.wait(4)
    table.take(*HANDS[0].split(), "5S")
    table.wait(1)
    assert table.game.scores == (12, 1)
    for cards in (HANDS[1], CRIB):
        table.hold(f"{cards} 5S", 0.5j, shown=True, swaying=True)
        table.wait(4)
        table.take(*cards.split(), "5S")
        table.wait(1)
    assert (table.game.scores, table.asked) == ((12, 20), [])


@pytest.mark.parametrize("places", [PILES, (0j, 0j)], ids=["own piles", "one pile"])
def test_cards_on_piles_keep_the_order_in_which_they_were_laid(table, places):
    play_on_piles(table, places)
    table.worked_show()
    assert (table.played, table.game.scores, table.asked) == (WHOLE_PLAY, (12, 20), [])


def test_a_card_held_over_the_pile_and_drawn_back_is_played_only_when_it_is_laid(table):
    table.starter("5S")
    table.play("0:8S 1:AC")
    table.hold("9C", 1.5j, shown=True)
    table.wait(4)
    table.change("9C", held=0.55)
    table.wait(0.3)
    table.take("9C")
    table.play("0:6D 1:QH 1:5D")
    assert table.played == FIRST_COUNT


def test_a_card_kept_still_in_a_fan_is_no_starter_though_it_seems_for_a_while_to_lie(table):
    table.wait(2)
    table.hold("KC", SEATS[0])
    table.wait(12)
    table.change("KC", held=0.0, touched=False)
    table.wait(8)
    assert table.game.deal.starter == ()


def test_cards_lifted_by_their_corners_are_not_played(table):
    table.starter("5S")
    for along, card in enumerate(["3H", "4H", "5H", "KD", "QD"]):
        table.put(card, -2 + along, held=0.8, touched=True)
        table.wait(1.5)
        table.take(card)
    table.wait(3)
    assert len(table.game.events) == 2


def test_a_starter_that_lay_there_when_the_camera_came_in_is_played_to():
    table = Tabletop()
    table.put("AD", DECK_PLACE, arrived=False, furniture=0.6)
    table.wait(4)
    for along, card in enumerate(["AS", "AH"], 1):
        table.put(card, DECK_PLACE + 0.3j * along)
        table.wait(5)
    assert (str(table.game.deal.starter[0]), table.played, table.game.scores) == ("AD", "0:AS 1:AH", (0, 2))


def test_an_explanation_does_not_name_a_card_that_may_be_held(table):
    table.starter("5S")
    table.play("0:8S 1:AC")
    table.put("9C", -0.4 + 1.5j, held=0.55, touched=True)
    table.wait(3)
    words = "\n".join(explain(table.session))
    assert "North unlogged card 1" in words
    assert "9♣" not in words


def test_a_card_that_is_read_in_place_of_one_long_plain_was_laid_on_it(table):
    table.starter("5S")
    table.put("8S", 0j)
    table.wait(4)
    table.touch("8S")
    table.wait(0.3)
    table.reread("8S", "AC")
    table.change("8S", touched=False)
    table.wait(2)
    assert table.played == "0:8S 1:AC"


def test_the_first_lead_does_not_wait_for_a_cut_for_deal_once_there_has_been_one(table):
    table.wait(2)
    table.play("0:KD 1:3H")
    table.sweep(15)
    table.put("5S", DECK_PLACE)
    table.wait(1.6)
    table.put("8S", 1.5j)
    table.wait(0.5)
    assert table.played == "0:8S"


def test_the_next_deal_s_cards_are_no_crib_though_the_old_starter_is_among_them(table):
    table.worked_play()
    table.lay_out(HANDS[0], 0)
    table.lay_out(HANDS[1], 1)
    table.sweep(12)
    table.hold("5S TC 6C 2D 3H", SEATS[0])
    table.wait(6)
    assert table.game.deal.hand(None) == ()
