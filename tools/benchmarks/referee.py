"""The referee alone, on simulated games: python -m tools.benchmarks.referee [--games 1000] [--jobs 2]

Seeds below 900,000 guided the referee's design; the default ones did not.
"""

import argparse
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tools.simulator.sitting import VARIANTS, simulate_variant


def sit(seed, variant, scoring):
    began = time.process_time()
    report = simulate_variant(seed, variant, scoring=scoring)
    groups = "all", f"{report.script.game.seats} seats", report.script.habits.layout
    faults = {
        "stalled": report.stalled,
        "lost track": report.asked["lost"],
        "wrong, with a question": not report.exact and not report.asked["lost"] and report.asked,
        "wrong in silence": not report.exact and not report.asked,
        "gave a held card away": report.leaks,
    }
    faults = [fault for fault, happened in faults.items() if happened]
    return seed, groups, report.exact, faults, report.asked, len(report.notes), time.process_time() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=900_000)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--variant", choices=VARIANTS, default="standard")
    parser.add_argument(
        "--scoring", choices=["camera", "taps", "pegs", "laptop"], default="camera", help="who keeps the play"
    )
    options = parser.parse_args()
    games, exact, asked, faults, notes, seconds = Counter(), Counter(), Counter(), Counter(), 0, 0.0
    seeds = range(options.first_seed, options.first_seed + options.games)
    with ProcessPoolExecutor(options.jobs) as pool:
        for result in pool.map(partial(sit, variant=options.variant, scoring=options.scoring), seeds):
            seed, groups, was_exact, its_faults, questions, noted, spent = result
            games.update(groups)
            exact.update(groups * was_exact)
            faults.update(its_faults)
            asked, notes, seconds = asked + questions, notes + noted, seconds + spent
            if its_faults:
                print(f"seed {seed}: {', '.join(groups[1:])}: {'; '.join(its_faults)}", flush=True)
    for group in sorted(games):
        print(f"{group:>10}: {exact[group]} of {games[group]} end on the exact score")
    print(f"Games with a fault: {dict(faults.most_common())}")
    print(f"Questions a game: {asked.total() / options.games:.2f} ({dict(asked.most_common())})")
    print(f"Quiet notes a game, never answered: {notes / options.games:.2f}")
    print(f"CPU a game, with the simulator's own: {seconds / options.games:.1f} s")


if __name__ == "__main__":
    main()
