"""The page of one scoring line, and the switch for its pictures."""

from __future__ import annotations

from flask import Blueprint, Response, render_template, url_for

from companion.cribbage.game import Deal, Line
from companion.kiosk.errors import Refused
from companion.kiosk.features.game import GameService
from companion.kiosk.features.pictures.photographer import TOPIC, Photographer, picture_name
from companion.kiosk.features.pictures.view import AlbumView, ScoringLineView, album_view, scoring_line_view
from companion.kiosk.http import Body, long_poll, own_machine_only, parse_body, unless_gone
from companion.kiosk.hub import Hub
from companion.store import StoredGame

TOPICS = ("game", TOPIC)


class Switch(Body):
    on: bool


def pictures_routes(photographer: Photographer, games: GameService, hub: Hub) -> Blueprint:
    routes = Blueprint("pictures", __name__)

    def find(game_id: str, line_id: str) -> tuple[StoredGame, Deal, Line]:
        stored = games.load(game_id)
        for deal in stored.game.deals:
            for line in deal.lines:
                if line.id == line_id:
                    return stored, deal, line
        raise Refused("That line is not on the score sheet. It may have been undone.", 404)

    def line_view(game_id: str, line_id: str) -> ScoringLineView:
        stored, deal, line = find(game_id, line_id)
        slot = deal.slot(line.slot)
        has_picture = slot is not None and photographer.album.has(game_id, picture_name(slot))
        url = url_for(".picture", game_id=game_id, line_id=line_id) if has_picture else None
        return scoring_line_view(stored, deal, line, url, pictures_on=photographer.is_on)

    @routes.get("/replay/<game_id>/<line_id>")
    def page(game_id: str, line_id: str) -> str:
        find(game_id, line_id)
        current = games.current
        on_table = current is not None and current.id == game_id
        return render_template("pictures/line.html", game_id=game_id, line_id=line_id, on_table=on_table)

    @routes.get("/_/replay/<game_id>/<line_id>")
    def poll_line(game_id: str, line_id: str) -> Response:
        return long_poll(hub, TOPICS, lambda: unless_gone(lambda: line_view(game_id, line_id)))

    @routes.get("/_/replay/<game_id>/<line_id>/picture.jpg")
    def picture(game_id: str, line_id: str) -> Response:
        _, deal, line = find(game_id, line_id)
        slot = deal.slot(line.slot)
        jpeg = slot and photographer.album.read(game_id, picture_name(slot))
        if not jpeg:
            raise Refused("No picture was kept of these cards.", 404)
        return Response(jpeg, mimetype="image/jpeg", headers={"Cache-Control": "no-store"})

    @routes.get("/replay")
    def pictures_page() -> str:
        return render_template("pictures/album.html")

    @routes.get("/_/replay/pictures")
    def pictures() -> Response:
        return long_poll(hub, TOPICS, lambda: album_view(photographer))

    @routes.post("/_/replay/pictures")
    def switch() -> AlbumView:
        photographer.switch(parse_body(Switch).on)
        return album_view(photographer)

    @routes.delete("/_/replay/pictures")
    @own_machine_only
    def delete_pictures() -> AlbumView:
        photographer.album.forget_all()
        hub.publish(TOPIC)
        return album_view(photographer)

    return routes
