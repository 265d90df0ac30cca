"""The questions that the starter, the hands and the crib can raise."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion.counting import rival_totals
from companion.cribbage import JACK
from companion.cribbage.game import Deal, Game
from companion.cribbage.game.events import likeliest
from companion.referee.phases import DealWatch
from companion.referee.questions.play import SECOND_LOOK, SHOW_PATIENCE, card_doubt, card_of, settle_starter
from companion.referee.questions.question import Answer, Choice, Doubt, Question
from companion.referee.sightings import Sighting


class ShowDoubts:
    def __init__(self, watch: DealWatch, game: Game, deal: Deal) -> None:
        self.watch, self.game, self.deal, self.show = watch, game, deal, watch.show

    def __iter__(self) -> Iterator[Doubt]:
        watch, show = self.watch, self.show
        starter = show.starter
        if starter and len({card.rank == JACK for card in starter.cards}) > 1:
            yield card_doubt(watch, self.deal, starter)
        for seat in watch.due(self.game, self.deal):
            slot = self.deal.shown(seat)
            settled_otherwise = slot is not None and (slot.stage in ("late", "unshown") or slot.said is not None)
            if not settled_otherwise and (self.game.winner is None or slot) and len(watch.points(seat)) != 1:
                yield from self._doubts_of(seat)

    def _doubts_of(self, seat: int | None) -> Iterator[Doubt]:
        watch, show, deal = self.watch, self.show, self.deal
        showing, cards, starter = show.showings[seat], show.cards(seat), show.starter
        waited = watch.given_up or showing.laid_at is None or watch.time - showing.laid_at > SHOW_PATIENCE
        if starter is None:
            question = Question(
                f"{deal.id}-starter", "starter", deal.number, "I missed the starter. What is it?", (), 1
            )
            yield Doubt(question, partial(settle_starter, watch), waited)
        elif len(show.starters) > 1:
            choices = tuple(Choice.of(each.card) for each in show.starters)
            question = Question(f"{deal.id}-starter", "starter", deal.number, "Which card is the starter?", choices)
            yield Doubt(question, self._choose_starter)
        elif len(cards) == show.size(seat):
            if unsure := self._unsure_card_that_matters([*cards, starter], crib=seat is None):
                doubt = card_doubt(watch, deal, unsure)
                looked_again = watch.given_up or watch.time - (showing.laid_at or 0) >= SECOND_LOOK
                yield replace(doubt, ripe=doubt.ripe and looked_again)
        elif showing.cards:
            whose = "the crib" if seat is None else f"{self.game.setup.players[seat]}'s hand"
            known = likeliest(show.seen(seat))
            text = f"I see {', '.join(card.label for card in known)} in {whose}. What is the fourth card?"
            key = f"{deal.id}-fourth-{seat}"
            question = Question(key, "hand_card", deal.number, text, enter=1, seat=seat, known=known)
            yield Doubt(question, partial(self._enter, seat), waited or showing.put_down)
        elif seat is None:
            yield self._crib_unseen()

    def _unsure_card_that_matters(self, five: list[Sighting], *, crib: bool) -> Sighting | None:
        unsure = [each for each in five if len(each.could_be) > 1]
        for sighting in unsure:
            *hand, starter = (each.could_be if each is sighting else each.cards[:1] for each in five)
            if len(rival_totals(tuple(hand), starter, crib=crib)) > 1:
                return sighting
        *hand, starter = (each.could_be for each in five)
        return unsure[0] if len(rival_totals(tuple(hand), starter, crib=crib)) > 1 else None

    def _crib_unseen(self) -> Doubt:
        watch, deal = self.watch, self.deal

        def settle(answer: Answer) -> None:
            if answer == "nineteen":
                watch.nineteen = True
            elif answer == "show":
                watch.will_show_crib = True
            else:
                self._enter(None, answer)

        whose = f"{self.game.setup.players[deal.dealer]}'s crib"
        choices = [Choice("nineteen", "Nineteen")]
        if watch.closed:
            text = f"I did not see {whose} in deal {deal.number}. Enter it, or nineteen?"
        elif watch.will_show_crib:
            text = f"Lay {whose} under the camera."
        else:
            text = f"I did not see {whose}. Show it, enter it, or nineteen?"
            choices.append(Choice("show", "Show it"))
        pressing = watch.closed or not watch.will_show_crib
        return Doubt(
            Question(f"{deal.id}-crib", "crib", deal.number, text, tuple(choices), watch.show.size(None), pressing),
            settle,
        )

    def _enter(self, seat: int | None, answer: Answer) -> None:
        watch, showing = self.watch, self.show.showings[seat]
        for card in (card_of(answer),) if isinstance(answer, str) else answer:
            if unsure := [each for each in showing.cards if card in each.cards]:
                watch.sightings.tell(unsure[0], card)
                continue
            sighting = watch.sightings.named(card)
            if sighting is None or sighting in watch.play.members:
                sighting = watch.sightings.add((card,), watch.time)
            watch.sightings.tell(sighting, card)
            if sighting not in watch.play.loose:
                watch.play.loose.append(sighting)
            showing.cards.append(sighting)
        showing.released = True
        watch.crib_entered_late |= seat is None and watch.swept

    def _choose_starter(self, answer: Answer) -> None:
        self.show.choose_starter(next(each for each in self.show.starters if each.card == card_of(answer)))
