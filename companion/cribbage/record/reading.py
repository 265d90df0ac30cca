"""Reading a game record, however it was typed or saved."""

import json
import re
from dataclasses import dataclass, field
from datetime import date

from companion.cribbage.errors import CribbageError, FoulError, RecordError, quoted
from companion.cribbage.game import Game, Gate, Setup, extend, name_key, new_game, owed_hands, require_claims
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action, Event, Origin
from companion.cribbage.record.grammar import parse_action, parse_players, parse_rules, split_key, split_tags
from companion.cribbage.record.writing import FORMAT

MAX_RECORD = 1_000_000
MAX_LINE = 2000
_INVISIBLE = "\ufeff\u200b\u200e\u200f\x1a "


@dataclass(frozen=True, slots=True)
class Record:
    game: Game
    played: date | None = None


def read_record(content: bytes | str) -> Record:
    """Raises `RecordError`, naming the line and the rule, for a record that is misspelt or illegal."""
    if len(content) > MAX_RECORD:
        raise RecordError("That is too long for a game record: the limit is 1 MB.")
    reader = _Reader()
    try:
        for number, line in enumerate(re.split(r"\r\n|\r|\n", _decode(content)), 1):
            line = _tidy(line)
            if line and not line.startswith("#"):
                reader.number = number
                reader.read(line)
        record = reader.finish()
    except FoulError as error:
        raise RecordError(
            f"Line {reader.number}: {error} If the table allowed it, end the line with [let stand]."
        ) from None
    except CribbageError as error:
        raise RecordError(f"Line {reader.number}: {error}" if reader.number else str(error)) from None
    return record


def _decode(content: bytes | str) -> str:
    if isinstance(content, str):
        return content
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeError:
        text = content.decode("cp1252", errors="replace")
    if "\0" in text:
        raise RecordError("That is not a text file, so it is not a game record.")
    return text


def _tidy(line: str) -> str:
    """Single spaces, except between quotes."""
    if len(line) > MAX_LINE:
        return line
    pieces = re.split(r'("(?:[^"\\]|\\.)*")', line)
    return "".join(piece if place % 2 else re.sub(r"\s+", " ", piece) for place, piece in enumerate(pieces)).strip(
        _INVISIBLE
    )


@dataclass
class _Reader:
    """`number` is the line that an error belongs to."""

    gate: Gate | None = None
    played: date | None = None
    labels: dict[int, int] = field(default_factory=dict)
    unfinished: bool = False
    number: int = 0
    amended_at: int = 0
    cards_laid: int = 0

    def read(self, line: str) -> None:
        if len(line) > MAX_LINE:
            raise RecordError(f"A line holds at most {MAX_LINE} characters.")
        key, value = split_key(line)
        log = self.gate.log if self.gate else None
        match "" if log and log.events and name_key(key) in map(name_key, log.setup.players) else key.lower():
            case "format":
                _check_format(value)
            case "date":
                self.played = _parse_date(value)
            case "players" if log:
                raise RecordError("A record holds one game, and its players are named once.")
            case "players":
                self.gate = Gate(new_game(Setup(parse_players(value))))
            case _ if log is None:
                raise RecordError(
                    f"A record begins with its players, as in “Players: North, South”, not {quoted(line)}."
                )
            case "rules" if log and log.events:
                raise RecordError("The house rules come before the first deal.")
            case "rules" if log:
                self.gate = Gate(new_game(parse_rules(value, log.setup)))
            case _ if line.lower() == "unfinished":
                self.unfinished = True
            case _ if self.gate:
                self._happen(self.gate, *split_tags(line))

    def finish(self) -> Record:
        if self.gate is None:
            raise RecordError("The record is empty: it begins with a line such as “Players: North, South”.")
        game = self._settled(self.gate)
        if not self.unfinished:
            game = extend(game, _owed(game))
            if game.phase == "show":
                require_claims(game)
        return Record(game, self.played)

    def _happen(self, gate: Gate, line: str, tags: set[str]) -> None:
        action = parse_action(line, tags, gate.log.setup, self.labels)
        origin: Origin = "camera" if "camera" in tags else "tap"
        self.unfinished = False
        may_owe_hands = isinstance(action, ev.NewDeal) and self.cards_laid >= gate.log.variant.hand_size
        if isinstance(action, ev.Amendment):
            self.amended_at = self.number
        elif origin == "tap" and (gate.is_thorough or may_owe_hands):
            game = self._settled(gate)
            if _says_nothing_new(game, action):
                return
            for owed in _owed(game) if isinstance(action, ev.NewDeal) else ():
                gate.let_through(Event(len(game.events) + 1, owed))
        event = Event(len(gate.log.events) + 1, action, origin, joined="joined" in tags)
        gate.admit(event)
        self.labels.update({int(tag.split()[1]): event.id for tag in tags if tag.startswith("event")})
        self.cards_laid = 0 if may_owe_hands else self.cards_laid + isinstance(action, ev.Lay)

    def _settled(self, gate: Gate) -> Game:
        """What a run of corrections has wrong shows only now, and is blamed on the last of them."""
        number, self.number = self.number, self.amended_at
        game = gate.settle()
        self.number = number
        return game


def _says_nothing_new(game: Game, action: Action) -> bool:
    """A go that is written down although the count has just ended without it."""
    return isinstance(action, ev.Go) and bool(game.deals and game.deal.plays and not game.deal.on_count)


def _owed(game: Game) -> list[Action]:
    """A typed deal may stop after its last card. The hands are known by then, and count."""
    return [ev.Show(seat) for seat in owed_hands(game)[-1:]]


def _check_format(value: str) -> None:
    if not re.fullmatch(r"\d{1,6}", value):
        raise RecordError(f"The format is a number, such as {FORMAT}.")
    if int(value) > FORMAT:
        raise RecordError("This record was written by a newer Fifteen Two. Upgrade to read it.")


def _parse_date(value: str) -> date:
    try:
        return date.fromisoformat(value.replace("/", "-"))
    except ValueError:
        raise RecordError(f"Write the date as year-month-day, such as 2026-12-31, not {quoted(value)}.") from None
