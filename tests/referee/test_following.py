"""What the referee follows, and what must not fool it."""

from dataclasses import replace

import pytest

from companion.cribbage import BY_CODE
from companion.cribbage.game import change_card, renege_penalty
from companion.cribbage.game import events as ev
from tests.support.tabletop import CRIB, FIRST_COUNT, HANDS, SECOND_COUNT, Tabletop
from vision import Quality


def lay(seat, card):
    return ev.Lay(seat, (BY_CODE[card],))


def test_the_worked_deal_needs_no_tap_and_passes_the_crib(table):
    table.worked_play()
    assert (table.played, table.game.scores) == (f"{FIRST_COUNT} {SECOND_COUNT}", (3, 1))
    table.worked_show()
    assert table.game.scores == (12, 20)
    table.sweep()
    assert (table.game.deal.number, table.game.deal.dealer, table.asked) == (2, 0, [])
    assert not any(isinstance(event.action, ev.Correct | ev.Insert) for event in table.game.events)


def test_a_card_is_scored_as_soon_as_it_rests(table):
    table.starter("5S")
    table.play("0:8S")
    table.put("7C", -1.2 - 1.5j)
    table.wait(0.3)
    assert table.game.scores == (0, 2)


def test_heels_are_pegged_once_wherever_the_starter_is_moved(table):
    table.starter("JD")
    table.play("0:8S 1:AC")
    table.put("JD", 2.5 + 1j)
    table.wait(3)
    assert (table.played, table.game.scores) == ("0:8S 1:AC", (0, 2))


def test_a_go_is_pegged_when_the_cards_are_turned_over(table):
    table.starter("5S")
    table.play(FIRST_COUNT)
    assert table.game.scores == (2, 0)
    table.turn_over()
    assert table.game.scores == (2, 1)


def test_a_card_past_31_means_a_go_if_the_turn_fits(table):
    table.starter("5S")
    table.play(f"{FIRST_COUNT} 0:9C")
    assert (table.game.scores, table.game.deal.count, table.asked) == ((2, 1), 9, [])


@pytest.mark.parametrize(("answer", "played"), [("back", "0:KS 1:QH 0:5C"), ("stand", "0:KS 1:QH 0:5C 0:9C")])
def test_a_card_past_31_out_of_turn_is_asked_about(table, answer, played):
    table.starter("5S")
    table.play("0:KS 1:QH 0:5C 0:9C")
    table.wait(5)
    assert table.asked == ["The 9♣ would take the count past 31, and it is South's turn. What now?"]
    table.answer(answer)
    table.wait(1)
    assert (table.played, table.asked) == (played, [])


def test_a_winning_go_is_offered_and_not_taken():
    table = Tabletop(scores=(50, 120))
    table.starter("5S")
    table.play(FIRST_COUNT)
    table.turn_over()
    assert (table.asked, table.game.winner) == (["Go to South, and game?"], None)
    table.answer("yes")
    assert table.game.winner == 1


def test_a_shared_row_is_put_right_by_the_show(table):
    table.worked_play("0:8S 1:5D 0:6D 1:QH 1:AC", shared=True)
    assert "0:AC" in table.played
    table.worked_show()
    assert (table.played, table.game.scores) == (f"0:8S 1:5D 0:6D 1:QH 1:AC {SECOND_COUNT}", (10, 20))


def test_we_count_you_check_holds_the_total_until_put_down_or_a_tap():
    table = Tabletop(pace="check")
    table.worked_play()
    table.lay_out(HANDS[0], 0)
    table.wait(5)
    assert table.game.scores == (3, 1)
    table.take(*HANDS[0].split())
    table.lay_out(HANDS[1], 1)
    assert table.game.scores == (12, 1)
    table.count_now()
    assert table.game.scores == (12, 12)


def test_hands_never_laid_out_are_counted_in_order_at_the_crib():
    table = Tabletop(scores=(110, 110))
    table.worked_play()
    table.lay_out(CRIB)
    assert (table.game.scores, table.game.winner) == ((121, 111), 0)


def test_gathering_every_card_for_the_show_is_not_a_sweep(table):
    table.worked_play()
    table.sweep(5)
    table.put("5S", 1.5 + 1.8j)
    table.worked_show()
    assert (table.game.deal.number, table.game.scores) == (1, (12, 20))


@pytest.mark.parametrize(("answer", "score"), [("nineteen", 12), (f"{CRIB}!", 20)])
@pytest.mark.parametrize("late", [False, True])
def test_a_crib_tossed_in_is_asked_for_while_play_goes_on(table, answer, score, late):
    table.worked_play()
    table.worked_show(crib="")
    table.sweep()
    assert table.asked == ["I did not see South's crib. Show it, enter it, or nineteen?"]
    if late:
        table.starter("9H")
        table.play("1:4C")
        assert table.played == "1:4C"
    table.answer(answer)
    table.wait(1)
    assert (table.game.scores, table.asked) == ((12, score), [])


def test_a_crib_can_be_shown_after_it_was_asked_for(table):
    table.worked_play()
    table.worked_show(crib="")
    table.sweep()
    table.answer("show")
    table.lay_out(CRIB)
    assert (table.game.scores, table.session.questions) == ((12, 20), [])


def test_cards_flashed_or_held_in_the_air_never_reach_the_log(table):
    table.put("JH", 0)
    table.wait(1.2)
    table.sweep(3)
    table.starter("5S")
    for state in ({"at_rest": False}, {"touched": True, "held": 0.9}):
        table.put("KC", 1.5j, **state)
        table.wait(2)
        table.take("KC")
    assert [event.action for event in table.game.events[1:]] == [ev.Starter((BY_CODE["5S"],))]


