"""What the page of backups shows."""

from typing import Literal, TypedDict

from companion.kiosk.http import at_own_machine
from companion.store import Copy, Keeper, StaleLogError, Store


class CopyView(TypedDict):
    name: str
    kind: str
    time: float
    games: int | None


class DamageView(TypedDict):
    kind: Literal["file", "stale log"]
    copy: CopyView | None


class BackupsView(TypedDict):
    damage: DamageView | None
    copies: list[CopyView]
    trouble: str
    last_backup: float | None
    folder: str | None


def backups_view(store: Store, keeper: Keeper, last_backup: float) -> BackupsView:
    damage: DamageView | None = None
    if isinstance(store.damage, StaleLogError):
        damage = {"kind": "stale log", "copy": None}
    elif store.damage:
        sound = keeper.newest_sound_copy()
        damage = {"kind": "file", "copy": _copy(sound) if sound else None}
    return {
        "damage": damage,
        "copies": [_copy(copy) for copy in keeper.copies()],
        "trouble": keeper.trouble,
        "last_backup": last_backup or None,
        "folder": str(keeper.folder.absolute()) if at_own_machine() else None,
    }


def _copy(copy: Copy) -> CopyView:
    return {"name": copy.path.name, "kind": copy.kind, "time": copy.time, "games": copy.count_games()}
