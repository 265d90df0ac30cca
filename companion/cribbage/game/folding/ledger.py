"""Moving the pegs: the one place where a score changes and a game is won."""

from dataclasses import replace
from itertools import takewhile

from companion.cribbage.game.events import Part
from companion.cribbage.game.state import Game, Line, Reason, Slot
from companion.cribbage.scoring import Score


def move_peg(
    game: Game, event: int, seat: int, part: Part, points: int, reason: Reason, slot: Slot | None = None, note: str = ""
) -> Game:
    """Write a line on the score sheet. After the winning point nothing more is written."""
    if game.winner is not None:
        return game
    side = game.setup.side(seat)
    score = max(0, game.scores[side] + points)
    won = game.no_win_before is None and game.variant.is_out(side, score)
    scores = put(game.scores, side, game.variant.target_of(side) if won else score)
    # Going forward, the back peg leaps over the front one. Going back, only the front peg moves.
    back = game.scores[side] if points > 0 else min(game.back_pegs[side], max(0, score - 1))
    lines = game.deal.lines
    slot_id = slot.id if slot else None
    line = Line(_unused_id(event, slot_id, lines), event, seat, part, points, reason, scores, slot_id, slot, note)
    game = replace(game, scores=scores, back_pegs=put(game.back_pegs, side, back), winner=seat if won else None)
    return game.with_deal(lines=(*lines, line))


def peg_slot(game: Game, event: int, slot: Slot, total: int, reason: Reason) -> Game:
    """Bring what a slot has pegged to `total`."""
    game = game.with_slot(replace(slot, pegged=total))
    return move_peg(game, event, slot.seat, part_of(slot), total - slot.pegged, reason, slot)


def score_slot(game: Game, event: int, slot: Slot) -> Game:
    """Peg what the cards of a slot make, less what the player has pegged for it already."""
    assert slot.score is not None
    side = game.setup.side(slot.seat)
    rest = Score(tuple(found for found in slot.score.combinations if found.kind not in ("heels", "go", "last_card")))
    if rest != slot.score and game.variant.in_stinkhole(side, game.scores[side] - slot.pegged + rest.points):
        game = _score_slot(game, event, replace(slot, score=rest))
        return move_peg(game, event, slot.seat, "pegging", 0, Reason.STINKHOLE, slot)
    return _score_slot(game, event, slot)


def _score_slot(game: Game, event: int, slot: Slot) -> Game:
    assert slot.score is not None
    if game.winner is not None:
        return game.with_slot(slot if slot.said is not None else replace(slot, stage="late"))
    due = slot.score.points
    if game.setup.rules.muggins and slot.kind not in ("heels", "go"):
        if slot.said is None:
            return game.with_slot(replace(slot, stage="claim"))
        return claim(game, event, slot, slot.said) if slot.said > due else game.with_slot(replace(slot, stage="call"))
    slot = replace(slot, stage="done")
    if not due and not slot.is_show:
        return game.with_slot(slot)
    return peg_slot(game, event, slot, due, Reason.CARDS)


def claim(game: Game, event: int, slot: Slot, points: int) -> Game:
    """Under muggins, peg what the player says that a slot is worth, but never more than it is."""
    assert slot.score is not None
    due = slot.score.points
    if points > due:
        return peg_slot(game, event, replace(slot, said=points, stage="done"), due, Reason.CLAIM)
    return peg_slot(game, event, replace(slot, said=points, stage="call"), points, Reason.CLAIM)


def close_slots(game: Game, slots: list[Slot]) -> Game:
    """Under muggins, end the time for claiming and calling these slots. What nobody took is lost."""
    for slot in slots:
        if slot.hidden:
            game = game.with_slot(replace(slot, stage="done"))
    return game


def part_of(slot: Slot) -> Part:
    return "hand" if slot.kind == "hand" else "crib" if slot.kind == "crib" else "pegging"


def put(values: tuple[int, ...], place: int, value: int) -> tuple[int, ...]:
    return (*values[:place], value, *values[place + 1 :])


def _unused_id(event: int, slot_id: str | None, lines: tuple[Line, ...]) -> str:
    base = slot_id or str(event)
    rivals = lines if slot_id else takewhile(lambda line: line.event == event, reversed(lines))
    earlier = sum(line.id.partition("_")[0] == base for line in rivals)
    return f"{base}_{earlier + 1}" if earlier else base
