"""Whole games on several screens, with taps doubled and the network cut at random, against an independent scorer.

`FIFTEEN_TWO_BROWSER_GAMES=1` plays every kind of table in every way, on so many seeds.
"""

import os
import random
import re
from itertools import product

import pytest

from companion.cribbage.game import Rules, Setup
from tests.browser.game.screens import UNPAINTED, button, card_keys, scoring_by, side, visit
from tests.support.browser import PHONE, centre, stop_the_clock
from tests.support.game_scorer import Board, deal_out, flush_of
from tests.support.games import NAMES, TABLES
from tests.support.kiosk import wait_until

pytestmark = pytest.mark.browser

SEEDS = int(os.environ.get("FIFTEEN_TWO_BROWSER_GAMES", "0"))
EVERY_KIND = list(product(TABLES, ["totals", "ranks", "cards"], [False, True], range(1, SEEDS + 1)))
A_FEW = [("two", "totals", True, 0), ("three", "ranks", False, 0), ("four", "cards", True, 0)]

# Notes how much of the log the page has been sent. With `loseReply`, the next tap arrives and its reply does not.
NETWORK = """
  const send = fetch;
  window.fetch = async (address, options) => {
    const reply = await send(address, options);
    if (options.method === "POST" && window.loseReply) throw ((window.loseReply = false), new TypeError("cut off"));
    const text = await reply.text();
    window.logged = Math.max(window.logged ?? 0, JSON.parse(text || "{}").game?.events ?? 0);
    return {ok: reply.ok, status: reply.status, headers: reply.headers, text: async () => text};
  };
"""
LANDED = "() => !document.querySelector('.is-waiting')"
SCORES_AT_REST = """logged => window.logged === logged && !document.querySelector(".is-waiting")
  && [...document.querySelectorAll(".score")].map((score) => +score.textContent)"""
NO_SUCH_HAND = (19, 25, 26, 27)


def run_until(page, script, argument=None):
    """The script's first true value, while the page's stopped clock is moved on."""
    return wait_until(lambda: page.evaluate(script, argument) or page.clock.run_for(500))


