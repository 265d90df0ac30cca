"""Opens the store."""

from companion.kiosk.core import Core
from companion.kiosk.errors import StartError
from companion.store import Store, StoreError

INSUFFICIENT_STORAGE = 507


def install_storage(core: Core) -> Store:
    try:
        # The demo's game is nobody's, and stays out of the history.
        store = Store(None if core.options.demo else core.options.data)
    except StoreError as error:
        raise StartError(str(error)) from error
    core.on_stop(store.close)
    core.app.register_error_handler(StoreError, lambda error: ({"error": str(error)}, INSUFFICIENT_STORAGE))
    return store
