"""The worked deal, as its page draws it."""

from __future__ import annotations

from typing import TypedDict

from companion.coach import Topic
from companion.coach.lessons import KEPT, SCENES, SETUP, THROWN, MaximJson, advice_on, game_after, slots_of
from companion.coach.review import ChoiceJson, explain
from companion.coach.verdicts import VerdictJson, cards_of_slot
from companion.cribbage import codes
from companion.cribbage.game import Game
from companion.cribbage.game.events import code_of, likeliest


class LaneView(TypedDict):
    name: str
    front: int
    back: int
    matchPoints: int


class BoardView(TypedDict):
    """The state that `board.js` takes, in that script's spelling."""

    target: int
    skunkLines: tuple[int, ...]
    lanes: list[LaneView]


class HandView(TypedDict):
    name: str
    cards: list[str]


class SceneView(TypedDict):
    title: str
    words: str
    topic: Topic
    question: str
    most: int
    hands: list[HandView]
    crib: list[str]
    starter: str | None
    centre: list[str]
    count: int | None
    board: BoardView


class LessonView(TypedDict):
    scenes: list[SceneView]


class JudgedView(TypedDict):
    verdict: VerdictJson
    board: BoardView


class NamedChoiceView(ChoiceJson):
    name: str


class AdviceView(TypedDict):
    choices: list[NamedChoiceView]
    maxim: MaximJson | None


def scene_view(number: int) -> SceneView:
    """A scene with its cards laid. Its pegs have yet to move, and nothing in it gives the answer."""
    scene, deal = SCENES[number], game_after(number + 1).deal
    slot = next(iter(slots_of(number)), None)
    in_play = slot is not None and not slot.is_show
    centre = cards_of_slot(deal, slot) if slot else ()
    if slot and slot.is_show:
        centre = (*sorted(centre[:-1]), centre[-1])
    moved = likeliest([laid.card for laid in deal.plays]) if in_play else centre
    hands = [sorted([*KEPT[seat], *(() if deal.throws else THROWN[seat])]) for seat in KEPT]
    return {
        "title": scene.title,
        "words": scene.words,
        "topic": scene.topic,
        "question": scene.question,
        "most": max(SETUP.variant.possible_totals(crib=slot.kind == "crib")) if slot and slot.is_show else 5,
        "hands": [
            {"name": name, "cards": codes(card for card in hand if card not in moved)}
            for name, hand in zip(SETUP.players, hands, strict=True)
        ],
        "crib": codes(card for _, thrown in deal.throws for card in thrown if card not in moved),
        "starter": code_of(deal.starter),
        "centre": codes(centre),
        "count": slot.count if slot and in_play else None,
        "board": board_view(game_after(number)),
    }


def board_view(game: Game) -> BoardView:
    pegs = zip(SETUP.players, game.scores, game.back_pegs, strict=True)
    lanes = [LaneView(name=name, front=front, back=back, matchPoints=0) for name, front, back in pegs]
    return {"target": SETUP.rules.target, "skunkLines": game.variant.skunk_lines(0), "lanes": lanes}


def advice_view(number: int) -> AdviceView:
    return {
        "choices": [{"name": SETUP.players[each.seat], **explain(each.choice)} for each in advice_on(number)],
        "maxim": maxim.to_json() if (maxim := SCENES[number].maxim) else None,
    }
