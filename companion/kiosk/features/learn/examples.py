"""The pictured examples of the rules page. The engine counts each, so the page cannot disagree with a verdict."""

from __future__ import annotations

from typing import TypedDict

from companion.cribbage import Variant, codes, count_hand, count_play, parse_cards, parse_play, say


class ExampleView(TypedDict):
    cards: list[str]
    lit: list[str]
    points: int
    said: str


class PlayExampleView(ExampleView):
    counts: list[int]


def hand_example(text: str, crib: bool = False, five_card: bool = False) -> ExampleView:
    """Four cards, or in five-card three, and then the starter."""
    cards = parse_cards(text)
    score = count_hand(cards[:-1], cards[-1], crib=crib, variant=Variant(five_card=five_card))
    lit = {card for found in score.combinations for card in found.cards}
    if any(found.kind == "nobs" for found in score.combinations):
        lit.add(cards[-1])
    return {"cards": codes(cards), "lit": codes(sorted(lit)), "points": score.points, "said": say(score)}


def play_example(text: str) -> PlayExampleView:
    """Cards in the order played, perhaps with a go. It is the last card that is scored."""
    plays = count_play(parse_play(text))
    score = plays[-1].score
    lit = {card for found in score.combinations for card in found.cards}
    return {
        "cards": codes(play.card for play in plays),
        "counts": [play.count for play in plays],
        "lit": codes(sorted(lit)),
        "points": score.points,
        "said": say(score),
    }
