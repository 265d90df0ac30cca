"""Sits a session at a simulated table, with players who use the page and answer its questions truly."""

from __future__ import annotations

import math
import random
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from typing import Any

from companion.cribbage import JACK, Card, CribbageError
from companion.cribbage.game import Game, Rules, Setup, callable_slot, extend, new_game
from companion.cribbage.game import events as ev
from companion.referee import Answer, Pace, Preferences, Recorder, Session, Start, Tap

from .answers import true_answer
from .habits import Habits, Mishaps
from .script import Script, Stay
from .sight import Sight
from .staging import stage

NAMES = ("North", "East", "South", "West")
VARIANTS = {
    "standard": Rules(),
    "to-61": Rules(61),
    "five-card": Rules(61, five_card=True),
    "captain": Rules(captain=0),
    "stinkhole": Rules(stinkhole=True),
    "no-skunks": Rules(skunks=False),
    "muggins": Rules(muggins=True),
}
TAPS_AFTER = 1.0  # seconds from a card or a count to its tap


@dataclass
class Report:
    """`asked` counts the questions that pressed for an answer, by kind. Quiet notes are never answered.

    `leaks` are the cards that were logged or asked about before they had been laid or shown.
    """

    script: Script
    game: Game
    asked: Counter[str] = field(default_factory=Counter)
    notes: set[str] = field(default_factory=set)
    corrections: int = 0
    stalled: bool = False
    leaks: set[Card] = field(default_factory=set)
    trace: list[tuple[float, str, object]] = field(default_factory=list)

    @property
    def exact(self) -> bool:
        """A game in which the referee lost track is not exact, though the players put the scores right."""
        return list(self.game.scores) == self.script.game.scores and not self.asked["lost"]


def simulate(seed: int, seats: int, **options: Any) -> Report:
    return sit_down(seed, seats, **options).run()


def simulate_variant(seed: int, variant: str, **options: Any) -> Report:
    """The seats go round with the seed, where the variant allows."""
    seats = {"five-card": 2, "captain": 3}.get(variant, 2 + seed % 3)
    rules = replace(VARIANTS[variant], captain=seed % 3) if variant == "captain" else VARIANTS[variant]
    return simulate(seed, seats, rules=rules, **options)


def sit_down(
    seed: int,
    seats: int,
    *,
    habits: Habits | None = None,
    mishaps: Mishaps | None = None,
    scoring: str = "camera",
    **game_options: Any,
) -> Sitting:
    rng = random.Random(seed)
    script = stage(rng, seats, habits or Habits.draw(rng, scoring), mishaps or Mishaps(), **game_options)
    return Sitting(rng, script, rng.choice(["count", "count", "check"]))


