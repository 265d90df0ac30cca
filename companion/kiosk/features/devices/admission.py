"""Turns away every request from the home network that is not a paired device's."""

from __future__ import annotations

from functools import partial

from flask import Flask, Response, g, jsonify, make_response, redirect, request
from flask.typing import ResponseReturnValue

from companion.kiosk.errors import Refused
from companion.kiosk.features.devices.pairing import Pairing
from companion.kiosk.features.devices.registry import Channel, Device
from companion.kiosk.http import CLIENT_LEFT, at_own_machine, wants_page

# All that an unpaired device can reach: the pairing page, the trade itself, and the program's own styles and scripts.
OPEN_ENDPOINTS = frozenset({"pair.page", "pair.trade", "static"})

# Browsers take a `__Host-` cookie only if it is Secure, so nobody can plant one over HTTP.
COOKIES: dict[Channel, str] = {"http": "fifteen-two-device", "https": "__Host-fifteen-two-device"}
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; every page renews it


def install_admission(app: Flask, pairing: Pairing) -> None:
    app.before_request(partial(_admit, pairing))
    app.after_request(partial(_see_out, pairing))


def current_device() -> Device | None:
    """The paired device that is asking; None at the kiosk's own machine."""
    device: Device | None = g.get("device")
    return device


def cookie_channel() -> Channel:
    return "https" if request.is_secure else "http"


def set_cookie(response: Response, key: str) -> None:
    name = COOKIES[cookie_channel()]
    response.set_cookie(name, key, max_age=COOKIE_SECONDS, secure=request.is_secure, httponly=True, samesite="Lax")


def _admit(pairing: Pairing) -> ResponseReturnValue | None:
    if at_own_machine() or request.endpoint == "static":
        return None
    channel, key = _presented_key()
    device = pairing.identify(request.remote_addr or "", channel, key) if key else None
    if device is None:
        return None if request.endpoint in OPEN_ENDPOINTS else _turn_away()
    if channel == "token" and not request.path.startswith("/api/"):
        raise Refused("A token opens only the routes under /api/.", 403)
    g.device = device
    has_left = request.environ.get(CLIENT_LEFT, lambda: False)
    request.environ[CLIENT_LEFT] = lambda: has_left() or not pairing.registry.has(device.id)
    return None


def _presented_key() -> tuple[Channel, str]:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return "token", token.strip()
    return cookie_channel(), request.cookies.get(COOKIES[cookie_channel()], "")


def _see_out(pairing: Pairing, response: Response) -> Response:
    if (device := current_device()) is None:
        return response
    # A device that was removed while its request waited must not get the answer.
    if not pairing.registry.has(device.id):
        response.close()
        return _turn_away()
    channel, key = _presented_key()
    if channel != "token" and response.mimetype == "text/html":
        set_cookie(response, key)
    return response


def _turn_away() -> Response:
    if wants_page() and request.method == "GET":
        return make_response(redirect("/pair"))
    response = make_response(jsonify(error="This device is not paired. Press “Add a phone” at the kiosk."), 401)
    response.headers["WWW-Authenticate"] = "Bearer"
    return response
