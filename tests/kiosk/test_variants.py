"""The pages are told the rules by the server."""

import html
import json
import re

from tests.support.coaching import start_game


def test_the_games_view_has_its_own_variant(kiosk, client):
    start_game(kiosk, players=("North", "East", "South"), target=61)
    variant = client.get("/_/game").json["game"]["variant"]
    assert (variant["dealt"], variant["hand_size"], variant["crib_size"], variant["skunk_lines"]) == (5, 4, 4, [30])
    assert set(range(30)) - set(variant["hand_totals"]) == {19, 25, 26, 27}
    assert (variant["sides"], variant["left_of"][1]) == ([[0], [1], [2]], [2, 0, 1])


def test_a_page_has_the_standard_game_for_each_size_of_table(client):
    variants = json.loads(html.unescape(re.search("data-variants='(.*?)'", client.get("/settle").text)[1]))
    assert {seats: variant["dealt"] for seats, variant in variants.items()} == {"2": 6, "3": 5, "4": 5}
    assert (variants["4"]["sides"], variants["4"]["skunk_lines"]) == ([[0, 2], [1, 3]], [90, 60])