def test_the_cut_for_deal_pegs_nothing(table):
    table.wait(2)
    for card, place in (("JH", 1j), ("4C", -1j)):
        table.put(card, place)
        table.wait(2)
    table.sweep()
    assert len(table.game.events) == 1


def test_a_card_scores_once_however_it_is_disturbed(table):
    table.starter("5S")
    table.play("0:8S 1:7C")
    events = len(table.game.events)
    table.put("7C", -1.0 - 1.4j)  # nudged
    table.wait(1)
    table.take("7C")  # picked up and laid again
    table.wait(2)
    table.put("7C", -1.2 - 1.5j)
    table.wait(1)
    table.reread("7C", "2C")  # a flicker
    table.wait(0.4)
    table.reread("7C", "7C")
    lying, table.cards, table.quality = table.cards, {}, Quality(too_dark=True)  # the lamp goes out
    table.wait(20)
    table.quality = Quality()
    for card, place in zip(lying, (3.4, -0.8 + 1.5j, -0.8 - 1.5j), strict=True):  # and the camera is bumped
        table.put(card, place)
    table.wait(3)
    assert (len(table.game.events), table.game.scores) == (events, (0, 2))


def test_two_cards_seen_at_once_take_their_turns(table):
    table.starter("5S")
    table.play("0:8S")
    table.put("6D", -0.4 + 1.5j)
    table.cards["6D"] = replace(table.cards["6D"], since=table.time - 0.1)
    table.put("AC", -1.2 - 1.5j)
    table.wait(1)
    assert (table.played, table.game.scores) == ("0:8S 1:AC 0:6D", (2, 0))


@pytest.mark.parametrize("restart", [False, True])
def test_an_undone_card_that_still_lies_there_does_not_score_again(table, restart):
    table.starter("5S")
    table.play("0:8S 1:7C")
    table.tap(ev.Undo())
    if restart:
        table.restart()
    table.wait(10)
    assert (table.played, table.game.scores) == ("0:8S", (0, 0))


def test_a_restart_in_mid_deal_carries_on(table):
    table.starter("5S")
    table.play("0:8S 1:AC 0:6D")
    table.restart()
    table.play("1:QH 1:5D")
    table.turn_over()
    table.restart()
    table.play(SECOND_COUNT)
    table.turn_over()
    table.wait(6)
    table.worked_show()
    table.restart()
    table.wait(3)
    assert (table.game.scores, table.asked) == ((12, 20), [])


def test_taps_and_the_camera_mix(table):
    table.starter("5S")
    table.tap(lay(0, "8S"))
    table.play("0:8S 1:AC")
    table.tap(lay(0, "6D"))
    table.play("0:6D 1:QH")
    assert (table.played, table.game.scores) == ("0:8S 1:AC 0:6D 1:QH", (2, 0))


def test_a_correction_on_the_page_outranks_the_camera(table):
    table.starter("5S")
    table.play("0:8S 1:7C")
    table.tap(*change_card(table.game, table.game.deal, BY_CODE["7C"], BY_CODE["2C"]))
    table.play("0:5H")
    assert (table.played, table.game.scores) == ("0:8S 1:2C 0:5H", (2, 0))


def test_undoing_the_next_deal_or_a_count_stays_undone(table):
    table.worked_play()
    table.lay_out(HANDS[0], 0)
    table.tap(ev.Undo())
    table.wait(5)
    assert table.game.scores == (3, 1)
    table.count_now()
    table.lay_out(HANDS[1], 1)
    table.lay_out(CRIB)
    table.sweep()
    table.tap(ev.Undo())
    table.wait(20)
    assert (table.game.deal.number, table.game.scores) == (1, (12, 20))


def test_cards_left_from_the_last_game_are_no_part_of_a_new_one(table):
    table.put("5S", 3)
    table.worked_show()
    table.wait(10)
    assert len(table.game.events) == 1


def test_a_renege_is_pointed_out_and_its_penalty_takes_the_cards_back(table):
    table.starter("5S")
    table.play("0:KS 1:QH 0:5C")
    table.turn_over()
    table.play("1:4D")
    (foul,) = table.game.deal.fouls
    assert (foul.kind, foul.seat) == ("renege", 1)
    table.tap(*renege_penalty(table.game, foul))
    table.wait(3)
    assert (table.played, table.game.scores) == ("0:KS 1:QH 0:5C", (2, 0))
    table.put("4D", -0.1 - 1.5j)
    table.wait(2)
    assert (table.played, table.game.deal.count) == ("0:KS 1:QH 0:5C 1:4D", 29)


def test_a_lead_out_of_turn_is_pointed_out(table):
    table.starter("5S")
    table.play(FIRST_COUNT)
    table.turn_over()
    table.play("1:JS")
    table.wait(2)
    assert table.session.questions[0].text == "It was North's lead, and I saw South play first. Did I miss a card?"
    table.answer("none")
    assert [(foul.kind, foul.seat) for foul in table.game.deal.fouls] == [("out_of_turn", 1)]


def test_names_in_doubt_are_asked_once():
    table = Tabletop(assumed=True)
    table.starter("5S")
    table.play("0:8S 1:7C")
    assert table.asked == ["Who just led?"]
    table.answer("1")
    table.play("0:2H")
    assert (table.game.deal.dealer, table.played, table.game.scores) == (0, "1:8S 0:7C 1:2H", (2, 0))
    assert table.asked == []


def test_a_misdeal_starts_afresh_with_the_old_cards_ignored(table):
    table.starter("JS")
    table.play("0:8S 1:7C")
    table.tap(ev.Misdeal())
    table.wait(5)
    table.sweep()
    table.starter("5S")
    table.play("0:8S")
    assert (table.played, table.game.scores) == ("0:8S", (0, 0))
