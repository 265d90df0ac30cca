"""A game's lines, deals and board, for the game page and the score sheet.

Only cards that were turned, played or shown are ever put in, and no score that muggins is keeping secret.
A card is its code, its rank alone where the suit is not known, or None where it was not seen.
"""

from typing import TypedDict

from companion.cribbage.game import Deal, Game, Line, Part, SlotKind, say_line, skunks, standing
from companion.cribbage.game.events import code_of
from companion.history import is_itemised, totals
from companion.kiosk.features.game.slots import slot_codes


class SideView(TypedDict):
    name: str
    seats: list[int]
    score: int
    back: int
    match_points: int
    skunk: int
    target: int
    skunk_lines: tuple[int, ...]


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
    event: int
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
            "target": game.variant.target_of(side),
            "skunk_lines": game.variant.skunk_lines(side),
        }
        for side in range(setup.sides)
    ]


def line_view(game: Game, deal: Deal, line: Line) -> LineView:
    slot = deal.slot(line.slot)
    cards = [] if slot is None else slot_codes(slot) if slot.is_show else slot_codes(slot)[-1:]
    return {
        "id": line.id,
        "name": game.name_on(line),
        "side": game.setup.side(line.seat),
        "part": line.part,
        "points": line.points,
        "words": say_line(line),
        "cards": [_starter(deal)] if slot and slot.kind == "heels" else cards,
        "scores": [min(score, game.variant.target_of(side)) for side, score in enumerate(line.scores)],
    }


def totals_view(game: Game, deal: Deal) -> TotalsView:
    rows: list[TotalsRowView] = []
    for side in range(game.setup.sides):
        made = [totals(deal, seat) for seat in game.setup.members(side)]
        rows.append(
            {
                "name": game.setup.side_name(side),
                "side": side,
                "pegging": sum(each.pegging for each in made),
                "hand": _sum_of_known([each.hand for each in made]),
                "crib": _sum_of_known([each.crib for each in made]),
                "other": sum(each.other for each in made),
                "total": sum(each.total for each in made),
            }
        )
    return {
        "number": deal.number,
        "itemised": is_itemised(deal),
        "can_look_back": bool(deal.plays or deal.hand(None)) and not game.is_live(deal) and not deal.misdealt,
        "rows": rows,
    }


def deal_view(game: Game, deal: Deal) -> DealView:
    shows = [slot for slot in deal.slots if slot.is_show and slot_codes(slot)]
    return {
        "id": deal.id,
        "number": deal.number,
        "dealer": game.setup.players[deal.dealer],
        "misdealt": deal.misdealt,
        "starter": _starter(deal),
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
            {"name": game.setup.players[slot.seat], "kind": slot.kind, "event": slot.event, "cards": slot_codes(slot)}
            for slot in shows
        ],
        "lines": [line_view(game, deal, line) for line in deal.lines],
        "totals": totals_view(game, deal),
    }


def _starter(deal: Deal) -> str | None:
    return str(deal.turned) if deal.turned else None


def _sum_of_known(points: list[int | None]) -> int | None:
    return None if points.count(None) == len(points) else sum(filter(None, points))
