"""The game page's taps, its view and its caller."""

import re

import pytest

from companion.cribbage import parse_card, parse_cards
from companion.cribbage.game import events as ev

WORKED = [(0, "8S"), (1, "AC"), (0, "6D"), (1, "QH"), (1, "5D"), "go", (0, "9C"), (1, "JS"), (0, "7H")]


class Table:
    def __init__(self, kiosk):
        self.client = kiosk.core.app.test_client()
        self.games = kiosk.games

    def send(self, name, **body):
        return self.client.post(f"/_/game/{name}", json=body)

    def tap(self, name, **body):
        reply = self.send(name, **body)
        assert reply.status_code == 200, reply.json
        return reply.json["game"]

    def start(self, players=("North", "South"), dealer=1, **rules):
        return self.tap("start", players=players, dealer=dealer, rules=rules)

    def play(self, moves):
        for move in moves:
            self.tap("go") if move == "go" else self.tap("lay", seat=move[0], card=move[1])

    def worked_play(self, **rules):
        self.start(**rules)
        self.tap("starter", card="5S")
        self.play(WORKED)

    def take_offer(self, choice=0):
        chosen = self.view["game"]["offers"][0]["choices"][choice]
        return self.tap(chosen["tap"], **chosen["body"])

    @property
    def view(self):
        return self.client.get("/_/game").json

    @property
    def scores(self):
        return [side["score"] for side in self.view["game"]["sides"]]

    @property
    def said(self):
        return self.view["calls"][-1]["text"]


@pytest.fixture
def table(kiosk):
    return Table(kiosk)


def test_a_restart_resumes_mid_deal(make_kiosk):
    first = make_kiosk()
    table = Table(first)
    table.start(target=61)
    table.play(WORKED[:4])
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
    assert table.tap("cut", seat=1, card="KS")["deal"]["dealer"] == 0


def test_next_deal_counts_the_known_hands_and_two_screens_pass_the_deal_once(table):
    table.worked_play()
    deal = table.view["game"]["deal"]["id"]
    table.tap("next-deal", deal=deal)
    game = table.tap("next-deal", deal=deal)
    assert (game["deal"]["number"], game["deal"]["dealer"], table.scores) == (2, 0, [12, 12])
    assert [(row["pegging"], row["hand"], row["crib"]) for row in game["totals"]["rows"]] == [
        (3, 9, None),
        (1, 11, None),
    ]


def test_two_screens_undoing_at_once_take_back_one_step(table):
    table.start()
    table.tap("peg", seat=0, points=2)
    seen = table.tap("peg", seat=0, points=3)["events"]
    assert [table.send("undo", seen=seen).status_code for _ in range(2)] == [200, 409]
    assert table.scores == [2, 0]


def test_a_tap_meant_for_another_game_is_refused(table):
    old = table.start()["id"]
    table.start()
    assert table.send("peg", game=old, seat=0, points=2).status_code == 409


def test_a_win_can_be_undone_and_redone_and_the_match_goes_on(table):
    game = table.start(match_to=5)["id"]
    table.tap("peg", seat=1, points=70)
    assert table.tap("peg", seat=0, points=121)["winner"] == 0
    assert table.said == "North: 121. North wins. South is skunked."
    assert table.tap("undo")["winner"] is None
    assert table.tap("redo")["winner"] == 0
    following = table.tap("next-game", game=game)
    assert table.tap("next-game", game=game)["id"] == following["id"]
    assert ([side["match_points"] for side in following["sides"]], following["deal"]["dealer"]) == ([2, 0], 1)


def test_a_card_past_31_is_refused_until_the_table_says_that_nobody_could_play(table):
    table.start()
    table.play(WORKED[:5])
    refusal = table.send("lay", seat=1, card="9C").json
    assert (refusal["error"], refusal["past_31"]) == ("9♣ would make 39, and the count may not pass 31.", True)
    game = table.tap("lay", seat=1, card="9C", new_count=True)
    assert (game["deal"]["plays"][-1]["name"], table.scores) == ("North", [2, 1])


@pytest.mark.parametrize(("answer", "scores", "cards"), [("stand", [3, 1], 8), ("penalty", [2, 2], 4)])
@pytest.mark.parametrize("origin", ["tap", "camera"])
def test_a_renege_is_offered_never_imposed(table, origin, answer, scores, cards):
    table.start()
    table.play(WORKED[:-1])
    if origin == "tap":
        assert table.send("lay", seat=0, card="2H").json["foul"] == "renege"
        game = table.tap("lay", seat=0, card="2H", foul=answer)
    else:
        table.games.transact(lambda game: [ev.Lay(0, (parse_card("2H"),))])
        game = table.take_offer(answer == "stand")
    assert (table.scores, len(game["deal"]["plays"]), game["offers"]) == (scores, cards, [])


