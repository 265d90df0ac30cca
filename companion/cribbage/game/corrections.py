"""Correcting a card: the events that say what it really was, and what becomes of the points."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import Literal

from companion.cribbage.cards import Card
from companion.cribbage.errors import RuleError
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action, Event, Part, Seen, TableAction
from companion.cribbage.game.fixes import events_of
from companion.cribbage.game.folding import extend, pegged_in, remedies_of, standing_events
from companion.cribbage.game.gate import cards_in_sight
from companion.cribbage.game.state import Deal, Game
from companion.cribbage.position import ALWAYS_FITS
from companion.cribbage.scoring import LIMIT

Remedy = Literal["recount", "adjust", "stand"]


def change_card(game: Game, deal: Deal, old: Card, new: Card) -> list[ev.Correct]:
    """The corrections that put `new` for `old` wherever a deal has it: turned, played, shown or thrown.

    If `new` is in sight elsewhere in the deal, the two change places.
    """
    if new == old:
        raise RuleError(f"It is {old.label} already.")
    changes = {old: new, **({new: old} if new in cards_in_sight(deal) else {})}
    changed = ((event, _with_cards(event.action, changes)) for event in events_of(game, deal))
    corrections = [ev.Correct(event.id, action) for event, action in changed if action and action != event.action]
    if old not in (*cards_in_sight(deal), *(card for _, thrown in deal.throws for card in thrown)):
        raise RuleError(f"{old.label} is not in deal {deal.number}.")
    if deal.starter_rank and deal.starter and deal.starter[0] in changes:
        corrections += change_starter_rank(game, deal, changes[deal.starter[0]].rank)
    return corrections


def change_starter_rank(game: Game, deal: Deal, rank: int) -> list[ev.Correct]:
    named = (event for event in events_of(game, deal) if isinstance(event.action, ev.StarterRank))
    return [ev.Correct(event.id, ev.StarterRank(rank)) for event in named]


def remedy(game: Game, deal: Deal, corrections: Sequence[ev.Correct], how: Remedy) -> list[Action]:
    """Corrections to `deal`, with what becomes of the points that they change.

    "recount" scores the whole game again by its cards, and alone can move or reverse a win.
    "adjust" pegs the difference now. "stand" leaves every peg where it is.
    """
    if how == "recount":
        afresh = [ev.Recount()] if any(_remedies(game)) else []
        return [*corrections, *afresh, *([] if game.result is None else [ev.Correct(game.result, None)])]
    if how == "stand":
        return [*corrections, *_as_pegged(game, corrections)]
    if game.winner is not None:
        raise RuleError("The game is over, so there is nothing to adjust: recount it, or let it stand.")
    late = [replace(correction, late=True) for correction in corrections]
    earlier = (event for event in _remedies(game, deal) if not isinstance(event.action, ev.Correct))
    put_right = [*(ev.Correct(event.id, None) for event in earlier), *late]
    if deal.id == game.deal.id:
        return list(put_right)
    gains = [now - before for now, before in zip(_earned(extend(game, put_right)), _earned(game), strict=True)]
    moves = [(game.variant.seat_for(side), max(gain, -game.scores[side])) for side, gain in enumerate(gains)]
    differences = [ev.Adjust(seat, points, f"for deal {deal.number}") for seat, points in moves if points]
    return [*late, *_as_pegged(game, late), *differences]


def misfits(before: Deal, after: Deal) -> Iterator[str]:
    """What cannot have happened in the play, if a deal's cards are as corrected, in words."""
    led = {laid.event for earlier, laid in pairwise(before.plays) if laid.round != earlier.round}
    for earlier, laid in pairwise(after.plays):
        if laid.round != earlier.round and laid.event not in led and laid.card:
            card = laid.card[0]
            if earlier.count + card.value > LIMIT:
                yield f"{card.label} would have made {earlier.count + card.value}, and the count may not pass 31."
    for slot in after.slots:
        was = before.slot(slot.id)
        if (
            slot.kind == "go"
            and all(slot.cards)
            and slot.count <= ALWAYS_FITS
            and not (was and was.count <= ALWAYS_FITS)
        ):
            yield f"There would have been a go on {slot.count}, when any card fits."
    known = {(foul.kind, foul.event) for foul in before.fouls}
    yield from (foul.message for foul in after.fouls if (foul.kind, foul.event) not in known)


def _with_cards(action: Action, changes: dict[Card, Card]) -> TableAction | None:
    """The action with its cards changed, or None if it has none."""

    def changed(seen: Seen) -> Seen:
        return (changes[seen[0]],) if seen and seen[0] in changes else seen

    match action:
        case ev.Starter(card) | ev.Lay(card=card):
            return replace(action, card=changed(card))
        case ev.Show(cards=cards) | ev.Crib(cards):
            return replace(action, cards=tuple(map(changed, cards)))
        case ev.Throw(seat, thrown):
            return ev.Throw(seat, tuple(changes.get(card, card) for card in thrown))
    return None


def _remedies(game: Game, deal: Deal | None = None) -> Iterator[Event]:
    """What still stands of the remedies for earlier corrections, or for those to one deal."""
    standing = {event.id for event in standing_events(game)}
    within = {event.id for event in events_of(game, deal)} if deal else None
    for step in game.steps:
        if within is None or any(ev.event_named(event.action) in within for event in step):
            yield from (event for event in remedies_of(step) if event.id in standing)


def _as_pegged(game: Game, corrections: Sequence[ev.Correct]) -> list[ev.AsPegged]:
    """What keeps each line of the sheet as it is. An event's points may hang on the scores, so they go in order."""
    was = _pegged_by_event(game)
    kept: list[ev.AsPegged] = []
    now = _pegged_by_event(extend(game, corrections))
    for event in standing_events(game):
        old, new = was.get(event.id, {}), now.get(event.id, {})
        if keys := [key for key in {**old, **new} if old.get(key, 0) != new.get(key, 0)]:
            kept += [ev.AsPegged(event.id, *key, old.get(key, 0)) for key in {**old, **dict.fromkeys(keys)}]
            now = _pegged_by_event(extend(game, [*corrections, *kept]))
    return kept


def _pegged_by_event(game: Game) -> dict[int, dict[tuple[int, Part], int]]:
    return {event: pegged_in(lines) for event, lines in groupby(game.lines, lambda line: line.event)}


def _earned(game: Game) -> list[int]:
    sides = range(game.setup.sides)
    return [sum(line.points for line in game.lines if game.setup.side(line.seat) == side) for side in sides]
