"""The rules of a game, each shown by a record that a player can check by eye."""

from dataclasses import astuple

import pytest

from companion.cribbage import CribbageError
from companion.cribbage.game import Setup, match_winner, next_game, skunks, standing, to_cut, verdict
from companion.history import is_itemised, summarise, totals
from tests.support.games import WORKED_DEAL, WORKED_PLAY, game_of

THREE = "Players: North, East, South;"
FOUR = "Players: North, East, South, West;"
OPENING = "Deal: South; Starter: 5S; North: 8S; South: AC; North: 6D;"


def pegged(game):
    return [(game.setup.players[line.seat], line.points) for line in game.lines]


def starting_on(north, south, record=WORKED_DEAL):
    return game_of(record.replace("Deal: South", f"Deal: South; North: adjust {north}; South: adjust {south}"))


def test_the_worked_deal():
    game = game_of(WORKED_DEAL)
    assert pegged(game) == [("North", 2), ("South", 1), ("North", 1), ("North", 9), ("South", 11), ("South", 8)]
    assert (game.scores, game.back_pegs, game.phase, game.next_dealer) == ((12, 20), (3, 12), "done", 0)
    assert [astuple(totals(game.deal, seat)) for seat in (0, 1)] == [(3, 9, None, 0), (1, 11, 8, 0)]


def test_spoken_gos_score_as_silent_ones_do():
    spoken = WORKED_DEAL.replace("South: 5D", "North: go; South: 5D; South: go")
    assert pegged(game_of(spoken)) == pegged(game_of(WORKED_DEAL))
    paused = game_of(OPENING + "South: QH; North: go; South: 5D; South: go")
    assert (paused.scores, paused.turn, paused.deal.count) == ((2, 1), 0, 0)


def test_heels_go_to_the_dealer_at_once():
    assert game_of("Deal: South; Starter: JS").scores == (0, 2)
    assert game_of("Deal: South; South: adjust 119; Starter: JS").winner == 1


def test_thirty_one_is_two_with_no_go_or_last_card():
    play = "North: KS; South: QS; North: 9H; South: 2D; North: KH; South: 8D; North: 7C; South: 6H"
    game = game_of(f"Deal: South; Starter: 2S; {play}")
    assert pegged(game) == [("South", 2), ("South", 5)]


def test_pairs_do_not_reach_across_a_reset_and_a_fifteen_on_the_last_card_is_three():
    play = "North: KS; South: QS; North: 8H; South: 8D; North: KH; South: QD; North: 7C; South: 8C"
    assert pegged(game_of(f"Deal: South; {play}")) == [("North", 1), ("South", 1), ("South", 3)]


def test_a_player_with_no_cards_is_skipped():
    play = "North: KS; South: QS; North: 4H; North: AH; North: 2D; South: 9D; South: 9C; South: KD"
    game = game_of(f"Deal: South; {play}")
    assert pegged(game) == [("North", 1), ("South", 2), ("South", 1)]


@pytest.mark.parametrize(
    ("north", "south", "scores", "winner"),
    [
        (119, 120, (121, 120), 0),  # on the fifteen
        (118, 120, (120, 121), 1),  # on the go, before North's next card
        (109, 119, (121, 120), 0),  # pone counts first
        (108, 109, (120, 121), 1),
        (108, 101, (120, 121), 1),  # on the crib
        (108, 100, (120, 120), None),
    ],
)
def test_the_game_ends_on_the_very_point(north, south, scores, winner):
    game = starting_on(north, south)
    assert (game.scores, game.winner) == (scores, winner)


def test_a_crib_after_the_win_is_kept_and_not_counted():
    game = starting_on(119, 0)
    assert len(game.deal.hand(None)) == 4
    assert game.scores == (121, 0)
    assert summarise(game)["players"][1]["cribs"] == []


def test_four_players_share_two_scores_and_show_from_the_dealers_left():
    hands = "South: pegs 2 for hand; West: pegs 4 for hand; North: pegs 6 for hand; East: pegs 8 for hand"
    game = game_of(f"{FOUR} Deal: East; South: 5H; West: KS; North: KD; Play over; {hands}; East: pegs 3 for crib")
    assert (game.scores, game.phase, game.next_dealer) == ((10, 17), "done", 2)


def test_of_three_players_those_skipped_have_said_go():
    game = game_of(f"{THREE} Deal: South; North: KS; East: QS; South: 9H; South: AH; North: 5H")
    assert (game.scores, game.turn) == ((0, 0, 1), 1)


