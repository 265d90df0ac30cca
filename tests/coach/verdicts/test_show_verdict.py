import random

import pytest

from companion.coach.verdicts import judge_claim, judge_show
from companion.cribbage import DECK, Card, Variant, count_hand, parse_cards, parse_hand


def ruling(cards, claim, crib=False):
    *hand, starter = parse_cards(cards)
    return judge_claim(hand, starter, crib=crib, claim=claim)


@pytest.mark.parametrize(
    ("cards", "crib", "claim", "kind", "words"),
    [
        ("7S 2H 6D QC KS", False, 0, "missed_fifteen", "2♥ + 6♦ + 7♠"),
        ("AS 4H 9D 6C KS", False, 2, "missed_fifteen", "A♠ + 4♥ + K♠"),
        ("4S 4H 4D 3C 3S", False, 8, "missed_fifteens", "3♣ + 4♦ + 4♥ + 4♠ and 3♠"),
        ("8S 8H 6D 6C AS", False, 6, "missed_fifteens", "in four ways"),
        ("JD 3C 4H 5H 5S", False, 9, "run_counted_once", "double run was counted once"),
        ("JD 3C 4H 5H 5S", False, 7, "run_counted_once", "2 more for the pair"),
        ("AS AH 2D 3C 2C", False, 8, "plain_double_run", "double double run, worth 16"),
        ("9S 9H 9D 2C KS", False, 3, "pairs_undercounted", "three pairs, for 6"),
        ("2H 3H 4H QH KH", False, 7, "missed_flush", "for 5"),
        ("2H 4H 8H QH KH", False, 4, "flush_without_starter", "5 and not 4"),
        ("JS 2H 4D 8C KS", False, 0, "missed_nobs", "J♠"),
        ("TS JH QD 2C 5S", False, 3, "starter_left_out", "adds 6 points"),
        ("2H 4H 8H QH KS", True, 4, "crib_flush", "Four hearts score nothing in the crib"),
        ("9S 8S 7S 6S 5H", True, 13, "crib_flush", "5♥ does not match"),
        ("2H 4H 8H QS KH", False, 4, "flush_with_starter", "no flush"),
        ("2H 4H 8H QH KS", False, 5, "flush_needs_starter", "The flush is 4"),
        ("8D 7D 6D 5D 4D", False, 18, "flush_counted_twice", "5 in all"),
        ("QS KH AD 7C 9S", False, 3, "ace_high_run", "Q♠ K♥ A♦"),
        ("KH AD 2S 7C 9S", False, 3, "ace_high_run", "K♥ A♦ 2♠"),
        ("JH QS KH AD 7C", False, 4, "ace_high_run", "J♥ Q♠ K♥ A♦"),
        ("2S 4H 8D 6C JS", False, 1, "starter_as_nobs", "J♠ is the starter"),
        ("5S 5H 5D 5C JS", False, 29, "starter_as_nobs", "not nobs"),
        ("5S 5H 5D 5C JS", False, 30, "heels_in_hand", "heels"),
        ("JD 3C 4H 5H 5S", False, 13, "wrong_jack", "jack of spades"),
        ("TS QH 2D 4C 8S", False, 2, "tens_paired", "A ten does not pair with a queen"),
        ("8S 8C 9D TH 8H", False, 18, "triple_run_as_doubles", "triple run is 15"),
        ("TS JH QD QC KS", False, 14, "run_split", "Only the longest run"),
        ("7S 2H 6D QC KS", False, 4, "fifteen_counted_twice", "only one"),
        ("AS 2H 8D 9C QS", False, 2, "run_of_two", "at least three cards"),
    ],
)
def test_the_likeliest_cause_is_the_one_that_people_really_make(cards, crib, claim, kind, words):
    cause = ruling(cards, claim, crib).causes[0]
    assert cause.kind == kind
    assert words in cause.words


def test_two_things_missed_are_both_named():
    (cause,) = ruling("JS 2H 6D 7C KS", 0).causes
    assert [slip.kind for slip in cause.slips] == ["missed_fifteen", "missed_nobs"]


def test_no_cause_is_invented():
    assert ruling("2S 4H 6D 8C KS", 12).lines == ["12 is 12 too many."]


