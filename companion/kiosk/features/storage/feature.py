"""Opens the store, and sets its keeper to work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from flask.typing import ResponseReturnValue

from companion.kiosk.core import Core
from companion.kiosk.errors import Refused, StartError
from companion.kiosk.features.game import GameService
from companion.kiosk.features.storage.routes import DAMAGED, INSUFFICIENT_STORAGE, backup_routes
from companion.store import BackupError, DamagedError, Keeper, Store, StoreError


def install_storage(core: Core) -> Store:
    try:
        # The demo's game is nobody's, and stays out of the history.
        store = Store(None if core.options.demo else core.options.data, even_if_damaged=True)
    except StoreError as error:
        raise StartError(str(error)) from error
    core.on_stop(store.close)

    @core.app.errorhandler(StoreError)
    def refuse(error: StoreError) -> ResponseReturnValue:
        message = DAMAGED if isinstance(error, DamagedError) else str(error)
        status = 400 if isinstance(error, BackupError) else INSUFFICIENT_STORAGE
        return core.app.handle_user_exception(Refused(message, status))

    return store


def install_backups(core: Core, store: Store, games: GameService, *reloads: Callable[[], object]) -> None:
    """Each of `reloads` is called when a restore has changed the decks and pictures."""

    @contextmanager
    def pause() -> Iterator[None]:
        with games.reloading():
            yield
        for reload in reloads:
            reload()

    keeper = None
    if folder := store.database.folder:
        keeper = Keeper(store, folder, pause)
        core.on_start(keeper.start)
        core.on_stop(keeper.stop)
    core.app.register_blueprint(backup_routes(store, keeper, core.settings))
