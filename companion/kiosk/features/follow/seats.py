"""Keeps where the players lay their cards, so that a restart in mid-game need not learn it again."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from pydantic import TypeAdapter, ValidationError

from companion.kiosk.files import StoredFileError
from companion.kiosk.settings import Settings
from companion.referee import Seating

_AS_JSON = TypeAdapter(Seating)


def remember_seating(settings: Settings, game_id: str, seating: Seating) -> None:
    with suppress(StoredFileError):  # The game goes on as well without it.
        settings.set("seating", {"game": game_id, "rows": _AS_JSON.dump_python(seating, mode="json")})


def remembered_seating(settings: Settings, game_id: str) -> Seating:
    """It is only a hint, as the camera may have been moved meanwhile."""
    saved: dict[str, object] = settings.get("seating", {})
    try:
        seating = _AS_JSON.validate_python(saved.get("rows"))
    except ValidationError:
        return Seating()
    return replace(seating, trusted=False) if saved.get("game") == game_id else Seating()
