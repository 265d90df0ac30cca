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


@pytest.mark.parametrize(
    ("words", "points", "note"),
    [
        (["4-4-4-4-7"], 24, None),
        (["4/4/4/4/7"], 24, None),
        (["10 4 4 4 cut 3"], 8, None),
        (["444T", "--starter", "4"], 12, None),
        (["6♦6♠7♦8♣, cut Q♠"], 10, None),
        (["cut QS", "2S 4S 6S 8S"], 5, None),
        (["0♥ J♥ 2♦ 7♥ K♠"], 0, None),
        (["555J5"], 28, "nobs could make it 29"),
        (["5555J"], 28, None),
        (["5 5 5 JH cut 5H"], 29, None),
        (["2 4 6 8 Q"], 0, "a flush could make it up to 5"),
        (["2 4 6 8 8", "--crib"], 2, None),
        (["2H 4S 6 8 Q"], 0, None),
        (["2 4 6 J Q"], 0, "a flush or nobs could make it up to 6"),
        (["6S 7H 8D 8C", "--variant", "five-card"], 12, None),
        (["2S 4S 6S cut 8S", "--variant", "five-card"], 4, None),
        (["5H 5D 5C JS 5S", "--variant", "five-card", "--crib"], 29, None),
        (["5H 5D 5C JS 5S", "--variant", "captain"], 29, None),
    ],
)
def test_hands_as_people_write_them(words, points, note):
    reply = run("count", *words, "--json").json
    assert (reply["points"], reply.get("note")) == (points, note and f"Not every suit was given, and {note}.")
    assert len(reply["cards"]) == 4 - (words[1:] == ["--variant", "five-card"])


def test_a_crib_needs_five_for_a_flush():
    assert "8 points: fifteen two, fifteen four, and a flush is eight." in run("count", "2H 6H 9H QH 4C").stdout
    assert run("count", "2H 6H 9H QH 4C", "--crib", "--json").json["points"] == 4


def test_a_wrong_claim_is_explained():
    assert "nobs was missed" in run("count", "5H 5D 5C JS 5S", "--claim", 28).stdout
    assert run("count", "5H 5D 5C JS 5S", "--claim", 29, "--json").json["claim"]["right"]
    assert "Likely cause" in run("count", "555J5", "--claim", 20).stdout
    assert run("count", "6S 7H 8D 8C", "--variant", "five-card", "--claim", 12, "--json").json["claim"]["right"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["5H", "5h", "5C", "JS", "5S"], "twice"),
        (["5H", "5D", "5C", "JS", "--starter", "JS"], "twice"),
        (["5H", "5D", "5C", "JS"], "not 4"),
        (["5H", "5D", "5C", "JS", "5S", "2C"], "not 6"),
        (["5H", "5D", "5C", "JS", "5S", "--starter", "2C"], "four other cards, not 5"),
        (["5H", "5D", "5C", "JS", "5X"], "5x"),
        (["44444"], "fifth four"),
        (["555J5", "--claim", "29"], "depends on the suits"),
        (["5 5 5 J cut 6", "--starter", "7"], "two starters"),
        (["5H 5D 5C JS 5S", "--variant", "five-card"], "not 5"),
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


def test_a_photo_of_a_five_card_hand(count_photo):
    assert count_photo("6S 7H 8D | 8C", "--variant", "five-card").json["points"] == 12
