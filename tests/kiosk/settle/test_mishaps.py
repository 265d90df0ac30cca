"""Something went wrong."""

from typing import get_args

import pytest

from companion.coach.verdicts import Mishap, Question, hear, outcomes
from companion.cribbage import BY_CODE
from companion.cribbage.game import Rules, Setup, fold
from companion.cribbage.game import events as ev
from tests.kiosk.settle.asking import actions_of, assert_applies_once
from tests.support.coaching import start_game, worked_actions
from tests.support.games import TABLES, scored_game

GO_ON_29 = "Starter: 3D; North: KS; South: QH; North: 9D; Go"
PEGS = [ev.PegPlay(0, 2), ev.PegPlay(0, 1), ev.PegPlay(1, 3)]
WON_BY_A_HAND = [ev.Adjust(0, 110), ev.Adjust(1, 100), ev.Peg(0, 12, "hand")]


def told(client, mishap, answers):
    """The request that these answers, each a choice's label, lead to, and its ruling."""
    about = {"mishap": mishap, "answers": []}
    for label in answers:
        about["answers"].append(client.post("/_/settle/mishap", json=about).json["choices"].index(label))
    heard = client.post("/_/settle/mishap", json=about).json
    assert heard["choices"] == []
    return about, heard


@pytest.mark.parametrize(
    ("actions", "mishap", "answers", "label", "scores"),
    [
        ([], "misdeal", ["Before the throw to the crib"], "Give North 2", (2, 0)),
        (worked_actions()[:6], "misdeal", [], "Deal again", (0, 0)),
        (worked_actions(), "misdeal", ["In deal 1, just counted"], "Deal again", (0, 0)),
        (worked_actions(), "misdeal", ["In the next: before the throw to the crib"], "Give South 2", (12, 22)),
        (actions_of(GO_ON_29), "renege", ["South"], "Give North 2", (2, 0)),
        (actions_of(f"{GO_ON_29}; South: 7C; North: 8C"), "renege", ["South"], "Give North 4", (4, 0)),
        (PEGS, "renege", ["South", "North pegged 1 and South pegged 3"], "Give North 2", (4, 0)),
        (PEGS, "renege", ["North", "A card was played, and nothing pegged"], "Give South 6", (3, 9)),
        ([], "forgotten-heels", ["Not yet"], "Peg two for his heels", (0, 2)),
        (worked_actions(), "forgotten-heels", ["The next", "Not yet"], "Peg two for his heels", (14, 20)),
        (PEGS, "over-pegging", ["South", "2"], "Give North 2", (5, 1)),
        (PEGS, "over-pegging", ["South", "2"], "Only put the score right", (3, 1)),
        (WON_BY_A_HAND, "false-game", ["4"], "Give South 4", (103, 104)),
        (WON_BY_A_HAND, "over-pegging", ["North", "4"], "Only put the score right", (118, 100)),
        ([ev.Adjust(0, 121)], "false-game", ["1"], "Give South 1", (105, 1)),
        ([ev.Adjust(0, 118)], "false-game", ["North", "3"], "Give South 3", (103, 3)),
        ([], "peeking", ["Looking at the crib", "South"], "Give North 2", (2, 0)),
    ],
)
def test_a_ruling_is_applied_once_and_undone(kiosk, client, actions, mishap, answers, label, scores):
    start_game(kiosk, actions)
    about, _ = told(client, mishap, answers)
    assert assert_applies_once(kiosk, client, "mishap", about, label, scores).winner is None


def test_a_renege_that_the_log_shows_needs_no_question_and_its_cards_come_back(kiosk, client):
    start_game(kiosk, actions_of(GO_ON_29))
    kiosk.games.transact(lambda game: [ev.Lay(1, (BY_CODE["2C"],))], "camera")
    about, heard = told(client, "renege", [])
    assert heard["text"].startswith("South passed on 29 while holding 2♣")
    after = assert_applies_once(kiosk, client, "mishap", about, "Give North 2", (2, 0))
    assert (after.deal.count, after.turn) == (29, 1)


def test_a_go_is_taken_back_while_nobody_has_pegged_or_played(kiosk, client):
    start_game(kiosk, [*actions_of(GO_ON_29)[:-1], ev.Go(1)])
    about, _ = told(client, "renege", ["South"])
    assert assert_applies_once(kiosk, client, "mishap", about, "Take the go back", (0, 0)).turn == 1


@pytest.mark.parametrize(
    ("actions", "mishap", "answers", "words"),
    [
        ([], "misdeal", ["After the throw"], "South deals again"),
        ([], "renege", ["North", "Nothing yet"], "takes the go back"),
        ([], "forgotten-heels", ["Yes"], "Heels is lost"),
        ([ev.EndPlay()], "forgotten-heels", [], "Heels is lost"),
        ([ev.StarterRank(11)], "forgotten-heels", [], "was not missed"),
        ([ev.StarterRank(5)], "forgotten-heels", [], "entered as 5"),
        (WON_BY_A_HAND, "false-game", ["1"], "the win stands"),
        (WON_BY_A_HAND, "misdeal", [], "undo the win first"),
    ],
)
def test_some_rulings_move_no_peg(kiosk, client, actions, mishap, answers, words):
    start_game(kiosk, actions)
    _, heard = told(client, mishap, answers)
    assert (words in heard["text"], heard["offer"]) == (True, None)


def test_of_three_either_opponent_may_take_a_penalty_but_never_a_partner(kiosk, client):
    for rules, takers in [({}, ["Give East 2", "Give South 2"]), ({"captain": 2}, ["Give South 2"])]:
        kiosk.games.start(Setup(("North", "East", "South"), Rules(**rules)), 2)
        _, heard = told(client, "peeking", ["Moving the wrong peg", "North"])
        assert [order["label"] for order in heard["offer"]["orders"]] == takers


def test_with_no_game_the_page_leads_to_a_rule_for_each_mishap(client):
    page, rules = client.get("/mishaps").text, client.get("/learn/rules").text
    assert all(f'/learn/rules#{each}"' in page and f'<section id="{each}"' in rules for each in get_args(Mishap))
    assert client.post("/_/settle/mishap", json={"mishap": "misdeal"}).status_code == 409


def findings(game, mishap, answers=()):
    """Every ruling that the first, second and last choice of each question lead to."""
    heard = hear(game, mishap, answers)
    if isinstance(heard, Question):
        assert len(answers) < 2, "a mishap takes at most two questions"
        for answer in {0, 1, len(heard.choices) - 1}:
            yield from findings(game, mishap, (*answers, answer))
    else:
        yield heard


@pytest.mark.parametrize("table", TABLES)
def test_at_any_moment_of_any_kind_of_game_every_order_is_one_that_the_game_takes(table):
    whole, _ = scored_game(7, table, by_ranks=table in ("four", "stinkhole"))
    for length in (1, 5, 9, 14, 17, len(whole.events)):
        game = fold(whole.setup, whole.events[:length])
        for finding in (each for mishap in get_args(Mishap) for each in findings(game, mishap)):
            assert len(list(outcomes(game, finding.orders))) == len(finding.orders), finding.text
