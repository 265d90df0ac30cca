"""The one writer of games, for taps and camera alike."""

import logging
import random
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from companion.cribbage.game import Game, Setup, apply, extend_checked, new_game, next_game
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action, Event, Origin
from companion.history import TallyJson
from companion.kiosk.errors import Refused
from companion.store import RequestStamp, Store, StoredGame

Decide = Callable[[Game], Sequence[Action]]
Listener = Callable[[StoredGame | None, StoredGame | None], object]

log = logging.getLogger(__name__)


class GameService:
    """Changes are made one at a time, and each is on disk before `current` or any listener knows of it."""

    def __init__(self, store: Store, announce: Callable[[], object]) -> None:
        self._store = store
        self._announce = announce
        self._writer = threading.RLock()
        self._listeners: list[Listener] = []
        self._on_delete: list[Callable[[str], object]] = []
        self._holds: list[Callable[[Game], bool]] = []
        self.view_parts: dict[str, Callable[[StoredGame], object]] = {}
        self.current = store.on_table()
        self.last_setup = self.current.game.setup if self.current else store.latest_setup()

    @property
    def game_on_table(self) -> Game | None:
        stored = self.current
        return stored.game if stored else None

    def subscribe(self, listener: Listener) -> None:
        """Call `listener(before, after)`, on the writer's thread, whenever the game on the table changes."""
        self._listeners.append(listener)

    def on_delete(self, listener: Callable[[str], object]) -> None:
        self._on_delete.append(listener)

    def add_to_view(self, name: str, part: Callable[[StoredGame], object]) -> None:
        """Send the game's screens `part(stored)` as well, under `name`, while a game is on the table."""
        self.view_parts[name] = part

    def hold_result_while(self, in_doubt: Callable[[Game], bool]) -> None:
        """Keep a win provisional while `in_doubt(game)`. After that, even an empty `transact` accepts it."""
        self._holds.append(in_doubt)

    def tally(self, stored: StoredGame | None) -> TallyJson | None:
        """Once a game is won, the tally of those who played it."""
        return self._store.tally_of(stored.game.setup, time.time()) if stored and stored.game.result else None

    def cards_are_out(self) -> bool:
        """Whether players may be holding cards. They deal again before they say so, so this lasts between deals too."""
        stored = self.current
        return stored is not None and stored.game.phase not in ("cut", "over")

    def load(self, game_id: str) -> StoredGame:
        current = self.current
        stored = current if current and current.id == game_id else self._store.load(game_id)
        if stored is None:
            raise Refused("There is no such game. It may have been deleted.", 404)
        return stored

    def exists(self, game_id: str) -> bool:
        return self._store.exists(game_id)

    def start(
        self, setup: Setup, dealer: int | None = None, *, cut: bool = False, new_match: bool = False
    ) -> StoredGame:
        """Put a new game on the table. With no dealer, the players `cut` for it, or else one is drawn.

        It goes on with the match that its players have in progress, unless `setup` has a standing of its own.
        """
        first = ev.NewDeal(random.randrange(setup.seats), assumed=True) if dealer is None else ev.NewDeal(dealer)
        with self._writer:
            self._accept_before_leaving()
            if not (new_match or any(setup.standing)):
                setup = self._store.with_match(setup)
            game = extend_checked(new_game(setup), [] if cut else [first])
            stored = self._store.add(game, time.time(), on_table=True)
            self.last_setup = setup
            self._set_table(stored)
            return stored

    def start_next(self) -> None:
        """Start the game that follows the finished one on the table."""
        with self._writer:
            game = self.game_on_table
            if game is None or game.winner is None or not game.deals:
                raise Refused("There is no finished game to go on from.", 409)
            setup, dealer = next_game(game)
            self.start(Setup(setup.players, setup.rules), dealer)

    def replace(self, shown: str | None, change: Callable[[], object]) -> bool:
        """Call `change` if the game `shown`, or for None no game, is still on the table. Returns whether it was."""
        with self._writer:
            if shown != (self.current.id if self.current else None):
                return False
            change()
            return True

    def transact(
        self,
        decide: Decide,
        origin: Origin = "camera",
        game_id: str | None = None,
        request: RequestStamp | None = None,
        *,
        joined: bool = False,
    ) -> StoredGame | None:
        """Append what `decide(game)` returns as one step, to the game on the table unless another is named.

        Returns the game as it then is, or None if none is on the table. A `request` that was seen before adds nothing.
        A `joined` step is undone together with the one before it.
        """
        with self._writer:
            before = self.current if game_id is None else self.load(game_id)
            if before is None or (request and self._is_resend(before, request)):
                return before
            on_table = before is self.current
            game = extend_checked(before.game, decide(before.game), origin, joined=joined)
            if not (on_table and game.phase == "over" and any(in_doubt(game) for in_doubt in self._holds)):
                game = _accepted(game)
            if game is before.game:
                return before
            after = self._store.append(before, game, time.time(), request)
            if on_table:
                self._set_table(after)
            else:
                self._announce()
            return after

    def add_past(self, game: Game, started: float | None) -> StoredGame:
        """Keep a game that was played elsewhere."""
        with self._writer:
            stored = self._store.add(_accepted(game), time.time() if started is None else started, on_table=False)
            self._announce()
            return stored

    def resume(self, game_id: str | None) -> None:
        """Bring a stored game to the table, or with None clear it. The one that was there stays in the history."""
        with self._writer:
            self._accept_before_leaving()
            stored = None if game_id is None else self.load(game_id)
            self._store.put_on_table(game_id)
            self._set_table(stored)

    def put_aside(self) -> None:
        self.resume(None)

    def delete(self, game_id: str) -> None:
        with self._writer:
            self.load(game_id)
            self._store.delete(game_id)
            for listener in self._on_delete:
                _tell(listener, game_id)
            if self.current and self.current.id == game_id:
                self._set_table(None)
            else:
                self._announce()

    @contextmanager
    def reloading(self) -> Iterator[None]:
        """Hold off every change while the store is changed underneath, and then read the table from it again."""
        with self._writer:
            try:
                yield
            finally:
                before, stored = self.current, self._store.on_table()
                self.last_setup = stored.game.setup if stored else self._store.latest_setup()
                if not (before and stored and (before.id, before.game.events) == (stored.id, stored.game.events)):
                    self._set_table(None)  # Listeners take the same id for the same log, grown longer.
                self._set_table(stored)

    def _is_resend(self, stored: StoredGame, request: RequestStamp) -> bool:
        digest = self._store.earlier_digest(stored.id, request.id)
        if digest not in (None, request.digest):
            raise Refused("That id was already used in this game, for something else. Give each request its own.", 409)
        return digest is not None

    def _accept_before_leaving(self) -> None:
        self.transact(accept, "tap")

    def _set_table(self, stored: StoredGame | None) -> None:
        before, self.current = self.current, stored
        for listener in self._listeners:
            _tell(listener, before, stored)
        self._announce()


def accept(game: Game) -> list[Action]:
    """The action that makes a provisional win final, if there is one."""
    return [ev.Result(game.winner, game.scores)] if game.winner is not None and game.result is None else []


def _accepted(game: Game) -> Game:
    """The result joins the step that won, so that one undo takes back both."""
    for result in accept(game):
        game = apply(game, Event(len(game.events) + 1, result, joined=True))
    return game


def _tell(listener: Callable[..., object], *news: object) -> None:
    """The change is on disk by now, so a listener's failure must not make it look as if it were not."""
    try:
        listener(*news)
    except Exception:
        log.exception("A listener to the game failed")
