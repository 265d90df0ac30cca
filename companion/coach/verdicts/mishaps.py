"""The usual ruling on a mishap. What the game's log cannot tell is asked, and the ruling is only offered."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from companion.coach.verdicts.orders import OVER_PEGGING, Order, reopened
from companion.coach.words import listed
from companion.cribbage import JACK, number
from companion.cribbage.game import Foul, Game, Line, Reason, renege_penalty, standing_events
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action

Mishap = Literal["misdeal", "renege", "forgotten-heels", "over-pegging", "false-game", "peeking"]

SMALL_PENALTY = 2
FALSE_GAME = 15  # how far the offender goes back
MOST_TOO_MANY = 24
MOST_PEGS_SINCE = 4
BY_HAND = (Reason.BY_HAND, Reason.IN_PLAY, Reason.EXTRA)
RENEGE = "Cards played since the go come back, their points are cancelled, and the opponent takes 2 a card that fitted."
GAME_IS_OVER = "The game is over, and nothing is pegged after the winning point. To rule on this, undo the win first."


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    choices: Sequence[str]


@dataclass(frozen=True, slots=True)
class Finding:
    """The ruling in words. With no `orders`, there is nothing to change."""

    text: str
    orders: Sequence[Order] = ()


class _Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class _Hearing:
    """Gives out the table's answers, each the place of a choice, in the order in which they are asked for."""

    def __init__(self, game: Game, answers: Sequence[int]) -> None:
        self._game = game
        self._answers = iter(answers)

    def ask(self, text: str, *choices: str) -> int:
        answer = next(self._answers, None) if len(choices) > 1 else 0
        if answer is None or answer not in range(len(choices)):
            raise _Unanswered(Question(text, choices))
        return answer

    def who(self, text: str) -> int:
        return self.ask(text, *self._game.setup.players)

    def how_many(self, text: str, most: int) -> int:
        return 1 + self.ask(text, *map(str, range(1, most + 1)))


def hear(game: Game, mishap: Mishap, answers: Sequence[int]) -> Question | Finding:
    """The next question, or once `answers` are enough the ruling. The game must have a deal."""
    try:
        return _RULINGS[mishap](game, _Hearing(game, answers))
    except _Unanswered as unanswered:
        return unanswered.question


def _takers(game: Game, offender: int) -> Iterator[tuple[int, str]]:
    """A seat and a name for each side that could take a penalty, from the offender's left."""
    setup = game.setup
    for side in dict.fromkeys(map(setup.side, setup.left_of(offender))):
        if side != setup.side(offender):
            yield game.variant.seat_for(side), setup.side_name(side)


def _penalties(game: Game, offender: int, points: int, reason: str, first: Sequence[Action] = ()) -> list[Order]:
    return [
        Order(f"Give {name} {points}", [*first, ev.Adjust(seat, points, reason, penalty=True)])
        for seat, name in _takers(game, offender)
    ]


def _misdeal(game: Game, hearing: _Hearing) -> Finding:
    if game.winner is not None:
        return Finding(GAME_IS_OVER)
    deal, names = game.deal, game.setup.players
    dealer = deal.dealer
    early, late = "Before the throw to the crib", "After the throw"
    if game.phase == "done":
        choices = (
            f"In deal {deal.number}, just counted",
            f"In the next: {early.lower()}",
            f"In the next: {late.lower()}",
        )
        when = hearing.ask("When was the wrong number of cards seen?", *choices)
        dealer, is_early, is_logged = (game.next_dealer if when else dealer), when == 1, not when
    else:
        is_logged = bool(deal.turned or deal.plays or deal.slots or any(line.part != "other" for line in deal.lines))
        is_early = not is_logged and not hearing.ask("When was the wrong number of cards seen?", early, late)
    again = f"{names[dealer]} deals again"
    if is_logged:
        text = f"The points of deal {deal.number} are withdrawn, and {again}."
        return Finding(text, [Order("Deal again", [ev.Misdeal()])])
    if not is_early:
        return Finding(f"{again}. Nothing has been pegged in this deal, so nothing is withdrawn.")
    text = f"{again}. Traditionally pone takes {SMALL_PENALTY} as well."
    return Finding(text, _penalties(game, dealer, SMALL_PENALTY, "misdeal")[:1])


