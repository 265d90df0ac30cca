"""Letting events into a log, in time that grows in step with its length."""

from collections import Counter
from collections.abc import Iterable, Iterator

from companion.cribbage.cards import RANK_NAMES, SUITS
from companion.cribbage.errors import CardError, RuleError
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action, Event, Origin, likeliest
from companion.cribbage.game.folding import amends, apply, note, refold, standing_events, step_of
from companion.cribbage.game.gate.form import check_form
from companion.cribbage.game.gate.table import cards_in_sight, check_at_table, ranks_in_sight
from companion.cribbage.game.state import Game

MAX_EVENTS = 2000

# Checking what follows an amendment takes a pass over the whole log. So many events may be passed over in all,
# and so many more for each one in the log. It takes dozens of amendments to use that up.
ALLOWANCE = 5000
ALLOWANCE_PER_EVENT = 10


def extend_checked(game: Game, actions: Iterable[Action], origin: Origin = "tap", *, joined: bool = False) -> Game:
    """As `extend`, but raises a `CribbageError` for the first action that cannot be.

    `joined` actions make one step with the step before them.
    """
    gate = Gate(game)
    for event in step_of(game, actions, origin, joined=joined):
        gate.admit(event)
    return gate.settle()


class Gate:
    """Checks events one by one. A run of amendments is folded, and checked for a card in two places, as one.

    Of `log`, only the setup, events and steps are sure to be up to date. `settle` gives the whole game.
    """

    def __init__(self, game: Game) -> None:
        self.log = game
        self._is_folded = True
        self._before_corrections: Game | None = None
        self._passed_over = 0

    @property
    def is_thorough(self) -> bool:
        """Whether a tap is checked against the rules. Past the allowance, it is checked for its form alone."""
        return self._is_folded or self._passed_over <= ALLOWANCE + ALLOWANCE_PER_EVENT * len(self.log.events)

    def admit(self, event: Event) -> None:
        """Add the event, or raise. The camera reports what it saw, so only the form of its events is checked."""
        action, log = event.action, self.log
        # A win on the last event can still be accepted.
        if len(log.events) >= MAX_EVENTS + isinstance(action, ev.Result):
            raise RuleError(f"A game holds at most {MAX_EVENTS} events. Start a new game and set its scores.")
        check_form(log, action)
        if event.origin == "tap":
            match action:
                case ev.Undo() if not log.steps:
                    raise RuleError("There is nothing to undo.")
                case ev.Redo() if not log.undone:
                    raise RuleError("There is nothing to redo.")
                case ev.Correct(target) | ev.Insert(target) if self.is_thorough:
                    self._require_standing(target)
                case _ if self.is_thorough and not isinstance(action, ev.Amendment):
                    check_at_table(self.settle(), action)
        self.let_through(event)

    def let_through(self, event: Event) -> None:
        """Add the event unchecked."""
        if self._is_folded and not amends(self.log, event):
            self.log = apply(self.log, event)
            return
        if self._is_folded:
            self._is_folded, self._before_corrections = False, self.log
        if event.origin == "camera" or not isinstance(event.action, ev.Correct | ev.Insert | ev.AsPegged | ev.Recount):
            self._before_corrections = None
        self.log = note(self.log, event)

    def settle(self) -> Game:
        if not self._is_folded:
            self._passed_over += len(self.log.events)
            self.log, self._is_folded = refold(self.log), True
            if self._before_corrections:
                _require_no_new_clash(self._before_corrections, self.log)
        return self.log

    def _require_standing(self, target: int) -> None:
        self._passed_over += len(self.log.events)
        if all(event.id != target for event in standing_events(self.log)):
            raise RuleError("What was to be corrected has since been undone or withdrawn.")


def _require_no_new_clash(before: Game, after: Game) -> None:
    known = set(_clashes(before))
    for deal_id, clash in _clashes(after):
        if (deal_id, clash) not in known:
            raise CardError(clash)


def _clashes(game: Game) -> Iterator[tuple[int, str]]:
    """Each card that a deal has in two places, and each rank that it has five of, in words."""
    for deal in game.deals:
        hands = (card for seat in (None, *range(game.setup.seats)) for card in deal.hand(seat))
        for cards in ([*deal.starter[:1], *hands], likeliest([laid.card for laid in deal.plays])):
            for card in (card for card, times in Counter(cards).items() if times > 1):
                yield deal.id, f"The {card.name} ({card}) is already in that deal, and a deck has only one."
        ranks = Counter(card.rank for card in (*set(cards_in_sight(deal)), *ranks_in_sight(deal)))
        for rank in (rank for rank, times in ranks.items() if times > len(SUITS)):
            yield deal.id, f"That is a fifth {RANK_NAMES[rank - 1]} in that deal, and a deck has only four."
