"""An argument away from the game on the table is made into a game of its own, so that the same fold rules on it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from companion.cribbage import JACK, Card, RuleError, number, require_distinct
from companion.cribbage.game import Game, Setup, extend, new_game
from companion.cribbage.game import events as ev


@dataclass(frozen=True, slots=True)
class DisputedCard:
    """A card, the seat that laid it (None for whoever was next in turn), and whether nobody could play after it."""

    card: Card
    seat: int | None = None
    ends_count: bool = False


def retell_play(setup: Setup, laid: Sequence[DisputedCard], spent: Collection[int] = ()) -> Game:
    """The game in which these cards fell, from the lead of some count. `spent` seats have no others left.

    Raises `CribbageError` for cards that cannot have fallen so.
    """
    require_distinct(one.card for one in laid)
    full = [setup.variant.hand_size] * setup.seats
    if not (laid and spent):
        return _played(setup, laid, full)
    seats = [each.seat for each in _played(setup, [*laid[:-1], replace(laid[-1], ends_count=False)], full).deal.plays]
    seated = [replace(one, seat=seat) for one, seat in zip(laid, seats, strict=True)]
    return _played(setup, seated, [seats.count(seat) if seat in spent else held for seat, held in enumerate(full)])


def retell_finish(setup: Setup, scores: Sequence[int], dealer: int, *, heels: bool = False) -> Game:
    """The game that stands on `scores`, by side, with `heels` pegged on top. Raises `RuleError` for bad figures."""
    if len(scores) != setup.sides:
        raise RuleError("Give one score for each side.")
    for side, score in enumerate(scores):
        if setup.variant.is_out(side, score):
            name = setup.side_name(side)
            raise RuleError(f"Give the scores from before these points: on {score}, {name} would be out already.")
    game = replace(extend(new_game(setup), [ev.NewDeal(dealer)]).with_deal(lines=()), scores=tuple(scores))
    return extend(game, [ev.StarterRank(JACK)] if heels else [])


def _played(setup: Setup, laid: Sequence[DisputedCard], held: Sequence[int]) -> Game:
    leader = (laid[0].seat if laid else None) or 0
    game = extend(new_game(setup), [ev.NewDeal(setup.left_of(leader)[-2])])
    game = game.with_deal(position=game.deal.position._replace(held=tuple(held)))
    for one in laid:
        game = _lay(game, one)
        if one.ends_count and game.deal.on_count:
            if not game.deal.position.may_be_go:
                raise RuleError(
                    f"Any card fits on {game.deal.count}, so there is no go after {one.card.label}. "
                    "If it was the last card of all, say that nobody has cards left."
                )
            game = extend(game, [ev.Go()])
    return game


def _lay(game: Game, one: DisputedCard) -> Game:
    if not game.deal.position.fits(one.card):
        game = extend(game, [ev.Go()])
    size = number(game.variant.hand_size)
    if game.turn is None:
        why = "five-card has one count only" if game.variant.one_count else f"everyone has laid {size} cards"
        raise RuleError(f"The play is over before {one.card.label}: {why}.")
    seat = game.turn if one.seat is None else one.seat
    if not game.deal.cards_left(seat):
        raise RuleError(f"{game.setup.players[seat]} has laid all {size} cards before {one.card.label}.")
    return extend(game, [ev.Lay(seat, (one.card,))])
