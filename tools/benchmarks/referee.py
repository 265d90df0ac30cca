"""The referee alone, on simulated games: python -m tools.benchmarks.referee [--games 1000] [--jobs 2]

Seeds below 400,000 guided the referee's design; the default ones did not.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tools.simulator.habits import HARSH, Mishaps
from tools.simulator.sitting import simulate


def sit(seed, scoring, mishaps):
    seats = 2 + seed % 3
    report = simulate(seed, seats, scoring=scoring, mishaps=mishaps)
    return seed, seats, report.script.habits.layout, report.exact, report.stalled, report.asked, report.notes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=400_000)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--scoring", choices=["camera", "taps", "pegs"], default="camera", help="who keeps the play")
    parser.add_argument("--harsh", action="store_true", help="cards are missed for longer, and more often for good")
    options = parser.parse_args()
    games, exact, asked, stalls, notes = Counter(), Counter(), Counter(), 0, 0
    seeds = range(options.first_seed, options.first_seed + options.games)
    one_game = partial(sit, scoring=options.scoring, mishaps=HARSH if options.harsh else Mishaps())
    with ProcessPoolExecutor(options.jobs) as pool:
        for done, result in enumerate(pool.map(one_game, seeds), 1):
            seed, seats, layout, was_exact, stalled, questions, noted = result
            groups = "all", f"{seats} seats", layout
            games.update(groups)
            exact.update(groups * was_exact)
            asked, stalls, notes = asked + questions, stalls + stalled, notes + noted
            if stalled or not was_exact:
                print(f"seed {seed}: {seats} seats, {layout}: {'stalled' if stalled else 'wrong score'}", flush=True)
            if done % 100 == 0:
                print(f"{done} games: {exact['all']} exact, {asked.total()} questions", flush=True)
    for group in sorted(games):
        print(f"{group:>10}: {exact[group]} of {games[group]} end on the exact score")
    print(f"Stalled: {stalls}")
    print(f"Questions a game: {asked.total() / options.games:.2f} ({dict(asked.most_common())})")
    print(f"Quiet notes a game, never answered: {notes / options.games:.2f}")


if __name__ == "__main__":
    main()
