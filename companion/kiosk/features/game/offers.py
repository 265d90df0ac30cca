"""What the table may take up or ignore: penalties, and second thoughts about points pegged by hand."""

from collections.abc import Iterator
from typing import TypedDict

from companion.cribbage import hand_points
from companion.cribbage.game import Game, Reason, Slot, hand_is_known, peg_just_before
from companion.cribbage.game import events as ev


class OfferChoiceView(TypedDict):
    """A tap: `tap` is its name in `TAPS`, and `body` its request."""

    label: str
    tap: str
    body: dict[str, int | str]


class OfferView(TypedDict):
    text: str
    choices: list[OfferChoiceView]


def offers(game: Game) -> list[OfferView]:
    if not game.deals or game.result is not None:
        return []
    found = list(_fouls(game))[:1]
    lines = game.deal.lines
    if (
        game.winner is None
        and lines
        and lines[-1].event == len(game.events)
        and (slot := game.deal.slot(lines[-1].slot))
    ):
        found += _second_thoughts(game, slot)
    return found


def _fouls(game: Game) -> Iterator[OfferView]:
    for foul in game.deal.fouls:
        if not foul.stands:
            penalty = [_choice("Take the penalty", "foul", event=foul.event, penalty=True)] if foul.go else []
            yield _offer(foul.message, *penalty, _choice("Let it stand", "foul", event=foul.event, penalty=False))


def _second_thoughts(game: Game, slot: Slot) -> Iterator[OfferView]:
    """About the points that have only just been pegged for `slot`."""
    deal, names, action = game.deal, game.setup.players, game.events[-1].action
    name = names[slot.seat]
    if isinstance(action, ev.Peg) and deal.lines[-1].reason is Reason.REPEATED:
        more = _choice(
            f"Peg {action.points} more", "adjust", seat=action.seat, points=action.points, reason="pegged by hand"
        )
        yield _offer(f"The cards have already pegged those points for {name}.", more)
    elif slot.is_show and slot.said is None and (twin := peg_just_before(game, slot)):
        once = _choice("Yes, peg it once", "withdraw", event=twin.event)
        yield _offer(f"{name} has just pegged {twin.points} by hand. Was that this {slot.kind}?", once)
    elif slot.score and slot.said is not None and (excess := slot.said - slot.score.points) > 0:
        seat = game.variant.left_of(slot.seat)[0]
        take = _choice(
            f"Give {names[seat]} {excess}", "adjust", seat=seat, points=excess, reason="pegging too many", penalty=True
        )
        yield _offer(f"{name} claimed {excess} too many. The opponent may take them.", take)
    elif slot.kind == "hand" and slot.score is None and deal.starter and hand_is_known(game, slot.seat):
        due = hand_points(deal.hand(slot.seat), deal.starter[0])
        if due != slot.pegged and slot.stage == "done":
            yield _offer(
                f"{name} pegged {slot.pegged}, but the cards make {due}.",
                _choice(f"Make it {due}", "show", seat=slot.seat),
            )


def _offer(text: str, *choices: OfferChoiceView) -> OfferView:
    return {"text": text, "choices": list(choices)}


def _choice(label: str, tap: str, **body: int | str) -> OfferChoiceView:
    return {"label": label, "tap": tap, "body": body}
