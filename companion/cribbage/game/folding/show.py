"""How the starter, the hands and the crib change a game."""

from collections import Counter
from dataclasses import replace

from companion.cribbage.cards import SUITS, Card
from companion.cribbage.game.events import Seen, ShowRanks, likeliest
from companion.cribbage.game.folding.ledger import close_slots, part_of, put, score_slot
from companion.cribbage.game.folding.play import end_play
from companion.cribbage.game.state import Game, Line, Reason, Slot
from companion.cribbage.scoring import Suits, count_hand, heels

# The play so often ends on a peg of up to this many points that an equal hand may well be a coincidence.
COMMON_PEG = 4


def turn_starter(game: Game, event: int, card: Seen) -> Game:
    rank = game.deal.starter_rank
    if game.deal.starter or (rank and card and card[0].rank != rank.rank):
        return game
    return _with_starter(game.with_deal(starter=card), event)


def turn_starter_rank(game: Game, event: int, rank: int) -> Game:
    return game if game.deal.turned else _with_starter(game.with_deal(starter_rank=Card.of_rank(rank)), event)


def show(game: Game, event: int, seat: int | None, cards: tuple[Seen, ...]) -> Game:
    """Lay out a seat's hand, or for None the crib, after every earlier hand that the play has made known."""
    return _lay_out(_show_earlier(game, event, seat), event, seat, cards)


def show_ranks(game: Game, event: int, action: ShowRanks) -> Game:
    game = _show_earlier(game, event, action.seat)
    slot = game.deal.shown(action.seat) or empty_slot(game, event, action.seat)
    if slot.score is not None:
        return game
    ranks, suits = tuple(map(Card.of_rank, action.ranks)), Suits(action.flush, action.nobs)
    return _count(game, event, replace(slot, cards=(), ranks=ranks, suits=suits, event=event))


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


def _with_starter(game: Game, event: int) -> Game:
    deal = game.deal
    if deal.turned and heels(deal.turned).points and not deal.slot(f"{deal.id}-heels"):
        game = _score_heels(game, event, deal.turned)
    for seat in game.show_order:
        slot = game.deal.shown(seat)
        if slot and slot.stage == "waiting":
            game = _count(game, event, slot)
    return game


def _show_earlier(game: Game, event: int, seat: int | None) -> Game:
    game = begin_show(game)
    order = game.show_order
    for earlier in order[: order.index(seat)]:
        if earlier is not None and not game.deal.shown(earlier) and hand_is_known(game, earlier):
            game = _lay_out(game, event, earlier, ())
    return game


def _lay_out(game: Game, event: int, seat: int | None, cards: tuple[Seen, ...]) -> Game:
    slot = game.deal.shown(seat) or empty_slot(game, event, seat)
    if slot.score is not None:
        return game
    if not cards and seat is not None:
        cards = game.deal.played_by(seat)
    return _count(game, event, replace(slot, cards=cards, ranks=(), suits=None, event=event))


def _count(game: Game, event: int, slot: Slot) -> Game:
    deal, crib = game.deal, slot.kind == "crib"
    hand = slot.ranks or likeliest(slot.cards)
    starter = deal.turned if slot.ranks or deal.starter else None
    if starter is None or len(hand) != game.variant.show_size(crib=crib) or not _of_one_deck([*hand, starter]):
        return game.with_slot(replace(slot, stage="waiting"))
    slot = replace(slot, score=count_hand(hand, starter, crib=crib, variant=game.variant, suits=slot.suits))
    pegged = peg_just_before(game, slot)
    if slot.said is None and pegged and pegged.points > COMMON_PEG:
        game = _take_over(game, pegged, slot)
        slot = replace(slot, pegged=pegged.points, said=pegged.points)
    return score_slot(game, event, slot)


def _of_one_deck(cards: list[Card]) -> bool:
    suited = [card for card in cards if card.suit]
    return len(set(suited)) == len(suited) and max(Counter(card.rank for card in cards).values()) <= len(SUITS)


def _score_heels(game: Game, event: int, jack: Card) -> Game:
    deal = game.deal
    slot = Slot(f"{deal.id}-heels", "heels", deal.dealer, event, (deal.starter,), heels(jack))
    side = game.setup.side(deal.dealer)
    first = next((line for line in deal.lines if line.part == "pegging"), None)
    # A 2 that the dealer pegged by hand before anyone else scored was for this jack.
    if (
        first
        and first.slot is None
        and first.reason is not Reason.EXTRA
        and first.points == 2
        and game.setup.side(first.seat) == side
    ):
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
