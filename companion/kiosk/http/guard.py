"""Keeps other web sites from using the kiosk or seeing its camera."""

from __future__ import annotations

import ipaddress
from collections.abc import Callable
from typing import TypeVar

from flask import Flask, Response, current_app, request

from companion.kiosk.errors import Refused
from companion.kiosk.http.connection import HOME_NETWORK

View = TypeVar("View", bound=Callable[..., object])

OWN_NAMES = ("localhost", "127.0.0.1", "[::1]")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; media-src 'self' blob:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
)
# Over HTTPS, an iPhone's camera page shows the kiosk's other pages in a frame. See `static/devices/frame.js`.
FRAMING = {False: "frame-ancestors 'none'", True: "frame-ancestors 'self'; frame-src 'self'"}
HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(self), microphone=(), geolocation=()",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def install_guard(app: Flask) -> None:
    app.before_request(_check_host)
    app.before_request(_check_origin)
    app.after_request(_add_headers)
    app.jinja_env.globals["at_own_machine"] = at_own_machine


def at_own_machine() -> bool:
    """Whether this request came through the loopback listener."""
    return not request.environ.get(HOME_NETWORK) and request.remote_addr == "127.0.0.1"


def require_own_machine(what: str = "That") -> None:
    if not at_own_machine():
        raise Refused(f"{what} can be done only at the kiosk's own computer.", 403)


def own_machine_only(view: View) -> View:
    """Mark a route as closed to paired devices."""
    view.own_machine_only = True  # type: ignore[attr-defined]
    return view


def check_own_machine_routes() -> None:
    if getattr(current_app.view_functions.get(request.endpoint or ""), "own_machine_only", False):
        require_own_machine()


def _check_host() -> None:
    """Refuse any name that another site could point at this machine."""
    host = request.headers.get("Host", "").lower()
    name, _, port = host.rpartition(":")
    if not (port.isascii() and port.isdigit()):
        name = host
    if not (name in OWN_NAMES if at_own_machine() else _is_address(name)):
        raise Refused("The kiosk does not answer to that name. Use the address that it printed.", 400)


def _is_address(name: str) -> bool:
    try:
        ipaddress.IPv4Address(name)
    except ValueError:
        return False
    return True


def _check_origin() -> None:
    """Let another site link to a page, and nothing more."""
    origin = request.headers.get("Origin")
    foreign_origin = origin is not None and origin.lower() != f"{request.scheme}://{request.host}".lower()
    foreign_site = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    follows_link = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
    if foreign_origin or (foreign_site and not follows_link):
        raise Refused("The kiosk takes no requests from other sites.", 403)


def _add_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    response.headers["Content-Security-Policy"] = POLICY + FRAMING[request.is_secure]
    response.headers.setdefault("Cache-Control", "no-store")
    return response
