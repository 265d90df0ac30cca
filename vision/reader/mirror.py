"""Whether a picture is a mirror image, as many webcams and front cameras give it.

The index reader knows ranks only the right way round, so it is surer of most of them that way than the other.
"""

from __future__ import annotations

import math
from dataclasses import replace

from vision.reader.corners import Corner, IndexReader

# Log-odds that a picture is a mirror image: before any index is compared, and past which no more need be.
AT_FIRST, DECIDED = -2.5, 6.0
AT_A_TIME, MOST_COMPARED = 3, 12
WEIGHT = 0.8  # indices share a typeface, and so their mistakes
LEAST_DOUBT = 0.003
# What an index in a right-hand corner adds, if none is in a left-hand one. The two of one card outweigh AT_FIRST.
ON_THE_RIGHT, MOST_ON_THE_RIGHT = 1.4, 3


def mirror_odds(reader: IndexReader, corners: list[Corner]) -> float:
    """From reading the corners again, turned over. An ace or an eight says nothing."""
    odds, turned = AT_FIRST, replace(reader, mirror_odds=math.inf)
    sides = [corner.is_on_the_right for corner in corners if corner.real > 0.9 and corner.score > 0.5]
    if all(sides):
        odds += ON_THE_RIGHT * min(len(sides), MOST_ON_THE_RIGHT)
    corners = sorted(
        (corner for corner in corners if corner.real * corner.score > 0.02), key=lambda corner: -corner.score
    )[:MOST_COMPARED]
    for start in range(0, len(corners), AT_A_TIME):
        some = corners[start : start + AT_A_TIME]
        for corner, other in zip(some, turned.read([corner.lead for corner in some]), strict=True):
            if max(corner, other, key=lambda look: look.certainty).is_symmetric:
                continue
            odds += WEIGHT * math.log((1 + LEAST_DOUBT - corner.certainty) / (1 + LEAST_DOUBT - other.certainty))
        if abs(odds) > DECIDED:
            break
    return odds
