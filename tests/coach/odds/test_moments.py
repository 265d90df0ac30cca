import pytest

from companion.coach.odds import before_deal, chance_series, chances_now, unknown_odds
from companion.cribbage import Variant
from companion.cribbage.game import Rules, Setup, extend, new_game
from companion.cribbage.game import events as ev
from tests.support.games import WORKED_DEAL, WORKED_PLAY, game_of, random_game

NORTH, SOUTH = 0, 1


def dealt_by_south(*actions, **rules):
    return extend(new_game(Setup(("North", "South"), Rules(**rules))), [ev.NewDeal(SOUTH), *actions])


def test_before_a_deal_it_is_the_table_for_either_target():
    assert chances_now(dealt_by_south())[SOUTH] == before_deal(121, 121)
    assert chances_now(dealt_by_south(target=61))[SOUTH] == before_deal(61, 61)
    assert chances_now(game_of(WORKED_DEAL))[NORTH] == before_deal(121 - 12, 121 - 20)


def test_the_cards_make_no_difference_until_they_are_pegged():
    poor = WORKED_PLAY.replace("Starter: 5S", "Starter: KS")
    assert chances_now(game_of(poor)) == chances_now(game_of(WORKED_PLAY))


def test_points_that_are_still_to_be_shown_count():
    level = [ev.Adjust(NORTH, 116), ev.Adjust(SOUTH, 116), ev.EndPlay()]
    assert chances_now(dealt_by_south(*level))[NORTH] > 0.75
    assert chances_now(dealt_by_south(*level, ev.Peg(NORTH, 4, "hand")))[NORTH] < 0.05


@pytest.mark.parametrize("seed", range(4))
def test_the_series_runs_from_the_first_deal_to_the_winner(seed):
    game = random_game(seed)
    series = chance_series(game)
    assert series[0]["chances"][game.deals[0].dealer] == before_deal(121, 121)
    assert series[-1]["chances"][game.winner] == 1
    assert [moment["scores"] for moment in series[1:]] == [list(line.scores) for line in game.lines]
    assert [moment["at"] for moment in series] == sorted({moment["at"] for moment in series})
    assert all(sum(moment["chances"]) == pytest.approx(1) for moment in series)


def test_a_deal_pegged_in_lumps_has_no_chances_within_it():
    lumps = dealt_by_south(ev.Peg(NORTH, 12), ev.Peg(SOUTH, 20))
    assert chances_now(lumps) is None
    series = chance_series(extend(lumps, [ev.NewDeal(NORTH)]))
    assert [(moment["at"], moment["scores"]) for moment in series] == [(0, [0, 0]), (1, [12, 20])]


@pytest.mark.parametrize(
    ("variant", "named"),
    [
        (Variant(3), "for three"),
        (Variant(4), "for four"),
        (Variant(3, captain=0), "captain's"),
        (Variant(target=61, five_card=True), "five-card"),
        (Variant(stinkhole=True), "stinkhole"),
    ],
)
def test_other_games_are_not_known(variant, named):
    assert named in unknown_odds(variant)


def test_an_unknown_game_has_no_figures_and_skunks_make_no_difference():
    game = random_game(1, seats=3)
    assert (chances_now(game), chance_series(game)) == (None, [])
    assert chances_now(dealt_by_south(skunks=False)) == chances_now(dealt_by_south())
