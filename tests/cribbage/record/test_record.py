from datetime import date
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.cribbage import CribbageError
from companion.cribbage.errors import RecordError
from companion.cribbage.game import Setup, extend, new_game
from companion.cribbage.game import events as ev
from companion.cribbage.game.folding import log
from companion.cribbage.game.gate import admission
from companion.cribbage.record import MAX_RECORD, read_record, write_record
from tests.support.games import WORKED_DEAL, WORKED_PLAY, game_of

EVERY_EVENT = (Path(__file__).parents[1] / "every-event.txt").read_text(encoding="utf-8")
NO_STARTER = WORKED_PLAY.replace("Starter: 5S\n", "")
NEW_IN_FORMAT_2 = """\
Format: 2
Players: North, South
Rules: muggins

Deal: South
Starter: 5
North: 8S
South: 7H  [event 4]
South: pegs 1 for event 4
North: muggins 1 for event 4
North: pegs 2 for the play  [shared]
South: pegs 3 more for the play  [event 8]
Told that lost
Play over
North: shows 2 8 T J with a flush of 5 and nobs
North: pegs 12 for hand
South: shows 7 7 7 A
South: pegs 5 for hand
Crib: J J Q K with nobs
North: pegs 1 for the play
As pegged event 8: South: 1 for pegging
Recount
Unfinished
"""


def test_a_format_1_record_of_every_kind_of_event_reads_and_writes_the_same():
    record = read_record(EVERY_EVENT)
    assert (record.played, record.game.lines[-1].scores) == (date(2026, 12, 25), (17, 61))
    assert write_record(record.game, record.played) == EVERY_EVENT.replace("Format: 1", "Format: 2")


def test_so_does_a_record_of_what_format_2_adds():
    games = [read_record(record).game for record in (EVERY_EVENT, NEW_IN_FORMAT_2)]
    assert {type(event.action) for game in games for event in game.events} == set(get_args(ev.Action))
    assert (games[1].scores, write_record(games[1])) == ((16, 9), NEW_IN_FORMAT_2)


@pytest.mark.parametrize("between", ["", "North: adjust +1; North: adjust -1;", "Undo; Redo;", "Deal: North;"])
def test_the_work_of_reading_grows_in_step_with_the_corrections(monkeypatch, between):
    def work(size):
        lines = "North: adjust +1; North: adjust -1;" * size + f"Correct event 1: North: adjust +2; {between}" * size
        steps.clear()
        assert game_of(f"Deal: South; North: adjust +1 [event 1]; {lines}").scores == (2, 0)
        return len(steps)

    steps, act = [], log._act
    monkeypatch.setattr(admission, "ALLOWANCE", 0)
    monkeypatch.setattr(log, "_act", lambda game, event: steps.append(event) or act(game, event))
    assert work(100) < 2.5 * work(50)


def test_two_cards_change_places_but_one_is_never_left_in_two():
    half = WORKED_DEAL.replace("Starter: 5S", "Starter: 5S [event 1]").replace("4H", "4H [event 2]")
    half += "Correct event 1: Starter: KD\n"
    assert read_record(half + "Correct event 2: Crib: 5S 2C 3D 4H").game.scores == (11, 18)
    with pytest.raises(RecordError, match=r"Line 13: The king of diamonds \(KD\) is already in that deal"):
        read_record(half + "Deal: North")


