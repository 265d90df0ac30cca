"""Acts a game out: where each card lies and when, and what the arms, the lamp and the camera do.

Places are complex numbers, in card heights from the middle of a table that shows about 9 by 5 of them.
"""

import cmath
import math
from dataclasses import dataclass, field

from companion.cribbage import Card

from .habits import Habits, Mishaps
from .truth import TrueGame, play_game

CHAIRS = {2: [1.5j, -1.5j], 3: [1.5j, -3.1 - 0.3j, 3.1 - 0.3j], 4: [1.5j, -3.2, -1.5j, 3.2]}
CORNER = [0.4 + 1.5j, -3.1 - 0.3j]


@dataclass(eq=False)
class Stay:
    """A card in one place, face down if `card` is None. `seat` put it there, from `came_from` or from the hand."""

    card: Card | None
    place: complex
    angle: float
    start: float
    seat: int
    end: float = math.inf
    in_air: bool = False
    came_from: "Stay | None" = None
    buried_at: float = math.inf


@dataclass(frozen=True)
class Spell:
    """Something that lasts a while: a "sleeve", "bump", "light", "restart", or a wish to "undo" a card."""

    kind: str
    start: float
    end: float
    detail: object = None


@dataclass
class Script:
    """`moments` maps (deal, what) to a time; what is "start", "starter", a lay's number, ("show", seat) or "end"."""

    game: TrueGame
    habits: Habits
    mishaps: Mishaps
    chairs: list
    stays: list = field(default_factory=list)
    spells: list = field(default_factory=list)
    moments: dict = field(default_factory=dict)
    end: float = 0.0


def stage(rng, seats, habits, mishaps, **game_options):
    renege = mishaps.renege * habits.turns_cards
    wrong_lead = mishaps.wrong_lead * (habits.layout != "shared")
    fouls = {"renege": renege, "wrong_lead": wrong_lead} if habits.scoring == "camera" else {}
    return act_out(rng, play_game(rng, seats, **fouls, **game_options), habits, mishaps)


def act_out(rng, game, habits, mishaps):
    chairs = CORNER if game.seats == 2 and habits.side_by_side else CHAIRS[game.seats]
    turn = rng.randrange(game.seats)
    script = Script(game, habits, mishaps, chairs[turn:] + chairs[:turn])
    _Actors(rng, script).act()
    return script


