import random
from dataclasses import replace
from datetime import date

import pytest

from companion.cribbage import RuleError
from companion.cribbage.game import Rules, Setup, extend_checked, new_game, next_game
from companion.cribbage.game import events as ev
from companion.history import Balance, latest_lineups, match_standing, say_tally, set_opening, tally
from tests.history.results import TODAY, edited, ledger_of, played, result


def latest(ledger):
    return tally(ledger, latest_lineups(ledger)[0], TODAY)


def figures(ledger, period):
    """Games, match points, skunks, streak and longest streak."""
    return {side["name"]: tuple(side[period].values()) for side in latest(ledger)["sides"]}


def standing_of(ledger, players, **rules):
    return match_standing(ledger, Setup(tuple(players.split()), Rules(**rules)))


def test_a_tally_goes_on_whoever_plays_in_between_and_wherever_they_sit():
    ledger = ledger_of(
        result("North South", 121, 60, day=date(2025, 12, 31)),
        result("North South", 121, 91, day=date(2026, 1, 1)),
        result("East West", 121, 0),
        result("North East South", 121, 0, 0),
        result("South North", 121, 90),
        result("North South"),
        result("south north", 61, 30, target=61, five_card=True),
    )
    assert figures(ledger, "tonight") == {"South": (2, 4, 2, 2, 2), "North": (0, 0, 0, 0, 0)}
    assert figures(ledger, "year") == {"South": (2, 4, 2, 2, 2), "North": (1, 1, 0, 0, 1)}
    assert figures(ledger, "ever") == {"South": (2, 4, 2, 2, 2), "North": (2, 4, 1, 0, 2)}
    assert latest(ledger)["sides"][1]["lately"] == ["skunk", "won", "lost", "lost"]
    assert standing_of(ledger, "North South") == (4, 4)


def test_an_opening_balance_counts_only_for_ever_and_needs_no_game():
    opening = (Balance(("south",), 400, 450, 40), Balance(("North",), 398))
    ledger = edited(ledger_of(result("North South", 121, 100)), set_opening, opening)
    assert figures(ledger, "ever") == {"North": (399, 1, 0, 1, 1), "South": (400, 450, 40, 0, 0)}
    assert figures(ledger, "year")["South"] == (0, 0, 0, 0, 0)
    assert figures(edited(ledger_of(), set_opening, opening), "ever")["North"][0] == 398
    blank = (Balance(("North",)), Balance(("South",)))
    assert set_opening(ledger, blank).openings == ()
    with pytest.raises(RuleError, match="already"):
        set_opening(ledger, blank, may_replace=False)


def test_partners_keep_a_tally_only_with_the_same_partners():
    ledger = ledger_of(
        result("North East South West", 121, 100),
        result("North South East West", 121, 100),
        result("West South East North", 100, 121, skunks=False),
    )
    assert figures(ledger, "ever") == {"East & West": (0, 0, 0, 0, 0), "North & South": (2, 2, 0, 2, 2)}


def test_in_captains_each_of_the_three_has_their_own_wins_and_there_is_no_match():
    ledger = ledger_of(
        result("North East South", 61, 90, captain=0),
        result("North East South", 121, 31, captain=1),
        result("North East South", 121, 30, captain=2),
    )
    assert figures(ledger, "ever") == {"North": (3, 5, 2, 3, 3), "East": (1, 2, 1, 1, 1), "South": (1, 1, 0, 0, 1)}
    assert (standing_of(ledger, "North East South", captain=0), standing_of(ledger, "North East South")) == (
        (0, 0),
        (0, 0, 0),
    )


def test_a_match_outlasts_a_friendly_game_and_ends_when_it_is_won_or_given_up():
    games = [
        result("North South", 121, 90, match_to=3),
        result("North South", 0, 121),
        result("South North", 121, 100, match_to=3),
    ]
    assert standing_of(ledger_of(*games), "South North", match_to=3) == (1, 2)
    assert match_standing(ledger_of(*games), games[2].setup, before="2") == (0, 2)
    for last in (result("North South", 121, 100, match_to=3), result("North South", match_to=3, own_standing=(0, 0))):
        assert standing_of(ledger_of(*games, last), "North South", match_to=3) == (0, 0)


@pytest.mark.parametrize("seed", range(12))
def test_a_match_stands_as_if_nobody_had_played_in_between(seed):
    dice = random.Random(seed)
    rules = Rules(match_to=dice.choice([None, 3, 7]), match_points=(2, 3, 3), skunks=dice.random() < 0.7)
    setup, games = Setup(("North", "East", "South", "West")[: 2 + seed % 3], rules), []
    for _ in range(15):
        scores, winner = [dice.randrange(121) for _ in range(setup.sides)], dice.randrange(setup.sides)
        scores[winner] = 121
        game = extend_checked(new_game(setup), [ev.NewDeal(0), ev.Result(winner, tuple(scores))])
        games += [played(game), result("North West", 121, 0, match_to=rules.match_to)]
        setup, _ = next_game(game)
        assert match_standing(ledger_of(*games), replace(setup, standing=())) == setup.standing


@pytest.mark.parametrize(
    ("games", "words"),
    [
        ([result("North South", 100, 121)], "Tonight, South leads by 1 game to none."),
        ([result("North South", 100, 121), result("North South", 121, 0)], "Tonight, it is 1 game all."),
        (
            [*[result("North South", 121, 99, day=date(2020, 1, 1))] * 2, result("North South", 121, 99, match_to=5)],
            "In the match to 5: North 1, South none. Tonight, North leads by 1 game to none. "
            "In all, North leads by 3 games to none. That is 3 in a row for North.",
        ),
        ([result("North East South", 9, 121, 9)], "Tonight, East has 1 game, North none and South none."),
        ([result("North East South West", 9, 121)], "Tonight, East and West lead by 1 game to none."),
    ],
)
def test_the_tally_in_words(games, words):
    assert say_tally(latest(ledger_of(*games))) == words
