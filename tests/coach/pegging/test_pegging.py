import random
from itertools import islice

import pytest

from companion.coach import THEY, WE
from companion.coach.hands import ranks_of
from companion.coach.lessons import SCENES
from companion.coach.pegging import forecast, notes_on, rank_plays, tail_of
from companion.coach.pegging.belief import Belief, likely_holdings
from companion.coach.pegging.habits import preferences
from companion.coach.pegging.search import ForPoints, Search
from companion.cribbage import BY_CODE, DECK, LIMIT, Position


def ranked(view):
    return [str(option.card) for option in rank_plays(view)]


def says(view, code, maxim=""):
    return " ".join(note.words for note in notes_on(view, BY_CODE[code]) if note.maxim == maxim)


def chance_held(view, *ranks):
    holdings = likely_holdings(view)
    return sum(weight for hand, weight in holdings if set(hand) & set(ranks)) / sum(weight for _, weight in holdings)


def test_a_tail_scores_every_card_as_the_rules_do():
    chance = random.Random(1)
    for _ in range(1500):
        lowest = chance.randrange(1, 12)
        near = [card for card in DECK if lowest <= card.rank <= lowest + chance.choice((1, 3, 6))]  # rich in runs
        position = Position((8, 8), THEY)
        for card in chance.sample(near, min(8, len(near))):
            if not position.fits(card):
                break
            tail = tail_of(position.ranks)
            offers = {rank: points for rank, points, _ in preferences(position.total, tail.last, tail.points)}
            position = position.with_card(WE, card)
            assert offers[card.rank] == position.points, position.ranks


def test_a_run_of_seven_is_not_forgotten():
    assert tail_of((1, 7, 2, 6, 3, 5)).points[4] == 7


def played_out(position, ours, theirs):
    """Our points less theirs, by `Position`, when we see their cards and they keep to their habits."""
    if position.turn is None:
        return 0
    fitting = position.legal(theirs if position.turn == THEY else ours)
    if position.turn == THEY:
        tail = tail_of(position.ranks)
        order = [rank for rank, _, _ in preferences(position.total, tail.last, tail.points)]
        fitting = sorted(fitting, key=lambda card: order.index(card.rank))[:1]
    worths = []
    for card in fitting or [None]:
        seat, points, _, after = position.play(card) if card else position.go()
        rest = [[other for other in hand if other != card] for hand in (ours, theirs)]
        worths.append((points if seat == WE else -points) + played_out(after, *rest))
    return max(worths)


def test_against_a_known_hand_the_search_is_the_rules_played_out():
    chance = random.Random(2)
    for _ in range(300):
        cards = chance.sample(DECK, 6 + chance.randrange(3))
        ours, theirs, on_count = cards[:3], cards[3:6], cards[6:]
        position = Position.during(on_count, (3, 3), THEY)
        search = Search(Belief.of([(ranks_of(theirs), 1)]), ranks_of(ours), ForPoints())
        assert max(search.worth_of(card.rank, position) for card in ours) == played_out(position, ours, theirs)


def test_the_search_does_not_see_which_hand_is_held():
    """Where two hands answer the lead with the same card, our second card cannot suit each of them."""
    chance, position, gains = random.Random(3), Position((3, 2), THEY), []
    for _ in range(60):
        ours, hands = (
            tuple(sorted(chance.sample(range(1, 10), 3))),
            [(rank, 13) for rank in chance.sample(range(1, 10), 2)],
        )
        first, second, either = (
            Search(Belief.of([(hand, 1) for hand in held]), ours, ForPoints()).worth_of(ours[0], position)
            for held in (hands[:1], hands[1:], hands)
        )
        gains.append((first + second) / 2 - either)
    assert min(gains) == 0 < max(gains)


def test_a_go_rules_out_every_card_that_fitted(view):
    after_go = view("KS 4H AD 2C", "KS QD 4H go")
    assert chance_held(after_go, *range(1, LIMIT - 24 + 1)) == 0
    assert says(after_go, "AD") == "Nothing can score in reply."


def test_a_fifteen_that_was_not_taken_tells_against_a_five(view):
    assert chance_held(view("KS 4H AD 2C", "KS 9D"), 5) < 0.1 < 0.3 < chance_held(view("KS 4H AD 2C"), 5)


def test_what_players_keep_tells_what_they_hold(view):
    """Four of each are unseen. Pone keeps a jack from the crib and throws it a king, where the dealer throws either."""
    as_dealer = view("7S 8H 9D 2C", dealer=True)
    assert chance_held(as_dealer, 11) > 1.2 * chance_held(as_dealer, 13)


def test_our_own_throw_and_the_starter_are_not_in_their_hand(view):
    assert chance_held(view("7S 8H 9D 2C", thrown="7H 7D", starter="7C"), 7) == 0


def test_a_go_that_no_hand_explains_is_taken_for_a_renege(view):
    assert ranked(view("2S 4H AD 9C", "2S go"))


def test_it_leads_from_a_pair_to_make_the_third_of_a_kind(view):
    lead = view("3S 3H 4D KC")
    assert ranked(lead)[0][0] == "3"
    assert "3♥ makes three of a kind" in says(lead, "3S")


def test_lead_below_five(view):
    lead = view("4H 5S 9D KC")
    assert ranked(lead)[-1] == "5S"
    assert "below five" in says(lead, "4H", "lead_low")
    assert "leaves 5" in says(lead, "5S", "five_or_21")


def test_beware_the_third_of_a_kind_only_while_one_is_unseen(view):
    assert "scores 6" in says(view("8H 2S KD 3C", "8S", dealer=True), "8H", "third_of_a_kind")
    assert says(view("8H 8D 8C 3C", "8S", dealer=True), "8H", "third_of_a_kind") == ""


def test_only_cards_that_fit_are_offered_and_points_are_taken(view):
    assert ranked(view("QH 6H 2S KD", "KS QH 5D", dealer=True)) == ["6H", "2S"]


def test_a_pair_is_taken_for_points_but_not_when_three_of_a_kind_would_lose_the_game(view):
    how = {"dealer": True, "thrown": "KS 9H", "starter": "JC"}
    for_points, to_win = (view("3H 9S TD JD", "3S", needs=needs, **how) for needs in (None, (5, 14)))
    assert ranked(for_points)[0] == "3H" == ranked(to_win)[-1]


def test_the_card_that_wins_is_laid_whatever_it_gives_away(view):
    best = rank_plays(view("8H 2S KD 3C", "8S", dealer=True, needs=(2, 1), starter="QC"))[0]
    assert (str(best.card), best.worth) == ("8H", pytest.approx(1, abs=0.001))


def test_a_forecast_is_the_worth_of_its_card(view):
    lead = view("4H 5S 9D KC")
    for card, worth in islice(rank_plays(lead), 2):
        outcomes = forecast(lead, card)
        assert sum(outcomes.values()) == pytest.approx(1)
        assert sum(chance * (ours - theirs) for (ours, theirs), chance in outcomes.items()) == pytest.approx(worth)


def test_the_lesson_teaches_all_four_maxims_and_the_coach_bears_each_out():
    maxims = [scene.maxim for scene in SCENES if scene.maxim]
    assert {maxim.name for maxim in maxims} == {"lead_low", "five_or_21", "keep_low", "third_of_a_kind"}
    for maxim in maxims:
        assert any(says(maxim.view, str(card), maxim.name) for card in maxim.choices())
    assert [str(maxim.choices()[0]) for maxim in maxims] == ["4H", "9D", "5C", "8H"]