class Sitting:
    def __init__(self, rng: random.Random, script: Script, pace: Pace) -> None:
        self.rng, self.script, self.truth, self.scoring = rng, script, script.game, script.habits.scoring
        self.sight, self.time = Sight(rng, script), 0.0
        first = ev.NewDeal(self.truth.deals[0].dealer)
        if rng.random() < script.mishaps.dealer_unnamed and self.scoring == "camera":
            first = ev.NewDeal(rng.randrange(self.truth.seats), assumed=True)
        game = extend(new_game(Setup(NAMES[: self.truth.seats], self.truth.rules)), [first])
        self.recorder = Recorder()
        self.session = Session(Start(game, Preferences(pace)), recorder=self.recorder)
        self.report = Report(script, game)
        self.answer_at: dict[str, float] = {}
        self.lost = False
        self.stays_of: defaultdict[Card | None, list[Stay]] = defaultdict(list)
        for stay in script.stays:
            self.stays_of[stay.card].append(stay)

    @property
    def game(self) -> Game:
        return self.session.game

    def run(self) -> Report:
        moments = sorted(((time, key) for key, time in self.script.moments.items()), key=lambda each: -each[0])
        restarts = sorted((spell.start for spell in self.script.spells if spell.kind == "restart"), reverse=True)
        undos = [spell for spell in self.script.spells if spell.kind == "undo"]
        for table in self.sight.tables():
            self.time = table.time
            if restarts and restarts[-1] <= table.time:
                restarts.pop()
                self.restart()
            while moments and moments[-1][0] + TAPS_AFTER <= table.time:
                self.use_the_page(*moments.pop()[1])
            self.note("camera", self.session.step(table))
            for spell in undos:
                if spell.start <= table.time < spell.end:
                    self.undo(spell.detail)
            self.answer_questions()
            if self.truth.rules.muggins:
                self.claim()
            if self.game.result is not None:
                break
        unfinished = self.truth.over and self.game.result is None and self.truth.scores == list(self.game.scores)
        self.report.stalled |= unfinished or any(question.pressing for question in self.session.questions)
        self.report.game = self.game
        return self.report

    def restart(self) -> None:
        """As in the kiosk, only the log and a hint of where the players sit outlive it."""
        seating = replace(self.session.seating, trusted=False)
        self.session = Session(Start(self.game, self.session.preferences, seating), recorder=self.recorder)
        self.answer_at = {}
        self.report.trace.append((self.time, "restart", ""))

    def note(self, who: str, actions: list[ev.Action]) -> None:
        if not actions:
            return
        self.report.trace.append((self.time, who, (actions, self.game.scores)))
        self.report.corrections += who == "camera" and any(isinstance(each, ev.Correct) for each in actions)
        if who == "camera":
            self.check_secrecy(
                [laid.card[0] for laid in self.game.deal.plays if laid.card] + list(self.game.deal.hand(None))
            )

    def check_secrecy(self, named: list[Card]) -> None:
        stays = [stay for card in named for stay in self.stays_of[card] if stay.start <= self.time]
        held = {
            stay.card for stay in stays if stay.in_air and not (stay.shown and stay.fan) and stay.end > self.time - 5
        }
        public = {stay.card for stay in stays if not stay.in_air or (stay.shown and stay.fan)}
        self.report.leaks |= {card for card in held - public if card}

    def tap(self, *actions: ev.Action) -> None:
        self.session.step(Tap.of(*actions))
        self.note("tap", list(actions))

    def use_the_page(self, number: int, what: object) -> None:
        deal, game = self.truth.deals[number], self.game
        if game.winner is not None:
            return
        if what == "end" and self.lost:
            self.finish_by_buttons(number)
        elif what == len(deal.lays) - 1 and game.deal.number != number + 1 and not self.lost:
            self.report.stalled = True
        if what == "starter" and self.scoring in ("pegs", "laptop") and deal.starter.rank == JACK:
            self.tap(ev.PegPlay(deal.dealer, 2))
        if not isinstance(what, int):
            return
        lay = deal.lays[what]
        logged = [laid.card[:1] for laid in game.deal.plays]
        also = self.rng.random() < self.script.mishaps.tapped and len(logged) == what and all(logged)
        if self.scoring == "taps" or (self.scoring == "camera" and also):
            self.tap(ev.Lay(lay.seat, (lay.card,)))
            if lay.ends_count and self.game.deal.on_count:
                self.tap(ev.Go())
        elif self.scoring != "camera" and lay.points:
            self.tap(ev.PegPlay(lay.seat, lay.points))

    def finish_by_buttons(self, number: int) -> None:
        """The players make up the scores to what they know them to be."""
        self.lost = False
        gains = [true - logged for true, logged in zip(self.truth.deals[number].scores, self.game.scores, strict=True)]
        if adjustments := [
            ev.Adjust(self.game.variant.seat_for(side), gain) for side, gain in enumerate(gains) if gain
        ]:
            self.tap(*adjustments)

    def claim(self) -> None:
        """Under muggins, each claims what the page waits for, and an opponent calls what was overlooked."""
        game = self.game
        deal = self.truth.deals[min(game.deal.number, len(self.truth.deals)) - 1]
        for slot in game.deal.slots if game.winner is None else ():
            lapse = 2 * (slot.is_show and (None if slot.kind == "crib" else slot.seat) in deal.lapses)
            if slot.stage == "claim" and slot.score and (slot.score.points or slot.is_show):
                part = slot.kind if slot.kind in ("hand", "crib") else None
                return self.tap(ev.Peg(slot.seat, slot.score.points - lapse, part))
            if slot.stage == "call" and slot.is_show and callable_slot(game, self.truth.opponent(slot.seat)) == slot:
                return self.tap(ev.Muggins(self.truth.opponent(slot.seat), lapse))

    def undo(self, card: Card) -> None:
        """Undo if the card was the last thing scored, and otherwise strike it from the score sheet."""
        for laid in self.game.deal.plays:
            if laid.card[:1] == (card,):
                alone = [event.id for event in self.game.steps[-1]] == [laid.event]
                self.tap(ev.Undo() if alone else ev.Correct(laid.event, None))

    def answer_questions(self) -> None:
        questions = self.session.questions
        for question in questions:
            if not question.pressing:
                self.report.notes.add(question.id)
            elif question.id not in self.answer_at:
                self.answer_at[question.id] = self.time + self.rng.uniform(2, 6)
                self.report.asked[question.kind] += 1
                self.report.trace.append((self.time, "asks", question.text))
                self.check_secrecy([*question.known, *(choice.card for choice in question.choices if choice.card)])
                self.lost |= question.kind == "lost"
        for question in questions[:1]:
            if question.pressing and self.answer_at[question.id] <= self.time:
                answer = true_answer(question, self.script, self.sight, self.time)
                self.report.trace.append((self.time, "answer", answer))
                self.answer_at[question.id] = math.inf
                try:
                    self.note("answered", self.session.step(Answer(question.id, answer or "")))
                    del self.answer_at[question.id]
                except CribbageError as error:
                    self.report.trace.append((self.time, "refused", str(error)))