@pytest.mark.parametrize("claim", [19, 25, 26, 27, 30, 121])
def test_a_total_that_no_hand_can_make_is_called_so(claim):
    assert ruling("5H 5D 5C JS KS", claim).impossible.startswith(f"No hand can make {claim}")


def test_nineteen_is_right_for_a_hand_with_nothing():
    assert ruling("2S 4H 6D 8C KS", 19).right
    assert not ruling("2S 4H 6D 8C KS", 20).impossible


def test_each_combination_is_a_step_with_its_running_total():
    *hand, starter = parse_cards("JS 3C 4H 5H 5S")
    verdict = judge_show(hand, starter, claims=[("North", 13), ("South", 10)])
    assert [(step.words, step.total, step.topic) for step in verdict.steps] == [
        ("Fifteen two", 2, "fifteens"),
        ("Fifteen four", 4, "fifteens"),
        ("And a pair is six", 6, "pairs"),
        ("And a run of three is nine", 9, "runs"),
        ("And a run of three is twelve", 12, "runs"),
        ("And one for nobs is thirteen", 13, "nobs"),
    ]
    assert [each.words for each in verdict.rulings] == ["North's 13 is right.", "South's 10 is 3 too few."]


def test_every_cause_accounts_for_the_whole_difference_with_cards_that_are_there():
    chance = random.Random(6)
    explained = 0
    for deal in range(300):
        *hand, starter = chance.sample(DECK if deal % 2 else [card for card in DECK if 3 < card.rank < 9], 5)
        crib = deal % 3 == 0
        points = count_hand(hand, starter, crib=crib).points
        assert judge_claim(hand, starter, crib=crib, claim=points).causes == ()
        for claim in range(31):
            for cause in judge_claim(hand, starter, crib=crib, claim=claim).causes:
                explained += 1
                assert sum(slip.change for slip in cause.slips) == claim - points
                assert all(slip.cards and set(slip.cards) <= {*hand, starter} for slip in cause.slips)
    assert explained > 1000


def test_leaving_out_any_one_combination_is_always_explained():
    chance = random.Random(8)
    for _ in range(300):
        *hand, starter = chance.sample(DECK, 5)
        score = count_hand(hand, starter)
        for found in score.combinations:
            assert judge_claim(hand, starter, claim=score.points - found.points).causes, (hand, starter, found)


@pytest.mark.parametrize(
    ("cards", "claim", "words"),
    [
        ("555J5", 24, "Four fives make six pairs, for 12, not 8."),
        ("7 8 8 K 9", 14, "already includes the pair 8 8"),
        ("JH 2 4 8 6", 1, None),
    ],
)
def test_cards_with_no_suits_are_ruled_on_by_rank(cards, claim, words):
    *hand, starter = parse_hand(cards).cards
    causes = [cause.words for cause in judge_claim(hand, starter, claim=claim).causes]
    assert words in " ".join(causes) if words else causes == []


@pytest.mark.parametrize(
    ("cards", "claim", "kind", "impossible"),
    [
        ("2H 4H 8H KS", 4, "flush_needs_starter", ""),
        ("2H 4H 8H KH", 3, "flush_without_starter", ""),
        ("2H 4H 8S KH", 3, "flush_with_starter", ""),
        ("6S 7H 8D 8C", 16, None, "No hand can make 16."),
    ],
)
def test_a_five_card_hand_has_its_own_flush_and_totals(cards, claim, kind, impossible):
    *hand, starter = parse_cards(cards)
    ruling = judge_claim(hand, starter, claim=claim, variant=Variant(target=61, five_card=True))
    assert ruling.impossible == impossible
    assert kind is None or ruling.causes[0].kind == kind


def test_every_cause_adds_up_with_suits_left_out_and_in_five_card():
    chance, explained = random.Random(5), 0
    for deal in range(60):
        variant = Variant(five_card=deal % 2 == 0)
        cards = chance.sample([card for card in DECK if card.rank in (4, 5, 6, 7, 11)], variant.hand_size + 1)
        *hand, starter = [card if chance.random() < 0.4 else Card.of_rank(card.rank) for card in cards]
        points = count_hand(hand, starter, variant=variant).points
        for claim in range(25):
            for cause in judge_claim(hand, starter, claim=claim, variant=variant).causes:
                explained += 1
                assert sum(slip.change for slip in cause.slips) == claim - points
    assert explained > 200
