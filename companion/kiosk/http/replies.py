"""One shape for every error: `{"error": "A sentence."}`, or a page that says the same."""

from __future__ import annotations

from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from companion.kiosk.errors import Refused
from companion.kiosk.files import StoredFileError

PLAIN_WORDS = {
    404: "There is nothing at this address.",
    405: "This address does not take that kind of request.",
    413: "That is too large to send.",
    500: "Something went wrong inside the kiosk. The log, under Help & Quit on its computer, has the details.",
}


def install_error_replies(app: Flask) -> None:
    app.register_error_handler(Refused, _refused)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(StoredFileError, _not_stored)


def wants_page() -> bool:
    return not request.path.startswith(("/api/", "/_/")) and "text/html" in request.headers.get("Accept", "")


def _refused(refusal: Refused) -> Response:
    if wants_page():
        return make_response(render_template("refused.html", message=str(refusal)), refusal.status)
    return make_response(jsonify(error=str(refusal), **refusal.details), refusal.status)


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    response = _refused(Refused(PLAIN_WORDS.get(status, error.description or error.name), status))
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response


def _not_stored(error: StoredFileError) -> Response:
    current_app.logger.warning("%s", error)
    return _refused(Refused(str(error), 507))
