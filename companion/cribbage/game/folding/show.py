"""How the starter, the hands and the crib change a game."""

from dataclasses import replace

from companion.cribbage.game.events import Seen, Starter, likeliest
from companion.cribbage.game.folding.ledger import close_slots, part_of, put, score_slot
from companion.cribbage.game.folding.play import end_play
from companion.cribbage.game.state import Game, Line, Reason, Slot
from companion.cribbage.scoring import count_hand, heels

# The play so often ends on a peg of up to this many points that an equal hand may well be a coincidence.
COMMON_PEG = 4


def turn_starter(game: Game, event: int, action: Starter) -> Game:
    if game.deal.starter:
        return game
    game = game.with_deal(starter=action.card)
    if action.card and heels(action.card[0]).points:
        game = _score_heels(game, event)
    for seat in game.show_order:
        slot = game.deal.shown(seat)
        if slot and slot.stage == "waiting":
            game = _count(game, event, slot)
    return game


def show(game: Game, event: int, seat: int | None, cards: tuple[Seen, ...]) -> Game:
    """Lay out a seat's hand, or for None the crib, after every earlier hand that the play has made known."""
    game = begin_show(game)
    order = game.show_order
    for earlier in order[: order.index(seat)]:
        if earlier is not None and not game.deal.shown(earlier) and hand_is_known(game, earlier):
            game = _lay_out(game, event, earlier, ())
    return _lay_out(game, event, seat, cards)


def throw_in(game: Game, event: int, seat: int | None) -> Game:
    game = begin_show(game)
    slot = game.deal.shown(seat) or empty_slot(game, event, seat)
    if game.deal.shown(seat) and slot.stage != "waiting":
        return game
    return game.with_slot(replace(slot, stage="unshown"))


def begin_show(game: Game) -> Game:
    return close_slots(end_play(game), [slot for slot in game.deal.slots if not slot.is_show])


def hand_is_known(game: Game, seat: int) -> bool:
    return len(game.deal.hand(seat)) == game.variant.hand_size


def empty_slot(game: Game, event: int, seat: int | None) -> Slot:
    deal = game.deal
    return Slot(deal.show_id(seat), "crib" if seat is None else "hand", deal.dealer if seat is None else seat, event)


def peg_just_before(game: Game, slot: Slot) -> Line | None:
    """The line before a show, if the same side pegged by hand there, as part of the play, just what the show makes."""
    before = [line for line in game.deal.lines if line.slot != slot.id]
    if not before or not slot.score:
        return None
    last = before[-1]
    same = game.setup.side(last.seat) == game.setup.side(slot.seat) and last.points == slot.score.points
    return last if same and last.slot is None and last.reason is Reason.BY_HAND and last.part == "pegging" else None


def _lay_out(game: Game, event: int, seat: int | None, cards: tuple[Seen, ...]) -> Game:
    slot = game.deal.shown(seat) or empty_slot(game, event, seat)
    if slot.score is not None:
        return game
    if not cards and seat is not None:
        cards = game.deal.played_by(seat)
    return _count(game, event, replace(slot, cards=cards, event=event))


def _count(game: Game, event: int, slot: Slot) -> Game:
    hand, starter = likeliest(slot.cards), game.deal.starter[:1]
    size = game.variant.show_size(crib=slot.kind == "crib")
    if len(hand) != size or len({*hand, *starter}) != size + 1:
        return game.with_slot(replace(slot, stage="waiting"))
    slot = replace(slot, score=count_hand(hand, starter[0], crib=slot.kind == "crib", variant=game.variant))
    pegged = peg_just_before(game, slot)
    if slot.said is None and pegged and pegged.points > COMMON_PEG:
        game = _take_over(game, pegged, slot)
        slot = replace(slot, pegged=pegged.points, said=pegged.points)
    return score_slot(game, event, slot)


def _score_heels(game: Game, event: int) -> Game:
    deal = game.deal
    slot = Slot(f"{deal.id}-heels", "heels", deal.dealer, event, (deal.starter,), heels(deal.starter[0]))
    side = game.setup.side(deal.dealer)
    first = next((line for line in deal.lines if line.part == "pegging"), None)
    # A 2 that the dealer pegged by hand before anyone else scored was for this jack.
    if first and first.slot is None and first.points == 2 and game.setup.side(first.seat) == side:
        game = _take_over(game, first, slot)
        slot = replace(slot, pegged=2, said=2) if deal.credit[side] >= 2 else slot
    return score_slot(game, event, slot)


def _take_over(game: Game, line: Line, slot: Slot) -> Game:
    """File a line that was pegged by hand under the slot that it turns out to have been for."""
    deal, side = game.deal, game.setup.side(line.seat)
    return game.with_deal(
        lines=tuple(replace(old, part=part_of(slot), slot=slot.id) if old is line else old for old in deal.lines),
        credit=put(deal.credit, side, max(0, deal.credit[side] - line.points)),
    )
