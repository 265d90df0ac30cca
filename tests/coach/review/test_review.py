import pytest

from companion.coach.opponent import Opponent
from companion.coach.review import KEPT, decisions_in, form_of, review_game, trend
from companion.cribbage import Variant, parse_cards
from companion.cribbage.game import Rules, Setup, extend, new_game
from companion.cribbage.game import events as ev
from tests.support.games import WORKED_DEAL, game_of, random_game
from tools.selfplay.dealing import play_game

NORTH, SOUTH = 0, 1
WITH_THROWS = WORKED_DEAL.replace("Starter", "North: throws KD 2C\nSouth: throws 3D 4H\nStarter")


@pytest.fixture(scope="module")
def lopsided():
    """A game to 61, in which North is the coach and South a beginner."""
    return play_game("review", (Opponent("sharp"), Opponent("gentle")), Variant(target=61)).as_game()


def certain(cards):
    return ev.certain(parse_cards(cards))


def decisions(game):
    return {" ".join(each["made"]): each for deal in review_game(game)["deals"] for each in deal["decisions"]}


def test_forced_cards_are_left_out():
    assert list(decisions(game_of(WORKED_DEAL))) == ["8S", "AC", "6D", "QH", "9C"]


def test_a_card_is_judged_only_by_what_its_player_could_see():
    other_hand = game_of("Deal: South; Starter: 5S; North: 8S; South: AC")
    other_hand = extend(other_hand, [ev.Show(NORTH, certain("8S KS KH KC")), ev.Show(SOUTH, certain("AC 5D JS QH"))])
    assert decisions(extend(other_hand, [ev.NewDeal(NORTH)]))["AC"] == decisions(game_of(WORKED_DEAL))["AC"]


def test_a_slip_has_the_better_choice_its_cost_and_its_reason():
    throw = decisions(game_of(WITH_THROWS))["3D 4H"]
    assert throw["better"]
    assert throw["words"].endswith(f"by about {round(100 * throw['cost'])} in 100 games.")
    assert throw["reasons"][0].startswith("On average it ")
    assert throw["hindsight"].endswith("The one kept made 11.")


def test_each_choice_is_judged_at_the_score_of_its_moment():
    scores = {made: each["scores"] for made, each in decisions(game_of(WITH_THROWS)).items()}
    assert scores == {
        "2C KD": [0, 0],
        "3D 4H": [0, 0],
        "8S": [0, 0],
        "AC": [0, 0],
        "6D": [0, 0],
        "QH": [2, 0],
        "9C": [2, 1],
    }


def test_the_coach_finds_no_fault_in_its_own_game_and_some_in_a_beginners(lopsided):
    north, south = form_of(lopsided)
    assert north["sound"] == north["choices"] > 5
    assert south["sound"] < south["choices"]
    assert all(each["cost"] == 0 for each in decisions(lopsided).values() if each["seat"] == NORTH)


def test_luck_is_what_the_choices_leave_unexplained(lopsided):
    review = review_game(lopsided)
    gained = 1 - review["series"][0]["chances"][lopsided.winner]
    given = sum(each["cost"] for deal in review["deals"] for each in deal["decisions"])
    assert review["luck"]["share"] == pytest.approx(1 - given / gained if lopsided.winner == NORTH else 1, abs=0.03)


def test_a_live_deal_is_not_reviewed():
    review = review_game(game_of(WITH_THROWS.split("North: 7H")[0]))
    assert (review["deals"], review["luck"]) == ([], None)


