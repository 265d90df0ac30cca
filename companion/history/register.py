"""What is known of the players, beyond the names in their games."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace


@dataclass(frozen=True, slots=True)
class Balance:
    """What one side had won before the kiosk kept its tally."""

    players: tuple[str, ...]
    games: int = 0
    match_points: int = 0
    skunks: int = 0


Opening = tuple[Balance, ...]


@dataclass(frozen=True, slots=True)
class Register:
    """`added` are players who need no game to be listed. `merged` leads from a name to the one that it counts under.

    A merge changes no game, so it can always be taken back.
    """

    added: tuple[str, ...] = ()
    merged: Mapping[str, str] = field(default_factory=dict)
    openings: tuple[Opening, ...] = ()

    @property
    def names(self) -> list[str]:
        in_openings = [name for opening in self.openings for side in opening for name in side.players]
        return [*self.added, *self.merged.values(), *self.merged, *in_openings]

    def respelt(self, spell: Callable[[str], str]) -> "Register":
        return Register(
            tuple(map(spell, self.added)),
            {spell(name): spell(into) for name, into in self.merged.items()},
            tuple(
                tuple(replace(side, players=tuple(map(spell, side.players))) for side in opening)
                for opening in self.openings
            ),
        )
