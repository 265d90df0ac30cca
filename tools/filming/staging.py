"""Acts out a two-player game, with a table's habits."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from itertools import chain

from tools.simulator.truth import Lay, TrueDeal, TrueGame

from .furniture import furnish
from .habits import DITHERED, TAKEN_BACK, Habits
from .hands import TOWARD, Hands
from .room import Room
from .script import BACK, TURNED_UP, Cards, Clip, Moment, Pose, Script, fanned, one

CARD = 0.45 + 0.6j  # half of the room that one needs


def stage(rng: random.Random, game: TrueGame, habits: Habits, size: tuple[int, int] | None = None) -> Script:
    script = Script(game, habits, Room(rng, habits, size), rng.randrange(2**32))
    _Players(rng, script).act()
    return script


def _codes(cards: Iterable[object]) -> list[str]:
    return [str(card) for card in cards]


class _Players:
    def __init__(self, rng: random.Random, script: Script) -> None:
        self.rng, self.script, self.habits = rng, script, script.habits
        room = script.room
        self.fronts = [room.keep(rng.uniform(-0.5, 0.5) + way * rng.uniform(1.15, 1.45), 1.6 + 0.55j) for way in TOWARD]
        self.middle = room.keep(rng.uniform(-0.4, 0.4), (1.75 if self.habits.layout == "shared row" else 1.3) + 0.55j)
        self.hands = Hands(rng, script)
        self.pack_places = [room.find(CARD, within=3.6) for _ in TOWARD]
        self.crib_place = room.find(CARD)
        self.heap_place = room.find(0.8 + 0.8j, within=3.8) if self.habits.heap else 0
        furnish(rng, script)

    def act(self) -> None:
        hands, deals = self.hands, self.script.game.deals
        hands.pause(1, 3)
        if self.habits.cut_shows and self.chance(0.5):
            self.cut_for_deal()
        for self.number, deal in enumerate(deals):
            self.deal: TrueDeal = deal
            self.shuffle_and_deal()
            self.turn_starter()
            self.play()
            self.show()
            if deal is not deals[-1] or self.chance(0.5):
                self.sweep()
            if deal is not deals[-1] and self.habits.has_break:
                hands.time += self.rng.uniform(25, 70)
        self.script.end = hands.time + 2

    def chance(self, chance: float) -> bool:
        return self.rng.random() < chance

    def undealt(self, count: int) -> list[str]:
        used = {card for deal in self.script.game.deals for card in chain([deal.starter], deal.crib, *deal.hands)}
        pictured = {card for clip in self.script.clips if clip.start == 0 for card in _faces(clip)}
        return self.rng.sample(sorted({*_codes({*self.script.game.deck} - used)} - pictured), count)

    def cut_for_deal(self) -> None:
        hands = self.hands
        cut = []
        for seat, card in enumerate(self.undealt(2)):
            cut.append(hands.lay(seat, [(card, hands.facing(seat, self.fronts[seat] * 0.6 + hands.scatter(0.3), 15))]))
            hands.pause(0.5, 2)
        hands.pause(1, 3)
        for seat, clips in enumerate(cut):
            hands.take(seat, clips)

    def shuffle_and_deal(self) -> None:
        hands, deal = self.hands, self.deal
        dealer, front = deal.dealer, self.fronts[deal.dealer]
        hands.pause(1, 3)
        for _ in range(self.rng.randint(1, 2)):
            hands.hold_out(dealer, fanned([BACK] * 3, 6), hands.facing(dealer, front, 20, 1.1), self.rng.uniform(1, 2))
        dealt = [
            hands.lay(dealer, [(BACK, hands.facing(seat, self.fronts[seat] + hands.scatter(0.1), 8)) for _ in range(2)])
            for seat in (1 - dealer, dealer)
        ]
        self.pack = hands.lay(dealer, [(BACK, hands.facing(0, self.pack_places[dealer] + hands.scatter(0.1), 6))])
        thrown = [_codes(deal.crib[:2]), _codes(deal.crib[2:])]
        for seat, clips in zip((1 - dealer, dealer), dealt, strict=True):
            six = self.rng.sample([*_codes(deal.hands[seat]), *thrown[seat]], 6)
            self.peek(seat, clips[-1], six[0])
            hands.take(seat, clips)
            hands.hold(seat, six)
        hands.pause(2, 5)
        self.crib: list[Clip] = []
        for seat in self.rng.sample((0, 1), 2):
            hands.hold(seat, [card for card in hands.fans[seat].cards if card not in thrown[seat]])
            self.crib += hands.lay(seat, [(BACK, hands.facing(0, self.crib_place + hands.scatter(0.06), 6))])
            hands.pause(0.3, 1.5)

    def peek(self, seat: int, clip: Clip, card: str) -> None:
        hands = self.hands
        if self.habits.peeks and self.chance(0.6) and isinstance(clip.where, Pose):
            pose = Pose(clip.where.place, clip.where.angle + 180 * round((180 * seat - clip.where.angle) / 180))
            there = hands.touch(seat, Pose(0.15 + 0.2j).on(pose).place, self.rng.uniform(0.8, 2.5))
            hands.add(one(card + TURNED_UP), lambda _: pose, there + 0.1, hands.time - 0.05)
            hands.pause(0.5, 1)

    def turn_starter(self) -> None:
        hands, deal, pack = self.hands, self.deal, self.pack[0].where
        assert isinstance(pack, Pose)
        pone = 1 - deal.dealer
        if self.habits.cut_shows and self.chance(0.7):
            lifted = hands.facing(pone, pack.place * 0.85 + 0.5 * TOWARD[pone], 15, self.rng.uniform(1.05, 1.25))
            hands.hold_out(pone, one(self.undealt(1)[0]), lifted, self.rng.uniform(0.4, 1.8))
        else:
            hands.touch(pone, pack.place, 0.3)
        hands.pause(0.4, 1)
        top = Pose(pack.place + hands.scatter(0.03), pack.angle + self.rng.gauss(0, 4))
        self.starter = hands.lay(deal.dealer, [(str(deal.starter), top)], may_linger=True)
        self.script.moments.append(Moment("starter", self.number, str(deal.starter), hands.time, hands.let_go))
        hands.pause(1.5, 4)

    def play(self) -> None:
        hands, lays = self.hands, self.deal.lays
        self.step = {"row": 0.8, "shared row": 0.4}.get(self.habits.layout, self.rng.uniform(0.27, 0.4))
        self.played: list[list[Clip]] = [[], []]  # what each will take up for the show
        self.face_up: list[tuple[int, Clip]] = []
        for number, lay in enumerate(lays):
            pose = self.place_for(lay.seat, sum(earlier.seat == lay.seat for earlier in lays[:number]))
            self.hesitate(lay, pose)
            (clip,) = hands.lay(lay.seat, [(str(lay.card), pose)], may_linger=True)
            self.script.moments.append(Moment("play", self.number, str(lay.card), hands.time, hands.let_go))
            self.played[lay.seat].append(clip)
            self.face_up.append((lay.seat, clip))
            hands.time = hands.let_go
            if self.habits.quick and not lay.ends_count:
                hands.time += self.rng.uniform(0.35, 0.65)
            else:
                hands.pause(1, 3)
            if lay.ends_count and lay is not lays[-1] and self.habits.turns_cards:
                self.turn_over()
            if number == 2 and not self.habits.quick:
                self.peek(self.deal.dealer, self.crib[-1], str(self.deal.crib[0]))

    def place_for(self, seat: int, already: int) -> Pose:
        hands, layout = self.hands, self.habits.layout
        if layout in ("own pile", "shared pile"):
            pile = self.fronts[seat] if layout == "own pile" else self.middle
            return hands.facing(seat, pile + hands.scatter(self.rng.choice((0.02, 0.06, 0.1))), 6)
        if layout == "shared row":
            return hands.facing(0, self.middle + self.step * (len(self.face_up) - 3.5) + hands.scatter(0.025))
        return self.in_row(seat, self.fronts[seat], self.step, already)

    def in_row(self, seat: int, middle: complex, step: float, at: int) -> Pose:
        return self.hands.facing(seat, middle + step * (at - 1.5) * (1 - 2 * seat) + self.hands.scatter(0.025))

    def hesitate(self, lay: Lay, pose: Pose) -> None:
        hands, seat = self.hands, lay.seat
        held = hands.fans[seat].cards
        if self.habits.dithers and self.chance(DITHERED):
            card = self.rng.choice(held)
            hands.hold(seat, [other for other in held if other != card])
            over = pose.place + TOWARD[seat] * self.rng.uniform(0, 0.6) + hands.scatter(0.2)
            hovering = hands.facing(seat, over, 10, self.rng.uniform(1.03, 1.25))
            hands.hold_out(seat, one(card), hovering, self.rng.uniform(0.6, 4))
            hands.hold(seat, held)
            hands.pause(0.4, 1.2)
        room = 31 - lay.count + lay.card.value
        others = [
            card for card in self.deal.hands[seat] if str(card) in held and card != lay.card and card.value <= room
        ]
        if self.habits.takes_back and others and self.chance(TAKEN_BACK):
            wrong = Pose(pose.place + hands.scatter(0.03), pose.angle + self.rng.gauss(0, 3))
            clips = hands.lay(seat, [(str(self.rng.choice(others)), wrong)])
            hands.pause(1, 3)
            hands.take(seat, clips)
            hands.hold(seat, held)
            hands.pause(0.5, 1.5)

    def turn_over(self) -> None:
        hands, is_shared = self.hands, self.habits.layout.startswith("shared")
        for seat in [self.face_up[-1][0]] if is_shared else self.rng.sample((0, 1), 2):
            theirs = [(owner, clip) for owner, clip in self.face_up if is_shared or owner == seat]
            if not theirs:
                continue
            places = [self.fronts[owner] if is_shared else _pose(clip).place for owner, clip in theirs]
            poses = [hands.facing(0, place + hands.scatter(0.03)) for place in places]
            turned = hands.shift(seat, [clip for _, clip in theirs], poses, turn_down=True)
            for (owner, clip), back in zip(theirs, turned, strict=True):
                self.played[owner][self.played[owner].index(clip)] = back
        self.face_up = []
        hands.pause(0.7, 1.8)

    def show(self) -> None:
        hands, deal = self.hands, self.deal
        if not deal.shows:
            return
        lie_apart = self.habits.layout in ("row", "overlapped") and len(self.face_up) == len(deal.lays)
        in_place = lie_apart and not self.habits.counts_in_hand and self.chance(0.5)
        if self.habits.layout == "shared pile":
            hands.take(self.rng.randrange(2), [clip for clip in hands.lying if clip in chain(*self.played)])
        elif not in_place:
            for seat in self.rng.sample((0, 1), 2):
                hands.take(seat, self.played[seat])
        for seat, cards, _ in deal.shows:
            owner = deal.dealer if seat is None else seat
            hands.pause(0.8, 2.5)
            if seat is None:
                hands.take(owner, self.crib)
            if self.habits.counts_in_hand:
                self.count_in_hand(owner, _codes(cards))
            else:
                laid = self.played[owner] if in_place and seat is not None else self.lay_out(seat, _codes(cards))
                self.count_on_table(owner, laid, is_crib=seat is None)

    def lay_out(self, seat: int | None, cards: Sequence[str]) -> list[Clip]:
        owner, middle = (self.deal.dealer, self.middle) if seat is None else (seat, self.fronts[seat])
        step = self.rng.choice((0.3, 0.45, 0.6) if seat is None else (0.3, 0.5, 0.8))
        row = [(card, self.in_row(owner, middle, step, at)) for at, card in enumerate(self.rng.sample(cards, 4))]
        batches = [row] if self.chance(0.7) else [[each] for each in row]
        return [clip for batch in batches for clip in self.hands.lay(owner, batch)]

    def count_on_table(self, seat: int, laid: Sequence[Clip], *, is_crib: bool) -> None:
        hands, home = self.hands, _pose(self.starter[0])
        if self.habits.moves_starter:
            hands.pause(0.3, 0.8)
            last = _pose(laid[-1]).place
            beside = last + 0.9 * (1 - 2 * seat)
            beside = beside if self.script.room.shows(beside + 0.5 * (1 - 2 * seat)) else self.middle + 1.1j * is_crib
            self.starter = hands.shift(seat, self.starter, [hands.facing(seat, beside, 5)])
        hands.pause(3.5, 7)
        if self.habits.moves_starter and not is_crib:
            self.starter = hands.shift(seat, self.starter, [Pose(home.place + hands.scatter(0.02), home.angle)])
        if self.habits.heap and not is_crib:
            hands.shift(seat, laid, self.on_heap())

    def count_in_hand(self, seat: int, cards: Sequence[str]) -> None:
        hands, rng = self.hands, self.rng
        size = rng.uniform(1.5, 2.2) if self.habits.holds_up else rng.uniform(1.05, 1.3)
        place = self.fronts[seat] * rng.uniform(0, 0.4 if self.habits.holds_up else 0.9) + hands.scatter(0.2)
        fan = fanned(rng.sample(cards, 4), rng.uniform(13, 19))
        hands.hold_out(seat, fan, hands.facing(seat, place, 8, size), rng.uniform(3, 6) * self.habits.pace)
        if self.habits.heap:
            hands.lay(seat, list(zip(cards, self.on_heap(), strict=True)))

    def on_heap(self) -> list[Pose]:
        return [Pose(self.heap_place + self.hands.scatter(0.15), self.rng.uniform(0, 180)) for _ in range(4)]

    def sweep(self) -> None:
        hands, seat = self.hands, 1 - self.deal.dealer
        hands.pause(0.5, 1.5)
        for each in (0, 1):
            hands.hold(each, ())
        if self.habits.pack_face_up:
            clips = list(hands.lying)
            gathered = hands.shift(
                seat, clips, [hands.facing(seat, self.middle + hands.scatter(0.15), 20) for _ in clips]
            )
            hands.pause(0.3, 0.8)
            hands.touch(seat, self.middle, 0.3)
            hands.remove(gathered)
            top = self.rng.choice([*self.undealt(1), *_codes(self.deal.crib[:1]), str(self.deal.starter)])
            hands.put(Cards(((BACK, Pose(0.015 + 0.02j)), (top, Pose(0)))), hands.facing(seat, self.middle, 6))
            hands.pause(2, 8)
        hands.take(seat, list(hands.lying))
        hands.pause(1, 4)


def _pose(clip: Clip) -> Pose:
    assert isinstance(clip.where, Pose)
    return clip.where


def _faces(clip: Clip) -> list[str]:
    return [card for card, _ in clip.thing.cards] if isinstance(clip.thing, Cards) else []
