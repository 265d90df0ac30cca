"""The replay of a scoring line, and the switch for its pictures."""

from __future__ import annotations

from typing import Any

from flask import Blueprint, Response, jsonify, render_template, url_for

from companion.coach.verdicts import cards_of_slot, judge_slot
from companion.cribbage import codes
from companion.cribbage.game import Deal, Game, Line, say_line
from companion.cribbage.game.events import code_of
from companion.kiosk.errors import Refused
from companion.kiosk.features.game import GameService
from companion.kiosk.features.learn import unless_gone
from companion.kiosk.features.pictures.photographer import Photographer, picture_name
from companion.kiosk.http import Body, long_poll, own_machine_only, parse_body
from companion.kiosk.kiosk import current_kiosk, service

routes = Blueprint("replay", __name__)


class Switch(Body):
    on: bool


def _find(game_id: str, line_id: str) -> tuple[Game, Deal, Line]:
    game = service(GameService).load(game_id).game
    for deal in game.deals:
        for line in deal.lines:
            if line.id == line_id:
                return game, deal, line
    raise Refused("That line is not on the score sheet. It may have been undone.", 404)


@routes.get("/replay/<game_id>/<line_id>")
def page(game_id: str, line_id: str) -> str:
    _find(game_id, line_id)
    current = service(GameService).current
    on_table = current is not None and current.id == game_id
    return render_template("replay/replay.html", game_id=game_id, line_id=line_id, on_table=on_table)


@routes.get("/_/replay/<game_id>/<line_id>")
def replay(game_id: str, line_id: str) -> Response:
    return long_poll(["game", "replay"], lambda: unless_gone(lambda: _replay_view(game_id, line_id)))


@routes.get("/_/replay/<game_id>/<line_id>/picture.jpg")
def picture(game_id: str, line_id: str) -> Response:
    _, deal, line = _find(game_id, line_id)
    slot = deal.slot(line.slot)
    jpeg = slot and service(Photographer).album.read(game_id, picture_name(slot))
    if not jpeg:
        raise Refused("No picture was kept of these cards.", 404)
    return Response(jpeg, mimetype="image/jpeg", headers={"Cache-Control": "no-store"})


@routes.get("/replay")
def pictures_page() -> str:
    return render_template("replay/pictures.html")


@routes.get("/_/replay/pictures")
def pictures() -> Response:
    return long_poll(["game", "replay"], _pictures_view)


@routes.post("/_/replay/pictures")
def switch() -> Response:
    service(Photographer).switch(parse_body(Switch).on)
    return jsonify(_pictures_view())


@routes.delete("/_/replay/pictures")
@own_machine_only
def delete_pictures() -> Response:
    service(Photographer).album.forget_all()
    current_kiosk().hub.publish("replay")
    return jsonify(_pictures_view())


def _replay_view(game_id: str, line_id: str) -> dict[str, Any]:
    game, deal, line = _find(game_id, line_id)
    slot, photographer = deal.slot(line.slot), service(Photographer)
    verdict = slot and judge_slot(game.setup, deal, slot)
    cards = cards_of_slot(deal, slot) if slot else ()
    has_picture = slot is not None and photographer.album.has(game_id, picture_name(slot))
    return {
        "name": game.setup.players[line.seat],
        "points": line.points,
        "words": say_line(line),
        "deal": deal.number,
        "scores": [{"name": game.setup.side_name(side), "score": score} for side, score in enumerate(line.scores)],
        "kind": slot.kind if slot else None,
        "cards": codes(cards),
        "starter": code_of(deal.starter) if slot and slot.is_show else None,
        "hidden": bool(slot and slot.hidden),
        "verdict": verdict.to_json() if verdict else None,
        "picture": url_for(".picture", game_id=game_id, line_id=line_id) if has_picture else None,
        "pictures_on": photographer.is_on,
    }


def _pictures_view() -> dict[str, Any]:
    photographer = service(Photographer)
    count, size = photographer.album.usage()
    return {"on": photographer.is_on, "pictures": count, "bytes": size, "most_bytes": photographer.album.most_bytes}
