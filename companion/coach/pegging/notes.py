"""What can be said of one card of the play, by the old rules of thumb and by what the opponent may hold."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.coach.pegging.belief import Holding, likely_holdings
from companion.coach.view import THEY, WE, SeatView
from companion.coach.words import a_rank, in_percent, in_points, listed, rank_label
from companion.cribbage import ALWAYS_FITS, LIMIT, Card, Position

LOW = 5  # a card below this cannot be brought to fifteen by one more


@dataclass(frozen=True, slots=True)
class Note:
    """`maxim` names the old advice that a sentence follows: lead_low, five_or_21, keep_low, third_of_a_kind."""

    words: str
    maxim: str = ""


def notes_on(view: SeatView, card: Card) -> list[Note]:
    laid, holdings = view.position.with_card(WE, card), likely_holdings(view)
    possible = {rank for hand, _ in holdings for rank in hand} if THEY not in laid.said_go else set()
    scoring = {
        other.rank for other in laid.legal(view.unseen) if other.rank in possible and laid.with_card(THEY, other).points
    }
    scored = [Note(f"It scores {in_points(laid.points)} at once.")] if laid.points else []
    return [*scored, *_maxims(view, card, laid, holdings, scoring), Note(_danger(holdings, scoring))]


def _maxims(view: SeatView, card: Card, laid: Position, holdings: list[Holding], scoring: set[int]) -> Iterator[Note]:
    count, is_lead = laid.total, len(laid.ranks) == 1
    kept = [other for other in view.held if other != card]
    if is_lead and count < LOW:
        yield Note("A lead below five is safe from fifteen: no one card can reach it.", "lead_low")
    if count in (5, 21) and any(rank >= 10 for rank in scoring):
        yield Note(f"It leaves {count}, so any card that counts ten makes {count + 10} for 2.", "five_or_21")
    if card.rank in scoring and laid.ranks[-2:] == (card.rank,) * 2:
        alike, points = ("fourth", 12) if laid.ranks[-3:] == (card.rank,) * 3 else ("third", 6)
        chance = in_percent(_chance_of_any(holdings, {card.rank}))
        words = f"Beware the {alike} of a kind: {a_rank(card.rank)} in reply scores {points}. The chance is {chance}."
        yield Note(words, "third_of_a_kind")
    elif card.rank in scoring and count + 2 * card.value <= LIMIT:
        for twin in [other for other in kept if other.rank == card.rank][:1]:
            yield Note(f"If it is paired, {twin.label} makes three of a kind for 6.")
    lowest = min(view.position.legal(view.held), key=lambda each: each.value)
    if lowest.value < min(LOW, card.value) and count < LIMIT and (not is_lead or count < LOW):
        yield Note(f"It keeps {lowest.label}, a low card for the go or for 31.", "keep_low")
    elif card.value < LOW and not is_lead and count < ALWAYS_FITS and kept and all(each.value >= LOW for each in kept):
        yield Note("It parts with the last low card, which might have won the go.", "keep_low")


def _danger(holdings: list[Holding], scoring: set[int]) -> str:
    if not scoring:
        return "Nothing can score in reply."
    ranks, chance = listed(map(rank_label, sorted(scoring)), "or"), in_percent(_chance_of_any(holdings, scoring))
    return f"Any {ranks} scores in reply. By the cards seen so far, the chance of meeting one is {chance}."


def _chance_of_any(holdings: list[Holding], ranks: set[int]) -> float:
    held = sum(weight for hand, weight in holdings if ranks.intersection(hand))
    return held / sum(weight for _, weight in holdings)
