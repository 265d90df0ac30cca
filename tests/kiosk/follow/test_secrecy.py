"""Held cards stay secret until they are played or shown."""

import gzip
import json
import logging
import re

import pytest

from companion.cribbage import BY_CODE
from companion.cribbage.game import Setup, encode_action
from companion.cribbage.game.events import Adjust
from tests.support.tabletop import cloth_under

HELD = "KH QD JC TC", "KS QS 9D 8H"
PAGES = "/_/follow", "/_/game", "/_/count", "/_/camera", "/api/state", "/game", "/board", "/buttons"


def given_away(text):
    cards = [BY_CODE[code] for code in " ".join(HELD).split()]
    return [card for card in cards if re.search(rf"\b{card}\b|{card.label}|{card.name}", text)]


@pytest.mark.parametrize("swaying", [False, True])
@pytest.mark.parametrize("mode", ["game", "hands"])
def test_no_page_question_log_or_recording_has_a_held_card(kiosk, client, caplog, mode, swaying):
    caplog.set_level(logging.DEBUG)
    kiosk.games.start(Setup(("North", "South")), 1)
    cloth = cloth_under(kiosk.follower)
    cloth.worked_play()
    cloth.worked_show(crib="KD 2C 3D 4H/AH")  # Its question is still open when the next cards are dealt.
    cloth.sweep()
    kiosk.follower.choose(mode, None)
    for cards, seat in zip(HELD, (2.6j, -2.6j), strict=True):
        cloth.hold(cards, seat, swaying=swaying)
    cloth.wait(3)
    client.post("/_/follow/answer", json={"question": kiosk.follower.status.questions[0].id, "choice": "4H"})
    cloth.starter("6S")
    cloth.hold("KS", -1.2j, shown=True)
    cloth.wait(4)
    cloth.hold("KS", -2.6j, swaying=swaying)
    cloth.play("1:2H 0:4C/AC 1:3H")
    cloth.wait(5)

    replies = [client.get(path) for path in PAGES]
    pages = [json.dumps(each.json, ensure_ascii=False) if each.is_json else each.text for each in replies]
    log = [encode_action(event.action) for event in kiosk.games.current.game.events]
    recording = gzip.decompress(client.get("/_/follow/recording").data).decode()
    assert ('"6S"' in "".join(log), '"KD"' in recording) == (True, True)
    assert [given_away(text) for text in (*pages, *log, recording, caplog.text) if given_away(text)] == []
    assert client.get("/_/camera/preview.jpg").status_code == 403


def test_there_is_no_recording_of_a_deal_that_is_not_finished(kiosk, client):
    kiosk.games.start(Setup(("North", "South")), 1)
    cloth = cloth_under(kiosk.follower)
    cloth.hold(HELD[0], 2.6j)
    cloth.starter("5S")
    cloth.play("0:8S")
    assert (client.get("/_/follow").json["can_report"], client.get("/_/follow/recording").status_code) == (False, 409)


def test_the_recording_of_a_won_game_ends_before_the_next_is_dealt(kiosk, client):
    kiosk.games.start(Setup(("North", "South")), 1)
    kiosk.games.transact(lambda game: [Adjust(1, 119)], "tap")
    cloth = cloth_under(kiosk.follower)
    cloth.starter("5S")
    cloth.play("0:8S 1:7C")
    cloth.wait(6)
    cloth.sweep()
    cloth.hold(HELD[0], 2.6j)
    cloth.wait(3)
    recording = gzip.decompress(client.get("/_/follow/recording").data).decode()
    assert (kiosk.games.current.game.result is None, '"7C"' in recording, given_away(recording)) == (False, True, [])
