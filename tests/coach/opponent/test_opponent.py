import dataclasses
import random
from itertools import islice

import pytest

from companion.coach.opponent import LEVELS, Opponent, view_of
from companion.cribbage import DECK, RuleError, codes, count_hand, hand_points, parse_cards, score_play
from companion.cribbage.game import Rules, Setup, extend, new_game
from companion.cribbage.game import events as ev
from tests.support.games import game_of, random_game
from tools.selfplay.dealing import PONE, decks, gain_on, play_deal

GENTLE, STEADY, SHARP = (Opponent(level, seed=1) for level in LEVELS)
NORTH, SOUTH = 0, 1


def logged(deal, moves, hidden):
    """A game near its end, dealt by South, whose log also holds the other player's `hidden` cards."""
    seat, thrown, kept = hidden
    actions = [ev.NewDeal(SOUTH), ev.Adjust(NORTH, 95), ev.Adjust(SOUTH, 90), ev.Throw(seat, thrown)]
    actions += [ev.Told("kept", kept, seat), ev.Starter((deal.starter,))]
    game = extend(new_game(Setup(("North", "South"))), actions)
    for card in deal.moves[:moves]:
        game = extend(game, [ev.Lay(game.turn, (card,)) if card else ev.Go(game.turn)])
    return game


@pytest.mark.parametrize("level", LEVELS)
def test_change_every_hidden_card_and_nothing_changes(level):
    opponent, chance = Opponent(level, seed=7), random.Random(1)
    for cards in islice(decks(level), 3):
        deal = play_deal(cards, (STEADY, STEADY))
        spare = [card for card in DECK if card not in cards]
        for moves in range(len(deal.moves)):
            seat = dataclasses.replace(deal.view(PONE), moves=tuple(deal.moves[:moves])).position.turn
            other, laid = 1 - seat, [card for card in deal.kept[1 - seat] if card in deal.moves[:moves]]
            changed = chance.sample(spare, 6 - len(laid))
            true, false = (
                logged(deal, moves, (other, thrown, kept))
                for thrown, kept in (
                    (deal.thrown[other], deal.kept[other]),
                    (tuple(changed[:2]), (*laid, *changed[2:])),
                )
            )
            assert true != false
            views = [view_of(game, seat, deal.kept[seat], deal.thrown[seat]) for game in (true, false)]
            assert views[0] == views[1]
            assert views[0].moves == tuple(deal.moves[:moves])
            assert opponent.play(views[0]) == opponent.play(views[1])
            hidden = {*deal.thrown[other], *deal.kept[other]} - set(laid)
            assert hidden <= set(views[0].unseen)
            assert not any(str(card) in repr(views[0]) for card in hidden)


def test_a_view_is_frozen_and_holds_nothing_but_cards_and_numbers():
    view = view_of(game_of("Deal: South"), NORTH, parse_cards("6D 7H 8S 9C KD 2C"))
    assert dataclasses.asdict(view).keys() == {"cards", "dealer", "needs", "thrown", "starter", "moves"}
    assert (view.dealer, view.needs, view.starter) == (False, (121, 121), None)
    assert hash(view) == hash(dataclasses.replace(view))
    with pytest.raises(dataclasses.FrozenInstanceError):
        view.starter = DECK[0]


def test_gos_that_were_never_spoken_are_in_the_view():
    game = game_of("Deal: South; Starter: 2C; North: KS; South: QD; North: 9H; South: go; North: go; South: 8D")
    unspoken = game_of("Deal: South; Starter: 2C; North: KS; South: QD; North: 9H; South: 8D")
    views = [view_of(each, NORTH, parse_cards("KS 9H 7C 7D")) for each in (game, unspoken)]
    assert views[0] == views[1]
    assert (views[0].moves.count(None), SHARP.play(views[0]).rank) == (2, 7)


def test_it_says_go_and_never_plays_out_of_turn(view):
    assert {Opponent(level).play(view("QD 9C 8C 7C", "KS QD 9H", dealer=True)) for level in LEVELS} == {None}
    with pytest.raises(RuleError, match="turn"):
        SHARP.play(view("QD 9C 8C 7C", dealer=True))


def test_it_says_what_it_does_not_know():
    cards = parse_cards("6D 7H 8S 9C")
    with pytest.raises(RuleError, match="a game for three"):
        view_of(random_game(1, seats=3), NORTH, cards)
    with pytest.raises(RuleError, match="cannot follow"):
        view_of(extend(game_of("Deal: North; Starter: 2C"), [ev.Lay(SOUTH, ())]), NORTH, cards)
    stinkhole = extend(new_game(Setup(("North", "South"), Rules(stinkhole=True))), [ev.NewDeal(SOUTH)])
    assert view_of(stinkhole, NORTH, cards).needs is None


def test_each_level_gains_on_the_one_below():
    for better, worse in ((STEADY, GENTLE), (SHARP, STEADY)):
        assert sum(gain_on(cards, better, worse) for cards in islice(decks(1), 40)) > 0


def test_the_beginner_forgets_whose_crib_it_is_and_leaves_twenty_one(view):
    cards = "5S 5H 7D 8C 8H 9D"
    assert {tuple(codes(GENTLE.throw(view(cards, dealer=dealer)))) for dealer in (False, True)} == {("5S", "5H")}
    on_eleven = view("2S KD 7C 3H", "2S 9H")
    assert str(GENTLE.play(on_eleven)) == "KD" != str(STEADY.play(on_eleven))


def test_the_beginner_takes_plain_points_but_misses_a_jumbled_run(view):
    assert str(GENTLE.play(view("7S KD 2C 3H", "8D", dealer=True))) == "7S"
    assert str(GENTLE.play(view("6S KD 8C 3H", "6S 7D"))) == "8C"
    jumbled = view("6S KD 7C 3H", "6S 8D")
    assert (str(GENTLE.play(jumbled)), str(SHARP.play(jumbled))) == ("KD", "7C")
    assert GENTLE.claim(score_play(parse_cards("6S 8D 7C")), in_play=True) == 0
    assert GENTLE.claim(score_play(parse_cards("6S 7D 8C")), in_play=True) == 3


def test_the_beginner_overlooks_only_what_is_easy_to_miss():
    plain, hard = (count_hand(cards[:4], cards[4]) for cards in map(parse_cards, ("5S KH KD 9C 7D", "JS 2H 3D 4C 6S")))
    assert {Opponent("gentle", seed).claim(plain) for seed in range(50)} == {plain.points}
    claims = [Opponent("gentle", seed).claim(hard) for seed in range(50)]
    assert (min(claims), max(claims)) == (3, hard.points)  # the run, at the least
    assert claims == [Opponent("gentle", seed).claim(hard) for seed in range(50)]


def test_muggins_is_called_only_on_points_that_are_there():
    chance, let_off = random.Random(2), 0
    for _ in range(200):
        *hand, starter = chance.sample(DECK, 5)
        score, claimed = count_hand(hand, starter), max(0, hand_points(hand, starter) - 2)
        assert STEADY.claim(score) == SHARP.claim(score) == score.points
        assert SHARP.call(score, claimed) == score.points - claimed >= GENTLE.call(score, claimed)
        assert GENTLE.call(score, score.points) == 0
        let_off += GENTLE.call(score, claimed) < score.points - claimed
    assert 10 < let_off < 100
