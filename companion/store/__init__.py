"""Keeps games on disk."""

from companion.store.database import FILE_NAME, StoreError, check_games
from companion.store.games import ListedGame, RequestStamp, Store, StoredGame

__all__ = ["FILE_NAME", "ListedGame", "RequestStamp", "Store", "StoreError", "StoredGame", "check_games"]
