"""Why a session decided as it did: its best story of a deal, what that had to suppose, and its nearest rivals."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from companion.cribbage import Card
from companion.cribbage.game import Deal, cards_in_sight
from companion.referee.log import deal_of
from companion.referee.phases import Story, WatchedDeal
from companion.referee.session import Session

MOST_RIVALS = 2


class _Labels:
    """A card that is not in the log may be in somebody's hand, so it goes by a number."""

    def __init__(self, deal: Deal | None) -> None:
        self._logged = {*cards_in_sight(deal), *(card for laid in deal.plays for card in laid.card)} if deal else set()
        self._numbers: dict[Card, int] = {}

    def __call__(self, card: Card) -> str:
        if card in self._logged:
            return card.label
        return f"unlogged card {self._numbers.setdefault(card, len(self._numbers) + 1)}"


def explain(session: Session) -> list[str]:
    """For the deal on the table, and for the one before until this one has begun."""
    game = session.game
    deals = session.deals[-1:] if session.deals and session.deals[-1].story.starter else session.deals[-2:]
    return [line for deal in deals for line in _of_deal(deal, game.setup.players, _Labels(deal_of(game, deal.id)))]


def _of_deal(deal: WatchedDeal, names: Sequence[str], label: _Labels) -> Iterator[str]:
    if deal.loss:
        yield f"Lost: {deal.loss.value}. The last story that would do:"
    best, *rivals = deal.stories
    yield f"Best, at a cost of {best.cost:.1f}: {_told(best, names, label)}"
    for reason, cost, card in best.charges:
        yield f"  {cost:.1f} {f'for the {label(card)}: ' if card else 'as '}{reason}"
    for rival in rivals[:MOST_RIVALS]:
        yield f"Also possible, at {rival.cost:.1f}: {_told(rival, names, label)}"


def _told(story: Story, names: Sequence[str], label: _Labels) -> str:
    parts = [story.phase.value, f"starter {label(story.starter.card)}" if story.starter else "no starter"]
    counts = (
        ", ".join(f"{names[move.seat]} {label(move.card) if move.card else '?'}" for move in moves)
        for moves in story.play.counts
    )
    parts += [" / ".join(counts)] if story.play.moves else []
    for seat, shown in story.shown.items():
        cards = " ".join(label(each.card) for each in shown.cards)
        parts.append(f"{'the crib' if seat is None else names[seat]} shows {cards}")
    return "; ".join(parts)