@pytest.mark.parametrize(
    "saved",
    [
        WORKED_DEAL.lower(),
        WORKED_DEAL.upper(),
        WORKED_DEAL.replace("\n", "\r\n").encode("utf-8-sig"),
        WORKED_DEAL.replace("\n", "\r"),
        WORKED_DEAL.encode("utf-16"),
        WORKED_DEAL.encode("utf-16-le"),
        WORKED_DEAL.encode("utf-16-be"),
        WORKED_DEAL.encode("utf-32"),
        WORKED_DEAL.replace("North", "Noël").encode("cp1252"),
        "\n\n# Sunday\n" + WORKED_DEAL.replace("\n", " \t\n\n  ").replace(":", " :\u00a0"),
        WORKED_DEAL.replace(": ", ":"),
        WORKED_DEAL.replace(": ", " "),
        WORKED_DEAL.replace("QH", "queen of hearts  # a risk").replace("KD 2C 3D 4H", "K♦, 2♣, 3♦, 4♥"),
        WORKED_DEAL.replace("North, South", "North and South"),
        WORKED_DEAL.replace("North", "Player #1").replace("South", "Go"),
        WORKED_DEAL.replace("North", "Date").replace("South", "Result"),
        WORKED_DEAL.replace("South: 5D", "North: Go!\nSouth: 5D\nSouth: go\nNorth: go"),
        WORKED_DEAL.rstrip() + "\x1a",
        WORKED_DEAL.replace("North", "“North, senior”"),
        WORKED_DEAL.replace("North", "“Noël: 1”").encode("cp1252"),
        "Sunday night: North v South\n=====\nRules: game to 61\n" + WORKED_DEAL,
        WORKED_DEAL.replace("North, South", "North\tSouth"),
        *(WORKED_DEAL.replace("Deal:", key) for key in ("Dealer:", "Deal 1:", "Deal #1:")),
        WORKED_DEAL.replace("Starter:", "Cut:"),
        WORKED_DEAL.replace("North", "Dealer").replace("South", "Cut"),
        WORKED_DEAL.replace("North", "Mum and Dad").replace("South", "C#"),
        WORKED_DEAL.replace("North", "Player #1").replace("\n", " # so\n"),
        WORKED_DEAL.replace("\n", " [camera] # so\n").replace("South [camera]", "South", 1),
        (
            "Format: 1\nDate: 2026-12-25\n"
            + WORKED_DEAL.replace("Deal:", "Rules: stinkhole\nDeal:").replace("5D", "5D\nUndo\nRedo\nGo")
        ).replace("\n", '  # a "note", and more\n'),
    ],
)
def test_however_it_was_typed_or_saved(saved):
    assert read_record(saved).game.events[-1].action == game_of(WORKED_DEAL).events[-1].action
    assert read_record(saved).game.scores == (12, 20)


@pytest.mark.parametrize(
    ("typed", "seated"),
    [
        *(
            (typed, "North East South West")
            for typed in (
                "North & South vs East & West",
                "North and South v. East and West",
                "North, South vs East, West",
                "North/South against East/West",
                "North & South, East & West",
                "North, East, South and West",
                "North\tEast\tSouth\tWest",
            )
        ),
        *(
            (typed, "North South East")
            for typed in ("North, South and East", "North, South, and East", "North vs South vs East # late")
        ),
    ],
)
@pytest.mark.parametrize("heading", ["", "Format: 1\n"])
def test_the_players_keep_their_sides(typed, seated, heading):
    game = read_record(f"{heading}Players: {typed}\nDeal: North\nNorth: pegs 2\nSouth: pegs 3\nEast: pegs 10").game
    assert (game.setup.players, game.scores) == (tuple(seated.split()), (5, 10) if "West" in typed else (2, 3, 10))


def test_an_exported_deal_with_no_starter_keeps_its_scores():
    assert read_record(f"Format: 1\n{NO_STARTER}Deal: North\nNorth: pegs 1").game.scores == (4, 1)


def test_a_last_deal_with_no_starter_stays_open():
    game = read_record(NO_STARTER).game
    assert (game.scores, game.to_show) == ((3, 1), [0, 1, None])


def test_a_game_that_is_won_on_its_last_event_comes_back():
    pegs = [ev.Adjust(0, (-1) ** number) for number in range(admission.MAX_EVENTS - 2)]
    game = extend(new_game(Setup(("North", "South"))), [ev.NewDeal(0), *pegs, ev.Adjust(1, 121)])
    game = extend(game, [ev.Result(1, game.scores)])
    assert read_record(write_record(game)).game == game


