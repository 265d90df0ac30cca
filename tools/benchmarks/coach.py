"""The coach: the CPU time of a decision, the gaps between its levels, and its crib values against published ones.

python -m tools.benchmarks.coach
"""

import argparse
import csv
import statistics
import sys
import time
from collections import defaultdict
from functools import partial
from itertools import combinations, islice

from companion.coach import SeatView
from companion.coach.discard import rank_throws, weigh_throws
from companion.coach.opponent import Opponent
from companion.coach.pegging import rank_plays
from companion.cribbage import parse_cards
from tests.support.crib_values import differences_from
from tests.support.paths import SHARED
from tools.selfplay.dealing import decks, gain_on, play_game

PUBLISHED = SHARED / "cases" / "crib-values.csv"
LOW_CARDS = parse_cards("AS 2H 3D 4C 5S 6H")  # the longest counts, and so the largest searches


class Watched:
    """The sharp player, noting each view that it is given."""

    def __init__(self):
        self.dealt, self.in_play = [], []

    def throw(self, view):
        self.dealt.append(view)
        return Opponent("sharp").throw(view)

    def play(self, view):
        self.in_play.append(view)
        return Opponent("sharp").play(view)


def empty_the_caches():
    for name, module in list(sys.modules.items()):
        for function in vars(module).values() if name.startswith("companion.") else ():
            if hasattr(function, "cache_clear"):
                function.cache_clear()


def hardest_leads():
    for keep in combinations(LOW_CARDS, 4):
        yield SeatView(keep, False, (30, 30), tuple(parse_cards("KS QH")), *parse_cards("9D"))


def time_decisions(games):
    player = Watched()
    for number in range(games):
        play_game(f"speed {number}", (player, player))
    decisions = {
        "15 throws by points": [partial(rank_throws, view.cards, own_crib=view.dealer) for view in player.dealt],
        "15 throws by the chance of winning": [partial(weigh_throws, view) for view in player.dealt],
        "A card": [partial(rank_plays, view) for view in player.in_play],
        "A lead from low cards": [partial(rank_plays, view) for view in hardest_leads()],
    }
    for kind, each in decisions.items():
        times = defaultdict(list)
        for decide in each:
            empty_the_caches()
            for state in ("cold", "warm"):
                started = time.process_time()
                decide()
                times[state].append(1000 * (time.process_time() - started))
        figures = [
            f"{state} median {statistics.median(ms):.0f} ms, longest {max(ms):.0f}" for state, ms in times.items()
        ]
        print(f"{kind}, of {len(each)}: {'; '.join(figures)} (aim 200)")


def compare_levels(deals):
    for better, worse in (("steady", "gentle"), ("sharp", "steady")):
        gains = [gain_on(cards, Opponent(better), Opponent(worse)) for cards in islice(decks("levels"), deals)]
        margin = 1.96 * statistics.stdev(gains) / deals**0.5
        print(f"{better} gains {statistics.fmean(gains):.2f} ± {margin:.2f} points a deal on {worse}, in {deals} pairs")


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


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--deals", type=int, default=400)
    arguments = parser.parse_args()
    time_decisions(arguments.games)
    compare_levels(arguments.deals)
    compare_crib_values()
