"""A person who plays the computer through the routes of the game page."""

import random

from companion.cribbage import DECK
from companion.kiosk.features.opponent.hands import hands_in
from companion.kiosk.features.opponent.pack import Pack

NORTH, COMPUTER = 0, 1
REAL_SIX = ["2C", "6D", "7H", "8S", "9C", "KD"]


def stack_the_pack(monkeypatch):
    """The same deals in every run."""

    def shuffled(pack, stored, *, real_cards):
        return random.Random(f"{len(stored.game.deals)} {real_cards}").sample(DECK, len(DECK))

    monkeypatch.setattr(Pack, "shuffled", shuffled)


class Player:
    def __init__(self, kiosk):
        self.kiosk, self.client = kiosk, kiosk.core.app.test_client()

    def start(self, computer="Gentle Robot", *, dealer=COMPUTER, real_cards=False, **rules):
        self.post("/_/opponent/way", real_cards=real_cards)
        self.post("/_/game/start", players=["North", computer], rules=rules, dealer=dealer)
        return self

    @property
    def view(self):
        return self.client.get("/_/game").json

    @property
    def mine(self):
        return self.view["opponent"]

    @property
    def game(self):
        return self.kiosk.games.current.game

    @property
    def hands(self):
        """What no screen is told."""
        return hands_in(self.kiosk.games.current, Pack(self.kiosk.core.settings))

    def post(self, path, **body):
        reply = self.client.post(path, json=body)
        assert reply.status_code == 200, reply.json
        return reply.json

    def send(self, name, cards=(), **moment):
        body = {"game": self.kiosk.games.current.id, "events": len(self.game.events), "cards": list(cards), **moment}
        return self.client.post(f"/_/opponent/{name}", json=body)

    def step(self):
        """Do the next thing: throw the first two cards, lay the first that fits, and claim and call nothing."""
        view = self.view
        mine, step = view["opponent"], view["game"]["step"]
        turn = mine["turn"]
        if turn == "claim" or (turn == "usual" and step["kind"] == "claim" and step["laid"]):
            self.post("/_/game/peg", seat=NORTH, laid=self.game.deal.plays[-1].event, points=0)
        elif turn != "usual":
            cards = {"hold": REAL_SIX, "throw": mine["held"][:2], "lay": mine["playable"][:1]}.get(turn, ())
            reply = self.send(turn, cards)
            assert reply.status_code == 200, reply.json
        elif step["kind"] == "claim":
            assert step["seat"] == NORTH
            self.post("/_/game/total", seat=step["owner"], points=0)
        elif step["kind"] == "call":
            assert step["callers"] == [NORTH]
            self.post("/_/game/muggins", seat=NORTH, slot=step["slot"], points=0)
        else:
            self.post("/_/game/next-deal")

    def until(self, condition):
        while not condition():
            before = self.game
            self.step()
            assert self.game is not before
        return self

    def until_turn(self, turn):
        return self.until(lambda: self.mine["turn"] == turn)

    def until_phase(self, phase):
        return self.until(lambda: self.game.phase == phase)