class _Actors:
    def __init__(self, rng, script):
        self.rng, self.script, self.habits, self.mishaps = rng, script, script.habits, script.mishaps
        self.time = 1.0
        self.lying = []

    def act(self):
        game = self.script.game
        if self.chance(self.mishaps.cut_shown):
            self.cut_for_deal()
        for self.number, self.deal in enumerate(game.deals):
            self.mark("start")
            self.shuffle_and_deal(*(self.habits.dealing if self.script.stays else (3, 6)))
            began = self.time
            self.turn_starter()
            self.play()
            self.show()
            self.disturb(began, self.time)
            if game.over and self.deal is game.deals[-1]:
                self.throw_in()
            self.sweep()
            self.mark("end")
        self.script.end = self.time

    def chance(self, chance):
        return self.rng.random() < chance

    def pause(self, least, most):
        self.time += self.rng.uniform(least, most) * self.habits.pace

    def mark(self, what):
        self.script.moments[self.number, what] = self.time

    def spell(self, kind, start, seconds, detail=None):
        self.script.spells.append(Spell(kind, start, start + seconds, detail))

    def scatter(self, spread):
        return complex(self.rng.gauss(0, spread), self.rng.gauss(0, spread))

    def lay(self, card, place, angle, seat, **more):
        stay = Stay(card, place + self.scatter(0.03), angle + self.rng.gauss(0, 3), self.time, seat, **more)
        self.script.stays.append(stay)
        if stay.end == math.inf:
            self.lying.append(stay)
        return stay

    def lift(self, stay):
        stay.end = self.time
        self.lying.remove(stay)

    def slide(self, stay, place, seconds):
        self.lift(stay)
        self.time += seconds
        return self.lay(stay.card, place, stay.angle, stay.seat, came_from=stay)

    def row(self, seat, step, length=4):
        """Places in a row before a seat, from the player's left, and the angle of a card that faces the player."""
        chair = self.script.chairs[seat]
        towards = cmath.rect(1, round(cmath.phase(chair) / (math.pi / 2)) * math.pi / 2)
        middle = chair + self.scatter(0.1)
        places = [middle - 1j * towards * step * (n - (length - 1) / 2) for n in range(length)]
        return places, math.degrees(cmath.phase(towards)) - 90

    def cut_for_deal(self):
        for seat, card in enumerate(self.rng.sample(self.script.game.deck, self.script.game.seats)):
            self.pause(0.7, 2)
            self.lay(card, self.script.chairs[seat] * 0.7, self.rng.uniform(0, 180), seat)
        self.pause(2, 4)
        self.sweep()

    def shuffle_and_deal(self, least, most):
        began = self.time
        self.pause(least, most)
        finished = self.time
        if self.chance(self.mishaps.flash):
            self.time = self.rng.uniform(began + 1, finished - 1.3)
            seat = self.rng.randrange(self.script.game.seats)
            place = self.script.chairs[seat] * self.rng.random()
            end = self.time + self.rng.uniform(0.2, 1.2)
            self.lay(
                self.rng.choice(self.script.game.deck),
                place,
                self.rng.uniform(0, 180),
                seat,
                end=end,
                in_air=self.chance(0.5),
            )
        self.time = finished

    def turn_starter(self):
        corner = self.habits.layout == "shared" or self.chance(0.3)
        place = complex(self.rng.choice([-2.3, 2.3]), -1.6) if corner else complex(self.rng.uniform(-1.2, 1.2), 0)
        if corner and self.script.game.seats > 2:
            place = complex(math.copysign(2.1, place.real), 1.75)
        elif corner and self.habits.side_by_side:
            place = complex(2.3, -1.6)
        self.time -= 0.8
        self.lay(None, place + 0.06, 0, self.deal.dealer)
        self.time += 0.8
        self.starter = self.lay(self.deal.starter, place, 0, self.deal.dealer)
        self.mark("starter")
        self.pause(1.5, 2.5)

    def play(self):
        shared = self.habits.layout == "shared"
        step = 0.82 if self.habits.layout == "row" else self.rng.uniform(0.27, 0.34)
        if shared and self.habits.turns_cards and self.chance(0.5):
            step = 0.5
        rows = [self.row(seat, step) for seat in range(self.script.game.seats)]
        self.played, along, hurried = [], 0, False
        for number, lay in enumerate(self.deal.lays):
            if shared:
                place, angle = complex(-2.2 + step * along, 0), 0
            else:
                place, angle = rows[lay.seat][0].pop(0), rows[lay.seat][1]
            if hurried:
                self.time += self.rng.uniform(0.05, 0.4)
            else:
                self.pause(1.0, 3.5)
            if self.habits.scoring != "camera":
                self.mark(number)
                continue
            if not hurried:
                self.wait_for_sleeves(place if self.chance(0.75) else 99)
                self.dither(number, lay, place, angle)
            if step < 0.6 and self.chance(self.mishaps.buried):
                for stay in self.played:
                    if abs(stay.place - place) < 1.3 * step and stay.start < self.time - 1:
                        stay.buried_at = self.time
            self.played.append(self.lay(lay.card, place, angle, lay.seat))
            self.mark(number)
            along += 1
            following = self.deal.lays[number + 1 : number + 2]
            hurried = not hurried and not lay.ends_count and self.chance(self.mishaps.together)
            hurried = hurried and bool(following) and following[0].seat != lay.seat
            if not hurried:
                self.fidget()
            if lay.ends_count and following and self.habits.turns_cards:
                self.turn_over()
                along = 0
        if self.deal.lays and self.deal.lays[-1].ends_count:
            self.pause(1, 2)

    def dither(self, number, lay, place, angle):
        """What a player may do before laying the card that stands."""
        gone = {earlier.card for earlier in self.deal.lays[:number]}
        held = [card for card in self.deal.hands[lay.seat] if card not in gone]
        count = lay.count - lay.card.value
        if self.chance(self.mishaps.hover):
            seconds = self.rng.uniform(0.4, 1.8)
            self.lay(self.rng.choice(held), place * 1.1, angle, lay.seat, end=self.time + seconds, in_air=True)
            self.time += seconds + 0.5
        others = [card for card in held if card != lay.card]
        fitting = [card for card in others if count + card.value <= 31]
        too_big = [card for card in others if count + card.value > 31]
        if fitting and self.chance(self.mishaps.undone):
            stay = self.lay(self.rng.choice(fitting), place, angle, lay.seat)
            seconds = self.rng.uniform(4, 9)
            self.spell("undo", self.time + 1.5, seconds - 1, stay.card)
        elif too_big and self.chance(self.mishaps.past_31):
            stay, seconds = self.lay(self.rng.choice(too_big), place, angle, lay.seat), self.rng.uniform(1.5, 4)
        else:
            return
        self.time += seconds
        self.lift(stay)
        self.pause(1.5, 3)

    def fidget(self):
        if self.chance(self.mishaps.sleeve):
            over = self.rng.choice([stay for stay in self.lying if stay.card])
            seat = self.rng.randrange(self.script.game.seats)
            self.spell("sleeve", self.time + self.rng.uniform(0.1, 1.5), self.rng.uniform(0.5, 4), (seat, over.place))
        if self.chance(self.mishaps.nudge):
            self.pause(0.6, 1)
            spread = 0.08 if self.habits.layout == "row" else 0.03
            self.played[-1] = self.slide(self.played[-1], self.played[-1].place + self.scatter(spread), 0.3)
        elif self.chance(self.mishaps.relay):
            self.pause(0.8, 1.5)
            stay = self.played[-1]
            self.lift(stay)
            self.time += self.rng.uniform(0.8, 2.5)
            self.played[-1] = self.lay(stay.card, stay.place + self.scatter(0.03), stay.angle, stay.seat)

    def wait_for_sleeves(self, place=None):
        """Nobody turns cards over through another's arm, though a card may be slid in beneath one."""
        for spell in self.script.spells[-4:]:
            if spell.kind == "sleeve" and (place is None or abs(spell.detail[1] - place) < 1):
                self.time = max(self.time, spell.end + 0.6)

    def turn_over(self):
        self.pause(1.2, 2.5)
        self.wait_for_sleeves()
        shared = self.habits.layout == "shared"
        for seat in sorted({stay.seat for stay in self.played}):
            for stay in [stay for stay in self.played if stay.seat == seat and stay.card]:
                self.lift(stay)
                self.played.remove(stay)
                if not shared:
                    self.played.append(self.lay(None, stay.place, stay.angle, seat))
            self.time += 0 if shared else self.rng.uniform(0, 0.7)
        self.pause(0.3, 1)

    def show(self):
        if not self.deal.shows:
            return
        self.wait_for_sleeves()
        if self.habits.show != "in place":
            for seat in range(self.script.game.seats):
                for stay in [stay for stay in self.played if stay.seat == seat]:
                    self.lift(stay)
                self.time += self.rng.uniform(0.1, 0.8)
            if self.habits.moves_starter and self.chance(0.3):
                self.lift(self.starter)
            self.pause(1, 3)
        laid = {}
        if self.habits.show == "together":
            for seat in self.rng.sample(range(self.script.game.seats), self.script.game.seats):
                laid[seat] = self.lay_out(seat, self.deal.hands[seat])
        for seat, cards, _ in self.deal.shows:
            on_camera = self.habits.scoring == "camera"
            if seat is None and on_camera and self.chance(self.mishaps.crib_tossed):
                self.pause(1, 3)
                self.mark(("show", seat))
                return
            if seat is not None and self.habits.show == "in place":
                laid[seat] = [stay for stay in self.played if stay.seat == seat]
            elif seat not in laid and not (seat is not None and on_camera and self.chance(self.mishaps.hand_kept)):
                laid[seat] = self.lay_out(seat, cards)
            if laid.get(seat) and (self.habits.moves_starter or self.starter not in self.lying):
                self.bring_starter(laid[seat])
            self.mark(("show", seat))
            self.pause(4, 9)
            if self.habits.clears_hands and seat is not None:
                for stay in laid.get(seat, ()):
                    self.lift(stay)
                self.pause(0.8, 2)

    def lay_out(self, seat, cards):
        places, angle = self.row(seat or 0, self.rng.choice([0.3, 0.5, 0.8]))
        if seat is None:
            places, angle = [complex(0.6 * n - 0.9, 0) for n in range(4)], 0
            if self.starter in self.lying and abs(self.starter.place) < 1.9:
                self.starter = self.slide(self.starter, 1.9, 0.6)
        gap = self.rng.choice([0.0, 0.0, 0.25, 0.5])
        stays = []
        for card, place in zip(self.rng.sample(cards, 4), places, strict=True):
            stays.append(self.lay(card, place, angle, self.deal.dealer if seat is None else seat))
            self.time += gap
        self.time += 0.4
        return stays

    def bring_starter(self, hand):
        first, last = hand[0].place, hand[-1].place
        place = last + (last - first) / abs(last - first) * 1.0
        if abs(place.imag) > 1.9:
            place = (first + last) / 2 - math.copysign(1.15, first.real)
        if self.starter in self.lying:
            self.starter = self.slide(self.starter, place, 0.7)
        else:
            self.starter = self.lay(self.deal.starter, place, hand[0].angle, hand[0].seat)

    def disturb(self, began, finished):
        when = self.rng.uniform
        if self.chance(self.mishaps.bump):
            self.spell("bump", when(began, finished), 0.5, (self.scatter(0.2), self.rng.gauss(0, 2)))
        if self.chance(self.mishaps.light):
            self.spell("light", when(began, finished), when(0.3, 2), self.rng.choice([0.6, 0.75, 1.0]))
        if self.chance(self.mishaps.restart):
            self.spell("restart", when(began, finished), when(1.5, 4))

    def throw_in(self):
        self.pause(4, 9)
        gone = {lay.card for lay in self.deal.lays}
        if not self.deal.shows and self.habits.scoring == "camera" and self.chance(self.mishaps.thrown_in):
            for seat, hand in enumerate(self.deal.hands):
                for card in hand:
                    if card not in gone:
                        self.lay(card, self.scatter(0.6), self.rng.uniform(0, 180), seat)
                self.time += self.rng.uniform(0, 0.6)
            self.pause(2, 5)

    def sweep(self):
        self.rng.shuffle(self.lying)
        while self.lying:
            self.lift(self.lying[-1])
            self.time += self.rng.uniform(0, 0.15)
