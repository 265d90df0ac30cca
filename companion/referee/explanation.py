"""Why a session decided as it did: its best story of a deal, what that had to suppose, and its nearest rivals."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from companion.cribbage import labels
from companion.referee.phases import Story, WatchedDeal
from companion.referee.session import Session

MOST_RIVALS = 2


def explain(session: Session) -> list[str]:
    """For the deal on the table, and for the one before until this one has begun."""
    deals = session.deals[-1:] if session.deals and session.deals[-1].story.starter else session.deals[-2:]
    return [line for deal in deals for line in _of_deal(deal, session.game.setup.players)]


def _of_deal(deal: WatchedDeal, names: Sequence[str]) -> Iterator[str]:
    if deal.loss:
        yield f"Lost: {deal.loss.value}. The last story that would do:"
    best, *rivals = deal.stories
    yield f"Best, at a cost of {best.cost:.1f}: {_told(best, names)}"
    for reason, cost, card in best.charges:
        yield f"  {cost:.1f} {f'for the {card.label}: ' if card else 'as '}{reason}"
    for rival in rivals[:MOST_RIVALS]:
        yield f"Also possible, at {rival.cost:.1f}: {_told(rival, names)}"


def _told(story: Story, names: Sequence[str]) -> str:
    parts = [story.phase.value, f"starter {story.starter.card.label}" if story.starter else "no starter"]
    counts = (
        ", ".join(f"{names[move.seat]} {move.card.label if move.card else '?'}" for move in moves)
        for moves in story.play.counts
    )
    parts += [" / ".join(counts)] if story.play.moves else []
    for seat, shown in story.shown.items():
        parts.append(f"{'the crib' if seat is None else names[seat]} shows {labels(each.card for each in shown.cards)}")
    return "; ".join(parts)
