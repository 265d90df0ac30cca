"""Seeded property tests: whatever is sent, the answer is a result or a refusal, never a 500 or a traceback.

Routes come from Flask's route map and their bodies from the models that they parse, so a new route is covered as it
is added. FIFTEEN_TWO_ROUNDS=200 makes a longer search.
"""

import contextlib
import os
import re
from urllib.parse import quote

import pydantic
import pytest
from hypothesis import given
from hypothesis import strategies as st
from werkzeug.datastructures import ImmutableMultiDict

from companion.cribbage import CribbageError, parse_cards
from companion.cribbage.record import read_record
from tests.support.any_input import AWKWARD, RAW, WORDS, AnyInput
from tests.support.pictures import encoded, grey_jpeg, png_claiming, quarters
from vision import DECK
from vision.sources import captured

ROUNDS = int(os.environ.get("FIFTEEN_TWO_ROUNDS", "15"))

DEAL = (
    b"Players: North, South\nDeal: South\nStarter: 5S\nNorth: 8S\nSouth: AC\nNorth: 6D\nSouth: QH\n"
    b"South: 5D\nNorth: 9C\nSouth: JS\nNorth: 7H\nCrib: KD 2C 3D 4H\n"
)
UPLOADS = [grey_jpeg(90), grey_jpeg(90)[:200], encoded(quarters(1, 900), "PNG"), png_claiming(9000, 9000), *RAW]


def resume_after(lines):
    def set_table(client):
        game = client.post("/_/history/import", data=b"\n".join(DEAL.split(b"\n")[:lines])).json["id"]
        assert client.post(f"/_/history/{game}/resume").status_code == 200

    return set_table


def start(points=(), **game):
    def set_table(client):
        assert client.post("/_/game/start", json=game).status_code == 200
        for pegged in points:
            assert client.post("/api/peg", json={"player": "North", "points": pegged}).status_code == 200

    return set_table


TABLES = {
    "no game": lambda client: client.post("/_/game/aside"),
    "cutting for deal": start(players=["North", "East", "South", "West"], dealer="cut"),
    "three at muggins": start(players=["North", "East", "South"], dealer=0, rules={"muggins": True}),
    "the play": resume_after(6),
    "the show": resume_after(11),
    "a deal done": resume_after(12),
    "a game won": start([29] * 5, players=["North", "South"], dealer=0),
}


KNOW_NO_GAME = ("/static/", "/_/pair", "/_/devices", "/_/phone/", "/_/decks", "/_/camera/", "/_/settle/")


class Listening:
    """Notes the body's model and the query's names that a route asks for."""

    def __init__(self, monkeypatch):
        self.schema, self.query = None, set()
        validate, get = pydantic.BaseModel.model_validate_json.__func__, ImmutableMultiDict.get

        def noting_validate(model, *args, **options):
            self.schema = self.schema or model.model_json_schema()
            return validate(model, *args, **options)

        def noting_get(mapping, key, *args, **options):
            self.query.add(key)
            return get(mapping, key, *args, **options)

        monkeypatch.setattr(pydantic.BaseModel, "model_validate_json", classmethod(noting_validate))
        monkeypatch.setattr(ImmutableMultiDict, "get", noting_get)


@pytest.fixture
def offline_client(make_kiosk, monkeypatch):
    """Whatever address or number is made up, no camera is opened and no poll waits."""
    monkeypatch.setattr(captured, "open_stream", lambda url: None)
    monkeypatch.setattr(captured, "open_webcam", lambda number: None)
    monkeypatch.setattr("companion.kiosk.http.requests.POLL_SECONDS", 0)
    monkeypatch.setattr("companion.kiosk.http.requests.LEFT_CHECK_SECONDS", 0)
    monkeypatch.setattr("companion.kiosk.features.devices.throttle.MINUTE", 0)
    return make_kiosk().core.app.test_client()


