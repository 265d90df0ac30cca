"""Acts a game out: where each card is and when, and what the arms, the lamp and the camera do."""

from __future__ import annotations

import math
from random import Random
from typing import Any

from companion.cribbage import DECK, Card, parse_cards

from .habits import Habits, Mishaps
from .script import Script, Stay
from .stagecraft import Stage
from .truth import Lay, TrueDeal, TrueGame, play_game

CHAIRS = {2: [1.5j, -1.5j], 3: [1.5j, -3.1 - 0.3j, 3.1 - 0.3j], 4: [1.5j, -3.2, -1.5j, 3.2]}
CORNER = [0.4 + 1.5j, -3.1 - 0.3j]
NOOKS = [4.2 + 2.2j, -4.2 + 2.2j, 4.3 - 2.3j, -4.3 - 2.3j]  # where nobody plays
PICTURED = {"box": parse_cards("AS AH JC KD"), "mat": parse_cards("5H 5D 5C JS 5S")}


def stage(rng: Random, seats: int, habits: Habits, mishaps: Mishaps, **game_options: Any) -> Script:
    renege = mishaps.renege * habits.turns_cards
    wrong_lead = mishaps.wrong_lead * (not habits.shared)
    fouls: dict[str, Any] = {"renege": renege, "wrong_lead": wrong_lead} if habits.scoring == "camera" else {}
    return act_out(rng, play_game(rng, seats, **fouls, **game_options), habits, mishaps)


def act_out(rng: Random, game: TrueGame, habits: Habits, mishaps: Mishaps) -> Script:
    chairs = CORNER if game.seats == 2 and habits.side_by_side else CHAIRS[game.seats]
    turn = rng.randrange(game.seats)
    script = Script(game, habits, mishaps, [chair * rng.uniform(0.95, 1.1) for chair in chairs[turn:] + chairs[:turn]])
    table = Stage(rng, script)
    _furnish(table)
    if table.chance(mishaps.cut_shown) and habits.scoring != "laptop":
        _cut_for_deal(table)
    for number, deal in enumerate(game.deals):
        _Deal(table, number, deal).act()
    script.end = table.time
    if table.chance(mishaps.blind) and len(game.deals) > 3:
        number = rng.randrange(len(game.deals) - 3)
        began = script.moments[number, 2]
        table.spell("blind", began, script.moments[number + 1, rng.choice(["starter", 3])] - began + 0.5)
    return script


def _furnish(table: Stage) -> None:
    """A stray card is from another pack, and may be put down only once the camera is looking."""
    rng = table.rng
    for kind, nook in zip(table.habits.furniture, rng.sample(NOOKS, len(NOOKS)), strict=False):
        cards = PICTURED["mat"] if kind == "mat" else [rng.choice(PICTURED.get(kind, DECK))]
        angle = rng.uniform(0, 180)
        for place, card in enumerate(cards):
            stay = table.lay(card, nook - math.copysign(0.25, nook.real) * place, angle, 0, furniture=kind)
            stay.start = rng.uniform(0.5, 3) if kind == "stray" and table.chance(0.3) else -1.0


def _cut_for_deal(table: Stage) -> None:
    game = table.script.game
    for seat, card in enumerate(table.rng.sample(game.deck, game.seats)):
        table.pause(0.7, 2)
        table.lay(card, table.script.chairs[seat] * 0.7, table.rng.uniform(0, 180), seat)
    table.pause(2, 4)
    table.sweep()


