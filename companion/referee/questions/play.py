"""The questions that the play can raise.

Most doubts end by themselves: a missed card turns up, and the show tells who held what. So a doubt presses only
when nothing more can be learned by looking, or when the game may hang on it.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from companion.counting import either, to_offer
from companion.cribbage import BY_CODE, LIMIT, Card
from companion.cribbage.game import Deal, Game
from companion.referee.phases import DealWatch
from companion.referee.questions.question import Answer, Choice, Doubt, Kind, Question
from companion.referee.search import Move, Outcome, Story, outcome
from companion.referee.sightings import Sighting

SECOND_LOOK = 2.5  # seconds for the camera to settle a doubt by itself
CARD_PATIENCE = 4.0
WINNING_GO = 6.0
SHOW_PATIENCE = 8.0
SILENCE = 25.0


def card_doubt(watch: DealWatch, deal: Deal, sighting: Sighting) -> Doubt:
    """Asks which of its candidates a card is."""
    what = "the starter" if sighting is watch.show.starter else "this"
    offered = to_offer(sighting.cards)
    question = Question(
        f"{deal.id}-card-{sighting.number}",
        "card",
        deal.number,
        f"Is {what} {either(offered)}?",
        tuple(map(Choice.of, offered)),
        enter=1,
        glimpse=sighting.glimpse,
    )
    ripe = watch.time - max(sighting.first, sighting.placed_at) >= CARD_PATIENCE
    if watch.play.show_begun and not sighting.visible:  # It may be the next to be laid out.
        ripe = ripe and all(watch.time - each.placed_at >= SECOND_LOOK for each in watch.sightings)
    ripe = ripe or watch.given_up
    return Doubt(question, lambda answer: watch.sightings.tell(sighting, card_of(answer)), ripe)


def card_of(answer: Answer) -> Card:
    return BY_CODE[answer] if isinstance(answer, str) else answer[0]


class PlayDoubts:
    def __init__(self, watch: DealWatch, game: Game, deal: Deal) -> None:
        self.watch, self.game, self.deal = watch, game, deal
        self.play, self.story, self.evidence = watch.play, watch.play.story, watch.play.evidence
        self.names = game.setup.players
        self.shown = [seat for seat in watch.due(game, deal) if seat is not None]
        self.quiet_for = watch.time - max(self.play.last_laid, watch.began)
        self.given_up = watch.given_up or (self.play.thrown_in and watch.time - self.play.thrown_at > WINNING_GO)

    def __iter__(self) -> Iterator[Doubt]:
        if self.watch.show.hands_only or not self.story.moves:
            return
        if len(self.play.stories) > 1 or self.story.holes:
            yield from self._doubts_of_the_story()
        if not self.play.is_complete and not self.watch.closed and self.game.winner is None:
            yield from self._doubts_of_the_end()

    def _outcome(self, story: Story, count_has_ended: bool) -> Outcome:
        stopped = self.quiet_for > WINNING_GO and story.may_be_go() and self.watch.is_near_the_end(self.game)
        starter = story.starter.card if story.starter else None
        return outcome(self.game, self.deal, story, starter, self.shown, stopped or count_has_ended)

    def _doubts_of_the_story(self) -> Iterator[Doubt]:
        ended = self.watch.count_has_ended(self.game, self.deal)
        outcomes = [self._outcome(story, ended) for story in self.play.stories]
        pressing = self._is_pressing(outcomes)
        rivals = [story for story, each in zip(self.play.stories, outcomes, strict=True) if each != outcomes[0]]
        seen = self.story.sightings
        misread = [story for story in rivals if story.sightings == seen and _misread(self.story, story)]
        if misread:
            yield card_doubt(self.watch, self.deal, _misread(self.story, misread[0])[0])
        elif outcomes[0][1]:
            yield self._missed(self.story.holes[0], pressing)
        elif rivals:
            yield replace(self._divergence(rivals[0]), ripe=pressing)

    def _is_pressing(self, outcomes: list[Outcome]) -> bool:
        watch, show = self.watch, self.watch.show
        if self.given_up:
            return True
        laid = [show.showings[seat].laid_at for seat in (show.order[-2], None)]
        if laid[1] is not None or (laid[0] is not None and watch.time - laid[0] > SHOW_PATIENCE):
            return watch.time - (laid[1] or 0) > SECOND_LOOK
        if self.game.winner is not None or any(self.game.variant.winner(scores) is not None for scores, _ in outcomes):
            return self.quiet_for > (SECOND_LOOK if self.game.winner is not None else WINNING_GO)
        return not self.play.is_over and self.quiet_for > (SILENCE / 2 if watch.is_near_the_end(self.game) else SILENCE)

    def _card(self, sighting: Sighting) -> Card:
        """What the best story takes a card for, which need not be its likeliest reading."""
        return next((move.card for move in self.story.moves if move.sighting is sighting and move.card), sighting.card)

    def _ask(self, kind: Kind, about: Sighting | None, text: str, *choices: Choice) -> Question:
        key = f"{self.deal.id}-{kind}-{about.number if about else 0}"
        return Question(key, kind, self.deal.number, text, choices, about=self._card(about) if about else None)

    def _missed(self, place: int, pressing: bool) -> Doubt:
        moves = self.story.moves
        hole, before = moves[place], moves[place - 1].sighting if place else None
        after = next((move for move in moves[place:] if move.sighting), None)
        name = self.names[hole.seat]
        if before and after and after.sighting and after.sighting.visible and self._passes_31(place, after):
            return self._past_31(before, after.sighting, hole.seat)
        if hole.opens and after:
            text = f"It was {name}'s lead, and I saw {self.names[after.seat]} play first. Did I miss a card?"
            none = Choice("none", "No: led out of turn")
        else:
            when = f" after the {self._card(before).label}" if before else ""
            text = f"I missed a card of {name}'s{when}. Which was it?"
            none = Choice("none", "No card was missed")
        unplaced = [each for story in self.play.stories for each in story.sightings if each.floating]
        offered = [Choice.of(each.card) for each in dict.fromkeys(unplaced)]
        question = replace(
            self._ask("missed", before, text, *offered, none), enter=1, seat=hole.seat, pressing=pressing
        )
        noticed_at = after.sighting.first if after and after.sighting else self.play.last_laid
        return Doubt(
            question, partial(self._settle_next, before), pressing or self.watch.time - noticed_at > SECOND_LOOK
        )

    def _passes_31(self, place: int, after: Move) -> bool:
        """Whether the card after a supposed hole is one that passes 31, laid out of turn on a count still face up."""
        count = Story(moves=self.story.moves[:place]).count
        before = self.story.moves[place - 1].sighting
        if not (after.card and after.sighting and before and before.laid is not None):
            return False
        return count < LIMIT < count + after.card.value and before.left_play_at > after.sighting.first + SECOND_LOOK

    def _past_31(self, before: Sighting, card: Sighting, seat: int) -> Doubt:
        def settle(answer: Answer) -> None:
            if answer == "back":
                card.dismissed, card.lost_at = True, self.watch.time
            else:
                self._settle_next(before, (card.card,) if answer == "stand" else answer)

        text = (
            f"The {self._card(card).label} would take the count past 31, and it is {self.names[seat]}'s turn. What now?"
        )
        choices = Choice("stand", "It starts a new count"), Choice("back", "It is taken back")
        question = replace(self._ask("past_31", before, text, *choices), enter=1, seat=seat, known=(card.card,))
        return Doubt(question, settle, self.watch.given_up or self.watch.time - card.first > CARD_PATIENCE + 1)

    def _divergence(self, rival: Story) -> Doubt:
        """Asks about the first card on which the best story and a rival disagree."""
        if rival.starter is not self.story.starter:
            starters = [each for each in (self.story.starter, rival.starter) if each]
            question = self._ask("starter", None, "Which card is the starter?", *(Choice.of(s.card) for s in starters))
            return Doubt(replace(question, enter=1), partial(settle_starter, self.watch))
        pairs = list(zip_longest(self.story.moves, rival.moves))
        place = next(place for place, (mine, other) in enumerate(pairs) if _gist(mine) != _gist(other))
        mine, other = pairs[place]
        if not (mine and other and mine.sighting and mine.sighting is other.sighting):
            before = self.story.moves[place - 1].sighting if place else None
            text = f"Which card was played after the {self._card(before).label}?" if before else "Which card was led?"
            options = [story.moves[place].card for story in self.play.stories if len(story.moves) > place]
            choices = [Choice.of(card) for card in dict.fromkeys(options) if card]
            if not (mine and other):
                choices.append(Choice("none", "None yet"))
            return Doubt(
                replace(self._ask("next", before, text, *choices), enter=1), partial(self._settle_next, before)
            )
        card = mine.sighting
        assert card is not None
        if mine.card != other.card:
            return card_doubt(self.watch, self.deal, card)
        if mine.seat != other.seat:
            return self._who(card, [mine.seat, other.seat])
        yes, no = Choice("yes", "Yes, a new count"), Choice("no", "No")
        text = f"Did the {self._card(card).label} start a new count?"
        question = self._ask("go", card, text, *((yes, no) if mine.opens else (no, yes)))
        return Doubt(question, lambda answer: self.evidence.opens.update({card: answer == "yes"}))

    def _doubts_of_the_end(self) -> Iterator[Doubt]:
        """The play has stopped short: on a go that wins, or on a card that was missed."""
        watch, last = self.watch, self.story.moves[-1]
        before = last.sighting
        if before is None:
            return
        given_up = self.given_up
        undecided = before not in self.evidence.go_after and (self.play.go_denied is not before or given_up)
        if undecided and watch.go_would_win(self.game):
            text = f"Go to {self.names[last.seat]}, and game?"
            question = self._ask("winning_go", before, text, Choice("yes", "Yes, game"), Choice("no", "No"))
            ripe = self.quiet_for > WINNING_GO or self.play.is_turned_over(watch.time)
            yield Doubt(replace(question, seat=last.seat), partial(self._settle_go, before, given_up), ripe)
            return
        stopped = given_up or (
            self.quiet_for > SILENCE and watch.is_near_the_end(self.game) and before.laid is not None
        )
        if stopped and before not in self.evidence.nothing_missed_after:
            text = f"The play stopped at the {self._card(before).label}. Was a card played after it?"
            question = replace(self._ask("next", before, text, Choice("none", "No")), enter=1)
            yield Doubt(question, partial(self._settle_next, before))
        elif stopped and self.story.shared_row and not before.seat_told and watch.is_near_the_end(self.game):
            # The players think that the game is over, so a turn has been miscounted somewhere.
            yield self._who(before, [last.seat])
        elif given_up and watch.is_near_the_end(self.game) and not self.evidence.none_missed and not self.story.holes:
            yield self._missed_somewhere()

    def _missed_somewhere(self) -> Doubt:
        """The players think that the game is over. A missed card can pass for a go, and leave no other trace."""

        def settle(answer: Answer) -> None:
            if answer == "none":
                self.evidence.none_missed = True
            else:
                told_sighting(self.watch, card_of(answer))

        seen = tuple(map(self._card, self.story.sightings))
        text = f"Nobody has won by my count. I saw {', '.join(card.label for card in seen)}. Did I miss a card?"
        question = self._ask("unplaced", None, text, Choice("none", "No card was missed"))
        return Doubt(replace(question, enter=1, known=seen), settle)

    def _who(self, card: Sighting, likely: list[int]) -> Doubt:
        choices = [Choice(str(seat), self.names[seat]) for seat in dict.fromkeys([*likely, *range(len(self.names))])]
        return Doubt(
            self._ask("who", card, f"Who played the {self._card(card).label}?", *choices), partial(_settle_seat, card)
        )

    def _settle_go(self, before: Sighting, for_good: bool, answer: Answer) -> None:
        if answer == "yes" or for_good:
            self.evidence.go_after[before] = answer == "yes"
        self.play.go_denied = None if answer == "yes" else before

    def _settle_next(self, before: Sighting | None, answer: Answer) -> None:
        if answer == "none":
            self.evidence.nothing_missed_after.add(before)
            return
        sighting = told_sighting(self.watch, card_of(answer))
        self.evidence.follows = {card: other for card, other in self.evidence.follows.items() if other is not before}
        self.evidence.follows[sighting] = before


def told_sighting(watch: DealWatch, card: Card) -> Sighting:
    """The sighting of a card that the table says was turned or played, made up if the camera never saw it."""
    sightings = watch.sightings
    sighting = sightings.named(card) or next((each for each in sightings if card in each.cards), None)
    sighting = sighting or sightings.add((card,), watch.time)
    sightings.tell(sighting, card)
    if sighting not in watch.play.members:
        watch.play.take_floating(sighting)
    return sighting


def settle_starter(watch: DealWatch, answer: Answer) -> None:
    watch.play.evidence.starter = told_sighting(watch, card_of(answer))


def _settle_seat(sighting: Sighting, answer: Answer) -> None:
    sighting.seat, sighting.seat_told = int(str(answer)), True


def _gist(move: Move | None) -> object:
    return move and (move.seat, move.sighting, move.card, move.opens)


def _misread(story: Story, rival: Story) -> list[Sighting]:
    cards = {move.sighting: move.card for move in rival.moves}
    differing = [move.sighting for move in story.moves if move.sighting and move.card != cards[move.sighting]]
    same_shape = [(move.seat, move.opens) for move in story.moves] == [(move.seat, move.opens) for move in rival.moves]
    return [each for each in differing if same_shape or len({card.value for card in each.cards}) > 1]
