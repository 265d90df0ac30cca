"""Which cards a sound player keeps, and which are thrown."""

from functools import cache

from companion.coach.hands.choice_table import KEPT, THROWN
from companion.coach.hands.ranks import RANKS, Ranks
from companion.cribbage import RANK_LETTERS

_AS_RANKS = bytes.maketrans(RANK_LETTERS.encode(), bytes(RANKS))


def keep_chances(*, dealer: bool) -> dict[Ranks, float]:
    """For any four ranks, the chance that a player who is dealt them keeps them."""
    return _read(KEPT)[dealer]


def throw_chances(*, dealer: bool) -> dict[Ranks, float]:
    return _read(THROWN)[dealer]


@cache
def _read(table: str) -> tuple[dict[Ranks, float], dict[Ranks, float]]:
    """Pone's chances, then the dealer's."""
    words = table.split()
    keys = [tuple(word.encode().translate(_AS_RANKS)) for word in words[::3]]
    pone, dealer = ({key: int(word) / 1000 for key, word in zip(keys, words[at::3], strict=True)} for at in (1, 2))
    return pone, dealer
