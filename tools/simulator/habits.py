"""How a simulated table plays, and how often things go wrong at it."""

from dataclasses import dataclass, fields


@dataclass(frozen=True)
class Habits:
    layout: str = "row"  # "row" or "overlapped" in front of each player, or one "shared" row
    turns_cards: bool = True  # face down after each count
    show: str = "in turn"  # hands are laid out "in turn" or "together", or counted "in place" where they were played
    moves_starter: bool = True
    clears_hands: bool = False  # each hand is put down once it is counted
    side_by_side: bool = False  # two players, round a corner
    pace: float = 1.0  # stretches every pause
    dealing: tuple = (12, 30)  # seconds to shuffle, deal and throw
    scoring: str = "camera"  # or the play is out of view, and scored by "taps" or "pegs"

    @classmethod
    def draw(cls, rng, scoring="camera"):
        layout = rng.choice(["row", "row", "overlapped", "shared"])
        turns_cards = rng.random() < 0.75
        in_place = layout != "shared" and not turns_cards and scoring == "camera" and rng.random() < 0.5
        show = "in place" if in_place else rng.choice(["in turn", "in turn", "together"])
        return cls(
            layout,
            turns_cards,
            show if scoring == "camera" else "in turn",
            moves_starter=rng.random() < 0.6,
            clears_hands=rng.random() < 0.4,
            side_by_side=rng.random() < 0.3,
            pace=rng.uniform(0.8, 1.6),
            scoring=scoring,
        )


@dataclass(frozen=True)
class Mishaps:
    """Chances, for each card played unless said otherwise."""

    hover: float = 0.08  # a card, not always the one then played, is held in the air
    nudge: float = 0.06
    relay: float = 0.03  # picked up and laid again
    together: float = 0.06  # the next card follows within 0.4 s
    buried: float = 0.02  # hidden for good by the next card of an overlapped row
    sleeve: float = 0.08
    undone: float = 0.004  # another card is laid first, undone on the page, left lying and then taken back
    # For each deal:
    flash: float = 0.3  # while shuffling, dealing or throwing
    bump: float = 0.05
    light: float = 0.05
    restart: float = 0.03
    renege: float = 0.01  # only where cards are turned over; elsewhere nothing on the table shows it
    wrong_lead: float = 0.005  # only at own rows after the first deal; otherwise nothing shows who is who
    past_31: float = 0.01  # a card that passes 31 is laid and taken back
    crib_tossed: float = 0.01
    # For each hand:
    hand_kept: float = 0.05  # counted without being laid out
    # For each game:
    dealer_unnamed: float = 0.1  # the page draws a dealer, and the table pays no heed
    cut_shown: float = 0.3  # the cut for deal is turned up on the table
    thrown_in: float = 0.4  # face up, at the end
    # Each time that any card is laid face up:
    missed: float = 0.02  # for a while
    unsure: float = 0.01  # for a while; one in two, for as long as it lies there
    flicker: float = 0.02  # surely read as another card for up to 0.4 s
    # Of a card that is missed or unsure:
    missed_for_good: float = 0.1  # for as long as it lies there
    a_while: float = 6.0  # seconds at most, and at least 1

    @classmethod
    def only(cls, **chances):
        return cls(**{**{each.name: 0.0 for each in fields(cls)}, "a_while": 6.0, **chances})


HARSH = Mishaps(a_while=10.0, missed_for_good=0.25, crib_tossed=0.02)
