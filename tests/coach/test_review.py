from companion.coach import review_play, review_throw
from companion.cribbage import parse_cards
from companion.cribbage.game import events as ev
from companion.cribbage.game import extend
from tests.support.games import WORKED_DEAL, game_of


def reviews(record):
    game = game_of(record)
    return {str(review.made.card): review for review in review_play(game.setup, game.deal)}


def test_a_card_is_judged_only_by_what_its_player_could_see():
    ace = reviews(WORKED_DEAL)["AC"]
    assert ace.words.startswith("Q♥ was better than A♣")
    assert "6D" in map(str, ace.made.dangers)  # North holds it, but South cannot know that


def test_a_player_who_has_said_go_cannot_reply():
    five = reviews(WORKED_DEAL)["5D"]
    assert (five.words, five.made.dangers) == ("5♦ was the only card that could be played.", ())


def test_a_hand_that_is_not_wholly_known_is_not_judged():
    assert list(reviews(WORKED_DEAL.split("North: 7H")[0])) == ["AC", "QH", "5D", "JS"]


def test_the_dealers_partner_throws_to_their_own_crib():
    game = game_of("Players: North, East, South, West; Deal: West; Starter: 2C")
    hands = {0: "AS 3S 7D 9C", 1: "AH 3H 7C 9D"}
    shown = [ev.Show(seat, ev.certain(parse_cards(cards))) for seat, cards in hands.items()]
    game = extend(game, [*shown, ev.Throw(0, tuple(parse_cards("5S"))), ev.Throw(1, tuple(parse_cards("5H")))])
    opponent, partner = (review_throw(game.setup, game.deal, seat).made for seat in hands)
    assert opponent.total < opponent.hand
    assert partner.total > partner.hand
    assert review_throw(game.setup, game.deal, 2) is None
