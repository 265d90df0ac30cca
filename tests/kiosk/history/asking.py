"""What the history's pages ask of the kiosk."""

import secrets

from companion.kiosk.features.history.view import today


def imported(client, record):
    return client.post("/_/history/import", data=record).json["id"]


def enter(client, players, winner, scores, **details):
    names = players.split() if isinstance(players, str) else players
    result = {"players": names, "winner": winner, "scores": scores, "day": str(today()), "id": secrets.token_hex(4)}
    return client.post("/_/history/result", json={**result, **details})


def standings(client, query=""):
    return [
        (row["name"], row["points"], row["spread"]) for row in client.get(f"/_/history/standings?{query}").json["rows"]
    ]


def games_won(client, period="ever"):
    tallies = client.get("/_/history/tallies").json["tallies"]
    return [{side["name"]: side[period]["games"] for side in tally["sides"]} for tally in tallies]
