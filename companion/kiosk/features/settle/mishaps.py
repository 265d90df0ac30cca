"""Something went wrong: its page, its questions and its rulings."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

from flask import Blueprint, render_template
from pydantic import Field

from companion.coach.verdicts import Finding, Mishap, Order, Question, hear
from companion.kiosk.errors import Refused
from companion.kiosk.features.game import GameService
from companion.kiosk.features.settle.orders import Chosen, DoneView, OfferView, carry_out, offer_view
from companion.kiosk.http import Body, parse_body
from companion.store import StoredGame


class Told(Body):
    mishap: Mishap
    answers: list[int] = Field(default=[], max_length=8)

    def heard(self, live: StoredGame | None) -> Question | Finding:
        if live is None or not live.game.deals:
            raise Refused("No deal is on the table, so there is nothing to rule on.", 409)
        return hear(live.game, self.mishap, self.answers)

    def orders(self, live: StoredGame) -> Sequence[Order]:
        heard = self.heard(live)
        return heard.orders if isinstance(heard, Finding) else ()


class ChosenForMishap(Chosen):
    about: Told


class HeardView(TypedDict):
    """A question, if it has `choices`, and otherwise the ruling."""

    text: str
    choices: Sequence[str]
    offer: OfferView | None


def mishap_routes(games: GameService) -> Blueprint:
    routes = Blueprint("mishaps", __name__)

    @routes.get("/mishaps")
    def page() -> str:
        game = games.game_on_table
        return render_template("settle/mishaps.html", has_deal=bool(game and game.deals))

    @routes.post("/_/settle/mishap")
    def ask_or_rule() -> HeardView:
        live = games.current
        heard = parse_body(Told).heard(live)
        if isinstance(heard, Question):
            return {"text": heard.text, "choices": heard.choices, "offer": None}
        return {"text": heard.text, "choices": (), "offer": offer_view(live, heard.orders)}

    @routes.post("/_/rulings/mishap")
    def apply_ruling() -> DoneView:
        chosen = parse_body(ChosenForMishap)
        return carry_out(games, chosen, chosen.about.orders)

    return routes
