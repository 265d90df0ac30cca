"""The lines of the score sheet in words. Nothing that scores may depend on these."""

from companion.cribbage.game.state import Line, Reason
from companion.cribbage.speech import number, say, say_play

_FIXED = {
    Reason.BY_HAND: "pegged by hand",
    Reason.IN_PLAY: "in the play",
    Reason.EXTRA: "in the play",
    Reason.AS_PEGGED: "as pegged at the time",
    Reason.NOTHING: "no points",
    Reason.REPEATED: "already pegged",
    Reason.ADJUSTED: "adjusted",
    Reason.PENALTY: "penalty",
    Reason.HEAD_START: "three for last",
    Reason.STINKHOLE: "in the stinkhole, which cannot be left on heels, a go or last card",
    Reason.MISDEAL: "withdrawn for a misdeal",
}


def say_line(line: Line) -> str:
    """Why a peg moved: "fifteen two", "claims six", "penalty: renege"."""
    match line.reason:
        case Reason.CARDS:
            return _cards(line)
        case Reason.CLAIM:
            return _claim(line)
        case Reason.MUGGINS:
            return _muggins(line)
    return ": ".join(filter(None, (_FIXED[line.reason], line.note)))


def _cards(line: Line) -> str:
    slot = line.found
    assert slot is not None
    assert slot.score is not None
    words = say_play(slot.score, slot.count) if slot.kind == "play" else say(slot.score)
    if slot.said is None:
        return words
    return f"{words} ({number(slot.pegged)} already pegged)" if line.points else f"{words} (already pegged)"


def _claim(line: Line) -> str:
    slot = line.found
    assert slot is not None
    assert slot.score is not None
    assert slot.said is not None
    too_many = slot.said > slot.score.points
    return f"claims {number(slot.said)}" + (f", but the cards make {number(slot.score.points)}" if too_many else "")


def _muggins(line: Line) -> str:
    slot = line.found
    if slot is None or slot.score is None:
        return "muggins"
    taken = [f"muggins for {number(line.points)}"] if line.points else []
    uncalled = [f"{number(slot.missed - line.points)} went uncalled"] if slot.missed != line.points else []
    return f"{', and '.join(taken + uncalled) or 'nothing was missed'}: {say(slot.score)}"
