"""The rules, the worked deal and the counting drill."""

from __future__ import annotations

import random
from typing import TypedDict

from flask import Blueprint, Response, render_template, request

from companion.coach.lessons import SCENES, game_after, judge_answer
from companion.cribbage import DECK, STANDARD, codes, hand_points
from companion.kiosk.errors import Refused
from companion.kiosk.features.game import GameService
from companion.kiosk.features.learn.examples import hand_example, play_example
from companion.kiosk.features.learn.lesson_view import (
    AdviceView,
    JudgedView,
    LessonView,
    advice_view,
    board_view,
    scene_view,
)
from companion.kiosk.features.learn.lock import advice_lock, locks_view
from companion.kiosk.features.settle import Points
from companion.kiosk.http import Body, long_poll, parse_body
from companion.kiosk.hub import Hub

RICH_HAND = 10  # points
CRIB_SHARE = 0.25


class DrillView(TypedDict):
    hand: list[str]
    starter: str
    crib: bool


class LessonPoints(Body):
    points: Points


def learn_routes(games: GameService, hub: Hub) -> Blueprint:
    routes = Blueprint("learn", __name__)

    @routes.get("/learn")
    def index() -> str:
        return render_template("learn/index.html")

    @routes.get("/learn/rules")
    def rules_page() -> str:
        return render_template("learn/rules.html", hand_example=hand_example, play_example=play_example)

    @routes.get("/learn/lesson")
    def lesson_page() -> str:
        return render_template("learn/lesson.html")

    @routes.get("/learn/drill")
    def drill_page() -> str:
        return render_template("learn/drill.html")

    @routes.get("/_/learn/locks")
    def locks() -> Response:
        return long_poll(hub, ("game",), lambda: locks_view(games.game_on_table))

    @routes.get("/_/learn/lesson")
    def lesson() -> LessonView:
        return {"scenes": [scene_view(number) for number in range(len(SCENES))]}

    @routes.post("/_/learn/lesson/<int:number>")
    def answer(number: int) -> JudgedView:
        if number >= len(SCENES) or not SCENES[number].question:
            raise Refused("The lesson has no such question.", 404)
        verdict = judge_answer(number, parse_body(LessonPoints).points)
        return {"verdict": verdict.to_json(), "board": board_view(game_after(number + 1))}

    @routes.get("/_/learn/lesson/<int:number>/advice")
    def lesson_advice(number: int) -> AdviceView:
        if number >= len(SCENES):
            raise Refused("The lesson has no such step.", 404)
        if lock := advice_lock(games.game_on_table):
            raise Refused(lock, 409)
        return advice_view(number)

    @routes.get("/_/learn/drill")
    def drill() -> DrillView:
        """A hand or crib to count. A shuffled deck gives mostly small ones, so `?rich=1` deals until one is large."""
        crib = random.random() < CRIB_SHARE
        least = RICH_HAND if request.args.get("rich") else 0
        while True:
            *hand, starter = random.sample(DECK, STANDARD.show_size(crib=crib) + 1)
            if hand_points(hand, starter, crib=crib) >= least:
                return {"hand": codes(hand), "starter": str(starter), "crib": crib}

    return routes