@pytest.mark.parametrize(
    ("rules", "loser", "depth", "worth"),
    [
        ("game to 121", 91, 0, 1),
        ("game to 121", 90, 1, 2),
        ("game to 121", 61, 1, 2),
        ("game to 121", 60, 2, 3),
        ("match points 1 2 4", 60, 2, 4),
        ("match points 2 3 3", 100, 0, 2),
        ("game to 61", 31, 0, 1),
        ("game to 61", 30, 1, 2),
        ("game to 61", 0, 1, 2),
    ],
)
def test_skunks_and_match_points(rules, loser, depth, worth):
    game = game_of(f"Rules: {rules}; Deal: South; South: adjust {loser}; North: pegs 121")
    assert (skunks(game), standing(game)) == ((0, depth), (worth, 0))


def test_of_three_each_loser_is_skunked_on_their_own_score_and_the_lowest_deals():
    game = game_of(f"{THREE} Deal: South; East: pegs 95; South: pegs 80; North: pegs 121")
    assert verdict(game) == "North wins. South is skunked."
    assert next_game(game)[1] == 2


def test_who_deals_the_next_game():
    assert next_game(game_of("Deal: South; North: pegs 121"))[1] == 1
    assert next_game(game_of("Rules: alternate deal; Deal: South; Deal: North; North: pegs 121"))[1] == 0
    assert next_game(game_of(f"{FOUR} Deal: East; North: pegs 121"))[1] == 3


def test_a_match_carries_its_points_and_starts_again_once_won():
    game = game_of("Rules: match to 4, standing 0 2; Deal: South; North: pegs 121")
    assert (match_winner(game), next_game(game)[0].standing) == (None, (3, 2))
    game = game_of("Rules: match to 4, standing 1 2; Deal: South; North: pegs 121")
    assert (match_winner(game), next_game(game)[0].standing) == (0, (0, 0))


def test_the_lowest_cut_deals_and_equal_ranks_cut_again():
    tied = f"{THREE} North: cuts 4H; East: cuts KS; South: cuts 4S"
    assert to_cut(game_of(tied)).waiting == (0, 2)
    assert to_cut(game_of(tied + "; North: cuts 2H; South: cuts AS")).dealer == 2


def test_a_misdeal_withdraws_the_points_and_the_same_dealer_deals():
    game = game_of(WORKED_DEAL + "Deal: North; Starter: JH; South: pegs 4; Misdeal")
    assert (game.scores, game.deal.dealer, game.deal.number, game.deal.starter) == ((12, 20), 0, 2, ())


@pytest.mark.parametrize(
    ("record", "scores"),
    [
        (OPENING + "North: pegs 2", (2, 0)),
        (OPENING + "North: pegs 2; North: pegs 2", (4, 0)),
        (OPENING + "South: pegs 2", (2, 2)),
        (OPENING.replace("North: 6D", "North: pegs 2; North: 6D"), (2, 0)),
        (OPENING + "South: QH; South: 5D; South: pegs 1; North: 9C", (2, 1)),
        (OPENING + "South: QH; South: 5D; North: 9C; South: pegs 1", (2, 1)),
        ("Deal: South; North: 4S; South: 5S; North: 6S; North: pegs 2; North: pegs 3", (5, 0)),
        ("Deal: South; South: pegs 2; Starter: JH", (0, 2)),
        ("Deal: South; Starter: JH; South: pegs 2", (0, 2)),
        ("Deal: South; North: pegs 2; South: pegs 2; Starter: JH", (2, 4)),
        (WORKED_PLAY + "North: pegs 1", (3, 1)),
        (WORKED_PLAY + "North: pegs 9; Crib: KD 2C 3D 4H", (12, 20)),
        (WORKED_PLAY + "North: shows; North: pegs 9", (12, 1)),
        (WORKED_PLAY + "North: pegs 7; North: shows", (12, 1)),
        (WORKED_PLAY + "North: pegs 12 for hand; North: shows", (12, 1)),
        (WORKED_DEAL + "South: pegs 8", (12, 20)),
        (WORKED_DEAL + "Crib: KD 2C 3D 4H [camera]; North: shows [camera]", (12, 20)),
        ("Deal: South; Starter: 5S; North: pegs 9; North: shows 6D 7H 8S 9C", (9, 0)),
        ("Deal: South; North: pegs 2; North: pegs 2; North: pegs 2", (6, 0)),
    ],
)
def test_hand_and_cards_mix_with_nothing_pegged_twice(record, scores):
    assert game_of(record).scores == scores


def test_a_deal_pegged_without_a_word_of_the_show_stays_out_of_the_averages():
    game = game_of("Deal: South; North: pegs 14; South: pegs 9; Deal: North")
    assert not is_itemised(game.deals[0])
    assert summarise(game)["players"][0]["pegging"] == []


def test_a_hand_never_shown_scores_nothing():
    assert game_of(WORKED_PLAY + "North: not shown; South: shows; Crib: not shown; Deal: North").scores == (3, 12)


