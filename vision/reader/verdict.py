"""From evidence to a verdict: which card, whether it is sure, and what else it could be."""

from __future__ import annotations

from collections.abc import Sequence

from vision.types import DECK

SURE = 0.96
# Alternatives are listed until this little doubt is left outside them.
RULED_OUT = 0.002
MOST_ALTERNATIVES = 12


def judge(odds: Sequence[float]) -> tuple[str, bool, float, tuple[str, ...]]:
    """The likeliest card, whether it is sure, its probability and its alternatives, from odds over `DECK`."""
    best, *others = sorted(range(len(DECK)), key=lambda place: -odds[place])
    confidence = float(odds[best])
    if confidence >= SURE:
        return DECK[best], True, confidence, ()
    total = sum(odds)
    doubt, alternatives = total - confidence, list[str]()
    for place in others[:MOST_ALTERNATIVES]:
        if alternatives and doubt <= RULED_OUT * total:
            break
        alternatives.append(DECK[place])
        doubt -= odds[place]
    return DECK[best], False, confidence, tuple(alternatives)
