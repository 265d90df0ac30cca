"""What the game page is told of a game against the computer: the player's own cards, and never the computer's."""

from typing import TypedDict

from companion.coach import unknown_play
from companion.coach.opponent import NAMES
from companion.cribbage import STANDARD, codes, number
from companion.cribbage.game import Game, events_of, show_name
from companion.cribbage.game import events as ev
from companion.kiosk.features.opponent.hands import Hands, hands_in
from companion.kiosk.features.opponent.pack import Pack
from companion.kiosk.features.opponent.turns import Turn, turn_in
from companion.store import StoredGame

MUDDLE = "The cards of this deal are no longer those that were dealt. Undo the change, or deal again."


class SayingView(TypedDict):
    key: str
    text: str


class OpponentView(TypedDict):
    """`seat` and `held` are the player's, who may lay those that are `playable`. `next_show` names a hand to count.

    `says` is the computer's latest move, for the voice. It `waits` for a tap while its move would end the way to Redo.
    """

    turn: Turn
    prompt: str
    seat: int
    real_cards: bool
    held: list[str]
    playable: list[str]
    next_show: str | None
    says: SayingView | None
    waits: bool


class UnknownView(TypedDict):
    unknown: str


def opponent_view(stored: StoredGame, pack: Pack, notice: str) -> OpponentView | UnknownView | None:
    """`notice` is the camera's word on the player's real cards."""
    game, hands = stored.game, hands_in(stored, pack)
    if hands is None:
        reason = set(NAMES.values()) & set(game.setup.players) and unknown_play(game.variant)
        return {"unknown": f"{reason} So the computer does not play in this one."} if reason else None
    turn, held = turn_in(hands), hands.player.held(game.deal)
    return {
        "turn": turn,
        "prompt": notice if notice and turn in ("hold", "lay") else _prompt(hands, turn),
        "seat": hands.player.seat,
        "real_cards": hands.real_cards,
        "held": codes(held),
        "playable": codes(game.deal.position.legal(held)) if turn == "lay" else [],
        "next_show": _show(hands, game.to_show[0], "my") if turn == "count" else None,
        "says": _saying(stored, hands),
        "waits": bool(game.undone),
    }


def _prompt(hands: Hands, turn: Turn) -> str:
    game, deal = hands.game, hands.game.deal
    name = game.setup.players[hands.computer.seat]
    match turn:
        case "hold":
            return f"Deal yourself {number(STANDARD.dealt)}. Show them to the camera, or tap them in."
        case "throw":
            return f"Throw {number(STANDARD.thrown)} to {_show(hands, None, 'your')}."
        case "lay" if hands.computer.seat in deal.position.said_go:
            return f"{name} says go. Play on {deal.count}."
        case "lay":
            return f"Your turn, on {deal.count}." if deal.on_count else "Your lead."
        case "claim":
            return f"How many for your {deal.plays[-1].card[0].label}?"
        case "count":
            return _counted(hands)
        case "move" if not deal.turned:
            return "The starter is being cut…"
        case "move" if game.turn == hands.player.seat and not deal.position.legal(hands.player.held(deal)):
            return f"You cannot play on {deal.count}: go."
        case "move":
            return f"{name} is thinking…"
    return MUDDLE if turn == "muddle" else ""


def _counted(hands: Hands) -> str:
    shown = [slot for slot in hands.game.deal.slots if slot.is_show and slot.score]
    if not shown:
        return "The play is over."
    name = _show(hands, shown[-1].seat, "Your")
    return f"{name} pegs {shown[-1].pegged or 'nothing'}."


def _show(hands: Hands, owner: int | None, yours: str) -> str:
    if (hands.game.deal.dealer if owner is None else owner) == hands.player.seat:
        return f"{yours} {'crib' if owner is None else 'hand'}"
    return show_name(hands.game, owner)


def _saying(stored: StoredGame, hands: Hands) -> SayingView | None:
    game = stored.game
    moves = (each for each in reversed(events_of(game, game.deal)) if not isinstance(each.action, ev.PegPlay))
    latest = next(moves, None)
    text = latest and _in_words(game, latest.action, hands.computer.seat)
    return {"key": f"{stored.id}-move-{latest.id}", "text": text} if latest and text else None


def _in_words(game: Game, action: ev.Action, seat: int) -> str:
    match action:
        case ev.Starter((card, *_)):
            return f"The starter is the {card.name}."
        case ev.Lay(who, (card, *_)) if who == seat:
            return f"The {card.name}, for {game.deal.plays[-1].count}."
        case ev.Go(who):
            return "Go." if who == seat else "You cannot play."
    return ""
