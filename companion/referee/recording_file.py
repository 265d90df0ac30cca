"""A recording as the bytes of a file: gzipped JSON. The models here are the format."""

from __future__ import annotations

import gzip
import zlib
from typing import Annotated, BinaryIO, Literal

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator, ValidationError

from companion.cribbage import Card, CribbageError, parse_card
from companion.cribbage.game import decode_action, decode_setup, encode_action, encode_setup, fold
from companion.cribbage.game.events import Event, Origin
from companion.referee.inputs import Answer, CountNow, Input, Logged, Start, Tap
from companion.referee.phases import Pace, Preferences
from companion.referee.recorder import Recording
from companion.referee.search import Seating
from companion.referee.sightings import Glance, Spot, Trouble
from vision import Outline, Point

FORMAT = 1
RECORDING_MAGIC = b"\x1f\x8b"
MOST_BYTES = 100_000_000  # unpacked: three deals take about one megabyte

_Card = Annotated[Card, PlainValidator(lambda code: parse_card(str(code))), PlainSerializer(str)]
_Event = tuple[str, Origin, bool]
_Spot = tuple[
    int,
    Annotated[tuple[_Card, ...], Field(min_length=1)],
    bool,
    bool,
    Outline,
    bool,
    float,
    bool,
    bool,
    int,
    float,
    float,
    float,
    Point | None,
    int | None,
    bool,
]
_Input = (
    tuple[Literal["table"], float, tuple[int, ...], tuple[Outline, ...], Point, bool, Trouble]
    | tuple[Literal["tap"], tuple[_Event, ...], int]
    | tuple[Literal["answer"], str, str | tuple[_Card, ...]]
    | tuple[Literal["count"], int | None]
    | tuple[Literal["preferences"], Pace, bool]
)


class RecordingError(CribbageError):
    """The bytes are no recording that this release can read. The message goes after the file's name."""


class _Header(BaseModel):
    fifteen_two_recording: int


class _File(_Header):
    """A table lists its cards by their places in `spots`. Actions and the setup are as the store has them."""

    model_config = ConfigDict(allow_inf_nan=False)

    setup: str
    log: tuple[_Event, ...]
    pace: Pace
    hands_only: bool
    seating: Seating
    swept: bool
    spots: list[_Spot]
    inputs: list[_Input]


def encode_recording(recording: Recording) -> bytes:
    (game, preferences, seating, swept), spots = recording.start, dict[Spot, int]()
    inputs = [_plain(given, spots) for given in recording.inputs]
    file = _File.model_construct(
        fifteen_two_recording=FORMAT,
        setup=encode_setup(game.setup),
        log=tuple((encode_action(event.action), event.origin, event.joined) for event in game.events),
        pace=preferences.pace,
        hands_only=preferences.hands_only,
        seating=seating,
        swept=swept,
        spots=list(spots),
        inputs=inputs,
    )
    return gzip.compress(file.model_dump_json().encode(), mtime=0)


def decode_recording(stream: BinaryIO) -> Recording:
    """Raises `RecordingError`."""
    try:
        text = gzip.GzipFile(fileobj=stream).read(MOST_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise RecordingError("is damaged or cut short.") from None
    if len(text) > MOST_BYTES:
        raise RecordingError(f"is too large: a recording unpacks to at most {MOST_BYTES // 10**6} MB.")
    try:
        version = _Header.model_validate_json(text).fifteen_two_recording
    except ValidationError:
        raise RecordingError("is neither a video nor a recording.") from None
    if version > FORMAT:
        raise RecordingError("was saved by a newer Fifteen Two. Update this one to replay it.")
    try:
        file = _File.model_validate_json(text)
        events = [Event(number, *_logged(each)) for number, each in enumerate(file.log, 1)]
        game, spots = fold(decode_setup(file.setup), events), [Spot(*each) for each in file.spots]
        start = Start(game, Preferences(file.pace, file.hands_only), file.seating, file.swept)
        return Recording(start, [_given(each, spots) for each in file.inputs])
    except (ValueError, LookupError, TypeError, AttributeError):
        raise RecordingError("is damaged.") from None


def _plain(given: Input, spots: dict[Spot, int]) -> _Input:
    match given:
        case Glance():
            places = tuple(spots.setdefault(spot, len(spots)) for spot in given.spots)
            return "table", given.time, places, given.unread, given.shift, given.mirrored, given.trouble
        case Tap(events, dropped):
            return "tap", tuple((encode_action(action), origin, joined) for action, origin, joined in events), dropped
        case Answer(question, answer):
            return "answer", question, answer
        case CountNow(seat):
            return "count", seat
        case Preferences(pace, hands_only):
            return "preferences", pace, hands_only


def _given(plain: _Input, spots: list[Spot]) -> Input:
    if plain[0] == "table":
        return Glance(plain[1], tuple(spots[place] for place in plain[2]), *plain[3:])
    if plain[0] == "tap":
        return Tap(tuple(map(_logged, plain[1])), plain[2])
    if plain[0] == "answer":
        return Answer(*plain[1:])
    return CountNow(plain[1]) if plain[0] == "count" else Preferences(*plain[1:])


def _logged(event: _Event) -> Logged:
    return Logged(decode_action(event[0]), *event[1:])
