"""What the caller says when the game changes."""

from typing import TypedDict

from companion.cribbage import number
from companion.cribbage.game import (
    Game,
    Line,
    Reason,
    say_line,
    show_name,
    standing_events,
    verdict,
)
from companion.cribbage.game import events as ev
from companion.store import StoredGame

CALLS_KEPT = 4


class CallView(TypedDict):
    key: str
    text: str


class Caller:
    """Keeps the latest calls, each under a key by which a page says it once."""

    def __init__(self) -> None:
        self.calls: list[CallView] = []

    def hear(self, before: StoredGame | None, after: StoredGame | None) -> None:
        if after is None:
            self.calls = []
            return
        same_game = before is not None and before.id == after.id
        text = announce(before.game, after.game) if before and same_game else _opening(after.game)
        earlier = self.calls[1 - CALLS_KEPT :] if same_game else []
        if text or not same_game:
            self.calls = [*earlier, {"key": f"{after.id}-{len(after.game.events)}", "text": text}]


def announce(before: Game, after: Game) -> str:
    """New points as players say them; after a correction, only the fix and the new totals."""
    actions = [event.action for event in after.events[len(before.events) :]]
    if any(isinstance(action, ev.Undo | ev.Redo | ev.Correct | ev.Insert) for action in actions):
        said = _amendment(before, after, actions)
    else:
        known = {line.id for line in before.lines}
        new = [line for line in after.lines if line.id not in known]
        fixes = [line for line in new if line.reason is Reason.ADJUSTED or (line.points < 0 and not line.slot)]
        said = [_line(after, line) for line in new if line not in fixes]
        if any(isinstance(action, ev.Misdeal) for action in actions):
            said.append("Misdeal.")
        if fixes or any(line.points < 0 for line in new):
            said.append(_totals(before, after))
        if len(after.deals) > len(before.deals):
            said.append(_opening(after))
    if after.winner is not None and (before.winner != after.winner or (after.result and not before.result)):
        said.append(verdict(after) if after.result else "That may be game.")
    return " ".join(filter(None, said))


def _opening(game: Game) -> str:
    if game.phase == "over":
        return ""
    return f"{show_name(game, None)}." if game.deals else "Cut for deal."


def _line(game: Game, line: Line) -> str:
    name = game.setup.players[line.seat]
    said_before = line.reason is Reason.CARDS and line.found is not None and line.found.said is not None
    if line.reason is Reason.REPEATED or (said_before and not line.points):
        return ""
    words = number(line.points) if line.reason is Reason.BY_HAND else say_line(line)
    if line.reason is Reason.PENALTY:
        words = f"{number(line.points)} for a {words.replace(':', ',')}"
    return f"{name}'s {line.part}: {words}." if line.part in ("hand", "crib") else f"{name}: {words}."


def _amendment(before: Game, after: Game, actions: list[ev.Action]) -> list[str]:
    totals = _totals(before, after)
    if isinstance(actions[0], ev.Undo | ev.Redo):
        return ["Taken back." if isinstance(actions[0], ev.Undo) else "Put back.", totals] if totals else []
    fixes = list(dict.fromkeys(_fixes(before, after, actions)))
    if not fixes and not totals:
        return []
    return [f"Correction: {'; '.join(fixes)}." if fixes else "Correction.", totals or "The scores stand."]


def _fixes(before: Game, after: Game, actions: list[ev.Action]) -> list[str]:
    was = {event.id: event.action for event in standing_events(before)}
    fixes = []
    for action in actions:
        match action:
            case ev.Correct(action=ev.NewDeal(dealer)) | ev.Insert(action=ev.NewDeal(dealer)):
                fixes.append(f"{after.setup.players[dealer]} deals")
            case ev.Adjust(seat, points, reason, True):
                fixes.append(f"{number(points)} to {after.setup.players[seat]} for the {reason or 'foul'}")
            case ev.Correct(target, new):
                for old_card, new_card in zip(_cards(was.get(target)), _cards(new), strict=False):
                    if new_card and old_card[:1] != new_card[:1]:
                        fixes.append(f"the {new_card[0].name}" + (f", not the {old_card[0].name}" if old_card else ""))
    return fixes


def _cards(action: ev.Action | None) -> tuple[ev.Seen, ...]:
    """The cards of an action that are there for all to see."""
    if isinstance(action, ev.Lay | ev.Starter):
        return (action.card,)
    return action.cards if isinstance(action, ev.Show | ev.Crib) else ()


def _totals(before: Game, after: Game) -> str:
    changed = [side for side, score in enumerate(after.scores) if score != before.scores[side]]
    verbs = {side: "have" if after.setup.are_partners(side) else "has" for side in changed}
    return " ".join(f"{after.setup.side_name(side)} {verb} {after.scores[side]}." for side, verb in verbs.items())
