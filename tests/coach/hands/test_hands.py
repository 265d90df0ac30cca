import random
from math import comb

import pytest

from companion.coach.discard.throws import crib_mean
from companion.coach.hands import Crib, draws, keep_chances, likely_throws, with_each_starter
from companion.cribbage import DECK, parse_cards, rank_points

WHOLE_DECK = [0, *[4] * 13]


def test_the_quick_count_is_the_rules_count_for_every_five_ranks():
    for ranks, _ in draws(4, WHOLE_DECK):
        starters = [starter for starter in range(1, 14) if ranks.count(starter) < 4]
        assert [with_each_starter(ranks)[s] for s in starters] == [
            rank_points(tuple(sorted((*ranks, s)))) for s in starters
        ]


def test_the_draws_are_every_hand_once():
    left = [0, 4, 1, 0, 2, *[3] * 9]
    assert sum(ways for _, ways in draws(4, left)) == pytest.approx(comb(sum(left), 4))
    assert len(draws(4, WHOLE_DECK)) == 1820


def test_good_cards_are_likelier_to_be_kept_and_none_is_ruled_out():
    pone, dealer = keep_chances(dealer=False), keep_chances(dealer=True)
    assert pone[4, 5, 5, 6] > 0.7 > 0.02 > pone[2, 6, 10, 13]
    assert pone[1, 1, 1, 5] > 5 * dealer[1, 1, 1, 5]  # only the dealer can afford to throw the five
    assert min(*pone.values(), *dealer.values()) > 0


@pytest.mark.parametrize("own_crib", [True, False])
def test_the_likely_crib_agrees_with_the_crib_tables(own_crib):
    chance, gaps = random.Random(1), []
    for throw in (chance.sample(DECK, 2) for _ in range(15)):
        unseen = [card for card in DECK if card not in throw]
        crib = Crib(throw, likely_throws(unseen, dealer=not own_crib))
        mean = sum(n * p for starter in unseen for n, p in enumerate(crib.spread(crib.kind_of(starter)))) / len(unseen)
        gaps.append(abs(mean - crib_mean(throw, unseen, own_crib=own_crib, players=2)))
    assert sum(gaps) / len(gaps) < 0.12


def test_a_thrown_jack_is_sure_of_nobs_with_a_starter_of_its_suit():
    *throw, starter = parse_cards("JS 2H 9S")
    crib = Crib(throw, likely_throws([card for card in DECK if card not in (*throw, starter)], dealer=False))
    assert crib.spread(crib.kind_of(starter))[0] == 0
