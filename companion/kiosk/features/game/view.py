"""The one view that every screen of the game draws."""

from dataclasses import asdict
from typing import Any

from companion.cribbage.game import Game, Setup, cards_in_sight
from companion.cribbage.game.events import code_of
from companion.kiosk.features.game.offers import offers
from companion.kiosk.features.game.sheet import deal_json, line_json, sides_json, totals_json
from companion.kiosk.features.game.steps import next_step, pegs_for
from companion.store import StoredGame

FIRST_SETUP = Setup(("North", "South"))
LINES_SHOWN = 8


def game_view(kept: StoredGame | None, last_setup: Setup | None) -> dict[str, Any]:
    setup = last_setup or FIRST_SETUP
    return {"game": _game(kept) if kept else None, "start": {"players": setup.players, "rules": asdict(setup.rules)}}


def _game(kept: StoredGame) -> dict[str, Any]:
    game = kept.game
    recent = [(deal, line) for deal in game.deals[-3:] for line in deal.lines][-LINES_SHOWN:]
    ended = [deal for deal in game.deals if not game.is_live(deal) and not deal.misdealt]
    return {
        "id": kept.id,
        "events": len(game.events),
        "players": game.setup.players,
        "rules": asdict(game.setup.rules),
        "phase": game.phase,
        "winner": None if game.winner is None else game.setup.side(game.winner),
        "sides": [{**side, "pegs_for": pegs_for(game, place)} for place, side in enumerate(sides_json(game))],
        "deal": _deal(game) if game.deals else None,
        "step": next_step(game),
        "offers": offers(game),
        "lines": [line_json(game, deal, line) for deal, line in reversed(recent)],
        "totals": totals_json(game, ended[-1]) if ended else None,
        "can_undo": bool(game.steps),
        "can_redo": bool(game.undone),
    }


def _deal(game: Game) -> dict[str, Any]:
    deal = game.deal
    sheet = deal_json(game, deal)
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
