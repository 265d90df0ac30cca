"""The `Players:` line of a record, which people write as a list or as sides."""

import re
from collections.abc import Iterable

from companion.cribbage.errors import RecordError
from companion.cribbage.game import name_key
from companion.cribbage.record.lines import KEY, QUOTED, split_tags, unquote, without_comment
from companion.cribbage.record.writing import KEYWORDS

_VERSUS = r"(?<!\S)(?:vs?\.?|versus|against)(?!\S)"
_LIST = r"[,\uff0c;\t]"
_AND = r"(?<!\S)(?:and|[&+])(?!\S)"
_MOST_AWKWARD_NAMES = 20


def speakers_in(lines: Iterable[str]) -> set[str]:
    """The keys of the names that deal or act in these lines. They show where a name such as “Mum and Dad” ends."""
    speakers = set()
    for found in filter(None, map(KEY.fullmatch, lines)):
        key = name_key(found[1])
        if key == "deal":
            speakers.add(name_key(unquote(split_tags(without_comment(found[2], numbered=True))[0])))
        elif key not in KEYWORDS:
            speakers.add(name_key(unquote(found[1].strip())))
    return speakers - {""}


def parse_players(text: str, speakers: set[str], *, exported: bool) -> tuple[str, ...]:
    """The names in the order of play. An `exported` record parts them by commas alone, unless its lines say not."""
    listed = [unquote(name) for name in map(str.strip, re.findall(rf"\s*({QUOTED}|[^,\uff0c]+)", text)) if name]
    keys = set(map(name_key, listed))
    whole = sorted((name for name in speakers if name in name_key(text)), key=len, reverse=True)[:_MOST_AWKWARD_NAMES]
    sides = _sides(without_comment(text, whole, numbered=True), whole)
    others = {name_key(name) for side in sides for group in side for name in group} - keys
    is_as_exported = exported and without_comment(text) == text and not others & speakers
    if len(listed) > 1 and (is_as_exported or keys <= speakers):
        return tuple(listed)
    return _seated(sides)


def _sides(text: str, whole: list[str]) -> list[list[list[str]]]:
    """Names in groups that “and” joins, in lists, on each side of “vs”."""
    known = "|".join([QUOTED, *(r"\s+".join(map(re.escape, name.split())) for name in whole)])
    between = f"(?P<versus>{_VERSUS})|(?P<list>{_LIST})|(?P<and>{_AND}|(?<=\\S)[/&+](?=\\S))"
    ends = rf"(?= *(?:$|{_VERSUS}|{_LIST}|{_AND}|[/&+]))"
    sides: list[list[list[str]]] = [[[]]]
    for found in re.finditer(rf"{between}|(?P<name>(?:{known}){ends}|\S.*?{ends})", text, re.IGNORECASE):
        match found.lastgroup:
            case "versus":
                sides.append([[]])
            case "list":
                sides[-1].append([])
            case "name":
                sides[-1][-1].append(unquote(found[0]))
    return [[group for group in side if group] for side in sides]


def _seated(sides: list[list[list[str]]]) -> tuple[str, ...]:
    """Partners sit opposite each other."""
    teams = [[name for group in side for name in group] for side in sides] if len(sides) > 1 else sides[0]
    sizes = [len(team) for team in teams]
    if sizes == [2, 2]:
        return teams[0][0], teams[1][0], teams[0][1], teams[1][1]
    if len(sides) > 1 and sizes not in ([1, 1], [1, 1, 1]):
        raise RecordError(
            "Sides are one against one, three alone, or two against two. For one against two, list the three "
            "players with commas, and add a line such as “Rules: captain North”."
        )
    return tuple(name for team in teams for name in team)
