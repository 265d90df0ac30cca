"""What lies about the table all evening, and pictures cards."""

from __future__ import annotations

import random

from .habits import PICTURES_PLAY
from .script import Cards, Clip, Colour, Pose, Script, fanned, one

BEST_HAND = "5H", "5D", "5C", "JS", "5S"
BOARD: Colour = 70, 115, 165


def furnish(rng: random.Random, script: Script) -> None:
    habits, room, game = script.habits, script.room, script.game
    dealt = [str(card) for deal in game.deals for card in (deal.starter, *deal.crib, *deal.hands[0], *deal.hands[1])]
    spare = sorted({*map(str, game.deck)} - {*dealt})
    rng.shuffle(spare)

    def pictured(count: int) -> list[str]:
        in_play = rng.random() < PICTURES_PLAY
        return rng.sample(sorted({*dealt}), count) if in_play else [spare.pop() for _ in range(count)]

    def colour() -> Colour:
        return rng.randrange(20, 150), rng.randrange(20, 110), rng.randrange(20, 170)

    def place(thing: Cards, reach: complex, size: float, askew: float, jutting: float = 0.0) -> None:
        pose = Pose(room.find(reach * size, jutting=jutting), rng.choice((0, 180)) + rng.gauss(0, askew), size)
        script.clips.append(Clip(thing, 0, float("inf"), pose))

    if habits.mat:
        has_them = {*BEST_HAND} <= {*map(str, game.deck)}
        hand = fanned(BEST_HAND if has_them and rng.random() < 0.5 else pictured(5), rng.uniform(12, 18))
        place(Cards(hand.cards, (colour(), 1.25 + 0.8j)), 1.2 + 0.75j, rng.uniform(0.65, 1.1), 4, jutting=0.25)
    if habits.board:
        row = tuple((card, Pose(0.8 * at - 0.8)) for at, card in enumerate(pictured(3)))
        place(Cards(row, (BOARD, 2.8 + 0.8j)), 2.8 + 0.8j, rng.uniform(0.5, 0.7), 3, jutting=0.4)
    if habits.box:
        face = one(pictured(1)[0]).cards
        place(Cards(face, (colour(), rng.uniform(1, 1.2) * (0.37 + 0.52j))), 0.6 + 0.65j, rng.uniform(0.8, 1.15), 25)
    if habits.stray:
        place(one(spare.pop()), 0.55 + 0.6j, 1, 40)
