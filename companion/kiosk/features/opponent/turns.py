"""Whose move it is in a game against the computer, and what each move adds to the log."""

from collections.abc import Sequence
from typing import Literal

from companion.coach.review import KEPT
from companion.cribbage import LIMIT, STANDARD, Card, CardError, RuleError, number, require_distinct
from companion.cribbage.game import Game, Slot, extend
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action
from companion.kiosk.features.opponent.hands import DEALT, Hands

# The player is to: hold (say which real cards they have), throw, lay, claim for a card, or have the next hand counted.
# move: the computer is to.   usual: the step is that of any game.   muddle: the log and the hands do not agree.
Turn = Literal["hold", "throw", "lay", "claim", "count", "move", "usual", "muddle"]


def turn_in(hands: Hands) -> Turn:
    """It goes by nothing that is hidden from the player, so that no screen can tell whether a go is coming."""
    game, deal, player = hands.game, hands.game.deal, hands.player
    if not game.is_live(deal):
        return "usual"
    if not hands.agree_with_the_log():
        return "muddle"
    if not player.thrown:
        return "throw" if player.dealt else "hold"
    if not deal.turned or _call(hands):
        return "move"
    if deal.play_over:
        return "usual" if _open_slots(game) or not game.to_show else "count"
    # A lead cannot score, so it is not asked about.
    if any(slot.seat == player.seat and slot.stage == "claim" and slot.cards[1:] for slot in _open_slots(game)):
        return "claim"
    return "lay" if game.turn == player.seat and deal.position.legal(player.held(deal)) else "move"


def hold(hands: Hands, cards: Sequence[Card]) -> list[Action]:
    _require_turn(hands, "hold")
    if len(cards) != STANDARD.dealt:
        raise CardError(f"Deal yourself {number(STANDARD.dealt)} cards, not {len(cards)}.")
    require_distinct(cards)
    return [ev.Told(DEALT, tuple(sorted(cards)), hands.player.seat)]


def throw(hands: Hands, cards: Sequence[Card]) -> list[Action]:
    _require_turn(hands, "throw")
    seat, kept = hands.player.seat, tuple(card for card in hands.player.dealt if card not in cards)
    if (len(cards), len(kept)) != (STANDARD.thrown, STANDARD.hand_size):
        raise CardError(f"A throw is {number(STANDARD.thrown)} of the cards that you were dealt.")
    return [ev.Throw(seat, tuple(sorted(cards))), ev.Told(KEPT, kept, seat)]


def lay(hands: Hands, cards: Sequence[Card]) -> list[Action]:
    _require_turn(hands, "lay")
    deal = hands.game.deal
    if len(cards) != 1 or (card := cards[0]) not in hands.player.held(deal):
        raise CardError("Lay one of the cards that you hold.")
    if not deal.position.fits(card):
        raise RuleError(f"{card.label} would make {deal.count + card.value}, and the count may not pass {LIMIT}.")
    return [ev.Lay(hands.player.seat, (card,))]


def count(hands: Hands) -> list[Action]:
    """Lay out the next hand, or the crib. Only now does the computer's throw reach the log."""
    _require_turn(hands, "count")
    game, player, computer = hands.game, hands.player, hands.computer
    owner = game.to_show[0]
    actions: list[Action]
    if owner is None:
        actions = [
            ev.Throw(computer.seat, computer.thrown),
            ev.Crib(ev.certain(sorted(player.thrown + computer.thrown))),
        ]
    else:
        actions = [ev.Show(owner, ev.certain((player if owner == player.seat else computer).kept))]
    return _with_its_claim(hands, actions)


def move(hands: Hands) -> list[Action]:
    """The starter, a call of muggins, or the computer's card or go. It says go too for a player who must."""
    _require_turn(hands, "move")
    game, seat = hands.game, hands.computer.seat
    if hands.starter and not game.deal.turned:
        return [ev.Starter((hands.starter,))]
    if call := _call(hands):
        return [call]
    card = hands.mind.play(hands.computers_view()) if game.turn == seat else None
    return _with_its_claim(hands, [ev.Lay(seat, (card,))]) if card else [ev.Go(game.turn)]


def _require_turn(hands: Hands, turn: Turn) -> None:
    if turn_in(hands) != turn:
        raise RuleError("It is not the moment for that.")


def _open_slots(game: Game) -> list[Slot]:
    """Under muggins, the hands and the latest card that wait for a claim or a call."""
    latest = [laid.event for laid in game.deal.plays[-1:]]
    return [slot for slot in game.deal.slots if slot.hidden and (slot.is_show or slot.event in latest)]


def _call(hands: Hands) -> ev.Muggins | None:
    """On the player's claim. While the play lasts, the computer speaks only when it has something to take."""
    for slot in _open_slots(hands.game):
        if slot.seat == hands.player.seat and slot.stage == "call" and slot.score:
            points = hands.mind.call(slot.score, slot.pegged, in_play=not slot.is_show)
            if points or hands.game.deal.play_over:
                return ev.Muggins(hands.computer.seat, points, None if slot.is_show else slot.event)
    return None


def _with_its_claim(hands: Hands, actions: list[Action]) -> list[Action]:
    game, seat = extend(hands.game, actions), hands.computer.seat
    slot = next((slot for slot in _open_slots(game) if slot.seat == seat and slot.stage == "claim"), None)
    if slot is None or slot.score is None or game.winner is not None:
        return actions
    points = hands.mind.claim(slot.score, in_play=not slot.is_show)
    if not slot.is_show:
        return [*actions, ev.PegPlay(seat, points, slot.event)] if points or game.deal.play_over else actions
    # Even a beginner who gets to nineteen counts again.
    points = min(total for total in game.variant.possible_totals(crib=slot.kind == "crib") if total >= points)
    return [*actions, ev.Peg(seat, points, "crib" if slot.kind == "crib" else "hand")]
