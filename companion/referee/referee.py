"""The referee: table states and the game in; actions for the log, and questions for the table, out.

It is pure. Its only clock is the time of the tables, it reads and writes nothing, and all that it must not forget
is in the log, so a new referee can take over a game at any moment.
"""

from __future__ import annotations

import math
from collections.abc import Iterator

from companion.cribbage import CardError, RuleError, require_distinct
from companion.cribbage.game import Deal, Game, cards_in_sight, change_dealer, into_deal, standing_events
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action
from companion.referee.phases import DealWatch, LogWriter, Preferences, deal_of, ignore_old_cards, span_of
from companion.referee.questions import Answer, Choice, Doubt, Kind, PlayDoubts, Question, ShowDoubts
from companion.referee.search import Seating
from vision import Table

BLIND = 2.5  # seconds between tables, beyond which the camera was paused or away
WIN_SETTLES = 8.0  # if the players go on playing, the win was a mistake
LEAD_SETTLES = 6.0


class Referee:
    """Follows one game. Whatever actions a method returns must be logged, as one step, before the next call.

    `seating` may come from before a restart, or from the last game of the same players.
    """

    def __init__(self, preferences: Preferences | None = None, seating: Seating | None = None) -> None:
        self.preferences = preferences or Preferences()
        self.seating = seating or Seating()
        self.time = -math.inf
        self.game: Game | None = None  # as it stands once the latest actions are logged
        self.to_count: list[int | None] = []  # the hand (None for the crib) that a tap would count now, if any
        self._watch: DealWatch | None = None
        self._earlier: list[DealWatch] = []
        self._doubts: dict[str, Doubt] = {}
        self._leader_asked = False
        self._answered: set[object] = set()
        self._fixes: list[Action] = []

    @property
    def questions(self) -> list[Question]:
        """What is being asked now, the pressing questions first."""
        ripe = [doubt.question for doubt in self._doubts.values() if doubt.ripe]
        return sorted(ripe, key=lambda question: not question.pressing)

    @property
    def holds_win(self) -> bool:
        """Whether a win must stay provisional: a doubt could change it, or the players do not seem to have stopped."""
        watch, game = self._watch, self.game
        if self.is_in_doubt or watch is None or game is None or watch.given_up:
            return self.is_in_doubt
        # A missed card can pass for a go, and in a shared row it leaves no gap at all. Only further play gives it away.
        play = watch.play
        may_hide_a_card = play.story.shared_row or play.story.has_a_go(game.setup.seats)
        just_laid = may_hide_a_card and not play.is_over and self.time - play.last_laid < WIN_SETTLES
        return just_laid or any(slot.stage == "late" and slot.kind == "play" for slot in game.deal.slots)

    @property
    def is_in_doubt(self) -> bool:
        return any(doubt.question.kind != "leader" for doubt in self._doubts.values())

    def see(self, game: Game, table: Table) -> list[Action]:
        blind = table.time - self.time > BLIND or (table.quality.too_dark and not table.cards)
        self.time = table.time
        if not self._catch_up(game):
            return []
        writer, watch = LogWriter(game), self._current()
        if blind:
            watch.hold_still(table.time)
        if table.cards or not table.quality.too_dark:
            ignore_old_cards(game, watch, table)
            watch.see(game, game.deal, table)
        self._write(writer)
        # Until the crib has been seen, more of the show may come, however long the table stays bare.
        crib_seen = any(each.seen or watch.crib_entered_late for each in watch.show.showings[None].cards)
        counted = writer.game.phase == "done" and crib_seen and not self._is_waiting(writer.game.deal)
        if writer.game.winner is None and watch.swept and (counted or watch.sees_next_deal(table)):
            watch.close()
            self._write(writer)
            if writer.game.winner is None:
                writer.add(ev.NewDeal(writer.game.next_dealer))
                self._catch_up(writer.game)
        self._find_doubts(writer.game)
        return writer.actions

    def answer(self, game: Game, question_id: str, answer: Answer) -> list[Action]:
        """Raises `RuleError` if the question is no longer open, and `CardError` for cards that cannot be."""
        self.review(game)
        doubt = self._doubts.get(question_id)
        if doubt is None:
            raise RuleError("That question has been settled in the meantime.")
        _check_answer(game, doubt.question, answer)
        doubt.settle(answer)
        if doubt.question.kind not in ("winning_go", "crib"):
            self._answered.add(_wording(doubt.question))
        for watch, deal in self._watches(game):
            story = watch.play.story
            watch.play.retell()
            if deal.number == game.deal.number - 1 and watch.play.story != story and not self.seating.trusted:
                self.seating.homes = {}  # They were learned from the story that has just been corrected.
                self.seating.learn(watch.play.story, game.setup.seats)
        return self._rewrite(game)

    def count_now(self, game: Game) -> list[Action]:
        """Counts the hand whose turn it is, without waiting for it to be laid out or put down."""
        self.review(game)
        for seat in self.to_count:
            self._current().show.showings[seat].released = True
        return self._rewrite(game)

    def review(self, game: Game) -> None:
        """Brings the questions up to date after the log was changed by someone else."""
        if self.time > -math.inf and self._catch_up(game):
            self._find_doubts(game)

    def _current(self) -> DealWatch:
        assert self._watch is not None
        return self._watch

    def _rewrite(self, game: Game) -> list[Action]:
        writer = LogWriter(game)
        for action in self._fixes:
            writer.add(action)
        self._fixes = []
        if self._watch and self._catch_up(writer.game):
            self._write(writer)
            self._find_doubts(writer.game)
        return writer.actions

    def _catch_up(self, game: Game) -> bool:
        """Follows the log to its latest deal. False if there is nothing to follow."""
        if not game.deals or game.result is not None:
            self._doubts, self.to_count = {}, []
            return False
        old = self._watch
        if old is None:
            self._earlier = [self._begin(game, deal) for deal in game.deals[:-1] if _has_blanks(deal)]
            for watch in self._earlier:
                watch.close()
        if old is None or old.id != game.deal.id:
            self._turn_to(game, old)
        self._earlier = [watch for watch in self._earlier if deal_of(game, watch.id)]
        for watch, deal in self._watches(game):
            watch.catch_up(game, deal, self.time)
        return True

    def _turn_to(self, game: Game, old: DealWatch | None) -> None:
        resumed = next((watch for watch in self._earlier if watch.id == game.deal.id), None)
        self._earlier = [watch for watch in self._earlier if watch is not resumed]
        self._watch = resumed if resumed and game.winner is not None else self._begin(game, game.deal)
        if old is None:
            return
        for each in old.leftovers():
            self._watch.sightings.ignore(each.cards, self.time, like=each)
        deal = deal_of(game, old.id)
        if deal and not deal.misdealt:
            self.seating.learn(old.play.story, game.setup.seats)
            if old.closed or game.deal.number > deal.number:
                old.close()
                self._earlier.append(old)

    def _begin(self, game: Game, deal: Deal) -> DealWatch:
        watch = DealWatch(game, deal, self.seating, self.preferences, self.time)
        watch.catch_up(game, deal, self.time)
        return watch

    def _watches(self, game: Game) -> Iterator[tuple[DealWatch, Deal]]:
        for watch in (*self._earlier, self._current()):
            if deal := deal_of(game, watch.id):
                yield watch, deal

    def _write(self, writer: LogWriter) -> None:
        for watch in (*self._earlier, self._current()):
            deal = deal_of(writer.game, watch.id)
            if deal is None:
                continue
            account = watch.give_account(writer.game, deal)
            if account != watch.account:
                watch.account = account
                writer.write(watch.id, account)
                watch.log.note_written(writer.game)
            if watch.nineteen:
                watch.nineteen = False
                self._write_nineteen(writer, deal)
                watch.log.note_written(writer.game)

    def _write_nineteen(self, writer: LogWriter, deal: Deal) -> None:
        nothing = ev.Peg(deal.dealer, 0, "crib")
        blank = next((e for e in span_of(writer.game, deal.id)[0] if isinstance(e.action, ev.Crib)), None)
        writer.add(ev.Correct(blank.id, nothing) if blank else into_deal(writer.game, deal, nothing))

    def _is_waiting(self, deal: Deal) -> bool:
        return any(slot.stage == "waiting" for slot in deal.slots) and bool(self._doubts)

    def _find_doubts(self, game: Game) -> None:
        found: dict[str, Doubt] = {}
        for watch, deal in list(self._watches(game)):
            doubts = [*PlayDoubts(watch, game, deal), *ShowDoubts(watch, game, deal)]
            # An answer that no story can honour must not bring its question back for ever.
            doubts = [doubt for doubt in doubts if _wording(doubt.question) not in self._answered]
            if watch is self._watch:
                doubts = [*self._leader_doubt(game, watch), *doubts]
            elif not doubts:
                self._earlier.remove(watch)
            for doubt in doubts:
                found.setdefault(doubt.question.id, doubt)
        watch = self._current()
        showing = game.winner is None and watch.id == game.deal.id and (watch.play.is_over or watch.show.hands_only)
        self.to_count = [seat for seat in game.to_show[:1] if showing and len(watch.points(seat)) == 1]
        self.game, self._doubts = game, found

    def _leader_doubt(self, game: Game, watch: DealWatch) -> Iterator[Doubt]:
        """Asks, once a game, if nobody named the dealer, or if the lead came from another place than expected."""
        story, deal = watch.play.story, game.deal
        lead = story.sightings[0] if story.sightings else None
        if self._leader_asked or lead is None or lead.laid is None or lead.told:
            return
        began = game.events[deal.id - 1].action if deal.id else None
        if isinstance(began, ev.NewDeal) and began.assumed:
            began = next(event.action for event in standing_events(game) if event.id == deal.id)
        assumed = isinstance(began, ev.NewDeal) and began.assumed
        leader = watch.play.evidence.leader
        home = None if story.shared_row else self.seating.home_of(lead.laid)
        if home == leader or (not assumed and (home is None or self.seating.trusted)):
            return

        after_a_gap = not assumed and story.holes[:1] == [0]
        text = f"Who played the {lead.card.label}?" if after_a_gap else "Who just led?"

        def settle(answer: Answer) -> None:
            seat, self._leader_asked = int(str(answer)), True
            if home is not None and seat != home:
                self.seating.homes, self.seating.trusted = {}, False
            if assumed:
                self._fixes = change_dealer(game, (seat - 1) % game.setup.seats)
                return
            lead.seat, lead.seat_told = seat, True
            if seat != leader and not after_a_gap:
                watch.play.evidence.follows[lead] = None

        seats = dict.fromkeys([leader, *range(game.setup.seats)])
        choices = tuple(Choice(str(seat), game.setup.players[seat]) for seat in seats)
        kind: Kind = "who" if after_a_gap else "leader"
        question = Question(f"{deal.id}-leader", kind, deal.number, text, choices, about=lead.card)
        yield Doubt(question, settle, assumed or self.time - lead.first > LEAD_SETTLES)


