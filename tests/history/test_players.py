import pytest

from companion.cribbage import RuleError
from companion.history import Balance, Ledger, add_player, merge, remove_player, rename, separate, set_opening, tally
from tests.history.results import TODAY, edited, ledger_of, result

LEDGER = ledger_of(result("North South", 121, 100), result("Nort South", 121, 99), result("EAST NORTH", 121, 98))


def wins(ledger):
    tallies = (tally(ledger, lineup, TODAY)["sides"] for lineup in ledger.lineups)
    return [{side["name"]: side["ever"]["games"] for side in sides} for sides in tallies]


def test_players_are_made_from_the_names_in_games_as_first_spelt_and_the_latest_first():
    assert LEDGER.players == ["EAST", "North", "Nort", "South"]
    assert LEDGER.games_played == {"North": 2, "South": 2, "Nort": 1, "EAST": 1}


def test_a_merge_joins_the_tallies_and_can_be_taken_back():
    merged = edited(LEDGER, merge, "nort", "north")
    assert (merged.players, merged.other_names("North")) == (["EAST", "North", "South"], ["Nort"])
    assert wins(merged) == [{"North": 2, "South": 0}, {"EAST": 1, "North": 0}]
    apart = edited(merged, separate, "Nort")
    assert (apart.players, wins(apart)) == (LEDGER.players, wins(LEDGER))


def test_separating_the_middle_of_a_chain_takes_its_own_names_with_it():
    chain = edited(edited(edited(LEDGER, add_player, "West"), merge, "Nort", "North"), merge, "North", "West")
    assert chain.player("Nort") == "West"
    assert edited(chain, separate, "North").player("Nort") == "North"


def test_merged_names_that_meet_at_a_table_are_two_people_there():
    merged = ledger_of(*LEDGER.games, result("Nort North", 121, 0), register=merge(LEDGER, "Nort", "North"))
    assert wins(merged)[-1] == {"Nort": 1, "North": 0}


def test_opening_balances_follow_a_merge_and_its_undoing():
    ledger = edited(LEDGER, set_opening, (Balance(("North",), 10), Balance(("South",), 20)))
    ledger = edited(ledger, set_opening, (Balance(("South",), 3), Balance(("Nort",), 4)))
    merged = edited(ledger, merge, "Nort", "North")
    assert wins(merged)[0] == {"North": 16, "South": 23}
    assert wins(edited(merged, separate, "Nort")) == wins(ledger)


def test_renaming_to_a_merged_name_makes_it_the_chief_one():
    register, _ = rename(edited(LEDGER, merge, "North", "Nort"), "Nort", "North")
    assert Ledger(LEDGER.games, register).other_names("North") == ["Nort"]


def test_a_rename_carries_the_register_with_it():
    ledger = edited(edited(LEDGER, merge, "Nort", "North"), set_opening, (Balance(("Nort",), 1), Balance(("West",))))
    register, renaming = rename(ledger, "north", "  Far   North ")
    assert (set(register.names), renaming("NORTH"), renaming("Nort")) == (
        {"Far North", "Nort", "West"},
        "Far North",
        "Nort",
    )


def test_an_added_player_can_be_taken_off_until_they_have_played():
    added = edited(LEDGER, add_player, "West")
    assert (added.players[-1], edited(added, remove_player, "west").players) == ("West", LEDGER.players)


@pytest.mark.parametrize(
    ("edit", "details", "message"),
    [
        (add_player, ["south"], "South is on the list"),
        (add_player, [" "], "needs a name"),
        (remove_player, ["South"], "has games"),
        (rename, ["Nort", "north"], "already a player called North.*merge"),
        (rename, ["West", "Wes"], "no such player"),
        (rename, ["North", "N" * 41], "too long"),
        (merge, ["North", "South"], "sat at one table"),
        (merge, ["North", "north"], "someone other"),
        (separate, ["North"], "not merged"),
        (set_opening, [(Balance(("North",), 1), Balance(("north",)))], "share the name"),
        (set_opening, [(Balance(("North", "East"), 1), Balance(("South",)))], "two pairs of partners"),
    ],
)
def test_refusals(edit, details, message):
    with pytest.raises(RuleError, match=message):
        edit(LEDGER, *details)
