"""Every kind of moment that the game page has, as a record and a way of scoring."""

from tests.support.games import DEAL_X, WORKED_DEAL, WORKED_PLAY

LONG = ["Great-aunt Wilhelmina of Lower Slaughter", "Great-aunt Wilhelmina of Upper Slaughter", "Great-aunt Maud"]
MUGGINS = "Rules: muggins;"
SOME = "Deal: South; North: adjust 104; South: adjust 113;"
THREE = f"Players: {', '.join(LONG)}; Deal: {LONG[2]}; {LONG[0]}: adjust 112; {LONG[1]}: adjust 100;"
FOUR = "Players: Margaret, Geoffrey, Winifred, Bartholomew; Rules: muggins; Deal: Bartholomew; Geoffrey: adjust 105;"
TOTALS = "Play over; North: pegs 12 for hand; South: pegs 4 for hand; South: pegs 2 for crib"

# By name: the record, the way of scoring, and words of the prompt.
MOMENTS = {
    "cut": ("", "totals", "cut?"),
    "pegging": (SOME, "totals", "Peg the play"),
    "three pegging": (THREE, "totals", "Peg the play"),
    "four pegging": (FOUR + "Margaret: pegs 2 for the play", "totals", "Peg the play"),
    "starter by rank": ("Deal: South", "ranks", "Tap the starter"),
    "cards": (MUGGINS + "Deal: South; Starter: 5S; North: 8S; South: AC; North: 6D; South: QH", "cards", "on 25"),
    "foul": ("Deal: South; North: KS; South: QH; North: 5C; North: 6H; South: 4D [camera]", "cards", "passed on"),
    "total": (SOME + "Play over", "totals", "How many in North"),
    "second total": (FOUR + "Play over; Margaret: pegs 8 for hand", "totals", "How many in Geoffrey"),
    "ranks": ("Deal: South; Starter: 5; Play over", "ranks", "Tap in North"),
    "known hand": (DEAL_X, "cards", "Count North"),
    "crib": (DEAL_X + "South: shows", "cards", "Tap in South"),
    "claim": (WORKED_PLAY.replace("Deal:", MUGGINS + "Deal:"), "cards", "how many for the 7"),
    "call": (MUGGINS + DEAL_X + "North: pegs 2 for hand", "cards", "Muggins for any more"),
    "done": (WORKED_DEAL, "cards", "deals next"),
    "done by totals": (MUGGINS + "Deal: South;" + TOTALS, "totals", "deals next"),
    "three done": (
        THREE + "Play over;" + "".join(f"{name}: pegs 4 for hand;" for name in LONG) + f"{LONG[2]}: pegs 2 for crib",
        "totals",
        "deals next",
    ),
    "over": ("Deal: South; South: adjust 80; North: adjust 115; Play over; North: pegs 8 for hand", "totals", "wins"),
}
