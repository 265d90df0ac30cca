"""The questions that the starter, the hands and the crib can raise."""

from __future__ import annotations

import math
from collections.abc import Iterator

from companion.counting import rival_totals
from companion.cribbage import JACK, labels
from companion.cribbage.game.events import Told
from companion.referee.log import About
from companion.referee.phases import Reckoning
from companion.referee.questions.question import Choice, Doubt, Question, which_card, which_starter
from companion.referee.sightings import Sighting


def card_doubt(now: Reckoning, sighting: Sighting) -> Doubt:
    """The camera gets another look first; and a card that has left the table may be the next to be shown."""
    story, tuning = now.story, now.tuning
    looks = [each.since for hand in story.shown.values() for each in hand.cards if each.may_be(sighting)]
    ripe = now.clock.past(max([sighting.since, *looks]) + tuning.card_patience) if sighting.since < math.inf else True
    return Doubt(
        which_card(now.deal, sighting, "the starter" if sighting is story.starter else "this"), ripe or now.given_up
    )


class ShowDoubts:
    def __init__(self, reckoning: Reckoning) -> None:
        self.now, self.game, self.deal, self.story = reckoning, reckoning.game, reckoning.deal, reckoning.story

    def __iter__(self) -> Iterator[Doubt]:
        now, starter = self.now, self.story.starter
        if starter and self.deal.starter and len({card.rank == JACK for card in starter.cards}) > 1:
            yield card_doubt(now, starter)
        for seat in now.due:
            slot = self.deal.shown(seat)
            settled_otherwise = slot is not None and (slot.stage in ("late", "unshown") or slot.said is not None)
            if not settled_otherwise and (self.game.winner is None or slot) and len(now.totals(seat)) != 1:
                yield from self._doubts_of(seat)
                if self._may_win(seat) and not now.watched.closed:
                    return

    def _may_win(self, seat: int | None) -> bool:
        """Then nothing need be asked about the counts after it."""
        side = self.game.setup.side(self.deal.dealer if seat is None else seat)
        return self.game.variant.needs(side, self.game.scores[side]) <= self.now.tuning.within_reach

    def _doubts_of(self, seat: int | None) -> Iterator[Doubt]:
        now, starter = self.now, self.story.starter
        cards, size = now.cards(seat), now.variant.show_size(crib=seat is None)
        shown = self.story.shown.get(seat)
        put_down = shown is not None and shown.until < math.inf
        waited = now.given_up or now.clock.past(min(now.shown_at(seat), now.shown_at(None)) + now.tuning.show_patience)
        starters = [story.starter.card for story in now.watched.stories if story.starter]
        if starter is None:
            yield Doubt(which_starter(self.deal, []), waited or now.kept or now.shown_at(seat) == math.inf)
        elif len(cards) == size and now.kept and len(set(starters)) > 1:
            yield Doubt(which_starter(self.deal, starters))
        elif len(cards) == size:
            if unsure := _unsure_card_that_matters([*cards, starter], crib=seat is None):
                yield card_doubt(now, unsure)
        elif cards and (seat is None or now.kept or now.variant.one_count) and not self._lacks_a_played_card(seat):
            unsure = next((each for each in cards if not each.is_sure), None)  # Or which is missing is unclear.
            question = which_card(self.deal, unsure) if unsure else self._the_rest(seat, cards, size)
            yield Doubt(question, waited or (put_down and (seat is None or now.kept)))
        elif seat is None:
            yield Doubt(self._crib_unseen())
        elif now.kept and now.given_up:
            yield Doubt(self._the_rest(seat, cards, size))

    def _lacks_a_played_card(self, seat: int | None) -> bool:
        return seat is not None and any(move.card is None for move in self.story.play.hand(seat))

    def _the_rest(self, seat: int | None, cards: list[Sighting], size: int) -> Question:
        whose = "the crib" if seat is None else f"{self.game.setup.players[seat]}'s hand"
        known, missing = tuple(each.card for each in cards), size - len(cards)
        rest = "What are the others?" if missing > 1 else f"What is the {'fourth' if size == 4 else 'third'} card?"
        text, told = f"I see {labels(known, ', ')} in {whose}. {rest}", Told(About.SHOWN, (), seat)
        text = text if known else f"I did not see {whose}. What are its cards?"
        key = f"{self.deal.number}-rest-{'crib' if seat is None else seat}"
        return Question(key, "hand_card", self.deal.number, text, (), missing, told, seat=seat, known=known)

    def _crib_unseen(self) -> Question:
        deal, closed = self.deal, self.now.watched.closed
        whose, will_show = f"{self.game.setup.players[deal.dealer]}'s crib", self.now.facts.has(About.WILL_SHOW)
        choices = [Choice("nineteen", "Nineteen", Told(About.NINETEEN))]
        if closed:
            text = f"I did not see {whose} in deal {deal.number}. Enter it, or nineteen?"
        elif will_show:
            text = f"Show {whose} to the camera."
        else:
            text = f"I did not see {whose}. Show it, enter it, or nineteen?"
            choices.append(Choice("show", "Show it", Told(About.WILL_SHOW)))
        size, entered = self.now.variant.crib_size, Told(About.SHOWN)
        return Question(
            f"{deal.number}-crib", "crib", deal.number, text, tuple(choices), size, entered, closed or not will_show
        )


def _unsure_card_that_matters(cards: list[Sighting], *, crib: bool) -> Sighting | None:
    """The starter is the last of the cards."""
    unsure = [each for each in cards if len(each.could_be) > 1]
    for sighting in unsure:
        *hand, starter = (each.could_be if each is sighting else each.cards[:1] for each in cards)
        if len(rival_totals(tuple(hand), starter, crib=crib)) > 1:
            return sighting
    *hand, starter = (each.could_be for each in cards)
    return unsure[0] if len(rival_totals(tuple(hand), starter, crib=crib)) > 1 else None
