"""Each thing that can be tapped on the game page: its request, and the actions that it adds to the log."""

from typing import Literal

from pydantic import Field

from companion.cribbage import FoulError, RuleError, parse_card, parse_cards
from companion.cribbage.game import (
    Game,
    change_dealer,
    extend,
    extend_checked,
    let_stand,
    owed_hands,
    renege_penalty,
    set_scores,
    to_cut,
)
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action
from companion.kiosk.errors import Refused
from companion.kiosk.features.game.api import RequestId
from companion.kiosk.features.game.service import accept
from companion.kiosk.http import Body


class Tap(Body):
    """`id` makes a resend harmless. `game` is the game that the screen was showing."""

    id: RequestId | None = None
    game: str | None = None

    def actions(self, game: Game) -> list[Action]:
        raise NotImplementedError


class TimelyTap(Tap):
    """A tap that means something else once anything more has happened, as when two people make it at once."""

    seen: int | None = None

    def require_timely(self, game: Game) -> None:
        if self.seen is not None and self.seen != len(game.events):
            raise Refused("The game has just moved on. Look again, and tap again if it is still needed.", 409)


class Cut(Tap):
    seat: int
    card: str

    def actions(self, game: Game) -> list[Action]:
        cut = ev.Cut(self.seat, parse_card(self.card))
        dealer = to_cut(extend_checked(game, [cut])).dealer
        return [cut] if dealer is None else [cut, ev.NewDeal(dealer)]


class Starter(Tap):
    card: str

    def actions(self, game: Game) -> list[Action]:
        return [ev.Starter((parse_card(self.card),))]


class Lay(Tap):
    """With `new_count`, nobody could play, and the card is led by whoever leads next."""

    seat: int
    card: str
    new_count: bool = False
    foul: Literal["stand", "penalty"] | None = None

    def actions(self, game: Game) -> list[Action]:
        card = parse_card(self.card)
        first: list[Action] = [ev.Go()] if self.new_count else []
        game = extend_checked(game, first)
        seat = game.turn if self.new_count and game.turn is not None else self.seat
        lay = ev.Lay(seat, (card,), stands=True)
        laid = extend_checked(game, [lay])
        if not game.deal.position.fits(card):
            rule = f"{card.label} would make {game.deal.count + card.value}, and the count may not pass 31."
            raise Refused(rule, 409, past_31=True)
        fouls = laid.deal.fouls[len(game.deal.fouls) :]
        if not fouls:
            return [*first, ev.Lay(seat, (card,))]
        if self.foul is None:
            raise Refused(fouls[-1].message, 409, foul=fouls[-1].kind)
        penalty = renege_penalty(laid, fouls[-1]) if self.foul == "penalty" and fouls[-1].go else []
        return [*first, lay, *penalty]


class Go(TimelyTap):
    seat: int | None = None

    def actions(self, game: Game) -> list[Action]:
        self.require_timely(game)
        return [ev.Go(self.seat)]


class EndPlay(Tap):
    def actions(self, game: Game) -> list[Action]:
        return [] if game.deals and game.deal.play_over else [ev.EndPlay()]


class Show(Tap):
    """A seat's hand, or with no seat the crib."""

    seat: int | None = None
    cards: list[str] = Field(default=[], max_length=52)

    def actions(self, game: Game) -> list[Action]:
        cards = ev.certain(parse_cards(self.cards))
        return [ev.Crib(cards) if self.seat is None else ev.Show(self.seat, cards)]


class Unshown(Tap):
    seat: int | None = None

    def actions(self, game: Game) -> list[Action]:
        return [ev.Unshown(self.seat)]


class Peg(Tap):
    seat: int
    points: int
    part: Literal["hand", "crib"] | None = None

    def actions(self, game: Game) -> list[Action]:
        return [ev.Peg(self.seat, self.points, self.part)]


class Muggins(Tap):
    seat: int
    points: int

    def actions(self, game: Game) -> list[Action]:
        return [ev.Muggins(self.seat, self.points)]


class NextDeal(Tap):
    """Hands that the play has made known are counted first. `deal` is the one that the screen was showing."""

    deal: int | None = None

    def actions(self, game: Game) -> list[Action]:
        if not game.deals:
            raise RuleError("Nobody has dealt yet: name the dealer first.")
        if self.deal not in (None, game.deal.id):
            return []
        first: list[Action] = [ev.EndPlay()] if game.phase == "play" and game.deal.plays else []
        first += [ev.Show(seat) for seat in owed_hands(extend(game, first))]
        won = game.winner is None and extend(game, first).winner is not None
        return first if won else [*first, ev.NewDeal(game.next_dealer)]


class Undo(TimelyTap):
    def actions(self, game: Game) -> list[Action]:
        self.require_timely(game)
        # A result that was accepted by a tap of its own goes back with the points that won.
        accepted_alone = bool(game.steps) and all(isinstance(event.action, ev.Result) for event in game.steps[-1])
        return [ev.Undo()] * (1 + (accepted_alone and len(game.steps) > 1))


class Redo(TimelyTap):
    def actions(self, game: Game) -> list[Action]:
        self.require_timely(game)
        return [ev.Redo()]


class Dealer(Tap):
    seat: int

    def actions(self, game: Game) -> list[Action]:
        extend_checked(game, [ev.NewDeal(self.seat)], "camera")
        if game.winner is not None:
            raise RuleError("The game is over. Undo the win first, then change the dealer.")
        return change_dealer(game, self.seat)


class Misdeal(TimelyTap):
    def actions(self, game: Game) -> list[Action]:
        self.require_timely(game)
        return [ev.Misdeal()]


class Scores(Tap):
    scores: list[int] = Field(max_length=4)

    def actions(self, game: Game) -> list[Action]:
        return set_scores(game, self.scores)


class Adjust(Tap):
    """With `taken_from`, that seat pegged these points too many, and goes back by as much."""

    seat: int
    points: int
    reason: str = ""
    penalty: bool = False
    taken_from: int | None = None

    def actions(self, game: Game) -> list[Action]:
        back = [] if self.taken_from is None else [ev.Adjust(self.taken_from, -self.points, self.reason, self.penalty)]
        return [*back, ev.Adjust(self.seat, self.points, self.reason, self.penalty)]


class Foul(Tap):
    """The table's answer to a foul that the camera saw."""

    event: int
    penalty: bool

    def actions(self, game: Game) -> list[Action]:
        fouls = [foul for foul in game.deal.fouls if foul.event == self.event and not foul.stands] if game.deals else []
        if not fouls:
            return []
        if not self.penalty:
            return let_stand(game, fouls[0])
        if renege := next((foul for foul in fouls if foul.go), None):
            return renege_penalty(game, renege)
        raise FoulError("A card out of turn has no set penalty. Undo it, or give points under Fix it.")


class Withdraw(Tap):
    event: int

    def actions(self, game: Game) -> list[Action]:
        return [ev.Correct(self.event, None)]


class Accept(Tap):
    def actions(self, game: Game) -> list[Action]:
        return accept(game)


TAPS: dict[str, type[Tap]] = {
    "cut": Cut,
    "starter": Starter,
    "lay": Lay,
    "go": Go,
    "end-play": EndPlay,
    "show": Show,
    "unshown": Unshown,
    "peg": Peg,
    "muggins": Muggins,
    "next-deal": NextDeal,
    "undo": Undo,
    "redo": Redo,
    "dealer": Dealer,
    "misdeal": Misdeal,
    "scores": Scores,
    "adjust": Adjust,
    "foul": Foul,
    "withdraw": Withdraw,
    "accept": Accept,
}
