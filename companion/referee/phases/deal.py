"""One deal of the log, with the stretch of time that belongs to it and its stories."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace
from enum import Enum

from companion.cribbage.game import Deal
from companion.referee.clock import Clock
from companion.referee.log import About, Account, Facts
from companion.referee.phases.narrator import Narrator
from companion.referee.phases.scene import Recollection, Scene, Setting, scene_of
from companion.referee.phases.story import Phase, Story
from companion.referee.search import Fixture, Seating, middle_of
from companion.referee.sightings import Sighting, Witnessed


class Loss(Enum):
    """Why the referee has lost track."""

    NO_STORY = "what I see does not fit a deal"
    BLIND = "I could not see the table when the deal ended"
    UNFINISHED = "the next deal began before I saw the play end"
    TOO_MANY_MISSED = "I missed too many cards"
    STILL_LOST = "this deal began without me"


@dataclass(eq=False)
class WatchedDeal:
    """Until it is `firm`, later cards may yet show that it is only more of the deal before.

    Once it is `lost` for good, no more stories are sought. One that the table `left` by a tap is written no further.
    """

    id: int
    setting: Setting
    recollection: Recollection = field(default_factory=Recollection)
    firm: bool = True
    left: bool = False
    assumed: bool = False  # nobody has said who dealt it
    facts: Facts = field(default_factory=Facts)
    stories: list[Story] = field(default_factory=lambda: [Story()])
    swept: bool = False
    loss: Loss | None = None
    lost_at: float = math.inf
    lost_for_good: bool = False
    written: tuple[Account, Facts] | None = None
    witnessed: Witnessed = field(default_factory=Witnessed)
    _told: dict[bool, tuple[object, Scene, list[Story]]] = field(default_factory=dict)

    @property
    def story(self) -> Story:
        return self.stories[0]

    @property
    def closed(self) -> bool:
        return self.setting.span.end < math.inf

    @property
    def scene(self) -> Scene:
        return self._told[self.swept][1]

    def scene_for(self, setting: Setting, narrator: Narrator, *, swept: bool) -> Scene:
        known = setting._replace(seating=setting.seating.unseated()) if self.assumed else setting
        return replace(scene_of(known, self.witnessed, self.recollection, self.facts, narrator.tuning), swept=swept)

    def retell(self, narrator: Narrator, clock: Clock) -> None:
        """Finds the stories afresh, if anything that bears on them has changed."""
        if self.facts.has(About.LOST):
            self.lose(self.loss or Loss.NO_STORY, min(self.lost_at, clock.now))
        self.swept = self.closed
        stories = self._tell(narrator)
        if stories and not self.closed and stories[0].phase is not Phase.KEPT:
            begun = bool(stories[0].play.moves)
            self.swept = begun and clock.past(self.bare_since(stories[0]) + narrator.tuning.swept)
            stories = self._tell(narrator)
        self.stories = self._with_its_starter_first(stories) or self.stories
        if not self.lost_for_good:
            self.loss = self._loss(stories, narrator)
            self.lost_at = math.inf if self.loss is None else min(self.lost_at, clock.now)
            self.lost_for_good = self.loss is not None and clock.past(self.lost_at + narrator.tuning.lost_for)

    def lose(self, loss: Loss, time: float) -> None:
        self.loss, self.lost_at, self.lost_for_good = loss, time, True

    def bare_since(self, story: Story) -> float:
        """Time in which the camera was blind, or the table was busy with the page, says nothing of a sweep."""
        looking = max((span.end for span in self.witnessed.blind), default=-math.inf)
        return max(story.last_seen, looking, self.facts.tapped_at)

    def seating_after(self, narrator: Narrator) -> Seating:
        """What is known of the table once this deal is over."""
        seating, story, tuning = self.setting.seating, self.story, narrator.tuning
        if self.loss is not None:
            return seating
        end = min(self.setting.span.end, story.last_seen)
        lying = [
            each
            for each in story.left_by
            if (each.fan is None and each.until > end and each.since < story.last_laid + tuning.swept)
            or (each.found and each.until > end)
        ]
        fixtures = [Fixture(str(each.card), each.place) for each in lying if each.place is not None]
        seating = seating.after(story.play, self.setting.variant.seats, tuning)
        turned = [move.laying.cleared for move in story.play.moves if move.laying and move.laying.place and move.opens]
        return replace(
            seating,
            hand_places=self._hand_places(narrator) or seating.hand_places,
            turns_cards=turned[0] < turned[1] if len(turned) > 1 else seating.turns_cards,
            fixtures=(*seating.fixtures, *fixtures)[-tuning.most_fixtures :],
        )

    def starters_in_view(self) -> list[Sighting]:
        return [each for each in self.story.starters if each.place is not None]

    def is_empty(self, deal: Deal) -> bool:
        return not (deal.starter or deal.slots or any(line.part != "other" for line in deal.lines))

    def _tell(self, narrator: Narrator) -> list[Story]:
        key = self.setting, self.witnessed, self.facts, self.assumed
        told, scene, stories = self._told.get(self.swept, (None, None, []))
        if told != key or scene is None:
            scene = self.scene_for(self.setting, narrator, swept=self.swept)
            stories = [] if self.lost_for_good else narrator.tell(scene, self.story)
            self._told[self.swept] = key, scene, stories
        return stories

    def _with_its_starter_first(self, stories: list[Story]) -> list[Story]:
        """A starter that was seen and played to stands while it is possible at all. A rival is then asked about."""
        starter = self.story.starter
        if starter is None or starter.found or len(self.story.play.moves) < self.setting.variant.hand_size:
            return stories
        return sorted(stories, key=lambda story: not (story.starter and story.starter.may_be(starter)))

    def _loss(self, stories: list[Story], narrator: Narrator) -> Loss | None:
        if not stories:
            return Loss.NO_STORY
        story = stories[0]
        may_yet_show = story.starter and not (self.closed or self.swept or None in story.shown)
        if len(story.play.holes) > narrator.tuning.most_missed * (2 if may_yet_show else 1):
            return Loss.TOO_MANY_MISSED
        return Loss.UNFINISHED if self.closed and story.play.moves and story.phase is Phase.PLAY else None

    def _hand_places(self, narrator: Narrator) -> tuple[complex, ...]:
        """Where each hand was shown, if each had a place of its own."""
        hands = [self.story.shown.get(seat) for seat in range(self.setting.variant.seats)]
        cards = [[each for each in hand.cards if each.place is not None] for hand in hands if hand]
        if len(cards) < len(hands) or not all(cards):
            return ()
        places = [middle_of([each.place for each in hand if each.place is not None]) for hand in cards]
        apart = min(abs(one - other) for at, one in enumerate(places) for other in places[:at])
        return tuple(places) if apart > narrator.tuning.near * cards[0][0].size else ()
