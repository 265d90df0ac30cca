import pytest

from tests.support.cli import run

WORKED = ("6D", "7H", "8S", "9C", "KD", "2C")


def test_without_a_score_the_fields_and_order_are_those_of_the_first_release():
    options = run("discard", *WORKED, "--json").json["options"]
    assert {tuple(option) for option in options} == {("throw", "keep", "hand", "crib", "total", "range", "best_cuts")}
    assert [option["total"] for option in options] == sorted((option["total"] for option in options), reverse=True)


def test_with_a_score_each_option_gains_its_chance_and_the_best_comes_first():
    plain = run("discard", *WORKED, "--json").json["options"]
    options = run("discard", *WORKED, "--score", 113, 110, "--json").json["options"]
    wins = [option.pop("win") for option in options]
    assert wins == sorted(wins, reverse=True)
    assert 0 <= wins[-1] < 0.8 < 0.98 < wins[0] <= 1  # a sure 8, which pone counts first
    assert all({field: option[field] for field in plain[0]} in plain for option in options)


def test_a_game_to_61_goes_by_the_points_still_needed():
    short, long = (
        run("discard", *WORKED, "--json", *more).json for more in (("--score", 5, 0, "--to", 61), ("--score", 65, 60))
    )
    assert short == long


def test_the_table_shows_the_chances():
    lines = run("discard", *WORKED, "--dealer", "--score", 0, 0).stdout.splitlines()
    assert lines[2].split()[-2:] == ["Pegging", "Win"]
    assert lines[3].rstrip().endswith("%")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("6D 7H 8S 9C KD --score 3 4", "does not know the chances of winning in a game for three"),
        ("6D 7H 8S 9C KD --players 4 --score 3 4", "a game for four"),
        ("6D 7H 8S 9C KD 2C --score 121 4", "from 0 to 120"),
        ("6D 7H 8S 9C KD 2C --score 4 -1", "from 0 to 120"),
        ("6D 7H 8S 9C KD 6D --score 4 4", "twice"),
        ("5-5-5-5-5-K", "fifth"),
        ("A-2-7-9-J cut Q", "before the cut"),
        ("6D 7H 8S 9C KD 2C --score 4", "2 arguments"),
    ],
)
def test_what_cannot_be_answered_is_refused(arguments, words):
    assert words in run("discard", *arguments.split()).refusal


@pytest.mark.parametrize("typed", ["A-2-7-9-J-Q", "A279JQ", "ace, 2, 7, 9, jack and queen"])
def test_ranks_alone_are_ranked_and_it_says_what_that_leaves_out(typed):
    ranking = run("discard", typed, "--dealer", "--json").json
    assert ranking["options"][0]["throw"] == ["J", "Q"]
    assert "no flush or nobs" in ranking["note"]
    assert ranking["note"] in run("discard", typed, "--dealer").stdout
    assert run("discard", *WORKED, "--json").json.keys() == {"dealer", "options"}


def test_equal_ranks_give_each_throw_once():
    for more in ((), ("--score", 100, 110)):
        options = run("discard", "5-5-5-J-K-K", "--json", *more).json["options"]
        assert sorted("".join(option["throw"]) for option in options) == ["55", "5J", "5K", "JK", "KK"]
        assert {len(option["keep"]) for option in options} == {4}
    assert options[0]["range"][0] >= 8


def test_ranks_alone_make_what_the_same_ranks_make_without_a_flush_or_nobs():
    suited, plain = (run("discard", cards, "--json").json["options"] for cards in ("2S 3H 3D 4C 9S KH", "2 3 3 4 9 K"))
    assert (plain[0]["hand"], plain[0]["range"]) == (suited[0]["hand"], suited[0]["range"])
