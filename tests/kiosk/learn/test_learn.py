import re
from typing import get_args

import pytest

from companion.coach.words import Topic
from companion.cribbage import hand_points, parse_cards
from companion.cribbage.game import events as ev
from companion.cribbage.record import write_record
from tests.support.coaching import play, start_game, worked_actions
from tests.support.games import random_game

DEALT = {"cards": ["6D", "7H", "8S", "9C", "KD", "2C"]}


def look_back(client, game, number=1):
    return client.get(f"/_/learn/deal/{game}/{number}").json


def throw(client, game, seat, cards):
    return client.post(f"/_/learn/deal/{game}/1/throw", json={"seat": seat, "cards": cards.split()})


def test_the_rules_page_has_a_section_for_everything_that_a_verdict_links_to(client):
    page = client.get("/learn/rules").text
    assert set(re.findall(r'<section id="([\w-]+)"', page)) == set(get_args(Topic))
    assert "<strong>A double run for eight.</strong> Two runs of three, and the pair." in page


def test_the_lesson_is_the_worked_deal(client):
    scenes = client.get("/_/learn/lesson").json["scenes"]
    asked = [number for number, scene in enumerate(scenes) if scene["question"]]
    answers = [client.post(f"/_/learn/lesson/{number}", json={"points": 0}).json for number in asked]
    assert [answer["verdict"]["points"] for answer in answers] == [0, 0, 0, 2, 0, 1, 0, 0, 1, 9, 11, 8]
    assert [lane["front"] for lane in answers[-1]["board"]["lanes"]] == [12, 20]
    assert all(answer["verdict"]["points"] <= scenes[n]["most"] for n, answer in zip(asked, answers, strict=True))
    assert client.post("/_/learn/lesson/0", json={"points": 0}).status_code == 404


def test_the_drill_deals_rich_hands_on_request(client):
    for _ in range(20):
        dealt = client.get("/_/learn/drill?rich=1").json
        *hand, starter = parse_cards([*dealt["hand"], dealt["starter"]])
        assert hand_points(hand, starter, crib=dealt["crib"]) >= 10


@pytest.mark.parametrize("played", [0, 1, 5, 9])
def test_no_advice_of_any_kind_during_a_live_deal(kiosk, client, played):
    earlier = start_game(kiosk, worked_actions())
    game = start_game(kiosk, worked_actions()[:played])
    assert client.post("/_/learn/discard", json=DEALT).status_code == 409
    assert client.get("/_/learn/lesson/3/advice").status_code == 409
    assert look_back(client, game).keys() == look_back(client, earlier).keys() == {"lock", "revision"}
    assert throw(client, game, 0, "KD 2C").status_code == 409

    kiosk.games.put_aside()
    assert len(client.post("/_/learn/discard", json=DEALT).json["options"]) == 15
    assert client.get("/_/learn/lesson/3/advice").json["plays"]
    assert "deal" in look_back(client, earlier)
    assert look_back(client, game).keys() == {"unfinished", "revision"}


def test_between_deals_one_may_look_back_but_not_ask_for_the_next_throw(kiosk, client):
    game = start_game(kiosk, worked_actions())
    assert len(look_back(client, game)["deal"]["plays"]) == 8
    assert client.post("/_/learn/discard", json=DEALT).status_code == 409


def test_one_throw_of_two_tells_both_and_can_be_changed(kiosk, client):
    game = start_game(kiosk, worked_actions())
    throw(client, game, 0, "3D 4H")
    north, south = look_back(client, game)["deal"]["players"]
    assert south["throw"] == ["KD", "2C"]
    assert north["review"]["words"].endswith("the best throw.")

    assert throw(client, game, 1, "3D 4H").status_code == 200
    north, south = look_back(client, game)["deal"]["players"]
    assert (north["throw"], south["throw"]) == (["KD", "2C"], ["3D", "4H"])
    assert kiosk.games.current.game.scores == (12, 20)
    assert "KD 2C" in write_record(kiosk.games.current.game).replace("KD 2C 3D 4H", "")


def test_a_better_throw_is_priced(kiosk, client):
    game = start_game(kiosk, worked_actions())
    throw(client, game, 0, "KD 2C")
    review = look_back(client, game)["deal"]["players"][1]["review"]
    gain = review["best"]["total"] - review["made"]["total"]
    assert gain > 0.1
    assert f"was worth {gain:.1f} more" in review["words"]
    assert review["words"].endswith("the one kept made 11.")


def test_a_throw_is_entered_for_an_earlier_deal_of_a_past_game(kiosk, client):
    game = start_game(kiosk, [*worked_actions(), ev.NewDeal(0)])
    play(kiosk, ev.Peg(1, 2))
    kiosk.games.put_aside()
    for cards in ("KD 3D", "KD 2C"):
        assert throw(client, game, 0, cards).status_code == 200
    assert look_back(client, game)["deal"]["players"][1]["throw"] == ["3D", "4H"]


@pytest.mark.parametrize(
    ("seat", "cards", "words"),
    [(0, "KD 9H", "does not hold"), (0, "KD 8S", "twice"), (2, "KD 2C", "no such seat"), (0, "KD", "two cards")],
)
def test_a_throw_that_cannot_have_been_is_refused(kiosk, client, seat, cards, words):
    game = start_game(kiosk, worked_actions())
    assert words in throw(client, game, seat, cards).json["error"]
    assert look_back(client, game)["deal"]["players"][0]["throw"] == []


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_deal_of_a_whole_game_can_be_looked_back_at(kiosk, client, seats):
    stored = kiosk.games.add_past(random_game(seats, seats), None)
    for deal in stored.game.deals[:-1]:
        plays = look_back(client, stored.id, deal.number)["deal"]["plays"]
        assert [each["made"]["card"] for each in plays] == [str(laid.card[0]) for laid in deal.plays]
        assert [each["made"]["count"] for each in plays] == [laid.count for laid in deal.plays]
    assert "deal" in look_back(client, stored.id, stored.game.deal.number)
    assert "gone" in look_back(client, stored.id, 99)
