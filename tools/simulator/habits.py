"""How a simulated table plays, and how often things go wrong at it. Every rate is an assumption."""

from __future__ import annotations

from dataclasses import dataclass, fields
from random import Random

# A row or a pile in front of each player, or one of either for all.
LAYOUTS = {"row": 0.25, "overlapped": 0.2, "shared": 0.15, "pile": 0.2, "one pile": 0.2}


@dataclass(frozen=True)
class Habits:
    """What a table does all evening. `draw` gives each habit its share of tables, whatever the others are."""

    layout: str = "row"
    turns_cards: bool = True  # face down after each count
    show: str = "in turn"  # laid out "in turn" or "together"; counted "in place", where played, or "in hand"
    moves_starter: bool = True
    clears_hands: bool = False  # each hand is put away once it is counted
    side_by_side: bool = False  # two players, round a corner
    pace: float = 1.0  # stretches every pause
    dealing: tuple[float, float] = (12, 30)  # seconds to shuffle, deal and throw
    scoring: str = "camera"  # or the play is out of view, and scored by "taps" or "pegs"; on a "laptop", all is
    quick: bool = False  # a card a second
    fans: str = ""  # held cards are in view, "still" or "swaying"
    dithers: bool = False  # one card in four is first held over the table for seconds, and often put back
    takes_back: bool = False  # one card in sixteen is laid, taken back, and another played
    peeks: bool = False  # in every other deal, a corner of the crib or the pack is lifted
    furniture: tuple[str, ...] = ()  # a "box", a "mat" and a "stray" card
    cut_shows: bool = False  # in most deals, the cut for the starter shows another card
    heap: bool = False  # counted hands go face up on a heap
    squares_pack: bool = False  # face up, after each deal
    breaks: bool = False  # one deal in seven stops for minutes
    camera: str = "overhead"  # or at the "side", or "hand-held"
    mirrored: bool = False
    banding: bool = False  # the lamp flickers, so that cards are slower to rest and twice as often unsure

    @property
    def shared(self) -> bool:
        return self.layout in ("shared", "one pile")

    @property
    def piles(self) -> bool:
        return self.layout in ("pile", "one pile")

    @classmethod
    def draw(cls, rng: Random, scoring: str = "camera") -> Habits:
        def chance(share: float) -> bool:
            return rng.random() < share

        (layout,) = rng.choices(list(LAYOUTS), list(LAYOUTS.values()))
        turns_cards, on_camera = chance(0.75), scoring == "camera"
        show = rng.choice(["in turn", "in turn", "together" if on_camera else "in turn"])
        if layout in ("row", "overlapped") and not turns_cards and on_camera and chance(0.5):
            show = "in place"
        if chance(0.2) or scoring == "laptop":
            show = "in hand"
        overhead = scoring != "laptop"
        return cls(
            layout,
            turns_cards,
            show,
            moves_starter=chance(0.6),
            clears_hands=chance(0.4),
            side_by_side=chance(0.3),
            pace=rng.uniform(0.8, 1.6),
            scoring=scoring,
            quick=chance(0.15),
            fans=rng.choice(["still", "swaying"]) if chance(0.3) and overhead else "",
            dithers=chance(0.25),
            takes_back=chance(0.2),
            peeks=chance(0.15) and overhead,
            furniture=tuple(kind for kind, share in (("box", 0.15), ("mat", 0.15), ("stray", 0.1)) if chance(share)),
            cut_shows=chance(0.2) and overhead,
            heap=chance(0.2) and overhead,
            squares_pack=chance(0.2) and overhead,
            breaks=chance(0.2),
            camera=rng.choices(["overhead", "side", "hand-held"], [0.7, 0.2, 0.1])[0],
            mirrored=chance(0.1),
            banding=chance(0.1),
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
    tapped: float = 0.0  # it is tapped in as well
    # For each deal:
    flash: float = 0.3  # while shuffling, dealing or throwing
    bump: float = 0.05
    light: float = 0.05
    restart: float = 0.03
    renege: float = 0.01  # only where cards are turned over; elsewhere nothing on the table shows it
    wrong_lead: float = 0.005  # only at places of one's own, after the first deal; otherwise nothing shows who is who
    past_31: float = 0.01  # a card that passes 31 is laid and taken back
    crib_tossed: float = 0.02
    # For each hand:
    hand_kept: float = 0.05  # counted without being laid out
    # For each game:
    dealer_unnamed: float = 0.1  # the page draws a dealer, and the table pays no heed
    cut_shown: float = 0.3  # the cut for deal is turned up on the table
    thrown_in: float = 0.4  # face up, at the end
    blind: float = 0.0  # no frames come from the middle of a deal until the next has begun; no such game can be exact
    # Each time that any card is laid face up, or held in view:
    missed: float = 0.02  # for a while
    unsure: float = 0.01  # for a while; one in two, for as long as it lies there
    flicker: float = 0.02  # surely read as another card for up to 0.4 s
    fingered: float = 0.03  # laid, but taken to be held for up to 4 s more
    seems_to_lie: float = 0.02  # held still, but taken to lie for up to 3 s
    no_arm: float = 0.3  # the arm that brings it is not seen
    wrong_arm: float = 0.03  # or is taken to be another player's
    hidden_in_fan: float = 0.15  # in a hand that is not being shown
    pile_forgotten: float = 0.2  # once it is buried, it is just gone
    # For each box or mat:
    unrecognised: float = 0.5  # it looks like any card that has lain there from the start
    # Of a card that is missed or unsure:
    missed_for_good: float = 0.25  # for as long as it lies there
    a_while: float = 10.0  # seconds at most, and at least 1

    @classmethod
    def only(cls, **chances: float) -> Mishaps:
        return cls(**{**{each.name: 0.0 for each in fields(cls)}, "a_while": cls.a_while, **chances})
