"""Listening, guarding, reading requests and wording refusals. It knows no feature."""

from companion.kiosk.http.connection import CLIENT_LEFT
from companion.kiosk.http.gone import unless_gone
from companion.kiosk.http.guard import (
    at_own_machine,
    check_own_machine_routes,
    install_guard,
    own_machine_only,
    require_own_machine,
)
from companion.kiosk.http.listener import LOOPBACK, Listener
from companion.kiosk.http.replies import install_error_replies, wants_page
from companion.kiosk.http.requests import Body, long_poll, parse_body, read_bytes, with_revision

__all__ = [
    "CLIENT_LEFT",
    "LOOPBACK",
    "Body",
    "Listener",
    "at_own_machine",
    "check_own_machine_routes",
    "install_error_replies",
    "install_guard",
    "long_poll",
    "own_machine_only",
    "parse_body",
    "read_bytes",
    "require_own_machine",
    "unless_gone",
    "wants_page",
    "with_revision",
]
