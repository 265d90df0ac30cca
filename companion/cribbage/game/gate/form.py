"""What no event may be, whoever reports it and whenever."""

from companion.cribbage.cards import DECK, Card
from companion.cribbage.errors import CardError, RuleError
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action
from companion.cribbage.game.state import Game
from companion.cribbage.speech import number

MAX_POINTS = 121
MAX_REASON = 120


def check_form(game: Game, action: Action) -> None:
    """It looks at the log and the setup alone, so the rest of `game` may be out of date."""
    setup, variant = game.setup, game.variant
    for name in ("seat", "dealer", "winner"):
        seat = getattr(action, name, None)
        if seat is not None and not 0 <= seat < setup.seats:
            raise RuleError(f"There is no such seat at a table of {setup.seats}.")
    match action:
        case ev.Peg(points=points) | ev.PegPlay(points=points) | ev.Muggins(points=points) if (
            not 0 <= points <= MAX_POINTS
        ):
            raise RuleError(f"Points are a whole number from 0 to {MAX_POINTS}.")
        case ev.Adjust(points=points) | ev.AsPegged(points=points) if abs(points) > MAX_POINTS:
            raise RuleError(f"A score moves by at most {MAX_POINTS}.")
        case ev.Adjust(reason=reason) if len(reason) > MAX_REASON or not reason.isprintable():
            raise RuleError(f"A reason is one line of at most {MAX_REASON} characters.")
        case ev.Show(cards=cards) if len(cards) not in (0, variant.hand_size):
            raise CardError(f"A hand is {number(variant.hand_size)} cards, not {len(cards)}.")
        case ev.Crib(cards) if len(cards) != variant.crib_size:
            raise CardError(f"A crib is {number(variant.crib_size)} cards, not {len(cards)}.")
        case ev.StarterRank(rank):
            Card.of_rank(rank)
        case ev.ShowRanks(seat, ranks, flush):
            size = variant.show_size(crib=seat is None)
            if len([*map(Card.of_rank, ranks)]) != size:
                raise CardError(f"A {'crib' if seat is None else 'hand'} is {number(size)} cards, not {len(ranks)}.")
            if flush not in (0, size, size + 1):
                raise CardError(f"A flush is of {number(size)} cards, or {number(size + 1)} with the starter.")
        case ev.Throw(cards=thrown) if len(thrown) != variant.thrown:
            raise CardError("Each of two players throws two cards to the crib; of three or four, one.")
        case ev.Told(about, cards) if not ev.SUBJECT.fullmatch(about) or len(cards) > len(DECK):
            raise RuleError(
                "What the table told is named in lower-case words joined by hyphens, with at most 52 cards."
            )
        case ev.Result(winner, scores):
            target = variant.target_of(setup.side(winner))
            out = [side for side, score in enumerate(scores) if score < 0 or variant.is_out(side, score)]
            if len(scores) != setup.sides or out != [setup.side(winner)] or scores[out[0]] != target:
                raise RuleError(f"A result gives {setup.sides} scores: {target} for the winner, and less for the rest.")
        case ev.Correct(_, inner) | ev.Insert(_, inner) if inner is not None:
            check_form(game, inner)
    if (earlier := ev.event_named(action)) is not None:
        named = game.events[earlier - 1].action if 1 <= earlier <= len(game.events) else None
        if named is None or isinstance(named, ev.Correct | ev.Recount | ev.Undo | ev.Redo):
            raise RuleError("A correction or a claim must name something that happened earlier at the table.")
