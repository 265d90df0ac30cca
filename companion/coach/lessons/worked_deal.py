"""The worked deal: a script of what happens, scored by the same rules as any game."""

from dataclasses import dataclass
from functools import cache

from companion.coach.lessons.maxims import FIVE_OR_21, KEEP_LOW, LEAD_LOW, THIRD_OF_A_KIND, Maxim
from companion.coach.review import Decision, decisions_in
from companion.coach.verdicts import (
    Step,
    Verdict,
    cards_of_slot,
    explain,
    judge_show,
    play_slips,
    rule_on,
    steps_of_play,
)
from companion.coach.words import Topic, in_points
from companion.cribbage import BY_CODE, Card, Score
from companion.cribbage.game import Game, Setup, Slot, extend, new_game
from companion.cribbage.game import events as ev

PONE, DEALER = 0, 1
SETUP = Setup(("North", "South"))
NO_HEELS = "The starter scores by itself only when it is a jack: then the dealer takes 2 for his heels."


def _cards(codes: str) -> tuple[Card, ...]:
    return tuple(BY_CODE[code] for code in codes.split())


KEPT = {PONE: _cards("6D 7H 8S 9C"), DEALER: _cards("AC 5D JS QH")}
THROWN = {PONE: _cards("KD 2C"), DEALER: _cards("3D 4H")}


@dataclass(frozen=True, slots=True)
class Scene:
    """One step of the lesson. With a `question`, the learner answers before the pegs move."""

    title: str
    words: str
    topic: Topic
    actions: tuple[ev.TableAction, ...] = ()
    question: str = ""
    maxim: Maxim | None = None


def _lay(
    seat: int, code: str, words: str, *then: ev.TableAction, topic: Topic = "play", maxim: Maxim | None = None
) -> Scene:
    name = SETUP.players[seat]
    title = f"{name} plays {BY_CODE[code].label}"
    return Scene(title, words, topic, (ev.Lay(seat, _cards(code)), *then), f"What does {name} score?", maxim)


SCENES = (
    Scene(
        "Six cards each",
        "South deals, so the crib is South's, and North is called the pone. In a real game nobody sees the other "
        "hand. Here every card is face up, and you keep the score.",
        "deal",
        (ev.NewDeal(DEALER),),
    ),
    Scene(
        "Two each to the crib",
        "Each player keeps four cards and throws two. The four that are thrown make the crib, an extra hand that "
        "the dealer counts at the end. So North throws poor cards, and South can afford useful ones.",
        "deal",
        tuple(ev.Throw(seat, cards) for seat, cards in THROWN.items()),
    ),
    Scene(
        "The starter",
        "North cuts the deck and South turns up the top card. It will be the fifth card of both hands and the crib.",
        "heels",
        (ev.Starter(_cards("5S")),),
        "What does South score for turning it?",
    ),
    _lay(
        PONE,
        "8S",
        "The pone leads. Players take turns to lay a card, and say what all the cards so far add up to.",
        maxim=LEAD_LOW,
    ),
    _lay(DEALER, "AC", "An ace counts one."),
    _lay(PONE, "6D", "Add it to the nine that is there already.", maxim=FIVE_OR_21),
    _lay(DEALER, "QH", "A jack, queen or king counts ten."),
    _lay(
        DEALER,
        "5D",
        "North's seven and nine would both pass 31, so North says “go”. South still has a card that fits, and must "
        "play it. After that nobody can play.",
        ev.Go(),
        topic="go",
        maxim=KEEP_LOW,
    ),
    _lay(PONE, "9C", "The count starts again from nothing. South played last, so North leads.", topic="lead"),
    _lay(DEALER, "JS", "It is South's last card.", maxim=THIRD_OF_A_KIND),
    _lay(PONE, "7H", "This is the last card of all.", topic="go"),
    Scene(
        "North shows",
        "Everyone takes their four cards back, and the pone counts first. With the starter, look for cards that add "
        "up to 15, then pairs, then runs.",
        "show",
        (ev.Show(PONE),),
        "What is North's hand worth?",
    ),
    Scene(
        "South shows",
        "The dealer counts next. Mind the suit of that jack.",
        "show",
        (ev.Show(DEALER),),
        "What is South's hand worth?",
    ),
    Scene(
        "The crib",
        "Last, the dealer turns up the crib and counts it with the same starter.",
        "show",
        (ev.Crib(ev.certain([*THROWN[PONE], *THROWN[DEALER]])),),
        "What is the crib worth?",
    ),
    Scene(
        "That is one deal",
        "The deal now passes to North, and so does the crib. Deal follows deal until a peg reaches 121.",
        "out",
    ),
)


@cache
def game_after(scenes: int) -> Game:
    """The game once so many scenes have been played."""
    return extend(game_after(scenes - 1), SCENES[scenes - 1].actions) if scenes else new_game(SETUP)


def slots_of(scene: int) -> list[Slot]:
    """The chances to score that a scene brings."""
    before = len(game_after(scene).events)
    return [slot for slot in game_after(scene + 1).deal.slots if slot.event > before]


def judge_answer(scene: int, claim: int) -> Verdict:
    """The verdict on the learner's answer to a scene's question."""
    deal, slots = game_after(scene + 1).deal, slots_of(scene)
    if not slots:
        step = Step("No points", deal.starter, 0, 0, NO_HEELS, "heels")
        return Verdict(0, "It scores nothing.", "heels", (step,), (rule_on("", claim, 0, ()),))
    cards = cards_of_slot(deal, slots[0])
    if slots[0].is_show:
        return judge_show(cards[:-1], cards[-1], crib=slots[0].kind == "crib", claims=[("", claim)])
    score = Score(tuple(found for slot in slots if slot.score for found in slot.score.combinations))
    steps = steps_of_play(score, cards)
    ruling = rule_on("", claim, score.points, explain(claim - score.points, play_slips(cards, score, ())))
    headline = f"It scores {in_points(score.points) if score.points else 'nothing'}."
    return Verdict(score.points, headline, steps[0].topic, steps, (ruling,))


def advice_on(scene: int) -> list[Decision]:
    """What the coach makes of the throws or the card of a scene, in points. It says nothing of a forced card."""
    actions, game = SCENES[scene].actions, game_after(len(SCENES))
    made = [set(action.cards) for action in actions if isinstance(action, ev.Throw)]
    made += [set(action.card) for action in actions if isinstance(action, ev.Lay)]
    return (
        [each for each in decisions_in(game, game.deal, by_points=True) if set(each.choice.made) in made]
        if made
        else []
    )
