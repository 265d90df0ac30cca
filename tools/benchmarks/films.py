"""Two-deal films with every habit at random: python -m tools.benchmarks.films [--films 100] [--first SEED]

They are composed in memory from the cards, tables and hands of `../shared`, and go through the tracker and the referee.
"""

from __future__ import annotations

import argparse
import math
import statistics
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass

import cv2

from tools.filming.games import film_of
from tools.filming.judging import watch_film

FRESH = 7000  # the seeds below it guided the design
PROMPT, FIRST_LEAD = 0.5, 1.5  # seconds


@dataclass(frozen=True)
class Result:
    """`delays` are those of the plays, from coming to rest; infinite for one that was never called."""

    is_exact: bool
    deals: int
    questions: int
    delays: list[float]
    summary: str


def judge(seed: int) -> Result:
    cv2.setNumThreads(1)
    film = film_of(seed)
    script, watched = film.script, watch_film(film)
    is_exact, asked = watched.scores == script.game.scores, [each["kind"] for each in watched.of("question")]
    delays = [watched.delay(moment) for moment in script.moments if moment.kind == "play"]
    verdict = "exact" if is_exact else f"{watched.scores} for {script.game.scores}"
    summary = f"{seed}: {verdict}; asked {', '.join(asked) or 'nothing'} ({script.habits})"
    return Result(is_exact, len(script.game.deals), len(asked), delays, summary)


def report(results: list[Result]) -> None:
    silent = sum(not result.is_exact and not result.questions for result in results)
    print(f"Exact: {sum(result.is_exact for result in results)} of {len(results)}; wrong with no question: {silent}")
    print(f"Questions: {sum(each.questions for each in results)} in {sum(each.deals for each in results)} deals")
    for name, limit, delays in (
        ("A game's first lead", FIRST_LEAD, [result.delays[0] for result in results]),
        ("Other plays", PROMPT, [delay for result in results for delay in result.delays[1:]]),
    ):
        prompt, never = sum(delay <= limit for delay in delays), delays.count(math.inf)
        print(
            f"{name}: {prompt} of {len(delays)} called within {limit} s of resting, {never} never; "
            f"median {statistics.median(delays):.2f} s"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--films", type=int, default=100)
    parser.add_argument("--first", type=int, default=FRESH, help="the first film's seed")
    parser.add_argument("--jobs", type=int, help="how many at once; one for each core by default")
    options = parser.parse_args()
    results = []
    with ProcessPoolExecutor(options.jobs) as pool:
        for result in pool.map(judge, range(options.first, options.first + options.films)):
            print(result.summary, flush=True)
            results.append(result)
    report(results)


if __name__ == "__main__":
    main()
