import random
from itertools import combinations
from statistics import mean

import pytest

from companion.coach.lessons import SCENES
from companion.coach.pegging import rank_plays
from companion.cribbage import DECK, count_of, parse_cards, score_play


def advise(hand, on_count="", holding=3):
    hand, on_count = parse_cards(hand), parse_cards(on_count)
    choices = rank_plays(hand, on_count, [card for card in DECK if card not in hand + on_count], holding)
    return {str(choice.card): choice for choice in choices}


def says(choice, maxim):
    return " ".join(reason.words for reason in choice.reasons if reason.maxim == maxim)


def test_lead_below_five():
    choices = advise("4H 5S 9D KC", holding=4)
    assert list(choices) == ["4H", "KC", "9D", "5S"]
    assert "below five" in says(choices["4H"], "lead_low")
    assert "leaves 5, so any of the 15 unseen" in says(choices["5S"], "five_or_21")


def test_do_not_leave_21():
    choices = advise("AS 9D 7C", "KS QD")
    assert list(choices)[-1] == "AS"
    assert "leaves 21" in says(choices["AS"], "five_or_21")


def test_keep_a_low_card_for_the_go():
    choices = advise("AS 5D", "KS 9D 4H", holding=2)
    assert list(choices) == ["5D", "AS"]
    assert choices["5D"].reply > choices["AS"].reply  # so it is the go that decides
    assert "keeps A♠" in says(choices["5D"], "keep_low")


def test_beware_the_third_of_a_kind_only_while_one_is_unseen():
    assert "scores 6, about 12%" in says(advise("8H 2S KD 3C", "8S")["8H"], "third_of_a_kind")
    assert says(advise("8H 8D 8C 3C", "8S")["8H"], "third_of_a_kind") == ""


def test_points_are_taken_and_only_cards_that_fit_are_offered():
    assert list(advise("6H 2S KD", "KS QH 5D")) == ["6H", "2S"]
    assert advise("KD", "KS QH 5D") == {}


def test_with_nobody_to_reply_the_cards_are_played_in_their_best_order():
    choices = advise("2H 4S", "KS 9H 3D", holding=0)
    assert [(choice.reply, choice.worth) for choice in choices.values()] == [(0, 4), (0, 4)]
    assert choices["2H"].reasons[-1].words == "No card can score in reply."


def test_the_mean_reply_is_that_of_every_hand_the_opponent_could_hold():
    chance = random.Random(4)
    for _ in range(12):
        deck = chance.sample([card for card in DECK if card.rank < 11], 22)
        hand, on_count, unseen = deck[:3], deck[3:5], deck[5:]
        for choice in rank_plays(hand, on_count, unseen, 3):
            cards = [*on_count, choice.card]
            points = [score_play([*cards, card]).points * (count_of([*cards, card]) <= 31) for card in unseen]
            assert choice.reply == pytest.approx(mean(max(held) for held in combinations(points, 3)))


def test_the_lesson_teaches_all_four_maxims_and_the_coach_bears_each_out():
    maxims = [scene.maxim for scene in SCENES if scene.maxim]
    assert {maxim.name for maxim in maxims} == {"lead_low", "five_or_21", "keep_low", "third_of_a_kind"}
    assert all(any(says(choice, maxim.name) for choice in maxim.choices()) for maxim in maxims)
    assert [str(maxim.choices()[0].card) for maxim in maxims] == ["4H", "9D", "5C", "8H"]
