"""Who plays, and by which house rules."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from companion.cribbage.errors import RuleError, quoted
from companion.cribbage.variant import Variant

MAX_NAME = 40
MAX_MATCH = 99
MATCH_POINTS = ((1, 2, 3), (1, 2, 4), (2, 3, 3))


@dataclass(frozen=True, slots=True)
class Rules:
    """The house rules. `match_to` is None for an open-ended match; `match_points` is for win, skunk, double skunk.

    `captain` is the seat that plays alone. Five-card is always played to 61.
    """

    target: int = 121
    muggins: bool = False
    match_to: int | None = None
    match_points: tuple[int, ...] = MATCH_POINTS[0]
    alternate_deal: bool = False
    five_card: bool = False
    captain: int | None = None
    stinkhole: bool = False
    skunks: bool = True

    def __post_init__(self) -> None:
        if self.five_card and self.target != 61:
            raise RuleError("Five-card cribbage is played to 61.")
        if self.captain is not None and self.target != 121:
            raise RuleError("In captain's cribbage the captain plays to 61, and the other two to 121.")
        if self.captain is not None and self.match_to is not None:
            raise RuleError("Captain's cribbage has no match, since its sides change with every game.")
        if self.target not in (61, 121):
            raise RuleError("A game is played to 121 or to 61.")
        if self.match_to is not None and not 1 <= self.match_to <= MAX_MATCH:
            raise RuleError(f"A match is played to between 1 and {MAX_MATCH} match points.")
        if self.match_points not in MATCH_POINTS:
            raise RuleError("Match points for a win, a skunk and a double skunk are 1 2 3, 1 2 4 or 2 3 3.")

    def worth(self, skunk: int) -> int:
        """The match points for a win whose deepest skunk is 0, 1 or 2."""
        return self.match_points[skunk] if self.skunks else 1


@dataclass(frozen=True)
class Setup:
    """A game before its first event. `standing` holds each side's match points from earlier games, if any."""

    players: tuple[str, ...]
    rules: Rules = field(default_factory=Rules)
    standing: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if not 2 <= len(self.players) <= 4:
            raise RuleError(f"Cribbage takes two, three or four players, not {len(self.players)}.")
        object.__setattr__(self, "players", _clean_names(self.players))
        if self.rules.five_card and self.seats != 2:
            raise RuleError("Five-card cribbage is for two players.")
        if self.rules.captain is not None and (self.seats != 3 or self.rules.captain not in range(3)):
            raise RuleError("Captain's cribbage is for three players, one of whom is the captain.")
        if self.standing and (len(self.standing) != self.sides or min(self.standing) < 0):
            raise RuleError(f"The match standing needs {self.sides} numbers, none below 0.")
        object.__setattr__(self, "standing", self.standing or (0,) * self.sides)

    @property
    def seats(self) -> int:
        return len(self.players)

    @cached_property
    def variant(self) -> Variant:
        rules = self.rules
        return Variant(self.seats, rules.target, rules.five_card, rules.captain, rules.stinkhole, rules.skunks)

    @property
    def sides(self) -> int:
        return self.variant.sides

    def side(self, seat: int) -> int:
        return self.variant.side(seat)

    def members(self, side: int) -> Sequence[int]:
        return self.variant.members(side)

    def side_name(self, side: int) -> str:
        return " & ".join(self.players[seat] for seat in self.members(side))

    def are_partners(self, side: int) -> bool:
        return len(self.members(side)) > 1

    def left_of(self, seat: int) -> list[int]:
        return self.variant.left_of(seat)

    def seat_of(self, name: str) -> int:
        """Find a player by name, whatever its case or spacing."""
        for seat, player in enumerate(self.players):
            if name_key(player) == name_key(name):
                return seat
        raise RuleError(f"{quoted(name)} is not playing: the players are {', '.join(self.players)}.")


def name_key(name: str) -> str:
    """Equal for names that a person would take for the same."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return " ".join("".join(letter for letter in folded if unicodedata.category(letter) != "Cf").split())


def clean_name(typed: str) -> str:
    """A player's name as it is stored. Raises `RuleError` for one that cannot be."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > MAX_NAME:
        raise RuleError(f"The name {quoted(name)} is too long: the limit is {MAX_NAME} characters.")
    if not name_key(name):
        raise RuleError("Every player needs a name.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise RuleError(f"The name {quoted(name)} holds a character that cannot be shown.")
    return name


def _clean_names(names: Iterable[str]) -> tuple[str, ...]:
    cleaned: dict[str, str] = {}
    for name in map(clean_name, names):
        if name_key(name) in cleaned:
            raise RuleError(f"Two players cannot share the name {quoted(name)}.")
        cleaned[name_key(name)] = name
    return tuple(cleaned.values())
