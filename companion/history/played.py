"""A game as the history knows it, without its log."""

from dataclasses import dataclass
from datetime import date

from companion.cribbage import Variant
from companion.cribbage.game import Setup


@dataclass(frozen=True, slots=True)
class PlayedGame:
    """`played` is when it was last played on, which a later correction does not move.

    `setup` has no standing, so that games can share it. `own_standing` is the match's before this game, if the game
    began a match or brought its standing with it; None if it went on from the same players' earlier games.
    """

    id: str
    setup: Setup
    own_standing: tuple[int, ...] | None
    played: float
    day: date
    scores: tuple[int, ...]
    skunks: tuple[int, ...]
    winner: int | None  # a side

    @property
    def is_skunk(self) -> bool:
        return any(self.skunks)

    @property
    def match_points(self) -> int:
        """What it is worth to the winner."""
        return self.setup.rules.worth(max(self.skunks))

    def margin(self, side: int) -> int:
        """Below 0, the holes that a loser had left to go. The winner's is what the nearest loser had left."""
        left = [self.setup.variant.needs(each, score) for each, score in enumerate(self.scores)]
        return min(holes for each, holes in enumerate(left) if each != side) if side == self.winner else -left[side]


def kind_of(variant: Variant) -> str:
    """The name of a variant. Games of different kinds are never averaged together."""
    if variant.five_card:
        dealt = "Five-card"
    elif variant.captain is not None:
        dealt = "Captain’s"
    else:
        dealt = {2: "Two-handed", 3: "Three-handed", 4: "Partners"}[variant.seats]
    return dealt + ", stinkhole" * variant.stinkhole + ", no skunks" * (not variant.skunks)
