"""Points that say what they are for, and hands that are known by their ranks."""

from itertools import combinations_with_replacement, product

import pytest

from companion.cribbage import Card, CribbageError, Suits, count_hand, possible_suits
from companion.cribbage.game import cards_in_sight
from tests.support.game_scorer import RANKS, flush_of, show_points
from tests.support.games import DEAL_X, game_of

MUGGINS = "Rules: muggins; Deal: South;"


@pytest.mark.parametrize(
    ("record", "scores"),
    [
        ("Deal: South; North: pegs 6 for the play; Play over; Starter: QD; North: shows 7H 7S 7C 2D", (12, 0)),
        ("Deal: South; Play over; South: pegs 1 for the play; North: pegs 4 for hand; South: pegs 8 for hand", (4, 9)),
        ("Deal: South; Starter: JH; North: pegs 2 for the play; South: pegs 2 for the play", (2, 4)),
        ("Deal: South; Starter: JH; South: pegs 2 more for the play; North: pegs 3 for the play; Misdeal", (0, 0)),
        ("Deal: South; South: pegs 2 more for the play; Starter: JH", (0, 4)),
        ("Deal: South; North: 7H; South: pegs 2 for the play; South: 8H [camera]", (0, 2)),
        ("Deal: South; North: 7H; South: pegs 2 for the play [event 1]; Before event 1: South: 8H [camera]", (0, 2)),
        (DEAL_X + "South: shows; South: pegs 2 for crib", (8, 10)),
        (MUGGINS + "North: 3H; South: 4D; North: pegs 2 for the play; North: 8S; South: muggins 2", (2, 0)),
        (MUGGINS + "North: 3H; South: 4D; North: 8S [event 1]; South: KD; North: pegs 2 for event 1", (2, 0)),
        (
            f"Players: North, East, South; {MUGGINS} North: 7H; East: 8H [event 1]; South: KH;"
            "North: muggins 2 for event 1",
            (2, 0, 0),
        ),
    ],
)
def test_points_go_where_they_were_said_to(record, scores):
    assert game_of(record).scores == scores


@pytest.mark.parametrize(
    ("record", "scores"),
    [
        ("Starter: 5; North: shows 5 5 5 J with nobs", (29, 0)),
        ("Starter: 5; North: shows 5 5 5 J", (28, 0)),
        ("Starter: 5S; North: shows 2, 4, 8, 10 with a flush of 4", (8, 0)),
        ("Starter: J; Starter: JH", (0, 2)),
        ("Starter: 5; North: pegs 4 for hand; North: shows 6 7 8 9", (9, 0)),
        ("Starter: 5; North: shows 6D 7H 8S 9C [camera]", (0, 0)),
        ("Starter: 5; North: shows 6D 7H 8S 9C [camera]; Starter: 5S", (9, 0)),
        ("Starter: 9 [event 1]; North: shows 2 4 8 J with a flush of 5 and nobs; Correct event 1: Starter: J", (6, 2)),
    ],
)
def test_a_hand_by_its_ranks(record, scores):
    assert game_of(f"Deal: South; {record}").scores == scores


def test_no_suit_is_made_up():
    deal = game_of("Deal: South; Starter: 5; North: shows 2 4 8 J with a flush of 5 and nobs").deal
    hand, starter = deal.counted(deal.shown(0))
    assert (list(cards_in_sight(deal)), deal.hand(0), [*map(str, hand), starter.label]) == ([], (), list("248J5"))


@pytest.mark.parametrize(
    ("record", "rule"),
    [
        ("Starter: 5; Starter: 6H", "one starter"),
        ("Starter: 5; North: shows 5 5 5 5", "fifth five"),
        ("Starter: 5H; North: shows 5 5 5 J; South: shows 5D 2H 3H 4H", "fifth five"),
        ("Starter: 5; North: shows 2 2 3 4 with a flush of 4", "cannot be as told"),
        ("Starter: J; North: shows 2 2 3 J with nobs", "cannot be as told"),
        ("Starter: 5; North: shows 6D 7H 8S 9C", "its suit is not known"),
        ("Starter: 5; North: 8S; Play over; North: shows 2 3 4 5", "must hold 8♠"),
        ("North: shows 2 3 4 5", "none has been turned"),
        ("Starter: 5; North: shows 2 3 4", "four cards, not 3"),
        ("North: 8S [event 1]; North: pegs 2 for event 1", "no longer be claimed"),
    ],
)
def test_refusals(record, rule):
    with pytest.raises(CribbageError, match=rule):
        game_of(f"Deal: South; {record}")


@pytest.mark.parametrize("crib", [False, True])
def test_the_suits_that_are_asked_about_are_just_those_that_can_be(crib):
    """Only a jack and whether ranks repeat matter, so five ranks stand for all."""
    for ranks, turned in product(combinations_with_replacement("456TJ", 4), "5J9"):
        starter, found = turned + "S", {}
        for hand in product(*([each + suit for suit in "SHDC"] for each in ranks)):
            if len({*hand, starter}) == 5:
                found.setdefault(Suits(flush_of(hand, starter, crib), "JS" in hand), hand)
        *cards, card = (Card.of_rank(RANKS.index(each) + 1) for each in (*ranks, turned))
        assert not found or set(possible_suits(cards, card, crib=crib)) == set(found), (ranks, turned)
        for suits, hand in found.items():
            assert count_hand(cards, card, crib=crib, suits=suits).points == show_points(hand, starter, crib)
