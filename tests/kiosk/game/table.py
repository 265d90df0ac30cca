"""A table that taps the game's routes as its screens do."""

from companion.cribbage import parse_card
from companion.cribbage.game import events as ev
from tests.support.games import game_of


class Table:
    def __init__(self, kiosk):
        self.client = kiosk.core.app.test_client()
        self.games = kiosk.games

    def send(self, name, **body):
        return self.client.post(f"/_/game/{name}", json=body)

    def tap(self, name, **body):
        reply = self.send(name, **body)
        assert reply.status_code == 200, reply.json
        return reply.json["game"]

    def answer(self, name, asked, label, **body):
        """Make a tap that must raise the question `asked` and change nothing, and then answer it."""
        before, reply = self.game["events"], self.send(name, **body)
        assert (reply.status_code, self.game["events"]) == (409, before), reply.json
        assert asked in reply.json["error"]
        (choice,) = (choice for choice in reply.json["choices"] if choice["label"].startswith(label))
        return self.tap(name, **{**body, **choice["body"]})

    def start(self, players=("North", "South"), dealer=1, **rules):
        return self.tap("start", players=players, dealer=dealer, rules=rules)

    def set_out(self, record):
        self.games.resume(self.games.add_past(game_of(record), None).id)

    def play(self, cards):
        """Tap in cards and gos, each for whoever's turn it is."""
        for card in cards.split():
            seat = self.game["step"]["seat"]
            self.tap("go", seat=seat) if card == "go" else self.tap("lay", seat=seat, card=card)

    def camera(self, *actions):
        self.games.transact(lambda game: actions)

    def camera_sees(self, seat, card):
        self.camera(ev.Lay(seat, (parse_card(card),)))

    def take_offer(self, choice=0):
        chosen = self.game["offers"][0]["choices"][choice]
        return self.tap(chosen["tap"], **chosen["body"])

    @property
    def moment(self):
        """What a screen that is up to date says with its taps."""
        game = self.game
        return {"game": game["id"], "seen": game["events"], "deal": game["deal"] and game["deal"]["id"]}

    @property
    def view(self):
        return self.client.get("/_/game").json

    @property
    def game(self):
        return self.view["game"]

    @property
    def scores(self):
        return [side["score"] for side in self.game["sides"]]

    @property
    def said(self):
        return self.view["calls"][-1]["text"]
