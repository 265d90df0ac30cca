"""Correcting a card from a screen: what is shown before the choice, and what the choice does."""

from tests.support.games import DEAL_X, WORKED_DEAL


def preview(table, **correction):
    return table.client.post(f"/_/history/{table.game['id']}/preview", json={"deal": 1, **correction})


def correct(table, remedy, **correction):
    body = {"deal": 1, "remedy": remedy, "seen": table.game["events"], **correction}
    return table.client.post(f"/_/history/{table.game['id']}/correct", json=body)


def test_a_card_that_makes_33_is_warned_of_before_the_choice(table):
    table.set_out(DEAL_X)
    assert "10♥ would have made 33" in preview(table, old="6H", new="TH").json["notes"][0]


def test_the_starter_and_a_card_of_the_crib_are_said_to_change_places(table):
    table.set_out(WORKED_DEAL)
    assert "change places" in preview(table, old="KD", new="5S").json["notes"][0]
    correct(table, "recount", old="KD", new="5S")
    assert table.game["deal"]["starter"] == "KD"


def test_the_replay_of_a_score_that_was_let_stand_shows_what_was_pegged(table):
    table.set_out(WORKED_DEAL)
    correct(table, "stand", old="KD", new="4C")
    line = table.game["lines"][0]
    replay = table.client.get(f"/_/replay/{table.game['id']}/{line['id']}").json
    assert (line["points"], [side["score"] for side in replay["scores"]]) == (8, [12, 20])


def test_a_rank_is_corrected_with_its_question_about_suits(table):
    table.set_out("Deal: South; Starter: 9; North: shows 7 8 8 K")
    wrong = {"old": "8", "new": "6", "event": 3, "place": 1}
    assert preview(table, **wrong).json["error"] == "Is there a flush?"
    correct(table, "recount", **wrong, flush=4)
    assert table.scores == [12, 0]


def test_a_choice_made_on_scores_that_have_since_moved_is_refused(table):
    table.set_out(WORKED_DEAL)
    seen = table.game["events"]
    table.tap("peg", seat=0, points=2, extra=True)
    assert correct(table, "recount", old="KD", new="4C", seen=seen).status_code == 409
