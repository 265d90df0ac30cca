"""Under muggins nobody loses points by the camera's fault: those that it finds too late to be claimed are pegged."""

from __future__ import annotations

from collections.abc import Iterator

from companion.cribbage.game import Deal, Game, Slot
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action, Event
from companion.referee.log.spans import deal_of, span_of


def late_claims(before: Game, game: Game, deal_id: int) -> Iterator[Action]:
    """The claims to add, mend or withdraw, now that the camera has changed a deal from what it was `before`."""
    old, deal = deal_of(before, deal_id), deal_of(game, deal_id)
    if not (game.setup.rules.muggins and old and deal):
        return
    events, end = span_of(game, deal_id)
    for event in filter(_is_own_claim, events):
        slot = _slot_of(event.action, deal)
        claim = _claim(slot) if slot else None
        if claim != event.action:
            yield ev.Correct(event.id, claim)
    offered = set(map(_gist, old.slots))
    following = dict(zip((event.id for event in events), [*(event.id for event in events[1:]), end], strict=False))
    for slot in deal.slots:
        is_lost = slot.stage == "done" and slot.said is None and slot.missed and _gist(slot) not in offered
        pegged_by_hand = not slot.is_show and deal.credit[game.setup.side(slot.seat)] >= slot.missed
        if is_lost and not pegged_by_hand and (claim := _claim(slot)) and (place := following.get(slot.event)):
            yield ev.Insert(place, claim)


def _is_own_claim(event: Event) -> bool:
    return event.origin == "camera" and isinstance(event.action, ev.Peg | ev.PegPlay) and event.action.points > 0


def _slot_of(claim: Action, deal: Deal) -> Slot | None:
    if isinstance(claim, ev.PegPlay):
        return deal.slot(f"{claim.laid}-play")
    assert isinstance(claim, ev.Peg)
    return deal.shown(None if claim.part == "crib" else claim.seat)


def _claim(slot: Slot) -> ev.Peg | ev.PegPlay | None:
    if not (slot.score and slot.score.points):
        return None
    if slot.is_show:
        return ev.Peg(slot.seat, slot.score.points, "crib" if slot.kind == "crib" else "hand")
    return ev.PegPlay(slot.seat, slot.score.points, slot.event)


def _gist(slot: Slot) -> object:
    """Equal for one chance to score, even if corrections have moved its card to another event."""
    card = () if slot.is_show or not slot.cards else slot.cards[-1][:1]
    return slot.kind, slot.seat, card, slot.score and slot.score.points
