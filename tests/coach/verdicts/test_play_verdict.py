import random

import pytest

from companion.coach.verdicts import DisputedCard, judge_card, retell_play
from companion.coach.verdicts.slips_in_play import why_a_run_or_not
from companion.cribbage import BY_CODE, DECK, CribbageError, count_of, score_play
from companion.cribbage.game import Rules, Setup, extend
from companion.cribbage.game import events as ev
from tests.support.games import TABLES, game_of, scored_game

TWO = ("North", "South")
THREE = ("North", "East", "South")


def judge(cards, names=TWO, seats=None, claim=None, spent=(), **rules):
    """`cards` are laid in turn unless `seats` says otherwise. A full stop after one ends the count."""
    words = cards.split()
    seats = seats or [None] * len(words)
    laid = [DisputedCard(BY_CODE[word[:2]], seat, word.endswith(".")) for seat, word in zip(seats, words, strict=True)]
    game = retell_play(Setup(names, Rules(**rules)), laid, spent)
    return judge_card(game, game.deal, len(laid) - 1, [] if claim is None else [("", claim)])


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
        ("4S 6H.", None, "Any card fits on 10"),
        ("4S 6H. 5D", None, "Any card fits on 10"),
        ("AS AH AD AC 2S 2H 2D 2C 3S", None, "The play is over before 3♠"),
        ("KS KS", None, "twice"),
        ("AS 2S 3S 4S 5S", [0] * 5, "North has laid all four cards before 5♠"),
    ],
)
def test_a_play_that_cannot_have_happened_is_refused(cards, seats, message):
    with pytest.raises(CribbageError, match=message):
        judge(cards, seats=seats)


def test_the_headline_and_the_last_step_give_one_figure():
    verdict = judge("7S 7H 8D 9C")
    assert (verdict.headline, verdict.steps[-1].total) == ("South scores 5 points with 9♣.", 5)


def test_a_card_that_does_not_fit_follows_a_go_and_is_the_next_players_lead():
    verdict = judge("KS QH 9D 5C")
    assert [step.words for step in verdict.steps][2:] == [
        "North lays 9♦: twenty-nine, one for the go",
        "South lays 5♣: five",
    ]


def test_a_card_that_fitted_before_the_go_is_named_as_a_renege():
    assert "South passed on 29 while holding 2♣" in judge("KS QH 9D. 2C").answers[0].answer


def test_five_card_has_three_cards_each_and_one_count():
    five_card = {"target": 61, "five_card": True}
    assert judge("AS 2H 4D 6C 9S 7H", **five_card).points == 1
    assert "one count only" in answer(judge("KS QH 9D.", **five_card), "lead")
    with pytest.raises(CribbageError, match="one count only"):
        judge("KS QH 9D 5C", **five_card)


def test_a_go_that_is_lost_in_the_stinkhole_is_worth_nothing():
    game = extend(game_of("Rules: stinkhole; Deal: South"), [ev.Adjust(0, 120)])
    game = extend(
        game, [*(ev.Lay(seat % 2, (BY_CODE[code],)) for seat, code in enumerate(["KS", "QH", "9D"])), ev.Go()]
    )
    verdict = judge_card(game, game.deal, 2)
    assert verdict.points == 0
    assert "In the stinkhole" in answer(verdict, "go")


@pytest.mark.parametrize("table", [table for table in TABLES if table != "stinkhole"])
def test_a_play_that_is_retold_is_judged_as_its_game_pegged_it(table):
    game, _ = scored_game(3, table)
    for deal in game.deals[:-1]:
        laid = [DisputedCard(each.card[0], each.seat, bool(deal.slot(f"{each.event}-go"))) for each in deal.plays]
        retold = retell_play(game.setup, laid)
        for place, each in enumerate(deal.plays):
            pegged = sum(line.points for line in deal.lines if line.slot in (f"{each.event}-play", f"{each.event}-go"))
            assert judge_card(game, deal, place).points == judge_card(retold, retold.deal, place).points == pegged
