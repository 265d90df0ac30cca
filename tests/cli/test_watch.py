import json

from tests.support.cli import run
from tests.support.paths import shared
from tools.filming.camera import Film
from tools.filming.decks import photographed_deck
from tools.filming.demo import DEMO, demo_script
from tools.filming.games import filmed_script, watch


def test_the_demo_video_is_scored_card_for_card():
    *events, last = map(json.loads, run("watch", str(DEMO), "--json").stdout.splitlines())
    game = demo_script().game
    assert last == {"scores": dict(zip(("Pone", "Dealer"), game.scores, strict=True)), "winner": "Dealer"}
    played = [(event["player"], event["card"]) for event in events if event["event"] == "play"]
    assert played == [(("Pone", "Dealer")[lay.seat], str(lay.card)) for deal in game.deals for lay in deal.lays]


def test_a_deal_of_real_cards_under_a_tilted_camera(tmp_path):
    faces = photographed_deck(min(shared("photos/whole-decks").iterdir()))
    script = filmed_script(0, faces, deals=1)
    Film(script, faces).write(tmp_path / "deal.mp4", 10)
    assert list(watch(tmp_path / "deal.mp4")[-1]["scores"].values()) == script.game.scores


def test_a_file_that_is_no_video_is_refused(tmp_path):
    (tmp_path / "notes.mp4").write_text("not a video")
    assert "notes.mp4" in run("watch", str(tmp_path / "notes.mp4")).refusal
