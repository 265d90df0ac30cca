"""A table to lay cards on by hand, one step at a time, for tests of the referee and its page.

Places are complex numbers in card heights, with seat 0 at the bottom and seat 1 at the top.
"""

import itertools
from dataclasses import replace

import numpy as np

from companion.cribbage import parse_cards
from companion.cribbage.game import Rules, Setup, extend_checked, new_game
from companion.cribbage.game import events as ev
from companion.referee import Answer, CountNow, Preferences, Session, Start, Tap
from tools.simulator.lens import HEIGHT, WIDTH, Lens
from vision import DECK, Index, Quality, SeenCard, Table, TableCard

# The worked deal: North (seat 0) leads and South deals. It ends on 12 and 20.
FIRST_COUNT = "0:8S 1:AC 0:6D 1:QH 1:5D"
SECOND_COUNT = "0:9C 1:JS 0:7H"
HANDS = "6D 7H 8S 9C", "JS QH 5D AC"
CRIB = "KD 2C 3D 4H"
DECK_PLACE = 3.0 + 0j


class Cloth:
    """The cards in view. `show(table)` is called ten times for each second that passes."""

    def __init__(self, show):
        self.show, self.time, self.cards, self.quality = show, 0.0, {}, Quality(index_height=35)
        self.unread, self.places = (), {}
        self._tracks, self._laid_by, self._lens = itertools.count(1), {}, Lens(0.0)

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.time = round(self.time + 0.1, 1)
            self.show(Table(self.time, WIDTH, HEIGHT, tuple(self.cards.values()), self.unread, quality=self.quality))

    def put(self, card, place, *, angle=0, odds=None, **state):
        """`card` is a code, or several with slashes between if the reader is unsure."""
        best, *others = card.split("/")
        outline = self._lens.corners(place, angle)
        index = Index(outline[0], tuple(a + 0.18 * (b - a) for a, b in zip(outline[0], outline[3], strict=True)))
        seen = SeenCard(best, not others, 0.6 if others else 0.99, tuple(others), (index,), outline)
        if odds:
            seen = replace(seen, odds=tuple(odds.get(code, 0.0) for code in DECK))
        self.places[best] = place
        self.cards[best] = TableCard(next(self._tracks), seen, since=self.time, **state)

    def hold(self, cards, middle, *, shown=False, swaying=False):
        """A fan in somebody's hand: kept at their place, or `shown` over the table or to the camera."""
        for along, card in enumerate(cards.split()):
            state = {"held": 0.95, "shown": 0.9 * shown, "touched": True, "at_rest": not swaying, "sightings": 3}
            self.put(card, middle + 0.2 * along, angle=9 * along, **state)

    def look_away(self, seconds):
        self.time += seconds

    def reread(self, card, as_card):
        old = self.cards[card]
        self.cards[card] = replace(old, seen=replace(old.seen, card=as_card, sure=True, alternatives=()))

    def change(self, card, **state):
        self.cards[card] = replace(self.cards[card], **state)

    def touch(self, card):
        self.change(card, touched=True)

    def take(self, *cards):
        for card in cards:
            del self.cards[card]

    def starter(self, card):
        self.wait(2)
        self.put(card, DECK_PLACE)
        self._starter, self._laid_by = card.split("/")[0], {}
        self.wait(6)

    def play(self, plays, *, shared=False):
        """Plays such as "0:8S 1:AC". A card in brackets is played, and not seen."""
        for play in plays.split():
            seat, card = play.split(":")
            row = None if shared else int(seat)
            along = self._laid_by[row] = self._laid_by.get(row, -1) + 1
            if not card.startswith("["):
                self.put(card, -2.5 + 0.4 * along if shared else -1.2 + 0.8 * along + (1.5j, -1.5j)[row])
            self.wait(1.5)

    def turn_over(self):
        self.take(*(card for card in list(self.cards) if card != self._starter))
        self.wait(1.5)

    def lay_out(self, cards, seat=None):
        for along, card in enumerate(cards.split()):
            self.put(card, -1.7 + 0.5 * along + {0: 1.8j, 1: -1.8j, None: 0}[seat])
        self.wait(2)

    def sweep(self, seconds=8):
        self.cards.clear()
        self.wait(seconds)

    def lose_track(self):
        """The camera looks away in one deal, and comes back in another."""
        self.starter("TH")
        self.play("0:3S 1:9D")
        self.cards.clear()
        self.look_away(40)
        for along, card in enumerate(["9H", "4C", "KS"]):
            self.put(card, 3 - 2 * along)
        self.wait(8)

    def worked_play(self, first=FIRST_COUNT, second=SECOND_COUNT, **how):
        self.starter("5S")
        for count in (first, second):
            self.play(count, **how)
            self.turn_over()
        self.wait(6)

    def worked_show(self, crib=CRIB):
        self.lay_out(HANDS[0], 0)
        self.wait(2)
        self.lay_out(HANDS[1], 1)
        self.lay_out(crib)


class Tabletop(Cloth):
    """A cloth with a session, and a game of North and South, who deals."""

    def __init__(self, scores=(0, 0), *, assumed=False, rules=None, **preferences):
        super().__init__(self.step)
        first = [ev.NewDeal(1, assumed), *(ev.Adjust(seat, points) for seat, points in enumerate(scores) if points)]
        game = extend_checked(new_game(Setup(("North", "South"), rules or Rules())), first)
        self.session = Session(Start(game, Preferences(**preferences)))

    @property
    def game(self):
        return self.session.game

    def step(self, given):
        before = self.game
        extend_checked(before, self.session.step(given), "camera")

    def restart(self):
        self.session = Session(Start(self.game, self.session.preferences))

    def tap(self, *actions):
        extend_checked(self.game, actions)
        self.session.step(Tap.of(*actions))

    def answer(self, answer):
        """Answers the first question with a choice's value, or with cards if it ends in an exclamation mark."""
        answer = tuple(parse_cards(answer[:-1])) if answer.endswith("!") else answer
        self.step(Answer(self.session.questions[0].id, answer))

    def count_now(self):
        self.step(CountNow(self.game.to_show[0]))

    @property
    def holds_win(self):
        return self.game.winner is not None and self.game.result is None

    @property
    def asked(self):
        return [question.text for question in self.session.questions if question.pressing]

    @property
    def played(self):
        return " ".join(f"{laid.seat}:{laid.card[0] if laid.card else '?'}" for laid in self.game.deal.plays)


def cloth_under(follower):
    """A cloth whose tables go to a kiosk's follower, with a grey picture."""
    frame = np.full((HEIGHT, WIDTH, 3), 200, np.uint8)
    return Cloth(lambda table: follower.see(table, frame))
