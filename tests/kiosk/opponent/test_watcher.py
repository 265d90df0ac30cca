from dataclasses import replace

import pytest

from companion.cribbage import codes, parse_cards
from companion.cribbage.game import events as ev
from companion.kiosk.features.opponent.pack import Pack
from companion.kiosk.features.opponent.watcher import Watcher
from tests.kiosk.opponent.player import NORTH, REAL_SIX, Player
from tests.support import hands
from tests.support.tabletop import Cloth

SIX = " ".join(REAL_SIX)


class UnderCamera(Player):
    def __init__(self, kiosk):
        super().__init__(kiosk)
        self.watcher, self.time = Watcher(kiosk.games, Pack(kiosk.core.settings), lambda: None), 0

    def show(self, text, frames=3, **signs):
        """The camera sees these cards, and no others, for so many half seconds."""
        for _ in range(frames):
            self.time += 0.5
            table = hands.table(self.time, hands.row(text))
            self.watcher.see(replace(table, cards=tuple(replace(card, **signs) for card in table.cards)))

    @property
    def laid(self):
        return codes([card for (card,) in self.game.deal.played_by(NORTH)])


@pytest.fixture
def player(kiosk, stacked):
    return UnderCamera(kiosk).start(real_cards=True)


@pytest.mark.parametrize("signs", [{}, {"held": 1, "at_rest": False}])
def test_six_cards_are_read_lying_or_held_up(player, signs):
    player.show(SIX, frames=1, **signs)
    assert player.mine["turn"] == "hold"
    player.show(SIX, **signs)
    assert (player.mine["turn"], player.mine["held"]) == ("throw", REAL_SIX)


@pytest.mark.parametrize(
    ("seen", "notice"),
    [("2C 6D 7H 8S 9C", "sure of five"), ("2C 6D 7H 8S 9C KD/KH", "sure of five"), (f"{SIX} AS", "more than six")],
)
def test_any_doubt_about_the_six_is_said_and_not_guessed_at(player, seen, notice):
    player.show(seen)
    assert player.mine["turn"] == "hold"
    assert notice in player.watcher.notice


def test_furniture_is_no_hand(player):
    player.show(SIX, furniture=1)
    assert player.mine["turn"] == "hold"


def test_a_six_that_was_taken_back_or_is_left_from_the_last_deal_is_not_read(player):
    player.show(SIX)
    player.post("/_/game/undo")
    player.show(SIX)
    assert player.mine["turn"] == "hold"
    player.until(lambda: len(player.game.deals) == 2).show(SIX)
    assert player.mine["turn"] == "hold"
    player.show("AS 2S 3S 4S 5S 6S")
    assert player.mine["turn"] == "throw"


def test_cards_are_played_by_laying_them(player):
    player.until_turn("lay").show("6D 7H 8S 9C KD", held=1)
    player.show("8S", at_rest=False)
    player.show("8S/9C")
    player.show("2C")
    assert player.laid == []
    player.show("8S")
    player.show("8S 7H")
    assert player.laid == ["8S"]
    player.until_turn("lay").show("8S 7H")
    assert player.laid == ["8S", "7H"]


def test_cards_left_lying_since_the_deal_or_an_undo_are_not_played(player):
    player.show(SIX)
    player.until_turn("lay").show(SIX)
    player.show("KD")
    assert player.laid == []
    assert "Take up your cards" in player.watcher.notice
    player.show("")
    player.show("KD")
    player.post("/_/game/undo")
    player.show("KD")
    assert player.laid == []
    player.show("")
    player.show("9C")
    assert player.laid == ["9C"]


def test_the_camera_has_no_part_in_a_deal_on_the_screen(player):
    held = player.start().until_turn("lay").mine["held"]
    player.show("")
    player.show(held[0])
    assert player.laid == []


def test_the_camera_reaches_it_and_the_referee_stands_aside(kiosk, stacked):
    player = Player(kiosk).start(real_cards=True)
    cloth = Cloth(lambda table: [subscriber(table, hands.FRAME) for subscriber in kiosk.camera._subscribers])
    cloth.hold(SIX, 1.8j, shown=True)
    cloth.wait(2)
    player.until_turn("lay")
    cloth.sweep(1)
    cloth.starter("AS")
    cloth.play("0:8S 1:2H")
    player.until_turn("lay")
    cloth.play("0:7H")
    assert [each.action for each in player.game.events if each.origin == "camera"] == [
        ev.Lay(NORTH, (card,)) for card in parse_cards("8S 7H")
    ]
    assert (player.mine["turn"], kiosk.follower.catch_up().questions) == ("move", ())
