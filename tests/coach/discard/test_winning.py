import random
from statistics import mean, stdev

import pytest

from companion.coach import SeatView
from companion.coach.discard import best_throw, rank_throws, weigh_throws
from companion.coach.discard.keep_table import KEEPS
from companion.coach.discard.keeps import pegging_with, pegging_worth
from companion.coach.hands import ranks_of
from companion.coach.odds import before_deal
from companion.cribbage import DECK, RANK_LETTERS, Card, codes, parse_cards
from tools.selfplay.keeps import prospects, written


def best(view):
    return weigh_throws(view)[0].option


def test_low_cards_peg_better_than_tens():
    for dealer in (False, True):
        assert pegging_worth((2, 3, 4, 4), dealer=dealer) > pegging_worth((5, 10, 12, 13), dealer=dealer) + 0.5


def test_whatever_is_kept_the_dealer_pegs_something():
    pegging = pegging_with((13, 13, 13, 13), dealer=True)
    assert sum(pegging.values()) == pytest.approx(1)
    assert min(dealers for dealers, _ in pegging) == 1


def test_the_shipped_keeps_are_what_the_tool_makes():
    for letters, keep in (("5TJQ", (5, 10, 11, 12)), ("6789", (6, 7, 8, 9))):
        assert (
            f"{letters} {written(*(prospects(keep, dealer=dealer) for dealer in (False, True)))}" in KEEPS.splitlines()
        )


def test_pegging_settles_some_close_throws():
    chance = random.Random(1)
    views = [SeatView(tuple(chance.sample(DECK, 6)), deal % 2 == 0) for deal in range(60)]
    behind = [rank_throws(each.cards, own_crib=each.dealer)[0].total - best(each).total for each in views]
    assert 0 < max(behind) < 1


def test_pone_on_115_keeps_a_sure_six_whatever_it_gives_the_crib(view):
    cards = "2H 4D 5C TH JC KC"
    assert best(view(cards)).lowest < 6 <= best(view(cards, needs=(6, 10))).lowest


def test_with_a_point_to_go_against_a_point_the_show_is_nothing(view):
    kept = best(view("AS 3H 5D 5C JS QH", needs=(1, 1))).keep
    assert set(parse_cards("3H")) <= set(kept)
    assert set(best(view("AS 3H 5D 5C JS QH")).keep) == set(parse_cards("5D 5C JS QH"))


@pytest.mark.parametrize(("dealer", "needs"), [(True, (121, 121)), (False, (9, 14)), (True, (12, 11))])
def test_the_chances_of_the_best_throws_average_out_to_the_table(dealer, needs):
    chance = random.Random(2)
    wins = [weigh_throws(SeatView(tuple(chance.sample(DECK, 6)), dealer, needs))[0].win for _ in range(25)]
    before = before_deal(*needs) if dealer else 1 - before_deal(*needs[::-1])
    assert mean(wins) == pytest.approx(before, abs=3 * stdev(wins) / len(wins) ** 0.5 + 0.01)


def test_the_short_cut_finds_the_same_throw():
    chance = random.Random(3)
    for _ in range(10):
        dealt = SeatView(tuple(chance.sample(DECK, 6)), chance.random() < 0.5, tuple(chance.sample(range(41, 80), 2)))
        assert best_throw(dealt) == best(dealt).throw


def ranks_alone(letters):
    return tuple(Card.of_rank(RANK_LETTERS.index(letter) + 1) for letter in letters)


def test_a_hand_is_valued_with_no_suits_known(view):
    assert codes(rank_throws(ranks_alone("A279JQ"), own_crib=True)[0].throw) == ["J", "Q"]
    bare = weigh_throws(SeatView(ranks_alone("4455TK"), True, (30, 30)))
    suited = weigh_throws(view("4S 4H 5D 5C TS KH", dealer=True, needs=(30, 30)))
    by_ranks = {ranks_of(each.option.throw): each for each in bare}
    assert len(bare) == len(by_ranks) == 8
    for each in suited:
        same = by_ranks[ranks_of(each.option.throw)]
        assert same.option.hand == each.option.hand
        assert same.win == pytest.approx(each.win, abs=0.005)  # but for a flush in the crib
    assert {len(each.option.keep) for each in bare} == {4}
    best_cut = rank_throws(ranks_alone("555J29"), own_crib=True)[0].best_cuts[0]
    assert (best_cut.points, best_cut.words) == (28, "5")
