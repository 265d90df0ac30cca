import pytest

from companion.cribbage import CribbageError, parse_card, parse_cards
from companion.cribbage.game import (
    change_card,
    change_dealer,
    extend_checked,
    into_deal,
    let_stand,
    remedy,
    renege_penalty,
    say_line,
    set_scores,
    taken_back,
)
from companion.cribbage.game import events as ev
from tests.support.games import WORKED_DEAL, game_of

RENEGE = "Deal: South; North: KS; South: QS; North: 4H; North: 4D; South: 8C; North: 7H; South: 2H [camera]"


def corrected(game, old, new, how, deal=0):
    deal = game.deals[deal]
    return extend_checked(game, remedy(game, deal, change_card(game, deal, parse_card(old), parse_card(new)), how))


@pytest.mark.parametrize("later", ["", "Deal: North"])
@pytest.mark.parametrize(("how", "scores"), [("recount", (12, 24)), ("adjust", (12, 24)), ("stand", (12, 20))])
def test_a_corrected_card_and_its_points(later, how, scores):
    game = corrected(game_of(WORKED_DEAL + later), "KD", "4C", how)
    assert game.scores == scores
    assert parse_card("4C") in game.deals[0].hand(None)
    assert extend_checked(game, [ev.Undo()]).scores == (12, 20)


def test_adjusting_leaves_the_past_as_it_was_pegged():
    game = corrected(game_of(WORKED_DEAL + "Deal: North"), "KD", "4C", "adjust")
    assert game.deals[0].lines[-1].scores == (12, 20)
    assert [(line.points, say_line(line)) for line in game.deal.lines] == [(4, "adjusted: for deal 1")]


def test_letting_it_stand_on_no_points_at_all():
    assert corrected(game_of("Deal: South; North: 8S; South: 6H"), "6H", "7H", "stand").scores == (0, 0)


def test_only_a_recount_can_find_that_the_game_ended_earlier():
    close = (
        WORKED_DEAL.replace("Starter", "North: adjust 100; South: adjust 98; Starter") + "Deal: North; North: pegs 8"
    )
    game = game_of(close)
    outcomes = {how: corrected(game, "KD", "4C", how) for how in ("recount", "adjust", "stand")}
    assert {how: (then.scores, then.winner) for how, then in outcomes.items()} == {
        "recount": ((112, 121), 1),
        "adjust": ((120, 121), 1),
        "stand": ((120, 118), None),
    }
    assert extend_checked(outcomes["stand"], [ev.Peg(0, 1)]).winner == 0


def test_a_win_is_reversed_only_by_a_recount():
    game = game_of(WORKED_DEAL.replace("Starter", "South: adjust 101; Starter") + "Result: South wins 12 121")
    assert corrected(game, "KD", "9H", "recount").winner is None
    stood = corrected(game, "KD", "9H", "stand")
    assert (stood.winner, stood.scores) == (1, (12, 121))


def test_a_card_that_was_played_and_shown_is_corrected_in_both_places():
    game = corrected(game_of(WORKED_DEAL.replace("Crib", "North: shows 8S 6D 9C 7H; Crib")), "9C", "9H", "recount")
    assert game.deal.plays[5].card == (parse_card("9H"),)
    assert game.deal.hand(0) == tuple(parse_cards("8S 6D 9H 7H"))


def test_a_correction_cannot_put_a_card_in_twice():
    with pytest.raises(CribbageError, match="already in that deal"):
        corrected(game_of(WORKED_DEAL), "KD", "5S", "recount")


def test_a_renege_brings_later_cards_back_and_costs_two():
    game = game_of(RENEGE)
    assert game.scores == (5, 0)
    after = extend_checked(game, renege_penalty(game, game.deal.fouls[0]))
    assert (after.scores, after.deal.count, after.turn, after.deal.fouls) == ((2, 0), 24, 1, ())
    assert len(taken_back(after)) == 4


def test_a_foul_can_be_let_stand():
    game = game_of(RENEGE)
    after = extend_checked(game, let_stand(game, game.deal.fouls[0]))
    assert (after.scores, [foul.stands for foul in after.deal.fouls]) == ((5, 0), [True])


@pytest.mark.parametrize(
    "record", ["", "Deal: South", "Deal: South; Starter: JH", "Deal: South; North: pegs 2; Misdeal"]
)
def test_changing_the_dealer_keeps_the_deal(record):
    game = game_of(record)
    after = extend_checked(game, change_dealer(game, 0))
    assert (after.deal.dealer, after.deal.number, after.scores) == (0, 1, game.scores[::-1])


def test_setting_the_scores():
    game = game_of(WORKED_DEAL)
    assert extend_checked(game, set_scores(game, [121, 7])).scores == (121, 7)
    with pytest.raises(CribbageError, match="Only one side"):
        set_scores(game, [121, 121])


def test_a_throw_can_be_added_to_an_earlier_deal():
    game = game_of(WORKED_DEAL + "Deal: North")
    thrown = tuple(parse_cards("KD 2C"))
    after = extend_checked(game, [into_deal(game, game.deals[0], ev.Throw(0, thrown))])
    assert [deal.throws for deal in after.deals] == [((0, thrown),), ()]
