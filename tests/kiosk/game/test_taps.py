"""A game from its start to its end, by the taps of its screens."""

import re

import pytest

from companion.cribbage import parse_cards
from companion.cribbage.game import events as ev
from tests.kiosk.game.table import Table
from tests.support.games import WORKED_PLAY

PLAY = "8S AC 6D QH go 5D go 9C JS 7H"


def test_a_restart_resumes_mid_deal(make_kiosk):
    first = make_kiosk()
    table = Table(first)
    table.start(target=61)
    table.play("8S AC 6D QH")
    before = table.view
    first.core.stop()
    after = Table(make_kiosk()).view
    assert (after["game"], after["start"]) == (before["game"], before["start"])
    assert after["game"]["step"]["prompt"] == "North to play on 25."


def test_the_next_start_has_last_times_names_and_rules(make_kiosk):
    first = make_kiosk()
    Table(first).start(("East", "West"), muggins=True)
    assert Table(first).tap("aside") is None
    first.core.stop()
    start = Table(make_kiosk()).view["start"]
    assert (start["players"], start["rules"]["muggins"]) == (["East", "West"], True)


def test_the_cut_for_deal(table):
    table.start(dealer="cut")
    table.tap("cut", seat=0, card="4H")
    assert "cut again" in table.tap("cut", seat=1, card="4S")["step"]["prompt"]
    table.tap("cut", seat=0, card="AS")
    assert table.tap("cut", seat=1, card="KS")["deal"]["dealer"] == "North"


def test_next_deal_counts_the_known_hands_and_has_a_word_about_the_crib(table):
    table.set_out(WORKED_PLAY)
    game = table.answer("next-deal", "South's crib has not been counted", "Deal anyway")
    assert (game["deal"]["number"], game["deal"]["dealer"], table.scores) == (2, "North", [12, 12])


def test_undo_passes_over_what_the_camera_only_noted(table):
    table.set_out(WORKED_PLAY)
    table.tap("next-deal", uncounted=True)
    table.camera(ev.Told("swept"))
    assert table.game["undo"]["what"] == "the new deal"
    assert table.tap("undo", step=table.game["undo"]["step"])["deal"]["number"] == 1
    assert table.tap("redo")["deal"]["number"] == 2


def test_a_joined_step_is_undone_with_the_one_before(table):
    table.start()
    table.tap("peg", seat=0, points=2)
    table.games.transact(lambda game: [ev.PegPlay(1, 3)], "tap", joined=True)
    table.tap("undo")
    assert table.scores == [0, 0]


def test_a_win_can_be_undone_and_redone_and_the_match_goes_on(table):
    table.start(match_to=5)
    table.tap("scores", scores=[120, 70])
    assert table.tap("peg", seat=0, points=2)["winner"] == 0
    assert table.tap("undo")["winner"] is None
    assert table.tap("redo")["winner"] == 0
    following = table.tap("next-game")
    assert ([side["match_points"] for side in following["sides"]], following["deal"]["dealer"]) == ([2, 0], "South")


def test_a_card_past_31_is_refused_until_the_table_says_that_nobody_could_play(table):
    table.start()
    table.play("8S AC 6D QH go 5D")
    rule = "9♣ would make 39, and the count may not pass 31."
    game = table.answer("lay", rule, "Nobody could play", seat=1, card="9C")
    assert (game["deal"]["plays"][-1]["name"], table.scores) == ("North", [2, 1])


@pytest.mark.parametrize(("answer", "scores", "cards"), [("Let it stand", [3, 1], 8), ("Take the", [2, 2], 4)])
@pytest.mark.parametrize("origin", ["tap", "camera"])
def test_a_renege_is_offered_never_imposed(table, origin, answer, scores, cards):
    table.set_out(WORKED_PLAY.removesuffix("North: 7H\n"))
    if origin == "tap":
        game = table.answer("lay", "passed on 25", answer, seat=0, card="2H")
    else:
        table.camera_sees(0, "2H")
        game = table.take_offer(answer == "Let it stand")
    assert (table.scores, len(game["deal"]["plays"]), game["offers"]) == (scores, cards, [])


def test_a_small_hand_that_a_button_box_may_have_pegged_already_is_asked_about(table):
    table.start()
    table.tap("starter", card="KS")
    table.client.post("/api/peg", json={"player": "North", "points": 2})
    table.tap("show", seat=0, cards=["2S", "2H", "7D", "9C"])
    assert table.scores == [4, 0]
    table.take_offer()
    assert table.scores == [2, 0]


def test_a_known_hand_that_is_pegged_wrong_is_pointed_out(table):
    table.set_out(WORKED_PLAY)
    table.tap("total", seat=0, points=7)
    table.take_offer()
    assert table.scores == [12, 1]


def test_muggins_keeps_the_count_secret_until_both_have_had_their_say(table):
    def everything_sent():
        return "".join(table.client.get(path).text for path in ("/_/game", f"/_/history/{table.game['id']}"))

    table.start(muggins=True)
    table.tap("starter", card="5S")
    table.play(PLAY)
    table.tap("peg", seat=0, points=1, laid=table.game["step"]["laid"])
    assert table.tap("show", seat=0)["step"]["prompt"] == "North, how many for your hand?"
    call = table.tap("total", seat=0, points=7)["step"]
    assert not re.search("run of|nine|fifteen", everything_sent())
    table.tap("muggins", seat=1, points=2, slot=call["slot"])
    assert table.said == "South: muggins for two: fifteen two, fifteen four, and a run of five is nine."
    table.tap("total", seat=1, points=14)
    assert (table.said, table.scores) == ("South's hand: claims fourteen, but the cards make eleven.", [8, 14])
    table.take_offer()
    assert table.scores == [11, 14]


def test_the_screen_gives_no_hand_away(table):
    def cards_sent():
        paths = ("/_/game", "/api/state", "/_/history", f"/_/history/{game}", f"/_/history/{game}/record", "/_/count")
        return set(re.findall(r"\b[A2-9TJQK][SHDC]\b", "".join(table.client.get(path).text for path in paths)))

    assert table.client.get("/_/camera/preview.jpg").status_code != 403
    game = table.start()["id"]
    table.camera(ev.Throw(0, tuple(parse_cards("KD 2C"))), ev.Throw(1, tuple(parse_cards("3D 4H"))))
    table.tap("starter", card="5S")
    face_up = {"5S"}
    for move in PLAY.split():
        table.play(move)
        face_up |= {move} - {"go"}
        assert cards_sent() == face_up
        assert table.client.get("/_/camera/preview.jpg").status_code == 403
    table.tap("show", cards=["KD", "2C", "3D", "4H"])
    assert cards_sent() == face_up | {"KD", "2C", "3D", "4H"}
    assert table.client.get("/_/camera/preview.jpg").status_code == 403
    table.tap("aside")
    assert table.client.get("/_/camera/preview.jpg").status_code != 403
