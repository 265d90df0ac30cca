"""Reading a request: JSON bodies, uploads and long polls."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Mapping
from typing import TypeVar

from flask import Response, jsonify, request
from pydantic import BaseModel, ConfigDict, ValidationError
from werkzeug.exceptions import RequestEntityTooLarge

from companion.kiosk.errors import Refused
from companion.kiosk.http.connection import CLIENT_LEFT
from companion.kiosk.http.guard import at_own_machine
from companion.kiosk.hub import Hub, Topics
from companion.kiosk.limits import JSON_BYTES, MEGABYTE, OPEN_STREAMS, UPLOAD_BYTES

POLL_SECONDS = 20.0  # under the half minute after which routers and phones drop a quiet connection
LEFT_CHECK_SECONDS = 1.0
POLLS_PER_BROWSER = 3  # of the six connections that all of its pages share

B = TypeVar("B", bound=BaseModel)


class Body(BaseModel):
    """A JSON request body. Types are taken strictly, so that `true` is never one point."""

    model_config = ConfigDict(strict=True, allow_inf_nan=False, frozen=True)


def read_bytes(limit: int = UPLOAD_BYTES) -> bytes:
    """The request's body, or the first file of its form. One past `limit` is refused unread. Call it once."""
    # A body of unstated length is cut off at the maximum without a word, so allow one byte too many.
    request.max_content_length = limit + 1
    try:
        if request.mimetype == "multipart/form-data":
            content = next((file.read() for file in request.files.values()), b"")
        else:
            content = request.get_data(cache=False)
        if len(content) > limit:
            raise RequestEntityTooLarge
    except RequestEntityTooLarge:
        size = f"{limit / MEGABYTE:g} MB" if limit >= MEGABYTE else f"{limit / 1000:g} kB"
        raise Refused(f"That is too large to send: the limit is {size}.", 413) from None
    return content


def parse_body(model: type[B]) -> B:
    """The request's JSON as a `model`, whatever its Content-Type. No body at all counts as `{}`."""
    content = read_bytes(JSON_BYTES) or b"{}"
    try:
        return model.model_validate_json(content.decode(json.detect_encoding(content)))
    except UnicodeDecodeError:
        raise Refused("The request is not JSON in UTF-8.") from None
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        field = ".".join(str(part) for part in fault["loc"])
        message = fault["msg"].removeprefix("Value error, ").rstrip(".")
        raise Refused(f"{field}: {message}." if field else f"{message}.") from None


def long_poll(hub: Hub, topics: Topics, view: Callable[[], Mapping[str, object]]) -> Response:
    """As `with_revision`, but not before the revision differs from the request's `?after=`, or time is up.

    It answers 204 at once, for no news, to a `?glance`, and to a `?browser=` that has its share of polls waiting.
    """
    since = request.args.get("after", type=int)
    if since == hub.revision(topics):
        client_left = request.environ.get(CLIENT_LEFT, lambda: False)
        deadline = time.monotonic() + POLL_SECONDS
        group, browser = "own machine" if at_own_machine() else "home network", request.args.get("browser")
        with hub.stream(group, OPEN_STREAMS, browser) as of_this_browser:
            if "glance" in request.args or of_this_browser > POLLS_PER_BROWSER:
                return Response(status=204)
            while not hub.wait(topics, since, LEFT_CHECK_SECONDS):
                if time.monotonic() > deadline or client_left():
                    break
    return with_revision(hub, topics, view)


def with_revision(hub: Hub, topics: Topics, view: Callable[[], Mapping[str, object]]) -> Response:
    """Reply with `view()` and the `"revision"` of `topics`."""
    # The revision is read first: a view that is newer than its revision is only fetched once more.
    revision = hub.revision(topics)
    return jsonify({**view(), "revision": revision})
