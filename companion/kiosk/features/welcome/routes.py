"""The welcome's pages, and the routes behind them. All are for the kiosk's own machine."""

from __future__ import annotations

from flask import Blueprint, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from companion.kiosk.features.welcome.guide import TOPIC, Guide, GuideView, Kit
from companion.kiosk.http import Body, at_own_machine, long_poll, parse_body, require_own_machine, wants_page
from companion.kiosk.hub import Hub

GUIDED_PAGES = ("/", "/game")


class ChosenKit(Body):
    kit: Kit


def welcome_routes(guide: Guide, hub: Hub) -> Blueprint:
    routes = Blueprint("welcome", __name__)

    @routes.before_request
    def only_at_the_kiosk() -> None:
        require_own_machine("Setting up")

    @routes.before_app_request
    def meet_newcomer() -> ResponseReturnValue | None:
        at_front_door = request.method == "GET" and request.path == "/" and not request.args and wants_page()
        return redirect("/welcome") if at_front_door and at_own_machine() and guide.awaits_newcomer() else None

    @routes.app_context_processor
    def guided() -> dict[str, Kit | None]:
        return {"guided_kit": guide.kit if request.path in GUIDED_PAGES and at_own_machine() else None}

    @routes.get("/welcome")
    def question() -> str:
        return render_template("welcome/question.html")

    @routes.get("/welcome/laptop")
    def laptop() -> str:
        return render_template("welcome/laptop.html")

    @routes.get("/welcome/webcam")
    def webcam() -> str:
        return render_template("welcome/webcam.html")

    @routes.get("/welcome/phone")
    def phone() -> str:
        return render_template("welcome/phone.html")

    @routes.get("/_/welcome")
    def view() -> Response:
        return long_poll(hub, (TOPIC, "count", "game"), guide.view)

    @routes.post("/_/welcome/lead")
    def lead() -> GuideView:
        guide.lead(parse_body(ChosenKit).kit)
        return guide.view()

    @routes.post("/_/welcome/leave")
    def leave() -> GuideView:
        guide.leave()
        return guide.view()

    return routes
