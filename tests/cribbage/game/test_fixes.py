import pytest

from companion.cribbage import CribbageError, parse_cards
from companion.cribbage.game import (
    change_dealer,
    extend_checked,
    into_deal,
    let_stand,
    renege_penalty,
    set_scores,
    taken_back,
)
from companion.cribbage.game import events as ev
from tests.support.games import WORKED_DEAL, game_of

RENEGE = "Deal: South; North: KS; South: QS; North: 4H; North: 4D; South: 8C; North: 7H; South: 2H [camera]"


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


def test_tapped_cards_change_hands_with_the_deal_and_those_that_were_seen_do_not():
    for origin, seats, scores in (("", [1, 0], (2, 0)), ("[camera]", [0, 1], (0, 2))):
        game = game_of(f"Deal: South; North: 7S {origin}; South: 8H {origin}")
        after = extend_checked(game, change_dealer(game, 0))
        assert ([laid.seat for laid in after.deal.plays], after.scores) == (seats, scores)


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
