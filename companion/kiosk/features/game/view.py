"""The one view that every screen of the game draws."""

from typing import TypedDict

from companion.cribbage.game import Game, Phase, Rules, Setup, cards_in_sight
from companion.cribbage.game.events import code_of
from companion.kiosk.features.game.caller import CallView
from companion.kiosk.features.game.offers import OfferView, offers
from companion.kiosk.features.game.sheet import (
    LaidView,
    LineView,
    ShowView,
    SideView,
    TotalsView,
    deal_view,
    line_view,
    sides_view,
    totals_view,
)
from companion.kiosk.features.game.steps import StepView, next_step, pegs_for
from companion.kiosk.variants import VariantView, variant_view
from companion.store import StoredGame

FIRST_SETUP = Setup(("North", "South"))
LINES_SHOWN = 8


class RulesView(TypedDict):
    target: int
    muggins: bool
    match_to: int | None
    match_points: tuple[int, ...]
    alternate_deal: bool


class StartView(TypedDict):
    players: tuple[str, ...]
    rules: RulesView
    variant: VariantView


class PeggingSideView(SideView):
    pegs_for: str


class LiveDealView(TypedDict):
    id: int
    number: int
    dealer: int
    starter: str | None
    count: int
    round: int
    has_points: bool
    plays: list[LaidView]
    shows: list[ShowView]
    taken: list[str]


class GameView(TypedDict):
    id: str
    events: int
    players: tuple[str, ...]
    rules: RulesView
    variant: VariantView
    phase: Phase
    winner: int | None
    sides: list[PeggingSideView]
    deal: LiveDealView | None
    step: StepView
    offers: list[OfferView]
    lines: list[LineView]
    totals: TotalsView | None
    can_undo: bool
    can_redo: bool


class GamePageView(TypedDict):
    game: GameView | None
    start: StartView
    calls: list[CallView]


def game_view(stored: StoredGame | None, last_setup: Setup | None, calls: list[CallView]) -> GamePageView:
    setup = last_setup or FIRST_SETUP
    return {
        "game": _game(stored) if stored else None,
        "start": {"players": setup.players, "rules": _rules(setup.rules), "variant": variant_view(setup.variant)},
        "calls": calls,
    }


def _rules(rules: Rules) -> RulesView:
    return {
        "target": rules.target,
        "muggins": rules.muggins,
        "match_to": rules.match_to,
        "match_points": rules.match_points,
        "alternate_deal": rules.alternate_deal,
    }


def _game(stored: StoredGame) -> GameView:
    game = stored.game
    recent = [(deal, line) for deal in game.deals[-3:] for line in deal.lines][-LINES_SHOWN:]
    ended = [deal for deal in game.deals if not game.is_live(deal) and not deal.misdealt]
    return {
        "id": stored.id,
        "events": len(game.events),
        "players": game.setup.players,
        "rules": _rules(game.setup.rules),
        "variant": variant_view(game.variant),
        "phase": game.phase,
        "winner": None if game.winner is None else game.setup.side(game.winner),
        "sides": [{**side, "pegs_for": pegs_for(game, place)} for place, side in enumerate(sides_view(game))],
        "deal": _deal(game) if game.deals else None,
        "step": next_step(game),
        "offers": offers(game),
        "lines": [line_view(game, deal, line) for deal, line in reversed(recent)],
        "totals": totals_view(game, ended[-1]) if ended else None,
        "can_undo": bool(game.steps),
        "can_redo": bool(game.undone),
    }


def _deal(game: Game) -> LiveDealView:
    deal = game.deal
    sheet = deal_view(game, deal)
    return {
        "id": deal.id,
        "number": deal.number,
        "dealer": deal.dealer,
        "starter": code_of(deal.starter),
        "count": deal.count,
        "round": deal.round,
        "has_points": bool(deal.lines),
        "plays": sheet["plays"],
        "shows": sheet["shows"],
        "taken": sorted({str(card) for card in cards_in_sight(deal)}),
    }