class _Deal:
    starter: Stay

    def __init__(self, table: Stage, number: int, deal: TrueDeal) -> None:
        self.table, self.number, self.deal = table, number, deal
        self.rng, self.script, self.habits, self.mishaps = table.rng, table.script, table.habits, table.mishaps
        self.seats = range(self.script.game.seats)
        self.on_camera = self.habits.scoring == "camera"
        self.played: list[Stay] = []
        self.in_fans: dict[Card | None, Stay] = {}
        dealt = {deal.starter, *deal.crib, *(card for hand in deal.hands for card in hand)}
        self.pack = [card for card in self.script.game.deck if card not in dealt]
        stops = self.habits.breaks and table.chance(1 / 7)
        self.break_before = self.rng.choice(["starter", "show", self.rng.randrange(8)]) if stops else None

    def act(self) -> None:
        table, game = self.table, self.script.game
        self.mark("start")
        self.shuffle_and_deal(*(self.habits.dealing if self.number or table.time > 1 else (3, 6)))
        began = table.time
        self.turn_starter()
        self.play()
        self.show()
        self.disturb(began, table.time)
        if game.over and self.deal is game.deals[-1]:
            self.throw_in()
        table.sweep()
        self.mark("end")
        if self.habits.squares_pack:
            table.pause(0.3, 2)
            top = table.lay(self.rng.choice(game.deck), table.scatter(0.6), self.rng.uniform(0, 180), table.anyone())
            table.pause(1.5, 6)
            table.lift(top)

    def mark(self, what: object) -> None:
        self.script.moments[self.number, what] = self.table.time

    def take_a_break_before(self, what: object) -> None:
        if what == self.break_before:
            self.table.time += self.rng.uniform(40, 240)

    def shuffle_and_deal(self, least: float, most: float) -> None:
        table, rng = self.table, self.rng
        began = table.time
        table.pause(least, most)
        finished = table.time
        if table.chance(self.mishaps.flash):
            table.time, seat = rng.uniform(began + 1, finished - 1.3), table.anyone()
            place, end = self.script.chairs[seat] * rng.random(), table.time + rng.uniform(0.2, 1.2)
            table.lay(rng.choice(DECK), place, rng.uniform(0, 180), seat, end=end, in_air=table.chance(0.5))
        for seat in self.seats if self.habits.fans else ():
            if table.chance(0.8):
                table.time = rng.uniform((began + finished) / 2, finished - 0.8)
                self.take_up_cards(seat, rng.uniform(table.time, finished))
        table.time = finished

    def take_up_cards(self, seat: int, thrown_at: float) -> None:
        thrown = self.deal.crib[seat::2] if len(self.seats) == 2 else self.deal.crib[seat : seat + 1]
        cards = [*self.deal.hands[seat], *thrown]
        towards = self.table.towards(seat)
        middle = self.script.chairs[seat] + towards * (1.0 + 1.7j)
        for stay in self.table.hold(self.rng.sample(cards, len(cards)), middle, seat):
            if stay.card in thrown:
                stay.end = thrown_at
            else:
                self.in_fans[stay.card] = stay

    def turn_starter(self) -> None:
        table, dealer = self.table, self.deal.dealer
        self.take_a_break_before("starter")
        corner = self.habits.shared or table.chance(0.3)
        place = complex(self.rng.choice([-2.3, 2.3]), -1.6) if corner else complex(self.rng.uniform(-1.2, 1.2), 0)
        if corner and len(self.seats) > 2:
            place = complex(math.copysign(2.1, place.real), 1.75)
        elif corner and self.habits.side_by_side:
            place = complex(2.3, -1.6)
        if self.habits.cut_shows and table.chance(0.7):
            seconds, cutter = self.rng.uniform(1, 3.5), (dealer + 1) % len(self.seats)
            where, end = place - math.copysign(0.9, place.real), table.time + seconds
            table.lay(self.rng.choice(self.pack), where, 10, cutter, end=end, in_air=table.chance(0.6), shown=True)
            table.time += seconds + self.rng.uniform(-0.8, 1)
        self.starter = table.lay(self.deal.starter, place, 0, dealer)
        if self.habits.scoring == "laptop":
            self.script.stays.remove(self.starter)
        self.mark("starter")
        table.pause(1.5, 2.5)

    def play(self) -> None:
        table, habits, lays = self.table, self.habits, self.deal.lays
        step = 0.0 if habits.piles else 0.82 if habits.layout == "row" else self.rng.uniform(0.27, 0.34)
        if habits.layout == "shared" and habits.turns_cards and table.chance(0.5):
            step = 0.5
        rows = [table.row(seat, step) for seat in self.seats]
        origin = table.scatter(0.3).real if habits.piles else -2.2
        peek_before = self.rng.randrange(8) if habits.peeks and table.chance(0.5) else None
        along, hurried = 0, False
        for number, lay in enumerate(lays):
            place = complex(origin + step * along, 0) if habits.shared else rows[lay.seat].pop(0)
            angle = (0 if habits.shared else table.facing(lay.seat)) + self.rng.gauss(0, 5) * habits.piles
            if hurried:
                table.time += self.rng.uniform(0.05, 0.4)
            elif habits.quick:
                table.time += self.rng.uniform(0.8, 1.2)
            else:
                table.pause(1.0, 3.5)
            if not hurried:
                self.take_a_break_before(number)
                if number == peek_before:
                    self.peek()
            if self.on_camera:
                if not hurried:
                    table.wait_for_sleeves(place if table.chance(0.75) else 99)
                    self.dither(number, lay, place, angle)
                self.lay_card(lay, place, angle, step)
            self.leave_fan(lay.card)
            self.mark(number)
            along += 1
            following = lays[number + 1 : number + 2]
            hurried = not hurried and not lay.ends_count and self.on_camera and table.chance(self.mishaps.together)
            hurried = hurried and bool(following) and following[0].seat != lay.seat
            if not hurried and self.on_camera:
                self.fidget()
            if lay.ends_count and following and habits.turns_cards:
                self.turn_over()
                along = 0
        if lays and lays[-1].ends_count:
            table.pause(1, 2)

    def lay_card(self, lay: Lay, place: complex, angle: float, step: float) -> None:
        stay = self.table.lay(lay.card, place, angle, lay.seat)
        if 0 < step < 0.6 and self.table.chance(self.mishaps.buried):
            for other in self.played:
                if abs(other.place - place) < 1.3 * step and other.start < stay.start - 1:
                    other.beneath.append(stay)
        self.played.append(stay)

    def leave_fan(self, card: Card) -> Stay | None:
        if stay := self.in_fans.pop(card, None):
            stay.end = self.table.time - 0.4
        return stay

    def return_to_fan(self, left: Stay | None) -> None:
        if left:
            self.in_fans[left.card] = self.table.lay(
                left.card, left.place, left.angle, left.seat, in_air=True, fan=left.fan
            )

    def peek(self) -> None:
        card, seconds = self.rng.choice([*self.deal.crib, self.pack[0]]), self.rng.uniform(0.6, 2.5)
        place = self.script.chairs[self.deal.dealer] * (1 + 0.7j)
        self.table.lay(card, place, 0, self.deal.dealer, end=self.table.time + seconds, in_air=True)
        self.table.time += seconds

    def dither(self, number: int, lay: Lay, place: complex, angle: float) -> None:
        """What a player may do before laying the card that stands."""
        table, rng = self.table, self.rng
        gone = {earlier.card for earlier in self.deal.lays[:number]}
        held = [card for card in self.deal.hands[lay.seat] if card not in gone]
        count = lay.count - lay.card.value
        for chance, longest in ((self.mishaps.hover, 1.8), (0.25 * self.habits.dithers, 5.0)):
            if table.chance(chance):
                card, seconds = rng.choice(held), rng.uniform(0.4, longest)
                left, over = self.leave_fan(card), place + 0.3 * table.towards(lay.seat)
                table.lay(card, over, angle, lay.seat, end=table.time + seconds, in_air=True, shown=True)
                table.time += seconds + 0.5
                self.return_to_fan(left)
        others = [card for card in held if card != lay.card]
        fitting = [card for card in others if count + card.value <= 31]
        too_big = [card for card in others if count + card.value > 31]
        if fitting and table.chance(self.mishaps.undone):
            card, seconds = rng.choice(fitting), rng.uniform(4, 9)
            table.spell("undo", table.time + 1.5, seconds - 1, card)
        elif fitting and table.chance(self.habits.takes_back / 16):
            card, seconds = rng.choice(fitting), rng.uniform(1, 4)
        elif too_big and table.chance(self.mishaps.past_31):
            card, seconds = rng.choice(too_big), rng.uniform(1.5, 4)
        else:
            return
        left, stay = self.leave_fan(card), table.lay(card, place, angle, lay.seat)
        table.time += seconds
        table.lift(stay)
        table.pause(0.5, 1)
        self.return_to_fan(left)
        table.pause(1, 2)

    def fidget(self) -> None:
        table, rng = self.table, self.rng
        if table.chance(self.mishaps.sleeve):
            over = rng.choice([stay for stay in table.lying if stay.card])
            table.spell("sleeve", table.time + rng.uniform(0.1, 1.5), rng.uniform(0.5, 4), (table.anyone(), over.place))
        stay = self.played[-1]
        if table.chance(self.mishaps.nudge):
            table.pause(0.6, 1)
            spread = 0.08 if self.habits.layout == "row" else 0.03
            self.played[-1] = table.slide(stay, stay.place + table.scatter(spread), 0.3)
        elif table.chance(self.mishaps.relay):
            table.pause(0.8, 1.5)
            table.lift(stay)
            table.time += rng.uniform(0.8, 2.5)
            self.played[-1] = table.lay(stay.card, stay.place + table.scatter(0.03), stay.angle, stay.seat)

    def turn_over(self) -> None:
        table = self.table
        table.pause(1.2, 2.5)
        table.wait_for_sleeves()
        for seat in sorted({stay.seat for stay in self.played}):
            for stay in [stay for stay in self.played if stay.seat == seat]:
                table.lift(stay)
                self.played.remove(stay)
            table.time += 0 if self.habits.shared else self.rng.uniform(0, 0.7)
        table.pause(0.3, 1)

    def show(self) -> None:
        table, habits = self.table, self.habits
        if not self.deal.shows:
            return
        table.wait_for_sleeves()
        self.take_a_break_before("show")
        for card in list(self.in_fans):
            self.in_fans.pop(card).end = table.time
        if habits.show != "in place":
            self.gather()
        laid: dict[int | None, list[Stay]] = {}
        if habits.show == "together":
            laid = {seat: self.lay_out(seat) for seat in self.rng.sample(self.seats, len(self.seats))}
        for seat, cards, _ in self.deal.shows:
            unseen = self.on_camera and table.chance(
                self.mishaps.crib_tossed if seat is None else self.mishaps.hand_kept
            )
            if seat is None and unseen:
                table.pause(1, 3)
                self.mark(("show", seat))
                return
            if habits.show == "in hand" and not unseen:
                self.hold_up(seat, cards)
                continue
            if seat is not None and habits.show == "in place":
                laid[seat] = [stay for stay in self.played if stay.seat == seat]
            elif seat not in laid and not unseen:
                laid[seat] = self.lay_out(seat)
            if seat in laid and (habits.moves_starter or self.starter not in table.lying):
                self.bring_starter(laid[seat])
            self.mark(("show", seat))
            table.pause(4, 9)
            if seat is not None and (habits.clears_hands or habits.heap):
                self.put_away(laid.get(seat, []))

    def gather(self) -> None:
        """Each takes up their own cards. A shared pile goes from the top, showing each card in turn."""
        table = self.table
        if self.habits.layout == "one pile":
            for stay in reversed(self.played):
                table.lift(stay)
                table.time += self.rng.uniform(0, 0.7)
        else:
            for seat in self.seats:
                for stay in [stay for stay in self.played if stay.seat == seat]:
                    table.lift(stay)
                table.time += self.rng.uniform(0.1, 0.8)
        if self.habits.moves_starter and self.habits.show != "in hand" and table.chance(0.3):
            table.lift(self.starter)
        table.pause(1, 3)

    def lay_out(self, seat: int | None) -> list[Stay]:
        table, cards = self.table, self.deal.crib if seat is None else self.deal.hands[seat]
        if seat is None:
            places, angle = [complex(0.6 * place - 0.9, 0) for place in range(4)], 0.0
            if self.starter in table.lying and abs(self.starter.place) < 1.9:
                self.starter = table.slide(self.starter, 1.9, 0.6)
        else:
            places, angle = table.row(seat, self.rng.choice([0.3, 0.5, 0.8]), len(cards)), table.facing(seat)
        gap, stays = self.rng.choice([0.0, 0.0, 0.25, 0.5]), []
        for card, place in zip(self.rng.sample(cards, len(cards)), places, strict=True):
            stays.append(table.lay(card, place, angle, self.deal.dealer if seat is None else seat))
            table.time += gap
        table.time += 0.4
        return stays

    def hold_up(self, seat: int | None, cards: list[Card]) -> None:
        """Before a laptop the starter is held up too; at a table it is mostly left where it lies."""
        table, owner = self.table, self.deal.dealer if seat is None else seat
        with_starter = self.habits.scoring == "laptop" or (self.habits.moves_starter and table.chance(0.3))
        if with_starter and self.starter in table.lying:
            table.lift(self.starter)
            table.time += 0.7
        cards = cards if self.starter in table.lying else [*cards, self.deal.starter]
        middle = self.script.chairs[owner] * self.rng.uniform(0.4, 0.9)
        fan = table.hold(self.rng.sample(cards, len(cards)), middle, owner, shown=True)
        self.mark(("show", seat))
        table.pause(4, 9)
        for stay in fan:
            stay.end = table.time
        table.pause(0.8, 2)

    def bring_starter(self, hand: list[Stay]) -> None:
        table, first, last = self.table, hand[0].place, hand[-1].place
        place = last + ((last - first) / abs(last - first) if last != first else 1)
        if abs(place.imag) > 1.9:
            place = (first + last) / 2 - math.copysign(1.15, first.real)
        if self.starter in table.lying:
            self.starter = table.slide(self.starter, place, 0.7)
        else:
            self.starter = table.lay(self.deal.starter, place, hand[0].angle, hand[0].seat)

    def put_away(self, hand: list[Stay]) -> None:
        table = self.table
        for stay in hand:
            table.lift(stay)
        table.time += 0.5
        for stay in hand if self.habits.heap else ():
            table.lay(stay.card, -2.1 - 0.2j + table.scatter(0.2), self.rng.uniform(0, 180), stay.seat)
        table.pause(0.5, 1.7)

    def disturb(self, began: float, finished: float) -> None:
        table, when = self.table, self.rng.uniform
        if table.chance(self.mishaps.bump):
            table.spell("bump", when(began, finished), 0.5, (table.scatter(0.2), self.rng.gauss(0, 2)))
        if table.chance(self.mishaps.light):
            table.spell("light", when(began, finished), when(0.3, 2), self.rng.choice([0.6, 0.75, 1.0]))
        if table.chance(self.mishaps.restart):
            table.spell("restart", when(began, finished), when(1.5, 4))

    def throw_in(self) -> None:
        table = self.table
        table.pause(4, 9)
        for stay in self.in_fans.values():
            stay.end = table.time
        gone = {lay.card for lay in self.deal.lays}
        if not self.deal.shows and self.on_camera and table.chance(self.mishaps.thrown_in):
            for seat, hand in enumerate(self.deal.hands):
                for card in hand:
                    if card not in gone:
                        table.lay(card, table.scatter(0.6), self.rng.uniform(0, 180), seat)
                table.time += self.rng.uniform(0, 0.6)
            table.pause(2, 5)
