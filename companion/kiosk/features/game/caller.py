"""What the caller says when the game changes."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, TypedDict

from companion.cribbage import Card, number
from companion.cribbage.game import Game, Line, Reason, say_line, show_name, skunks, standing_events, verdict
from companion.cribbage.game import events as ev
from companion.store import StoredGame

CALLS_KEPT = 4
NEAR_THE_END = 10  # from so many points short, a side is told what it needs
BEST_HAND = 29

Cheer = Literal["twenty-nine", "win", "skunk"]


class CallView(TypedDict):
    key: str
    text: str
    cheers: list[Cheer]


class Caller:
    """Keeps the latest calls, each under a key by which a page says it once. `after_win` adds to a game's last."""

    def __init__(self, after_win: Callable[[StoredGame], str]) -> None:
        self.calls: list[CallView] = []
        self._after_win = after_win

    def hear(self, before: StoredGame | None, after: StoredGame | None) -> None:
        if after is None:
            self.calls = []
            return
        key, game = f"{after.id}-{len(after.game.events)}", after.game
        if before is None or before.id != after.id:
            self.calls = [{"key": key, "text": _for_the_ear(_opening(game)), "cheers": []}]
        elif text := announce(before.game, game):
            text = f"{text} {_for_the_ear(self._after_win(after))}".strip() if _is_won(before.game, game) else text
            self.calls = [
                *self.calls[1 - CALLS_KEPT :],
                {"key": key, "text": text, "cheers": [*cheers(before.game, game)]},
            ]


def announce(before: Game, after: Game) -> str:
    """New points as players say them; after a correction, only the fix and the new totals."""
    actions = [event.action for event in after.events[len(before.events) :]]
    fixes = list(dict.fromkeys(_fixes(before, after, actions)))
    if actions and isinstance(actions[0], ev.Undo | ev.Redo):
        totals = _changed_totals(before, after)
        said = ["Taken back." if isinstance(actions[0], ev.Undo) else "Put back.", totals] if totals else []
    elif fixes or not _only_adds(before, after):
        totals = _changed_totals(before, after)
        heading = f"Correction: {'; '.join(fixes)}." if fixes else "Correction."
        said = [heading, totals or "The scores stand."] if fixes or totals else []
    else:
        said = list(_new_points(before, after, actions))
    if _is_won(before, after):
        said.append(say_score(after))
    elif after.winner is not None and before.winner != after.winner:
        said.append("That may be game.")
    return _for_the_ear(" ".join(filter(None, said)))


def say_score(game: Game) -> str:
    """Every side's score, and what any needs that is near the end; or who has won."""
    sides = range(game.setup.sides)
    scores = ", ".join(f"{game.setup.side_name(side)} {game.scores[side] or 'nothing'}" for side in sides)
    said = [verdict(game), f"{scores}.", *(_needs(game, side) for side in sides)]
    return _for_the_ear(" ".join(filter(None, said)))


def cheers(before: Game, after: Game) -> Iterator[Cheer]:
    if _best_hands(after) > _best_hands(before):
        yield "twenty-nine"
    if _is_won(before, after):
        yield "skunk" if any(skunks(after)) else "win"


def _best_hands(game: Game) -> int:
    return sum(slot.is_show and slot.pegged == BEST_HAND for deal in game.deals for slot in deal.slots)


def _is_won(before: Game, after: Game) -> bool:
    return after.result is not None and (before.result is None or before.winner != after.winner)


def _for_the_ear(text: str) -> str:
    return text.replace(" & ", " and ")


def _opening(game: Game) -> str:
    """Of a game that has just come to the table."""
    if game.phase in ("cut", "over"):
        return "Cut for deal." if game.phase == "cut" else ""
    if len(game.events) > 1:
        return f"{say_score(game)} {show_name(game, None)}."
    return " ".join(["A new game.", *(_line(game, line) for line in game.lines), f"{show_name(game, None)}."])