def test_a_typed_deal_that_stops_after_the_play_has_its_hands_counted():
    assert read_record(WORKED_PLAY).game.scores == (12, 12)
    assert read_record(WORKED_PLAY + "Deal: North").game.scores == (12, 12)
    assert read_record(write_record(game_of(WORKED_PLAY))).game.scores == (3, 1)


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("", "record is empty"),
        ("Deal: South", "Line 1: A record begins with its players"),
        ("Players: North, north", "Line 1: Two players cannot share"),
        ("North: 8S\nPlayers: North, South", "Line 1: A record begins with its players"),
        ("Players: North vs South & East", "Line 1: .*one against two"),
        ("Players: North vs East vs South vs West", "Line 1: Sides are"),
        ("Players: North, South\nDeal 1:", "Line 2: Say who deals"),
        (NO_STARTER + "Deal: North", "Line 11: Deal 1 has no starter"),
        (WORKED_DEAL.replace("North", "Noël").encode() + b"# caf\xe9", "mixes two encodings"),
        ("Format: 3\nPlayers: North, South", "Line 1: .*newer Fifteen Two"),
        ("Date: 1/2/2026", "Line 1: .*year-month-day"),
        ("Players: North, South\nRules: lowball", "Line 2: “lowball” is not a house rule"),
        (WORKED_DEAL.replace("North: 6D", "\n\nWest: 6D"), "Line 8: “West” is not playing"),
        (WORKED_DEAL.replace("6D", "6X"), "Line 6: “6X” is not a card"),
        (WORKED_DEAL.replace("6D", "6D 7H"), "Line 6: .*one card"),
        (WORKED_DEAL.replace("North: 8S", "South: 8S"), r"Line 4: North leads.*\[let stand\]"),
        (WORKED_DEAL + "what a crib", "Line 13: “what a crib” is not a line"),
        (WORKED_DEAL + "Withdraw event 3", "Line 13: No earlier line"),
        (WORKED_DEAL + WORKED_DEAL, "Line 13: A record holds one game"),
        (WORKED_DEAL.replace("Deal:", "Rules: muggins\nDeal:"), "North must claim"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "not a text file"),
        pytest.param("#" * (MAX_RECORD + 1), "limit is 1 MB", id="long record"),
        pytest.param('"' * 3000, "Line 1: A line holds at most", id="long line"),
    ],
)
def test_a_bad_record_is_refused_with_its_line(record, message):
    with pytest.raises(RecordError, match=message):
        read_record(record)


AWKWARD = [
    "Deal",
    "crib",
    "Date",
    "Go",
    "Undo",
    "#1",
    "a: b",
    'say "go"',
    "x [camera]",
    "a and b",
    "a",
    "a vs b",
    "Dealer",
    "Deal 1",
    "“a”",
    "Withdraw event 1",
    "\\",
]


@given(
    st.lists(st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=12), min_size=2, max_size=4), st.text(max_size=20)
)
def test_any_names_and_reasons_come_back(names, reason):
    try:
        setup = Setup(tuple(names))
    except CribbageError:
        return
    reason = reason if reason.isprintable() else ""
    game = extend(
        new_game(setup),
        [ev.NewDeal(0), ev.Adjust(1, 2, reason), ev.Go(0), ev.Result(0, (121, 2, 0)[: setup.sides])],
        "camera",
    )
    assert read_record(write_record(game).encode()).game == game


@given(st.lists(st.sampled_from(EVERY_EVENT.splitlines()[4:]) | st.text(max_size=12), max_size=25), st.booleans())
def test_any_lines_in_any_order_give_a_game_or_a_numbered_line(lines, seen_by_camera):
    tag = " [camera]" if seen_by_camera else ""
    try:
        outcome = read_record("\n".join([*EVERY_EVENT.splitlines()[:4], *(line + tag for line in lines)])).game.scores
    except RecordError as error:
        outcome = str(error).startswith(("Line ", "That is not a text")) and len(str(error).splitlines()) == 1
    assert outcome
