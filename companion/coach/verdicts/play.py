"""Settling an argument in the play."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from companion.coach.verdicts.causes import explain
from companion.coach.verdicts.slips_in_play import THIRTY_ONE, play_slips, why_a_run_or_not
from companion.coach.verdicts.verdict import Answer, Step, Verdict, rule_on
from companion.coach.words import Topic, in_points, topic_of
from companion.cribbage import (
    ALWAYS_FITS,
    LIMIT,
    Card,
    CardError,
    Play,
    Position,
    RuleError,
    Score,
    Variant,
    count_play,
    go_point,
    number,
    say_play,
)

NOTHING = "A card scores only by making 15 or 31, a pair or a run, or by being the last of its count."


@dataclass(frozen=True, slots=True)
class DisputedCard:
    """A card, the seat that laid it, and whether nobody could play after it."""

    seat: int
    card: Card
    ends_count: bool = False


def judge_play(
    names: Sequence[str],
    laid: Sequence[DisputedCard],
    *,
    spent: Collection[int] = (),
    claims: Sequence[tuple[str, int]] = (),
) -> Verdict:
    """The verdict on the last of the cards `laid`, which begin with the lead of some count.

    `names` are in the order of play, and `spent` are seats with no cards left besides those seen to lay four.
    Raises `CribbageError` for cards that cannot have fallen so.
    """
    if not laid:
        raise CardError("Give at least one card of the play.")
    spent = {*spent, *_laid_all(names, laid, Variant(len(names)).hand_size)}
    plays = _score(laid, all_played=len(spent) == len(names))
    counts = _by_count(plays)
    cards, last = counts[-1], plays[-1]
    slips = play_slips(cards, last.score, counts[-2] if len(counts) > 1 else ())
    rulings = [rule_on(name, claim, last.points, explain(claim - last.points, slips)) for name, claim in claims]
    run_words, run_cards = why_a_run_or_not(cards)
    answers = [Answer("Is it a run?", run_words, "play-runs", run_cards), *_endings(names, laid[-1].seat, last, spent)]
    points = in_points(last.points) if last.points else "nothing"
    headline = f"{names[laid[-1].seat]} scores {points} with {last.card.label}."
    return Verdict(last.points, headline, "play", tuple(_steps(names, laid, plays)), tuple(rulings), tuple(answers))


def _laid_all(names: Sequence[str], laid: Sequence[DisputedCard], hand_size: int) -> Iterator[int]:
    for seat, cards in Counter(one.seat for one in laid).items():
        if cards > hand_size:
            raise RuleError(f"{names[seat]} is down for {cards} cards, and a player has only {number(hand_size)}.")
        if cards == hand_size:
            yield seat


def _score(laid: Sequence[DisputedCard], *, all_played: bool) -> list[Play]:
    moves: list[Card | Literal["go"]] = []
    for one in laid:
        moves.append(one.card)
        if one.ends_count:
            moves.append("go")
    plays = count_play(moves)
    last = plays[-1]
    if all_played and last.count < LIMIT:
        made = [found for found in last.score.combinations if found.kind != "go"]
        plays[-1] = replace(last, score=Score((*made, go_point((last.card,), last_card=True))))
    return plays


def _by_count(plays: Sequence[Play]) -> list[list[Card]]:
    counts: list[list[Card]] = []
    for play in plays:
        if play.count == play.card.value:
            counts.append([])
        counts[-1].append(play.card)
    return counts


def _steps(names: Sequence[str], laid: Sequence[DisputedCard], plays: Sequence[Play]) -> Iterator[Step]:
    """A step for each card. Its total is that of the player who laid it."""
    totals: Counter[int] = Counter()
    for place, (one, play) in enumerate(zip(laid, plays, strict=True)):
        totals[one.seat] += play.points
        found = play.score.combinations
        cards = tuple(dict.fromkeys(card for each in found for card in each.cards)) or (play.card,)
        rule = " ".join(each.rule for each in found)
        topic: Topic = topic_of(found[0], in_play=True) if found else "play"
        so_far = _by_count(plays[: place + 1])[-1]
        if not found and len(so_far) >= 3:
            rule, topic = why_a_run_or_not(so_far)[0].replace("No.", "No run.", 1), "play-runs"
        words = f"{names[one.seat]} lays {play.card.label}: {say_play(play.score, play.count)}"
        yield Step(words, cards, play.points, totals[one.seat], rule or NOTHING, topic)


def _endings(names: Sequence[str], seat: int, last: Play, spent: Collection[int]) -> Iterator[Answer]:
    name, kinds = names[seat], {found.kind for found in last.score.combinations}
    if "thirty_one" in kinds:
        yield Answer("Why is 31 two and not three?", THIRTY_ONE, "thirty-one", (last.card,))
        go = f"Nobody. {name}'s 2 for thirty-one takes its place."
    elif kinds & {"go", "last_card"}:
        go = f"{name}, who laid the last card of the count, takes 1. It never goes to the player who says “go”."
    elif last.count > ALWAYS_FITS:
        room = LIMIT - last.count
        fits = "an ace" if room == 1 else f"a card of {room} or less"
        go = f"Nobody yet: whoever holds {fits} must play it, {name} too. If nobody does, {name} takes 1."
    else:
        go = f"Nobody yet: any card fits on {last.count}. It will go to whoever lays the last card of this count."
    yield Answer("Who gets the go?", go, "go", (last.card,))
    ended = bool(kinds & {"thirty_one", "go", "last_card"})
    if ended or last.count > ALWAYS_FITS:
        leader = _next_leader(names, seat, spent)
        yield Answer("Who leads next?", leader if ended else f"If the count ends here: {leader}", "lead")


def _next_leader(names: Sequence[str], seat: int, spent: Collection[int]) -> str:
    leader = Position(tuple(int(each not in spent) for each in range(len(names))), seat).turn
    if leader is None:
        return "Nobody. All the cards are played, and the show begins on the dealer's left."
    if leader == (seat + 1) % len(names):
        return f"{names[leader]}, as the next player after {names[seat]}, who laid the last card."
    return f"{names[leader]}. The lead passes on from {names[seat]}, skipping anyone who has no cards left."
