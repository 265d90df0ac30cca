"""The counting page and its routes. Each edit is answered with the new view."""

from __future__ import annotations

import time

from flask import Blueprint, Response, jsonify, render_template, request

from companion.cribbage import CardError, parse_card
from companion.kiosk.errors import Refused
from companion.kiosk.features.camera import CameraService, read_uploaded_photo
from companion.kiosk.features.count.counter import Counter
from companion.kiosk.features.count.view import CorrectedView, Mode
from companion.kiosk.features.settle import SuitsTold
from companion.kiosk.http import Body, long_poll, parse_body, with_revision
from companion.kiosk.hub import Hub

TOPICS = ("count", "camera", "game", "decks")
LONGEST_SCREEN_NAME = 64


class OneCard(Body):
    card: str


class Addition(OneCard):
    or_start_again: bool = False


class CardChange(Body):
    shown: str
    card: str


class HandOrCrib(Body):
    crib: bool


class ChosenMode(Body):
    mode: Mode


class FiveCard(Body):
    five_card: bool


class Typed(SuitsTold):
    text: str


class Clear(Body):
    keep_starter: bool = False


def _screen() -> str:
    """The random name that a page gives itself."""
    return request.args.get("screen", "")[:LONGEST_SCREEN_NAME]


def _jpeg(content: bytes | None) -> Response:
    if content is None:
        raise Refused("That picture is gone.", 404)
    return Response(content, mimetype="image/jpeg")


def count_routes(counter: Counter, camera: CameraService, hub: Hub) -> Blueprint:
    routes = Blueprint("count", __name__)

    def changed() -> Response:
        return with_revision(hub, TOPICS, lambda: counter.view(_screen()))

    @routes.errorhandler(CardError)
    def _impossible(error: CardError) -> tuple[Response, int]:
        return jsonify(error=str(error)), 400

    @routes.get("/")
    def page() -> str:
        return render_template("count.html")

    @routes.get("/_/count")
    def view() -> Response:
        return long_poll(hub, TOPICS, lambda: counter.view(_screen()))

    @routes.get("/_/count/photo.jpg")
    def photo() -> Response:
        with counter.sheet(_screen()) as sheet:
            return _jpeg(sheet.photo.jpeg if sheet.photo else None)

    @routes.get("/_/count/corner.jpg")
    def corner() -> Response:
        with counter.sheet(_screen()) as sheet:
            cutout = sheet.cutout(request.args.get("card", ""))
        return _jpeg(cutout.jpeg if cutout else None)

    @routes.post("/_/count/photo")
    def take_photo() -> Response:
        counter.take_photo(_screen(), *read_uploaded_photo(camera))
        return changed()

    @routes.post("/_/count/mode")
    def set_mode() -> Response:
        counter.set_mode(_screen(), parse_body(ChosenMode).mode)
        return changed()

    @routes.post("/_/count/five-card")
    def set_five_card() -> Response:
        counter.set_five_card(_screen(), parse_body(FiveCard).five_card)
        return changed()

    @routes.post("/_/count/typed")
    def type_in() -> Response:
        typed = parse_body(Typed)
        counter.type_in(_screen(), typed.text, typed)
        return changed()

    @routes.post("/_/count/add")
    def add() -> Response:
        body = parse_body(Addition)
        counter.add(_screen(), parse_card(body.card), or_start_again=body.or_start_again)
        return changed()

    @routes.post("/_/count/correct")
    def correct() -> Response:
        body = parse_body(CardChange)
        offer = counter.correct(_screen(), parse_card(body.shown), parse_card(body.card))
        return with_revision(hub, TOPICS, lambda: CorrectedView(**counter.view(_screen()), offer=offer))

    @routes.post("/_/count/remove")
    def remove() -> Response:
        card = parse_card(parse_body(OneCard).card)
        with counter.editing(_screen()) as sheet:
            sheet.laid.remove(card)
        return changed()

    @routes.post("/_/count/starter")
    def name_starter() -> Response:
        card = parse_card(parse_body(OneCard).card)
        with counter.editing(_screen()) as sheet:
            sheet.laid.name_starter(card)
        return changed()

    @routes.post("/_/count/crib")
    def set_crib() -> Response:
        crib = parse_body(HandOrCrib).crib
        with counter.editing(_screen()) as sheet:
            sheet.laid.say_crib(crib, time.monotonic())
        return changed()

    @routes.post("/_/count/clear")
    def clear() -> Response:
        counter.clear(_screen(), keep_starter=parse_body(Clear).keep_starter)
        return changed()

    @routes.post("/_/count/undo")
    def undo_clear() -> Response:
        with counter.editing(_screen()) as sheet:
            sheet.undo_clear()
        return changed()

    return routes
