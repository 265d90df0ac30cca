import os
import random
from itertools import zip_longest

import pytest

from companion.cribbage import DECK, parse_card, parse_cards
from companion.cribbage.game import cards_in_sight, change_card, extend_checked, misfits, remedy, say_line
from companion.cribbage.game import events as ev
from companion.cribbage.record import read_record, write_record
from tests.support.games import DEAL_X, TABLES, WORKED_DEAL, game_of, scored_game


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


def test_a_recount_takes_back_what_was_let_stand():
    game = game_of(DEAL_X + "Crib: 5H 5D JH 5S")
    stood = corrected(game, "5S", "QS", "stand")
    assert game.scores == stood.scores == corrected(stood, "QS", "5S", "recount").scores == (8, 22)


def test_a_recount_takes_back_what_a_released_version_let_stand():
    stood = "South: 9H [event 4]; Correct event 4: South: 8H [late]; South: adjust -2 [joined]"
    assert corrected(game_of(f"Deal: South; South: adjust 5; North: 7S; {stood}"), "8H", "9H", "recount").scores == (
        0,
        5,
    )


def test_letting_it_stand_twice():
    game = game_of("Deal: South; Starter: 2S; North: 7S; South: 9H")
    assert corrected(corrected(game, "9H", "8H", "stand"), "8H", "9D", "stand").scores == (0, 0)


def test_a_line_that_is_let_stand_keeps_what_was_pegged():
    game = game_of(WORKED_DEAL)
    was, now = game.lines[-1], corrected(game, "KD", "4C", "stand").lines[-1]
    assert (now.id, now.points, now.scores, say_line(now)) == (was.id, 8, (12, 20), "as pegged at the time")


@pytest.mark.parametrize("later", ["", "Deal: North"])
def test_the_difference_is_from_what_was_pegged(later):
    stood = corrected(game_of(WORKED_DEAL + later), "KD", "4C", "stand")
    assert corrected(stood, "4C", "KD", "adjust").scores == (12, 20)
    assert corrected(corrected(stood, "4C", "4D", "adjust"), "4D", "4S", "adjust").scores == (12, 24)


def test_the_starter_and_a_card_of_the_crib_change_places_in_one_correction():
    game = corrected(game_of(WORKED_DEAL), "KD", "5S", "recount")
    assert (game.deal.starter, game.deal.hand(None)) == ((parse_card("KD"),), tuple(parse_cards("5S 2C 3D 4H")))
    assert len(game.steps) == len(game_of(WORKED_DEAL).steps) + 1


def test_a_card_that_would_have_made_33_is_warned_of():
    game = game_of(DEAL_X)
    assert list(misfits(game.deal, corrected(game, "6H", "TH", "recount").deal))[:2] == [
        "10♥ would have made 33, and the count may not pass 31.",
        "There would have been a go on 10, when any card fits.",
    ]
    assert list(misfits(game.deal, corrected(game, "6H", "6S", "recount").deal)) == []


def test_a_game_that_a_recount_ends_earlier_lists_no_later_card():
    first = "Deal: South; North: adjust 112; Starter: 5S; North: shows 6D 7H 8S KC; South: pegs 2 for hand"
    game = corrected(game_of(f"{first}; Deal: North; Starter: 2H; South: 4D"), "KC", "9C", "recount")
    assert (game.winner, len(game.deals), game.deal.plays) == (0, 1, ())


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("seed", range(int(os.environ.get("FIFTEEN_TWO_GAMES", "2"))))
def test_any_corrections_that_end_on_the_first_cards_recounted_end_on_the_first_scores(table, seed):
    rng = random.Random(f"{table} {seed}")
    first, _ = scored_game(seed, table)
    if seed % 2:
        first = extend_checked(first, [ev.Undo()] * rng.randrange(1, 9))

    def correct(game, number, old, new, how):
        after = corrected(
            game, str(old), str(new), "stand" if how == "adjust" and game.phase == "over" else how, number
        )
        if how == "stand":
            assert (after.scores, after.winner) == (game.scores, game.winner)
        return after

    game, made = first, []
    for _ in range(5):
        number = rng.choice([place for place, deal in enumerate(game.deals) if deal.starter])
        old, new = rng.choice(list(cards_in_sight(game.deals[number]))), rng.choice(DECK)
        if old != new:
            game = correct(game, number, old, new, rng.choice(["recount", "adjust", "stand"]))
            made.insert(0, (number, old, new))
    back = sorted(made, key=lambda correction: correction[0])
    for (number, old, new), following in zip_longest(back, back[1:]):
        # Only a recount brings back the deals that a recount has cut off.
        must_recount = following is None or following[0] >= len(game.deals)
        game = correct(game, number, new, old, "recount" if must_recount else rng.choice(["adjust", "stand"]))
    assert (game.scores, game.winner, game.lines) == (first.scores, first.winner, first.lines)
    assert read_record(write_record(game)).game == game
