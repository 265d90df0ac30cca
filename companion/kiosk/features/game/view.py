"""The one view that every screen of the game draws. `static/game/views.js` declares the same fields."""

from dataclasses import asdict
from typing import Any, TypedDict

from companion.cribbage import codes
from companion.cribbage.game import Game, Phase, Setup, callable_slot, cards_in_sight, new_game, ranks_in_sight
from companion.cribbage.game import events as ev
from companion.history import TallyJson
from companion.kiosk.features.game.caller import NEAR_THE_END, CallView, say_score
from companion.kiosk.features.game.offers import OfferView, offers
from companion.kiosk.features.game.sheet import (
    DealView,
    LineView,
    SideView,
    deal_view,
    line_view,
    sides_view,
)
from companion.kiosk.features.game.slots import claimable_card, slot_name
from companion.kiosk.features.game.steps import StepView, next_step
from companion.kiosk.features.game.taps import step_to_redo, step_to_undo
from companion.kiosk.variants import VariantView, variant_view
from companion.store import StoredGame

FIRST_SETUP = Setup(("North", "South"))
LINES_SHOWN = 8


class StartView(TypedDict):
    """What the start form is filled in with. `rules` has the fields of `Rules`. The demo has nothing `kept`."""

    players: tuple[str, ...]
    rules: dict[str, Any]
    sides: list[SideView]
    kept: bool


class ClaimView(TypedDict):
    laid: int
    name: str


class CallableView(TypedDict):
    slot: str
    name: str


class LiveSideView(SideView):
    """`needs` is given near the end. Under muggins, its pegs `claim` for the latest card, and it `may_call` a slot."""

    needs: int | None
    claim: ClaimView | None
    may_call: CallableView | None


class LiveDealView(DealView):
    dealer_seat: int
    count: int
    round: int
    taken: list[str]


class UndoView(TypedDict):
    step: int
    what: str


class GameView(TypedDict):
    id: str
    events: int
    players: tuple[str, ...]
    rules: dict[str, Any]
    variant: VariantView
    phase: Phase
    winner: int | None
    sides: list[LiveSideView]
    deal: LiveDealView | None
    step: StepView
    offers: list[OfferView]
    lines: list[LineView]
    score_call: str
    undo: UndoView | None
    can_redo: bool


class GamePageView(TypedDict):
    game: GameView | None
    start: StartView
    calls: list[CallView]
    tally: TallyJson | None


def game_view(
    stored: StoredGame | None,
    last: Setup | None,
    calls: list[CallView],
    tally: TallyJson | None = None,
    *,
    kept: bool = True,
) -> GamePageView:
    setup = last or FIRST_SETUP
    sides = sides_view(new_game(setup))
    return {
        "game": _game(stored) if stored else None,
        "start": {"players": setup.players, "rules": asdict(setup.rules), "sides": sides, "kept": kept},
        "calls": calls,
        "tally": tally,
    }


def _game(stored: StoredGame) -> GameView:
    game = stored.game
    recent = [(deal, line) for deal in game.deals[-3:] for line in deal.lines][-LINES_SHOWN:]
    return {
        "id": stored.id,
        "events": len(game.events),
        "players": game.setup.players,
        "rules": asdict(game.setup.rules),
        "variant": variant_view(game.variant),
        "phase": game.phase,
        "winner": None if game.winner is None else game.setup.side(game.winner),
        "sides": [_side(game, place, side) for place, side in enumerate(sides_view(game))],
        "deal": _deal(game) if game.deals else None,
        "step": next_step(game),
        "offers": offers(game),
        "lines": [line_view(game, deal, line) for deal, line in reversed(recent)],
        "score_call": say_score(game),
        "undo": _undo(game),
        "can_redo": step_to_redo(game) is not None,
    }


def _side(game: Game, place: int, side: SideView) -> LiveSideView:
    needs, is_live = game.variant.needs(place, side["score"]), game.phase in ("play", "show")
    own = claimable_card(game, place) if is_live else None
    theirs = callable_slot(game, side["seats"][0]) if is_live else None
    return {
        **side,
        "needs": needs if needs <= NEAR_THE_END and game.winner is None else None,
        "claim": {"laid": own.event, "name": slot_name(game, own)}
        if own and own.event == game.deal.plays[-1].event
        else None,
        "may_call": {"slot": theirs.id, "name": slot_name(game, theirs)} if theirs else None,
    }


def _deal(game: Game) -> LiveDealView:
    deal = game.deal
    return {
        **deal_view(game, deal),
        "dealer_seat": deal.dealer,
        "count": deal.count,
        "round": deal.round,
        "taken": codes([*sorted(set(cards_in_sight(deal))), *ranks_in_sight(deal)]),
    }


def _undo(game: Game) -> UndoView | None:
    step = step_to_undo(game)
    return {"step": step[0].id, "what": _what(game, step)} if step else None


def _what(game: Game, step: tuple[ev.Event, ...]) -> str:
    """What Undo would take back, in two or three words."""
    match step[0].action:
        case ev.Told("dealt"):
            return "your cards"
        case ev.Told():
            return "the answer"
        case ev.Correct() | ev.Insert() if not isinstance(step[-1].action, ev.Starter | ev.StarterRank):
            return "the correction"
    match next(event.action for event in reversed(step) if not isinstance(event.action, ev.Result)):
        case ev.Lay(card=card):
            return f"the {card[0].label}" if card else "the card"
        case ev.Starter() | ev.StarterRank():
            return "the starter"
        case ev.Crib() | ev.ShowRanks(None) | ev.Unshown(None) | ev.Peg(part="crib"):
            return "the crib"
        case ev.Show() | ev.ShowRanks() | ev.Unshown() | ev.Peg(part="hand"):
            return "the hand"
        case ev.Peg(points=points) | ev.PegPlay(points=points) | ev.Adjust(points=points):
            return f"the {points:+}"
        case action:
            return _STEPS.get(type(action), "")


_STEPS: dict[type, str] = {
    ev.Cut: "the cut",
    ev.NewDeal: "the new deal",
    ev.Misdeal: "the redeal",
    ev.Throw: "the throw",
    ev.Go: "the go",
    ev.EndPlay: "to the play",
    ev.Muggins: "the call",
}
