"""Five-card, captain's, the stinkhole and no skunks."""

from itertools import combinations, combinations_with_replacement, product

import pytest

from companion.cribbage import DECK, Card, CribbageError, Variant, count_hand, hand_points, parse_cards, say
from companion.cribbage.game import (
    Reason,
    decode_action,
    decode_setup,
    encode_action,
    encode_setup,
    extend_checked,
    next_game,
    set_scores,
    verdict,
)
from companion.cribbage.game import events as ev
from companion.cribbage.game.match import skunks, standing
from companion.cribbage.record import read_record, write_record
from tests.support.games import game_of

FIVE_CARD = Variant(target=61, five_card=True)
THREE = "Players: North, East, South;"


def by_brute_force(hand, starter):
    cards = [*hand, starter]
    groups = [group for size in (2, 3, 4) for group in combinations(cards, size)]
    points = 2 * sum(sum(min(card.rank, 10) for card in group) == 15 for group in groups)
    points += 2 * sum(one.rank == other.rank for one, other in combinations(cards, 2))
    ranks = [sorted(card.rank for card in group) for group in groups if len(group) > 2]
    runs = [len(each) for each in ranks if each == list(range(each[0], each[0] + len(each)))]
    points += 4 if 4 in runs else sum(runs)
    if len({card.suit for card in hand}) == 1:
        points += 3 + (starter.suit == hand[0].suit)
    return points + (Card(11, starter.suit) in hand)


def test_every_five_card_hand_scores_as_by_brute_force():
    """Suits can be renamed without changing a score, so the starters of one suit stand for all."""
    totals = set()
    for starter in (card for card in DECK if card.suit == "S"):
        for hand in combinations([card for card in DECK if card != starter], 3):
            totals.add(points := hand_points(hand, starter))
            assert points == by_brute_force(hand, starter), (hand, starter)
    assert totals == FIVE_CARD.possible_totals(crib=False)


def test_the_count_of_a_five_card_hand_adds_up_to_its_points():
    for ranks, suits in product(combinations_with_replacement(range(1, 14), 4), ("SHDC", "SSSS", "SSSH")):
        *hand, starter = cards = list(map(Card, ranks, suits))
        if len(set(cards)) == 4:
            assert count_hand(hand, starter, variant=FIVE_CARD).points == by_brute_force(hand, starter)


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("6S 7H 8D 8C", "fifteen two, fifteen four, and a double run is twelve"),
        ("2H 4H 8H QS", "a flush of three for three"),
        ("2H 4H 8H QH", "a flush for four"),
    ],
)
def test_a_five_card_hand_is_said(cards, words):
    *hand, starter = parse_cards(cards)
    assert say(count_hand(hand, starter, variant=FIVE_CARD)) == words


def test_a_five_card_deal():
    game = game_of("Rules: five-card; Deal: South; Starter: 8C; North: 7H; South: 8S; North: 8D; South: KS [camera]")
    assert (game.scores, game.phase) == ((3 + 2 + 1, 2), "show")
    assert len(game.deal.plays) == 3
    game = extend_checked(game, [ev.Show(0, ev.certain(parse_cards("6S 7H 8D")))])
    assert game.scores == (18, 2)
    game = extend_checked(game, [ev.Peg(1, 2, "hand"), ev.Crib(ev.certain(parse_cards("2H 4H 6H QH"))), ev.NewDeal(0)])
    assert game.scores == (18, 4)


@pytest.mark.parametrize("ending", ["South: AS", "Go"])
def test_the_five_card_play_is_one_count(ending):
    play = f"Rules: five-card; Deal: South; North: KH; South: QS; North: TD; {ending}"
    assert game_of(play).phase == "show"
    with pytest.raises(CribbageError, match="one count only"):
        game_of(f"{play}; North: 2C")


def test_the_head_start_outlasts_a_misdeal_and_follows_the_dealer():
    game = game_of("Rules: five-card; Deal: South; North: 5H; South: 5S; Misdeal")
    assert game.scores == (3, 0)
    assert game_of("Rules: five-card; Deal: South [event 1]; Correct event 1: Deal: North").scores == (0, 3)


