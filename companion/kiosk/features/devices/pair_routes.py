"""The two routes by which a device pairs."""

from __future__ import annotations

from flask import Blueprint, Response, jsonify, render_template, request
from pydantic import Field

from companion.kiosk.features.devices.admission import cookie_channel, current_device, set_cookie
from companion.kiosk.features.devices.names import name_from_browser
from companion.kiosk.features.devices.pairing import Pairing
from companion.kiosk.http import Body, at_own_machine, parse_body


class Trade(Body):
    code: str = Field(max_length=100)


def pair_routes(pairing: Pairing) -> Blueprint:
    routes = Blueprint("pair", __name__)

    @routes.get("/pair")
    def page() -> str:
        return render_template("devices/pair.html", paired=at_own_machine() or current_device() is not None)

    @routes.post("/_/pair")
    def trade() -> Response:
        code = parse_body(Trade).code
        name = name_from_browser(request.user_agent.string)
        key = pairing.pair(request.remote_addr or "", code, name, cookie_channel(), current_device())
        response = jsonify(paired=True)
        set_cookie(response, key)
        return response

    return routes
