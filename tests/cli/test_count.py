"""`fifteen-two count`."""

import subprocess
import sys

import pytest

from tests.support.cli import run
from tests.support.hands import PHOTO, FixedReader
from tests.support.paths import REPO


@pytest.mark.parametrize(
    "words",
    [
        ["5H", "5D", "5C", "JS", "5S"],
        ["5h, 5♦,C5", "jack of spades", "5s"],
        ["5S", "5H", "5D", "5C", "JS", "--starter", "5s"],
        ["--starter", "five of spades", "5H", "5D", "5C", "JS"],
    ],
)
def test_typed_cards_in_any_spelling(words):
    reply = run("count", *words, "--json").json
    assert (reply["points"], reply["starter"]) == (29, "5S")
    assert sum(combination["points"] for combination in reply["combinations"]) == 29


def test_a_crib_needs_five_for_a_flush():
    assert "8 points: fifteen two, fifteen four, and a flush is eight." in run("count", "2H 6H 9H QH 4C").stdout
    assert run("count", "2H 6H 9H QH 4C", "--crib", "--json").json["points"] == 4


def test_a_wrong_claim_is_explained():
    assert "nobs was missed" in run("count", "5H 5D 5C JS 5S", "--claim", 28).stdout
    assert run("count", "5H 5D 5C JS 5S", "--claim", 29, "--json").json["claim"]["right"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["5H", "5h", "5C", "JS", "5S"], "twice"),
        (["5H", "5D", "5C", "JS", "--starter", "JS"], "twice"),
        (["5H", "5D", "5C", "JS"], "not 4"),
        (["5H", "5D", "5C", "JS", "5S", "2C"], "not 6"),
        (["5H", "5D", "5C", "JS", "5S", "--starter", "2C"], "four other cards, not 5"),
        (["5H", "5D", "5C", "JS", "5X"], "5x"),
        (["no-such.jpg"], "no such file"),
        (["hand.jpg", "5H"], "either cards or one photo"),
        ([str(REPO / "pyproject.toml")], "not a photo"),
    ],
)
def test_bad_input_gets_one_line(words, cause):
    assert cause in run("count", *words, "--json").refusal.lower()


def test_typed_cards_load_nothing_heavy():
    script = (
        "import atexit, sys; from companion.cli import main;"
        "atexit.register(lambda: print(sorted({'cv2', 'numpy', 'flask', 'PIL'} & set(sys.modules))));"
        "main(['count', '5H 5D 5C JS 5S', '--claim', '20'])"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.split()[-1] == b"[]"


@pytest.mark.parametrize(("name", "points"), [("twenty-nine", 29), ("double-run", 12), ("flush", 8)])
def test_the_sample_photos_through_the_real_reader(name, points):
    assert run("count", REPO / "samples" / f"{name}.jpg", "--json").json["points"] == points


@pytest.fixture
def count_photo(tmp_path, monkeypatch):
    """Counts a photo in which the reader sees the given cards."""
    (tmp_path / "händ").write_bytes(PHOTO)

    def count(cards, *options):
        monkeypatch.setattr("vision.reader.open_reader", lambda model: FixedReader(cards))
        return run("count", tmp_path / "händ", "--json", *options)

    return count


def test_a_photo_in_doubt_gives_a_question_and_no_points(count_photo):
    reply = count_photo("2H 6H 9H QH 4C").json
    assert (reply["points"], reply["questions"][0]["kind"]) == (None, "starter")


@pytest.mark.parametrize("cards", ["2H 6H 4C 9H | QH", "2H 6H 9H QH", "2H 6H 9H QH 4H/4C"])
def test_a_photos_starter_can_be_named(count_photo, cards):
    assert count_photo(cards, "--starter", "4c").json["points"] == 8


def test_a_photo_that_is_no_hand_is_refused(count_photo):
    assert "I see 4 cards" in count_photo("2H 6H 9H QH").refusal
    assert "not among them" in count_photo("2H 6H 9H QH 4C", "--starter", "KD").refusal
