"""Unsure, missed and misread cards: asked about only when the points differ, and never stalling the game."""

import pytest

from companion.cribbage import CribbageError
from companion.referee import rounded
from tests.support.tabletop import CRIB, FIRST_COUNT, HANDS, SECOND_COUNT, Tabletop


def test_a_doubt_that_changes_no_points_is_never_asked(table):
    table.worked_play("0:8S/8C 1:AC 0:6D 1:QH 1:5D")
    table.worked_show(crib="KD/KH 2C 3D 4H")
    table.wait(5)
    assert (table.game.scores, table.session.questions) == ((12, 20), [])


def test_a_doubt_that_changes_points_is_asked_with_its_crop_while_play_goes_on(table):
    table.starter("5S")
    table.play("0:8S 1:2C/7C 0:3H 1:KD")
    (question,) = table.session.questions
    assert (question.text, question.pressing) == ("Is this the 2♣ or the 7♣?", True)
    assert question.glimpse.outline == rounded(table.cards["2C"].seen.outline)
    assert table.played == "0:8S 1:2C 0:3H 1:KD"
    table.answer("7C")
    assert (table.played, table.game.scores) == ("0:8S 1:7C 0:3H 1:KD", (0, 2))


def test_a_hand_in_doubt_is_not_pegged_until_the_answer(table):
    table.worked_play()
    table.worked_show(crib="KD 2C 3D 4H/AH")
    table.wait(4)
    assert (table.game.scores, table.asked) == ((12, 12), ["Is this the 4♥ or the A♥?"])
    table.answer("4H")
    assert table.game.scores == (12, 20)


def test_a_win_is_provisional_while_a_question_could_change_it():
    table = Tabletop(scores=(100, 119))
    table.starter("5S")
    table.play("0:8S 1:7C/2C")
    assert (table.game.winner, table.holds_win) == (1, True)
    table.wait(4)
    table.answer("2C")
    assert table.game.winner is None


def test_one_deck_holds_no_card_twice(table):
    table.starter("5S")
    table.play("0:8S 1:2C/7C 0:3H")
    table.cards["other"] = table.cards.pop("2C")
    table.play("1:2C")
    assert (table.played, table.asked) == ("0:8S 1:7C 0:3H 1:2C", [])


def test_a_card_seen_late_goes_in_its_true_place(table):
    table.starter("5S")
    table.play("0:8S 1:[AC] 0:6D 1:QH")
    assert table.played == "0:8S 1:? 0:6D 1:QH"
    table.put("AC", -1.2 - 1.5j)
    table.wait(1)
    assert (table.played, table.game.scores) == ("0:8S 1:AC 0:6D 1:QH", (2, 0))


@pytest.mark.parametrize("missed", [card[2:] for card in f"{FIRST_COUNT} {SECOND_COUNT}".split()][1:])
def test_a_card_never_seen_in_the_play_is_filled_in_from_the_show(table, missed):
    table.worked_play(*(count.replace(missed, f"[{missed}]") for count in (FIRST_COUNT, SECOND_COUNT)))
    table.worked_show()
    table.wait(4)
    assert (table.game.scores, table.asked) == ((12, 20), [])


def test_a_card_never_seen_at_all_is_asked_for(table):
    table.worked_play(FIRST_COUNT.replace("AC", "[AC]"))
    table.lay_out(CRIB)
    table.wait(2)
    assert table.asked == ["I missed a card of South's after the 8♠. Which was it?"]
    table.answer("AC!")
    assert table.game.scores == (12, 20)


def test_a_missed_card_of_the_crib_is_asked_for(table):
    table.worked_play()
    table.worked_show(crib="KD 2C 3D")
    table.wait(8)
    assert table.asked == ["I see K♦, 2♣, 3♦ in the crib. What is the fourth card?"]
    for impossible in ("KD!", "8S!", "4H 5H!", "nineteen"):
        with pytest.raises(CribbageError):
            table.answer(impossible)
    table.answer("4H!")
    assert table.game.scores == (12, 20)


def test_a_later_reading_overturns_a_card(table):
    table.starter("5S")
    table.play("0:8S 1:2C")
    table.reread("2C", "7C")
    table.wait(1)
    assert (table.played, table.game.scores) == ("0:8S 1:7C", (0, 2))


def test_a_card_that_the_show_contradicts_is_asked_about(table):
    table.worked_play(second=SECOND_COUNT.replace("7H", "8H"))
    table.lay_out(HANDS[0], 0)
    table.wait(4)
    assert table.asked == ["Is this the 7♥ or the 8♥?"]
    table.answer("7H")
    assert table.game.scores == (12, 1)


def test_an_unanswered_question_does_not_hold_up_the_next_deal(table):
    table.worked_play()
    table.worked_show(crib="KD 2C 3D 4H/AH")
    table.sweep()
    table.starter("9H")
    table.play("1:4C")
    assert (table.game.deal.number, table.played, table.game.scores) == (2, "1:4C", (12, 20))
    table.answer("AH")
    assert table.game.scores == (12, 19)


def test_a_crib_card_that_may_be_no_card_is_asked_about_as_on_the_counting_page(table):
    table.worked_play()
    table.worked_show(crib="KD 2C 3D")
    table.put("4H/4D", -0.2, odds={"4H": 0.35, "4D": 0.15})
    table.wait(8)
    assert (table.game.scores, table.asked) == ((12, 12), ["Is this the 4♥ or the 4♦?"])
    table.answer("9S!")
    assert table.game.scores == (12, 16)


def test_a_fifth_candidate_is_allowed_for(table):
    table.worked_play()
    table.worked_show(crib="KD/KH/KS/KC/9S 2C 3D 4H")
    table.wait(8)
    assert (table.game.scores, len(table.asked)) == ((12, 12), 1)


def test_where_the_show_contradicts_the_play_the_picture_is_of_the_card_that_was_played(table):
    table.worked_play()
    table.lay_out("6D 8S 9C KD", 0)
    table.wait(2)
    table.lay_out(HANDS[1], 1)
    table.wait(12)
    (question,) = table.session.questions
    table.put("7H", table.places["7H"])
    assert (question.text, table.game.scores[0]) == ("Is this the K♦ or the 7♥?", 3)
    assert question.glimpse.outline == rounded(table.cards["7H"].seen.outline)


def test_a_hand_that_was_counted_before_a_restart_is_not_changed_for_a_card_beside_it(table):
    table.worked_play()
    table.worked_show()
    table.take("7H", "KD")
    table.put("KD", table.places["7H"])
    table.restart()
    table.wait(3)
    table.sweep(10)
    assert table.game.scores == (12, 20)


def test_hands_shown_after_the_crib_was_entered_begin_no_new_deal(table):
    table.worked_play()
    table.sweep(16)
    table.answer(f"{CRIB}!")
    table.wait(14)
    table.put("5S", 0.5 + 1.8j)
    table.wait(2)
    table.lay_out(HANDS[0], 0)
    table.wait(8)
    table.lay_out(HANDS[1], 1)
    table.wait(12)
    assert (table.game.scores, table.asked) == ((12, 20), [])
