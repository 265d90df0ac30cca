"""What the table may take up or leave: penalties, and second thoughts about points that were pegged by hand."""

from collections.abc import Iterator
from typing import TypedDict

from companion.cribbage import hand_points
from companion.cribbage.game import Game, Line, Reason, Slot, hand_is_known, peg_just_before
from companion.cribbage.game import events as ev
from companion.kiosk.features.game.slots import slot_name
from companion.kiosk.features.game.taps import step_to_undo


class OfferChoiceView(TypedDict):
    """A tap: `tap` is its name in `TAPS`, and `body` its request."""

    label: str
    tap: str
    body: dict[str, int | str]


class OfferView(TypedDict):
    """`leave` labels the button that puts it away with nothing done, if that is not one of the `choices`."""

    key: str
    text: str
    choices: list[OfferChoiceView]
    leave: str


def offers(game: Game) -> list[OfferView]:
    if not game.deals or game.result is not None:
        return []
    found = list(_fouls(game))[:1]
    deal, latest = game.deal, {event.id: event.action for event in step_to_undo(game) or ()}
    line = deal.lines[-1] if deal.lines else None
    if game.winner is None and line and line.event in latest and (slot := deal.slot(line.slot)):
        found += _second_thoughts(game, line, slot, latest[line.event])
    return found


def _fouls(game: Game) -> Iterator[OfferView]:
    for foul in game.deal.fouls:
        if not foul.stands:
            penalty = [_choice("Take the penalty", "foul", event=foul.event, penalty=True)] if foul.go else []
            stand = _choice("Let it stand", "foul", event=foul.event, penalty=False)
            yield {"key": f"foul-{foul.event}", "text": foul.message, "choices": [*penalty, stand], "leave": ""}


def _second_thoughts(game: Game, line: Line, slot: Slot, action: ev.Action) -> Iterator[OfferView]:
    """About the points that `action` has only just pegged for `slot`."""
    deal, names = game.deal, game.setup.players
    name = names[slot.seat]

    def offer(text: str, choice: OfferChoiceView, leave: str = "Leave it") -> OfferView:
        return {"key": line.id, "text": text, "choices": [choice], "leave": leave}

    def more(points: int) -> OfferChoiceView:
        return _choice(f"Peg {points} more", "peg", seat=slot.seat, points=points, extra=True)

    if isinstance(action, ev.Peg | ev.PegPlay) and line.reason is Reason.REPEATED:
        yield offer(f"The cards have already pegged those points for {name}.", more(action.points))
    elif slot.is_show and slot.said is None and (twin := peg_just_before(game, slot)):
        once = _choice("Yes, peg it once", "withdraw", event=twin.event)
        yield offer(f"{name} has just pegged {twin.points} by hand. Was that this {slot.kind}?", once, "No")
    elif slot.score and slot.said is not None and (excess := slot.said - slot.score.points) > 0:
        seat = game.variant.opponent(slot.seat)
        take = _choice(
            f"Give {names[seat]} {excess}", "adjust", seat=seat, points=excess, reason="pegging too many", penalty=True
        )
        yield offer(f"{name} claimed {excess} too many. The opponent may take them.", take)
    elif slot.kind == "hand" and slot.score is None and deal.starter and hand_is_known(game, slot.seat):
        due = hand_points(deal.hand(slot.seat), deal.starter[0])
        if due != slot.pegged and slot.stage == "done":
            text = f"{name} pegged {slot.pegged}, but the cards make {due}."
            yield offer(text, _choice(f"Make it {due}", "show", seat=slot.seat))
    elif isinstance(action, ev.Lay) and slot.said and _was_pegged_before_another_card(game, slot):
        text = f"{name} pegged {slot.said} by hand earlier. Was that for {slot_name(game, slot)}?"
        yield offer(text, more(slot.said), "Yes")


def _was_pegged_before_another_card(game: Game, slot: Slot) -> bool:
    """Whether the side has laid an earlier card since it last pegged by hand."""
    deal, partners = game.deal, game.setup.members(game.setup.side(slot.seat))
    by_hand = [line.event for line in deal.lines if line.reason is Reason.IN_PLAY and line.seat in partners]
    return bool(by_hand) and any(by_hand[-1] < laid.event < slot.event for laid in deal.plays if laid.seat in partners)


def _choice(label: str, tap: str, **body: int | str) -> OfferChoiceView:
    return {"label": label, "tap": tap, "body": body}
