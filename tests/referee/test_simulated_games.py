"""A quick slice of `tools.benchmarks.referee`."""

import pytest

from tools.simulator.habits import Mishaps
from tools.simulator.sitting import simulate


@pytest.mark.parametrize("seed", range(12))
def test_a_disturbed_game_ends_on_the_exact_score(seed):
    report = simulate(seed, 2 + seed % 3, target=61)
    assert (list(report.game.scores), report.stalled) == (report.script.game.scores, False)


@pytest.mark.parametrize("seed", [4031, 4089, 4243, 4318, 4403, 4702, 6366, 6704, 6808, 6930, 7161, 7550, 8182, 8333])
def test_a_game_with_a_rare_run_of_mishaps_ends_on_the_exact_score(seed):
    report = simulate(seed, 2 + seed % 3)
    assert (list(report.game.scores), report.stalled) == (report.script.game.scores, False)


@pytest.mark.parametrize("scoring", ["taps", "pegs"])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_table_that_keeps_the_play_itself_has_its_hands_pegged_once(scoring, seats):
    report = simulate(seats, seats, scoring=scoring, target=61)
    assert (list(report.game.scores), report.stalled) == (report.script.game.scores, False)


def test_a_blind_camera_fails_the_simulation():
    report = simulate(0, 2, mishaps=Mishaps.only(missed=1.0, missed_for_good=1.0), deals=2)
    assert not report.exact
