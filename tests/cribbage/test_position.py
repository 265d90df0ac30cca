"""Turns, gos and pegging."""

import random

import pytest

from companion.cribbage import BY_CODE, Position, Variant, parse_cards
from companion.cribbage.game import Setup, extend_checked, new_game
from tests.support.games import NAMES, random_deal


def play_out(position, hands):
    """Each seat lays its first card that fits. Gives what each card and go pegged."""
    pegged = []
    while not position.is_over:
        hand = hands[position.turn]
        legal = position.legal(hand)
        seat, points, ending, position = position.play(hand.pop(hand.index(legal[0]))) if legal else position.go()
        pegged += [(seat, points, ending)] * bool(points)
    return pegged


def test_the_worked_deal():
    hands = [parse_cards("8S 6D 9C 7H"), parse_cards("AC QH 5D JS")]
    assert play_out(Position.opening(Variant(), dealer=1), hands) == [(0, 2, None), (1, 1, "go"), (0, 1, "last_card")]


@pytest.mark.parametrize(
    ("on_count", "held", "card", "points", "ending"),
    [
        ("KS QS 6D", (1, 1), "5H", 2, "thirty_one"),
        ("KS QS 6D", (1, 0), "5H", 2, "thirty_one"),
        ("KS", (1, 0), "5H", 3, "last_card"),
        ("7S 8S 9D", (2, 2), "7H", 5, "thirty_one"),
        ("8S 7S 7D", (2, 2), "6H", 0, None),
    ],
)
def test_what_a_card_pegs(on_count, held, card, points, ending):
    pegging = Position.during(parse_cards(on_count), held, last=1).play(BY_CODE[card])
    assert pegging[:3] == (0, points, ending)


def test_behind_an_unseen_card_there_is_no_fifteen_but_there_are_pairs():
    position = Position.opening(Variant(), dealer=1).play(None).after.play(BY_CODE["7H"]).after
    assert (position.play(BY_CODE["8H"]).points, position.play(BY_CODE["7S"]).points) == (0, 2)
    assert position.may_be_go


def test_the_lead_after_a_go_skips_a_seat_with_no_cards():
    position = Position.during(parse_cards("KS QS JS"), held=(1, 0, 1), last=0)
    assert (position.turn, position.go().points, position.go().after.turn) == (2, 0, 0)
    seat, points, _, after = position.go().after.go()
    assert (seat, points, after.turn, after.total) == (0, 1, 2, 0)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_playout_pegs_what_the_log_of_the_same_cards_does(seats):
    rng, setup = random.Random(seats), Setup(NAMES[seats])
    for _ in range(100):
        dealer = rng.randrange(seats)
        begin, _, *lays, _ = random_deal(rng, seats, dealer)
        scores = [0] * setup.sides
        hands = [[lay.card[0] for lay in lays if lay.seat == seat] for seat in range(seats)]
        for seat, points, _ in play_out(Position.opening(setup.variant, dealer), hands):
            scores[setup.side(seat)] += points
        assert tuple(scores) == extend_checked(new_game(setup), [begin, *lays]).scores
