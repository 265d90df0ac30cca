"""What someone at the table would answer, from a question's words and picture alone."""

from __future__ import annotations

from companion.cribbage import Card
from companion.referee import Question

from .script import Script
from .sight import Sight


def true_answer(question: Question, script: Script, sight: Sight, time: float) -> str | tuple[Card, ...] | None:
    """None if the question makes no sense."""
    number = min(question.deal, len(script.game.deals)) - 1
    deal = script.game.deals[number]
    lays = [lay for place, lay in enumerate(deal.lays) if script.moments[number, place] <= time]
    played = [lay.card for lay in lays]
    place = played.index(question.about) if question.about in played else None
    following = tuple(played[0 if question.about is None else len(lays) if place is None else place + 1 :][:1])
    match question.kind:
        case "card" if question.glimpse:
            card = sight.card_at(*question.glimpse)
            return card and (card,)
        case "card":
            cards = {deal.starter, *deal.crib, *played}
            return next((choice.value for choice in question.choices if choice.card in cards), None)
        case "starter":
            return (deal.starter,)
        case "missed" | "next":
            return following or "none"
        case "unplaced":
            return tuple(card for card in played if card not in question.known)[:1] or "none"
        case "played":
            return "no" if place is None else "yes"
        case "past_31" if question.known[0] not in played:
            return "back"
        case "past_31" if following:
            return "stand" if following == question.known else following
        case "leader" if question.enter and place:
            return (played[0],)
        case "leader" if question.seat is not None and "lead" in deal.fouls:
            return "foul"
        case "leader":
            return str(lays[0].seat) if lays else None
        case "who" if place is not None:
            return str(lays[place].seat)
        case "go" if place is not None:
            return "yes" if lays[place].count == lays[place].card.value else "no"
        case "winning_go":
            last = deal.lays[-1]
            won_by_go = len(lays) == len(deal.lays) and last.ends_count and last.count < 31 and not deal.shows
            return "yes" if won_by_go and last.seat == question.seat else "no"
        case "crib":
            return tuple(deal.crib) if deal.shows and deal.shows[-1][2] else "nineteen"
        case "hand_card":
            cards = deal.crib if question.seat is None else deal.hands[question.seat]
            return tuple(card for card in cards if card not in question.known)[: question.enter]
        case "lost":
            return "ok"
    return None
