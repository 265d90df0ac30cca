"""Reading a game record, however it was typed or saved."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date

from bs4 import UnicodeDammit

from companion.cribbage.errors import CribbageError, FoulError, RecordError, quoted
from companion.cribbage.game import (
    Game,
    Gate,
    Setup,
    extend,
    name_key,
    new_game,
    owed_hands,
    require_claims,
)
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action, Event, Origin
from companion.cribbage.record.grammar import parse_action, parse_rules
from companion.cribbage.record.lines import split_key, split_tags, tidy, without_comment
from companion.cribbage.record.players import parse_players, speakers_in
from companion.cribbage.record.writing import FORMAT

MAX_RECORD = 1_000_000
MAX_LINE = 2000
_ACCENT_IN_UTF_8 = re.compile(rb"[\xc2-\xc5\xce-\xd9][\x80-\xbf]|[\xe2-\xef][\x80-\xbf]{2}")


@dataclass(frozen=True, slots=True)
class Record:
    game: Game
    played: date | None = None


def read_record(content: bytes | str) -> Record:
    """Raises `RecordError`, naming the line and the rule, for a record that is misspelt or illegal."""
    if len(content) > MAX_RECORD:
        raise RecordError("That is too long for a game record: the limit is 1 MB.")
    typed = re.split(r"\r\n|\r|\n", content if isinstance(content, str) else _decode(content))
    reader = _Reader(speakers_in(tidy(line[:MAX_LINE]) for line in typed))
    try:
        for number, line in enumerate(typed, 1):
            reader.read(number, line)
        record = reader.finish()
    except FoulError as error:
        raise RecordError(
            f"Line {reader.number}: {error} If the table allowed it, end the line with [let stand]."
        ) from None
    except CribbageError as error:
        raise RecordError(f"Line {reader.number}: {error}" if reader.number else str(error)) from None
    return record


def _decode(content: bytes) -> str:
    decoded = UnicodeDammit(content, [json.detect_encoding(content), "windows-1252", "latin-1"])
    text = decoded.unicode_markup or ""
    if "\0" in text:
        raise RecordError("That is not a text file, so it is not a game record.")
    if decoded.original_encoding in ("windows-1252", "latin-1") and _ACCENT_IN_UTF_8.search(content):
        raise RecordError("The record mixes two encodings, which would garble its accents. Save it again as UTF-8.")
    return text


@dataclass
class _Reader:
    """`number` is the line that an error belongs to. `early` holds the lines that came before the players."""

    speakers: set[str]
    gate: Gate | None = None
    played: date | None = None
    labels: dict[int, int] = field(default_factory=dict)
    early: dict[int, str] = field(default_factory=dict)
    exported: bool = False
    unfinished: bool = False
    number: int = 0
    amended_at: int = 0
    cards_laid: int = 0

    def read(self, number: int, typed: str) -> None:
        if len(typed) > MAX_LINE:
            self.number = number
            raise RecordError(f"A line holds at most {MAX_LINE} characters.")
        line = tidy(typed)
        if not line or line.startswith("#"):
            return
        self.number = number
        log = self.gate.log if self.gate else None
        line, tags = _bare(line, log.setup.players if log else ())
        key, value = split_key(line)
        match "" if log and log.events and name_key(key) in map(name_key, log.setup.players) else key.lower():
            case "format":
                _check_format(value)
                self.exported = True
            case "date":
                self.played = _parse_date(value)
            case "players" if log:
                raise RecordError("A record holds one game, and its players are named once.")
            case "players":
                self._seat(re.split(r"players[\s:\uff1a]*", typed, maxsplit=1, flags=re.IGNORECASE)[1])
            case _ if log is None:
                self.early[number] = line
            case "rules" if log and log.events:
                raise RecordError("The house rules come before the first deal.")
            case "rules" if log:
                self.gate = Gate(new_game(parse_rules(value, log.setup)))
            case _ if line.lower() == "unfinished":
                self.unfinished = True
            case _ if self.gate:
                self._happen(self.gate, line, tags)

    def finish(self) -> Record:
        if self.gate is None:
            if self.early:
                self.number = min(self.early)
                raise _players_come_first(self.early[self.number])
            raise RecordError("The record is empty: it begins with a line such as “Players: North, South”.")
        game = self._settled(self.gate)
        if not self.unfinished:
            game = extend(game, _owed(game))
            if game.phase == "show":
                require_claims(game)
        return Record(game, self.played)

    def _seat(self, text: str) -> None:
        """Of what came before the players, a title is passed over, and the rules hold."""
        setup = Setup(parse_players("\t".join(map(tidy, text.split("\t"))), self.speakers, exported=self.exported))
        for number, line in self.early.items():
            self.number = number
            key, value = split_key(line)
            if key.lower() == "rules":
                setup = parse_rules(value, setup)
            elif _is_an_event(line, setup):
                raise _players_come_first(line)
        self.gate = Gate(new_game(setup))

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
            if isinstance(action, ev.NewDeal):
                if not self.exported:  # a table may have dealt on without one
                    _require_starter(game)
                for owed in _owed(game):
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


def _bare(line: str, names: tuple[str, ...]) -> tuple[str, set[str]]:
    """A line without its comment and its tags, whichever comes first; and the tags."""
    line, last_tags = split_tags(line)
    is_numbered = re.search(r"^deal ?#|\b(adjust|penalty) ", line, re.IGNORECASE)
    line, tags = split_tags(without_comment(line, names, numbered=bool(is_numbered)))
    return line, tags | last_tags


def _is_an_event(line: str, setup: Setup) -> bool:
    with suppress(CribbageError):
        return bool(parse_action(line, set(), setup, {}))
    return False


def _players_come_first(line: str) -> RecordError:
    return RecordError(f"A record begins with its players, as in “Players: North, South”, not {quoted(line)}.")


def _require_starter(game: Game) -> None:
    if game.phase != "show" or game.deal.starter:
        return
    if any(seat is not None and len(game.deal.hand(seat)) == game.variant.hand_size for seat in game.to_show):
        raise RecordError(
            f"Deal {game.deal.number} has no starter, so its hands cannot be counted. "
            "Add a line such as “Starter: 5S” before its first card."
        )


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
