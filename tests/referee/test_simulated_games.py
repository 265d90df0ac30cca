"""A quick slice of `tools.benchmarks.referee`: the first deals of a game, with every habit and mishap."""

import pytest

from tools.simulator.sitting import simulate, simulate_variant


def assert_exact(report):
    assert (list(report.game.scores), report.stalled, report.leaks) == (report.script.game.scores, False, set())


@pytest.mark.parametrize("seed", [0, 1, 3, 4, 5])
def test_a_disturbed_game_has_the_exact_score(seed):
    assert_exact(simulate(seed, 2 + seed % 3, deals=2))


@pytest.mark.parametrize("variant", ["five-card", "captain", "stinkhole"])
def test_each_variant_is_followed(variant):
    assert_exact(simulate_variant(6, variant, deals=2))


@pytest.mark.parametrize("scoring", ["taps", "pegs"])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_table_that_keeps_the_play_itself_has_its_hands_pegged_once(scoring, seats):
    assert_exact(simulate(seats, seats, scoring=scoring, deals=2))
