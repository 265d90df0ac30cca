"""The table states that a fallible camera and tracker would give for a script."""

import cmath
import itertools
import math
from dataclasses import dataclass, replace

from companion.cribbage import DECK, Card
from vision import Index, Quality, SeenCard, Table, TableCard

WIDTH, HEIGHT = 1920, 1080
CARD_HEIGHT = 195
SAME_COLOUR = {"S": "C", "C": "S", "H": "D", "D": "H"}
LOOKS_LIKE = {1: 4, 2: 7, 3: 8, 4: 1, 5: 6, 6: 9, 7: 2, 8: 3, 9: 6, 10: 12, 11: 13, 12: 10, 13: 11}


@dataclass(frozen=True)
class Lens:
    """A camera that looks down at a slant: `tilt` shrinks the far side and `knock` is how it has been bumped."""

    tilt: float
    shift: complex = 0j
    turn: float = 0.0

    def pixel(self, place):
        place = place * cmath.rect(1, math.radians(self.turn)) + self.shift
        scale = CARD_HEIGHT / (1 - self.tilt * place.imag)
        return WIDTH / 2 + place.real * scale, HEIGHT / 2 + (place.imag * (1 - 1.5 * self.tilt) - 6 * self.tilt) * scale

    def corners(self, place, angle, size=1.0):
        """A card's corners in pixels, clockwise from its top left."""
        lie = cmath.rect(size, math.radians(angle))
        return tuple(
            self.pixel(place + lie * corner) for corner in (-0.36 - 0.5j, 0.36 - 0.5j, 0.36 + 0.5j, -0.36 + 0.5j)
        )

    def at(self, script, time):
        bumps = [spell.detail for spell in script.spells if spell.kind == "bump" and spell.start <= time]
        return replace(self, shift=bumps[-1][0], turn=bumps[-1][1]) if bumps else self


@dataclass
class _Glimpse:
    """How one stay is seen: the times between which each fault lasts."""

    stay: object
    track: int
    rests_at: float
    touched_until: float
    gone_at: float
    missed_until: float = -math.inf
    unread: bool = False
    unsure_until: float = -math.inf
    doubt: tuple = ()
    flicker: tuple = (math.inf, math.inf, None, 0)


