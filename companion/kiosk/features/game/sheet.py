"""A game's lines, deals and board as JSON, for the game page and the score sheet.

Only cards that were turned, played or shown are ever put in, and no score that muggins is keeping secret.
"""

from typing import Any

from companion.cribbage.game import Deal, Game, Line, say_line, skunks, standing
from companion.cribbage.game.events import code_of
from companion.history import is_itemised, totals


def sides_json(game: Game) -> list[dict[str, Any]]:
    setup = game.setup
    return [
        {
            "name": setup.side_name(side),
            "seats": list(setup.members(side)),
            "score": game.scores[side],
            "back": game.back_pegs[side],
            "match_points": standing(game)[side],
            "skunk": skunks(game)[side],
        }
        for side in range(setup.sides)
    ]


def line_json(game: Game, deal: Deal, line: Line) -> dict[str, Any]:
    slot = deal.slot(line.slot)
    cards = () if slot is None else slot.cards if slot.is_show else slot.cards[-1:]
    return {
        "id": line.id,
        "name": game.setup.players[line.seat],
        "side": game.setup.side(line.seat),
        "part": line.part,
        "points": line.points,
        "words": say_line(line),
        "cards": [code_of(card) for card in cards],
        "scores": [min(score, game.variant.target_of(side)) for side, score in enumerate(line.scores)],
    }


def totals_json(game: Game, deal: Deal) -> dict[str, Any]:
    rows = []
    for seat, name in enumerate(game.setup.players):
        made = totals(deal, seat)
        parts = {"pegging": made.pegging, "hand": made.hand, "crib": made.crib, "other": made.other}
        rows.append({"name": name, "side": game.setup.side(seat), **parts, "total": made.total})
    return {
        "number": deal.number,
        "itemised": is_itemised(deal),
        "can_look_back": bool(deal.plays or deal.hand(None)) and not game.is_live(deal) and not deal.misdealt,
        "rows": rows,
    }


def deal_json(game: Game, deal: Deal) -> dict[str, Any]:
    shows = [slot for slot in deal.slots if slot.is_show and slot.cards]
    return {
        "id": deal.id,
        "number": deal.number,
        "dealer": game.setup.players[deal.dealer],
        "misdealt": deal.misdealt,
        "starter": code_of(deal.starter),
        "plays": [
            {
                "card": code_of(laid.card),
                "name": game.setup.players[laid.seat],
                "side": game.setup.side(laid.seat),
                "count": laid.count,
                "round": laid.round,
                "event": laid.event,
            }
            for laid in deal.plays
        ],
        "shows": [
            {"name": game.setup.players[slot.seat], "kind": slot.kind, "cards": [code_of(card) for card in slot.cards]}
            for slot in shows
        ],
        "lines": [line_json(game, deal, line) for line in deal.lines],
        "totals": totals_json(game, deal),
    }
