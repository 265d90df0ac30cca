from tests.support.cli import run
from tests.support.games import WORKED_DEAL


def saved(tmp_path, text):
    path = tmp_path / "partie née.txt"
    path.write_text(text, encoding="utf-16")
    return path


def test_the_worked_deal(tmp_path):
    path = saved(tmp_path, WORKED_DEAL)
    assert run("replay", path, "--json").json == {"scores": {"North": 12, "South": 20}, "winner": None}
    sheet = run("replay", path).stdout.splitlines()
    assert sheet[:2] == ["Deal 1: South's crib, starter 5♠", "  North  +2    2  fifteen two"]
    assert sheet[-1] == "North 12, South 20."


def test_partners_share_a_score(tmp_path):
    path = saved(tmp_path, "Players: North, East, South, West\nDeal: North\nSouth: pegs 5\nWest: pegs 121")
    scores = {"North": 5, "East": 121, "South": 5, "West": 121}
    assert run("replay", path, "--json").json == {"scores": scores, "winner": "West"}


def test_an_illegal_record_names_the_line_and_the_rule(tmp_path):
    refusal = run("replay", saved(tmp_path, WORKED_DEAL.replace("9C", "8S")), "--json").refusal
    assert "Line 9: The eight of spades (8S) is already in this deal" in refusal


def test_a_missing_file_or_a_folder(tmp_path):
    assert "nothing.txt" in run("replay", tmp_path / "nothing.txt").refusal
    assert tmp_path.name in run("replay", tmp_path).refusal
