"""Renders `samples/demo.mp4`, with ffmpeg on the path: python -m tools.filming.demo

The cards are stacked so that the game is over in three deals. Nothing of this script reaches the product but the video.
"""

import random
import subprocess
import tempfile
from pathlib import Path

from companion.cribbage import parse_cards
from tests.support.paths import REPO
from tools.simulator.truth import play_game

from .camera import Film
from .habits import Habits
from .props import drawn_props
from .script import Script
from .staging import stage

DEMO = REPO / "samples" / "demo.mp4"
SIZE, FPS = (1280, 720), 12
DEALS = (  # North's hand, South's hand, the crib, the starter
    "6H 9C 4D JS  7H 7D 8C 9H  7C 8D 6S 6D  8S",
    "5H 5C 5S JD  4H 4S 6C 6H  TH QS KC 2D  5D",
    "3C 9H KS QD  4C 5H 5S 4D  7H 8C 8D 7S  6S",
)


def demo_script() -> Script:
    rng = random.Random(3)
    game = play_game(rng, 2, dealer=1, stacked=[parse_cards(deal) for deal in DEALS])
    return stage(rng, game, Habits(pace=0.8), SIZE)


if __name__ == "__main__":
    script = demo_script()
    with tempfile.TemporaryDirectory() as folder:
        Film(script, drawn_props(), noise=False).write(Path(folder) / "large.mp4", FPS)
        # OpenCV writes no H.264, which is a tenth of the size.
        encoding = ["-c:v", "libx264", "-preset", "veryfast", "-crf", "24", "-g", "600", "-map_metadata", "-1"]
        subprocess.run(["ffmpeg", "-v", "error", "-y", "-i", f"{folder}/large.mp4", *encoding, DEMO], check=True)
    print(f"{script.end:.0f} s, ending on {script.game.scores}")
