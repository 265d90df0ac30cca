"""Looking back at a deal: what each throw and each card of the play was worth, by what its player could know."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypedDict

from companion.coach.discard import ThrowOption, ThrowOptionJson, rank_throws
from companion.coach.pegging import PlayOption, PlayOptionJson, rank_plays
from companion.cribbage import DECK, Card, Position, hand_points, labels
from companion.cribbage.game import Deal, Setup
from companion.cribbage.game.events import likeliest

# Smaller differences, in points, are within what the crib tables and the model of the opponent can tell apart.
THROW_MARGIN = 0.1
PLAY_MARGIN = 0.15


class ThrowReviewJson(TypedDict):
    made: ThrowOptionJson
    best: ThrowOptionJson
    good: bool
    words: str


class PlayReviewJson(TypedDict):
    seat: int
    on_count: list[str]
    made: PlayOptionJson
    better: PlayOptionJson | None
    forced: bool
    words: str


@dataclass(frozen=True, slots=True)
class ThrowReview:
    seat: int
    made: ThrowOption
    best: ThrowOption
    words: str

    @property
    def is_good(self) -> bool:
        return self.best.total - self.made.total < THROW_MARGIN

    def to_json(self) -> ThrowReviewJson:
        return {"made": self.made.to_json(), "best": self.best.to_json(), "good": self.is_good, "words": self.words}


@dataclass(frozen=True, slots=True)
class PlayReview:
    """`choices` are the cards that fitted on `on_count`, best first; `made` is the one that was played."""

    event: int
    seat: int
    on_count: tuple[Card, ...]
    made: PlayOption
    choices: tuple[PlayOption, ...]

    @property
    def is_good(self) -> bool:
        return self.choices[0].worth - self.made.worth < PLAY_MARGIN

    @property
    def words(self) -> str:
        best = self.choices[0]
        if len(self.choices) == 1:
            return f"{best.card.label} was the only card that could be played."
        if self.is_good:
            return f"{self.made.card.label} was {'the best card' if self.made is best else 'as good as any card'}."
        return f"{best.card.label} was better than {self.made.card.label}, by about {best.worth - self.made.worth:.1f}."

    def to_json(self) -> PlayReviewJson:
        return {
            "seat": self.seat,
            "on_count": [str(card) for card in self.on_count],
            "made": self.made.to_json(),
            "better": None if self.is_good else self.choices[0].to_json(),
            "forced": len(self.choices) == 1,
            "words": self.words,
        }


def review_throw(setup: Setup, deal: Deal, seat: int) -> ThrowReview | None:
    """None unless the seat's four cards and its throw are known."""
    hand, throw = deal.hand(seat), dict(deal.throws).get(seat, ())
    if not throw or len({*hand, *throw}) != setup.variant.hand_size + len(throw):
        return None
    own_crib = setup.side(seat) == setup.side(deal.dealer)
    options = rank_throws(sorted([*hand, *throw]), own_crib=own_crib, players=setup.seats)
    made, best = next(option for option in options if set(option.throw) == set(throw)), options[0]
    if best.total - made.total < THROW_MARGIN:
        words = f"{labels(made.throw)} was {'the best throw' if made is best else 'as good as any throw'}."
    else:
        words = f"Throwing {labels(best.throw)} was worth {best.total - made.total:.1f} more, on average."
        for starter in set(deal.starter[:1]) - {*hand, *throw}:
            words += (
                f" With {starter.label} cut, that hand would have made {hand_points(best.keep, starter)}, "
                f"and the one kept made {hand_points(hand, starter)}."
            )
    return ThrowReview(seat, made, best, words)


def review_play(setup: Setup, deal: Deal) -> Iterator[PlayReview]:
    """Each card of the play whose player's hand is known, as are the cards under it."""
    for place, laid in enumerate(deal.plays):
        before = deal.plays[:place]
        under = [each.card for each in before if each.round == laid.round]
        hand = deal.hand(laid.seat)
        if not laid.card or not all(under) or len(set(hand)) != setup.variant.hand_size:
            continue
        played = likeliest([each.card for each in before])
        known = {*hand, *played, *deal.starter[:1], *dict(deal.throws).get(laid.seat, ())}
        held, on_count = [card for card in hand if card not in played], likeliest(under)
        unseen = [card for card in DECK if card not in known]
        choices = tuple(rank_plays(held, on_count, unseen, _next_rival_holds(setup, deal, place)))
        for made in (choice for choice in choices if choice.card == laid.card[0]):
            yield PlayReview(laid.event, laid.seat, on_count, made, choices)


def _next_rival_holds(setup: Setup, deal: Deal, place: int) -> int:
    """How many cards the first opponent who could answer the card at `place` was holding."""
    laid, before = deal.plays[place], deal.plays[:place]
    earlier = {each.event for each in before}
    said_go = {go.seat for go in deal.passes if go.round == laid.round and go.after in earlier}
    position = Position.opening(setup.variant, deal.dealer)
    for each in (*before, laid):
        position = position.with_card(each.seat, None)
    rivals = (seat for seat in position.with_gos(said_go).waiting if setup.side(seat) != setup.side(laid.seat))
    return next((position.held[seat] for seat in rivals), 0)
