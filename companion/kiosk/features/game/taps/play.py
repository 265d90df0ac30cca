"""The taps from the cut for deal to the end of the play."""

from typing import Literal

from companion.cribbage import JACK, LIMIT, RANK_LETTERS, Card, RuleError, parse_card
from companion.cribbage.game import Game, Reason, events_of, extend_checked, renege_penalty, to_cut
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action
from companion.kiosk.features.game.taps.questions import answer, question
from companion.kiosk.features.game.taps.tap import MOVED_ON, Tap

HEELS = 2


def card_or_rank(code: str) -> Card:
    return Card.of_rank(RANK_LETTERS.index(code) + 1) if code in tuple(RANK_LETTERS) else parse_card(code)


class Cut(Tap):
    seat: int
    card: str

    def is_same(self, action: Action, game: Game) -> bool:
        return action == ev.Cut(self.seat, parse_card(self.card))

    def actions(self, game: Game) -> list[Action]:
        cut = ev.Cut(self.seat, parse_card(self.card))
        dealer = to_cut(extend_checked(game, [cut])).dealer
        return [cut] if dealer is None else [cut, ev.NewDeal(dealer)]


class TurnsStarter(Tap):
    """`heels_pegged` answers whether a 2 that the dealer has pegged by hand was for this jack."""

    heels_pegged: bool | None = None

    def turn(self, game: Game, card: Card) -> list[Action]:
        turned = ev.Starter((card,)) if card.suit else ev.StarterRank(card.rank)
        two = _dealers_two(game) if card.rank == JACK and game.deals and not game.deal.turned else None
        if two is None:
            return [turned]
        if self.heels_pegged is None:
            dealer = game.setup.players[game.deal.dealer]
            choices = answer("Yes, they are pegged", heels_pegged=True), answer("No, peg them", heels_pegged=False)
            raise question(f"Has {dealer} pegged the two for his heels?", *choices, starter=card)
        event, pegged = two
        on_top = ev.PegPlay(pegged.seat, HEELS, extra=True, shared=pegged.shared)
        return [ev.Correct(event, None if self.heels_pegged else on_top), turned]


class Starter(TurnsStarter):
    card: str

    def is_same(self, action: Action, game: Game) -> bool:
        card = card_or_rank(self.card)
        if isinstance(action, ev.Starter):
            return any(card in (seen, Card.of_rank(seen.rank)) for seen in action.card[:1])
        return not card.suit and action == ev.StarterRank(card.rank)

    def actions(self, game: Game) -> list[Action]:
        return self.turn(game, card_or_rank(self.card))


class InTurn(Tap):
    """A move of the play, made when `after` cards had been laid."""

    after: int | None = None

    def require_its_turn(self, game: Game) -> None:
        if game.deals and self.after not in (None, len(game.deal.plays)):
            raise RuleError(MOVED_ON)


class Lay(InTurn):
    """With `new_count`, nobody could play, and the card is led by whoever leads next."""

    seat: int
    card: str
    new_count: bool = False
    foul: Literal["stand", "penalty"] | None = None

    def is_same(self, action: Action, game: Game) -> bool:
        return isinstance(action, ev.Lay) and action.card[:1] == (parse_card(self.card),)

    def actions(self, game: Game) -> list[Action]:
        self.require_its_turn(game)
        card = parse_card(self.card)
        first: list[Action] = [ev.Go()] if self.new_count else []
        game = extend_checked(game, first)
        seat = game.turn if self.new_count and game.turn is not None else self.seat
        lay = ev.Lay(seat, (card,), stands=True)
        laid = extend_checked(game, [lay])
        if not game.deal.position.fits(card):
            rule = f"{card.label} would make {game.deal.count + card.value}, and the count may not pass {LIMIT}."
            raise question(rule, answer("Nobody could play: it leads a new count", new_count=True))
        fouls = laid.deal.fouls[len(game.deal.fouls) :]
        if not fouls:
            return [*first, ev.Lay(seat, (card,))]
        if self.foul is None:
            penalty = [answer("Take the penalty", foul="penalty")] if fouls[-1].go else []
            raise question(fouls[-1].message, answer("Let it stand", foul="stand"), *penalty)
        return [*first, lay, *(renege_penalty(laid, fouls[-1]) if self.foul == "penalty" and fouls[-1].go else [])]


class Go(InTurn):
    seat: int | None = None

    def is_same(self, action: Action, game: Game) -> bool:
        return action in (ev.Go(self.seat), ev.Go())

    def actions(self, game: Game) -> list[Action]:
        self.require_its_turn(game)
        return [ev.Go(self.seat)]


class EndPlay(Tap):
    def actions(self, game: Game) -> list[Action]:
        return [] if game.deals and game.deal.play_over else [ev.EndPlay()]


def _dealers_two(game: Game) -> tuple[int, ev.PegPlay] | None:
    """The first 2 that the dealer's side pegged by hand in this deal, and its event."""
    side = game.setup.side(game.deal.dealer)
    lines = (line for line in game.deal.lines if line.reason is Reason.IN_PLAY and game.setup.side(line.seat) == side)
    twos = {line.event for line in lines if line.points == HEELS}
    events = events_of(game, game.deal)
    return next(
        ((each.id, each.action) for each in events if each.id in twos and isinstance(each.action, ev.PegPlay)), None
    )
