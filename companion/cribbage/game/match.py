"""Before and after a game: the cut for deal, skunks, match points, and who deals next."""

from dataclasses import dataclass, replace
from typing import TypedDict

from companion.cribbage.game.events import Cut
from companion.cribbage.game.setup import Setup
from companion.cribbage.game.state import Game


class OutcomeJson(TypedDict):
    scores: dict[str, int]
    winner: str | None


@dataclass(frozen=True, slots=True)
class Cutting:
    """The cut for deal: the cuts of this round, the seats that have yet to cut, and at last the dealer."""

    made: tuple[Cut, ...]
    waiting: tuple[int, ...]
    again: bool = False
    dealer: int | None = None


def to_cut(game: Game) -> Cutting:
    """The lowest card deals. Those who tie for lowest cut again."""
    state = Cutting((), tuple(range(game.setup.seats)))
    for cut in game.cuts:
        if cut.seat not in state.waiting:
            continue
        state = replace(state, made=(*state.made, cut), waiting=tuple(s for s in state.waiting if s != cut.seat))
        if not state.waiting:
            lowest = min(made.card.rank for made in state.made)
            tied = tuple(sorted(made.seat for made in state.made if made.card.rank == lowest))
            state = replace(state, dealer=tied[0]) if len(tied) == 1 else Cutting((), tied, again=True)
    return state


def skunks(game: Game) -> tuple[int, ...]:
    """For each side: 1 if it was skunked, 2 if double skunked, else 0."""
    if game.winner is None:
        return (0,) * game.setup.sides
    return tuple(
        sum(score <= line for line in game.variant.skunk_lines(side)) for side, score in enumerate(game.scores)
    )


def standing(game: Game) -> tuple[int, ...]:
    """Each side's match points, with this game's once it is won. Of two losers, the lower sets what a win is worth."""
    points = list(game.setup.standing)
    if game.winner is not None:
        points[game.setup.side(game.winner)] += game.setup.rules.worth(max(skunks(game)))
    return tuple(points)


def match_winner(game: Game) -> int | None:
    """The side that has won the match, if it has an end and that is reached."""
    goal, points = game.setup.rules.match_to, standing(game)
    return points.index(max(points)) if goal is not None and max(points) >= goal else None


def next_game(game: Game) -> tuple[Setup, int]:
    """The setup and first dealer of the game after this one. After a match is won, a new one begins."""
    setup = replace(game.setup, standing=standing(game) if match_winner(game) is None else ())
    if (captain := setup.rules.captain) is not None:
        setup = Setup(setup.players, replace(setup.rules, captain=(captain + 1) % setup.seats))
    if setup.rules.alternate_deal:
        return setup, (game.deals[0].dealer + 1) % setup.seats
    needs = [game.variant.needs(side, score) for side, score in enumerate(game.scores)]
    return setup, max(setup.left_of(game.deal.dealer), key=lambda seat: needs[game.setup.side(seat)])


def outcome(game: Game) -> OutcomeJson:
    """The scores by name, partners each with their shared one, and the name of the player who pegged out."""
    setup = game.setup
    return {
        "scores": {name: game.scores[setup.side(seat)] for seat, name in enumerate(setup.players)},
        "winner": None if game.winner is None else setup.players[game.winner],
    }


def verdict(game: Game) -> str:
    """Who won and who was skunked, in words; nothing while the game goes on."""
    if game.winner is None:
        return ""
    setup = game.setup
    wins = "win" if setup.are_partners(setup.side(game.winner)) else "wins"
    prize = " the game and the match" if match_winner(game) is not None else ""
    said = [f"{setup.side_name(setup.side(game.winner))} {wins}{prize}."]
    for side, depth in enumerate(skunks(game)):
        if depth:
            are = "are" if setup.are_partners(side) else "is"
            said.append(f"{setup.side_name(side)} {are} {'double ' if depth == 2 else ''}skunked.")
    return " ".join(said)
