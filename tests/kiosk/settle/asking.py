"""Asking Settle it about the game on the table, as its page does."""

import uuid

from tests.support.games import game_of


def actions_of(lines):
    """The actions of a record's lines, in a deal of South's."""
    return [event.action for event in game_of(f"Deal: South; {lines}").events[1:]]


def offered(client):
    return client.get("/_/settle/game").json["game"]


def about_show(show, cards=None, **more):
    *hand, starter = cards.split() if cards else [*show["hand"], show["starter"]]
    return {"of": {"game": show["game"], "slot": show["slot"]}, "hand": hand, "starter": starter, **more}


def check(client, show, cards=None, **more):
    return client.post("/_/settle/show", json=about_show(show, cards, **more))


def about_card(client, place, **more):
    game = offered(client)
    return {"of": {"game": game["id"], "event": game["play"][place]["event"]}, **more}


def card_verdict(client, place, **more):
    return client.post("/_/settle/play", json=about_card(client, place, **more))


def finish(client, **more):
    game = offered(client)
    return client.post("/_/settle/out", json={"of": {"game": game["id"], "deal": game["finish"]["deal"]}, **more})


def choice(offer, label, about):
    """The request that takes up the first of an offer's orders with this label."""
    order = [each["label"] for each in offer["orders"]].index(label)
    return {"id": uuid.uuid4().hex, "game": offer["game"], "seen": offer["seen"], "order": order, "about": about}


def assert_applies_once(kiosk, client, kind, about, label, scores):
    """The order leaves `scores`, however often and from whichever screen it is sent, and one Undo takes it back."""
    before = kiosk.games.current.game
    offer = client.post(f"/_/settle/{kind}", json=about).json["offer"]
    chosen, elsewhere = choice(offer, label, about), choice(offer, label, about)
    replies = [client.post(f"/_/rulings/{kind}", json=each) for each in (chosen, chosen, elsewhere)]
    assert [reply.status_code for reply in replies] == [200, 200, 409]
    after = kiosk.games.current.game
    assert after.scores == scores
    assert client.post("/_/game/undo", json={"game": offer["game"], **replies[1].json}).status_code == 200
    undone = kiosk.games.current.game
    assert (undone.scores, undone.deals, undone.winner) == (before.scores, before.deals, before.winner)
    assert client.post("/_/game/redo").status_code == 200
    return after
