"""Comparing the coach's crib values with a published table."""

from itertools import product
from statistics import mean

from companion.coach.discard.throws import crib_mean
from companion.cribbage import BY_CODE, DECK
from companion.cribbage.cards import SUITS


def differences_from(rows):
    """How far the coach is from each row of `throw, own_crib, their_crib`, over all suits: two lists."""
    own, theirs = [], []
    for row in rows:
        throws = [{BY_CODE[row["throw"][0] + a], BY_CODE[row["throw"][1] + b]} for a, b in product(SUITS, repeat=2)]
        for differences, column in ((own, "own_crib"), (theirs, "their_crib")):
            ours = mean(
                crib_mean(list(throw), list(set(DECK) - throw), own_crib=column == "own_crib", players=2)
                for throw in throws
                if len(throw) == 2
            )
            differences.append(abs(ours - float(row[column])))
    return own, theirs