def test_a_repeated_peg_is_held_back_and_can_be_insisted_on(table):
    table.start()
    table.play(WORKED[:3])
    table.tap("peg", seat=0, points=2)
    assert table.scores == [2, 0]
    table.take_offer()
    assert table.scores == [4, 0]


def test_a_small_hand_that_may_have_been_pegged_already_is_asked_about(table):
    table.start()
    table.tap("starter", card="KS")
    table.tap("peg", seat=0, points=2)
    table.tap("show", seat=0, cards=["2S", "2H", "7D", "9C"])
    assert table.scores == [4, 0]
    table.take_offer()
    assert table.scores == [2, 0]


def test_a_known_hand_that_is_pegged_wrong_is_pointed_out(table):
    table.worked_play()
    table.tap("peg", seat=0, points=7, part="hand")
    table.take_offer()
    assert table.scores == [12, 1]


def test_muggins_keeps_the_count_secret_until_both_have_had_their_say(table):
    def everything_sent():
        game = table.view["game"]["id"]
        return "".join(table.client.get(path).text for path in ("/_/game", f"/_/history/{game}"))

    table.worked_play(muggins=True)
    table.tap("peg", seat=0, points=1)
    assert table.tap("show", seat=0)["step"]["prompt"] == "North, how many for your hand?"
    assert table.tap("peg", seat=0, points=7, part="hand")["step"]["kind"] == "call"
    assert not re.search("run of|nine|fifteen", everything_sent())
    assert table.client.get("/_/history").json["players"][0]["best"] is None
    table.tap("muggins", seat=1, points=2)
    assert table.said == "South: muggins for two: fifteen two, fifteen four, and a run of five is nine."
    table.tap("peg", seat=1, points=14, part="hand")
    assert (table.said, table.scores) == ("South's hand: claims fourteen, but the cards make eleven.", [8, 14])
    table.take_offer()
    assert table.scores == [11, 14]


def test_the_screen_gives_no_hand_away(table):
    def cards_sent():
        paths = ("/_/game", "/api/state", "/_/history", f"/_/history/{game}", f"/_/history/{game}/record", "/_/count")
        return set(re.findall(r"\b[A2-9TJQK][SHDC]\b", "".join(table.client.get(path).text for path in paths)))

    assert table.client.get("/_/camera/preview.jpg").status_code != 403
    game = table.start()["id"]
    table.games.transact(lambda _: [ev.Throw(0, tuple(parse_cards("KD 2C"))), ev.Throw(1, tuple(parse_cards("3D 4H")))])
    table.tap("starter", card="5S")
    face_up = {"5S"}
    for move in WORKED:
        table.play([move])
        face_up |= set() if move == "go" else {move[1]}
        assert cards_sent() == face_up
        assert table.client.get("/_/camera/preview.jpg").status_code == 403
    table.tap("show", cards=["KD", "2C", "3D", "4H"])
    assert cards_sent() == face_up | {"KD", "2C", "3D", "4H"}
    assert table.client.get("/_/camera/preview.jpg").status_code == 403
    table.tap("aside")
    assert table.client.get("/_/camera/preview.jpg").status_code != 403


def test_the_caller(table):
    table.start()
    assert table.said == "South's crib."
    table.tap("starter", card="JD")
    assert table.said == "South: two for his heels."
    table.play(WORKED[:3])
    assert table.said == "North: fifteen two."
    calls = table.view["calls"]
    table.tap("peg", seat=0, points=2)
    table.play(WORKED[3:4])
    assert table.view["calls"] == calls
    table.play(WORKED[4:])
    table.tap("show", seat=0)
    assert table.said == "North's hand: fifteen two, fifteen four, and a run of four is eight."
    (turned,) = (event.id for event in table.games.current.game.events if isinstance(event.action, ev.Starter))
    table.games.transact(lambda game: [ev.Correct(turned, ev.Starter((parse_card("5S"),)))])
    assert table.said == "Correction: the five of spades, not the jack of diamonds. North has 12. South has 1."
    table.tap("undo")
    assert table.said == "Taken back. North has 11. South has 3."
    table.tap("adjust", seat=1, points=2, reason="pegging too many", penalty=True, taken_from=0)
    assert table.said == "South: two for a penalty, pegging too many. North has 9. South has 5."
    table.tap("misdeal")
    assert table.said == "Misdeal. North has 0. South has 0. South's crib."
