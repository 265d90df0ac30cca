"""A game's lines, deals and board, for the game page and the score sheet.

Only cards that were turned, played or shown are ever put in, and no score that muggins is keeping secret.
"""

from typing import TypedDict

from companion.cribbage.game import Deal, Game, Line, Part, SlotKind, say_line, skunks, standing
from companion.cribbage.game.events import code_of
from companion.history import is_itemised, totals


class SideView(TypedDict):
    name: str
    seats: list[int]
    score: int
    back: int
    match_points: int
    skunk: int


class LineView(TypedDict):
    id: str
    name: str
    side: int
    part: Part
    points: int
    words: str
    cards: list[str | None]
    scores: list[int]


class TotalsRowView(TypedDict):
    name: str
    side: int
    pegging: int
    hand: int | None
    crib: int | None
    other: int
    total: int


class TotalsView(TypedDict):
    number: int
    itemised: bool
    can_look_back: bool
    rows: list[TotalsRowView]


class LaidView(TypedDict):
    card: str | None
    name: str
    side: int
    count: int
    round: int
    event: int


class ShowView(TypedDict):
    name: str
    kind: SlotKind
    cards: list[str | None]


class DealView(TypedDict):
    id: int
    number: int
    dealer: str
    misdealt: bool
    starter: str | None
    plays: list[LaidView]
    shows: list[ShowView]
    lines: list[LineView]
    totals: TotalsView


def sides_view(game: Game) -> list[SideView]:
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


def line_view(game: Game, deal: Deal, line: Line) -> LineView:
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


def totals_view(game: Game, deal: Deal) -> TotalsView:
    rows: list[TotalsRowView] = []
    for seat, name in enumerate(game.setup.players):
        made = totals(deal, seat)
        rows.append(
            {
                "name": name,
                "side": game.setup.side(seat),
                "pegging": made.pegging,
                "hand": made.hand,
                "crib": made.crib,
                "other": made.other,
                "total": made.total,
            }
        )
    return {
        "number": deal.number,
        "itemised": is_itemised(deal),
        "can_look_back": bool(deal.plays or deal.hand(None)) and not game.is_live(deal) and not deal.misdealt,
        "rows": rows,
    }


def deal_view(game: Game, deal: Deal) -> DealView:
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
        "lines": [line_view(game, deal, line) for line in deal.lines],
        "totals": totals_view(game, deal),
    }
