"""The two ways in which the kiosk says no."""

from __future__ import annotations


class StartError(Exception):
    """The kiosk cannot start. The message is one line that names the cause."""


class Refused(Exception):
    """A request that cannot be met. Its reply is `{"error": message}` and any `details`, with `status`."""

    def __init__(self, message: str, status: int = 400, **details: object) -> None:
        super().__init__(message)
        self.status = status
        self.details = details
