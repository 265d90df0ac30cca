"""The questions that the play can raise.

Most doubts end by themselves: a missed card turns up, and the show tells who held what. So a doubt presses only
when nothing more can be learned by looking, or when the game may hang on it.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from companion.cribbage import LIMIT, Card, labels
from companion.cribbage.game.events import Told
from companion.referee.log import About
from companion.referee.phases import Phase, Reckoning, Story
from companion.referee.questions.outcomes import Outcome, outcome
from companion.referee.questions.question import Choice, Doubt, Kind, Question, which_card, which_starter
from companion.referee.questions.show import card_doubt
from companion.referee.search import Move, Play


class PlayDoubts:
    def __init__(self, reckoning: Reckoning) -> None:
        self.now, self.game, self.deal, self.tuning = reckoning, reckoning.game, reckoning.deal, reckoning.tuning
        self.watched, self.story, self.play = reckoning.watched, reckoning.story, reckoning.play
        self.names, self.near_the_end = self.game.setup.players, self.watched.setting.near_the_end
        self.last_stirred = max([self.story.last_laid, *(span.end for span in self.watched.witnessed.blind[-1:])])

    def __iter__(self) -> Iterator[Doubt]:
        if self.now.kept or not self.play.moves:
            return
        if isinstance(overturned := self.now.overturned, Card):
            yield Doubt(self._was_it_played(overturned), self._quiet_for(self.tuning.second_look))
        elif overturned:
            yield Doubt(self._what_came_next(self.play.moves.index(overturned), self._as_logged(overturned)))
        elif len(self.watched.stories) > 1 or self.play.holes:
            yield from self._doubts_of_the_story()
        if not (self.now.is_complete or self.now.is_over or self.watched.closed) and self.game.winner is None:
            yield from self._doubts_of_the_end()

    def _quiet_for(self, seconds: float) -> bool:
        return self.now.clock.past(self.last_stirred + seconds)

    def _outcome(self, story: Story) -> Outcome:
        stopped = self.near_the_end and story.play.may_be_go() and self._quiet_for(self.tuning.stopped)
        return outcome(self.now, story, count_ended=stopped or self.now.count_has_ended)

    def _doubts_of_the_story(self) -> Iterator[Doubt]:
        stories = [story for story in self.watched.stories if story.phase is not Phase.KEPT]
        outcomes = [self._outcome(story) for story in stories]
        rivals = [story for story, each in zip(stories, outcomes, strict=True) if each != outcomes[0]]
        misread = [move for story in rivals for move in _misread(self.play, story.play)]
        if misread and misread[0].laying:
            yield card_doubt(self.now, self.story.played[misread[0].laying.number])
        elif outcomes[0].open:
            yield self._missed(self.play.holes[0], self._is_pressing(outcomes))
        elif question := next(filter(None, map(self._divergence, rivals)), None):
            yield Doubt(question, self._is_pressing(outcomes))

    def _is_pressing(self, outcomes: list[Outcome]) -> bool:
        now, tuning = self.now, self.tuning
        if now.given_up:
            return True
        if (crib_shown := now.shown_at(None)) < math.inf:
            lacking = [now.shown_at(self.play.moves[hole].seat) + tuning.show_patience for hole in self.play.holes]
            return now.clock.past(max([crib_shown + tuning.second_look, *filter(math.isfinite, lacking)]))
        if self.game.winner is not None or any(now.variant.winner(each.scores) is not None for each in outcomes):
            shown = [hand.since for hand in self.story.shown.values() if hand.since < math.inf]
            waited = now.clock.past(max(shown, default=-math.inf) + tuning.card_patience)
            return waited and self._quiet_for(tuning.second_look if self.game.winner is not None else tuning.stopped)
        return not now.is_over and not now.is_complete and self.near_the_end and self._quiet_for(tuning.silence / 2)

    def _ask(self, kind: Kind, about: Card | None, text: str, *choices: Choice) -> Question:
        return Question(
            f"{self.deal.number}-{kind}-{about or 'lead'}", kind, self.deal.number, text, choices, about=about
        )

    def _ask_for_next(self, kind: Kind, before: Card | None, text: str, cards: list[Card], none: str = "") -> Question:
        after = (before,) if before else ()
        choices = [Choice.of(card, About.NEXT, *after) for card in dict.fromkeys(cards)]
        choices += [Choice("none", none, Told(About.NONE_NEXT, after))] if none else []
        return replace(self._ask(kind, before, text, *choices), enter=1, entered=Told(About.NEXT, after))

    def _missed(self, place: int, pressing: bool) -> Doubt:
        moves = self.play.moves
        hole, before = moves[place], moves[place - 1] if place else None
        after = next((move for move in moves[place:] if move.laying), None)
        name = self.names[hole.seat]
        if before and before.card and after and after.card and self._passes_31(place, before, after):
            return self._past_31(before.card, after, hole.seat)
        if hole.opens and after:
            text = f"It was {name}'s lead, and I saw {self.names[after.seat]} play first. Did I miss a card?"
            none = "No: led out of turn"
        else:
            when = f" after the {before.card.label}" if before and before.card else ""
            text, none = f"I missed a card of {name}'s{when}. Which was it?", "No card was missed"
        unplaced = [
            m.card for s in self.watched.stories for m in s.play.moves if m.card and m.laying and m.laying.time is None
        ]
        question = self._ask_for_next("missed", before and before.card, text, unplaced, none)
        noticed = after.laying.time if after and after.laying and after.laying.time else self.story.last_laid
        ripe = pressing or self.now.clock.past(noticed + self.tuning.second_look)
        return Doubt(replace(question, seat=hole.seat, pressing=pressing), ripe)

    def _passes_31(self, place: int, before: Move, after: Move) -> bool:
        """Whether the card after a supposed hole is one that passes 31, laid out of turn on a count still face up."""
        if not (before.laying and after.laying and after.card) or after is not self.play.moves[-1]:
            return False
        count, lying = (
            Play(self.play.moves[:place]).count,
            (self.story.played[m.laying.number] for m in (before, after) if m.laying),
        )
        return count < LIMIT < count + after.card.value and all(each.until == math.inf for each in lying)

    def _past_31(self, before: Card, move: Move, seat: int) -> Doubt:
        card = move.card
        assert card is not None
        text = f"The {card.label} would take the count past 31, and it is {self.names[seat]}'s turn. What now?"
        stands = Choice("stand", "It starts a new count", Told(About.NEXT, (before, card)))
        back = Choice("back", "It is taken back", Told(About.NOT_PLAYED, (card,)))
        question = replace(
            self._ask_for_next("past_31", before, text, []), choices=(stands, back), seat=seat, known=(card,)
        )
        return Doubt(question, self.now.given_up or self._quiet_for(self.tuning.win_settles))

    def _was_it_played(self, card: Card) -> Question:
        no, yes = Choice("no", "No", Told(About.NOT_PLAYED, (card,))), Choice("yes", "Yes", Told(About.PLAYED, (card,)))
        return self._ask("played", card, f"The {card.label} does not fit what followed. Was it played?", no, yes)

    def _as_logged(self, move: Move) -> list[Card]:
        place = self.play.moves.index(move)
        return [
            card for card in (move.card, *(laid.card[0] for laid in self.deal.plays[place:][:1] if laid.card)) if card
        ]

    def _what_came_next(self, place: int, cards: list[Card], none: str = "") -> Question:
        before = self.play.moves[place - 1].card if place else None
        text = f"Which card was played after the {before.label}?" if before else "Which card was led?"
        return self._ask_for_next("next", before, text, cards, none)

    def _divergence(self, rival: Story) -> Question | None:
        """Asks about the first card on which the best story and a rival disagree."""
        starters = [story.starter for story in (self.story, rival)]
        if len({each and each.card for each in starters}) > 1:
            return which_starter(self.deal, [each.card for each in starters if each])
        pairs = enumerate(zip_longest(self.play.moves, rival.play.moves))
        place, (mine, other) = next(
            ((at, pair) for at, pair in pairs if len(set(map(_gist, pair))) > 1), (0, (None, None))
        )
        if mine is other is None:
            return None
        if not (mine and other and mine.laying and other.laying and mine.laying.number == other.laying.number):
            plays = [
                story.play for story in self.watched.stories if story.play.cards[:place] == self.play.cards[:place]
            ]
            options = [play.moves[place].card for play in plays if len(play.moves) > place]
            may_be_last = place > 0 or not (mine and other)  # Every story may be wrong.
            return self._what_came_next(place, list(filter(None, options)), "None yet" if may_be_last else "")
        if mine.card != other.card:
            return which_card(self.deal, self.story.played[mine.laying.number])
        assert mine.card is not None
        if mine.seat != other.seat:
            return self._who(mine.card, [mine.seat, other.seat])
        yes = Choice("yes", "Yes, a new count", Told(About.OPENS, (mine.card,)))
        no = Choice("no", "No", Told(About.CONTINUES, (mine.card,)))
        return self._ask(
            "go", mine.card, f"Did the {mine.card.label} start a new count?", *((yes, no) if mine.opens else (no, yes))
        )

    def _doubts_of_the_end(self) -> Iterator[Doubt]:
        """The play has stopped short: on a go that wins, or on a card that was missed."""
        now, last, word = self.now, self.play.moves[-1], self.now.facts.word
        if last.card is None:
            return
        denial = Told(About.NO_GAME if now.given_up else About.NO_GO, tuple(self.play.cards))
        denied = denial in now.facts.told or (last.card in word.no_go_after and not now.given_up)
        if now.go_would_win and not denied:
            yes, no = Choice("yes", "Yes, game", Told(About.GO, (last.card,))), Choice("no", "No", denial)
            question = self._ask("winning_go", last.card, f"Go to {self.names[last.seat]}, and game?", yes, no)
            yield Doubt(replace(question, seat=last.seat), self._quiet_for(self.tuning.stopped) or now.is_cleared)
            return
        on_camera = any(each.place is not None for each in self.story.sightings)
        if not on_camera or not now.given_up or (now.variant.one_count and now.count_has_ended):
            return
        if last.card not in word.nothing_missed_after:
            text = f"The play stopped at the {last.card.label}. Was a card played after it?"
            yield Doubt(self._ask_for_next("next", last.card, text, [], "No"))
        elif self.near_the_end and self.play.shared and last.card not in dict(word.seats):
            # The players think that the game is over, so a turn has been miscounted somewhere.
            yield Doubt(self._who(last.card, [last.seat]))
        elif self.near_the_end and not self.play.holes:
            yield Doubt(self._missed_somewhere())

    def _missed_somewhere(self) -> Question:
        """The players think that the game is over. A missed card can pass for a go, and leave no other trace."""
        seen = tuple(self.play.cards)
        text = f"Nobody has won by my count. I saw {labels(seen, ', ')}. Did I miss a card?"
        question = self._ask("unplaced", None, text, Choice("none", "No card was missed", Told(About.NONE_MISSED)))
        return replace(question, enter=1, entered=Told(About.PLAYED), known=seen)

    def _who(self, card: Card, likely: list[int]) -> Question:
        seats = dict.fromkeys([*likely, *range(len(self.names))])
        choices = [Choice(str(seat), self.names[seat], Told(About.WHO, (card,), seat)) for seat in seats]
        return self._ask("who", card, f"Who played the {card.label}?", *choices)


def _gist(move: Move | None) -> object:
    return move and (move.seat, move.card, move.opens)


def _misread(play: Play, rival: Play) -> list[Move]:
    """The moves that a rival reads as other cards, if it has the same ones in the same order."""
    if [move.laying and move.laying.number for move in play.moves] != [
        m.laying and m.laying.number for m in rival.moves
    ]:
        return []
    return [mine for mine, other in zip(play.moves, rival.moves, strict=True) if mine.card != other.card]
