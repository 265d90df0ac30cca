"""A game is its log: these functions fold events into a `Game`.

The fold never refuses. It takes what real tables do, fouls included, and passes over what can have no meaning,
such as a fifth card. It is `gate` that refuses an impossible tap before it reaches the log.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action, Event, Origin
from companion.cribbage.game.folding import pegs, play, show
from companion.cribbage.game.folding.as_pegged import keep_as_pegged, kept_points
from companion.cribbage.game.folding.ledger import close_slots, move_peg
from companion.cribbage.game.folding.standing import late_corrections, note, standing_events
from companion.cribbage.game.setup import Setup
from companion.cribbage.game.state import Deal, Game, Reason
from companion.cribbage.position import Position


def new_game(setup: Setup) -> Game:
    return Game(setup, scores=(0,) * setup.sides, back_pegs=(0,) * setup.sides)


def fold(setup: Setup, events: Iterable[Event]) -> Game:
    """The game that a whole log makes, in one pass however many undos and corrections it holds."""
    return refold(reduce(note, events, new_game(setup)))


def apply(game: Game, event: Event) -> Game:
    """The game after one more event."""
    return refold(note(game, event)) if amends(game, event) else _act(note(game, event), event)


def amends(game: Game, event: Event) -> bool:
    """Whether an event changes the past, so that the whole game must be folded again."""
    return isinstance(event.action, ev.Amendment) or bool(
        event.joined and game.steps and late_corrections(game.steps[-1])
    )


def extend(game: Game, actions: Iterable[Action], origin: Origin = "tap") -> Game:
    """The game after some actions that make one step for undo. Nothing is checked."""
    stale = False
    for event in step_of(game, actions, origin):
        stale = stale or amends(game, event)
        game = note(game, event) if stale else apply(game, event)
    return refold(game) if stale else game


def step_of(game: Game, actions: Iterable[Action], origin: Origin, *, joined: bool = False) -> list[Event]:
    first = len(game.events) + 1
    return [Event(number, action, origin, joined or number > first) for number, action in enumerate(actions, first)]


def refold(game: Game) -> Game:
    """The game that its log makes, whatever the rest of it says now."""
    events = standing_events(game)
    late = max((event.id for event in events if isinstance(event.action, ev.Correct)), default=None)
    kept = kept_points(events)
    game = replace(new_game(game.setup), events=game.events, steps=game.steps, undone=game.undone, no_win_before=late)
    for event in events:
        game = keep_as_pegged(game, event, kept[event.id], _act) if event.id in kept else _act(game, event)
    return game


def _act(game: Game, event: Event) -> Game:
    action = event.action
    match action:
        case ev.Cut():
            return replace(game, cuts=(*game.cuts, action))
        case ev.NewDeal(dealer):
            return _begin_deal(game, event.id, dealer)
        case ev.Told() | ev.AsPegged():
            return game
        case ev.Correct():
            return _allow_win(game) if event.id == game.no_win_before else game
    if game.dealt_on and not isinstance(action, ev.Result):
        return game
    if not game.deals:
        game = _begin_deal(game, 0, game.setup.seats - 1)
    match action:
        case ev.Misdeal():
            return _misdeal(game, event.id)
        case ev.Throw(seat, cards):
            return game.with_deal(throws=tuple(sorted({**dict(game.deal.throws), seat: cards}.items())))
        case ev.Starter(card):
            return show.turn_starter(game, event.id, card)
        case ev.StarterRank(rank):
            return show.turn_starter_rank(game, event.id, rank)
        case ev.Lay():
            return play.lay(game, event.id, action)
        case ev.Go():
            return play.go(game, event.id, action)
        case ev.EndPlay():
            return show.begin_show(game)
        case ev.Show(seat, seen):
            return show.show(game, event.id, seat, seen)
        case ev.Crib(seen):
            return show.show(game, event.id, None, seen)
        case ev.ShowRanks():
            return show.show_ranks(game, event.id, action)
        case ev.Unshown(owner):
            return show.throw_in(game, event.id, owner)
        case ev.Peg():
            return pegs.peg(game, event.id, action)
        case ev.PegPlay():
            return pegs.peg_play(game, event.id, action)
        case ev.Muggins():
            return pegs.call_muggins(game, event.id, action)
        case ev.Adjust(seat, points, reason, penalty):
            why = Reason.PENALTY if penalty else Reason.ADJUSTED
            return move_peg(game, event.id, seat, "other", points, why, note=reason)
        case ev.Result(winner, scores):
            return _accept(game, event.id, winner, scores)
    return game


def _begin_deal(game: Game, event: int, dealer: int) -> Game:
    if game.winner is not None:
        return replace(game, dealt_on=True)
    number = 1
    if len(game.deals) > 1 and game.deals[-2].misdealt and not (game.deal.turned or game.deal.slots or game.deal.lines):
        # The redeal goes to someone else before it has begun.
        game = replace(game, deals=game.deals[:-1])
    if game.deals:
        game = close_slots(game, list(game.deal.slots))
        number = game.deal.number + (not game.deal.misdealt)
    deal = Deal(event, number, dealer, (0,) * game.setup.sides, Position.opening(game.variant, dealer))
    game = replace(game, deals=(*game.deals, deal))
    if len(game.deals) == 1 and (start := game.variant.head_start):
        return move_peg(game, event, game.variant.opponent(dealer), "other", start, Reason.HEAD_START)
    return game


def _misdeal(game: Game, event: int) -> Game:
    """Withdraw the deal's points. A head start, and scores set by hand, owe nothing to the cards, and stay."""
    if game.winner is not None:
        return replace(game, dealt_on=True)
    scored = [line for line in game.deal.lines if line.reason not in (Reason.ADJUSTED, Reason.HEAD_START)]
    for side in range(game.setup.sides):
        if points := sum(line.points for line in scored if game.setup.side(line.seat) == side):
            game = move_peg(game, event, game.variant.seat_for(side), "other", -points, Reason.MISDEAL)
    return _begin_deal(game.with_deal(misdealt=True), event, game.deal.dealer)


def _allow_win(game: Game) -> Game:
    game = replace(game, no_win_before=None)
    variant = game.variant
    side = variant.winner(game.scores)
    if game.winner is not None or side is None:
        return game
    scores = tuple(min(score, variant.target_of(each) - (each != side)) for each, score in enumerate(game.scores))
    return replace(game, winner=variant.seat_for(side), scores=scores, back_pegs=_behind(game.back_pegs, scores))


def _accept(game: Game, event: int, winner: int, scores: tuple[int, ...]) -> Game:
    if game.result is not None:
        return game
    return replace(game, winner=winner, scores=scores, back_pegs=_behind(game.back_pegs, scores), result=event)


def _behind(back_pegs: tuple[int, ...], scores: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(min(back, max(0, score - 1)) for back, score in zip(back_pegs, scores, strict=True))