def _renege(game: Game, hearing: _Hearing) -> Finding:
    deal = game.deal
    if foul := next((foul for foul in deal.fouls if foul.go), None):
        *back, penalty = renege_penalty(game, foul)
        assert isinstance(penalty, ev.Adjust)
        orders = _for_each_card(game, penalty.seat, back, least=penalty.points // 2)
        return Finding(f"{foul.message} {RENEGE}", orders)
    if game.winner is not None:
        return Finding(GAME_IS_OVER)
    seat = hearing.who("Who said go with a card that fitted?")
    name = game.setup.players[seat]
    passes = [go for go in deal.passes if go.seat == seat]
    if passes:
        go = passes[hearing.ask("Which go was it?", *(f"The go on {each.count}" for each in passes))]
        *back, penalty = renege_penalty(game, Foul("renege", go.after, seat, "", False, go))
        assert isinstance(penalty, ev.Adjust)
        taker, in_time = penalty.seat, deal.plays[-1].event == go.after and deal.round == go.round
    else:
        pegs = [line for line in deal.lines if line.slot is None and line.reason in BY_HAND][-MOST_PEGS_SINCE:]
        latest = [pegs[-taken:] for taken in range(1, len(pegs) + 1)]
        choices = "Nothing yet", "A card was played, and nothing pegged", *(_pegs(game, each) for each in latest)
        answer = hearing.ask(f"What has happened since {name} said go?", *choices)
        back = [ev.Correct(line.event, None) for line in (latest[answer - 2] if answer >= 2 else ())]
        taker, in_time = game.variant.opponent(seat), not answer
    if in_time:
        text = f"Nobody has pegged or played since, so {name} takes the go back and plays. There is no penalty."
        return Finding(text, [Order("Take the go back", back)] if back else [])
    return Finding(f"That is a renege by {name}. {RENEGE}", _for_each_card(game, taker, back, least=1))


def _pegs(game: Game, lines: Sequence[Line]) -> str:
    return listed(f"{game.name_on(line)} pegged {line.points}" for line in lines)


def _for_each_card(game: Game, taker: int, back: Sequence[Action], least: int) -> list[Order]:
    name = game.setup.players[taker]
    return [
        Order(
            f"Give {name} {2 * cards}",
            [*back, ev.Adjust(taker, 2 * cards, "renege", penalty=True)],
            f"If {number(cards)} {'card' if cards == 1 else 'cards'} fitted",
        )
        for cards in range(least, max(least + 1, game.variant.hand_size))
    ]


def _heels(game: Game, hearing: _Hearing) -> Finding:
    if game.winner is not None:
        return Finding(GAME_IS_OVER)
    deal, names = game.deal, game.setup.players
    dealer = deal.dealer
    first: list[Action] = []
    if game.phase == "done" and hearing.ask(
        "Which deal had the jack?", f"Deal {deal.number}, just counted", "The next"
    ):
        dealer, first = game.next_dealer, [ev.NewDeal(game.next_dealer)]
    elif deal.turned and deal.turned.rank == JACK:
        return Finding(f"Heels was not missed: it was scored for {names[dealer]} when the jack was entered.")
    elif deal.turned:
        return Finding(
            f"The starter was entered as {deal.turned.label}. If it is a jack, correct it on the score sheet."
        )
    has_played = not first and (deal.play_over or bool(deal.played_by(dealer)))
    if has_played or hearing.ask(f"Has {names[dealer]}, the dealer, played a card yet?", "Not yet", "Yes"):
        return Finding("Heels is lost once the dealer has played a card, and nobody can take it by muggins.")
    text = f"{names[dealer]} may peg 2 for heels, having played no card."
    return Finding(text, [Order("Peg two for his heels", [*first, ev.StarterRank(JACK)])])


def _over_pegging(game: Game, hearing: _Hearing) -> Finding:
    seat = hearing.who("Who pegged too many?")
    side, name = game.setup.side(seat), game.setup.players[seat]
    if game.winner is not None:
        return _false_game(game, hearing) if side == game.setup.side(game.winner) else Finding(GAME_IS_OVER)
    if not game.scores[side]:
        return Finding(f"{name} is on 0, so has not pegged too many here.")
    excess = hearing.how_many(f"How many too many did {name} peg?", min(MOST_TOO_MANY, game.scores[side]))
    back = [ev.Adjust(seat, -excess, OVER_PEGGING, penalty=True)]
    orders = [*_penalties(game, seat, excess, OVER_PEGGING, back), Order("Only put the score right", back)]
    return Finding(f"{name} goes back {excess} to the true score, and the opponent takes the excess.", orders)


def _false_game(game: Game, hearing: _Hearing) -> Finding:
    seat = hearing.who("Who claimed game?") if game.winner is None else game.winner
    side, name = game.setup.side(seat), game.setup.players[seat]
    reason = "a false claim of game"
    put_right: list[Action] = []
    if game.winner is None:
        excess = hearing.how_many(f"With all that is truly due, how many short of game is {name}?", MOST_TOO_MANY)
        score = game.scores[side]
        text = f"{name} pegs only what is truly due"
    else:
        excess = hearing.how_many(f"How many too many did {name} peg?", MOST_TOO_MANY)
        score, put_right = _without_the_excess(game, seat, excess)
        if game.variant.is_out(side, score):
            return Finding(f"{name} is out even without those {excess}, so the win stands.")
        text = f"{name} goes back to the true score of {score}"
    back = [*put_right, ev.Adjust(seat, -min(FALSE_GAME, score), reason, penalty=True)]
    orders = _penalties(game, seat, excess, reason, back)
    text += f", and then back {FALSE_GAME} for the false claim. The opponent takes the excess of {excess}."
    return Finding(text, [*orders, Order("Only put the score right", put_right)] if put_right else orders)


def _without_the_excess(game: Game, seat: int, excess: int) -> tuple[int, list[Action]]:
    """The winner's true score, and what takes the `excess` off just before the winning points."""
    side, lines = game.setup.side(seat), game.lines
    won = next((line for line in reversed(lines) if game.setup.side(line.seat) == side), None)
    if won is None:
        return game.scores[side], []
    earlier = lines[: lines.index(won)]
    before = earlier[-1].scores[side] if earlier else 0
    action = next(event.action for event in standing_events(game) if event.id == won.event)
    lowered: Action = ev.Insert(won.event, ev.Adjust(seat, -excess, OVER_PEGGING, penalty=True))
    if before < excess and isinstance(action, ev.Adjust | ev.Peg):
        lowered = ev.Correct(won.event, replace(action, points=action.points - excess))
    return before + won.points - excess, [lowered, *reopened(game)]


def _peeking(game: Game, hearing: _Hearing) -> Finding:
    if game.winner is not None:
        return Finding(GAME_IS_OVER)
    reasons = "looking at the crib", "looking at the bottom card", "moving the wrong peg"
    reason = reasons[hearing.ask("What was it?", *map(str.capitalize, reasons))]
    seat = hearing.who("Who did it?")
    text = f"The opponent takes {SMALL_PENALTY} for {game.setup.players[seat]}'s {reason}."
    return Finding(text, _penalties(game, seat, SMALL_PENALTY, reason))


_RULINGS: dict[Mishap, Callable[[Game, _Hearing], Finding]] = {
    "misdeal": _misdeal,
    "renege": _renege,
    "forgotten-heels": _heels,
    "over-pegging": _over_pegging,
    "false-game": _false_game,
    "peeking": _peeking,
}
