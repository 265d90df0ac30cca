"""The table states that a fallible camera and tracker would give for a script."""

from __future__ import annotations

import cmath
import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from companion.cribbage import DECK, Card
from vision import Index, Outline, Point, Quality, SeenCard, Table, TableCard, centre_of

from .lens import HEIGHT, WIDTH, Lens
from .script import Script, Spell, Stay

SAME_COLOUR = {"S": "C", "C": "S", "H": "D", "D": "H"}
LOOKS_LIKE = {1: 4, 2: 7, 3: 8, 4: 1, 5: 6, 6: 9, 7: 2, 8: 3, 9: 6, 10: 12, 11: 13, 12: 10, 13: 11}
NEVER = math.inf, math.inf
FORGETS_AFTER = 0.7  # seconds for which the tracker keeps a card that something unread has hidden


@dataclass(eq=False)
class _Glimpse:
    """How one stay is seen: the times between which each fault lasts."""

    stay: Stay
    track: int
    rests_at: float
    touched_until: float
    gone_at: float
    arm: int | None = None
    arrived: bool = True
    recognised: bool = False
    forgotten_when_buried: bool = False
    missed_until: float = -math.inf
    unread: bool = False
    unsure_until: float = -math.inf
    doubt: tuple[Card, ...] = ()
    flicker: tuple[float, float] = NEVER
    flickers_to: tuple[Card, int] | None = None
    seems_to_lie: tuple[float, float] = NEVER
    last: tuple[object, TableCard] | None = None


