import csv
import random
from statistics import mean

import pytest

from companion.coach.discard import rank_throws
from companion.coach.discard.crib_tables import CRIB_TABLES
from companion.coach.discard.throws import crib_mean
from companion.cribbage import BY_CODE, DECK, CardError, count_hand, hand_points, parse_cards
from tests.support.cli import run
from tests.support.crib_values import differences_from
from tests.support.paths import shared
from tools.crib_tables import build

WORKED = "6D 7H 8S 9C KD 2C"


def option(cards, throw, **how):
    return next(each for each in rank_throws(parse_cards(cards), **how) if set(each.throw) == set(parse_cards(throw)))


@pytest.mark.parametrize(("players", "dealt", "throws"), [(2, 6, 15), (3, 5, 5), (4, 5, 5)])
def test_every_throw_has_the_exact_mean_range_and_best_cuts(players, dealt, throws):
    chance = random.Random(players)
    for deal in range(8):
        cards = chance.sample(DECK[:20] if deal % 2 else DECK, dealt)  # the short deck makes flushes and nobs common
        own_crib = deal < 4
        options = rank_throws(cards, own_crib=own_crib, players=players)
        assert len({frozenset(each.throw) for each in options}) == throws
        assert [each.total for each in options] == sorted((each.total for each in options), reverse=True)
        for each in options:
            points = {cut: count_hand(each.keep, cut).points for cut in DECK if cut not in cards}
            assert each.hand == pytest.approx(mean(points.values()))
            assert each.total == pytest.approx(each.hand + (each.crib if own_crib else -each.crib))
            assert (each.lowest, each.highest) == (min(points.values()), max(points.values()))
            for cut in each.best_cuts:
                assert set(cut.starters) == {starter for starter in points if points[starter] == cut.points}


def test_whose_crib_it_is_changes_the_throw():
    cards = parse_cards("5H 5D 7C 8S 9D KH")
    assert set(rank_throws(cards, own_crib=True)[0].throw) == set(parse_cards("5H 5D"))
    assert set(rank_throws(cards, own_crib=False)[0].throw) != set(parse_cards("5H 5D"))


def test_best_cuts_name_a_suit_only_where_it_matters():
    best = option("5H 5D 5C JS 9D 2C", "9D 2C", own_crib=True).best_cuts
    assert [(cut.points, cut.words) for cut in best] == [(29, "5"), (22, "J"), (21, "10♠ Q♠ K♠")]


def test_a_suited_throw_gains_the_small_chance_of_a_flush():
    suited = option("2C 9C 4H 6D 7H KS", "2C 9C", own_crib=True).crib
    unsuited = option("2C 9D 4H 6D 7H KS", "2C 9D", own_crib=True).crib
    assert suited - unsuited == pytest.approx(0.04, abs=0.015)


def test_a_thrown_jack_is_worth_less_when_its_suit_is_in_hand():
    alone = option("JS 2C 4H 6D 7H KD", "JS 2C", own_crib=True).crib
    among_spades = option("JS 2C 4S 6S 7S KS", "JS 2C", own_crib=True).crib
    assert alone - among_spades == pytest.approx(4 / 46, abs=0.002)


def test_the_crib_is_within_a_tenth_of_the_published_tables():
    with shared("cases/crib-values.csv").open() as file:
        own, theirs = differences_from(csv.DictReader(file))
    assert len(own) == len(theirs) == 91
    assert mean(own) < 0.1
    assert mean(theirs) < 0.1


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_shipped_tables_are_what_the_tool_makes(players):
    rebuilt = build(players, deals=40_000, rounds=12)
    assert rebuilt.keys() == CRIB_TABLES[players].keys()
    for column in range(4):
        gaps = [abs(rebuilt[throw][column] - row[column]) for throw, row in CRIB_TABLES[players].items()]
        assert mean(gaps) < (0.06 if column < 2 else 0.012)


def test_the_tables_agree_with_cribs_dealt_one_by_one():
    """The same question asked the slow way, with the product's own coach as the opponent."""
    chance = random.Random(7)
    errors = []
    for _ in range(150):
        deck = chance.sample(DECK, 52)
        theirs = rank_throws(deck[:6], own_crib=True)[0].throw
        for _ in range(100):
            *throw, starter = chance.sample(deck[6:], 3)
            unseen = [card for card in DECK if card not in throw]
            expected = crib_mean(throw, unseen, own_crib=False, players=2)
            errors.append(hand_points([*throw, *theirs], starter, crib=True) - expected)
    assert abs(mean(errors)) < 0.3  # three standard errors; the other side's table would be 1.0 out


@pytest.mark.parametrize(
    ("cards", "players", "message"),
    [
        ("5H 5D 5C JS", None, "six cards, or five"),
        (WORKED, 3, "each is dealt 5 cards, not 6"),
        ("5H 5D 5C JS 9D", 2, "each is dealt 6 cards, not 5"),
        ("5H 5D 5C JS 9D 5H", None, "five of hearts"),
    ],
)
def test_cards_that_cannot_be_dealt_are_refused(cards, players, message):
    with pytest.raises(CardError, match=message):
        rank_throws([BY_CODE[code] for code in cards.split()], own_crib=True, players=players)


def test_the_command_prints_the_fixed_json():
    options = run("discard", *WORKED.split(), "--json").json["options"]
    assert len(options) == 15
    assert (options[0]["throw"], options[0]["keep"]) == (["KD", "2C"], ["6D", "7H", "8S", "9C"])
    assert options[0]["hand"] == pytest.approx(486 / 46)
    assert options[0]["total"] == pytest.approx(options[0]["hand"] - options[0]["crib"])
    dealer = run("discard", "6d, 7♥ 8s", "nine of clubs", "kd", "C2", "--dealer", "--json").json["options"][0]
    assert dealer["total"] == pytest.approx(dealer["hand"] + dealer["crib"])


def test_the_command_prints_a_table_and_refuses_in_one_line():
    lines = run("discard", *WORKED.split()).stdout.splitlines()
    assert lines[0] == "Throw K♦ 2♣ to an opponent's crib, and keep 6♦ 7♥ 8♠ 9♣."
    assert "10.57" in lines[3]
    assert "not 2" in run("discard", "5H", "6H").refusal
    assert "ZZ" in run("discard", "5H", "6H", "7H", "8H", "9H", "ZZ").refusal.upper()
