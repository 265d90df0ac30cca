"""What the opponent may still hold, given what players keep, the cards that they chose, and their gos."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from companion.coach.hands import RANKS, Ranks, by_rank, draws, keep_chances
from companion.coach.pegging.habits import Temptations, fitting_ranks
from companion.coach.view import THEY, SeatView

CASES = 1024
WHIM = 0.01  # added to the chance of any card that was laid, since people are not the model

Holding = tuple[Ranks, float]


@dataclass(frozen=True, slots=True)
class Belief:
    """Equally likely cases, each one of the `hands`. A set of cases is the bits of an integer.

    `holds[rank]` has the cases that hold that rank; above those bits, the cases that hold a second; and so on. So one
    `&` finds who can lay a card, and one shift takes it from their hands.
    """

    hands: list[Ranks]
    holds: list[int]

    @classmethod
    def of(cls, holdings: Sequence[Holding], size: int = CASES) -> Belief:
        """Each hand takes its share of the cases. What is rounded off one is carried to the next."""
        hands: list[Ranks] = []
        layers = [[0] * 4 for _ in range(len(RANKS) + 1)]
        reached, scale = 0.0, size / sum(weight for _, weight in holdings)
        for hand, weight in holdings:
            reached += weight * scale
            if share := round(reached) - len(hands):
                cases = ((1 << share) - 1) << len(hands)
                hands += [hand] * share
                for place, rank in enumerate(hand):
                    layers[rank][place - hand.index(rank)] |= cases
        return cls(hands, [sum(cases << size * depth for depth, cases in enumerate(each)) for each in layers])


def likely_holdings(view: SeatView) -> list[Holding]:
    """Every set of ranks that the opponent can have left, with its weight."""
    moves = view.their_moves()
    laid = [(Temptations(before), card.rank) for before, card in moves if card]
    left, size = by_rank(view.unseen), view.position.held[THEY]
    too_low = {rank for before, move in moves if not move for rank in fitting_ranks(before.total)}
    # If no hand explains the gos, one of them was a renege.
    hands = draws(size, [0 if rank in too_low else cards for rank, cards in enumerate(left)]) or draws(size, left)
    kept = keep_chances(dealer=not view.dealer)
    holdings = []
    for hand, weight in hands:
        earlier = hand
        for temptations, rank in reversed(laid):
            earlier = (*earlier, rank)
            weight *= temptations.chance(rank, earlier) + WHIM
        holdings.append((hand, weight * kept[tuple(sorted(earlier))]))
    return holdings
