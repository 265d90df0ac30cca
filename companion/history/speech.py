"""A tally as the caller says it."""

from companion.history.tallies import Period, TallyJson, TallySideJson

STREAK_WORTH_SAYING = 3


def say_tally(tally: TallyJson) -> str:
    """A match in progress; tonight's games; all of them, if there are more; and a streak."""
    sides = tally["sides"]
    said = []
    if tally["match_to"] and any(side["match"] for side in sides):
        points = ", ".join(f"{_name(side)} {side['match'] or 'none'}" for side in sides)
        said.append(f"In the match to {tally['match_to']}: {points}.")
    if any(side["tonight"]["games"] for side in sides):
        said.append(f"Tonight, {_score(sides, 'tonight')}.")
    if any(side["ever"]["games"] != side["tonight"]["games"] for side in sides):
        said.append(f"In all, {_score(sides, 'ever')}.")
    for side in sides:
        if side["ever"]["streak"] >= STREAK_WORTH_SAYING:
            said.append(f"That is {side['ever']['streak']} in a row for {_name(side)}.")
    return " ".join(said)


def _score(sides: list[TallySideJson], period: Period) -> str:
    leader, *others = sorted(sides, key=lambda side: -side[period]["games"])
    most, rest = leader[period]["games"], [side[period]["games"] for side in others]
    games = f"{most} game" if most == 1 else f"{most} games"
    if all(won == most for won in rest):
        return f"it is {games} all"
    if len(others) == 1:
        return f"{_name(leader)} {'leads' if len(leader['players']) == 1 else 'lead'} by {games} to {rest[0] or 'none'}"
    second, third = (f"{_name(side)} {won or 'none'}" for side, won in zip(others, rest, strict=True))
    return f"{_name(leader)} has {games}, {second} and {third}"


def _name(side: TallySideJson) -> str:
    return " and ".join(side["players"])
