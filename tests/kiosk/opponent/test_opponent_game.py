import re

import pytest

from companion.coach import SeatView
from companion.coach.opponent import Opponent
from companion.cribbage import codes, hand_points
from companion.cribbage.game import Reason, cards_in_sight, encode_action
from companion.cribbage.game import events as ev
from companion.cribbage.record import read_record
from tests.kiosk.opponent.player import COMPUTER, NORTH, REAL_SIX, Player


@pytest.fixture
def player(kiosk, stacked):
    return Player(kiosk)


@pytest.mark.parametrize("real_cards", [False, True])
def test_a_whole_game_reaches_the_tally_and_leads_to_the_next(player, real_cards):
    game = player.start("Steady Robot", real_cards=real_cards, target=61).until_phase("over").game
    assert game.result is not None
    for deal in game.deals[:-1]:
        assert (len({*cards_in_sight(deal)}), len(deal.plays), deal.fouls) == (13, 8, ())
        assert deal.shown(NORTH).pegged == hand_points(deal.hand(NORTH), deal.turned)
        assert not real_cards or sorted(codes([*deal.hand(NORTH), *dict(deal.throws)[NORTH]])) == sorted(REAL_SIX)
    assert "Steady Robot" in str(player.view["tally"])
    record = player.client.get(f"/_/history/{player.kiosk.games.current.id}/record").text
    assert read_record(record).game.scores == game.scores
    player.post("/_/game/next-game")
    assert player.mine["turn"] == ("hold" if real_cards else "throw")


@pytest.mark.parametrize("dealer", [NORTH, COMPUTER])
def test_its_cards_are_nowhere_until_they_are_played_or_shown(player, dealer):
    game_id = player.start(dealer=dealer).kiosk.games.current.id
    paths = [
        "/_/game",
        "/api/state",
        f"/_/history/{game_id}",
        f"/_/history/{game_id}/record",
        f"/_/learn/review/{game_id}",
    ]
    player.step()
    hands = player.hands
    while player.game.phase != "done":
        hidden = {*hands.computer.dealt, hands.starter} - {*cards_in_sight(player.game.deal)}
        replies = [player.client.get(path) for path in paths]
        assert [reply.status_code for reply in replies] == [200, 200, 200, 409, 200]
        told = " ".join(
            [*(reply.text for reply in replies), *(encode_action(each.action) for each in player.game.events)]
        )
        assert len(hidden) >= 2
        assert not [card for card in hidden if re.search(rf"\b{card}\b|{card.name}", told)]
        player.step()
    assert dict(player.game.deal.throws)[COMPUTER] == hands.computer.thrown


def test_its_mind_is_handed_only_what_its_seat_could_know(player, monkeypatch):
    handed, play = [], Opponent.play

    def watched(mind, view):
        handed.append((view, player.hands, {*cards_in_sight(player.game.deal)}))
        return play(mind, view)

    monkeypatch.setattr(Opponent, "play", watched)
    player.start("Sharp Robot").until_phase("show")
    assert len(handed) >= 4
    for view, hands, face_up in handed:
        assert type(view) is SeatView
        known = {*view.cards, *view.thrown, view.starter, *filter(None, view.moves)}
        assert known == {*hands.computer.dealt, *face_up}


def test_its_throw_does_not_depend_on_the_players(player):
    player.start("Sharp Robot")
    throws, six = set(), player.mine["held"]
    for cards in (six[:2], six[2:4], six[4:]):
        player.send("throw", cards)
        throws.add((player.hands.computer, player.hands.starter))
        player.post("/_/game/undo")
    assert len(throws) == 1


def test_a_restart_finds_the_same_cards_and_another_deal_does_not(make_kiosk):
    player = Player(make_kiosk()).start("Sharp Robot")
    player.until(lambda: len(player.game.deal.plays) == 3)
    before, view = player.hands, player.mine
    player.kiosk.core.stop()
    player = Player(make_kiosk())
    assert (player.hands, player.mine) == (before, view)
    player.post("/_/game/misdeal")
    assert player.hands.player.dealt != before.player.dealt


def test_the_screens_cards_are_not_the_computers_with_real_ones(kiosk):
    player = Player(kiosk).start()
    on_screen = player.hands.player.dealt
    player.post("/_/opponent/way", real_cards=True)
    hands = player.until_turn("move").hands
    assert {*on_screen} - {*hands.computer.dealt, hands.starter, *hands.player.dealt}
    assert not {*hands.player.dealt} & {*hands.computer.dealt, hands.starter}


