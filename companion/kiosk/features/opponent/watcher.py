"""The camera in a game against the computer with real cards: it reads the six dealt, and then each that is laid."""

from collections.abc import Callable, Sequence

from companion.cribbage import STANDARD, Card, codes, number, parse_card
from companion.cribbage.game import events as ev
from companion.cribbage.game import taken_back
from companion.cribbage.game.events import Action, Origin
from companion.kiosk.features.game import GameService
from companion.kiosk.features.opponent import turns
from companion.kiosk.features.opponent.hands import DEALT, Hands, hands_in, told_in
from companion.kiosk.features.opponent.pack import Pack
from vision import Table, TableCard

LIKELY = 0.5
STEADY = 0.8  # seconds for which the same cards must be seen


class Watcher:
    """It acts only on what it is sure of. Whatever it leaves can be tapped, and `notice` says what is in its way."""

    def __init__(self, games: GameService, pack: Pack, announce: Callable[[], object]) -> None:
        self._games, self._pack, self._announce = games, pack, announce
        self.notice = ""
        self._seen: tuple[frozenset[Card], float] = (frozenset(), 0)
        # The deal, and its undos, in which the player was last seen to have taken up every unplayed card.
        self._taken_up: object = None

    def see(self, table: Table) -> None:
        """Called on the camera's thread for every frame that is looked at."""
        stored, notice = self._games.current, ""
        hands = hands_in(stored, self._pack) if stored else None
        if stored and hands and hands.real_cards:
            cards = [card for card in table.cards if card.furniture < LIKELY]
            if turns.turn_in(hands) == "hold":
                notice = self._read_six(hands, cards, table.time)
            else:
                notice = self._read_play(stored.id, hands, cards, table.time)
        if notice != self.notice:
            self.notice = notice
            self._announce()

    def _read_six(self, hands: Hands, cards: Sequence[TableCard], time: float) -> str:
        in_sight = [card.seen for card in cards if not card.covered]
        sure = frozenset(parse_card(seen.card) for seen in in_sight if seen.sure)
        if not self._is_steady(sure, time):
            return self.notice
        if not sure or any(sure <= set(stale) for stale in _stale_hands(hands)):
            return ""
        if len(in_sight) > STANDARD.dealt:
            return f"The camera sees more than {number(STANDARD.dealt)} cards. Clear the others away."
        if len(sure) < STANDARD.dealt:
            return f"The camera is sure of {number(len(sure))}. Spread them out, or tap them in."
        # As a tap, since Undo passes over what the camera tells itself.
        self._store(hands, turns.hold(hands, sorted(sure)), "tap")
        return ""

    def _read_play(self, game_id: str, hands: Hands, cards: Sequence[TableCard], time: float) -> str:
        """A card is laid by coming down alone. Those left lying since the deal, or since an undo, are not."""
        game, deal = hands.game, hands.game.deal
        moment = (game_id, deal.id, sum(isinstance(event.action, ev.Undo) for event in game.events))
        unplayed = codes(hands.player.held(deal))
        lying = [card for card in cards if card.held < LIKELY and card.seen.card in unplayed]
        if len(lying) != 1:
            self._taken_up = None if lying else moment
        others = set(codes(hands.player.dealt))
        plain = [
            card for card in lying if card.at_rest and not card.covered and others.isdisjoint(card.seen.alternatives)
        ]
        laid = [parse_card(card.seen.card) for card in plain]
        if not (self._is_steady(frozenset(laid), time) and laid and turns.turn_in(hands) == "lay"):
            return ""
        if not deal.position.legal(laid):
            self._taken_up = None
            return f"{laid[0].label} does not fit on {deal.count}. Take it up again."
        if self._taken_up != moment:
            return "Take up your cards and lay one, or tap it here."
        self._store(hands, turns.lay(hands, laid), "camera")
        return ""

    def _is_steady(self, cards: frozenset[Card], time: float) -> bool:
        if cards != self._seen[0] or time < self._seen[1]:
            self._seen = (cards, time)
        return time - self._seen[1] >= STEADY

    def _store(self, hands: Hands, actions: Sequence[Action], origin: Origin) -> None:
        self._games.transact(lambda game: actions if game is hands.game else [], origin)


def _stale_hands(hands: Hands) -> list[tuple[Card, ...]]:
    """Sixes that may still lie there: the last deal's, and any reading that the player has taken back."""
    game = hands.game
    told = [
        *(told_in(game, deal).get(DEALT) for deal in game.deals[-2:-1]),
        *(each.action for each in taken_back(game)),
    ]
    return [each.cards for each in told if isinstance(each, ev.Told)]
