"""Settling an argument in the play, from a deal as the fold has it."""

from collections.abc import Iterator, Sequence

from companion.coach.verdicts.causes import explain
from companion.coach.verdicts.slips_in_play import THIRTY_ONE, play_slips, why_a_run_or_not
from companion.coach.verdicts.verdict import Answer, Step, Verdict, rule_on
from companion.coach.words import Topic, in_points, topic_of
from companion.cribbage import ALWAYS_FITS, LIMIT, Card, Position, RuleError, Score, say_play
from companion.cribbage.game import Deal, Game, Reason, Slot
from companion.cribbage.game.events import likeliest

NOTHING = "A card scores only by making 15 or 31, a pair or a run, or by being the last of its count."
STINKHOLE = "In the stinkhole, a side that needs one cannot go out on heels, a go or last card."


def slots_of_card(deal: Deal, place: int) -> list[Slot]:
    """The chances to score of the card at `place` in the play: its own, and the go if it took one."""
    event = deal.plays[place].event
    return [slot for slot in deal.slots if slot.id in (f"{event}-play", f"{event}-go")]


def can_be_judged(deal: Deal, place: int) -> bool:
    """Whether that card was seen, and every card before it in its count."""
    return all(slots_of_card(deal, place)[0].cards)


def judge_card(game: Game, deal: Deal, place: int, claims: Sequence[tuple[str, int]] = ()) -> Verdict:
    """The verdict on the card at `place` in the play. Its steps leave out any card that muggins keeps secret."""
    if not can_be_judged(deal, place):
        raise RuleError("A card of that count was not seen. Name it on the score sheet, or tap the cards in.")
    laid, cards, score = deal.plays[place], _count_up_to(deal, place), _score(deal, place)
    earlier = [each.card for each in deal.plays if each.round == laid.round - 1]
    slips = play_slips(cards, score, likeliest(earlier) if all(earlier) else ())
    rulings = [rule_on(name, claim, score.points, explain(claim - score.points, slips)) for name, claim in claims]
    run_words, run_cards = why_a_run_or_not(cards)
    answers = [Answer("Is it a run?", run_words, "play-runs", run_cards), *_endings(game, deal, place)]
    events = {each.event for each in deal.plays[: place + 1]}
    fouls = [Answer("Was there a foul?", foul.message, "go") for foul in deal.fouls if foul.event in events]
    open_places = [each for each in range(place + 1) if can_be_judged(deal, each)]
    steps = [_step(game, deal, each) for each in open_places if not slots_of_card(deal, each)[0].hidden]
    points = in_points(score.points) if score.points else "nothing"
    headline = f"{game.setup.players[laid.seat]} scores {points} with {cards[-1].label}."
    return Verdict(score.points, headline, "play", tuple(steps), tuple(rulings), (*fouls[-1:], *answers))


def _count_up_to(deal: Deal, place: int) -> tuple[Card, ...]:
    return likeliest(slots_of_card(deal, place)[0].cards)


def _score(deal: Deal, place: int) -> Score:
    scores = (slot.score for slot in slots_of_card(deal, place) if slot.score)
    return Score(tuple(found for score in scores for found in score.combinations))


def _step(game: Game, deal: Deal, place: int) -> Step:
    """Each card stands alone, so its total is its own points."""
    laid, so_far, score = deal.plays[place], _count_up_to(deal, place), _score(deal, place)
    found = score.combinations
    cards = tuple(dict.fromkeys(card for each in found for card in each.cards)) or so_far[-1:]
    rule = " ".join(each.rule for each in found)
    topic: Topic = topic_of(found[0], in_play=True) if found else "play"
    if not found and len(so_far) >= 3:
        rule, topic = why_a_run_or_not(so_far)[0].replace("No.", "No run.", 1), "play-runs"
    words = f"{game.setup.players[laid.seat]} lays {so_far[-1].label}: {say_play(score, laid.count)}"
    return Step(words, cards, score.points, score.points, rule or NOTHING, topic)


def _endings(game: Game, deal: Deal, place: int) -> Iterator[Answer]:
    laid = deal.plays[place]
    name, kinds = game.setup.players[laid.seat], {found.kind for found in _score(deal, place).combinations}
    own = {slot.id for slot in slots_of_card(deal, place)}
    is_lost = any(line.reason is Reason.STINKHOLE and line.slot in own for line in deal.lines)
    if "thirty_one" in kinds:
        yield Answer("Why is 31 two and not three?", THIRTY_ONE, "thirty-one", laid.card[:1])
        go = f"Nobody. {name}'s 2 for thirty-one takes its place."
    elif is_lost:
        go = f"Nobody: it would have been {name}'s. {STINKHOLE}"
    elif kinds & {"go", "last_card"}:
        go = f"{name}, who laid the last card of the count, takes 1. It never goes to the player who says “go”."
        go += f" {STINKHOLE}" if game.variant.stinkhole else ""
    elif laid.count > ALWAYS_FITS:
        room = LIMIT - laid.count
        fits = "an ace" if room == 1 else f"a card of {room} or less"
        go = f"Nobody yet: whoever holds {fits} must play it, {name} too. If nobody does, {name} takes 1."
    else:
        go = f"Nobody yet: any card fits on {laid.count}. It will go to whoever lays the last card of this count."
    yield Answer("Who gets the go?", go, "go", laid.card[:1])
    ended = is_lost or bool(kinds & {"thirty_one", "go", "last_card"})
    if ended or laid.count > ALWAYS_FITS:
        leader = _next_leader(game, deal, place)
        yield Answer("Who leads next?", leader if ended else f"If the count ends here: {leader}", "lead")


def _next_leader(game: Game, deal: Deal, place: int) -> str:
    if game.variant.one_count:
        return "Nobody. Five-card has one count only, and any cards that are left stay unplayed."
    names, seat = game.setup.players, deal.plays[place].seat
    later = [each.seat for each in deal.plays[place + 1 :]]
    leader = Position(tuple(deal.cards_left(each) + later.count(each) for each in range(len(names))), seat).turn
    if leader is None:
        return "Nobody. All the cards are played, and the show begins on the dealer's left."
    if leader == game.setup.left_of(seat)[0]:
        return f"{names[leader]}, as the next player after {names[seat]}, who laid the last card."
    return f"{names[leader]}. The lead passes on from {names[seat]}, skipping anyone who has no cards left."
