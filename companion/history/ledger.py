"""Every game, by who played it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from companion.cribbage.game import Setup, name_key
from companion.history.played import PlayedGame
from companion.history.register import Opening, Register

# The players of a side; and the sides that keep a tally together, wherever they sit.
Side = tuple[str, ...]
Lineup = tuple[Side, ...]

_key = lru_cache(maxsize=4096)(name_key)


@dataclass(frozen=True, slots=True)
class Seating:
    """The player in each seat of a game, and for each side of their `lineup`, the side of the game that it is on.

    In captain's the sides change with every game, so its lineup is the three players, two of them on one side.
    """

    players: tuple[str, ...]
    lineup: Lineup
    sides: tuple[int, ...]


class Ledger:
    """`games` are in the order in which they were played. A player is a name, whatever its case or spacing."""

    def __init__(self, games: Sequence[PlayedGame], register: Register) -> None:
        self.games = games
        self.register = register
        self._merged = {_key(name): _key(into) for name, into in register.merged.items()}
        self._spelt: dict[str, str] = {}
        for names in (register.names, *dict.fromkeys(game.setup.players for game in games)):
            for name in names:
                self._spelt.setdefault(_key(name), name)
        self._seatings: dict[tuple[tuple[str, ...], int | None], Seating] = {}

    def spelling(self, name: str) -> str | None:
        """A name as it was first written, if it is known."""
        return self._spelt.get(_key(name))

    def player(self, name: str) -> str:
        """The player under whom a name counts."""
        key = _key(name)
        for _ in self._merged:
            if key not in self._merged:
                break
            key = self._merged[key]
        return self._spelt.get(key, name)

    def other_names(self, player: str) -> list[str]:
        return [name for name in self.register.merged if self.player(name) == player]

    @cached_property
    def players(self) -> list[str]:
        """Those who played most lately come first."""
        lately = [name for game in reversed(self.games) for name in self.seating(game.setup).players]
        return [name for name in dict.fromkeys([*lately, *self._spelt.values()]) if _key(name) not in self._merged]

    @cached_property
    def games_played(self) -> Counter[str]:
        """Each player's finished games."""
        finished = (game for game in self.games if game.winner is not None)
        return Counter(name for game in finished for name in self.seating(game.setup).players)

    def games_of(self, player: str) -> list[PlayedGame]:
        return [game for game in self.games if player in self.seating(game.setup).players]

    @cached_property
    def lineups(self) -> dict[Lineup, list[PlayedGame]]:
        """The games of each pair, trio or set of partners. One with only an opening balance has none."""
        found: dict[Lineup, list[PlayedGame]] = defaultdict(list)
        for game in self.games:
            found[self.seating(game.setup).lineup].append(game)
        return {**{self.lineup_of(opening): [] for opening in self.register.openings}, **found}

    def seating(self, setup: Setup) -> Seating:
        seated = setup.players, setup.rules.captain
        if seated not in self._seatings:
            players = self._at_one_table(setup.players)
            seats = (
                [setup.members(side) for side in range(2)] if setup.seats == 4 else [[s] for s in range(setup.seats)]
            )
            sides = {_side(players[seat] for seat in members): setup.side(members[0]) for members in seats}
            lineup = _lineup(sides)
            self._seatings[seated] = Seating(players, lineup, tuple(sides[side] for side in lineup))
        return self._seatings[seated]

    def sides_of(self, opening: Opening) -> list[Side]:
        """The players of each of an opening's balances, as they are now called."""
        players = iter(self._at_one_table([name for side in opening for name in side.players]))
        return [_side(next(players) for _ in side.players) for side in opening]

    def lineup_of(self, opening: Opening) -> Lineup:
        return _lineup(self.sides_of(opening))

    def _at_one_table(self, names: Sequence[str]) -> tuple[str, ...]:
        """Two names at one table are two people, even if they have been merged."""
        players = [self.player(name) for name in names]
        return tuple(
            player if players.count(player) == 1 else self.spelling(name) or name
            for name, player in zip(names, players, strict=True)
        )


def _side(players: Iterable[str]) -> Side:
    return tuple(sorted(players, key=_key))


def _lineup(sides: Iterable[Side]) -> Lineup:
    return tuple(sorted(sides, key=lambda side: _key(side[0])))
