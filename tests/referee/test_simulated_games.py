"""A quick slice of `tools.benchmarks.referee`: the first deals of a game, with every habit and mishap."""

import pytest

from tools.simulator.habits import Mishaps
from tools.simulator.sitting import simulate, simulate_variant


def assert_exact(report):
    assert (list(report.game.scores), report.stalled, report.leaks) == (report.script.game.scores, False, set())


@pytest.mark.parametrize("seed", range(3))
def test_a_disturbed_game_has_the_exact_score(seed):
    assert_exact(simulate(seed, 2 + seed % 3, deals=2))


@pytest.mark.parametrize("variant", ["five-card", "captain", "stinkhole", "no-skunks"])
def test_each_variant_is_followed(variant):
    assert_exact(simulate_variant(6, variant, deals=1))


@pytest.mark.parametrize(("scoring", "seats"), [("taps", 2), ("pegs", 4), ("laptop", 3)])
def test_a_table_that_keeps_the_play_itself_has_its_hands_pegged_once(scoring, seats):
    assert_exact(simulate(seats, seats, scoring=scoring, deals=2))


def test_a_blind_camera_fails_the_simulation():
    report = simulate(0, 2, mishaps=Mishaps.only(missed=1.0, missed_for_good=1.0), deals=1)
    assert not report.exact
