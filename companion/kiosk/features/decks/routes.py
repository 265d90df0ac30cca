"""The page of decks, and the lesson that makes a new one."""

from __future__ import annotations

from flask import Blueprint, Response, render_template, request

from companion.cribbage import SUIT_NAMES
from companion.kiosk.errors import Refused
from companion.kiosk.features.camera import HIDDEN, CameraService, read_uploaded_photo
from companion.kiosk.features.decks.service import DeckService
from companion.kiosk.http import Body, long_poll, own_machine_only, parse_body, with_revision
from companion.kiosk.hub import Hub
from vision import DECK
from vision.arrays import Picture

TOPICS = ("decks", "camera", "game")


class ChosenDeck(Body):
    deck: str | None


class DeckName(Body):
    name: str


class AcceptedOffer(Body):
    offer: str


class Relabelling(Body):
    card: str
    to: str | None


def _suit() -> str:
    if (suit := request.args.get("suit", "")) not in SUIT_NAMES:
        raise Refused("Say which suit is shown: S, H, D or C.")
    return suit


def decks_routes(decks: DeckService, camera: CameraService, hub: Hub) -> Blueprint:
    routes = Blueprint("decks", __name__)

    def changed() -> Response:
        hub.publish("decks")
        return with_revision(hub, TOPICS, decks.view)

    def show_suit(suit: str, picture: Picture) -> Response:
        """Learning the wrong suit would teach wrong counts, so that takes `?anyway`: an odd deck may need it."""
        insist = "anyway" in request.args
        reading = decks.read_suit(picture, suit, insist=insist)
        if (other := reading.looks_like) and not insist:
            raise Refused(f"These look like {SUIT_NAMES[other]}, not {SUIT_NAMES[suit]}.", 409, other_suit=other)
        if not reading.cards and reading.strays:
            raise Refused(f"I see no {SUIT_NAMES[suit]}, only cards of other suits.")
        if not reading.cards:
            raise Refused("I see no cards. Bring them closer, in good light, with a corner of each in view.")
        decks.lesson.take(picture, suit, reading)
        return changed()

    @routes.get("/decks")
    def page() -> str:
        return render_template("decks.html")

    @routes.get("/_/decks")
    def view() -> Response:
        return long_poll(hub, TOPICS, decks.view)

    @routes.post("/_/decks/choose")
    def choose() -> Response:
        decks.choose(parse_body(ChosenDeck).deck)
        return changed()

    @routes.post("/_/decks/forget")
    @own_machine_only
    def forget() -> Response:
        decks.forget(parse_body(ChosenDeck).deck or "")
        return changed()

    @routes.post("/_/decks/learn")
    def learn() -> Response:
        decks.accept(parse_body(AcceptedOffer).offer)
        return changed()

    @routes.post("/_/decks/lesson/look")
    def look() -> Response:
        suit = _suit()
        sight = camera.latest
        if camera.hidden:
            raise Refused(HIDDEN, 403)
        if sight is None:
            raise Refused("There is no picture from the camera. Take a photo instead.", 409)
        return show_suit(suit, sight.frame)

    @routes.post("/_/decks/lesson/photo")
    def photo() -> Response:
        return show_suit(_suit(), read_uploaded_photo(camera)[0])

    @routes.get("/_/decks/lesson/corner.jpg")
    def corner() -> Response:
        shown = decks.lesson.cards.get(request.args.get("card", ""))
        if shown is None:
            raise Refused("That card has not been shown.", 404)
        return Response(shown.jpeg, mimetype="image/jpeg")

    @routes.post("/_/decks/lesson/move")
    def move() -> Response:
        body = parse_body(Relabelling)
        if body.to is not None and body.to not in DECK:
            raise Refused("There is no such card.")
        decks.lesson.move(body.card, body.to)
        return changed()

    @routes.post("/_/decks/lesson/clear")
    def clear() -> Response:
        decks.lesson.clear()
        return changed()

    @routes.post("/_/decks/lesson/finish")
    def finish() -> Response:
        decks.finish_lesson(parse_body(DeckName).name)
        return changed()

    return routes
