"""The counting page and its routes. Each edit is answered with the new view."""

from __future__ import annotations

from flask import Blueprint, Response, jsonify, render_template, request

from companion.cribbage import CardError, parse_card
from companion.kiosk.errors import Refused
from companion.kiosk.features.camera import read_uploaded_photo
from companion.kiosk.features.count.counter import Counter, Mode
from companion.kiosk.http import Body, long_poll, parse_body
from companion.kiosk.kiosk import current_kiosk, service

TOPICS = ("count", "camera", "game")
LONGEST_SCREEN_NAME = 64

routes = Blueprint("count", __name__)


class OneCard(Body):
    card: str


class Addition(OneCard):
    or_start_again: bool = False


class Correction(Body):
    shown: str
    card: str


class Crib(Body):
    crib: bool


class Way(Body):
    mode: Mode


class Clear(Body):
    keep_starter: bool = False


@routes.errorhandler(CardError)
def _impossible(error: CardError) -> tuple[Response, int]:
    return jsonify(error=str(error)), 400


def _screen() -> str:
    """The random name that a page gives itself."""
    return request.args.get("screen", "")[:LONGEST_SCREEN_NAME]


def _view(**more: object) -> Response:
    revision = current_kiosk().hub.revision(TOPICS)
    return jsonify({**service(Counter).view(_screen()), **more, "revision": revision})


def _jpeg(content: bytes | None) -> Response:
    if content is None:
        raise Refused("That picture is gone.", 404)
    return Response(content, mimetype="image/jpeg")


@routes.get("/")
def page() -> str:
    return render_template("count.html")


@routes.get("/_/count")
def view() -> Response:
    return long_poll(TOPICS, lambda: service(Counter).view(_screen()))


@routes.get("/_/count/photo.jpg")
def photo() -> Response:
    with service(Counter).sheet(_screen()) as sheet:
        return _jpeg(sheet.photo.jpeg if sheet.photo else None)


@routes.get("/_/count/corner.jpg")
def corner() -> Response:
    with service(Counter).sheet(_screen()) as sheet:
        cutout = sheet.cutout(request.args.get("card", ""))
    return _jpeg(cutout.jpeg if cutout else None)


@routes.post("/_/count/photo")
def take_photo() -> Response:
    service(Counter).take_photo(_screen(), *read_uploaded_photo())
    return _view()


@routes.post("/_/count/mode")
def set_mode() -> Response:
    service(Counter).set_mode(_screen(), parse_body(Way).mode)
    return _view()


@routes.post("/_/count/add")
def add() -> Response:
    body = parse_body(Addition)
    service(Counter).add(_screen(), parse_card(body.card), or_start_again=body.or_start_again)
    return _view()


@routes.post("/_/count/correct")
def correct() -> Response:
    body = parse_body(Correction)
    return _view(taught=service(Counter).correct(_screen(), parse_card(body.shown), parse_card(body.card)))


@routes.post("/_/count/remove")
def remove() -> Response:
    card = parse_card(parse_body(OneCard).card)
    with service(Counter).editing(_screen()) as sheet:
        sheet.laid.remove(card)
    return _view()


@routes.post("/_/count/starter")
def name_starter() -> Response:
    card = parse_card(parse_body(OneCard).card)
    with service(Counter).editing(_screen()) as sheet:
        sheet.laid.name_starter(card)
    return _view()


@routes.post("/_/count/crib")
def set_crib() -> Response:
    crib = parse_body(Crib).crib
    with service(Counter).editing(_screen()) as sheet:
        sheet.laid.crib = crib
    return _view()


@routes.post("/_/count/clear")
def clear() -> Response:
    service(Counter).clear(_screen(), keep_starter=parse_body(Clear).keep_starter)
    return _view()
