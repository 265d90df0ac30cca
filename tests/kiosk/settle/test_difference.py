"""Check this, and Peg the difference."""

import pytest

from companion.coach.verdicts.orders import OVER_PEGGING
from companion.cribbage import BY_CODE
from companion.cribbage.game import change_card, remedy
from companion.cribbage.game import events as ev
from tests.kiosk.settle.asking import about_card, about_show, actions_of, assert_applies_once, check, choice, offered
from tests.support.coaching import play, start_game, worked_actions

DIFFERENCE = "Peg the difference"
TWELVE = "7 8 8 K 9"


def totals(north=8, south=4, crib=2):
    return [ev.Peg(0, north, "hand"), ev.Peg(1, south, "hand"), ev.Peg(1, crib, "crib")]


def labels(reply):
    return [order["label"] for order in (reply.json["offer"] or {"orders": []})["orders"]]


def test_a_total_is_checked_from_its_line_and_the_claim_is_what_was_pegged(kiosk, client):
    game = start_game(kiosk, [ev.StarterRank(9), *totals()])
    show = client.get(f"/_/settle/line?game={game}&line={kiosk.games.current.game.lines[0].id}").json
    assert (show["label"], show["hand"], show["starter"], show["pegged"]) == ("North's hand", [], "9", 8)
    assert check(client, show, TWELVE).json["rulings"][0]["words"] == "North's 8 is 4 too few."
    assert "other cards" in check(client, show, "7 8 8 K 2").json["error"]


@pytest.mark.parametrize(
    ("pegged", "label", "scores"),
    [(8, DIFFERENCE, (12, 6)), (14, DIFFERENCE, (12, 6)), (14, "The same, and South takes 2", (12, 8))],
)
@pytest.mark.parametrize("later", [[], [ev.NewDeal(0)]])
def test_the_difference_is_pegged_once_and_the_hand_is_then_right(kiosk, client, pegged, label, scores, later):
    start_game(kiosk, [*totals(pegged), *later])
    about = about_show(offered(client)["shows"][0], TWELVE)
    after = assert_applies_once(kiosk, client, "show", about, label, scores)
    assert after.deals[0].shown(0).pegged == 12
    assert labels(client.post("/_/settle/show", json=about)) == []


def test_a_hand_pegged_in_parts_through_the_public_route_is_put_right_as_one(kiosk, client):
    start_game(kiosk, [*totals()[:2], ev.Peg(1, 2), ev.Peg(1, 4)])
    assert_applies_once(kiosk, client, "show", about_show(offered(client)["shows"][2], TWELVE), DIFFERENCE, (8, 16))


def test_points_that_were_missed_are_pegged_now_and_cannot_end_the_game_earlier(kiosk, client):
    start_game(kiosk, [ev.Adjust(0, 110), *totals()])
    about = about_show(offered(client)["shows"][0], TWELVE)
    assert assert_applies_once(kiosk, client, "show", about, DIFFERENCE, (121, 6)).result


def test_a_win_on_an_over_pegged_hand_is_taken_back(kiosk, client):
    start_game(kiosk, [ev.Adjust(0, 108), ev.Peg(0, 14, "hand")])
    about = about_show(offered(client)["shows"][0], TWELVE)
    assert "The game goes on" in client.post("/_/settle/show", json=about).json["offer"]["orders"][0]["outcome"]
    assert assert_applies_once(kiosk, client, "show", about, DIFFERENCE, (120, 0)).winner is None


def test_an_excess_that_a_ruling_took_back_is_not_taken_again_unasked(kiosk, client):
    start_game(kiosk, [ev.Peg(0, 14, "hand"), ev.Adjust(0, -2, OVER_PEGGING, penalty=True)])
    about = about_show(offered(client)["shows"][0], TWELVE)
    assert (
        "If that was for something else" in client.post("/_/settle/show", json=about).json["offer"]["orders"][1]["when"]
    )
    assert_applies_once(kiosk, client, "show", about, "Take it off only once", (12, 0))


def test_under_muggins_a_player_cannot_take_what_they_missed(kiosk, client):
    start_game(kiosk, totals(8, 14), muggins=True)
    north, south, _ = offered(client)["shows"]
    missed = check(client, north, TWELVE)
    assert (labels(missed), missed.json["answers"][0]["topic"]) == ([], "muggins")
    assert labels(check(client, south, TWELVE))[0] == DIFFERENCE


def test_cards_that_are_tapped_in_are_offered_for_each_total_that_they_could_be(kiosk, client):
    start_game(kiosk, totals(8, 12))
    about = {"hand": list("788K"), "starter": "9"}
    (order,) = client.post("/_/settle/show", json=about).json["offer"]["orders"]
    assert order["when"] == "If this is North's hand, which was pegged as 8"
    assert_applies_once(kiosk, client, "show", about, DIFFERENCE, (12, 14))


@pytest.mark.parametrize(("label", "scores"), [(DIFFERENCE, (0, 5)), ("Peg 5", (0, 7))])
def test_a_card_of_a_play_that_is_pegged_by_hand(kiosk, client, label, scores):
    start_game(kiosk, [ev.PegPlay(1, 2)])
    assert_applies_once(kiosk, client, "play", {"laid": [{"card": card} for card in "7789"]}, label, scores)


def test_a_card_whose_points_were_let_stand(kiosk, client):
    start_game(kiosk, actions_of("Starter: 2S; North: 7S; South: 9H"))
    kiosk.games.transact(
        lambda game: remedy(game, game.deal, change_card(game, game.deal, BY_CODE["9H"], BY_CODE["8H"]), "stand"), "tap"
    )
    assert_applies_once(kiosk, client, "play", about_card(client, -1), DIFFERENCE, (0, 2))


def test_what_the_cards_pegged_needs_nothing(kiosk, client):
    start_game(kiosk, worked_actions())
    assert labels(check(client, offered(client)["shows"][0])) == []
    assert labels(client.post("/_/settle/play", json=about_card(client, 2))) == []


def test_an_offer_lapses_when_the_game_moves_or_is_replaced_but_not_for_a_note(kiosk, client):
    start_game(kiosk, totals()[:1])
    about = about_show(offered(client)["shows"][0], TWELVE)
    offer = client.post("/_/settle/show", json=about).json["offer"]
    play(kiosk, ev.Peg(1, 4, "hand"))
    assert client.post("/_/rulings/show", json=choice(offer, DIFFERENCE, about)).status_code == 409
    offer = client.post("/_/settle/show", json=about).json["offer"]
    kiosk.games.transact(lambda game: [ev.Told("furniture")], "camera")
    assert client.post("/_/rulings/show", json=choice(offer, DIFFERENCE, about)).status_code == 200
    start_game(kiosk, totals()[:1])
    assert client.post("/_/rulings/show", json=choice(offer, DIFFERENCE, about)).status_code == 409
    assert labels(client.post("/_/settle/show", json=about_show(about["of"], "5 5 5 5 K"))) == []