def _only_adds(before: Game, after: Game) -> bool:
    now = {line.id: line.points for line in after.lines}
    return all(now.get(line.id) == line.points for line in before.lines)


def _new_points(before: Game, after: Game, actions: Sequence[ev.Action]) -> Iterator[str]:
    known = {line.id for line in before.lines}
    new = [line for line in after.lines if line.id not in known]
    moved = [line for line in new if line.reason is Reason.ADJUSTED or (line.points < 0 and not line.slot)]
    yield from (_line(after, line) for line in new if line not in moved)
    is_misdeal = any(isinstance(action, ev.Misdeal) for action in actions)
    is_dealt = len(after.deals) > len(before.deals)
    deal_has_ended = before.phase in ("play", "show") and (is_dealt or after.phase == "done")
    if is_misdeal:
        yield "Misdeal."
    if after.winner is not None:
        return
    if deal_has_ended:
        yield say_score(after)
    elif moved or any(line.points < 0 for line in new):
        yield _changed_totals(before, after)
    else:
        yield from (_needs(after, side) for side, score in enumerate(after.scores) if score > before.scores[side])
    if is_dealt:
        yield f"{show_name(after, None)}."


def _needs(game: Game, side: int) -> str:
    needs = game.variant.needs(side, game.scores[side])
    if game.winner is not None or needs > NEAR_THE_END:
        return ""
    return f"{game.setup.side_name(side)} {'need' if game.setup.are_partners(side) else 'needs'} {number(needs)}."


def _line(game: Game, line: Line) -> str:
    name = game.name_on(line)
    said_before = line.reason is Reason.CARDS and line.found is not None and line.found.said is not None
    if line.reason is Reason.REPEATED or (said_before and not line.points):
        return ""
    words = number(line.points) if line.reason in (Reason.BY_HAND, Reason.IN_PLAY, Reason.EXTRA) else say_line(line)
    if line.reason is Reason.PENALTY:
        words = f"{number(line.points)} for a {words.replace(':', ',')}"
    return f"{name}'s {line.part}: {words}." if line.part in ("hand", "crib") else f"{name}: {words}."


def _fixes(before: Game, after: Game, actions: Sequence[ev.Action]) -> Iterator[str]:
    """What the corrections among `actions` have changed, where the table can see it."""
    if not any(isinstance(action, ev.Correct | ev.Insert) for action in actions):
        return
    was = {event.id: event.action for event in standing_events(before)}
    for action in actions:
        match action:
            case ev.Correct(action=ev.NewDeal(dealer)) | ev.Insert(action=ev.NewDeal(dealer)):
                yield f"{after.setup.players[dealer]} deals"
            case ev.Adjust(seat, points, reason, True):
                yield f"{number(points)} to {after.setup.players[seat]} for the {reason or 'foul'}"
            case ev.Correct(target, new):
                for old_card, new_card in zip(_cards(was.get(target)), _cards(new), strict=False):
                    if new_card and old_card[:1] != new_card[:1]:
                        yield f"the {new_card[0].name}" + (f", not the {old_card[0].name}" if old_card else "")


def _cards(action: ev.Action | None) -> tuple[ev.Seen, ...]:
    """The cards of an action that are there for all to see."""
    match action:
        case ev.Lay(card=card) | ev.Starter(card):
            return (card,)
        case ev.Show(cards=cards) | ev.Crib(cards):
            return cards
        case ev.StarterRank(rank):
            return ((Card.of_rank(rank),),)
        case ev.ShowRanks(ranks=ranks):
            return ev.certain([Card.of_rank(rank) for rank in ranks])
    return ()


def _changed_totals(before: Game, after: Game) -> str:
    changed = [side for side, score in enumerate(after.scores) if score != before.scores[side]]
    verbs = {side: "have" if after.setup.are_partners(side) else "has" for side in changed}
    return " ".join(f"{after.setup.side_name(side)} {verb} {after.scores[side]}." for side, verb in verbs.items())
