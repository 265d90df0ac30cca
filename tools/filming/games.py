"""The games that are filmed with real cards, and how `fifteen-two watch` does on a film."""

import json
import random
import subprocess
from dataclasses import replace

from companion.cribbage import BY_CODE
from tests.support.cli import COMMAND
from tools.simulator.habits import Habits, Mishaps
from tools.simulator.staging import stage

BRISK = {"pace": 0.85, "dealing": (8, 11)}
HABITS = (
    Habits("row", moves_starter=True, **BRISK),
    Habits("overlapped", show="together", moves_starter=False, **BRISK),
    Habits("shared", clears_hands=True, **BRISK),
    Habits("row", turns_cards=False, show="in place", side_by_side=True, **BRISK),
    Habits("overlapped", clears_hands=True, side_by_side=True, **BRISK),
)
# Nobody is there to tap or to answer, and the reader makes its own mistakes.
UNATTENDED = replace(
    Mishaps(), undone=0, restart=0, crib_tossed=0, wrong_lead=0, buried=0, dealer_unnamed=0, bump=0.15, light=0.15
)


def filmed_script(number, faces, seed=0, **game_options):
    """A two-player game with the cards that `faces` has. Seat 0 leads first."""
    deck = tuple(BY_CODE[code] for code in sorted(filter(None, faces)))
    rng = random.Random(f"{seed}-{number}")
    return stage(rng, 2, HABITS[number % len(HABITS)], UNATTENDED, dealer=1, deck=deck, **game_options)


def watch(video):
    """The JSON lines of `fifteen-two watch`."""
    done = subprocess.run([*COMMAND, "watch", str(video), "--json"], capture_output=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]