class Sight:
    def __init__(self, rng: Random, script: Script) -> None:
        self.rng, self.script, self.habits = rng, script, script.habits
        tilt = rng.uniform(0.08, 0.14) if self.habits.camera == "side" else rng.uniform(0, 0.06)
        self.lens = Lens(tilt, zoom=rng.uniform(0.6, 1.0), mirrored=self.habits.mirrored)
        self._tracks = itertools.count(1)
        self._glimpses: dict[Stay, _Glimpse] = {}
        for stay in sorted(script.stays, key=lambda stay: stay.start):
            self._glimpses[stay] = self._glimpse(stay)
        self._forgetful = {spell for spell in script.spells if spell.kind != "sleeve" or rng.random() < 0.3}
        self._quality = Quality(flicker=self.habits.banding, shaky=self.habits.camera == "hand-held")
        self._began, self._first_lens = 0.0, self.lens

    def card_at(self, outline: Outline, time: float) -> Card | None:
        """The card that a person would see in a crop of this place, taken at this time."""
        lens = self.lens.at(self.script, time)
        stays = [stay for stay in self._glimpses if stay.start - 0.5 <= time <= stay.end + 1.5]
        nearest = min(stays, key=lambda stay: math.dist(lens.pixel(stay.place), centre_of(outline)), default=None)
        return nearest.card if nearest else None

    def tables(self, linger: float = 45.0) -> Iterator[Table]:
        """A state whenever something changes, and then ever more seldom, down to one in two seconds."""
        waiting = sorted(self._glimpses.values(), key=lambda glimpse: -glimpse.stay.start)
        current: list[_Glimpse] = []
        for time in self._times(self.script.end + linger):
            while waiting and waiting[-1].stay.start - 0.3 <= time:
                current.append(waiting.pop())
            current = [glimpse for glimpse in current if time < glimpse.gone_at]
            spells = [spell for spell in self.script.spells if spell.start <= time < spell.end]
            if blinding := [spell for spell in spells if spell.kind in ("light", "restart", "blind")]:
                self._lose_sight(current, blinding, time)
                if all(spell.kind == "light" for spell in blinding):
                    yield Table(time, WIDTH, HEIGHT, moving=True, mirrored=self.lens.mirrored)
            else:
                yield self._table(time, current, spells)

    def _times(self, end: float) -> list[float]:
        changes = {time for spell in self.script.spells for time in (spell.start, spell.end, spell.end + 0.3)}
        for glimpse in self._glimpses.values():
            changes |= {glimpse.stay.start, glimpse.rests_at, max(glimpse.touched_until, glimpse.rests_at)}
            changes |= {glimpse.gone_at, glimpse.missed_until + 0.2, glimpse.unsure_until, *glimpse.flicker}
            changes |= {glimpse.flicker[0] + 0.2, *glimpse.seems_to_lie, glimpse.stay.end}
        ticks = [0]
        for tick in sorted({math.ceil(time * 10) for time in changes if 0 < time < end} | {int(end * 10)}):
            wait = 5
            while tick - ticks[-1] > wait:
                ticks.append(ticks[-1] + wait)
                wait = min(2 * wait, 20)
            ticks.append(tick)
        return [tick / 10 for tick in ticks]

    def _glimpse(self, stay: Stay) -> _Glimpse:
        rng, mishaps = self.rng, self.script.mishaps
        earlier = self._glimpses.get(stay.came_from) if stay.came_from else None
        if earlier:
            earlier.gone_at = min(earlier.gone_at, stay.start - 0.3)
        track = earlier.track if earlier and rng.random() < 0.7 else next(self._tracks)
        kept_in_view = stay.fan is not None and not stay.shown
        trembles = self.habits.fans == "swaying" if kept_in_view else stay.in_air and rng.random() < 0.6
        rest = rng.uniform(0.22, 0.6 if self.habits.banding else 0.32)
        lingers = rng.uniform(1, 4) if rng.random() < mishaps.fingered else rng.uniform(0.3, 1.0)
        lingers = lingers if lingers > 1 else rng.choice([0.2, 0.2, 0.3, lingers])
        glimpse = _Glimpse(
            stay,
            track,
            rests_at=math.inf if trembles else stay.start + rest,
            touched_until=math.inf if stay.in_air else stay.start + lingers,
            gone_at=stay.end + rng.uniform(0.5, 0.9),
            arrived=stay.start > 0,
            recognised=stay.furniture in ("box", "mat") and Random(self.script.end).random() >= mishaps.unrecognised,
            forgotten_when_buried=rng.random() < mishaps.pile_forgotten,
        )
        if rng.random() >= mishaps.no_arm and glimpse.arrived:
            glimpse.arm = rng.randrange(self.script.game.seats) if rng.random() < mishaps.wrong_arm else stay.seat
        if stay.in_air and not trembles and rng.random() < mishaps.seems_to_lie:
            start = rng.uniform(stay.start, stay.end)
            glimpse.seems_to_lie = start, start + rng.uniform(0.5, 3)
        if kept_in_view and rng.random() < mishaps.hidden_in_fan:
            glimpse.missed_until = math.inf
        else:
            self._spoil(glimpse)
        return glimpse

    def _spoil(self, glimpse: _Glimpse) -> None:
        rng, mishaps, stay = self.rng, self.script.mishaps, glimpse.stay
        assert stay.card is not None
        if rng.random() < mishaps.missed:
            for_good = rng.random() < mishaps.missed_for_good
            glimpse.missed_until = math.inf if for_good else stay.start + rng.uniform(1, mishaps.a_while)
            glimpse.rests_at = max(glimpse.rests_at, glimpse.missed_until)
            glimpse.unread, glimpse.arm = rng.random() < 0.3 and not stay.in_air, None
        if rng.random() < mishaps.unsure * (1 + self.habits.banding):
            glimpse.unsure_until = math.inf if rng.random() < 0.5 else stay.start + rng.uniform(1, mishaps.a_while)
            rival = self._mistake(stay.card)
            glimpse.doubt = (stay.card, rival) if rng.random() < 0.6 else (rival, stay.card)
        if rng.random() < mishaps.flicker:
            start = rng.uniform(stay.start, min(stay.end, stay.start + 6))
            wrong = self._mistake(stay.card) if rng.random() < 0.7 else rng.choice(DECK)
            glimpse.flicker = start, start + rng.uniform(0.1, 0.4)
            glimpse.flickers_to = wrong, rng.choice([glimpse.track, next(self._tracks)])

    def _mistake(self, card: Card) -> Card:
        if self.rng.random() < 0.6:
            return Card(card.rank, SAME_COLOUR[card.suit])
        return Card(LOOKS_LIKE[card.rank], card.suit)

    def _lose_sight(self, glimpses: list[_Glimpse], spells: list[Spell], time: float) -> None:
        """Afterwards every card is a new track; after a restart, one that has always been there."""
        end, restarts = max(spell.end for spell in spells), any(spell.kind == "restart" for spell in spells)
        if restarts:
            self._began, self._first_lens = end, self.lens.at(self.script, time)
        for glimpse in glimpses:
            glimpse.track, glimpse.rests_at, glimpse.arm = next(self._tracks), max(glimpse.rests_at, end), None
            glimpse.arrived &= not restarts
            glimpse.forgotten_when_buried |= any(top.start < end for top in glimpse.stay.beneath)
            if glimpse.stay.end < end:
                glimpse.gone_at = time

    def _table(self, time: float, glimpses: list[_Glimpse], spells: list[Spell]) -> Table:
        lens = self.lens.at(self.script, time)
        bumped = any(spell.kind == "bump" for spell in spells)
        cards: list[tuple[Stay, TableCard]] = []
        unread = []
        for glimpse in glimpses:
            stay = glimpse.stay
            sleeves = [s for s in spells if s.kind == "sleeve" and abs(s.detail[1] - stay.place) < 1.0]
            # What is lifted with the card on top of it is never seen again.
            tops = [top for top in stay.beneath if top.start <= time < (top.end if top.end < stay.end else math.inf)]
            if time < glimpse.missed_until:
                if glimpse.unread and not sleeves and not tops and stay.start + 0.3 < time < stay.end:
                    unread.append(lens.corners(stay.place, stay.angle))
            elif tops:
                cards += [(stay, card) for card in self._buried(glimpse, tops[0], time, lens)]
            elif sleeves and sleeves[0].start < glimpse.rests_at < math.inf:
                glimpse.rests_at, glimpse.arm = max(glimpse.rests_at, sleeves[0].end), None
            elif sleeves and sleeves[0] in self._forgetful:
                glimpse.track, glimpse.arm = next(self._tracks), None
                glimpse.rests_at = max(glimpse.rests_at, sleeves[0].end)
            else:
                if bumped:
                    glimpse.rests_at = max(glimpse.rests_at, time + 0.3)
                cards.append((stay, self._card(glimpse, time, lens, covered=bool(sleeves) or time >= stay.end)))
        moving = bool(spells) or any(not card.at_rest or card.touched for _, card in cards)
        (x, y), (first_x, first_y) = lens.pixel(0j), self._first_lens.pixel(0j)
        shift = 0.9 * (x - first_x), 0.9 * (y - first_y)
        return Table(time, WIDTH, HEIGHT, _each_once(cards), tuple(unread), moving, self._quality, shift, lens.mirrored)

    def _buried(self, glimpse: _Glimpse, top: Stay, time: float, lens: Lens) -> list[TableCard]:
        """It is kept if the card on it is known, and is otherwise soon gone, to come back as a new track."""
        above = self._glimpses[top]
        if glimpse.rests_at > top.start:
            glimpse.rests_at, glimpse.arm = max(glimpse.rests_at, time + 0.3), None
            return []
        if above.rests_at <= min(time, top.start + FORGETS_AFTER) and not glimpse.forgotten_when_buried:
            return [self._card(glimpse, time, lens, covered=True, under=above.track)]
        if time < top.start + FORGETS_AFTER:
            return [self._card(glimpse, time, lens, covered=True)]
        glimpse.track, glimpse.rests_at = next(self._tracks), time + 0.3
        return []

    def _card(self, glimpse: _Glimpse, time: float, lens: Lens, covered: bool, under: int | None = None) -> TableCard:
        stay, track = glimpse.stay, glimpse.track
        assert stay.card is not None
        names = glimpse.doubt if time < glimpse.unsure_until else (stay.card,)
        if glimpse.flickers_to and glimpse.flicker[0] <= time < glimpse.flicker[1]:
            names, track = glimpse.flickers_to[:1], glimpse.flickers_to[1]
        at_rest, in_hand = time >= glimpse.rests_at, time < glimpse.touched_until
        misjudged = glimpse.seems_to_lie[0] <= time < glimpse.seems_to_lie[1]
        held = 0.3 if misjudged else 0.9 if stay.in_air else 0.6 * in_hand
        furniture = 0.95 if glimpse.recognised else 0 if glimpse.arrived else min(0.6, (time - self._began) // 10 / 5)
        state = names, track, at_rest, glimpse.rests_at, in_hand, held, furniture, covered, under, lens, glimpse.arm
        if glimpse.last and glimpse.last[0] == state:
            return glimpse.last[1]
        scale, lie = 1.15 if stay.in_air else 1.0, cmath.rect(1, math.radians(stay.angle))
        index = Index(lens.pixel(stay.place + lie * (-0.29 - 0.45j)), lens.pixel(stay.place + lie * (-0.29 - 0.27j)))
        best, *others = map(str, names)
        outline = lens.corners(stay.place, stay.angle, scale)
        card = TableCard(
            track,
            SeenCard(best, not others, 0.6 if others else 0.99, tuple(others), (index,), outline),
            at_rest,
            since=glimpse.rests_at - 0.25 if at_rest else stay.start - 0.3,
            touched=in_hand or (covered and under is None),
            covered=covered,
            sightings=3,
            held=held,
            shown=0.8 * stay.shown * stay.in_air,
            furniture=furniture,
            fan=None if misjudged else stay.fan,
            side=None if glimpse.arm is None else self._side(glimpse.arm, stay, lens),
            scale=scale,
            under=under,
            arrived=glimpse.arrived,
        )
        glimpse.last = state, card
        return card

    def _side(self, seat: int, stay: Stay, lens: Lens) -> Point:
        """Where an arm leaves the picture, on its way to a shoulder behind the player's place."""
        chair = self.script.chairs[seat]
        shoulder = chair + 2.5 * chair / abs(chair)
        return lens.pixel(
            stay.place + 0.6 * (shoulder - stay.place) * cmath.rect(1, math.radians(stay.angle % 40 - 20))
        )


def _each_once(cards: list[tuple[Stay, TableCard]]) -> tuple[TableCard, ...]:
    """Of two claims to one card the weaker gives way, to its next reading if it has one. Furniture claims nothing."""
    taken: set[str] = set()
    kept = []
    for stay, card in sorted(cards, key=lambda each: (each[1].covered, not each[1].seen.sure)):
        if card.seen.card in taken and card.seen.alternatives:
            card = replace(card, seen=replace(card.seen, card=card.seen.alternatives[0], alternatives=()))
        if stay.furniture:
            kept.append(card)
        elif card.seen.card not in taken:
            kept.append(card)
            taken.add(card.seen.card)
    return tuple(kept)