def test_doubtful_cards_score_by_the_likeliest_and_unknown_ones_wait():
    assert game_of("Deal: South; North: 8S; South: 7H|4H [camera]").scores == (0, 2)
    assert game_of("Deal: South; North: ? [camera]; South: 7H; North: 8H").scores == (0, 0)
    unread = WORKED_PLAY + "Crib: KD 2C 3D ? [camera, event 1];"
    assert game_of(unread).scores == (12, 12)
    assert game_of(unread + "Correct event 1: Crib: KD 2C 3D 4H").scores == (12, 20)


def test_a_hand_laid_out_before_the_starter_is_known_counts_when_it_is():
    assert game_of("Deal: South; North: shows 6D 7H 8S 9C [camera]; Starter: 5S").scores == (9, 0)


def test_the_camera_may_report_a_foul_and_it_is_noted():
    game = game_of(OPENING + "South: QH; South: 5D; North: 9C; South: JS; North: 2H [camera]")
    assert [(foul.kind, foul.seat, foul.go.count) for foul in game.deal.fouls] == [("renege", 0, 25)]
    assert [foul.kind for foul in game_of("Deal: South; South: 5H [camera]").deal.fouls] == ["out_of_turn"]


def test_an_accepted_result_outranks_a_later_correction():
    won = "Deal: South; North: adjust 119; North: 8S; South: 2C; North: 5D [event 1]; Result: North wins 121 0;"
    game = game_of(won + "Correct event 1: North: 4D [camera]")
    assert (game.winner, game.scores) == (0, (121, 0))
    provisional = won.replace("Result: North wins 121 0;", "")
    assert game_of(provisional + "Correct event 1: North: 4D [camera]").winner is None


def test_lines_keep_their_ids_through_a_correction_and_an_insertion():
    record = WORKED_DEAL.replace("North: 8S", "North: 8S [event 1]")
    amended = record + "Correct event 1: North: 8H; Before event 1: South: adjust 1"
    assert [line.id for line in game_of(amended).lines][1:] == [line.id for line in game_of(record).lines]


@pytest.mark.parametrize(
    ("record", "rule"),
    [
        ("Starter: 5S", "name the dealer"),
        ("Deal: South; South: 5H", "North leads, being on the dealer's left"),
        ("Deal: South; North: 5H; North: 6H", "South's turn: any card fits on 5"),
        ("Deal: South; North: 5H; South: go", "Any card fits on 5"),
        ("Deal: South; North: KH; South: QH; North: 9H; North: 9S", "past 31, and South leads"),
        (OPENING + "South: 5S", "five of spades .* already in this deal"),
        (OPENING + "Starter: 2H", "one starter"),
        (OPENING + "Crib: KD 2C 3D 4H", "play is not over"),
        (OPENING + "Deal: North", "play is not over"),
        (OPENING + "South: QH; South: 5D; North: 9C; South: JS; North: 2H", "passed on 25 while holding 2♥"),
        (WORKED_PLAY + "North: 2H", "played all four"),
        (WORKED_PLAY + "Crib: KD 2C 3D", "four cards, not 3"),
        (WORKED_PLAY + "Crib: KD 2C 3D 8S", "already in this deal"),
        (WORKED_PLAY + "North: shows 6D 7H 8S 2H", "must hold 9♣"),
        (WORKED_PLAY + "South: pegs 4 for hand", "North's hand comes before South's hand"),
        (WORKED_PLAY + "North: pegs 4 for crib", "belongs to the dealer"),
        (WORKED_PLAY + "North: pegs 19 for hand", "No hand scores 19"),
        (WORKED_DEAL + "Crib: KH 2H 3H 4S", "counted already"),
        (WORKED_DEAL + "North: throws KD 9H", "does not hold them"),
        ("Deal: South; North: shows 6D 7H 8S 9C", "none has been turned"),
        ("Deal: South; North: pegs 121; South: pegs 1", "game is over"),
        ("Deal: South; North: pegs 121; Deal: North", "game is over"),
        ("Deal: South; North: muggins 2", "without muggins"),
        ("Deal: South; North: adjust -1", "below 0"),
        ("Deal: South; Result: North wins 100 3", "121 for the winner"),
        ("Undo", "nothing to undo"),
        ("Deal: South; Undo; Deal: North; Redo", "nothing to redo"),
    ],
)
def test_what_is_impossible_is_refused_with_its_rule(record, rule):
    with pytest.raises(CribbageError, match=rule):
        game_of(record)


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        (("North", " nORTH "), "share the name"),
        (("Zoë", "Zoe\u0308"), "share the name"),
        (("North", "North\u200b"), "share the name"),
        (("North", " "), "needs a name"),
        (("North", "x" * 41), "too long"),
        (("North", "a\x1b[2J"), "cannot be shown"),
        (("North",), "two, three or four"),
    ],
)
def test_names(players, cause):
    with pytest.raises(CribbageError, match=cause):
        Setup(players)
