"""The one owner of where each deal begins and ends. It follows the log's deals, and says when to begin another."""

from __future__ import annotations

import math
from collections.abc import Sequence

from companion.cribbage.game import Deal, Game, cards_in_sight
from companion.cribbage.game import events as ev
from companion.referee.clock import Clock
from companion.referee.log import About, LogWriter, deal_of, read_facts, standing
from companion.referee.phases.deal import Loss, WatchedDeal
from companion.referee.phases.narrator import Narrator
from companion.referee.phases.reckoning import is_ripe
from companion.referee.phases.scene import Recollection, Scene, Setting
from companion.referee.phases.story import Phase, Story
from companion.referee.phases.sweeps import Clearing, blind_across_the_end, clearings, is_a_gathering, is_within_a_deal
from companion.referee.search import Seating
from companion.referee.sightings import Observer, Span
from companion.referee.tuning import Tuning


class Chronicle:
    """`deals` are the current one, last, and those before it of which something may yet be learned or asked."""

    def __init__(self, observer: Observer, clock: Clock, tuning: Tuning, seating: Seating, *, swept: bool) -> None:
        self.deals: list[WatchedDeal] = []
        self._observer, self._clock, self._tuning = observer, clock, tuning
        self._narrator = Narrator(tuning)
        self._first_seating, self._swept = seating, swept
        self._game: Game | None = None
        self._learned: tuple[Story, Seating] | None = None

    @property
    def seating(self) -> Seating:
        return self.deals[-1].setting.seating if self.deals else self._first_seating

    def follow(self, game: Game, heard: Sequence[float], *, hands_only: bool) -> None:
        """Takes in whatever is new in the log or on the table, and retells each deal that it bears on."""
        if game is not self._game:
            self._follow_log(game, heard)
        for before, deal in zip([None, *self.deals], self.deals, strict=False):
            if not deal.closed or not self.deals[-1].firm or deal is self.deals[-1]:
                deal.witnessed = self._observer.witnessed
                deal.setting = deal.setting._replace(hands_only=hands_only, mirrored=self._observer.mirrored)
            if before is not None and deal is self.deals[-1]:
                deal.setting = deal.setting._replace(seating=self._seating_after(before))
            deal.retell(self._narrator, self._clock)

    def notice_blindness(self, game: Game) -> None:
        """Call it before anything is written, so that cards of another deal are never taken for this one's."""
        current = self.deals[-1]
        is_over = current.lost_for_good or current.closed or game.phase == "done" or game.winner is not None
        if not is_over and (span := blind_across_the_end(current, game.deal.starter, self._tuning)):
            current.lose(Loss.BLIND, span.end)

    def reconsider(self, writer: LogWriter) -> bool:
        """Ends the current deal, or takes back its beginning, if the cards call for that. Says whether they did."""
        current, logged = self.deals[-1], deal_of(writer.game, self.deals[-1].id)
        if logged is None:
            return False
        if not current.firm and self._was_more_of_the_last(current):
            writer.withdraw_deal(current.id)
            return True
        end = self._end_of(current, writer.game, logged)
        if current.lost_for_good and end < math.inf and current.is_empty(logged) and not current.facts.has(About.LOST):
            self.deals[-1] = WatchedDeal(current.id, current.setting._replace(span=Span(end, math.inf)))
            self._game = None
            return True
        ended = end != current.setting.span.end
        current.setting = current.setting._replace(span=Span(current.setting.span.start, end))
        if not ended and current.closed and writer.game.winner is None:
            firm = writer.game.phase == "done" and bool(current.loss or current.story.shown or current.scene.recalled)
            writer.add(ev.NewDeal(writer.game.next_dealer, assumed=current.loss is not None))
            self._begin(writer.game, end, firm=firm, after_a_sweep=current.loss is None and not self._after_blind(end))
            return True
        return ended

    def forget(self, in_doubt: set[int]) -> None:
        """Lets go of the deals that are over and settled. The last is kept while its end could be undone."""
        self.deals = [deal for deal in self.deals[:-2] if deal.id in in_doubt] + self.deals[-2:]
        since = self.deals[-2].setting.span.start if len(self.deals) > 1 else -math.inf
        if any(each.gone < since for each in self._observer.witnessed.sightings):
            self._observer.forget(since)

    def is_between_deals(self, game: Game) -> bool:
        """Whether a deal has been put away for good, and nothing of the next has been seen or said."""
        current = self.deals[-1]
        untouched = len(self.deals) > 1 and current.firm and game.events[-1].id == current.id and not current.assumed
        arrivals = (each for each in current.scene.lying if each.until == math.inf and not each.found)
        return untouched and current.loss is None and current.setting.after_a_sweep and not any(arrivals)

    def gathered_at(self, deal: WatchedDeal) -> float:
        """The latest time by which the next deal's cards cannot yet have been in anyone's hand."""
        story, tuning = deal.story, self._tuning
        bare = [each.time for each in clearings(deal, story, tuning) if each.seconds >= tuning.swept]
        blind = [span.start for span in deal.scene.blind if span.end - span.start > tuning.long_blind]
        if deal.loss is None and None in story.shown:
            return min(deal.setting.span.end, story.last_seen)
        return min(deal.setting.span.end, story.last_seen, *bare, *filter(math.isfinite, blind))

    def _follow_log(self, game: Game, heard: Sequence[float]) -> None:
        self._game, now = game, self._clock.now
        began = {each.id: each.action for each in standing(game) if isinstance(each.action, ev.NewDeal | ev.Misdeal)}
        kept = [deal for deal in self.deals if deal.id in began or deal_of(game, deal.id)]
        if kept and kept[-1] is not self.deals[-1]:
            kept[-1].setting = kept[-1].setting._replace(span=Span(kept[-1].setting.span.start, math.inf))
            kept[-1].left = False
        self._first_seating, self.deals = self.seating, kept
        if not self.deals:
            for earlier in filter(_has_blanks, game.deals[:-1]):
                self._recall(game, earlier, Span(now, now))
            self._recall(game, game.deal, Span(now, math.inf))
        elif game.deal.id > self.deals[-1].id:
            self._leave(game, self.deals[-1], min(self.deals[-1].setting.span.end, now))
        for before, deal in zip([None, *self.deals], self.deals, strict=False):
            if logged := deal_of(game, deal.id):
                facts, action = read_facts(game, logged, heard), began.get(deal.id)
                facts.pegged_at = min(facts.pegged_at, self._pegged_early(before, deal.setting.span.start))
                deal.facts = deal.facts if facts == deal.facts else facts
                deal.assumed = isinstance(action, ev.NewDeal) and action.assumed
                deal.firm |= facts.tapped_at > -math.inf or bool(facts.told) or len(logged.plays) > 2
                deal.setting = deal.setting._replace(dealer=logged.dealer)
                if deal is self.deals[-1]:
                    deal.setting = self._with_the_scores(deal.setting, game)

    def _pegged_early(self, before: WatchedDeal | None, began: float) -> float:
        """When the table pegged in a deal that had not yet been logged, so that it went into the one `before`."""
        time = before.facts.pegged_again_at if before else -math.inf
        return time if time > began + self._tuning.dealing else math.inf

    def _recall(self, game: Game, deal: Deal, span: Span) -> None:
        setting = self._setting(game, deal, self._first_seating, span)._replace(after_a_sweep=self._swept)
        self.deals.append(WatchedDeal(deal.id, setting, Recollection.of(deal, span.start)))
        self._swept = False

    def _leave(self, game: Game, old: WatchedDeal, time: float) -> None:
        """The table has gone on by a tap. If the camera was lost, it still is, until the cards are gathered."""
        logged = deal_of(game, old.id)
        old.setting, old.left = old.setting._replace(span=Span(old.setting.span.start, time)), True
        self._begin(game, time, firm=True, after_a_sweep=False)
        if logged is None or logged.misdealt:
            self.deals.remove(old)
        if old.lost_for_good and sum(each.until == math.inf and not each.found for each in old.scene.lying):
            self.deals[-1].lose(Loss.STILL_LOST, time)

    def _begin(self, game: Game, time: float, *, firm: bool, after_a_sweep: bool) -> None:
        setting = self._setting(game, game.deal, self.seating, Span(time, math.inf))
        self.deals.append(WatchedDeal(game.deal.id, setting._replace(after_a_sweep=after_a_sweep), firm=firm))

    def _setting(self, game: Game, deal: Deal, seating: Seating, span: Span) -> Setting:
        earlier = [each for each in game.deals if each.id < deal.id]
        last_cards = frozenset(cards_in_sight(earlier[-1])) if earlier else None
        return Setting(game.variant, deal.dealer, seating, span, last_cards)

    def _with_the_scores(self, setting: Setting, game: Game) -> Setting:
        needs = [game.variant.needs(side, score) for side, score in enumerate(game.scores)]
        return setting._replace(
            near_the_end=min(needs) <= self._tuning.within_reach,
            heels_would_win=needs[game.setup.side(setting.dealer)] <= 2,
        )

    def _seating_after(self, deal: WatchedDeal) -> Seating:
        if self._learned is None or self._learned[0] is not deal.story:
            self._learned = deal.story, deal.seating_after(self._narrator)
        return self._learned[1]

    def _after_blind(self, time: float) -> bool:
        return any(
            span.start <= time + self._tuning.first_sight and time <= span.end
            for span in self._observer.witnessed.blind
        )

    def _end_of(self, deal: WatchedDeal, game: Game, logged: Deal) -> float:
        """When the deal ended, or infinity. One that is all counted needs a bare table; others, the next starter."""
        tuning, story = self._tuning, deal.story
        if deal.closed:
            return deal.setting.span.end
        if deal.lost_for_good:
            return self._picked_up_at(deal)
        crib_seen = None in story.shown or bool(deal.scene.recalled.get(None))
        answered = any(told.about in ("nineteen", "shown") and told.seat is None for told in deal.facts.told)
        settled = not any(slot.stage == "waiting" for slot in logged.slots)
        if game.phase == "done" and settled and (crib_seen or answered) and deal.loss is None:
            since = max(story.last_seen, deal.setting.span.start)
            came = [
                each.time
                for each in clearings(deal, story, tuning)
                if each.time >= story.last_seen and each.seconds > tuning.swept_when_counted / 3
            ]
            bare = since > deal.facts.next_deal_undone and self._clock.past(
                max(deal.bare_since(story), deal.facts.answered_at) + tuning.swept_when_counted
            )
            if bare or (
                came and deal.facts.next_deal_undone > since and self._begins(deal, Clearing(came[-1], math.inf, 0))
            ):
                return since if bare else came[-1]
        if deal.is_empty(logged):
            return math.inf
        least = tuning.swept_when_counted if deal.loss else 0.0  # Any ending beats no story, so it must be a real one.
        if story.phase is Phase.KEPT and deal.facts.pegged_at < math.inf:  # Between hands the table is often bare.
            least = tuning.swept
        options = [each for each in clearings(deal, story, tuning) if each.seconds >= least]
        if not logged.slots and deal.facts.pegged_at < math.inf:
            options = [each for each in options if deal.facts.pegged_at < each.time]
        costs = [(self._cost_of_ending(deal, each), each.time) for each in options[-3:]]
        cost, time = min(costs, default=(math.inf, math.inf))
        return time if cost < (math.inf if deal.loss else story.cost) else math.inf

    def _picked_up_at(self, deal: WatchedDeal) -> float:
        """After a bare table, a starter that the camera saw come, and that was not the lost deal's own."""
        tuning, old = self._tuning, deal.story.starter
        for clearing in reversed(list(clearings(deal, deal.story, tuning))[-3:]):
            is_later = clearing.time + clearing.seconds * (deal.loss is not Loss.BLIND) > deal.lost_at
            story = self._begins(deal, clearing) if is_later else None
            if story and is_within_a_deal(clearing, deal, story, tuning):
                continue
            if story and story.starter and not story.starter.found and story.cost < tuning.clean_start:
                is_new = not (old and old.may_be(story.starter)) and clearing.seconds >= tuning.swept
                if is_new or (story.play.moves and clearing.seconds >= tuning.swept_when_counted):
                    return clearing.time
        return math.inf

    def _begins(self, deal: WatchedDeal, clearing: Clearing, most: float = math.inf) -> Story | None:
        """The story of a deal that begins after a clearing, if there is one that would be logged by now."""
        old, cards = deal.setting, frozenset(each.card for each in deal.scene.lying if each.since < clearing.time)
        dealer = (old.dealer + 1) % old.variant.seats
        setting = old._replace(dealer=dealer, span=Span(clearing.time, math.inf), last_cards=cards, after_a_sweep=False)
        following = WatchedDeal(0, setting, witnessed=self._observer.witnessed, assumed=deal.loss is not None)
        following.facts.pegged_at = self._pegged_early(deal, clearing.time)
        scene = following.scene_for(setting, self._narrator, swept=False)
        stories = self._narrator.tell(scene, most=min(most, self._tuning.abandoned))
        begun = stories and stories[0].phase is not Phase.DEALING and (stories[0].starter or stories[0].play.moves)
        return stories[0] if begun and is_ripe(stories[0], scene, self._clock, self._tuning) else None

    def _cost_of_ending(self, deal: WatchedDeal, clearing: Clearing) -> float:
        """Whatever the deal had cost until then, it still costs. One that no story fits can cost only so much."""
        tuning = self._tuning
        cost = 0.0 if self._after_blind(clearing.time) else clearing.cost(tuning)
        most = tuning.abandoned if deal.loss else deal.story.cost - cost
        old = {each.card for each in deal.scene.lying if each.since < clearing.time and not each.found}
        again = old.intersection(each.card for each in deal.scene.lying if each.since >= clearing.time)
        least = 0.0 if deal.loss else tuning.dealt_again * max(0, len(again) - tuning.turned_up)
        following = self._begins(deal, clearing, most) if most > least else None
        hurried = clearing.seconds < tuning.swept and None not in deal.story.shown
        if following is None or (hurried and is_a_gathering(clearing, deal, following, tuning)):
            return math.inf
        setting = deal.setting._replace(span=Span(deal.setting.span.start, clearing.time))
        scene = deal.scene_for(setting, self._narrator, swept=True)
        cost += following.cost + self._coincidences(scene, deal.story, following)
        most = tuning.abandoned if deal.loss else deal.story.cost - cost
        ended = self._narrator.tell(scene, deal.story, most=most) if most > 0 else []
        if not ended:
            return cost + tuning.abandoned if deal.loss else math.inf
        return math.inf if ended[0].phase is Phase.DEALING else cost + ended[0].cost  # It may have been only a cut.

    def _coincidences(self, scene: Scene, story: Story, following: Story) -> float:
        """The cost of the cards that one deal and the next have in common."""
        shown = (each for hand in following.shown.values() for each in hand.cards)
        new = {each.card for each in (*following.starters[:1], *following.sightings, *shown)}
        same = bool(story.starter and following.starter and story.starter.card == following.starter.card)
        again = new.intersection(each.card for each in scene.lying)
        return self._tuning.dealt_again * len(again) + self._tuning.same_starter * same

    def _was_more_of_the_last(self, current: WatchedDeal) -> bool:
        if len(self.deals) < 2 or self.deals[-2].lost_for_good:
            return False
        last, tuning = self.deals[-2], self._tuning
        lost = tuning.lost_at(last.scene.length)
        apart = tuning.abandoned if last.loss is Loss.NO_STORY else last.story.cost
        apart += current.story.cost + self._coincidences(last.scene, last.story, current.story)
        apart += lost * (current.loss is not None)
        whole = last.scene_for(
            last.setting._replace(span=Span(last.setting.span.start, math.inf)), self._narrator, swept=False
        )
        merged = self._narrator.tell(whole, last.story, most=min(apart - tuning.margin, lost))
        return (bool(merged) and current.story.phase is not Phase.DEALING) or bool(merged and None in merged[0].shown)


def _has_blanks(deal: Deal) -> bool:
    return not deal.misdealt and (
        any(not laid.card for laid in deal.plays) or any(slot.stage == "waiting" for slot in deal.slots)
    )
