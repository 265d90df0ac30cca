"""Knowing a record for a game that is already stored, so that importing it twice does not double a tally."""

from collections.abc import Sequence
from datetime import date

from companion.cribbage.game import Game, Setup, decode_setup, encode_action, name_key
from companion.cribbage.game import events as ev
from companion.history import Ledger, day_of, local_time
from companion.store.games import Store
from companion.store.rows import decoded, read_events


def find_twin(store: Store, game: Game, day: date | None) -> str | None:
    """The id of a game with the same players and rules, on the same day if one is given, and with the same log.

    Logs are compared as far as the first result, since either may have been corrected after it.
    """
    # A typed record may stop at the winning point. It was stored with its result.
    ending = [] if game.winner is None else [ev.Event(0, ev.Result(game.winner, game.scores))]
    played = _as_first_played([*game.events, *ending])
    if not played:
        return None
    with store.database.reading() as sql:
        alike = sql.execute(
            "SELECT games.id, setup, first_setup, started, played FROM games CROSS JOIN events"
            " WHERE game = games.id AND events.id = ? AND action = ?",
            (len(played), encode_action(played[-1])),
        ).fetchall()
        for game_id, setup, first_setup, started, last_played in alike:
            # Format 1 dated a record by the calendar, when the game began.
            if day not in (None, day_of(last_played), local_time(started).date()):
                continue
            if _as_first_played(read_events(sql, game_id)) != played:
                continue
            setups = [decoded(decode_setup, text) for text in (setup, first_setup) if text]
            if any(_same_table(store.ledger(), game.setup, each) for each in setups):
                return str(game_id)
    return None


def _as_first_played(events: Sequence[ev.Event]) -> list[ev.Action]:
    actions = [event.action for event in events]
    end = next((place for place, action in enumerate(actions, 1) if isinstance(action, ev.Result)), len(actions))
    return actions[:end]


def _same_table(ledger: Ledger, one: Setup, other: Setup) -> bool:
    keys = [[name_key(ledger.player(name)) for name in setup.players] for setup in (one, other)]
    return one.rules == other.rules and keys[0] == keys[1]
