"""From a game's log to what one seat could know. It reads the scores and the cards that lay face up, and no others."""

from collections.abc import Iterator, Sequence

from companion.coach.knowledge import unknown_odds, unknown_play
from companion.coach.view import Move, SeatView
from companion.cribbage import STANDARD, Card, Position, RuleError, Variant
from companion.cribbage.game import Deal, Game


def view_of(game: Game, seat: int, cards: Sequence[Card], thrown: Sequence[Card] = ()) -> SeatView:
    """The latest deal as it stands, for a seat with these six `cards`, or these four and what it has `thrown`.

    Raises `RuleError` for a kind of game that the coach does not know, or a play that it cannot follow.
    """
    if reason := unknown_play(game.variant):
        raise RuleError(reason)
    deal = game.deal
    moves, position = [], Position.opening(STANDARD, deal.dealer)
    for move, position in followed(deal):  # noqa: B007
        moves.append(move)
    while position.turn in deal.position.said_go or (position.ranks and not deal.position.ranks):
        moves.append(None)
        position = position.go().after
    if (position.held, position.ranks) != (deal.position.held, deal.position.ranks):
        raise RuleError("The coach cannot follow this play: a card is unknown, or was laid against the rules.")
    needs = needs_at(game.variant, game.scores, seat)
    return SeatView(tuple(sorted(cards)), seat == deal.dealer, needs, tuple(sorted(thrown)), deal.turned, tuple(moves))


def followed(deal: Deal) -> Iterator[tuple[Move, Position]]:
    """Each card and the gos before it, with the position after each, up to any card that is unknown or a foul."""
    position = Position.opening(STANDARD, deal.dealer)
    for laid in deal.plays:
        if not laid.card:
            return
        card = laid.card[0]
        while position.ranks and (position.turn != laid.seat or not position.fits(card)):
            position = position.go().after
            yield None, position
        if (position.turn, position.total + card.value) != (laid.seat, laid.count):
            return
        position = position.play(card).after
        yield card, position


def needs_at(variant: Variant, scores: Sequence[int], seat: int) -> tuple[int, int] | None:
    """What a seat and the other still need, if the coach knows the chances of this kind of game.

    A correction can leave a peg past the end of a game that goes on. It then needs one more point.
    """
    if unknown_odds(variant):
        return None
    ours, theirs = (max(1, variant.needs(side, scores[side])) for side in (seat, 1 - seat))
    return ours, theirs
