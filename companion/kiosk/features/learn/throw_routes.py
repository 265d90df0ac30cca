"""What should I throw? For one's own cards, and as a quiz."""

from __future__ import annotations

import random
from typing import Literal, TypedDict

from flask import Blueprint, render_template, request
from pydantic import Field

from companion.coach import SeatView, needs_from, unknown_odds
from companion.coach.discard import WeighedThrowJson, dealt_in, suits_left_out, table_size
from companion.coach.review import ChoiceJson, explain, judge_throw, throws_from
from companion.cribbage import DECK, STANDARD, CardError, Variant, codes, number, require_distinct
from companion.kiosk.errors import Refused
from companion.kiosk.features.game import GameService
from companion.kiosk.features.learn.lock import discard_lock
from companion.kiosk.features.settle import MOST_LAID, Code, cards_from
from companion.kiosk.http import Body, parse_body

LATE_SCORES = range(100, 119)
CLOSE = 8  # points between the two scores of a question


class ThrowsView(TypedDict):
    """`unknown` says what the ranking leaves out at this table, and `note` for want of suits.

    `choice` is the verdict on the cards `thrown`.
    """

    options: list[WeighedThrowJson]
    unknown: str | None
    note: str | None
    choice: ChoiceJson | None


class QuestionView(TypedDict):
    cards: list[str]
    own_crib: bool
    scores: list[int] | None


class Dealt(Body):
    cards: list[Code] = Field(max_length=MOST_LAID)
    own_crib: bool = False
    players: int = Field(default=2, ge=2, le=4)
    scores: list[int] | None = Field(default=None, min_length=2, max_length=2)
    target: Literal[61, 121] = 121
    thrown: list[Code] = Field(default=[], max_length=2)


class Typed(Body):
    text: str


class TypedView(TypedDict):
    """`players` is how many are dealt so many cards, at the fewest."""

    cards: list[str]
    players: int


def throw_routes(games: GameService) -> Blueprint:
    routes = Blueprint("throws", __name__)

    @routes.get("/learn/discard")
    def discard_page() -> str:
        return render_template("learn/discard.html")

    @routes.get("/learn/quiz")
    def quiz_page() -> str:
        return render_template("learn/quiz.html")

    @routes.get("/_/learn/quiz")
    def question() -> QuestionView:
        """Six cards, and no word of the answer. With `?late=1`, at a close score near the end of a game."""
        ours = random.choice(LATE_SCORES)
        theirs = random.choice([score for score in LATE_SCORES if abs(score - ours) <= CLOSE])
        return {
            "cards": codes(sorted(random.sample(DECK, STANDARD.dealt))),
            "own_crib": random.choice((True, False)),
            "scores": [ours, theirs] if request.args.get("late") else None,
        }

    @routes.post("/_/learn/typed")
    def typed() -> TypedView:
        cards = dealt_in(parse_body(Typed).text)
        require_distinct(cards)
        return {"cards": codes(cards), "players": table_size(len(cards), None)}

    @routes.post("/_/learn/discard")
    def discard() -> ThrowsView:
        dealt = parse_body(Dealt)
        if lock := discard_lock(games.game_on_table):
            raise Refused(lock, 409)
        variant, thrown = Variant(dealt.players, dealt.target), cards_from(dealt.thrown)
        unknown = unknown_odds(variant)
        needs = needs_from(variant, *dealt.scores) if dealt.scores and not unknown else None
        view = SeatView(dealt_in(dealt.cards), dealt.own_crib, needs)
        options = throws_from(view, dealt.players)
        if thrown and len(set(thrown) & set(view.cards)) != variant.thrown:
            raise CardError(f"A throw is {number(variant.thrown)} of the cards that were dealt.")
        return {
            "options": [option.to_json() for option in options],
            "unknown": unknown and f"{unknown} Nor does it know the pegging, so it goes by hand and crib alone.",
            "note": suits_left_out(view.cards),
            "choice": explain(judge_throw(view, thrown, dealt.players)) if thrown else None,
        }

    return routes
