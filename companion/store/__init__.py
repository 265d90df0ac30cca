"""Keeps games on disk."""

from companion.store.database import FILE_NAME, StoreError, check_games
from companion.store.games import Kept, Listed, Request, Store

__all__ = ["FILE_NAME", "Kept", "Listed", "Request", "Store", "StoreError", "check_games"]
