import pytest

from tests.support.cli import run


def test_the_worked_play():
    plays = run("peg", "8S", "AC", "6D", "QH", "5D", "GO", "9c", "jack", "of", "spades", "7♥", "go", "--json").json[
        "plays"
    ]
    assert [(play["card"], play["count"], play["points"]) for play in plays] == [
        ("8S", 8, 0),
        ("AC", 9, 0),
        ("6D", 15, 2),
        ("QH", 25, 0),
        ("5D", 30, 1),
        ("9C", 9, 0),
        ("JS", 19, 0),
        ("7H", 26, 1),
    ]


def test_in_words():
    assert run("peg", "8S,7H").stdout.splitlines() == [" 8♠   8", " 7♥  15  +2  fifteen two"]


@pytest.mark.parametrize(("cards", "cause"), [("", "Give the cards"), ("KS QS JS 5H", "past 31"), ("5H 5h", "twice")])
def test_refusals(cards, cause):
    assert cause in run("peg", *cards.split(), "--json").refusal


def test_ranks_alone():
    for typed in ("3 K 5 10 2 go Q J J go", "3-K-5-10-2-go-Q-J-J-go", "3K502 go QJJ go"):
        assert [play["points"] for play in run("peg", typed, "--json").json["plays"]] == [0, 0, 0, 0, 1, 0, 0, 3]
