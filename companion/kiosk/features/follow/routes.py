"""The follower's routes. Each change is answered with the new view."""

from __future__ import annotations

from flask import Blueprint, Response, jsonify, redirect, request
from pydantic import Field
from werkzeug import Response as BareResponse

from companion.cribbage import DECK, parse_card
from companion.kiosk.errors import Refused
from companion.kiosk.features.camera import CameraService
from companion.kiosk.features.follow.demo import start_demo_game
from companion.kiosk.features.follow.follower import Follower, Mode
from companion.kiosk.features.follow.view import follow_view
from companion.kiosk.features.game import GameService
from companion.kiosk.http import Body, long_poll, parse_body
from companion.kiosk.kiosk import current_kiosk, service
from companion.referee import Pace

TOPIC = "follow"
TOPICS = (TOPIC, "camera", "game")

routes = Blueprint("follow", __name__)


class Reply(Body):
    question: str
    choice: str | None = None
    cards: list[str] = Field(default=[], max_length=len(DECK))


class Count(Body):
    seat: int | None


class Choices(Body):
    mode: Mode | None = None
    pace: Pace | None = None


def _view() -> dict[str, object]:
    view = follow_view(service(Follower), service(GameService).current)
    return {**view, "camera": service(CameraService).view(), "demo": current_kiosk().options.demo}


def _changed() -> Response:
    revision = current_kiosk().hub.revision(TOPICS)
    return jsonify({**_view(), "revision": revision})


@routes.get("/_/follow")
def view() -> Response:
    return long_poll(TOPICS, _view)


@routes.post("/_/follow/answer")
def answer() -> Response:
    reply, follower = parse_body(Reply), service(Follower)
    if all(question.id != reply.question for question in follower.status.questions):
        raise Refused("That question has been settled in the meantime.", 409)
    follower.answer(reply.question, tuple(map(parse_card, reply.cards)) if reply.choice is None else reply.choice)
    return _changed()


@routes.post("/_/follow/count")
def count() -> Response:
    service(Follower).count_now(parse_body(Count).seat)
    return _changed()


@routes.post("/_/follow/choices")
def choose() -> Response:
    choices = parse_body(Choices)
    service(Follower).choose(choices.mode, choices.pace)
    return _changed()


@routes.post("/_/follow/demo")
def play_demo_again() -> Response:
    if not current_kiosk().options.demo:
        raise Refused("The kiosk was not started with --demo.", 409)
    service(CameraService).restore()
    start_demo_game(service(GameService))
    return _changed()


@routes.get("/_/follow/crop/<question_id>.jpg")
def crop(question_id: str) -> Response:
    """Only an open question's crop is served: other crops may be of cards that were never played."""
    follower = service(Follower)
    glimpses = [question.glimpse for question in follower.status.questions if question.id == question_id]
    cutout = follower.crops.of(glimpses[0]) if glimpses else None
    if cutout is None:
        raise Refused("That picture is gone.", 404)
    return Response(cutout.jpeg, mimetype="image/jpeg", headers={"Cache-Control": "no-store"})


@routes.before_app_request
def open_the_demo_at_its_game() -> BareResponse | None:
    arriving = request.method == "GET" and request.path == "/" and not request.referrer
    return redirect("/game") if arriving and current_kiosk().options.demo else None
