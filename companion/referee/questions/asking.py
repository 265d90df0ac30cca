"""Gathers a deal's doubts, and turns an answer into a fact for the log."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.cribbage import Card, CardError, RuleError, require_distinct
from companion.cribbage.game import Deal, cards_in_sight
from companion.cribbage.game.events import Told
from companion.referee.log import About
from companion.referee.phases import Loss, Reckoning
from companion.referee.questions.play import PlayDoubts
from companion.referee.questions.question import Choice, Doubt, Question
from companion.referee.questions.show import ShowDoubts
from companion.referee.sightings import Trouble

WHAT_WOULD_HELP: dict[Trouble, str] = {
    "dark": "More light would help.",
    "flicker": "The lamp flickers in the picture: another lamp, or daylight, would help.",
    "far": "It would help to bring the camera closer.",
    "blurred": "It would help to focus the camera, or wipe its lens.",
    "glare": "It would help to move the lamp to one side, out of the cards' reflection.",
    "shaky": "It would help to stand the camera on something steady.",
    "": "It helps to lay each card flat, with a corner in view, and to clear the table between deals.",
}


def doubts_of(now: Reckoning, trouble: Trouble) -> list[Doubt]:
    """Those that have not been answered: an answer that no story can honour must not bring its question back."""
    doubts = [*_lost(now, trouble)] if now.watched.loss else [*_leader(now), *PlayDoubts(now), *ShowDoubts(now)]
    return [doubt for doubt in doubts if not any(_answers(told, doubt.question) for told in now.facts.told)]


def told_by(question: Question, answer: str | Sequence[Card], deal: Deal) -> Told:
    """Raises `RuleError` for what is not one of its choices, and `CardError` for cards that cannot be."""
    if isinstance(answer, str):
        for choice in question.choices:
            if choice.value == answer:
                return choice.told
        raise RuleError("That is not one of the answers to this question.")
    if question.entered is None or len(answer) != question.enter:
        raise CardError(f"This question takes {question.enter} card{'s' * (question.enter != 1)}, not {len(answer)}.")
    require_distinct([*answer, *(() if question.kind == "past_31" else question.known)])
    if question.about in answer:
        raise CardError("A card cannot follow itself.")
    # Where the play was not seen, a hand that was missed gives each later one to the wrong player.
    hands = (set(deal.hand(seat)) for seat in range(len(deal.position.held)))
    is_reassigned = not deal.plays and any(len(hand.intersection(answer)) > 2 for hand in hands)
    if question.kind in ("crib", "hand_card", "card") and not is_reassigned:
        offered = {choice.card for choice in question.choices}
        in_doubt = {seen[0] for seen in (deal.starter, *(laid.card for laid in deal.plays)) if len(seen) > 1}
        for card in set(answer) & set(cards_in_sight(deal)) - offered - in_doubt:
            raise CardError(f"The {card.name} ({card}) is already in that deal, and a deck has only one.")
    return replace(question.entered, cards=(*question.entered.cards, *answer))


def _answers(told: Told, question: Question) -> bool:
    entered = question.entered
    if entered and entered.about != About.PLAYED:
        known = len(entered.cards)
        if len(told.cards) == known + question.enter and replace(told, cards=told.cards[:known]) == entered:
            return True
    return any(choice.told == told for choice in question.choices)


def _lost(now: Reckoning, trouble: Trouble) -> Iterator[Doubt]:
    """It presses until the table says that it has heard, or shows that it has by using the buttons."""
    watched, number = now.watched, now.deal.number
    heard = now.facts.tapped_at > watched.lost_at or watched.left or watched.loss is Loss.STILL_LOST
    if (
        watched.loss is None
        or (heard and watched.closed)
        or (watched.closed and now.game.deal.id == now.deal.id and heard)
    ):
        return
    what_now = (
        "Please check the scores."
        if watched.closed
        else "Finish this deal with the buttons, and I will pick up the next."
    )
    what_helps = (
        "It helps to keep the camera on the table."
        if watched.loss is Loss.BLIND and not trouble
        else WHAT_WOULD_HELP[trouble]
    )
    of_deal = f" of deal {number}" if watched.closed else ""
    text = f"I've lost track{of_deal}: {watched.loss.value}. {what_now} {what_helps}"
    choices = (Choice("ok", "All right", Told(About.LOST)),)
    question = Question(f"{number}-lost", "lost", number, text, choices, pressing=not heard)
    yield Doubt(question, watched.lost_for_good or watched.closed)


def _leader(now: Reckoning) -> Iterator[Doubt]:
    """Asks if nobody named the dealer, or if the lead came from another place than the dealer's left."""
    deal, names, seats = now.deal, now.game.setup.players, now.variant.seats
    lead = next((move for move in now.play.moves if move.laying), None)
    if not (lead and lead.laying and lead.card and lead.laying.place and deal.plays) or now.facts.played:
        return
    leader = (deal.dealer + 1) % seats

    def dealt_so_that(seat: int, label: str) -> Choice:
        return Choice(str(seat), label, Told(About.DEALER, (), (seat - 1) % seats))

    if now.watched.assumed:
        guess = now.watched.setting.seating.seat_of(lead.laying)
        order = dict.fromkeys([leader if guess is None else guess, *range(seats)])
        choices = tuple(dealt_so_that(seat, names[seat]) for seat in order)
        key = f"{deal.number}-leader-{lead.card}"
        may_be_a_cut = deal.number == 1 and len(now.play.moves) < seats
        ripe = not may_be_a_cut or now.clock.past(now.story.last_laid + now.tuning.swept)
        yield Doubt(Question(key, "leader", deal.number, "Who just led?", choices, about=lead.card), ripe)
    elif lead is now.play.moves[0] and lead.seat != leader and lead.card not in dict(now.facts.word.seats):
        name = names[lead.seat]
        seen = f"I saw {name} lead the {lead.card.label}"
        text = f"{seen}, but by my count it is {names[deal.dealer]}'s crib. Which is right?"
        choices = (
            dealt_so_that(lead.seat, f"It is {names[(lead.seat - 1) % seats]}'s crib"),
            Choice("foul", f"{name} led out of turn", Told(About.WHO, (lead.card,), lead.seat)),
            Choice(str(leader), f"It was {names[leader]} who led", Told(About.WHO, (lead.card,), leader)),
        )
        question = Question(f"{deal.number}-dealer", "leader", deal.number, text, choices, 1, Told(About.NEXT))
        settled = now.is_over and now.clock.past(now.story.last_laid + now.tuning.card_patience)
        yield Doubt(replace(question, about=lead.card, seat=lead.seat), settled)
