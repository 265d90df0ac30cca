"""Pictures in, scores out: the reader, the tracker and the referee together."""

import json

import pytest

from tests.support.cli import run
from tests.support.paths import shared
from tools.filming.demo import DEMO, demo_script
from tools.filming.games import film_of
from tools.filming.habits import RATES
from tools.filming.judging import watch_film, watch_video

TIDY = dict.fromkeys(RATES, False)


def test_the_demo_video_is_scored_card_for_card():
    *events, last = map(json.loads, run("watch", str(DEMO), "--json").stdout.splitlines())
    game = demo_script().game
    assert last == {"scores": {"Pone": 44, "Dealer": 121}, "winner": "Dealer"}
    played = [(event["player"], event["card"]) for event in events if event["event"] == "play"]
    assert played == [(("Pone", "Dealer")[lay.seat], str(lay.card)) for deal in game.deals for lay in deal.lays]


def test_a_filmed_deal_with_several_habits_ends_on_its_score():
    shared("footage")
    habits = dict.fromkeys(("fans", "sways", "dithers", "box", "quick", "counts_in_hand"), True)
    film = film_of(1, deals=1, size=(1280, 720), layout="own pile", pace=0.8, **TIDY | habits)
    watched = watch_film(film)
    assert (watched.scores, watched.of("question")) == (film.script.game.scores, [])


@pytest.mark.parametrize(
    ("clip", "cards"),
    [
        ("marianaramos37+RVA_card_game/Demo_Group4.mp4", ["AS", "3C", "9S", "6D"]),
        ("Goju-Ryu+DTU-4.semseter-CDIO-gr.3/video_02_ce34547.mp4", ["AD", "AS", "AH"]),
    ],
)
def test_each_card_of_a_real_clip_is_called_once_and_in_order(clip, cards):
    watched = watch_video(shared(f"footage/{clip}"))
    assert watched.laid == watched.cards == cards


def test_real_cards_dealt_onto_one_heap_are_each_tracked_once_and_in_order():
    cards = "7C 9D 2C 2D 3S 7D 6D 5S 2H 8D 5H 4H TS 8H TH TD 4C 5D 2S 3D AH 9S 6S 6C 7H TC"
    watched = watch_video(shared("footage/jspotter+comm268/cards.mp4"))
    assert " ".join(watched.laid) == cards
    assert watched.cards == watched.laid[:9]  # A deal has no more.
    assert [question["kind"] for question in watched.of("question")] == ["lost"]