def test_undo_takes_back_the_players_card_with_the_reply_and_redo_restores_both(player):
    before = player.start().until_turn("lay").game.deal
    player.step()
    after = player.until_turn("lay").game.deal
    assert len(after.plays) == 2
    player.post("/_/game/undo")
    assert (player.game.deal, player.mine["turn"]) == (before, "lay")
    player.post("/_/game/redo")
    assert player.game.deal == after


def test_after_an_undo_into_its_turn_it_waits(player):
    player.start().until_turn("move")
    player.post("/_/game/scores", scores=[50, 50])
    player.until_turn("lay").post("/_/game/undo")
    assert (player.mine["turn"], player.mine["waits"]) == ("move", True)
    player.step()
    assert not player.mine["waits"]


def test_a_move_that_is_sent_twice_counts_once(player):
    events = len(player.start(dealer=NORTH).until_turn("move").game.events)
    for _ in range(2):
        assert player.send("move", events=events).status_code == 200
    assert (bool(player.game.deal.turned), player.game.deal.plays) == (True, ())


def test_only_the_players_own_cards_in_their_turn_are_taken(player):
    six = player.start().mine["held"]
    other = next(code for code in ("AS", "2S", "3S", "4S", "5S", "6S", "7S") if code not in six)
    for cards in (six[:1], six[:3], [six[0]] * 2, [six[0], other]):
        assert "two of the cards" in player.send("throw", cards).json["error"]
    assert "not the moment" in player.send("lay", six[:1]).json["error"]
    player.until_turn("lay")
    assert "that you hold" in player.send("lay", six[:1]).json["error"]
    player.start(real_cards=True)
    assert "six cards, not 5" in player.send("hold", REAL_SIX[:5]).json["error"]
    assert "twice" in player.send("hold", [*REAL_SIX[:5], REAL_SIX[0]]).json["error"]


def test_under_muggins_it_takes_all_that_the_player_misses(player):
    player.start("Sharp Robot", muggins=True).until(lambda: len(player.game.deals) == 3)
    slots = [slot for deal in player.game.deals for slot in deal.slots if slot.kind in ("play", "hand", "crib")]
    taken = sum(line.points for line in player.game.lines if line.reason is Reason.MUGGINS)
    assert taken == sum(slot.score.points for slot in slots if slot.seat == NORTH) > 0
    assert all(slot.pegged == slot.score.points for slot in slots if slot.seat == COMPUTER)


def test_under_muggins_the_player_can_take_what_the_beginner_misses(player):
    def missed():
        return [
            slot for slot in player.game.deal.slots if slot.seat == COMPUTER and slot.stage == "call" and slot.missed
        ]

    player.start(muggins=True).until(missed)
    slot, before = missed()[0], player.game.scores[NORTH]
    player.post("/_/game/muggins", seat=NORTH, slot=slot.id, points=slot.missed)
    assert player.game.scores[NORTH] == before + slot.missed


def test_scores_that_are_set_after_the_throw_do_not_change_it(player):
    before = player.start("Sharp Robot").until_turn("lay").hands.computer
    player.post("/_/game/scores", scores=[118, 119])
    assert player.hands.computer == before


def test_a_card_that_was_never_dealt_stops_the_deal_until_it_is_dealt_again(player):
    hands = player.start().until_turn("lay").hands
    player.kiosk.games.transact(lambda _: [ev.Lay(NORTH, hands.computer.kept[:1])], "tap")
    assert player.mine["turn"] == "muddle"
    assert player.send("move").status_code == 400
    player.post("/_/game/misdeal")
    assert player.mine["turn"] == "throw"


def test_it_plays_in_no_other_game_and_says_why_not(player):
    player.post("/_/game/start", players=["North", "South"], dealer=0)
    assert player.mine is None
    assert player.send("move").status_code == 409
    player.post("/_/game/start", players=["North", "South", "Sharp Robot"], dealer=0)
    assert "a game for three" in player.mine["unknown"]
    assert "five-card" in player.start(five_card=True, target=61).mine["unknown"]


def test_the_coach_is_open_during_a_game_against_the_computer(player):
    locks = player.start().client.get("/_/learn/locks").json
    assert (locks["advice"], locks["discard"]) == (None, None)
