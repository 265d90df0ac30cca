import pytest

from tests.support.cli import run


def test_the_fixed_json():
    assert run("odds", 35, 37, "--json").json == pytest.approx({"dealer": 0.51, "pone": 0.49}, abs=0.02)


def test_a_game_to_61_goes_by_the_points_still_needed():
    assert run("odds", 0, 10, "--to", 61, "--json").json == run("odds", 60, 70, "--json").json


def test_the_words_never_promise_a_win():
    lines = run("odds", 120, 0).stdout.splitlines()
    assert lines == ["The dealer, on 120, wins over 99% of games to 121.", "Pone, on 0, wins under 1%."]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [("121 3", "from 0 to 120"), ("3 -1", "from 0 to 120"), ("61 3 --to 61", "to 60"), ("3", "PONE"), ("3 x", "'x'")],
)
def test_scores_that_cannot_be_are_refused(arguments, words):
    assert words in run("odds", *arguments.split()).refusal
