"""What a verdict may do to a game, if the table chooses: one step of its log, which Undo takes back."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from companion.cribbage import CribbageError
from companion.cribbage.game import Deal, Game, Reason, Slot, events_of, extend_checked, standing_events, verdict
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action

DIFFERENCE = "Peg the difference"
OVER_PEGGING = "pegging too many"


@dataclass(frozen=True, slots=True)
class Order:
    """`label` is its button. `when` says what it rests on."""

    label: str
    actions: Sequence[Action]
    when: str = ""


def outcomes(game: Game, orders: Iterable[Order]) -> Iterator[tuple[Order, str]]:
    """Those of `orders` that the game would take, each with where it would leave the pegs, in words."""
    for order in orders:
        try:
            then = extend_checked(game, order.actions)
        except CribbageError:
            continue
        scores = ", ".join(f"{game.setup.side_name(side)} {score}" for side, score in enumerate(then.scores))
        end = verdict(then) or ("" if game.winner is None else "The game goes on.")
        yield order, f"That leaves {scores}. {end}".rstrip()


def reopened(game: Game) -> list[Action]:
    """An accepted result outranks the log, so whatever may change the end withdraws it."""
    return [] if game.result is None else [ev.Correct(game.result, None)]


def peg_the_difference(game: Game, deal: Deal, slots: Sequence[Slot], points: int, when: str = "") -> list[Order]:
    """Bring what was pegged for a hand, a crib, or a card and its go to the `points` that they make.

    Under muggins, points that were missed are not the player's to take.
    """
    excess = sum(slot.pegged for slot in slots) - points
    corrections = [correction for slot in slots for correction in _pegged_truly(game, deal, slot, points)]
    if not (excess and corrections) or (excess < 0 and game.setup.rules.muggins):
        return []
    seat = slots[0].seat
    if excess > 0 and (taken := _taken_back(game, deal, slots[0])):
        event, back = taken
        lead = f"{when}. " if when else ""
        once = Order(
            "Take it off only once",
            [*corrections, ev.Correct(event, None), *reopened(game)],
            f"{lead}If the {back} that {game.setup.players[seat]} went back was for this",
        )
        return [once, *_with_penalty(game, seat, corrections, excess, f"{lead}If that was for something else")]
    return _with_penalty(game, seat, corrections, excess, when)


def _taken_back(game: Game, deal: Deal, slot: Slot) -> tuple[int, int] | None:
    """The event and the points of a ruling on over-pegging, made against this side later in the slot's deal."""
    for line in deal.lines:
        is_theirs = game.setup.side(line.seat) == game.setup.side(slot.seat)
        if is_theirs and line.event > slot.event and line.points < 0 and line.note == OVER_PEGGING:
            return line.event, -line.points
    return None


def peg_for_a_card(game: Game, seat: int, points: int) -> list[Order]:
    """For a card that `seat` laid in a play that is pegged by hand, where the log cannot tell which peg was its."""
    if game.winner is not None or not game.deals or game.deal.plays:
        return []
    side, may_gain = game.setup.side(seat), not game.setup.rules.muggins
    orders = []
    by_hand = (Reason.IN_PLAY, Reason.EXTRA)
    own = {line.event for line in game.deal.lines if line.reason in by_hand and game.setup.side(line.seat) == side}
    pegs = [(event.id, event.action) for event in events_of(game, game.deal) if event.id in own]
    for event, peg in pegs[-1:]:
        if isinstance(peg, ev.PegPlay) and (peg.points > points or (may_gain and peg.points < points)):
            correction = ev.Correct(event, replace(peg, points=points) if points else None)
            when = f"If {game.setup.side_name(side)}'s last peg, of {peg.points}, was for this card"
            orders += _with_penalty(game, seat, [correction], peg.points - points, when)
    if points and may_gain:
        orders.append(Order(f"Peg {points}", [ev.PegPlay(seat, points, extra=True)], "If nothing was pegged for it"))
    return orders


def _pegged_truly(game: Game, deal: Deal, slot: Slot, points: int) -> list[ev.Correct]:
    if slot.score is not None:
        let_stand = [(event.id, event.action) for event in standing_events(game)]
        own = (slot.event, slot.seat, slot.kind if slot.is_show else "pegging")
        return [
            ev.Correct(event, None)
            for event, kept in let_stand
            if isinstance(kept, ev.AsPegged) and (kept.target, kept.seat, kept.part) == own
        ]
    total = ev.Peg(slot.seat, points, "crib" if slot.kind == "crib" else "hand")
    events = dict.fromkeys(line.event for line in deal.lines if line.slot == slot.id)
    return [ev.Correct(event, None if place else total) for place, event in enumerate(events)]


def _with_penalty(game: Game, seat: int, corrections: Sequence[ev.Correct], excess: int, when: str) -> list[Order]:
    """Points that were missed are pegged now, so they cannot end a game that is under way at some earlier moment."""
    late = excess < 0 and game.winner is None
    actions = [*(replace(correction, late=late) for correction in corrections), *reopened(game)]
    orders = [Order(DIFFERENCE, actions, when)]
    if excess > 0 and extend_checked(game, actions).winner is None:
        opponent = game.variant.opponent(seat)
        penalty = ev.Adjust(opponent, excess, OVER_PEGGING, penalty=True)
        orders.append(Order(f"The same, and {game.setup.players[opponent]} takes {excess}", [*actions, penalty]))
    return orders
