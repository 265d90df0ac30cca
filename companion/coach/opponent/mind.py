"""What the opponent throws, lays, claims and calls."""

from dataclasses import dataclass
from typing import Literal

from companion.coach.discard import best_throw, rank_throws
from companion.coach.opponent import beginner
from companion.coach.pegging import by_habit, rank_plays
from companion.coach.view import WE, SeatView
from companion.cribbage import Card, RuleError, Score

Level = Literal["gentle", "steady", "sharp"]

LEVELS: dict[Level, str] = {
    "gentle": "A beginner, who forgets whose crib it is, walks into traps and overlooks points.",
    "steady": "A regular, who throws well and plays by the rules of thumb, whatever the score.",
    "sharp": "The coach itself, which reads your cards from your play and plays to win.",
}


@dataclass(frozen=True, slots=True)
class Opponent:
    """It keeps no state, so the same question gets the same answer after an undo or a restart.

    The `seed` decides only which points the gentle one happens to overlook.
    """

    level: Level
    seed: int = 0

    def throw(self, view: SeatView) -> tuple[Card, ...]:
        """The two cards for the crib, from a view of six."""
        if self.level == "gentle":
            return beginner.throw(view.cards)
        return best_throw(view) if self.level == "sharp" else rank_throws(view.cards, own_crib=view.dealer)[0].throw

    def play(self, view: SeatView) -> Card | None:
        """A card that fits, or None for a go. Raises `RuleError` if it is not this seat's turn."""
        position = view.position
        if position.turn != WE:
            raise RuleError("It is not the opponent's turn.")
        fitting = position.legal(view.held)
        if len({card.rank for card in fitting}) < 2:
            return min(fitting, default=None)
        if self.level == "gentle":
            return beginner.play(view)
        return rank_plays(view)[0].card if self.level == "sharp" else by_habit(view)

    def claim(self, score: Score, *, in_play: bool = False) -> int:
        """Under muggins, what it says that cards on the table are worth. It never claims too much.

        For a card of the play, the cards of each combination must be in the order laid, as a slot's are.
        """
        return beginner.count(score, self.seed, in_play) if self.level == "gentle" else score.points

    def call(self, score: Score, claimed: int, *, in_play: bool = False) -> int:
        """The muggins that it calls on the other player's claim: only what it would have counted for itself."""
        return max(0, self.claim(score, in_play=in_play) - claimed)
