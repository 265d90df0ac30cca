"""A game as text that a person can read. `read_record` turns it back into the very same log."""

import json
import re
from datetime import date

from companion.cribbage.cards import Card
from companion.cribbage.game import Game, Rules, Setup, name_key
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action, Event, Seen

FORMAT = 2
KEYWORDS = ("format", "date", "players", "rules", "deal", "starter", "crib", "result")
_PLAIN_NAME = re.compile(r"(?!(correct|withdraw|before|as pegged) )\w[\w .'-]*")


def write_record(game: Game, played: date | None = None) -> str:
    setup = game.setup
    names = [_name(player) for player in setup.players]
    lines = [f"Format: {FORMAT}", *([f"Date: {played.isoformat()}"] if played else []), f"Players: {', '.join(names)}"]
    if rules := _rules(setup, names):
        lines.append(f"Rules: {', '.join(rules)}")
    actions = [event.action for event in game.events]
    inner = [action.action for action in actions if isinstance(action, ev.Correct | ev.Insert) and action.action]
    named = {ev.event_named(action) for action in (*actions, *inner)}
    for event in game.events:
        if isinstance(event.action, ev.NewDeal):
            lines.append("")
        tags = _tags(event, event.id in named)
        lines.append(_action(event.action, names) + (f"  [{', '.join(tags)}]" if tags else ""))
    if game.winner is None:
        lines.append("Unfinished")
    return "\n".join(lines) + "\n"


def _name(name: str) -> str:
    return name if _PLAIN_NAME.fullmatch(name.lower()) and name_key(name) not in KEYWORDS else _quote(name)


def _quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _rules(setup: Setup, names: list[str]) -> list[str]:
    rules, usual = setup.rules, Rules()
    said = {
        f"game to {rules.target}": rules.target != usual.target and not rules.five_card,
        "five-card": rules.five_card,
        f"captain {names[rules.captain or 0]}": rules.captain is not None,
        "stinkhole": rules.stinkhole,
        "no skunks": not rules.skunks,
        "muggins": rules.muggins,
        f"match to {rules.match_to}": rules.match_to is not None,
        f"match points {' '.join(map(str, rules.match_points))}": rules.match_points != usual.match_points,
        "alternate deal": rules.alternate_deal,
        f"standing {' '.join(map(str, setup.standing))}": any(setup.standing),
    }
    return [words for words, applies in said.items() if applies]


def _tags(event: Event, named: bool) -> list[str]:
    inner = event.action.action if isinstance(event.action, ev.Correct | ev.Insert) else event.action
    tags = {
        f"event {event.id}": named,
        "camera": event.origin == "camera",
        "joined": event.joined,
        "let stand": isinstance(inner, ev.Lay) and inner.stands,
        "assumed": isinstance(inner, ev.NewDeal) and inner.assumed,
        "shared": isinstance(inner, ev.PegPlay) and inner.shared,
        "late": isinstance(event.action, ev.Correct) and event.action.late,
    }
    return [tag for tag, applies in tags.items() if applies]


def _cards(*cards: Seen) -> str:
    return " ".join("|".join(map(str, seen)) or "?" for seen in cards)


def _action(action: Action, names: list[str]) -> str:
    match action:
        case ev.Cut(seat, card):
            return f"{names[seat]}: cuts {card}"
        case ev.NewDeal(dealer):
            return f"Deal: {names[dealer]}"
        case ev.Misdeal():
            return "Misdeal"
        case ev.Throw(seat, thrown):
            return f"{names[seat]}: throws {_cards(*ev.certain(thrown))}"
        case ev.Starter(seen):
            return f"Starter: {_cards(seen)}"
        case ev.StarterRank(rank):
            return f"Starter: {Card.of_rank(rank)}"
        case ev.Lay(seat, seen):
            return f"{names[seat]}: {_cards(seen)}"
        case ev.Go(speaker):
            return "Go" if speaker is None else f"{names[speaker]}: go"
        case ev.EndPlay():
            return "Play over"
        case ev.Show(seat, cards):
            return f"{names[seat]}: shows {_cards(*cards)}".rstrip()
        case ev.Crib(cards):
            return f"Crib: {_cards(*cards)}"
        case ev.ShowRanks(owner, ranks, flush, nobs):
            suits = " and ".join([*[f"a flush of {flush}"] * bool(flush), *["nobs"] * nobs])
            hand = _cards(*ev.certain([*map(Card.of_rank, ranks)])) + (f" with {suits}" if suits else "")
            return f"Crib: {hand}" if owner is None else f"{names[owner]}: shows {hand}"
        case ev.Unshown(owner):
            return f"{'Crib' if owner is None else names[owner]}: not shown"
        case ev.Peg(seat, points, part):
            return f"{names[seat]}: pegs {points}" + (f" for {part}" if part else "")
        case ev.PegPlay(seat, points, laid, extra):
            slot = "the play" if laid is None else f"event {laid}"
            return f"{names[seat]}: pegs {points}{' more' * extra} for {slot}"
        case ev.Muggins(seat, points, laid):
            return f"{names[seat]}: muggins {points}" + ("" if laid is None else f" for event {laid}")
        case ev.Adjust(seat, points, reason, penalty):
            why = f" {_quote(reason)}" if reason else ""
            return f"{names[seat]}: {'penalty' if penalty else 'adjust'} {points:+}{why}"
        case ev.Result(winner, scores):
            return f"Result: {names[winner]} wins {' '.join(map(str, scores))}"
        case ev.Told(about, told, whose):
            return " ".join(["Told" if whose is None else f"{names[whose]}: told", "that", about, *map(str, told)])
        case ev.Correct(target, inner):
            return f"Withdraw event {target}" if inner is None else f"Correct event {target}: {_action(inner, names)}"
        case ev.Insert(before, missed):
            return f"Before event {before}: {_action(missed, names)}"
        case ev.AsPegged(target, seat, part, points):
            return f"As pegged event {target}: {names[seat]}: {points} for {part}"
        case ev.Recount():
            return "Recount"
        case ev.Undo():
            return "Undo"
        case ev.Redo():
            return "Redo"
