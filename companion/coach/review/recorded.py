"""The choices of a deal, as far as its log shows them."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from companion.coach.knowledge import unknown_play, unknown_throws
from companion.coach.review.choices import Cards, Choice, judge_card, judge_throw
from companion.coach.seats import followed, needs_at
from companion.coach.view import Move, SeatView
from companion.cribbage.game import Deal, Game, events_of
from companion.cribbage.game import events as ev

KEPT = "kept"  # what an `ev.Told` is about, when it gives the cards of a hand that was never shown


class Decision(NamedTuple):
    """`scores` are those at the time, and `lines` is how many lines of its deal's score sheet came before it."""

    seat: int
    scores: tuple[int, ...]
    lines: int
    choice: Choice


def reviewed_deals(game: Game) -> list[Deal]:
    """Those that are over, and that counted."""
    return [deal for deal in game.deals if not deal.misdealt and not game.is_live(deal)]


def kept_by(game: Game, deal: Deal, seat: int) -> Cards:
    """A seat's hand as far as it was played or shown, or else as it was told afterwards, if that agrees with them."""
    seen = set(deal.hand(seat))
    if len(seen) < game.variant.hand_size:
        elsewhere = {deal.turned, *(card for other in game.show_order if other != seat for card in deal.hand(other))}
        for told in (event.action for event in reversed(events_of(game, deal))):
            if isinstance(told, ev.Told) and (told.about, told.seat) == (KEPT, seat):
                agrees = seen <= set(told.cards) and elsewhere.isdisjoint(told.cards)
                return tuple(sorted(set(told.cards) if agrees else seen))
    return tuple(sorted(seen))


def decisions_in(game: Game, deal: Deal, *, by_points: bool = False) -> list[Decision]:
    """Each throw, and each card that was not forced, of the seats whose whole hand is known."""
    variant, opening = game.variant, _opening_lines(deal)
    before = next(
        (each.lines[-1].scores for each in reversed(game.deals[: game.deals.index(deal)]) if each.lines), None
    )
    scores = [before or (0,) * variant.sides, *(line.scores for line in deal.lines)]
    views = {seat: view for seat in range(variant.seats) if (view := _hand_of(game, deal, seat))}

    def at(lines: int, seat: int, view: SeatView) -> SeatView:
        return replace(view, needs=None if by_points else needs_at(variant, scores[lines], seat))

    decisions = []
    for seat, view in views.items() if not unknown_throws(variant) else ():
        if len(view.thrown) == variant.thrown:
            dealt = at(opening, seat, SeatView(tuple(sorted(view.cards + view.thrown)), view.dealer))
            decisions.append(Decision(seat, scores[opening], opening, judge_throw(dealt, view.thrown, variant.seats)))
    for seat, earlier, moves in _cards_laid(deal) if deal.turned and not unknown_play(variant) else ():
        lines, card = max(opening, _lines_for(deal, earlier)), moves[-1]
        if seat in views and card in views[seat].cards:
            view = at(lines, seat, replace(views[seat], starter=deal.turned, moves=moves[:-1]))
            if choice := judge_card(view, card):
                decisions.append(Decision(seat, scores[lines], lines, choice))
    return decisions


def _hand_of(game: Game, deal: Deal, seat: int) -> SeatView | None:
    kept, thrown = kept_by(game, deal, seat), dict(deal.throws).get(seat, ())
    if len(kept) != game.variant.hand_size:
        return None
    own_crib = game.setup.side(seat) == game.setup.side(deal.dealer)
    return SeatView(kept, own_crib, thrown=tuple(sorted(thrown)) if set(kept).isdisjoint(thrown) else ())


def _cards_laid(deal: Deal) -> Iterator[tuple[int, list[str], tuple[Move, ...]]]:
    """For each card: its seat, the ids of the slots before its own, and the moves up to and including it."""
    moves = tuple(move for move, _ in followed(deal))
    ends = [place + 1 for place, move in enumerate(moves) if move]
    ids = [slot.id for slot in deal.slots]
    places = [place for place, slot in enumerate(deal.slots) if slot.kind == "play"]
    for laid, end, place in zip(deal.plays, ends, places, strict=False):
        if deal.slots[place].stage != "late":
            yield laid.seat, ids[:place], moves[:end]


def _opening_lines(deal: Deal) -> int:
    """How many lines come before any that the deal's cards made: scores that were set, say."""
    first = deal.plays[0].event if deal.plays else None
    return next(
        (place for place, line in enumerate(deal.lines) if line.part != "other" or (first and line.event > first)),
        len(deal.lines),
    )


def _lines_for(deal: Deal, slots: Collection[str]) -> int:
    return max((place for place, line in enumerate(deal.lines, 1) if line.slot in slots), default=0)
