"""How the cards and gos of the play change a game."""

from dataclasses import replace
from itertools import takewhile

from companion.cribbage.game.events import Go, Lay
from companion.cribbage.game.folding.ledger import close_slots, put, score_slot
from companion.cribbage.game.state import Foul, Game, Laid, Pass, Slot
from companion.cribbage.scoring import LIMIT, Score, go_point, score_play


def lay(game: Game, event: int, action: Lay) -> Game:
    if game.deal.play_over or not game.deal.cards_left(action.seat):
        return game
    card = action.card[0] if action.card else None
    if card and not game.deal.position.fits(card):
        game = go(game, event, Go())
        if game.deal.play_over:
            return game
    game = _note_turn(game, event, action)
    game = _note_renege(game, event, action)

    deal = game.deal
    _, _, ending, after = deal.position.play(card, action.seat)
    laid = Laid(event, action.seat, action.card, deal.count + (card.value if card else 0), deal.round)
    game = game.with_deal(plays=(*deal.plays, laid), position=after)
    cards = tuple(each.card for each in game.deal.on_count)
    score = score_play([seen[0] if seen else None for seen in cards])
    if ending == "last_card":
        score = Score((*score.combinations, go_point(action.card[:1], last_card=True)))

    side = game.setup.side(action.seat)
    game = close_slots(game, [slot for slot in deal.slots if game.setup.side(slot.seat) == side])
    game = _score_with_credit(game, event, Slot(f"{event}-play", "play", action.seat, event, cards, score, laid.count))
    if ending == "go":
        return _end_count(game, event)
    return game.with_deal(round=deal.round + 1, play_over=after.is_over) if ending else game


def go(game: Game, event: int, action: Go) -> Game:
    if game.deal.play_over or not game.deal.on_count:
        return game
    seats = list(range(game.setup.seats)) if action.seat is None else [action.seat]
    _, _, ending, after = game.deal.position.go(seats)
    game = _pass(game, seats).with_deal(position=after)
    return _end_count(game, event) if ending else game


def end_play(game: Game) -> Game:
    deal = game.deal
    if deal.play_over:
        return game
    return game.with_deal(play_over=True, round=deal.round + 1, position=deal.position.with_new_count())


def _score_with_credit(game: Game, event: int, slot: Slot) -> Game:
    """Points that the side pegged by hand before the card was known are these same points."""
    assert slot.score is not None
    side = game.setup.side(slot.seat)
    credit = game.deal.credit
    used = min(credit[side], slot.score.points)
    if used:
        game = game.with_deal(credit=put(credit, side, credit[side] - used))
        slot = replace(slot, pegged=used, said=used)
    return score_slot(game, event, slot)


def _end_count(game: Game, event: int) -> Game:
    last = game.deal.plays[-1]
    cards = tuple(laid.card for laid in game.deal.on_count)
    slot = Slot(f"{last.event}-go", "go", last.seat, event, cards, Score((go_point(last.card[:1]),)), last.count)
    return _score_with_credit(game, event, slot).with_deal(
        round=game.deal.round + 1, play_over=game.deal.position.is_over
    )


def _pass(game: Game, seats: list[int]) -> Game:
    deal = game.deal
    new = [Pass(seat, deal.count, deal.round, deal.plays[-1].event) for seat in seats if seat in deal.position.waiting]
    return game.with_deal(passes=(*deal.passes, *new), position=deal.position.with_gos(seats))


def _note_turn(game: Game, event: int, action: Lay) -> Game:
    """Seats that a card skips have said go, where they could have; otherwise the card is out of turn."""
    deal, turn, names = game.deal, game.turn, game.setup.players
    if turn is None or turn == action.seat or action.seat in deal.position.said_go:
        return game
    if deal.position.may_be_go:
        return _pass(game, list(takewhile(lambda seat: seat != action.seat, game.setup.left_of(deal.plays[-1].seat))))
    if deal.on_count:
        rule = f"It is {names[turn]}'s turn: any card fits on {deal.count}, and a player who can play must."
    elif deal.plays:
        rule = f"{names[turn]} leads the new count, being next after {names[deal.plays[-1].seat]}, who played last."
        if action.card and deal.plays[-1].count + action.card[0].value > LIMIT > deal.plays[-1].count:
            rule = f"{action.card[0].label} would take the count past 31, and {rule}"
    else:
        rule = f"{names[turn]} leads, being on the dealer's left."
    return game.with_deal(fouls=(*deal.fouls, Foul("out_of_turn", event, action.seat, rule, action.stands)))


def _note_renege(game: Game, event: int, action: Lay) -> Game:
    deal = game.deal
    for earlier in deal.passes:
        fitted = action.card and all(earlier.count + card.value <= LIMIT for card in action.card)
        # A go on a count that holds an unknown card proves nothing.
        if (
            earlier.seat == action.seat
            and fitted
            and all(laid.card for laid in deal.plays if laid.round == earlier.round)
        ):
            rule = (
                f"{game.setup.players[action.seat]} passed on {earlier.count} while holding {action.card[0].label}, "
                "which fitted: a player who can play must."
            )
            return game.with_deal(fouls=(*deal.fouls, Foul("renege", event, action.seat, rule, action.stands, earlier)))
    return game
