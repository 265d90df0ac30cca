"""The page of decks, and the lesson that makes a new one."""

from __future__ import annotations

from flask import Blueprint, Response, jsonify, render_template, request

from companion.cribbage import SUIT_NAMES
from companion.kiosk.errors import Refused
from companion.kiosk.features.camera import HIDDEN, CameraService, read_uploaded_photo
from companion.kiosk.features.decks.lesson import plain_suit
from companion.kiosk.features.decks.service import DeckService
from companion.kiosk.http import Body, long_poll, own_machine_only, parse_body
from companion.kiosk.kiosk import current_kiosk, service
from vision import DECK, Reading
from vision.arrays import Picture

TOPICS = ("decks", "camera", "game")

routes = Blueprint("decks", __name__)


class Which(Body):
    deck: str | None


class Name(Body):
    name: str


class Move(Body):
    card: str
    to: str | None


def _changed() -> Response:
    hub = current_kiosk().hub
    hub.publish("decks")
    revision = hub.revision(TOPICS)
    return jsonify({**service(DeckService).view(), "revision": revision})


@routes.get("/decks")
def page() -> str:
    return render_template("decks.html")


@routes.get("/_/decks")
def view() -> Response:
    return long_poll(TOPICS, service(DeckService).view)


@routes.post("/_/decks/choose")
def choose() -> Response:
    service(DeckService).choose(parse_body(Which).deck)
    return _changed()


@routes.post("/_/decks/forget")
@own_machine_only
def forget() -> Response:
    service(DeckService).forget(parse_body(Which).deck or "")
    return _changed()


@routes.post("/_/decks/unteach")
def unteach() -> Response:
    service(DeckService).unteach()
    return _changed()


@routes.post("/_/decks/lesson/look")
def look() -> Response:
    suit, camera = _suit(), service(CameraService)
    sight = camera.latest
    if camera.hidden:
        raise Refused(HIDDEN, 403)
    if sight is None:
        raise Refused("There is no picture from the camera. Take a photo instead.", 409)
    return _show(suit, sight.frame, camera.read(sight.frame))


@routes.post("/_/decks/lesson/photo")
def photo() -> Response:
    return _show(_suit(), *read_uploaded_photo())


def _suit() -> str:
    if (suit := request.args.get("suit", "")) not in SUIT_NAMES:
        raise Refused("Say which suit is shown: S, H, D or C.")
    return suit


def _show(suit: str, picture: Picture, reading: Reading) -> Response:
    """Learning the wrong suit would teach wrong counts, so that takes `?anyway`: an odd deck may need it."""
    decks = service(DeckService)
    if (other := plain_suit(reading)) not in (None, suit) and "anyway" not in request.args:
        raise Refused(f"These look like {SUIT_NAMES[str(other)]}, not {SUIT_NAMES[suit]}.", 409, other_suit=other)
    if not (cards := decks.read_suit(picture, suit)):
        raise Refused("I see no cards. Bring them closer, in good light, with a corner of each in view.")
    decks.lesson.take(picture, cards)
    return _changed()


@routes.get("/_/decks/lesson/corner.jpg")
def corner() -> Response:
    shown = service(DeckService).lesson.cards.get(request.args.get("card", ""))
    if shown is None:
        raise Refused("That card has not been shown.", 404)
    return Response(shown.jpeg, mimetype="image/jpeg")


@routes.post("/_/decks/lesson/move")
def move() -> Response:
    body = parse_body(Move)
    if body.to is not None and body.to not in DECK:
        raise Refused("There is no such card.")
    service(DeckService).lesson.move(body.card, body.to)
    return _changed()


@routes.post("/_/decks/lesson/clear")
def clear() -> Response:
    service(DeckService).lesson.clear()
    return _changed()


@routes.post("/_/decks/lesson/finish")
def finish() -> Response:
    service(DeckService).finish_lesson(parse_body(Name).name)
    return _changed()
