"""Settling who went out first: a game's last deal, folded on to its end."""

from collections.abc import Iterator, Mapping, Sequence

from companion.coach.verdicts.play import STINKHOLE
from companion.coach.verdicts.verdict import Answer, Step, Verdict
from companion.coach.words import Topic, listed
from companion.cribbage import RuleError, hand_points
from companion.cribbage.game import Game, Line, Reason, extend, extend_checked, hand_is_known, show_name, skunks
from companion.cribbage.game import events as ev

MUGGINS_FIRST = "This game is played with muggins, so that count stays hidden until it has been claimed and called."

Totals = Mapping[int | None, int]  # by seat, and for None the crib

_WHY: dict[Reason | str, tuple[str, str, Topic]] = {
    Reason.MUGGINS: ("by muggins", "Points that are called by muggins are pegged there and then.", "muggins"),
    Reason.PENALTY: ("as a penalty", "A penalty is pegged when it is given.", "out"),
    Reason.ADJUSTED: ("as an adjustment", "The table moved this peg by hand.", "out"),
    Reason.HEAD_START: ("for last", "In five-card, the first deal's pone pegs 3 before it begins.", "out"),
    Reason.STINKHOLE: ("in the stinkhole", STINKHOLE, "out"),
    "heels": ("for heels", "Heels is pegged as the jack is turned, before any card.", "heels"),
    "pegging": ("in the play", "Points in the play are pegged at once, before any hand.", "play"),
    "hand": ("for the hand", "Hands are counted in turn from the dealer's left, so the dealer's comes last.", "show"),
    "crib": ("for the crib", "The crib is counted after every hand.", "show"),
    "other": ("by hand", "The table pegged these after the show.", "out"),
}


def unknown_shows(game: Game) -> list[int | None]:
    """The hands, and for None the crib, that are neither counted nor known from their cards."""
    return [owner for owner in _uncounted(game) if _known_points(game, owner) is None]


def judge_finish(game: Game, pegged: Sequence[tuple[int, int]] = (), totals: Totals | None = None) -> Verdict:
    """Who goes out, if the latest deal goes on with these (seat, points) `pegged` in the play, and then its show.

    Hands that are known count as they are, and `totals` give the others. Raises `RuleError` for a total that cannot
    be, or one that is needed and not given.
    """
    totals = totals or {}
    for owner, points in totals.items():
        if points not in game.variant.possible_totals(crib=owner is None):
            raise RuleError(f"{show_name(game, owner)} cannot make {points}. Count it again; for nothing, give 0.")
    is_mid_play = game.phase == "play" and bool(game.deal.plays) and not pegged
    game = extend(game, [ev.PegPlay(seat, points, extra=True) for seat, points in pegged])
    for owner in _uncounted(game):
        if game.winner is None:
            game = _count(game, owner, totals)
    steps = tuple(_step(game, line) for line in game.deal.lines if _is_worth_telling(line))
    caveat = "It is not over in the game's log. This verdict holds if nothing more is pegged in it."
    answers = [Answer("What about the rest of the play?", caveat, "play")] if is_mid_play else []
    if game.winner is None:
        standing = listed(f"{_side(game, side)} on {score}" for side, score in enumerate(game.scores))
        answer = Answer("Who went out first?", f"Nobody has reached game. The deal leaves {standing}.", "out")
        return Verdict(None, "Nobody is out yet.", "out", steps, answers=(answer, *answers))
    winner = game.setup.side(game.winner)
    headline = f"{_side(game, winner)} went out first."
    return Verdict(None, headline, "out", steps, answers=(*_too_late(game, winner, totals), *answers))


def _side(game: Game, side: int) -> str:
    return listed(game.setup.players[seat] for seat in game.setup.members(side))


def _uncounted(game: Game) -> list[int | None]:
    def is_counted(owner: int | None) -> bool:
        slot = game.deal.shown(owner)
        return slot is not None and not slot.hidden and (slot.stage in ("done", "unshown") or slot.said is not None)

    return [owner for owner in game.show_order if not is_counted(owner)]


def _known_points(game: Game, owner: int | None) -> int | None:
    deal = game.deal
    if (slot := deal.shown(owner)) and slot.score:
        return slot.score.points
    if owner is not None and deal.starter and hand_is_known(game, owner):
        return hand_points(deal.hand(owner), deal.starter[0])
    return None


def _count(game: Game, owner: int | None, totals: Totals) -> Game:
    if _known_points(game, owner) is not None:
        if game.setup.rules.muggins:
            raise RuleError(MUGGINS_FIRST)
        return extend(game, [] if owner is None else [ev.Show(owner)])
    if owner not in totals:
        raise RuleError(f"Nobody is out before {show_name(game, owner)} is counted. What does it make?")
    seat = game.deal.dealer if owner is None else owner
    return extend_checked(game, [ev.Peg(seat, totals[owner], "crib" if owner is None else "hand")])


def _is_worth_telling(line: Line) -> bool:
    is_show = line.part in ("hand", "crib") and line.reason is not Reason.REPEATED
    return bool(line.points) or is_show or line.reason is Reason.STINKHOLE


def _step(game: Game, line: Line) -> Step:
    slot, side = game.deal.slot(line.slot), game.setup.side(line.seat)
    what, rule, topic = _WHY.get(line.reason) or _WHY["heels" if slot and slot.kind == "heels" else line.part]
    score = min(line.scores[side], game.variant.target_of(side))
    moved = f"goes back {-line.points}" if line.points < 0 else f"takes {line.points or 'nothing'}"
    words = f"{game.name_on(line)} {moved} {what}, {'to' if line.points else 'and stays on'} {score}"
    return Step(words, (), line.points, score, rule, topic)


def _too_late(game: Game, winner: int, totals: Totals) -> Iterator[Answer]:
    variant = game.variant
    rule = f"The game ends the moment a peg reaches {variant.target_of(winner)}, and nothing after that is counted."
    yield Answer("Who went out first?", f"{_side(game, winner)}. {rule}", "out")
    for side, score in enumerate(game.scores):
        if side == winner:
            continue
        own = [each for each in _uncounted(game) if variant.side(game.deal.dealer if each is None else each) == side]
        points = [totals.get(owner, _known_points(game, owner)) for owner in own]
        to_come = sum(filter(None, points))
        words = f"The score stays on {score}{('', ', which is a skunk', ', a double skunk')[skunks(game)[side]]}."
        if variant.is_out(side, score + to_come):
            words += f" The {to_come} still to count would have been enough, but their turn never came."
        elif to_come and None not in points:
            words += f" Even the {to_come} still to count would have fallen short."
        yield Answer(f"What about {_side(game, side)}?", words, "out")
