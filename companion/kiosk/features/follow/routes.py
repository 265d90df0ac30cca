"""The follower's routes. Each change is answered with the new view."""

from __future__ import annotations

import io
import time

from flask import Blueprint, Response, redirect, request, send_file
from pydantic import Field
from werkzeug import Response as BareResponse

from companion.cribbage import DECK, parse_card
from companion.kiosk.errors import Refused
from companion.kiosk.features.camera import CameraService
from companion.kiosk.features.follow.demo import start_demo_game
from companion.kiosk.features.follow.follower import Follower, Mode
from companion.kiosk.features.follow.view import FollowView, follow_view
from companion.kiosk.features.game import GameService
from companion.kiosk.http import Body, long_poll, parse_body, with_revision
from companion.kiosk.hub import Hub
from companion.referee import Pace, encode_recording

TOPIC = "follow"
TOPICS = (TOPIC, "camera", "game")


class QuestionAnswered(Body):
    question: str
    choice: str | None = None
    cards: list[str] = Field(default=[], max_length=len(DECK))


class HandToCount(Body):
    seat: int | None


class ModeAndPace(Body):
    mode: Mode | None = None
    pace: Pace | None = None


def follow_routes(follower: Follower, camera: CameraService, games: GameService, hub: Hub, *, demo: bool) -> Blueprint:
    routes = Blueprint("follow", __name__)

    def view() -> FollowView:
        return follow_view(follower, follower.catch_up(), games.current, camera.view(), demo=demo)

    def changed() -> Response:
        return with_revision(hub, TOPICS, view)

    @routes.get("/_/follow")
    def poll() -> Response:
        return long_poll(hub, TOPICS, view)

    @routes.post("/_/follow/answer")
    def answer() -> Response:
        reply = parse_body(QuestionAnswered)
        follower.answer(reply.question, tuple(map(parse_card, reply.cards)) if reply.choice is None else reply.choice)
        return changed()

    @routes.post("/_/follow/count")
    def count() -> Response:
        follower.count_now(parse_body(HandToCount).seat)
        return changed()

    @routes.post("/_/follow/choices")
    def choose() -> Response:
        choices = parse_body(ModeAndPace)
        follower.choose(choices.mode, choices.pace)
        return changed()

    @routes.post("/_/follow/demo")
    def play_demo_again() -> Response:
        if not demo:
            raise Refused("The kiosk was not started with --demo.", 409)
        camera.restore()
        start_demo_game(games)
        return changed()

    @routes.get("/_/follow/crop/<question_id>.jpg")
    def crop(question_id: str) -> Response:
        """Only an open question's crop is served: other crops may be of cards that were never played."""
        glimpses = [question.glimpse for question in follower.status.questions if question.id == question_id]
        cutout = follower.crops.of(glimpses[0]) if glimpses else None
        if cutout is None:
            raise Refused("That picture is gone.", 404)
        return Response(cutout.jpeg, mimetype="image/jpeg", headers={"Cache-Control": "no-store"})

    @routes.get("/_/follow/recording")
    def recording() -> Response:
        finished = follower.recording()
        if finished is None:
            raise Refused("There is nothing to save until the camera has watched a deal to its end.", 409)
        name = time.strftime("fifteen-two-%Y-%m-%d-%H%M.recording")
        file = io.BytesIO(encode_recording(finished))
        return send_file(file, "application/octet-stream", as_attachment=True, download_name=name)

    @routes.before_app_request
    def open_the_demo_at_its_game() -> BareResponse | None:
        arriving = request.method == "GET" and request.path == "/" and not request.referrer
        return redirect("/game") if arriving and demo else None

    return routes
