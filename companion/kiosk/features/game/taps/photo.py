"""A hand from a photo. It pegs only when every reading gives the same points, and until then it asks."""

from typing import Annotated

from pydantic import Field

from companion.counting import either, to_offer, weigh
from companion.cribbage import DECK, Card, CardError, RuleError, codes, number, parse_card
from companion.cribbage.game import Game, cards_in_sight, show_name
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action
from companion.kiosk.errors import Refused
from companion.kiosk.features.game.taps.play import TurnsStarter
from companion.kiosk.features.game.taps.questions import ChoiceView, answer, question

Candidates = list[Card]


class Photo(TurnsStarter):
    """A seat's hand, or with no seat the crib. `cards` has what each could be, likeliest first.

    `starter` is the place of the starter, if it is among them and that is known. `told` is what the card `at` a
    place really is; one place past the last, it adds the starter.
    """

    seat: int | None = None
    cards: list[Annotated[list[str], Field(min_length=1, max_length=52)]] = Field(max_length=5)
    starter: int | None = Field(default=None, ge=0)
    told: str | None = None
    at: int = Field(default=0, ge=0)

    def actions(self, game: Game) -> list[Action]:
        if not game.deals or self.seat not in game.show_order:
            raise RuleError("There is no such hand to count now.")
        cards = [[parse_card(code) for code in candidates] for candidates in self.cards]
        if self.told:
            cards[self.at : self.at + 1] = [[parse_card(self.told)]]
        size = game.variant.show_size(crib=self.seat is None)
        if len(cards) not in (size, size + 1):
            raise CardError(f"{show_name(game, self.seat)} is {number(size)} cards, not {len(cards)}.")
        *hand, starter = cards = self._without_known(game, self._starter_last(game, cards, size))
        if len(starter) > 1:
            raise _ask(f"Is the starter {either(to_offer(starter))}?", cards, size, to_offer(starter))
        if (doubt := weigh(cards, size, self.seat is None).question) and doubt.position is not None:
            raise _ask(f"Is one of the cards {either(doubt.choices)}?", cards, doubt.position, doubt.choices)
        seen = tuple(to_offer(candidates) for candidates in hand)
        turned = [] if game.deal.starter else self.turn(game, starter[0])
        return [*turned, ev.Crib(seen) if self.seat is None else ev.Show(self.seat, seen)]

    def _starter_last(self, game: Game, cards: list[Candidates], size: int) -> list[Candidates]:
        known = game.deal.turned
        fitting = [card for card in DECK if not known or known in (card, Card.of_rank(card.rank))]
        if len(cards) == size:
            if not known:
                raise _ask("The starter is not in the photo. Which card is it?", cards, size, ())
            return [*cards, fitting]
        places = [place for place, candidates in enumerate(cards) if candidates[0] in fitting]
        places = places or [place for place, candidates in enumerate(cards) if set(to_offer(candidates)) & {*fitting}]
        if not places:
            raise CardError(f"The starter is {known and known.label}, and it is not among these {number(len(cards))}.")
        if self.starter not in places and len(places) > 1:
            body = {"cards": [codes(candidates) for candidates in cards], "told": None}
            raise question("Which card is the starter?", *(_card(cards[at][0], **body, starter=at) for at in places))
        place = self.starter if self.starter in places else places[0]
        return [*cards[:place], *cards[place + 1 :], [card for card in cards[place] if card in fitting]]

    def _without_known(self, game: Game, cards: list[Candidates]) -> list[Candidates]:
        """No card can be one that lies elsewhere in the deal, or that another of these is sure to be."""
        elsewhere = set(cards_in_sight(game.deal)) - {*game.deal.hand(self.seat), *game.deal.starter[:1]}
        left = []
        for place, candidates in enumerate(cards):
            taken = elsewhere | {others[0] for at, others in enumerate(cards) if at != place and len(others) == 1}
            left.append([card for card in candidates if card not in taken])
            if not left[-1]:
                raise CardError(f"The {candidates[0].name} is already in this deal. Is this the right hand?")
        return left


def _card(card: Card, **body: object) -> ChoiceView:
    return {**answer(card.name, **body), "card": str(card)}


def _ask(text: str, cards: list[Candidates], at: int, choices: tuple[Card, ...]) -> Refused:
    size = len(cards) - (at < len(cards))
    body = {"cards": [codes(candidates) for candidates in cards], "starter": size, "at": at}
    other: ChoiceView = {**answer("Another card" if choices else "Pick the starter", **body), "pick": "told"}
    return question(text, *(_card(card, **body, told=str(card)) for card in choices), other)
