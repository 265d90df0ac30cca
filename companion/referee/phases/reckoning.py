"""What a deal's stories come to, now: which counts are due, which are certain, and so what the log should say."""

from __future__ import annotations

import itertools
import math
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from companion.counting import rival_totals
from companion.cribbage import JACK, LIMIT, Card
from companion.cribbage.game import Deal, Game
from companion.cribbage.game import events as ev
from companion.referee.clock import Clock
from companion.referee.log import About, Account
from companion.referee.phases.deal import WatchedDeal
from companion.referee.phases.scene import Scene
from companion.referee.phases.story import Phase, Story
from companion.referee.search import NOT_PLAYED, Move
from companion.referee.sightings import Sighting
from companion.referee.tuning import Tuning

# "count": each hand is counted as it is laid out. "check": the players count, and the total waits until they have.
Pace = Literal["count", "check"]


@dataclass(frozen=True)
class Preferences:
    """How the table likes to be followed. With `hands_only` it keeps the play itself."""

    pace: Pace = "count"
    hands_only: bool = False


def is_ripe(story: Story, scene: Scene, clock: Clock, tuning: Tuning) -> bool:
    """Whether a deal's first cards have lain long enough not to be a cut, or the bottom of the pack."""
    starter, setting = story.starter, scene.setting
    if starter is None or starter.told or starter.place is None or story.shown:
        return True
    in_hand = Counter(each.fan for each in scene.held if each.since < starter.since - tuning.spread < each.until)
    is_dealt = not starter.found and (scene.had_prelude or max(in_hand.values(), default=0) > 2)
    first_deal = setting.last_cards is None and not is_dealt
    times = [starter.since, *(each.since for each in story.sightings)]
    if len(times) == 1:
        dealt = is_dealt or starter.since - setting.span.start > tuning.dealing
        uncut = tuning.cut_rests if starter.card.rank == JACK else tuning.cut_alone
        rest = uncut if first_deal else tuning.starter_rests if dealt else tuning.pack_rests
        cut = [each.until + tuning.cut_alone for each in story.left_by if first_deal and each.until < math.inf]
        ripe_at = max([starter.since + rest, *cut])
        restarted = (
            setting.last_cards is not None and not setting.after_a_sweep and starter.card not in setting.last_cards
        )
        if starter.found and restarted and starter.card.rank == JACK:  # Heels may end the game, so no lead will come.
            return story.starters[-1].until == math.inf and clock.past(starter.since + tuning.cut_rests)
        return not starter.found and story.starters[-1].until == math.inf and clock.past(ripe_at)
    if starter.found and first_deal and starter.gap(story.sightings[0]) > tuning.beside:  # A box, and a cut for deal?
        return len(times) > setting.variant.seats + 1 or clock.past(times[-1] + tuning.pack_rests)
    gap, rest = (tuning.cut_follows, tuning.cut_rests) if first_deal else (tuning.cut_lingers, tuning.starter_rests)
    quick = all(after - before < gap for before, after in itertools.pairwise(times))
    return not quick or len(times) > (setting.variant.seats if first_deal else 2) or clock.past(times[-1] + rest)


