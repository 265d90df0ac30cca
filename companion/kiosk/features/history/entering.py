"""Games that were played elsewhere: imported from their records, or entered as a result."""

import hashlib
import threading
import time
from dataclasses import replace
from datetime import date
from typing import TypedDict

from flask import Blueprint, request
from pydantic import Field

from companion.cribbage.game import Game, Rules, Setup, extend_checked, new_game
from companion.cribbage.game import events as ev
from companion.cribbage.record import MAX_RECORD, read_record
from companion.history import FIRST_DAY, LAST_DAY, Ledger, day_of, local_time, moment_in
from companion.kiosk.errors import Refused
from companion.kiosk.features.game import GameService, RequestId
from companion.kiosk.features.history.view import is_only_a_result
from companion.kiosk.http import Body, parse_body, read_bytes
from companion.store import Store, find_twin


class EnteredView(TypedDict):
    id: str
    was_here: bool


class Ending(Body):
    """`scores` go by side. Whatever is given for the `winner`, it has its target."""

    winner: int = Field(ge=0, le=2)
    scores: list[int] = Field(min_length=2, max_length=3)

    def result(self, setup: Setup) -> ev.Result:
        variant = setup.variant
        if len(self.scores) != setup.sides or self.winner >= setup.sides:
            raise Refused(f"Give a score for each of the {setup.sides} sides, and name one as the winner.")
        for side, score in enumerate(self.scores):
            if side != self.winner and not 0 <= score < variant.target_of(side):
                raise Refused(f"{setup.side_name(side)} lost, so the score is from 0 to {variant.target_of(side) - 1}.")
        scores = (variant.target_of(side) if side == self.winner else score for side, score in enumerate(self.scores))
        return ev.Result(variant.seat_for(self.winner), tuple(scores))


class GameAway(Ending):
    id: RequestId
    players: list[str] = Field(max_length=20)
    day: date
    target: int = 121
    five_card: bool = False
    captain: int | None = None
    stinkhole: bool = False
    skunks: bool = True

    def game(self, ledger: Ledger) -> Game:
        """It is worth what these players' games usually are, and counts in their match unless it was before it."""
        rules = Rules(**self.model_dump(include={"target", "five_card", "captain", "stinkhole", "skunks"}))
        setup = Setup(tuple(self.players), rules)
        for last in ledger.lineups.get(ledger.seating(setup).lineup, [])[-1:]:
            match_to = last.setup.rules.match_to if last.day <= self.day and self.captain is None else None
            setup = replace(setup, rules=replace(rules, match_to=match_to, match_points=last.setup.rules.match_points))
        return extend_checked(new_game(setup), [ev.NewDeal(0, assumed=True), self.result(setup)])


def entering_routes(games: GameService, store: Store) -> Blueprint:
    routes = Blueprint("entering", __name__)
    one_at_a_time = threading.Lock()

    @routes.post("/_/history/import")
    def import_record() -> EnteredView:
        """A game that is here already is added again only with `?again`."""
        record, now = read_record(read_bytes(MAX_RECORD)), time.time()
        if record.played and not FIRST_DAY <= record.played <= LAST_DAY:
            raise Refused(f"The record's date must be in the years {FIRST_DAY.year} to {LAST_DAY.year}.")
        with one_at_a_time:
            if "again" not in request.args and (twin := find_twin(store, record.game, record.played)):
                return {"id": twin, "was_here": True}
            stored = games.add_past(record.game, moment_in(record.played, now) if record.played else now)
        return {"id": stored.id, "was_here": False}

    @routes.post("/_/history/result")
    def enter_result() -> EnteredView:
        away, now = parse_body(GameAway), time.time()
        if not FIRST_DAY <= away.day <= local_time(now).date():
            raise Refused(f"Choose a day between {FIRST_DAY.year} and today.")
        # The game is named for its request, so that one that is sent twice is entered once.
        game_id = hashlib.sha256(away.model_dump_json().encode()).hexdigest()[:12]
        with one_at_a_time:
            if not (was_here := store.load(game_id) is not None):
                moment = moment_in(min(away.day, day_of(now)), now)
                store.add(away.game(store.ledger()), moment, on_table=False, game_id=game_id)
        return {"id": game_id, "was_here": was_here}

    @routes.post("/_/history/<game_id>/result")
    def change_result(game_id: str) -> EnteredView:
        ending = parse_body(Ending)

        def decide(game: Game) -> list[ev.Action]:
            if game.result is None or not is_only_a_result(game):
                raise Refused("This game has a score sheet. Correct it there, or put it on the board.", 409)
            return [ev.Correct(game.result, ending.result(game.setup))]

        games.transact(decide, "tap", game_id)
        return {"id": game_id, "was_here": True}

    return routes
