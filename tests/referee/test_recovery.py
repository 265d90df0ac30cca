"""Two mishaps at once: whatever the referee first made of them, it comes to the right score."""

from tests.support.tabletop import CRIB, FIRST_COUNT, HANDS, SECOND_COUNT, Tabletop
from tools.simulator.lens import Lens

WHOLE_PLAY = f"{FIRST_COUNT} {SECOND_COUNT}"


def test_a_flicker_just_as_a_card_lands_is_never_played(table):
    table.starter("5S")
    table.play("0:8S")
    table.put("2C", -1.2 - 1.5j, at_rest=False)
    table.wait(0.2)
    table.put("7C", -1.2 - 1.5j)
    table.take("2C")
    table.wait(0.4)
    assert (table.played, table.game.scores) == ("0:8S", (0, 0))
    table.take("7C")
    table.put("2C", -1.2 - 1.5j)
    table.wait(0.2)
    assert table.played == "0:8S 1:2C"


def test_a_card_that_was_let_go_is_scored_though_a_sleeve_follows_at_once(table):
    table.starter("5S")
    table.play("0:8S")
    table.put("7C", -1.2 - 1.5j)
    table.wait(0.1)
    table.touch("7C")
    table.wait(0.2)
    assert table.game.scores == (0, 2)


def test_a_card_that_lay_unread_takes_its_place_from_when_it_came(table):
    table.starter("5S")
    table.unread = (Lens(0).corners(-2.5, 0),)
    table.play("0:[8S] 1:7C", shared=True)
    table.unread = ()
    table.put("8S", -2.5)
    table.wait(1)
    assert (table.played, table.game.scores) == ("0:8S 1:7C", (0, 2))


def test_a_doubtful_card_of_a_hand_is_not_taken_for_a_last_card_that_was_missed(table):
    table.worked_play(second=SECOND_COUNT.replace("7H", "[7H]"))
    table.lay_out("6D 8C/8S 9C", 0)
    table.wait(2)
    table.put("7H", -0.2 + 1.8j)
    table.wait(3)
    assert (table.played, table.game.scores) == (WHOLE_PLAY, (12, 1))


def test_hands_laid_out_slowly_after_a_bare_table_are_no_new_deal(table):
    table.worked_play()
    table.sweep(9)
    for along, card in enumerate(HANDS[0].split()):
        table.put(card, -1.7 + 0.5 * along + 1.8j)
        table.wait(1.5)
    table.lay_out(HANDS[1], 1)
    table.lay_out(CRIB)
    assert (table.game.deal.number, table.game.scores) == (1, (12, 20))


def test_a_row_that_a_sleeve_hid_for_long_is_not_a_hand(table):
    table.starter("5S")
    table.play(FIRST_COUNT, shared=True)
    row = {card: table.cards.pop(card) for card in ("8S", "AC", "6D")}
    table.wait(7)
    table.cards |= row
    table.wait(2)
    assert table.played.count("?") == 0
    table.play(SECOND_COUNT, shared=True)
    table.turn_over()
    table.wait(6)
    table.worked_show()
    assert (table.played, table.game.scores) == (WHOLE_PLAY, (12, 20))


def test_a_win_just_after_a_go_waits_in_case_the_go_was_a_missed_card():
    table = Tabletop(scores=(50, 119))
    table.starter("5S")
    table.play("0:KS 1:9H 0:3D 1:2C 0:[4D] 1:2H")
    assert (table.game.winner, table.holds_win) == (1, True)
    table.wait(8)
    assert not table.holds_win


def test_players_who_stop_short_of_a_win_are_asked_for_a_missed_card():
    table = Tabletop(scores=(118, 100))
    table.starter("5S")
    table.play("0:KS 1:9H 0:3D 1:2C 0:[2D] 1:4H")
    table.sweep()
    assert table.asked == ["The play stopped at the 4♥. Was a card played after it?"]
    table.answer("none")
    assert table.asked == ["Nobody has won by my count. I saw K♠, 9♥, 3♦, 2♣, 4♥. Did I miss a card?"]
    table.answer("2D!")
    assert "1:2C 0:2D 1:4H" in table.played


def test_a_restart_before_anything_was_logged_takes_up_the_play(table):
    for card, place in {"5S": 3, "8S": -1.2 + 1.5j, "AC": -1.2 - 1.5j, "6D": -0.4 + 1.5j}.items():
        table.put(card, place)
    table.wait(2)
    table.put("QH", -0.4 - 1.5j)
    table.wait(2)
    assert sorted(play[2:] for play in table.played.split()) == ["6D", "8S", "AC", "QH"]


def test_a_restart_raises_no_question_while_the_play_goes_on(table):
    table.starter("5S")
    table.play("0:8S 1:5D 0:6D 1:QH 1:AC 0:9C", shared=True)
    table.restart()
    table.wait(5)
    assert table.asked == []


def test_the_show_corrects_a_seat_that_was_guessed_before_a_restart(table):
    table.worked_play("0:8S 1:5D 0:6D 1:QH 1:AC", shared=True)
    table.restart()
    table.wait(3)
    table.worked_show()
    assert table.game.scores == (10, 20)


def test_a_crib_may_be_entered_with_a_card_that_a_doubtful_one_was_taken_for(table):
    table.worked_play(FIRST_COUNT.replace("QH", "KD/QH"))
    table.sweep(16)
    while not table.asked[0].startswith("I did not see"):
        table.answer("QH")
    table.answer(f"{CRIB}!")
    assert (table.played, table.game.scores) == (WHOLE_PLAY, (12, 20))


def test_heels_that_were_turned_during_a_restart_win_the_game():
    table = Tabletop(scores=(107, 99))
    table.worked_play()
    table.worked_show()
    table.sweep()
    table.restart()
    table.put("JD", 3.0)
    table.wait(7)
    assert table.game.scores == (121, 119)
