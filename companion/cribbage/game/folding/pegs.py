"""How points in the players' own words change a game: pegging by hand, claims, and calls of muggins."""

from dataclasses import replace

from companion.cribbage.game.events import Muggins, Peg, PegPlay
from companion.cribbage.game.folding.ledger import (
    claim,
    close_slots,
    move_peg,
    part_of,
    peg_slot,
    put,
)
from companion.cribbage.game.folding.show import begin_show, empty_slot, hand_is_known, show
from companion.cribbage.game.state import Game, Reason, Slot, Stage
from companion.cribbage.position import ALWAYS_FITS


def peg(game: Game, event: int, action: Peg) -> Game:
    if game.winner is not None:
        return game
    if action.part:
        return _peg_show(game, event, None if action.part == "crib" else action.seat, action.points)

    side = game.setup.side(action.seat)
    own = [slot for slot in game.deal.slots if game.setup.side(slot.seat) == side]
    if repeated := _repeated(game, own, action.points):
        return _hold_back(game, event, action, repeated)
    if unclaimed := next((slot for slot in own if slot.stage == "claim"), None):
        return _claim(game, event, unclaimed, action.points)
    if game.deal.play_over:
        for seat in game.to_show:
            if game.setup.side(game.deal.dealer if seat is None else seat) == side:
                return _peg_show(game, event, seat, action.points)
    if claimed := next((slot for slot in reversed(own) if slot.stage == "call"), None):
        return _claim(game, event, claimed, (claimed.said or 0) + action.points)
    if not game.deal.play_over:
        return _peg_on_credit(game, event, action.seat, action.points)
    if own and own[-1].is_show and own[-1].score is None:
        total = own[-1].pegged + action.points
        return peg_slot(game, event, replace(own[-1], said=total, stage="done"), total, Reason.BY_HAND)
    return move_peg(game, event, action.seat, "other", action.points, Reason.BY_HAND)


def peg_play(game: Game, event: int, action: PegPlay) -> Game:
    if game.winner is not None:
        return game
    if repeated := pegged_by_the_cards(game, action):
        return _hold_back(game, event, action, repeated)
    slot = game.deal.slot(f"{action.laid}-play")
    if slot and slot.hidden and not action.extra:
        return _claim(game, event, slot, (slot.said or 0) + action.points)
    game = _peg_on_credit(game, event, action.seat, action.points, Reason.EXTRA if action.extra else Reason.IN_PLAY)
    *earlier, line = game.deal.lines
    return game.with_deal(lines=(*earlier, replace(line, shared=action.shared)))


def pegged_by_the_cards(game: Game, action: PegPlay) -> Slot | None:
    """The slot of the play that has just pegged these very points for this side, with none pegged by hand since.

    A claim for a card can repeat nothing but the go that followed that card.
    """
    deal, side = game.deal, game.setup.side(action.seat)
    own = [slot for slot in deal.slots if game.setup.side(slot.seat) == side and not slot.is_show]
    if action.laid is not None:
        own = [slot for slot in own if slot.id == f"{action.laid}-go"]
    slot = None if action.extra else _repeated(game, own, action.points)
    for line in reversed(deal.lines if slot else ()):
        if slot and line.slot == slot.id:
            return slot
        if line.reason in (Reason.IN_PLAY, Reason.EXTRA):
            break
    return None


def call_muggins(game: Game, event: int, action: Muggins) -> Game:
    slot = callable_slot(game, action.seat, action.laid)
    if slot is None or slot.score is None:
        # The companion has not seen the cards, so it takes the table's word.
        return move_peg(game, event, action.seat, "other", action.points, Reason.MUGGINS) if action.points else game
    game = close_slots(game, [slot])
    return move_peg(game, event, action.seat, "other", min(action.points, slot.missed), Reason.MUGGINS, slot)


def callable_slot(game: Game, seat: int, laid: int | None = None) -> Slot | None:
    """What this seat could call muggins on: an opponent's latest claim, or a card laid without one.

    With `laid`, only the card of that event will do.
    """
    for slot in reversed(game.deal.slots):
        if laid is not None and slot.id != f"{laid}-play":
            continue
        is_open = slot.stage == "call" or (slot.stage == "claim" and not slot.is_show)
        if is_open and game.setup.side(slot.seat) != game.setup.side(seat):
            return slot
    return None


def go_is_coming(game: Game, seat: int) -> bool:
    """Whether this seat's side would take the go if the running count ended now, as it could."""
    deal, side = game.deal, game.setup.side(seat)
    return deal.count > ALWAYS_FITS and game.setup.side(deal.plays[-1].seat) == side and not deal.credit[side]


def _peg_on_credit(game: Game, event: int, seat: int, points: int, reason: Reason = Reason.BY_HAND) -> Game:
    side = game.setup.side(seat)
    if points == 1 and game.variant.in_stinkhole(side, game.scores[side]):  # In the play, only a go makes 1.
        return move_peg(game, event, seat, "pegging", 0, Reason.STINKHOLE)
    if reason is not Reason.EXTRA:
        game = game.with_deal(credit=put(game.deal.credit, side, game.deal.credit[side] + points))
    return move_peg(game, event, seat, "pegging", points, reason)


def _hold_back(game: Game, event: int, action: Peg | PegPlay, slot: Slot) -> Game:
    game = game.with_slot(replace(slot, said=(slot.said or 0) + action.points))
    return move_peg(game, event, action.seat, part_of(slot), 0, Reason.REPEATED, slot)


def _repeated(game: Game, own: list[Slot], points: int) -> Slot | None:
    """The slot that the cards have just pegged, if these points are the same ones again, whole or in part."""
    shows = [slot for slot in own if slot.is_show]
    if shows:
        recent = shows[-1:]
    else:
        last_card = max((place for place, slot in enumerate(own) if slot.kind == "play"), default=0)
        # The go for one count is still fresh when the same side has had to lead the next.
        recent = own[last_card - 1 :] if last_card and own[last_card - 1].kind == "go" else own[last_card:]
    for slot in reversed(recent):
        if slot.score and slot.stage == "done" and not (game.setup.rules.muggins and slot.kind not in ("heels", "go")):
            left = slot.pegged - (slot.said or 0)
            if 0 < points <= left and points in (left, *(found.points for found in slot.score.combinations)):
                return slot
    return None


def _peg_show(game: Game, event: int, seat: int | None, points: int) -> Game:
    if game.setup.rules.muggins and seat is not None and not game.deal.shown(seat) and hand_is_known(game, seat):
        game = show(game, event, seat, ())
    game = begin_show(game)
    slot = game.deal.shown(seat) or empty_slot(game, event, seat)
    if slot.stage == "claim":
        return _claim(game, event, slot, points)
    if slot.score is not None:
        return game
    game = close_slots(game, [other for other in game.deal.slots if other.stage == "call"])
    stage: Stage = "waiting" if slot.stage == "waiting" else "done"
    return peg_slot(
        game, event, replace(slot, said=points, stage=stage), points, Reason.BY_HAND if points else Reason.NOTHING
    )


def _claim(game: Game, event: int, slot: Slot, points: int) -> Game:
    if slot.is_show:
        game = close_slots(game, [other for other in game.deal.slots if other.stage == "call" and other.id != slot.id])
    elif slot.score and points == slot.score.points + 1 and go_is_coming(game, slot.seat):
        # The one point too many is the go, which the table knows of before the next card shows it.
        already = slot.said == points - 1
        return _peg_on_credit(game if already else claim(game, event, slot, points - 1), event, slot.seat, 1)
    return claim(game, event, slot, points)
