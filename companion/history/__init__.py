"""What games add up to: summaries, players, tallies, matches and standings. Pure."""

from companion.history.career import CareerJson, career_of
from companion.history.days import FIRST_DAY, LAST_DAY, day_of, local_time, moment_in, seconds_left
from companion.history.edits import (
    add_player,
    can_remove,
    find_player,
    merge,
    remove_player,
    rename,
    separate,
    set_opening,
)
from companion.history.ledger import Ledger, Lineup
from companion.history.matches import match_standing
from companion.history.played import PlayedGame, kind_of
from companion.history.register import Balance, Register
from companion.history.speech import say_tally
from companion.history.standings import StandingJson, rank_players
from companion.history.summaries import Summary, is_itemised, summarise, totals
from companion.history.tallies import TallyJson, latest_lineups, tally

__all__ = [
    "FIRST_DAY",
    "LAST_DAY",
    "Balance",
    "CareerJson",
    "Ledger",
    "Lineup",
    "PlayedGame",
    "Register",
    "StandingJson",
    "Summary",
    "TallyJson",
    "add_player",
    "can_remove",
    "career_of",
    "day_of",
    "find_player",
    "is_itemised",
    "kind_of",
    "latest_lineups",
    "local_time",
    "match_standing",
    "merge",
    "moment_in",
    "rank_players",
    "remove_player",
    "rename",
    "say_tally",
    "seconds_left",
    "separate",
    "set_opening",
    "summarise",
    "tally",
    "totals",
]