class Sight:
    def __init__(self, rng, script):
        self.rng, self.script = rng, script
        self.lens = Lens(rng.uniform(0, 0.06))
        self._tracks = itertools.count(1)
        self._glimpses = {}
        for stay in sorted(script.stays, key=lambda stay: stay.start):
            if stay.card:
                self._glimpses[stay] = self._glimpse(stay)
        self._forgetful = {spell for spell in script.spells if spell.kind != "sleeve" or rng.random() < 0.3}
        self._seen = {}

    def stay_at(self, outline, time):
        """The card that a person would see in a crop of this place, taken at this time."""
        middle = sum(x for x, _ in outline) / 4, sum(y for _, y in outline) / 4
        lens = self.lens.at(self.script, time)
        stays = [stay for stay in self._glimpses if stay.start - 0.5 <= time <= stay.end + 1.5]
        return min(stays, key=lambda stay: math.dist(lens.pixel(stay.place), middle), default=None)

    def tables(self, linger=45.0):
        """A state whenever something changes, and then ever more seldom, down to one in two seconds."""
        waiting = sorted(self._glimpses.values(), key=lambda glimpse: -glimpse.stay.start)
        current = []
        for time in self._times(self.script.end + linger):
            while waiting and waiting[-1].stay.start - 0.3 <= time:
                current.append(waiting.pop())
            current = [glimpse for glimpse in current if time < glimpse.gone_at]
            yield self._table(time, current)

    def _times(self, end):
        changes = {time for spell in self.script.spells for time in (spell.start, spell.end, spell.end + 0.3)}
        for glimpse in self._glimpses.values():
            changes |= {glimpse.stay.start, glimpse.rests_at, max(glimpse.touched_until, glimpse.rests_at)}
            changes |= {glimpse.gone_at, glimpse.missed_until + 0.2, glimpse.unsure_until, *glimpse.flicker[:2]}
            changes.add(glimpse.flicker[0] + 0.2)
        ticks = [0]
        for tick in sorted({math.ceil(time * 10) for time in changes if 0 < time < end} | {int(end * 10)}):
            wait = 5
            while tick - ticks[-1] > wait:
                ticks.append(ticks[-1] + wait)
                wait = min(2 * wait, 20)
            ticks.append(tick)
        return [tick / 10 for tick in ticks]

    def _glimpse(self, stay):
        rng, mishaps = self.rng, self.script.mishaps
        earlier = self._glimpses.get(stay.came_from)
        if earlier:
            earlier.gone_at = min(earlier.gone_at, stay.start - 0.3)
        track = earlier.track if earlier and rng.random() < 0.7 else next(self._tracks)
        trembles = stay.in_air and rng.random() < 0.6
        glimpse = _Glimpse(
            stay,
            track,
            rests_at=math.inf if trembles else stay.start + rng.uniform(0.22, 0.32),
            touched_until=math.inf if stay.in_air else stay.start + rng.choice([0.2, 0.2, 0.3, rng.uniform(0.3, 1.0)]),
            gone_at=min(stay.end, stay.buried_at) + rng.uniform(0.5, 0.9),
        )
        if rng.random() < mishaps.missed:
            glimpse.missed_until = (
                math.inf if rng.random() < mishaps.missed_for_good else stay.start + rng.uniform(1, mishaps.a_while)
            )
            glimpse.rests_at = max(glimpse.rests_at, glimpse.missed_until)
            glimpse.unread = rng.random() < 0.3
        if rng.random() < mishaps.unsure:
            glimpse.unsure_until = math.inf if rng.random() < 0.5 else stay.start + rng.uniform(1, mishaps.a_while)
            rival = self._mistake(stay.card)
            glimpse.doubt = (stay.card, rival) if rng.random() < 0.6 else (rival, stay.card)
        if rng.random() < mishaps.flicker:
            start = rng.uniform(stay.start, min(stay.end, stay.start + 6))
            wrong = self._mistake(stay.card) if rng.random() < 0.7 else rng.choice(DECK)
            glimpse.flicker = start, start + rng.uniform(0.1, 0.4), wrong, rng.choice([track, next(self._tracks)])
        return glimpse

    def _mistake(self, card):
        if self.rng.random() < 0.6:
            return Card(card.rank, SAME_COLOUR[card.suit])
        return Card(LOOKS_LIKE[card.rank], card.suit)

    def _table(self, time, glimpses):
        spells = [spell for spell in self.script.spells if spell.start <= time < spell.end]
        kinds = {spell.kind for spell in spells}
        if kinds & {"light", "restart"}:
            for glimpse in glimpses:
                glimpse.track = next(self._tracks)
                glimpse.rests_at = max(glimpse.rests_at, max(s.end for s in spells if s.kind in ("light", "restart")))
            return Table(time, WIDTH, HEIGHT, moving=True, quality=Quality())
        lens = self.lens.at(self.script, time)
        cards, unread = [], []
        for glimpse in glimpses:
            stay = glimpse.stay
            sleeves = [s for s in spells if s.kind == "sleeve" and abs(s.detail[1] - stay.place) < 1.0]
            if time < glimpse.missed_until:
                if glimpse.unread and not sleeves and stay.start + 0.3 < time < stay.end:
                    unread.append(lens.corners(stay.place, stay.angle))
            elif sleeves and sleeves[0].start < glimpse.rests_at:
                glimpse.rests_at = max(glimpse.rests_at, sleeves[0].end)
            elif sleeves and sleeves[0] in self._forgetful:
                glimpse.track, glimpse.rests_at = next(self._tracks), sleeves[0].end
            else:
                if "bump" in kinds:
                    glimpse.rests_at = max(glimpse.rests_at, time + 0.3)
                cards.append(self._card(glimpse, time, lens, covered=bool(sleeves) or time >= stay.end))
        # Each card is reported once: of two claims, the weaker gives way to its next reading, if it has one.
        once = {}
        for card in sorted(cards, key=lambda card: (card.covered, not card.seen.sure)):
            if card.seen.card in once and card.seen.alternatives:
                card = replace(card, seen=replace(card.seen, card=card.seen.alternatives[0], alternatives=()))
            once.setdefault(card.seen.card, card)
        moving = bool(spells) or any(not card.at_rest or card.touched for card in cards)
        return Table(time, WIDTH, HEIGHT, tuple(once.values()), tuple(unread), moving)

    def _card(self, glimpse, time, lens, covered):
        stay, track = glimpse.stay, glimpse.track
        names = glimpse.doubt if time < glimpse.unsure_until else (stay.card,)
        if glimpse.flicker[0] <= time < glimpse.flicker[1]:
            names, track = glimpse.flicker[2:3], glimpse.flicker[3]
        key = stay, names, lens
        if key not in self._seen:
            outline = lens.corners(stay.place, stay.angle, 1.15 if stay.in_air else 1.0)
            lie = cmath.rect(1, math.radians(stay.angle))
            index = Index(
                lens.pixel(stay.place + lie * (-0.29 - 0.45j)), lens.pixel(stay.place + lie * (-0.29 - 0.27j))
            )
            best, *others = map(str, names)
            self._seen[key] = SeenCard(best, not others, 0.6 if others else 0.99, tuple(others), (index,), outline)
        at_rest = time >= glimpse.rests_at
        since = glimpse.rests_at - 0.25 if at_rest else stay.start - 0.3
        return TableCard(track, self._seen[key], at_rest, since, time < glimpse.touched_until or covered, covered)
