"""Looks after the games of a running kiosk: dated copies, backups, restores and mending, one at a time."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import IO

from companion.history import day_of
from companion.store.backups import write_backup
from companion.store.copies import Copy, is_copied, make_copy, own_copies, replaced_copies
from companion.store.database import Database
from companion.store.errors import BackupError, DamagedError, StaleLogError, StoreError, explaining
from companion.store.folder import BACKUP_DRAFT, FILE_NAME, size_of
from companion.store.games import Store
from companion.store.inspection import CHECK_WHOLE_UP_TO, is_sound
from companion.store.restoring import Restored, complete, gather, gather_games
from companion.store.salvage import salvage
from companion.store.swap import drafting, swap_in

ROUND_SECONDS = 2.0
REST_PER_SECOND = 100  # so that copying years of games takes a hundredth of the time at most
STOP_WAIT = 0.5

log = logging.getLogger(__name__)


class Keeper:
    """Within `pause()` no game is played, and after it the games, decks and pictures are read again."""

    def __init__(self, store: Store, folder: Path, pause: Callable[[], AbstractContextManager[object]]) -> None:
        self.folder = folder
        self.trouble = ""  # why the latest dated copy could not be made
        self._store = store
        self._pause = pause
        self._busy = threading.RLock()
        self._has_news = True
        self._rest_until = 0.0
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="keeper", daemon=True)
        store.subscribe(self._note_news)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Take a last copy, unless the file is so large that stopping would seem to hang."""
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join(STOP_WAIT)
            if size_of(self._store.database.path) <= CHECK_WHOLE_UP_TO:
                self.copy_now()

    def copy_now(self) -> None:
        """Make today's dated copy, if the games have changed since the last one."""
        with self._busy:
            self._has_news, began = False, time.monotonic()
            try:
                self._store.database.empty_log()
                with explaining(self.folder):
                    if not self._store.damage and not is_copied(self.folder):
                        make_copy(self.folder, day_of(time.time()))
                self.trouble = ""
            except DamagedError as damage:
                self._store.database.damage = damage
            except StoreError as error:
                self.trouble = str(error)
            self._rest_until = began + REST_PER_SECOND * (time.monotonic() - began)

    def copies(self) -> list[Copy]:
        with self._busy, explaining(self.folder):
            return [*own_copies(self.folder), *replaced_copies(self.folder)]

    def newest_sound_copy(self) -> Copy | None:
        with self._busy, explaining(self.folder):
            return next((copy for copy in own_copies(self.folder) if is_sound(copy.file)), None)

    def back_up(self, file: IO[bytes]) -> int:
        with self._busy, explaining(self.folder):
            try:
                return write_backup(self.folder, file, self.folder / BACKUP_DRAFT)
            except DamagedError as damage:
                self._store.database.damage = damage
                raise

    def restore(self, name: str, fetch: Callable[[Path], Path]) -> Restored:
        """`fetch` gives the backup's path. If it must save it first, it is given a place that is cleared afterwards."""
        with self._busy, drafting(self.folder) as draft:
            gather(fetch(draft / "upload"), name, draft)
            (draft / "upload").unlink(missing_ok=True)
            return self._swap(draft)

    def mend(self) -> Restored:
        """Replace a damaged file with its newest sound copy, and with whatever later games can still be read."""
        path = self._store.database.path
        with self._busy, drafting(self.folder) as draft:
            if self._store.damage is None:
                raise BackupError("The games are sound, so there is nothing to put right.")
            if isinstance(self._store.damage, StaleLogError):
                gather_games(path, draft)
                return self._swap(draft)
            if copy := self.newest_sound_copy():
                gather_games(copy.file, draft)
            else:
                Database(draft).close()
            salvage(path, draft / FILE_NAME)
            return self._swap(draft)

    def _swap(self, draft: Path) -> Restored:
        games = complete(draft)
        with self._pause(), self._store.closed():
            return Restored(games, swap_in(draft, time.time()))

    def _note_news(self) -> None:
        self._has_news = True

    def _run(self) -> None:
        if not self._stopping.wait(ROUND_SECONDS / 4):
            with suppress(StoreError):
                self._store.ledger()  # so that the first game or History page need not wait for it
        while not self._stopping.wait(ROUND_SECONDS):
            try:
                with self._busy, suppress(StoreError):
                    self._store.database.empty_log()
                if self._has_news and time.monotonic() >= self._rest_until:
                    self.copy_now()
            except Exception:  # the game matters more than its copies
                log.exception("The dated copy could not be made.")
