"""The tools that make the coach's tables and measure it."""

from itertools import islice
from pathlib import Path

import pytest

from companion.coach.opponent import Opponent
from companion.cribbage import Variant, parse_cards
from tools.selfplay.dealing import DEALER, PONE, decks, play_deal, play_game
from tools.selfplay.habits import choices_in, fit
from tools.selfplay.match import play_pair
from tools.selfplay.odds import scorings
from tools.selfplay.released import ReleasedCoach
from tools.selfplay.trials import run_trials

GENTLE, STEADY = Opponent("gentle"), Opponent("steady")


def test_the_baseline_still_chooses_as_the_first_release_did():
    """Each line is a deal that f82b452's own code played against itself: the cards, the throws and the play."""
    for line in (Path(__file__).parent / "f82b452-deals.txt").read_text().splitlines():
        cards, thrown, laid = map(parse_cards, line.split("|"))
        deal = play_deal(cards, [ReleasedCoach()] * 2)
        assert ([*deal.thrown[PONE], *deal.thrown[DEALER]], [card for card in deal.moves if card]) == (thrown, laid)


@pytest.mark.parametrize("seed", range(6))
def test_a_game_is_scored_as_the_kiosk_scores_it(seed):
    played = play_game(seed, (GENTLE, STEADY), Variant(target=61))
    game, last = played.as_game(), played.deals[-1]
    assert (game.winner, len(game.deals)) == (played.winner, len(played.deals))
    assert min(game.scores) == 61 - max(last.needs)


def test_a_player_only_draws_with_itself_on_paired_cards():
    assert {play_pair(seed, GENTLE, GENTLE)[0] for seed in range(3)} == {0.5}


def test_a_deal_is_counted_in_its_true_order_with_every_starter():
    deal = play_deal(next(decks(1)), (STEADY, STEADY))
    counted = list(scorings(deal))
    assert (len(counted), sum(scoring[0] == (True, 2) for scoring in counted)) == (40, 4 - dealt_jacks(deal))
    assert {tuple(is_dealers for is_dealers, _ in scoring[-3:]) for scoring in counted} == {(False, True, True)}


def dealt_jacks(deal):
    return sum(card.rank == 11 for cards in (*deal.kept, *deal.thrown) for card in cards)


def test_the_fit_finds_a_players_habits():
    deals = [play_deal(cards, (GENTLE, GENTLE)) for cards in islice(decks(1), 150)]
    weights = fit([choice for deal in deals for choice in choices_in(deal)])
    assert weights["LEADS"][13] > weights["LEADS"][8] > weights["LEADS"][3]
    assert weights["BY_POINTS"][2] > weights["BY_POINTS"][0] + 2


def test_a_long_run_carries_on_from_its_log(tmp_path):
    assert run_trials(lambda number: number, 2, tmp_path / "log") == [0, 1]
    assert run_trials(lambda number: -number, 4, tmp_path / "log") == [0, 1, -2, -3]