class Players:
    """They tap each moment of a deal in on one of the `screens`. The first of them has a `phone` of their own too."""

    def __init__(self, rng, games, board, way, screens, phone):
        self.rng, self.games, self.board, self.way, self.screens, self.phone = rng, games, board, way, screens, phone
        self.names, self.muggins = games.current.game.setup.players, games.current.game.setup.rules.muggins

    def touch(self, page, key):
        place = centre(key)
        page.touchscreen.tap(*place)
        if self.rng.random() < 0.4:
            page.clock.run_for(self.rng.choice([60, 200, 280]))
            page.touchscreen.tap(*place)
        page.clock.run_for(1100)

    def settle(self):
        """Wait for every screen to catch up, and for its player to notice."""
        pages = [*self.screens, self.phone]
        self.shown = [run_until(page, SCORES_AT_REST, len(self.games.current.game.events)) for page in pages]
        for page in pages:
            page.clock.run_for(1600)

    def do(self, keys, answer=None, seat=None):
        """Touch `keys(page)` in turn, with one mishap or none, and give `answer(question)` if there is a question."""
        page, twin = self.rng.sample(self.screens, 2)
        page = self.phone if seat == 0 and self.rng.random() < 0.5 else page
        mishap = self.rng.choice([None, None, "offline", "lost reply", "two screens"])
        cut_off = {"offline": page, "two screens": twin}.get(mishap)
        if mishap == "lost reply":
            page.evaluate("window.loseReply = true")
        if cut_off:
            cut_off.context.set_offline(True)
            for key in keys(cut_off):
                self.touch(cut_off, key)
            assert not cut_off.evaluate(LANDED)
        if mishap == "offline":
            if len(keys(page)) == 1:
                self.touch(page, key)  # No peg has moved, so the player tries again.
            page.context.set_offline(False)
        else:
            for key in keys(page):
                self.touch(page, key)
        run_until(page, LANDED)
        if page.locator("dialog").count():
            page.clock.run_for(600)
            label = answer(page.locator("dialog h2").inner_text())
            self.touch(page, page.locator("dialog .tap-question > button", has_text=label).first)
            run_until(page, LANDED)
        if mishap == "two screens":
            twin.context.set_offline(False)
        self.settle()

    def press(self, *labels):
        self.do(
            lambda page: [
                button(page.locator("dialog" if at else "#stage"), str(label)) for at, label in enumerate(labels)
            ]
        )

    def pick(self, cards, answer=None):
        cards = [card[0] for card in cards] if self.way == "ranks" else cards
        self.do(lambda page: [key for card in cards for key in card_keys(page, card)], answer)

    def side_name(self, seat):
        return " & ".join(self.names[each] for each in self.board.teams[self.board.side(seat)])

    def peg(self, moment):
        def keys(page):
            pad = side(page, f"Peg for {self.names[0] if page is self.phone else self.side_name(moment.seat)}")
            if moment.points <= 6:
                return [button(pad, f"+{moment.points}")]
            return [button(pad, "More"), button(page.locator("dialog"), str(moment.points))]

        def answer(question):
            return "more" if "just been given" in question else "Yes" if moment.kind == "starter" else "No"

        self.do(keys, answer, moment.seat)

    def play(self, moment, following, last_card):
        if self.way != "cards":
            if moment.kind == "starter" and self.way == "ranks":
                self.pick(moment.cards)
            elif moment.points:
                self.peg(moment)
            return
        if moment.kind == "pass":
            self.press(f"{self.names[moment.seat]} says go")
        elif moment.cards:
            self.pick(moment.cards)
        game = self.games.current.game
        if not self.muggins or moment.kind not in ("card", "pass") or game.winner is not None:
            return
        if game.deal.play_over:
            # In five-card a go can end the play, by when a card that scored has been claimed.
            if moment is last_card or not last_card.points:
                self.press(last_card.points + (following.kind == "last") or "Nothing")
            self.call(last_card.seat, 0)
        elif moment.points:
            self.do(
                lambda page: [
                    page.locator("#actions button", has_text="Claim"),
                    button(page.locator("dialog"), str(moment.points)),
                ]
            )

    def call(self, seat, missed):
        """What the next player says, under muggins, of a claim that is `missed` short."""
        caller = (seat + 1) % len(self.names)
        if self.games.current.game.winner is not None:
            return
        if self.way != "totals":
            self.press(missed or "Nothing to call")
        elif missed:
            self.press("Muggins!", self.side_name(caller), missed)

    def show(self, moment, starter, played, missed):
        unseen = [card for card in moment.cards if self.way != "cards" or card not in played]
        if not (unseen or self.muggins):
            self.press(f"Count {self.names[moment.seat]}'s hand")
        elif unseen and self.way != "totals":
            flush, nobs = flush_of(moment.cards, starter, moment.kind == "crib"), f"J{starter[1]}" in moment.cards
            suits = (
                "with the starter" if flush > len(moment.cards) else "but not" if flush else "Nobs" if nobs else None
            )
            self.pick(unseen, lambda question: suits or re.compile("^(No|Neither)$"))
        if self.way == "totals" or self.muggins:
            self.press(moment.points - missed)
        if self.muggins:
            self.call(moment.seat, missed)

    def deal(self, moments):
        board, seats = self.board, len(self.names)
        laid = [moment for moment in moments if moment.kind == "card"]
        played = [moment.cards[0] for moment in laid]
        for before, moment, following in zip([None, *moments], moments, [*moments[1:], None], strict=False):
            missed, caller = 0, (moment.seat + 1) % seats
            if moment.kind in ("hand", "crib"):
                if self.way != "cards" and before.kind != "hand":
                    self.press("Count the hands")
                may_slip = self.muggins and len(board.teams) == 2 and board.side(caller) != board.side(moment.seat)
                if may_slip and moment.points >= 2 and moment.points - 2 not in NO_SUCH_HAND:
                    missed = self.rng.choice([0, 2])
                self.show(moment, moments[0].cards[0], played, missed)
            else:
                self.play(moment, following, laid[-1])
            board.peg(moment.seat, moment.points - missed, moment.kind)
            board.peg(caller, missed)
            # Tapped cards peg a go with the card or pass that ends the count.
            if not (self.way == "cards" and following and following.kind in ("go", "last")) or board.is_over:
                assert self.shown == [board.scores] * 3, moment
            if board.is_over:
                return
        self.press("Next deal")


@pytest.mark.parametrize(("table", "way", "muggins", "seed"), EVERY_KIND or A_FEW)
def test_a_whole_game(live, new_page, table, way, muggins, seed):
    rng, (seats, rules) = random.Random(f"{table} {way} {muggins} {seed}"), TABLES[table]
    dealer, games = rng.randrange(seats), live.kiosk.games
    games.start(Setup(NAMES[seats], Rules(muggins=muggins, **rules)), dealer)

    def open_screen(path):
        page = stop_the_clock(new_page(PHONE, has_touch=True, reduced_motion="reduce"))
        page.add_init_script(NETWORK + UNPAINTED)
        return visit(page, live, path, my_name="North", **scoring_by(way))

    board = Board(seats, dealer, **rules)
    players = Players(rng, games, board, way, [open_screen("/game"), open_screen("/game")], open_screen("/buttons"))
    players.settle()
    while not board.is_over:
        players.deal(list(deal_out(rng, seats, dealer, rules.get("five_card"))))
        dealer = (dealer + 1) % seats
    assert games.current.game.result is not None
