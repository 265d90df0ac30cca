"""Which card to play, judged by what the unseen cards could score in reply."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import comb
from typing import TypedDict

from companion.coach.words import a_rank, in_points, listed
from companion.cribbage import LIMIT, Card, Position, codes, count_of, score_play

WE, THEY = 0, 1  # seats


class ReasonJson(TypedDict):
    words: str
    maxim: str


class PlayOptionJson(TypedDict):
    card: str
    count: int
    points: int
    reply: float
    worth: float
    dangers: list[str]
    reasons: list[ReasonJson]


@dataclass(frozen=True, slots=True)
class Reply:
    """A rank that the opponent may answer with: what it scores, and the chance that it is their best card."""

    card: Card
    points: int
    chance: float


@dataclass(frozen=True, slots=True)
class Reason:
    """`maxim` names the old advice that a sentence follows: lead_low, five_or_21, keep_low, third_of_a_kind."""

    words: str
    maxim: str = ""


@dataclass(frozen=True, slots=True)
class PlayOption:
    """A card that may be played. `worth` is its `points`, less the mean `reply`, plus its hopes of the go."""

    card: Card
    count: int
    points: int
    reply: float
    worth: float
    dangers: tuple[Card, ...]
    reasons: tuple[Reason, ...]

    def to_json(self) -> PlayOptionJson:
        return {
            "card": str(self.card),
            "count": self.count,
            "points": self.points,
            "reply": self.reply,
            "worth": self.worth,
            "dangers": codes(self.dangers),
            "reasons": [{"words": reason.words, "maxim": reason.maxim} for reason in self.reasons],
        }


def rank_plays(
    hand: Sequence[Card], on_count: Sequence[Card], unseen: Sequence[Card], holding: int
) -> list[PlayOption]:
    """Each card of `hand` that fits on the count, best first.

    The next opponent is taken to be `holding` so many of the `unseen` cards, any as likely as another, and to play
    the one that scores most. With none, nobody can reply.
    """
    position = Position.during(on_count, (len(hand), holding), THEY)
    fitting = position.legal(hand)
    race = _race_for_the_go(unseen)
    choices = []
    for card in fitting:
        cards, kept = [*on_count, card], [other for other in hand if other != card]
        laid = position.with_card(WE, card)
        points = laid.points
        replies = list(_replies(laid, unseen, holding))
        silence = 1 - sum(reply.chance for reply in replies)
        lost = sum(reply.chance * reply.points for reply in replies)
        after = silence * _playing_on_alone(laid, kept)
        for reply in replies if on_count else ():  # at the lead, the go is too far off to be worth a risk
            count = laid.total + reply.card.value
            if count < LIMIT:
                after += reply.chance * race(count, tuple(each.value for each in kept), holding - 1)
        dangers = tuple(other for other in laid.legal(unseen) if holding and laid.with_card(THEY, other).points)
        reasons = tuple(_reasons(cards, kept, fitting, replies, dangers, len(unseen)))
        choices.append(PlayOption(card, laid.total, points, lost, points - lost + after, dangers, reasons))
    # Between equals, part with the higher card: the lower is likelier to fit later.
    return sorted(choices, key=lambda choice: (-round(choice.worth, 9), -choice.card.rank))


def _none_among(wanted: int, unseen: int, holding: int) -> float:
    """The chance that `holding` cards drawn from `unseen` include none of some `wanted` ones."""
    return comb(unseen - wanted, holding) / comb(unseen, holding)


def _best_is_among(wanted: int, better: int, unseen: int, holding: int) -> float:
    """The chance that the cards held include one of some `wanted` ones, and none of some `better` ones."""
    return _none_among(better, unseen, holding) - _none_among(better + wanted, unseen, holding)


def _replies(position: Position, unseen: Sequence[Card], holding: int) -> Iterator[Reply]:
    """Each rank that fits. It is played when it is held and no better one is: more points, or else a higher card."""
    fitting = position.legal(unseen) if holding else []
    points = {card: position.with_card(THEY, card).points for card in {card.rank: card for card in fitting}.values()}
    better = 0
    for card in sorted(points, key=lambda card: (-points[card], -card.rank)):
        alike = sum(other.rank == card.rank for other in fitting)
        yield Reply(card, points[card], _best_is_among(alike, better, len(unseen), holding))
        better += alike


def _race_for_the_go(unseen: Sequence[Card]) -> Callable[[int, tuple[int, ...], int], float]:
    """A measure of who will end the count: the mean of the go or 31, for us less against us.

    It plays the count out by values alone. The opponent makes 31 if possible, and otherwise lays the highest that fits.
    """
    values = Counter(card.value for card in unseen)

    @cache
    def on_our_turn(count: int, ours: tuple[int, ...], holding: int) -> float:
        outcomes = [
            2 if count + value == LIMIT else on_their_turn(count + value, ours[:place] + ours[place + 1 :], holding)
            for place, value in enumerate(ours)
            if count + value <= LIMIT
        ]
        return max(outcomes, default=-1)

    def on_their_turn(count: int, ours: tuple[int, ...], holding: int) -> float:
        mean, better = 0.0, 0
        for value in range(min(10, LIMIT - count), 0, -1) if holding else ():
            chance = _best_is_among(values[value], better, len(unseen), holding)
            mean += chance * (-2 if count + value == LIMIT else on_our_turn(count + value, ours, holding - 1))
            better += values[value]
        return mean + _none_among(better, len(unseen), holding) * max(1, on_our_turn(count, ours, 0))

    return on_our_turn


def _playing_on_alone(position: Position, kept: Sequence[Card]) -> int:
    """The most that can be made, with the go, when nobody else can play."""
    laid = {card: position.with_card(WE, card) for card in position.legal(kept)}
    ways = (
        after.points + _playing_on_alone(after, [each for each in kept if each != card]) for card, after in laid.items()
    )
    return max(ways, default=int(position.total < LIMIT))


def _reasons(
    cards: Sequence[Card],
    kept: Sequence[Card],
    fitting: Sequence[Card],
    replies: Sequence[Reply],
    dangers: Sequence[Card],
    unseen: int,
) -> Iterator[Reason]:
    card, count, score = cards[-1], count_of(cards), score_play(cards)
    if score.points:
        yield Reason(f"It scores {in_points(score.points)} at once.")
    tens = sum(danger.value == 10 for danger in dangers)
    if len(cards) == 1 and count < 5:
        yield Reason("A lead below five is safe from fifteen: no one card can reach it.", "lead_low")
    if count in (5, 21) and tens:
        words = f"It leaves {count}, so any of the {tens} unseen cards that count ten makes {count + 10} for 2."
        yield Reason(words, "five_or_21")
    third = sum(reply.chance for reply in replies if reply.card.rank == card.rank)
    if len(cards) > 1 and cards[-2].rank == card.rank and third:
        words = (
            f"Beware the third of a kind: {a_rank(card.rank)} in reply scores 6, about {_percent(third)} of the time."
        )
        if len(cards) > 2 and cards[-3].rank == card.rank:
            words = f"The fourth of a kind would score 12 in reply, about {_percent(third)} of the time."
        yield Reason(words, "third_of_a_kind")
    lowest = min(fitting, key=lambda each: each.value)
    if lowest.value < min(5, card.value) and count < LIMIT and (len(cards) > 1 or count < 5):
        yield Reason(f"It keeps {lowest.label}, a low card for the go or for 31.", "keep_low")
    elif card.value < 5 and len(cards) > 1 and count < 21 and kept and all(each.value >= 5 for each in kept):
        yield Reason("It parts with the last low card, which might have won the go.", "keep_low")
    yield Reason(_danger_words(replies, dangers, unseen))


def _danger_words(replies: Sequence[Reply], dangers: Sequence[Card], unseen: int) -> str:
    if not dangers:
        return "No card can score in reply."
    ranks = listed(dict.fromkeys(card.label[:-1] for card in sorted(dangers)), "or")
    mean = sum(reply.chance * reply.points for reply in replies)
    return f"{len(dangers)} of the {unseen} unseen cards would score in reply (any {ranks}): {mean:.1f} on average."


def _percent(chance: float) -> str:
    return f"{max(1, round(100 * chance))}%"
