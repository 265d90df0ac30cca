"""Counting one hand in doubt, and telling its starter."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.counting import CardsInView, LaidHand, advise, starter_by_lie, weigh
from companion.cribbage import BY_CODE, DECK, CardError, count_hand
from tests.support.hands import row, seen
from vision import Quality


def doubts(text):
    return [[BY_CODE[code] for code in word.split("/")] for word in text.split()]


@pytest.mark.parametrize(
    ("cards", "starter", "crib", "points"),
    [
        ("7D 8C 8H KS 9S/9C", 4, False, 12),
        ("7D 8C 8H KS 9S", None, False, 12),
        ("2H 6H 9H QH 4C", None, True, 4),
        ("2H 6C 9H QH/KH 4C", None, False, 4),
        ("5H 5D 5C/5S JS 5S", 4, False, 29),
    ],
)
def test_a_doubt_that_cannot_change_the_points_is_not_raised(cards, starter, crib, points):
    outcome = weigh(doubts(cards), starter, crib)
    assert (outcome.score.points, outcome.question) == (points, None)


@pytest.mark.parametrize(
    ("cards", "starter", "question"),
    [
        ("5H 5D 2C JS 5S/5C", 4, "Is the starter the 5♠ or the 5♣?"),
        ("2H/2D 6C/8C/9C 9H QH 4C", 4, "Is this the 6♣, the 8♣ or the 9♣?"),
        ("2H 6H 9H QH 4C", None, "Which card is the starter?"),
        ("5H 5D 5C JS 5S", None, "Which card is the starter?"),
        ("2H 6H 9D/9H QD/QH 4C", 4, "Is this the 9♦ or the 9♥?"),
    ],
)
def test_a_doubt_that_can_is_one_question(cards, starter, question):
    outcome = weigh(doubts(cards), starter, False)
    assert (outcome.score, outcome.question.text) == (None, question)


@st.composite
def doubtful_hands(draw):
    cards = draw(st.lists(st.sampled_from(DECK), min_size=5, max_size=5, unique=True))
    candidates = []
    for card in cards:
        rivals = [other for other in DECK if other != card and (other.rank == card.rank or other.value == card.value)]
        candidates.append([card, *draw(st.lists(st.sampled_from(rivals), max_size=2, unique=True))])
    return candidates


@given(doubtful_hands(), st.none() | st.integers(0, 4), st.booleans())
def test_there_is_a_count_exactly_when_every_reading_agrees(candidates, starter, crib):
    totals = {
        count_hand(cards[:place] + cards[place + 1 :], cards[place], crib=crib).points
        for cards in product(*candidates)
        if len(set(cards)) == 5
        for place in (range(5) if starter is None else [starter])
    }
    outcome = weigh(candidates, starter, crib)
    assert (outcome.score.points if outcome.score else None) == (min(totals) if len(totals) == 1 else None)
    assert (outcome.question is None) == (len(totals) == 1)


@given(doubtful_hands(), st.randoms(use_true_random=False))
def test_true_answers_end_in_the_true_count(candidates, chance):
    truth = chance.choice([cards for cards in product(*candidates) if len(set(cards)) == 5])
    laid = show(LaidHand(), " ".join("/".join(map(str, cards)) for cards in candidates))
    for _ in range(7):
        if (question := laid.outcome().question) is None:
            break
        if question.kind == "starter":
            laid.name_starter(laid.cards[2])
        else:
            laid.correct(laid.cards[question.position], truth[question.position])
    assert laid.outcome().score.points == count_hand(truth[:2] + truth[3:], truth[2]).points


FAN = [seen(card, 300 + 25 * n, 300, 12 * n - 18) for n, card in enumerate(["2H", "3H", "4H", "5H"])]


@pytest.mark.parametrize(
    ("cards", "starter"),
    [
        (row("2H 3H 4H 5H | 9C"), 4),
        (row("9C | 2H 3H 4H 5H"), 0),
        (row("2H 3H 4H 5H 9C"), None),
        (row("2H 3H | 4H 5H 9C"), None),
        (row("2H | 3H 4H 5H | 9C"), None),
        ([*row("2H 3H 4H 5H"), seen("9C", 580, angle=85)], 4),
        ([*row("2H 3H 4H 5H"), seen("9C", 560, angle=180)], None),
        ([*FAN, seen("9C", 520)], 4),
        ([*FAN, seen("9C", 440, angle=90)], 4),
        ([seen(f"{n + 2}H", 130 * n, angle=angle) for n, angle in enumerate([5, -15, -25, 10, 95])], None),
        ([*FAN, seen("9C", 430, angle=30)], None),
        ([*row("2H 3H 4H"), seen("5H", 450, angle=90), seen("9C", 900)], None),
    ],
)
def test_the_starter_lies_apart_or_crosswise(cards, starter):
    assert starter_by_lie(cards, 5) == starter


def show(laid, text, time=0, stayed=()):
    laid.show(CardsInView(row(text), frozenset(stayed)), time)
    return laid


def starter_of(laid):
    return None if laid.starter is None else str(laid.cards[laid.starter])


def test_the_card_that_stayed_on_the_table_is_the_starter():
    laid = show(LaidHand(), "2C 3D 7S KH 4C")
    assert starter_of(show(laid, "2H 6H 4C 9H QH", stayed=["4C"])) == "4C"
    assert laid.outcome().score.points == 8


def test_a_card_shared_with_the_last_hand_by_chance_is_not():
    assert starter_of(show(show(LaidHand(), "2C 3D 7S 4C | KH"), "2H 6H 4C 9H QH")) is None


@pytest.mark.parametrize(("seconds", "crib", "starter"), [(20, False, "4C"), (600, False, None), (20, True, None)])
def test_a_starter_that_is_shown_again_holds_for_the_deal(seconds, crib, starter):
    laid = show(LaidHand(), "2C 3D 7S KH | 4C")
    laid.crib = crib
    show(laid, "", 0)
    assert starter_of(show(laid, "2H 6H 4C 9H QH", seconds)) == starter


def test_signs_that_disagree_lead_to_a_question():
    laid = show(show(LaidHand(), "2C 3D 7S KH | 4C"), "2H 6H 4C 9H | QH", stayed=["4C"])
    assert laid.outcome().question.kind == "starter"


def test_what_was_said_outlasts_a_new_look_at_the_same_cards():
    laid = show(LaidHand(), "2H 6H/8H 9H QH | 4C")
    laid.correct(BY_CODE["6H"], BY_CODE["8H"])
    laid.name_starter(BY_CODE["2H"])
    show(laid, "2H 8H/6H 9H QH | 4C")
    assert (starter_of(laid), laid.candidates[1]) == ("2H", (BY_CODE["8H"],))
    assert show(show(laid, ""), "6H").cards == [BY_CODE["6H"]]


def test_a_stray_card_that_was_taken_out_stays_out():
    laid = show(LaidHand(), "7D 8C 8H KS 9S AC")
    assert laid.outcome() is None
    laid.remove(BY_CODE["AC"])
    assert show(laid, "7D 8C 8H KS 9S AC").outcome().score.points == 12


def test_a_card_added_to_four_seen_is_not_taken_for_the_starter():
    laid = show(LaidHand(), "2H 6H 9H 4C")
    laid.add(BY_CODE["QH"])
    assert show(laid, "2H 6H 9H 4C").outcome().question.kind == "starter"


def test_an_unsure_card_without_rivals_is_asked_about():
    assert show(LaidHand(), "7D 8C 8H KS? | 9S").outcome().question.text == "Is this the K♠?"


def test_an_answer_settles_the_card_that_it_was_confused_with():
    laid = show(LaidHand(), "5S/5C 5C/5S 2D JS 9H")
    laid.correct(BY_CODE["5S"], BY_CODE["5C"])
    assert laid.candidates[:2] == [(BY_CODE["5C"],), (BY_CODE["5S"],)]


def test_impossible_edits_are_refused():
    laid = show(LaidHand(), "7D 8C 8H KS 9S")
    with pytest.raises(CardError, match="twice"):
        laid.correct(BY_CODE["7D"], BY_CODE["8C"])
    with pytest.raises(CardError, match="no longer"):
        laid.remove(BY_CODE["AC"])
    with pytest.raises(CardError, match="five cards already"):
        laid.add(BY_CODE["AC"])


def test_hand_or_crib_lapses_with_its_hand():
    laid = show(LaidHand(), "7D 8C 8H KS 9S")
    laid.crib = True
    assert show(laid, "7D 8C 8H KS").crib
    assert show(laid, "7D 8C 8H KS 9C").crib
    assert show(laid, "2H 6H 9H QH | 9C").crib is None
    assert laid.both_totals() == (10, 6)


@pytest.mark.parametrize(
    ("cards", "unread", "quality", "words"),
    [
        (4, 0, Quality(), "I see 4 cards. Add the starter"),
        (4, 1, Quality(), "I see 4 cards, and 1 more that I cannot read."),
        (0, 0, Quality(too_dark=True), "too dark"),
        (3, 0, Quality(flicker=True), "The lamp flickers"),
        (1, 0, Quality(too_far=True), "I see 1 card. The cards are too far away"),
        (7, 0, Quality(too_dark=True), "I see 7 cards. Show just four and the starter."),
    ],
)
def test_advice_says_what_would_help(cards, unread, quality, words):
    assert words in advise(cards, 5, unread, quality)