def make_request(rule, method, made_up, asked, game):
    def in_url(name):
        if "game" in name and game and made_up.chance(0.8):
            return game
        return quote(str(made_up.number(name) if made_up.chance(0.4) else made_up.text(name)), "", errors="replace")

    path = re.sub(r"<(?:[^:>]+:)?(\w+)>", lambda variable: in_url(variable[1]) or "0", rule.rule)
    query = "&".join(f"{name}={in_url(name)}" for name in sorted(asked.query) if made_up.chance(0.7))
    if method == "GET":
        body = None
    elif asked.schema:
        body = made_up.body(asked.schema)
    else:
        body = made_up.dice.choice([b"{}", made_up.mangled(DEAL), made_up.dice.choice(UPLOADS)])
    return f"{path}?{query}", body


def look_round(client):
    """The game on the table, and the views from which the names of things can be learned."""
    game = next((game["id"] for game in client.get("/_/history").json["games"] if game["on_table"]), None)
    return game, [client.get(view).json for view in ("/_/devices", "/_/count", "/_/game", f"/_/history/{game}")]


def feed(client, rule, method, made_up, asked, game):
    """Whether any request was accepted. One with a body gets more tries, until one is."""
    asked.schema, asked.query, accepted = None, set(), False
    for attempt in range(4 * ROUNDS):
        if attempt >= ROUNDS and (accepted or not asked.schema):
            break
        path, body = make_request(rule, method, made_up, asked, game)
        sent = f"{method} {path[:200]} {body!r:.400}"
        try:
            reply = client.open(path, method=method, data=body)
        except Exception as error:
            error.add_note(sent)
            raise
        answer = reply.json if reply.is_json else None
        assert reply.status_code < 500, sent
        assert reply.status_code < 400 or answer["error"], sent
        made_up.answered(answer["error"] if reply.status_code >= 400 else "")
        if reply.status_code < 300:
            made_up.hear(answer)
            accepted = True
    return accepted


@pytest.mark.parametrize("table", TABLES)
def test_every_route_answers_any_input_with_a_result_or_a_refusal(offline_client, monkeypatch, caplog, table):
    client, asked = offline_client, Listening(monkeypatch)
    took_a_body, disturbed = set(), True
    for rule in client.application.url_map.iter_rules():
        if rule.rule.startswith(KNOW_NO_GAME) and table != "the play":
            continue
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
            if disturbed:
                TABLES[table](client)
                game, views = look_round(client)
            made_up = AnyInput(f"{table} {method} {rule.rule}")
            made_up.hear([*views, {"game": game}])
            accepted = feed(client, rule, method, made_up, asked, game)
            disturbed = accepted and method != "GET"
            if accepted and asked.schema:
                took_a_body.add(rule.rule)
    assert not [record.getMessage() for record in caplog.records if record.exc_info]
    assert len(took_a_body) >= 8, "too little of this input gets past validation to show anything"


CARD_TEXT = st.lists(st.sampled_from([*DECK, *WORDS, *AWKWARD, ",", " "]) | st.text(max_size=4), max_size=7).map(
    "".join
)


@given(CARD_TEXT)
def test_any_text_is_cards_or_a_one_line_refusal(text):
    try:
        cards = parse_cards(text)
    except CribbageError as refusal:
        message = str(refusal)
    else:
        assert parse_cards([str(card) for card in cards]) == cards
        return
    assert len(message.splitlines()) == 1
    assert len(message) < 300


def test_any_mangled_record_is_a_game_or_a_one_line_refusal():
    made_up, outcomes = AnyInput("record"), set()
    for content in [*RAW, *(made_up.mangled(DEAL) for _ in range(50 * ROUNDS))]:
        message = None
        try:
            read_record(content)
        except CribbageError as refusal:
            message = str(refusal)
        assert message is None or len(message.splitlines()) == 1, content
        outcomes.add(message is None)
    assert outcomes == {True, False}


@given(st.binary(max_size=200) | st.text(max_size=200).map(lambda text: DEAL + text.encode()))
def test_any_bytes_are_a_record_or_a_refusal(content):
    with contextlib.suppress(CribbageError):
        assert read_record(content).game.setup.players == ("North", "South")
