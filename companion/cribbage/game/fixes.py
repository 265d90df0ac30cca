"""Putting things right: the actions that each kind of fix adds to the log."""

from dataclasses import replace

from companion.cribbage.errors import RuleError
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action, TableAction
from companion.cribbage.game.folding import standing_events
from companion.cribbage.game.state import Deal, Foul, Game


def into_deal(game: Game, deal: Deal, action: TableAction) -> Action:
    """An action as it must be logged to land at the end of `deal`, which may be an earlier one."""
    later = game.deals[[each.id for each in game.deals].index(deal.id) + 1 :]
    return ev.Insert(later[0].id, action) if later else action


def change_dealer(game: Game, dealer: int) -> list[Action]:
    """Give the latest deal to another dealer. Cards that were tapped in turn change hands with it."""
    return [*_name_dealer(game, dealer), *(_pass_cards(game, dealer - game.deal.dealer) if game.deals else [])]


def _pass_cards(game: Game, places: int) -> list[Action]:
    events = events_of(game, game.deal)
    if not places or {event.origin for event in events if isinstance(event.action, ev.Lay)} != {"tap"}:
        return []
    passed: list[Action] = []
    for event in events:
        match action := event.action:
            case (
                ev.Lay(seat)
                | ev.Go(int(seat))
                | ev.Show(seat)
                | ev.PegPlay(seat, laid=int())
                | ev.Muggins(seat, laid=int())
            ):
                passed.append(ev.Correct(event.id, replace(action, seat=(seat + places) % game.setup.seats)))
    return passed


def _name_dealer(game: Game, dealer: int) -> list[Action]:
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
    shown = ev.Show | ev.Crib | ev.ShowRanks | ev.Unshown
    undone = ev.Lay | ev.Go | ev.EndPlay | shown | ev.Peg | ev.PegPlay | ev.Muggins | ev.Result
    fitted = sum(other.go == foul.go for other in game.deal.fouls)
    setup = game.setup
    last = next(laid.seat for laid in game.deal.plays if laid.event == foul.go.after)
    opponent = last if setup.side(last) != setup.side(foul.seat) else setup.variant.opponent(foul.seat)
    return [
        *(ev.Correct(event.id, None) for event in reversed(since) if isinstance(event.action, undone)),
        ev.Adjust(opponent, 2 * fitted, "renege", penalty=True),
    ]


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