@pytest.mark.parametrize(("captain", "sides"), [("North", [0, 1, 1]), ("East", [0, 1, 0]), ("South", [0, 0, 1])])
def test_the_captain_plays_alone_to_61(captain, sides):
    game = game_of(f"{THREE} Rules: captain {captain}; Deal: North; {captain}: pegs 60")
    seat = game.setup.seat_of(captain)
    assert [game.setup.side(each) for each in range(3)] == sides
    game = extend_checked(game, [ev.Peg((seat + 1) % 3, 45), ev.Peg((seat + 2) % 3, 45)])
    assert (sorted(game.scores), game.winner) == ([60, 90], None)
    game = extend_checked(game, set_scores(game, [61 if side == sides[seat] else 90 for side in (0, 1)]))
    assert game.winner == seat
    assert verdict(game).startswith(f"{captain} wins. ")
    assert verdict(game).endswith(" are skunked.")
    setup, dealer = next_game(game)
    assert (setup.rules.captain, setup.standing) == ((seat + 1) % 3, (0, 0))
    assert dealer != seat


@pytest.mark.parametrize(
    ("score", "deal", "after"),
    [
        (120, "Starter: JS", 120),
        (119, "Starter: JS", 121),
        (120, "North: KH; South: QS; North: 9D; South: AS; Go", 120),
        (120, "North: KH; South: 5S", 121),
        (120, "North: KH; South: QS; North: 9D; South: 2S", 121),
        (120, "South: pegs 1", 120),
        (120, "Play over; North: pegs 0 for hand; South: pegs 1 for hand", 121),
        (120, "North: KH; South: QS; North: KD; Go; South: 2S; North: 4D; South: 7S; North: 3D; South: 9C", 120),
        (118, "North: KH; South: QS; North: KD; Go; South: 2S; North: 4D; South: 7S; North: 9D; South: 9C", 121),
        (118, "North: KH; South: QS; North: KD; Go; South: 2S; North: 4D; South: 7S; North: 5D; South: 6C", 121),
        (118, "North: KH; South: QS; North: KD; Go; South: 2S; North: 4D; South: 7S; North: 3D; South: 3C", 120),
    ],
)
def test_the_stinkhole(score, deal, after):
    game = game_of(f"Rules: stinkhole; Deal: South; South: adjust +{score}; {deal}")
    assert game.scores[1] == after
    assert any(line.reason is Reason.STINKHOLE for line in game.lines) == (after == 120)


def test_with_no_skunks_every_win_is_worth_one():
    game = game_of("Rules: no skunks, match points 2 3 3; Deal: South; South: pegs 121")
    assert (skunks(game), standing(game), verdict(game)) == ((0, 0), (0, 1), "South wins.")


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (f"{THREE} Rules: five-card", "for two players"),
        ("Rules: five-card, game to 121", "played to 61"),
        ("Rules: captain North", "for three players"),
        (f"{THREE} Rules: captain West", "not playing"),
        (f"{THREE} Rules: captain East, match to 3", "no match"),
        ("Rules: five-card; Deal: South; North: pegs 16 for hand", "No hand scores 16"),
    ],
)
def test_what_cannot_be_is_refused(record, message):
    with pytest.raises(CribbageError, match=message):
        game_of(record)


@pytest.mark.parametrize(
    "record",
    [
        "Rules: five-card, stinkhole, no skunks; Deal: South",
        'Players: North, "East, 2nd", Told; Rules: captain "East, 2nd", muggins; Deal: North',
    ],
)
def test_the_rules_and_what_was_told_survive_a_record_and_the_store(record):
    told = [ev.Told("lost"), ev.Told("past-31", tuple(parse_cards("5H TD")), 1), ev.Told("is", (DECK[0],))]
    game = extend_checked(game_of(record), told)
    assert read_record(write_record(game)).game == game
    assert decode_setup(encode_setup(game.setup)) == game.setup
    assert [decode_action(encode_action(action)) for action in told] == told
