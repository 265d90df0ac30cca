"""The coach: how fast throws are ranked, how near its crib values are to the published ones, and how its pegging fares.

python -m tools.benchmarks.coach
"""

import argparse
import csv
import random
import statistics
import sys
import time

from companion.coach.discard import rank_throws
from companion.coach.pegging import rank_plays
from companion.cribbage import DECK, LIMIT, count_of, score_play
from tests.support.crib_values import differences_from
from tests.support.paths import SHARED

PUBLISHED = SHARED / "cases" / "crib-values.csv"


def empty_the_caches():
    for name, module in list(sys.modules.items()):
        for function in vars(module).values() if name.startswith("companion.") else ():
            if hasattr(function, "cache_clear"):
                function.cache_clear()


def time_ranking(hands):
    """Each hand starts with the counting caches empty, as `fifteen-two discard` does."""
    chance = random.Random(1)
    wall, cpu = [], []
    for _ in range(hands):
        cards = chance.sample(DECK, 6)
        empty_the_caches()
        started = time.perf_counter(), time.process_time()
        rank_throws(cards, own_crib=True)
        wall.append(1000 * (time.perf_counter() - started[0]))
        cpu.append(1000 * (time.process_time() - started[1]))
    for clock, times in (("elapsed", wall), ("processor", cpu)):
        median, worst = statistics.median(times), max(times)
        print(f"All 15 throws, cold, {clock}: median {median:.1f} ms, worst {worst:.1f} ms of {hands} (target 50)")


def compare_crib_values():
    if not PUBLISHED.exists():
        print("Crib values: skipped, since ../shared/cases/crib-values.csv is absent")
        return
    with PUBLISHED.open() as file:
        own, theirs = differences_from(csv.DictReader(file))
    for whose, gaps in (("own crib", own), ("opponent's crib", theirs)):
        print(
            f"Gap to Schell's table, {whose}: mean {statistics.mean(gaps):.3f}, most {max(gaps):.2f} (target mean 0.1)"
        )


def coach(held, fitting, on_count, unseen, holding):
    return rank_plays(held, on_count, unseen, holding)[0].card


def greedy(held, fitting, on_count, unseen, holding):
    return max(fitting, key=lambda card: (score_play([*on_count, card]).points, card.rank))


def lead_of_pone(hands, players):
    """Play two hands out. Returns what the first to lead pegs, less what the other does."""
    held = [list(hand) for hand in hands]
    points, on_count, seat, last = [0, 0], [], 0, 0
    while any(held):
        fitting = [[card for card in hand if count_of([*on_count, card]) <= LIMIT] for hand in held]
        if not any(fitting):
            points[last] += count_of(on_count) < LIMIT
            on_count, seat = [], 1 - last
            continue
        said_go = not fitting[seat]
        seat = seat if fitting[seat] else 1 - seat
        unseen = [
            card for card in DECK if card not in hands[seat] and card not in {*hands[1 - seat]} - {*held[1 - seat]}
        ]
        card = players[seat](held[seat], fitting[seat], on_count, unseen, 0 if said_go else len(held[1 - seat]))
        held[seat].remove(card)
        on_count.append(card)
        points[seat] += score_play(on_count).points
        last, seat = seat, 1 - seat
    points[last] += count_of(on_count) < LIMIT
    return points[0] - points[1]


def match_pegging(deals):
    """Each deal is played twice, with the coach in either seat, against one who takes the most points on offer."""
    chance = random.Random(2)
    gains = []
    for _ in range(deals):
        cards = chance.sample(DECK, 8)
        hands = cards[:4], cards[4:]
        gains.append((lead_of_pone(hands, (coach, greedy)) - lead_of_pone(hands, (greedy, coach))) / 2)
    error = statistics.stdev(gains) / len(gains) ** 0.5
    print(f"Pegging against a greedy player: {statistics.mean(gains):+.2f} ± {error:.2f} points a deal, {deals} deals")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=200)
    parser.add_argument("--deals", type=int, default=1000)
    options = parser.parse_args()
    time_ranking(options.hands)
    compare_crib_values()
    match_pegging(options.deals)
