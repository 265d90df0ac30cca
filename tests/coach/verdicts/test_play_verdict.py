import random

import pytest

from companion.coach.verdicts import DisputedCard, LastDeal, judge_out, judge_play
from companion.coach.verdicts.slips_in_play import why_a_run_or_not
from companion.cribbage import BY_CODE, DECK, CribbageError, RuleError, count_of, score_play

TWO = ("North", "South")
THREE = ("North", "East", "South")
FOUR = ("North", "East", "South", "West")


def judge(cards, names=TWO, seats=None, claim=None, **more):
    """`cards` are laid in turn unless `seats` says otherwise. A full stop after one ends the count."""
    words = cards.split()
    seats = seats or [place % len(names) for place in range(len(words))]
    laid = [DisputedCard(seat, BY_CODE[word[:2]], word.endswith(".")) for seat, word in zip(seats, words, strict=True)]
    return judge_play(names, laid, claims=[] if claim is None else [("", claim)], **more)


def answer(verdict, topic):
    return next(each.answer for each in verdict.answers if each.topic == topic)


@pytest.mark.parametrize(
    ("cards", "points", "claim", "kind"),
    [
        ("6S 7H 8D 6C", 3, 0, "missed_run"),
        ("7S 6H 8D 6C", 0, 3, "broken_run"),
        ("2S 3H 5D 6C AS 7H 4D", 7, 4, "short_run"),
        ("3S 5H 4D 2C 3H 4H", 3, 8, "double_run_in_play"),
        ("3S 2H AD AC", 2, 6, "broken_run"),
        ("3S 9H 4D 5C", 0, 3, "interrupted_run"),
        ("3S 4H 5D 6C AS", 0, 5, "gapped_run"),
        ("KS QH 5D 6C", 2, 3, "go_on_thirty_one"),
        ("KS 9D 4C 5S 3H", 5, 3, "missed_thirty_one"),
        ("6D 5S 6C", 0, 2, "interrupted_pair"),
        ("TS QH", 0, 2, "tens_paired"),
        ("QS KH AD", 0, 3, "ace_high_run"),
        ("KS 9H 6D AC AS AH.", 7, 6, "missed_go"),
        ("KS QH 9D.", 1, 2, "go_as_two"),
        ("KS QH 9D. 9C", 0, 2, "across_the_reset"),
        ("4S 7H 8D", 0, 2, "part_fifteen"),
        ("2H 9H 6H KH", 0, 4, "flush_in_play"),
        ("4S 4H 4D", 6, 2, "pairs_undercounted"),
    ],
)
def test_the_likeliest_cause_of_a_wrong_peg(cards, points, claim, kind):
    verdict = judge(cards, claim=claim)
    assert verdict.points == points
    assert verdict.rulings[0].causes[0].kind == kind


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("5S 3H 4D", "Yes. The last three cards sort into 3♥ 4♦ 5♠"),
        ("6S 7H 8D 6C", "since 6♠ repeats a rank"),
        ("8S 7H 7D 6C", "two sevens break a run"),
        ("3S 5H 6D 7C", "3♠ does not join on"),
        ("3S 5H 6D", "lacks a four"),
        ("QS KH AD", "The ace is always low"),
        ("KS QH 7D. 8C 9C", "at least three cards, all of the same count"),
    ],
)
def test_why_it_is_or_is_not_a_run(cards, words):
    assert words in answer(judge(cards), "play-runs")


def test_the_answer_on_runs_always_agrees_with_the_score():
    chance = random.Random(3)
    low = [card for card in DECK if card.rank < 8]
    for _ in range(2000):
        cards = chance.sample(low, chance.randint(1, 8))
        if count_of(cards) <= 31:
            is_run = any(found.kind == "run" for found in score_play(cards).combinations)
            assert why_a_run_or_not(cards)[0].startswith("Yes." if is_run else "No.")


def test_thirty_one_is_two_even_on_the_very_last_card():
    verdict = judge("KS QH 5D 6C.", spent=[0, 1])
    assert verdict.points == 2
    assert "2 and not 3" in answer(verdict, "thirty-one")
    assert answer(verdict, "lead").startswith("Nobody. All the cards are played")


def test_a_fifteen_on_the_last_card_is_three():
    assert judge("7S 8H", spent=[0, 1]).points == 3


def test_the_go_belongs_to_whoever_laid_last_and_the_next_player_leads():
    verdict = judge("8S AC 6D QH 5D.", seats=[0, 1, 0, 1, 1])
    assert answer(verdict, "go").startswith("South, who laid the last card")
    assert answer(verdict, "lead").startswith("North, as the next player")
    assert [step.total for step in verdict.steps] == [0, 0, 2, 0, 1]


def test_no_go_is_given_while_a_card_may_fit():
    assert "whoever holds a card of 6 or less must play it" in answer(judge("KS QH 5D"), "go")


def test_the_lead_skips_a_player_with_no_cards():
    assert answer(judge("KS QH 9D.", THREE, spent=[0]), "lead").startswith("East.")
    assert answer(judge("KS QH 9D.", spent=[1]), "lead").startswith("North.")


@pytest.mark.parametrize(
    ("cards", "seats", "message"),
    [
        ("", None, "at least one card"),
        ("KS QH 9D 5C", None, "past 31"),
        ("KS KS", None, "twice"),
        ("AS 2S 3S 4S 5S", [0] * 5, "North is down for 5 cards"),
    ],
)
def test_a_play_that_cannot_have_happened_is_refused(cards, seats, message):
    with pytest.raises(CribbageError, match=message):
        judge(cards, seats=seats)


def test_pone_counts_first_and_so_goes_out_first():
    verdict = judge_out(LastDeal(TWO, scores=(115, 119), dealer=1, hands=(6, 12), crib=8))
    assert verdict.headline == "North went out first."
    assert "stays on 119. The 20 still to count would have been enough" in verdict.answers[1].answer


@pytest.mark.parametrize("first", [{"heels": True}, {"pegged": [(0, 2), (1, 2), (0, 6)]}])
def test_heels_and_the_play_come_before_any_hand(first):
    verdict = judge_out(LastDeal(TWO, scores=(115, 119), dealer=1, hands=(6, 0), **first))
    assert verdict.headline == "South went out first."


def test_partners_share_a_score_and_count_from_the_dealers_left():
    verdict = judge_out(LastDeal(FOUR, scores=(55, 54), dealer=0, hands=(12, 4, 4, 4), target=61))
    assert verdict.headline == "East and West went out first."
    assert [step.total for step in verdict.steps] == [58, 59, 61]


def test_a_deal_may_leave_nobody_out():
    assert judge_out(LastDeal(THREE, scores=(100, 90, 80), dealer=2, hands=(4, 4, 4))).headline == "Nobody is out yet."


@pytest.mark.parametrize(("scores", "hands"), [((121, 100), (2, 2)), ((100, 100), (19, 2)), ((100,), (2, 2))])
def test_figures_that_cannot_be_are_refused(scores, hands):
    with pytest.raises(RuleError):
        judge_out(LastDeal(TWO, scores=scores, dealer=0, hands=hands))
