"""Keeps games on disk, and keeps them safe: backups, dated copies and restores."""

from companion.store.backups import back_up, backup_name
from companion.store.copies import Copy
from companion.store.errors import AlreadyRunningError, BackupError, DamagedError, StaleLogError, StoreError, explaining
from companion.store.folder import FILE_NAME
from companion.store.games import RequestStamp, Store
from companion.store.inspection import check_games
from companion.store.keeper import Keeper
from companion.store.listing import ListedJson, list_games
from companion.store.restoring import Restored, restore
from companion.store.rows import StoredGame
from companion.store.twins import find_twin
from companion.store.unpacking import MOST_BYTES as BACKUP_BYTES

__all__ = [
    "BACKUP_BYTES",
    "FILE_NAME",
    "AlreadyRunningError",
    "BackupError",
    "Copy",
    "DamagedError",
    "Keeper",
    "ListedJson",
    "RequestStamp",
    "Restored",
    "StaleLogError",
    "Store",
    "StoreError",
    "StoredGame",
    "back_up",
    "backup_name",
    "check_games",
    "explaining",
    "find_twin",
    "list_games",
    "restore",
]
