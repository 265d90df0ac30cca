"""Sits a referee at a simulated table, with players who use the page and answer its questions truly."""

import random
from collections import Counter
from dataclasses import dataclass, field, replace

from companion.cribbage.game import Rules, Setup, extend, extend_checked, fold, new_game
from companion.cribbage.game import events as ev
from companion.referee import Preferences, Referee

from .habits import Habits, Mishaps
from .sight import Sight
from .staging import stage

NAMES = ("North", "East", "South", "West")


@dataclass
class Report:
    """`asked` counts the questions that pressed for an answer, by kind. Quiet notes are never answered."""

    script: object
    sight: object
    game: object = None
    asked: Counter = field(default_factory=Counter)
    notes: int = 0
    corrections: int = 0
    stalled: bool = False
    trace: list = field(default_factory=list)

    @property
    def exact(self):
        return list(self.game.scores) == self.script.game.scores


def simulate(seed, seats, *, habits=None, mishaps=None, scoring="camera", pace=None, **game_options):
    rng = random.Random(seed)
    script = stage(rng, seats, habits or Habits.draw(rng, scoring), mishaps or Mishaps(), **game_options)
    return Sitting(rng, script, pace or rng.choice(["count", "count", "check"])).run()


class Sitting:
    def __init__(self, rng, script, pace):
        self.rng, self.script, self.truth = rng, script, script.game
        self.sight = Sight(rng, script)
        self.preferences = Preferences(pace)
        self.referee = Referee(self.preferences)
        self.report = Report(script, self.sight)
        self.answer_at, self.noted = {}, set()
        seats = self.truth.seats
        first = ev.NewDeal(self.truth.deals[0].dealer)
        if rng.random() < script.mishaps.dealer_unnamed and script.habits.scoring == "camera":
            first = ev.NewDeal(rng.randrange(seats), assumed=True)
        self.game = extend(new_game(Setup(NAMES[:seats], Rules(self.truth.target))), [first])

    def run(self):
        moments = sorted(((time, key) for key, time in self.script.moments.items()), key=lambda each: -each[0])
        for table in self.sight.tables():
            self.time = table.time
            while moments and moments[-1][0] + 1 <= table.time:
                self.use_the_page(*moments.pop()[1])
            spells = [spell for spell in self.script.spells if spell.start <= table.time < spell.end]
            if any(spell.kind == "restart" for spell in spells):
                # As in the kiosk, only the log and a hint of where the players lay their cards outlive it.
                self.referee, self.answer_at = (
                    Referee(self.preferences, replace(self.referee.seating, trusted=False)),
                    {},
                )
                continue
            self.log(self.referee.see(self.game, table))
            for spell in spells:
                if spell.kind == "undo":
                    self.undo(spell.detail)
            self.answer_questions()
            if self.game.winner is not None and self.game.result is None and not self.referee.holds_win:
                self.log([ev.Result(self.game.winner, self.game.scores)])
        self.game = fold(self.game.setup, self.game.events)
        unfinished = self.truth.over and self.game.result is None
        self.report.stalled |= unfinished and self.report.script.game.scores == list(self.game.scores)
        self.report.stalled |= any(question.pressing for question in self.referee.questions)
        self.report.game = self.game
        return self.report

    def log(self, actions, origin="camera"):
        if actions:
            # Folding is most of a simulation's cost, so take the referee's fold, and check it at the end.
            ahead = self.referee.game
            logged = ahead and [event.action for event in ahead.events[len(self.game.events) :]] == actions
            self.game = ahead if logged else extend_checked(self.game, actions, origin)
            self.report.corrections += any(isinstance(action, ev.Correct | ev.Insert) for action in actions)
            self.report.trace.append((self.time, origin, actions, self.game.scores))

    def use_the_page(self, number, what):
        deal, scoring = self.truth.deals[number], self.script.habits.scoring
        if what == len(deal.lays) - 1 and self.game.winner is None and self.game.deal.number != number + 1:
            self.report.stalled = True
        if what == "starter" and scoring == "pegs" and deal.starter.rank == 11 and self.game.winner is None:
            self.tap([ev.Peg(deal.dealer, 2)])
        if not isinstance(what, int) or scoring == "camera" or self.game.winner is not None:
            return
        lay = deal.lays[what]
        if scoring == "taps":
            self.tap([ev.Lay(lay.seat, (lay.card,))])
            if lay.ends_count and self.game.deal.on_count:
                self.tap([ev.Go()])
        elif lay.points:
            self.tap([ev.Peg(lay.seat, lay.points)])

    def tap(self, actions):
        self.game = extend(self.game, actions)
        self.report.trace.append((self.time, "tap", actions, self.game.scores))

    def undo(self, card):
        """Undo if the card was the last thing scored, and otherwise strike it from the score sheet."""
        for laid in self.game.deal.plays:
            if laid.card[:1] == (card,):
                alone = [event.id for event in self.game.steps[-1]] == [laid.event]
                self.tap([ev.Undo() if alone else ev.Correct(laid.event, None)])

    def answer_questions(self):
        questions = self.referee.questions
        for question in questions:
            if question.pressing and question.id not in self.answer_at:
                self.answer_at[question.id] = self.time + self.rng.uniform(2, 6)
                self.report.asked[question.kind] += 1
                self.report.trace.append((self.time, "asks", question.text, question.kind))
            elif not question.pressing and question.id not in self.noted:
                self.noted.add(question.id)
                self.report.notes += 1
        for question in questions[:1]:
            if question.pressing and self.answer_at[question.id] <= self.time:
                answer = self.true_answer(question)
                self.report.trace.append((self.time, "answer", answer, None))
                del self.answer_at[question.id]
                if answer is None:
                    self.answer_at[question.id] = float("inf")
                    return
                try:
                    self.log(self.referee.answer(self.game, question.id, answer))
                except ValueError:
                    self.answer_at[question.id] = float("inf")

    def true_answer(self, question):
        """What someone at the table would answer, from the words and the picture alone; None if it makes no sense."""
        number = min(question.deal, len(self.truth.deals)) - 1
        deal = self.truth.deals[number]
        lays = [lay for n, lay in enumerate(deal.lays) if self.script.moments[number, n] <= self.time]
        place = next((n for n, lay in enumerate(lays) if lay.card == question.about), None)
        following = lays[0 if question.about is None else len(lays) if place is None else place + 1 :][:1]
        match question.kind:
            case "card" if question.glimpse:
                stay = self.sight.stay_at(question.glimpse.outline, question.glimpse.time)
                return stay and (stay.card,)
            case "card":
                cards = {deal.starter, *deal.crib, *(lay.card for lay in lays)}
                return next((choice.value for choice in question.choices if choice.card in cards), None)
            case "starter":
                return (deal.starter,) if question.enter else str(deal.starter)
            case "missed" | "next" if following:
                return (following[0].card,)
            case "missed" | "next":
                return "none"
            case "unplaced":
                return tuple(lay.card for lay in lays if lay.card not in question.known)[:1] or "none"
            case "past_31" if question.known[0] not in [lay.card for lay in lays]:
                return "back"
            case "past_31" if following:
                return "stand" if following[0].card == question.known[0] else (following[0].card,)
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
                return tuple(card for card in cards if card not in question.known)[:1]
        return None