def _wording(question: Question) -> object:
    return question.id, question.text, question.choices


def _has_blanks(deal: Deal) -> bool:
    return not deal.misdealt and (
        any(not laid.card for laid in deal.plays) or any(slot.stage == "waiting" for slot in deal.slots)
    )


def _check_answer(game: Game, question: Question, answer: Answer) -> None:
    if isinstance(answer, str):
        if all(choice.value != answer for choice in question.choices):
            raise RuleError("That is not one of the answers to this question.")
        return
    if len(answer) != question.enter:
        raise CardError(f"This question takes {question.enter} card{'s' * (question.enter != 1)}, not {len(answer)}.")
    require_distinct([*answer, *(() if question.kind == "past_31" else question.known)])
    if question.about in answer:
        raise CardError("A card cannot follow itself.")
    if question.kind in ("crib", "hand_card", "card"):
        deal = next(deal for deal in reversed(game.deals) if deal.number == question.deal)
        offered = {choice.card for choice in question.choices}
        in_doubt = {seen[0] for seen in (deal.starter, *(laid.card for laid in deal.plays)) if len(seen) > 1}
        for card in set(answer) & set(cards_in_sight(deal)) - offered - in_doubt:
            raise CardError(f"The {card.name} ({card}) is already in that deal, and a deck has only one.")