class Reckoning:
    def __init__(self, watched: WatchedDeal, game: Game, deal: Deal, pace: Pace, clock: Clock, tuning: Tuning) -> None:
        self.watched, self.game, self.deal, self.clock, self.tuning = watched, game, deal, clock, tuning
        self.story, self.facts, self.variant = watched.story, watched.facts, game.variant
        self.play = self.story.play
        self.pace = "count" if game.setup.rules.muggins else pace
        self.order: list[int | None] = [*game.setup.left_of(deal.dealer), None]
        self.kept = self.story.phase is Phase.KEPT

    @cached_property
    def is_complete(self) -> bool:
        """Whether the play can have no more cards."""
        length = self.variant.seats * self.variant.hand_size
        return len(self.play.moves) == length or (self.variant.one_count and self.play.count == LIMIT)

    @cached_property
    def is_over(self) -> bool:
        return self.story.phase in (Phase.SHOW, Phase.KEPT) or (self.is_complete and not self.play.holes)

    @cached_property
    def given_up(self) -> bool:
        """Whether no more of this deal will be seen. Players who have shown nothing yet get longer to start."""
        watched, story = self.watched, self.story
        if watched.closed or self.clock.past(story.thrown_at + self.tuning.stopped):
            return True
        if self.kept and self.facts.counted:
            counted = max([watched.setting.span.start, *(hand.until for hand in story.shown.values())])
            on_the_table = any(each.place is not None and each.fan is None for each in story.starters)
            wait = self.tuning.second_look if None in story.shown else 2 * self.tuning.swept
            is_gathered = (on_the_table or None in story.shown) and self.clock.past(watched.bare_since(story) + wait)
            return is_gathered or self.facts.pegged_again_at > counted + self.tuning.dealing  # in the next deal
        lay_there = any(each.place is not None for each in story.starters)
        soon = bool(story.shown) or (not self.is_over and lay_there)
        return watched.swept and (soon or self.clock.past(watched.bare_since(story) + 2 * self.tuning.swept))

    @cached_property
    def go_would_win(self) -> bool:
        game = self.game
        if game.winner is not None or self.is_complete or self.deal.id != game.deal.id or not self.play.may_be_go():
            return False
        side = game.setup.side(self.play.moves[-1].seat)
        needs_one = game.variant.needs(side, game.scores[side]) == 1
        return needs_one and bool(self.deal.on_count) and not game.variant.in_stinkhole(side, game.scores[side])

    @cached_property
    def is_cleared(self) -> bool:
        return self.clock.past(self.story.cleared_at + self.tuning.turning_over)

    @cached_property
    def count_has_ended(self) -> bool:
        """Whether the last count of the story is over. A go that would win waits for the table's word."""
        last, word = self.play.moves[-1].card if self.play.moves else None, self.facts.word
        if self.is_complete or last in word.go_after or self.story.phase is Phase.SHOW:
            return True
        return last not in word.no_go_after and self.play.may_be_go() and self.is_cleared and not self.go_would_win

    @cached_property
    def due(self) -> list[int | None]:
        """The hands and crib whose counts are due, in order. Turning up the crib brings on every hand before it."""
        due: list[int | None] = []
        for seat in self.order if self.is_over else ():
            shown, undone = self.story.shown.get(seat), self.facts.count_undone.get(seat, -math.inf)
            since = self.shown_at(seat)
            ready = undone < since < math.inf and (self.pace == "count" or self._was_put_down(seat, since))
            if ready and shown and (self.kept or seat is None):
                ready = self._has_rested(shown.cards)
            overtaken = self.given_up or (seat is not None and None in self.story.shown)
            asked_for = self.facts.count_now.get(seat, -math.inf) > undone
            if ready or asked_for or self.deal.shown(seat) or (overtaken and undone == -math.inf):
                due.append(seat)
            elif not self.kept or shown:
                break
        return due

    @property
    def win_may_be_premature(self) -> bool:
        """Whether the players may yet show, by playing on or taking a card back, that the game was not won."""
        story, tuning = self.story, self.tuning
        if story.starter and not (story.starter.told or story.play.moves or story.shown or self.kept):
            return not self.clock.past(story.starter.since + tuning.win_settles)  # The jack may be the cut's.
        if self.given_up or self.is_over or not story.sightings or self.facts.tapped_at >= story.last_laid:
            return False
        if any(slot.stage == "late" and slot.kind == "play" for slot in self.deal.slots):
            return True
        may_hide_a_card = self.play.shared or self.play.has_a_go(self.variant.seats)
        wait = tuning.win_after_a_go if may_hide_a_card else tuning.win_settles
        picked_up = story.sightings[-1].until < math.inf and any(each.until == math.inf for each in story.starters)
        return not self.clock.past(story.last_laid + (tuning.win_taken_back if picked_up else wait))

    def can_count(self, seat: int | None) -> bool:
        """Whether a tap could have this hand counted now: it is known, or may be what is being held up."""
        if self.watched.loss:
            return False
        held = [each for each in self.watched.scene.held if each.until == math.inf and each.held_out]
        may_be_held_up = not self.play.moves and seat not in self.story.shown and len(held) >= self.variant.hand_size
        return (self.is_over and len(self.totals(seat)) == 1) or (may_be_held_up and self.watched.setting.hands_only)

    def shown_at(self, seat: int | None) -> float:
        """When a hand was laid out or held up, or the starter was brought to where it lies; infinity if never."""
        shown, story = self.story.shown.get(seat), self.story
        if shown and shown.since < math.inf:
            return shown.since
        for starter in story.starters[1:] if seat is not None else ():
            if starter.since > story.last_laid and not starter.found:
                there = [
                    (starter.gap(self._sighting(m)), m.seat)
                    for m in self.play.moves
                    if m.laying and self._sighting(m).is_there_at(starter.since)
                ]
                gap, nearest = min(there, default=(math.inf, None))
                if nearest == seat and gap < self.tuning.near and not self.play.shared:
                    return starter.since
        return math.inf

    def cards(self, seat: int | None, story: Story | None = None) -> list[Sighting]:
        """A hand or the crib as far as it is known: the table's word first, and then the camera's."""
        story = story or self.story
        size, shown = self.variant.show_size(crib=seat is None), story.shown.get(seat)
        played = [] if seat is None else [self._as_played(move, story) for move in story.play.hand(seat) if move.laying]
        if len(played) == size or (played and not self.variant.one_count):
            return played
        told = [Sighting(0, (card,), -math.inf, told=True) for card in self.facts.shown.get(seat, ())]
        cards = [*told]
        for each in (*played, *(shown.cards if shown else ()), *self.watched.scene.recalled.get(seat, ())):
            beside = [
                other for other in cards if other not in played and other.place and each.place and each.overlaps(other)
            ]
            if not any(each.may_be(other) and (other.number == each.number or other not in beside) for other in cards):
                cards.append(each)
        return cards[:size]

    def totals(self, seat: int | None) -> set[int]:
        """One total if every story and reading agrees, else several; none while a card is missing."""
        totals: set[int] = set()
        for story in (each for each in self.watched.stories if (each.phase is Phase.KEPT) == self.kept):
            cards = self.cards(seat, story)
            if story.starter and len(cards) == self.variant.show_size(crib=seat is None):
                totals |= rival_totals(tuple(e.could_be for e in cards), story.starter.could_be, crib=seat is None)
            if not totals:
                break
        return totals

    @cached_property
    def overturned(self) -> Move | Card | None:
        """A logged card that was clearly seen, which the story has as never played, or as played at another time."""
        logged, tuning = [laid.card[0] for laid in self.deal.plays if laid.card], self.tuning
        watched = {each.card for each in self.story.left_by if each.is_sure and each.arm}
        for reason, cost, card in self.story.charges:
            if (
                reason == NOT_PLAYED
                and cost >= tuning.stray
                and card in logged
                and card in watched - {*self.play.cards}
            ):
                return card
        vouched = {card for pair in self.facts.word.follows for card in pair}
        for place, move in enumerate(self.play.moves):
            laying = move.laying
            seen_clearly = laying and (laying.arm or laying.on) and move.card not in vouched
            if move.late and seen_clearly and move.card in logged:
                earlier = logged[: logged.index(move.card)]
                if any(later.card in earlier for later in self.play.moves[place + 1 :]):
                    return move
        return None

    def account(self) -> Account | None:
        """None while the log is to be left as it is."""
        story, deal = self.story, self.deal
        if self.watched.loss or self.overturned:
            return None
        if not (deal.starter or deal.plays or is_ripe(story, self.watched.scene, self.clock, self.tuning)):
            return None
        if self.kept:
            lays = tuple(
                ev.Lay(laid.seat, laid.card)
                for laid in deal.plays
                if laid.card[:1] and laid.card[0] in self.facts.played
            )
            rounds = [laid.round for laid in deal.plays if laid.card[:1] and laid.card[0] in self.facts.played]
            gos = tuple(one != other for one, other in itertools.pairwise([*rounds, rounds[-1]])) if lays else ()
        else:
            lays = tuple(ev.Lay(move.seat, self._as_read(move)) for move in self.play.moves)
            gos = (*(move.opens for move in self.play.moves[1:]), self.count_has_ended) if lays else ()
        return Account(self._starter(), lays, gos, self._shows())

    def _starter(self) -> ev.Seen:
        """One of several that came together is logged only with the hand that it is counted with."""
        starter = self.story.starter
        in_company = self.kept and starter is not None and any(self.story.shown.values()) and not self.due
        return starter.cards if starter and (self.deal.starter or not in_company) else ()

    def _shows(self) -> dict[int | None, ev.Show | ev.Crib | ev.Peg]:
        """A count in doubt is never pegged: it waits, and keeps its place with blank cards if a later one is ready."""
        shows: dict[int | None, ev.Show | ev.Crib | ev.Peg] = {}
        closed = self.watched.closed
        for seat in reversed(self.due):
            slot, known, size = self.deal.shown(seat), self.cards(seat), self.variant.show_size(crib=seat is None)
            if seat is None and self.facts.has(About.NINETEEN):
                shows[seat] = ev.Peg(self.deal.dealer, 0, "crib")
                continue
            own_cards = seat is None or self.kept or len(self.play.hand(seat)) < size
            if own_cards and not known and (seat is not None or not closed or (slot and not slot.cards)):
                continue
            cards = (*(each.cards for each in known), *[()] * (size - len(known))) if own_cards else ()
            if len(self.totals(seat)) != 1 and not closed and not (slot and slot.score):
                if not shows and not slot:
                    continue
                cards = ((),) * size
            shows[seat] = ev.Crib(cards) if seat is None else ev.Show(seat, cards)
        return dict(reversed(shows.items()))

    def _was_put_down(self, seat: int | None, since: float) -> bool:
        shown = self.story.shown.get(seat)
        if shown and shown.since < math.inf:
            return shown.until < math.inf
        return (
            any(since < each.since for each in self.story.starters)
            or sum(each.until == math.inf for each in self.cards(seat)) < 2
        )

    def _has_rested(self, cards: tuple[Sighting, ...]) -> bool:
        """Cards that only the camera knows wait a moment, in case more follow and show them to be something else."""
        held = any(each.fan is not None for each in cards)
        wait = self.tuning.fan_rests if held else self.tuning.spread_rests if self.kept else 0.0
        return self.clock.past(max(each.since for each in cards) + wait)

    def _sighting(self, move: Move) -> Sighting:
        assert move.laying is not None
        return self.story.played[move.laying.number]

    def _as_read(self, move: Move) -> ev.Seen:
        if move.laying is None or move.card is None:
            return ()
        return move.card, *(card for card in move.laying.cards if card != move.card and card not in self.play.cards)

    def _as_played(self, move: Move, story: Story) -> Sighting:
        assert move.laying is not None
        assert move.card is not None
        sighting = story.played[move.laying.number]
        return sighting if sighting.is_sure or sighting.may_be_none else replace(sighting, cards=(move.card,))
