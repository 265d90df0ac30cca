"""The folder that holds the whole app and needs no Python: building it, and checking it."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NAME = "Fifteen Two"  # of the folder, and of the program in it that is double-clicked
COMMAND = "fifteen-two"  # the program for a terminal
