import csv
import random
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from companion.cribbage import (
    DECK,
    JACK,
    Card,
    CribbageError,
    Suits,
    calls,
    count_hand,
    count_play,
    hand_points,
    parse_cards,
    parse_play,
    say,
    say_play,
)
from companion.cribbage.cards import SUITS

HERE = Path(__file__).parent
DISPUTES = [line for line in (HERE / "disputes.txt").read_text().splitlines() if not line.startswith("#")]


def count(text, crib=False):
    *hand, starter = parse_cards(text)
    return count_hand(hand, starter, crib=crib)


def every_hand_and_starter():
    """One of each kind of hand and starter, with how many of the 12,994,800 it stands for."""
    hands = {}
    for hand in combinations(DECK, 4):
        up_to_suits = tuple(sorted(tuple(card.rank for card in hand if card.suit == suit) for suit in SUITS))
        hands.setdefault(up_to_suits, [hand, 0])[1] += 1
    kinds = {}
    for hand, weight in hands.values():
        ranks = tuple(sorted(card.rank for card in hand))
        one_suit = len({card.suit for card in hand}) == 1
        for suit in SUITS:
            held = [card.rank for card in hand if card.suit == suit]
            for starter in DECK[13 * SUITS.index(suit) :][:13]:
                if starter.rank not in held:
                    kind = (ranks, starter.rank, one_suit, len(held) >= 3, JACK in held)
                    kinds.setdefault(kind, [hand, starter, 0])[2] += weight
    return kinds.values()


def test_every_hand_and_crib_scores_as_in_the_known_table():
    hands, cribs = Counter(), Counter()
    for hand, starter, weight in every_hand_and_starter():
        hands[count_hand(hand, starter).points] += weight
        cribs[count_hand(hand, starter, crib=True).points] += weight
    table = list(csv.DictReader((HERE / "score-distribution.csv").read_text().splitlines()))
    assert hands.total() == cribs.total() == 12_994_800
    assert hands == Counter({int(row["points"]): int(row["hands"]) for row in table})
    assert cribs == Counter({int(row["points"]): int(row["cribs"]) for row in table})


@pytest.mark.parametrize("dispute", DISPUTES)
def test_disputes(dispute):
    kind, _, rest = dispute.partition(" ")
    cards, points = rest.split(" = ")
    if kind == "play":
        found = [play.points for play in count_play(parse_cards(cards))]
    else:
        found = [count(cards, crib=kind == "crib").points]
    assert found == [int(number) for number in points.split()]


def test_the_quick_count_and_the_spoken_count_agree_with_the_combinations():
    rng = random.Random(15)
    for _ in range(2000):
        *hand, starter = rng.sample(rng.choice([DECK, DECK[:20], [card for card in DECK if 4 <= card.rank <= 8]]), 5)
        crib = rng.random() < 0.5
        score = count_hand(hand, starter, crib=crib)
        assert hand_points(hand, starter, crib=crib) == score.points
        assert Counter(found for call in calls(score) for found in call.combinations) == Counter(score.combinations)


def test_each_combination_has_its_cards_and_its_rule():
    found = count("JH 4H 5H 6H 9H").combinations
    assert [(each.kind, " ".join(map(str, each.cards)), each.points) for each in found] == [
        ("fifteen", "5H JH", 2),
        ("fifteen", "6H 9H", 2),
        ("fifteen", "4H 5H 6H", 2),
        ("run", "4H 5H 6H", 3),
        ("flush", "JH 4H 5H 6H 9H", 5),
        ("nobs", "JH", 1),
    ]
    assert "15" in found[0].rule
    assert "jack" in found[-1].rule


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("2S 4H 6D 8C QS", "no points"),
        ("7S 8H 8D KC 9S", "fifteen two, fifteen four, and a double run is twelve"),
        ("JS 5H 2D 2C QS", "fifteen two, fifteen four, and a pair is six, and one for nobs is seven"),
        ("TS JH QD QC KS", "a double run of four for ten"),
        ("JH QH QD QC KS", "a triple run for fifteen"),
        ("AS AH 2D 3C 2C", "a double double run for sixteen"),
        ("9S 9H 9D 2C KS", "a pair royal for six"),
        ("9S 9H 9D 9C KS", "a double pair royal for twelve"),
        ("9S 9H 9D KC KS", "a pair royal and a pair for eight"),
        ("9S 9H 6D KC KS", "fifteen two, fifteen four, and two pairs are eight"),
        ("JH QH KD 2C 2S", "a pair for two, and a run of three is five"),
        ("2H 4H 8H QH KS", "a flush for four"),
        ("2H 4H 8H JH KH", "a flush of five for five, and one for nobs is six"),
        ("2H 4S 8H JH KH", "one for nobs"),
    ],
)
def test_a_hand_is_said_as_players_say_it(cards, words):
    assert say(count(cards)) == words


@pytest.mark.parametrize(
    ("cards", "points", "last_words"),
    [
        ("3S 5S 6S 7S 4S", [0, 0, 0, 3, 5], "twenty-five, a run of five for five"),
        ("7S 8S 9S 7H", [0, 2, 3, 5], "thirty-one for two, and a run of three is five"),
        ("8S 7S 7H 6S", [0, 2, 2, 0], "twenty-eight"),
        ("TS QS", [0, 0], "twenty"),
        ("5S 5H 5D", [0, 2, 8], "fifteen two, and a pair royal is eight"),
        ("3S 3H 3D 3C", [0, 2, 6, 12], "twelve, a double pair royal for twelve"),
        ("KS QS 5S go 5H", [0, 0, 1, 0], "five"),
        ("KS QS 5S 6S go 6H", [0, 0, 0, 2, 0], "six"),
        ("KS QS 5S 6S 7H 8H go go", [0, 0, 0, 2, 0, 3], "fifteen two, and one for the go is three"),
    ],
)
def test_the_play(cards, points, last_words):
    plays = count_play(parse_play(cards))
    assert [play.points for play in plays] == points
    assert say_play(plays[-1].score, plays[-1].count) == last_words


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: count("5H 5H 6D 7C 8S"), "five of hearts"),
        (lambda: count("5H 6D 7C 8S 5H"), "twice"),
        (lambda: count("5H 6D 7C 8S"), "four cards"),
        (lambda: count_play(parse_play("KS QS JS 2H")), "past 31"),
        (lambda: count_play(parse_play("go KS")), "cannot come first"),
        (lambda: count_play(parse_play("KS go KS")), "twice"),
    ],
)
def test_impossible_cards_are_refused_with_the_cause(attempt, cause):
    with pytest.raises(CribbageError, match=cause):
        attempt()


def test_ranks_alone_are_counted_and_said_as_with_suits_that_add_nothing():
    for seed in range(400):
        *hand, starter = random.Random(seed).sample([card for card in DECK if 3 < card.rank < 9], 5)
        bare = count_hand([Card.of_rank(card.rank) for card in hand], Card.of_rank(starter.rank))
        assert say(bare) == say(count_hand(hand, starter, suits=Suits()))
