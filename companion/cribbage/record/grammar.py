"""The grammar of one line of a game record."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from companion.cribbage.cards import RANK_LETTERS
from companion.cribbage.errors import CardError, RecordError, quoted
from companion.cribbage.game import Setup, name_key
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action, Part, Seen, TableAction
from companion.cribbage.record.lines import KEY, NUMBER, QUOTED, split_key, unquote
from companion.cribbage.spelling import parse_card, parse_cards

_AMENDMENT = re.compile(rf"(correct|withdraw|before|as pegged) event ({NUMBER}) ?:? ?(.*)", re.IGNORECASE)
_TOLD = re.compile(rf"[Tt]old that ({ev.SUBJECT.pattern})((?: [^:]*)?)")
_RANKS = re.compile(r"((?:(?:10|[a2-9tjqk])(?:,? |$))+)(?:with (?:a flush of ([0-9])(?: and |$))?(nobs)?)?")
_PARTS: dict[str, Part] = {"pegging": "pegging", "hand": "hand", "crib": "crib", "other": "other"}
_STEPS: dict[str, Action] = {"undo": ev.Undo(), "redo": ev.Redo(), "recount": ev.Recount()}
_BARE: dict[str, TableAction] = {"go": ev.Go(), "play over": ev.EndPlay(), "misdeal": ev.Misdeal()}


def parse_rules(text: str, setup: Setup) -> Setup:
    rules: dict[str, Any] = {}
    standing = setup.standing if any(setup.standing) else ()
    for item in filter(None, map(str.strip, re.findall(rf"(?:{QUOTED}|[^,])+", text))):
        if captain := re.fullmatch(r"captain(?:['’]s)?:? (.+)", item, re.IGNORECASE):
            rules["captain"] = _seat(captain[1], setup)
            continue
        item = item.lower()
        words = " ".join(re.findall(r"[^\W\d]+", item))
        match words, tuple(map(int, re.findall(NUMBER, item))):
            case ("game to" | "game" | "", (target,)):
                rules["target"] = target
            case ("five card", ()) | ("card", (5,)):
                rules = {"target": 61, **rules, "five_card": True}
            case ("stinkhole", ()):
                rules["stinkhole"] = True
            case ("no skunks", ()):
                rules["skunks"] = False
            case ("muggins", ()):
                rules["muggins"] = True
            case ("match to", (goal,)):
                rules["match_to"] = goal
            case ("match points", points):
                rules["match_points"] = points
            case ("alternate deal", ()):
                rules["alternate_deal"] = True
            case ("standing", points):
                standing = points
            case _:
                known = f"game to 61, five-card, captain {setup.players[0]}, stinkhole, no skunks, muggins, "
                known += "match to 5, match points 1 2 4, alternate deal, standing 2 1"
                raise RecordError(f"{quoted(item)} is not a house rule. They are written like this: {known}.")
    return Setup(setup.players, replace(setup.rules, **rules), standing)


def parse_action(line: str, tags: set[str], setup: Setup, labels: Mapping[int, int]) -> Action:
    """`labels` gives the id of each earlier event that was tagged with a number."""
    if step := _STEPS.get(line.lower()):
        return step
    found = _AMENDMENT.fullmatch(line)
    if not found:
        return _table_action(line, tags, setup, labels)
    verb, target, rest = found[1].lower(), _event(found[2], labels), found[3]
    if verb == "as pegged":
        return _as_pegged(target, rest, setup)
    if verb == "before":
        return ev.Insert(target, _table_action(rest, tags, setup, labels))
    inner = None if verb == "withdraw" and not rest else _table_action(rest, tags, setup, labels)
    return ev.Correct(target, inner, late="late" in tags)


def _event(label: str, labels: Mapping[int, int]) -> int:
    if int(label) not in labels:
        raise RecordError(f"No earlier line is tagged [event {int(label)}].")
    return labels[int(label)]


def _as_pegged(target: int, text: str, setup: Setup) -> ev.AsPegged:
    name, value = split_key(text)
    found = re.fullmatch(rf"(-?{NUMBER}) for ({'|'.join(_PARTS)})", value.lower())
    if not found:
        raise RecordError(f"What was let stand is written “{setup.players[0]}: 2 for pegging”, or for hand or crib.")
    return ev.AsPegged(target, _seat(name, setup), _PARTS[found[2]], int(found[1]))


def _table_action(line: str, tags: set[str], setup: Setup, labels: Mapping[int, int]) -> TableAction:
    if bare := _BARE.get(line.lower().rstrip(":.!")):
        return bare
    if told := _TOLD.fullmatch(line):
        return ev.Told(told[1], tuple(parse_cards(told[2])))
    key, value = split_key(line)
    is_player = any(name_key(key) == name_key(player) for player in setup.players)
    match key.lower() if is_player else _usual_key(key):
        case "deal" if not value:
            raise RecordError(f"Say who deals, as in “Deal: {setup.players[0]}”.")
        case "deal":
            return ev.NewDeal(_seat(value, setup), assumed="assumed" in tags)
        case "starter":
            ranks = _ranks(None, value)
            is_rank = ranks and ranks == ev.ShowRanks(None, ranks.ranks[:1])
            return ev.StarterRank(ranks.ranks[0]) if ranks and is_rank else ev.Starter(_one(value))
        case "crib":
            return ev.Unshown() if value.lower() == "not shown" else _ranks(None, value) or ev.Crib(_seen(value))
        case "result" if found := re.fullmatch(rf"(.+) wins,?((?:[ ,–-]+{NUMBER})+)", value, re.IGNORECASE):
            return ev.Result(_seat(found[1], setup), tuple(map(int, re.findall(NUMBER, found[2]))))
    if not is_player and not KEY.fullmatch(line):
        raise RecordError(f"{quoted(line)} is not a line of a record, such as “{setup.players[0]}: 5H”.")
    return _seat_action(_seat(key, setup), value, tags, labels)


def _usual_key(key: str) -> str:
    if re.fullmatch(rf"dealer|deal ?#?{NUMBER}", key, re.IGNORECASE):
        return "deal"
    return "starter" if key.lower() == "cut" else key.lower()


def _seat_action(seat: int, text: str, tags: set[str], labels: Mapping[int, int]) -> TableAction:
    if found := re.fullmatch(rf"(adjust|penalty) ([+−-]?{NUMBER}) ?(.*)", text, re.IGNORECASE):
        return ev.Adjust(seat, int(found[2].replace("−", "-")), unquote(found[3]), found[1].lower() == "penalty")
    text = text.lower()
    if found := re.fullmatch(rf"(?:pegs? \+?|claims? |\+)({NUMBER})(?: for (hand|crib))?", text):
        return ev.Peg(seat, int(found[1]), "hand" if found[2] == "hand" else "crib" if found[2] else None)
    if found := re.fullmatch(rf"(?:pegs?|claims?) ({NUMBER})( more)? for (?:(?:the )?play|event ({NUMBER}))", text):
        laid = _event(found[3], labels) if found[3] else None
        return ev.PegPlay(seat, int(found[1]), laid, extra=bool(found[2]), shared="shared" in tags)
    if found := re.fullmatch(rf"muggins ({NUMBER})(?: for event ({NUMBER}))?", text):
        return ev.Muggins(seat, int(found[1]), _event(found[2], labels) if found[2] else None)
    if found := _TOLD.fullmatch(text):
        return ev.Told(found[1], tuple(parse_cards(found[2])), seat)
    verb, _, rest = text.partition(" ")
    match verb.rstrip(".!"):
        case "go" if not rest:
            return ev.Go(seat)
        case "not" if rest == "shown":
            return ev.Unshown(seat)
        case "cuts" | "cut":
            return ev.Cut(seat, parse_card(rest))
        case "throws" | "throw":
            return ev.Throw(seat, tuple(parse_cards(rest)))
        case "shows" | "show":
            return _ranks(seat, rest) or ev.Show(seat, _seen(rest))
    return ev.Lay(seat, _one(text), stands="let stand" in tags)


def _ranks(seat: int | None, text: str) -> ev.ShowRanks | None:
    """Cards by rank alone, as in `2 4 8 J with a flush of 5 and nobs`. None if that is not how they are written."""
    found = _RANKS.fullmatch(text.lower())
    if not found:
        return None
    letters = re.findall(r"\w", found[1].replace("10", "t").upper())
    return ev.ShowRanks(
        seat, tuple(RANK_LETTERS.index(each) + 1 for each in letters), int(found[2] or 0), bool(found[3])
    )


def _seen(text: str) -> tuple[Seen, ...]:
    """Cards, where `5S|5C` is one of two and `?` is unknown."""
    if "|" not in text and "?" not in text:
        return ev.certain(parse_cards(text))
    words = re.sub(r" ?\| ?", "|", text).replace(",", " ").split()
    return tuple(() if word == "?" else tuple(map(parse_card, word.split("|"))) for word in words)


def _one(text: str) -> Seen:
    cards = _seen(text)
    if len(cards) != 1:
        raise CardError(f"This line takes one card, and has {len(cards) or 'none'}.")
    return cards[0]


def _seat(text: str, setup: Setup) -> int:
    return setup.seat_of(unquote(text))
