import random
from itertools import pairwise, product

import pytest

from companion.coach.odds import CRIB, DEALERS_HAND, PONES_HAND, Outlook, before_deal, reckon, usual_pegging
from companion.coach.spread import added

NEEDS = range(1, 122)


def mean(spread):
    return sum(points * chance for points, chance in enumerate(spread))


def test_the_table_agrees_with_the_published_figures():
    dealers_pegging, pones_pegging = (sum(pegs[seat] * p for pegs, p in usual_pegging().items()) for seat in (0, 1))
    heels = 2 * 4 / 52
    assert before_deal(121, 121) == pytest.approx(0.555, abs=0.015)
    assert before_deal(121 - 35, 121 - 37) == pytest.approx(0.51, abs=0.02)
    assert heels + dealers_pegging + mean(DEALERS_HAND) + mean(CRIB) == pytest.approx(16.2, abs=0.4)
    assert pones_pegging + mean(PONES_HAND) == pytest.approx(10.2, abs=0.4)


def test_a_point_never_hurts_its_player():
    for fixed in NEEDS:
        assert all(near >= far for near, far in pairwise(before_deal(need, fixed) for need in NEEDS))
        assert all(near <= far for near, far in pairwise(before_deal(fixed, need) for need in NEEDS))


def test_the_order_of_counting_decides_a_close_finish():
    assert before_deal(7, 7) < 1 / 3  # the dealer makes more, but pone counts first
    assert before_deal(1, 30) > 0.999  # the dealer always pegs something
    assert before_deal(1, 5) > before_deal(5, 5) + 0.4


def test_the_reckoning_is_what_playing_the_same_deals_out_gives():
    deals = [
        [(True, 2), (False, 2), (True, 1), (False, 4), (True, 3), (True, 0)],
        [(False, 3), (True, 1), (False, 0), (True, 6), (True, 2)],
        [(True, 1), (False, 1), (False, 8), (True, 2), (True, 2)],
    ]

    def dealer_wins(needs, chance):
        needs, dealer = list(needs), 0
        while True:
            for is_dealers, points in chance.choice(deals):
                seat = dealer if is_dealers else 1 - dealer
                needs[seat] -= points
                if needs[seat] <= 0:
                    return seat == 0
            dealer = 1 - dealer

    table, chance = reckon(deals, most=20), random.Random(1)
    for dealer, pone in [(1, 1), (3, 3), (4, 6), (10, 9), (20, 13), (20, 20)]:
        won = sum(dealer_wins((dealer, pone), chance) for _ in range(4000)) / 4000
        assert table[dealer - 1][pone - 1] == pytest.approx(won, abs=0.025)


def test_a_deal_taken_part_by_part_gives_nearly_the_table():
    outlook, jack = Outlook(PONES_HAND, added(DEALERS_HAND, CRIB)), 4 / 52
    for dealer, pone in product((1, 2, 3, 5, 9, 16, 26, 60, 121), repeat=2):
        with_heels = outlook.in_play(dealer - 2, pone, usual_pegging()) if dealer > 2 else 1
        by_parts = jack * with_heels + (1 - jack) * outlook.in_play(dealer, pone, usual_pegging())
        assert by_parts == pytest.approx(before_deal(dealer, pone), abs=0.025)
