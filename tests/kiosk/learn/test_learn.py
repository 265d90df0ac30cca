import re
from typing import get_args

import pytest

from companion.coach.lessons import SCENES
from companion.coach.words import Topic
from companion.cribbage import hand_points, parse_cards

DEALT = {"cards": ["6D", "7H", "8S", "9C", "KD", "2C"]}


def test_the_rules_page_has_a_section_for_everything_that_a_verdict_links_to(client):
    page = client.get("/learn/rules").text
    assert set(re.findall(r'<section id="([\w-]+)"', page)) >= set(get_args(Topic))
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


def test_the_lesson_judges_choices_and_says_nothing_of_a_forced_card(client):
    advice = [client.get(f"/_/learn/lesson/{number}/advice").json["choices"] for number in range(len(SCENES))]
    assert [len(choices) for choices in advice] == [0, 2, 0, 1, 1, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0]
    assert "5♠" not in str(advice[1])  # the starter is still to come


def test_the_quiz_asks_without_telling_and_then_judges(client):
    assert client.get("/_/learn/quiz").json.keys() == {"cards", "own_crib", "scores"}
    question = client.get("/_/learn/quiz?late=1").json
    options = client.post("/_/learn/discard", json=question).json["options"]
    assert options[0]["win"] == max(option["win"] for option in options)
    assert (
        client.post("/_/learn/discard", json={**question, "thrown": options[0]["throw"]}).json["choice"]["better"] == []
    )
    choice = client.post("/_/learn/discard", json={**DEALT, "thrown": ["8S", "7H"]}).json["choice"]
    assert (choice["better"], choice["reasons"][0][:19]) == (["KD", "2C"], "On average it keeps")


def test_for_three_players_the_ranking_says_what_it_leaves_out(client):
    ranking = client.post("/_/learn/discard", json={"cards": DEALT["cards"][:5], "players": 3, "scores": [3, 4]}).json
    assert "does not know the chances of winning in a game for three" in ranking["unknown"]
    assert {(option["win"], option["pegging"]) for option in ranking["options"]} == {(None, 0)}


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ({"scores": [61, 0], "target": 61}, "0 to 60"),
        ({"thrown": ["KD", "AS"]}, "two of the"),
        ({"players": 3}, "not 6"),
    ],
)
def test_a_throw_that_cannot_be_weighed_is_refused(client, asked, words):
    assert words in client.post("/_/learn/discard", json={**DEALT, **asked}).json["error"]