def test_a_game_pegged_by_hand_has_chances_and_says_what_it_lacks():
    deal = [
        ev.Peg(NORTH, 2),
        ev.Peg(SOUTH, 1),
        ev.Peg(NORTH, 12, "hand"),
        ev.Peg(SOUTH, 8, "hand"),
        ev.Peg(SOUTH, 0, "crib"),
    ]
    game = extend(game_of("Deal: South"), deal)
    review = review_game(game)
    assert len(review["series"]) == 6
    assert review["luck"]["share"] is None
    assert review["luck"]["words"][0] == "North's hands and cribs made 4 points more than usual."
    assert [gap.split()[:3] for gap in review["gaps"]] == [["Not", "every", "hand"], ["The", "play", "was"]]
    assert form_of(game) == [{"choices": 0, "sound": 0}] * 2

    told = [ev.Throw(NORTH, tuple(parse_cards("5S 5H"))), ev.Told(KEPT, tuple(parse_cards("AS 7D 9C KH")), NORTH)]
    assert "to the crib" in decisions(extend(game, told))["5H 5S"]["reasons"][0]


def test_a_told_hand_that_the_cards_contradict_is_not_believed():
    game = game_of("Deal: South; Starter: 2C; North: 8S")
    told = [ev.Throw(NORTH, tuple(parse_cards("5S 5H"))), ev.Told(KEPT, tuple(parse_cards("AS 7D 9C KH")), NORTH)]
    game = extend(game, [*told, ev.NewDeal(NORTH)])
    assert decisions_in(game, game.deals[0]) == []


def test_the_dealers_partner_throws_to_their_own_crib_and_the_rest_is_not_known():
    game = game_of("Players: North, East, South, West; Deal: West; Starter: 2C")
    hands = {0: "AS 3S 7D 9C", 1: "AH 3H 7C 9D"}
    shown = [ev.Show(seat, certain(cards)) for seat, cards in hands.items()]
    game = extend(game, [*shown, ev.Throw(0, tuple(parse_cards("5S"))), ev.Throw(1, tuple(parse_cards("5H")))])
    assert [each.choice.view.dealer for each in decisions_in(game, game.deal)] == [False, True]
    review = review_game(extend(game, [ev.NewDeal(0)]))
    assert (review["series"], review["luck"], len(review["unknown"])) == ([], None, 2)
    assert review["deals"][0]["decisions"][0]["words"].endswith("points.")


def test_the_stinkhole_is_judged_by_points_and_five_card_not_at_all():
    stinkhole = review_game(game_of(WORKED_DEAL.replace("Deal:", "Rules: stinkhole\nDeal:")))
    assert stinkhole["unknown"] == ["The coach does not know the chances of winning in a game with the stinkhole."]
    assert len(stinkhole["deals"][0]["decisions"]) == 5
    five_card = new_game(Setup(("North", "South"), Rules(target=61, five_card=True)))
    review = review_game(extend(five_card, [ev.NewDeal(SOUTH), ev.NewDeal(NORTH)]))
    assert (len(review["unknown"]), review["gaps"], review["deals"][0]["decisions"]) == (3, [], [])


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_any_whole_game_can_be_reviewed(seats):
    game = random_game(seats, seats, target=61)
    review = review_game(game)
    assert [deal["number"] for deal in review["deals"]] == [deal.number for deal in game.deals]
    assert not any("pegged by hand" in gap for gap in review["gaps"])


def test_a_foul_ends_what_can_be_judged_of_a_play():
    game = extend(game_of("Deal: South; Starter: 5S"), [ev.Lay(SOUTH, tuple(parse_cards("AC")), stands=True)])
    review = review_game(extend(game, [ev.Show(SOUTH, certain("AC 5D JS QH")), ev.NewDeal(NORTH)]))
    assert review["deals"][0]["decisions"] == []
    assert "could not be followed" in review["gaps"][-1]


@pytest.mark.parametrize(
    ("sound", "direction"),
    [([], None), ([5, 20], None), ([10, 11, 17, 18], "up"), ([18, 17, 11, 10], "down"), ([13, 12, 14, 15], "level")],
)
def test_a_trend_is_claimed_only_when_it_is_clear(sound, direction):
    forms = [{"choices": 0, "sound": 0}, *({"choices": 24, "sound": each} for each in sound)]
    assert (trend(forms)["direction"], len(trend(forms)["shares"])) == (direction, len(sound))
