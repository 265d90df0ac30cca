"""Putting things right: the actions that each kind of fix adds to the log."""

from dataclasses import replace
from typing import Literal

from companion.cribbage.cards import Card
from companion.cribbage.errors import RuleError
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action, Seen, TableAction, likeliest
from companion.cribbage.game.folding import extend, standing_events
from companion.cribbage.game.state import Deal, Foul, Game

Remedy = Literal["recount", "adjust", "stand"]


def into_deal(game: Game, deal: Deal, action: TableAction) -> Action:
    """An action as it must be logged to land at the end of `deal`, which may be an earlier one."""
    later = game.deals[[each.id for each in game.deals].index(deal.id) + 1 :]
    return ev.Insert(later[0].id, action) if later else action


def change_dealer(game: Game, dealer: int) -> list[Action]:
    """Give the latest deal to another dealer."""
    began = next((event for event in standing_events(game) if game.deals and event.id == game.deal.id), None)
    if began and isinstance(began.action, ev.NewDeal):
        return [ev.Correct(began.id, ev.NewDeal(dealer))]
    later = [event for event in standing_events(game) if game.deals and event.id > game.deal.id]
    return [ev.Insert(later[0].id, ev.NewDeal(dealer)) if later else ev.NewDeal(dealer)]


def set_scores(game: Game, scores: list[int]) -> list[Action]:
    """Move each side's peg to a score."""
    targets = [game.variant.target_of(side) for side in range(game.setup.sides)]
    if len(scores) != len(targets) or not all(0 <= score <= most for score, most in zip(scores, targets, strict=True)):
        raise RuleError(f"Each of the {game.setup.sides} scores is a whole number from 0 to {max(targets)}.")
    if sum(game.variant.is_out(side, score) for side, score in enumerate(scores)) > 1:
        raise RuleError(f"Only one side can reach {max(targets)}.")
    if game.winner is not None:
        raise RuleError("The game is over. Undo the win first, then set the scores.")
    # A side that is put out moves last, since nothing moves after the winning point.
    sides = sorted(range(game.setup.sides), key=lambda side: scores[side] - targets[side])
    moves = [(game.variant.seat_for(side), scores[side] - game.scores[side]) for side in sides]
    return [ev.Adjust(seat, points, "scores set") for seat, points in moves if points]


def let_stand(game: Game, foul: Foul) -> list[Action]:
    """Note that the table has seen a foul and plays on."""
    laid = next(laid for laid in game.deal.plays if laid.event == foul.event)
    return [ev.Correct(laid.event, ev.Lay(laid.seat, laid.card, stands=True))]


def renege_penalty(game: Game, foul: Foul) -> list[Action]:
    """The cards laid since the go come back with their points, and the opponent takes 2 for each that fitted."""
    assert foul.go is not None
    events = standing_events(game)
    since = events[[event.id for event in events].index(foul.go.after) + 1 :]
    undone = ev.Lay | ev.Go | ev.EndPlay | ev.Show | ev.Crib | ev.Unshown | ev.Peg | ev.Muggins | ev.Result
    fitted = sum(other.go == foul.go for other in game.deal.fouls)
    setup = game.setup
    last = next(laid.seat for laid in game.deal.plays if laid.event == foul.go.after)
    opponent = last if setup.side(last) != setup.side(foul.seat) else setup.variant.opponent(foul.seat)
    return [
        *(ev.Correct(event.id, None) for event in reversed(since) if isinstance(event.action, undone)),
        ev.Adjust(opponent, 2 * fitted, "renege", penalty=True),
    ]


def change_card(game: Game, deal: Deal, old: Card, new: Card) -> list[ev.Correct]:
    """The corrections that put `new` for `old` wherever a deal has it: turned, played, shown or thrown."""

    def swap(seen: Seen) -> Seen:
        return (new,) if seen[:1] == (old,) else seen

    corrections = []
    for event in events_of(game, deal):
        action = event.action
        match action:
            case ev.Starter(card) | ev.Lay(card=card) if card[:1] == (old,):
                corrections.append(ev.Correct(event.id, replace(action, card=(new,))))
            case ev.Show(cards=cards) | ev.Crib(cards) if old in likeliest(cards):
                corrections.append(ev.Correct(event.id, replace(action, cards=tuple(map(swap, cards)))))
            case ev.Throw(seat, thrown) if old in thrown:
                corrections.append(ev.Correct(event.id, ev.Throw(seat, tuple(new if c == old else c for c in thrown))))
    if not corrections:
        raise RuleError(f"{old.label} is not in deal {deal.number}.")
    return corrections


def remedy(game: Game, deal: Deal, corrections: list[ev.Correct], how: Remedy) -> list[Action]:
    """Corrections to `deal`, with what becomes of the points that they change.

    "recount" scores the game again as if it had always been right, and alone can move or reverse a win.
    "adjust" pegs the difference now. "stand" leaves every peg where it is.
    """
    if how == "recount":
        return [*corrections, *([] if game.result is None else [ev.Correct(game.result, None)])]
    late = [replace(correction, late=True) for correction in corrections]
    if game.winner is not None:
        if how == "adjust":
            raise RuleError("The game is over, so there is nothing to adjust: recount it, or let it stand.")
        return [*([ev.Result(game.winner, game.scores)] if game.result is None else []), *late]
    gains = [now - before for now, before in zip(_earned(extend(game, late)), _earned(game), strict=True)]
    changed = [(game.variant.seat_for(side), gain) for side, gain in enumerate(gains) if gain]
    as_pegged = [into_deal(game, deal, ev.Adjust(seat, -gain, "as pegged at the time")) for seat, gain in changed]
    if how == "stand":
        return [*late, *as_pegged]
    if deal.id == game.deal.id:
        return list(late)
    return [*late, *as_pegged, *(ev.Adjust(seat, gain, f"for deal {deal.number}") for seat, gain in changed)]


def _earned(game: Game) -> list[int]:
    sides = range(game.setup.sides)
    return [sum(line.points for line in game.lines if game.setup.side(line.seat) == side) for side in sides]


def events_of(game: Game, deal: Deal) -> list[ev.Event]:
    """The standing events of one deal, in order."""
    found, current = [], 0
    starts = {each.id for each in game.deals}
    for event in standing_events(game):
        if event.id in starts:
            current = event.id
        elif isinstance(event.action, ev.NewDeal) and current == game.deal.id:
            break  # It came after the winning point.
        if current == deal.id:
            found.append(event)
    return found
