"""The ways in which people count a hand too high."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from companion.coach.verdicts.causes import Slip, slip
from companion.coach.verdicts.too_low import MULTIPLE_RUNS, cards_of, of_kind
from companion.coach.words import a_rank, listed
from companion.cribbage import JACK, SUIT_NAMES, Card, Score, count_of, labels, number

KING = 13
ACE_IS_LOW = "The ace is always low, so {cards} is not a run: nothing follows the king."


def points_imagined(score: Score, hand: Sequence[Card], starter: Card, crib: bool) -> Iterator[Slip]:
    cards = sorted([*hand, starter])
    if all(card.suit for card in cards):
        yield from _flushes(hand, starter, crib)
    yield from _jacks(hand, starter)
    yield from _tens_paired(cards)
    yield from _round_the_corner(score, cards)
    yield from _runs_overcounted(score, cards)
    yield from _too_short_for_a_run(score, cards)
    yield from _fifteens(score, cards)


def turns_the_corner(cards: Sequence[Card]) -> bool:
    """Whether these would be a run if the ace followed the king, and are none because it does not."""
    ranks = {card.rank for card in cards}
    gaps = sum(rank % KING + 1 not in ranks for rank in ranks)
    return len(ranks) == len(cards) >= 3 and {1, KING} <= ranks and gaps == 1


def ace_after_king(cards: Sequence[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (card.rank < 7, card.rank))


def _flushes(hand: Sequence[Card], starter: Card, crib: bool) -> Iterator[Slip]:
    suit, held = Counter(card.suit for card in hand).most_common(1)[0]
    suited = [card for card in hand if card.suit == suit]
    name, size = SUIT_NAMES[suit], len(hand)
    if held == size and starter.suit == suit:
        words = f"A flush with the starter is {size + 1} in all, not {size} and then {size + 1}."
        yield slip("flush_counted_twice", "flush", size, [*hand, starter], words, 0.8)
    elif held == size and crib:
        words = f"Four {name} score nothing in the crib: there a flush needs the starter too, and {starter.label} "
        yield slip("crib_flush", "flush", 4, hand, f"{words}does not match.", 1.0)
        yield slip("crib_flush", "flush", 5, hand, f"{words}does not match.", 0.3)
    elif held == size:
        words = f"The flush is {size}. One more needs a starter of the same suit, and {starter.label} is not."
        yield slip("flush_needs_starter", "flush", 1, [*hand, starter], words, 0.7)
    elif held == size - 1 and starter.suit == suit:
        words = (
            f"{labels(suited)} need the starter to make {number(size)} {name}, and that is no flush: "
            f"all {number(size)} of the {'crib' if crib else 'hand'}'s own cards must match."
        )
        yield slip("flush_with_starter", "flush", size, [*suited, starter], words, 0.95)


def _jacks(hand: Sequence[Card], starter: Card) -> Iterator[Slip]:
    if starter.rank == JACK:
        words = (
            f"{starter.label} is the starter, so it is not nobs: the jack must be among the {number(len(hand))} cards."
        )
        yield slip("starter_as_nobs", "nobs", 1, [starter], words, 0.95)
        words = f"The 2 for turning {starter.label} is heels. The dealer pegged it at the cut, and no hand counts it."
        yield slip("heels_in_hand", "heels", 2, [starter], words, 0.7)
    jacks = [card for card in hand if card.rank == JACK and card.suit and starter.suit not in (card.suit, "")]
    for jack in jacks[:1]:
        words = f"{jack.label} is not nobs: only the jack of {SUIT_NAMES[starter.suit]}, the starter's suit, scores."
        yield slip("wrong_jack", "nobs", 1, [jack, starter], words, 0.6)


def _tens_paired(cards: Sequence[Card]) -> Iterator[Slip]:
    tens = [card for card in cards if card.value == 10]
    unlike = [(one, other) for one, other in combinations(tens, 2) if one.rank != other.rank]
    if not unlike:
        return
    one, other = unlike[0]
    words = f"{a_rank(one.rank).capitalize()} does not pair with {a_rank(other.rank)}: both count 10, but a pair is "
    yield slip("tens_paired", "pairs", 2, unlike[0], f"{words}two of one rank.", 0.5)
    if len(unlike) > 1:
        words = f"{labels(tens)} all count 10, but only cards of one rank pair."
        yield slip("tens_paired", "pairs", 2 * len(unlike), tens, words, 0.4)


def _round_the_corner(score: Score, cards: Sequence[Card]) -> Iterator[Slip]:
    true_runs = of_kind(score, "run")
    for length in (5, 4, 3):
        false_runs = [group for group in combinations(cards, length) if turns_the_corner(group)]
        if not false_runs:
            continue
        involved = ace_after_king(list({card: None for group in false_runs for card in group}))
        replaced = sum(run.points for run in true_runs if set(run.cards) <= set(involved))
        words = ACE_IS_LOW.format(cards=labels(ace_after_king(false_runs[0])))
        for times in {1, len(false_runs)}:
            if length * times > replaced:
                yield slip("ace_high_run", "runs", length * times - replaced, involved, words, 0.95)


def _runs_overcounted(score: Score, among: Sequence[Card]) -> Iterator[Slip]:
    runs, pairs = of_kind(score, "run"), of_kind(score, "pair")
    if not runs:
        return
    cards, length = cards_of(runs, among), runs[0].points
    if length > 3:
        words = f"Only the longest run counts: {labels(runs[0].cards)} is {length}. Shorter runs inside it add nothing."
        in_threes = 3 * (length - 2) * len(runs)
        by_rank = [group for group in combinations(cards, 3) if group[0].rank + 1 == group[1].rank == group[2].rank - 1]
        for counted in {in_threes, 3 * len(by_rank)}:
            yield slip("run_split", "runs", counted - length * len(runs), cards, words, 0.75)
        yield slip("run_split", "runs", 3 * len(by_rank), cards, words, 0.4)
    if len(runs) > 1:
        worth = Score((*runs, *pairs)).points
        words = f"The {worth} for a {MULTIPLE_RUNS[len(runs)]} already includes {listed(_paired(cards))}, "
        yield slip("pair_counted_twice", "runs", 2 * len(pairs), cards, f"{words}counted again here.", 0.6, ["pairs"])
    if len(runs) == 3:
        words = "A triple run is 15: three runs and three pairs. Taking it as double runs counts a run twice."
        yield slip("triple_run_as_doubles", "runs", 3, cards, words, 0.8)  # two double runs and a pair
        yield slip("triple_run_as_doubles", "runs", 1, cards, words, 0.5)  # two double runs
        yield slip("triple_run_as_doubles", "runs", 9, cards, words, 0.5)  # three
    elif len(runs) == 1 and pairs:
        words = f"The pair {labels(pairs[0].cards)} is no part of the run, so this is not a double run."
        yield slip("false_double_run", "runs", length, [*cards, *pairs[0].cards], words, 0.5)


def _paired(cards: Sequence[Card]) -> Iterator[str]:
    for rank, held in Counter(card.rank for card in cards).items():
        if held > 1:
            yield f"the {'pair' if held == 2 else 'pairs in'} {labels(card for card in cards if card.rank == rank)}"


def _too_short_for_a_run(score: Score, cards: Sequence[Card]) -> Iterator[Slip]:
    if of_kind(score, "run"):
        return
    one_each = sorted({card.rank: card for card in cards}.values())
    for low, high in combinations(one_each, 2):
        if high.rank == low.rank + 1:
            words = f"{labels((low, high))} is not a run: a run takes at least three cards."
            yield slip("run_of_two", "runs", 2, (low, high), words, 0.12, [low])
    for group in combinations(one_each, 3):
        if group[-1].rank - group[0].rank == 3:
            gap = next(rank for rank in range(group[0].rank, KING) if all(card.rank != rank for card in group))
            words = f"{labels(group)} is not a run: it lacks {a_rank(gap)}."
            yield slip("gapped_run", "runs", 3, group, words, 0.3)


def _fifteens(score: Score, cards: Sequence[Card]) -> Iterator[Slip]:
    fifteens = of_kind(score, "fifteen")
    if fifteens:
        longest = fifteens[-1].cards
        words = (
            f"A fifteen was counted twice, such as {labels(longest, ' + ')}. The same cards in another order are the "
            f"same fifteen, and there {'is only one' if len(fifteens) == 1 else f'are {number(len(fifteens))}'} here."
        )
        yield slip("fifteen_counted_twice", "fifteens", 2, longest, words, 0.55 if len(longest) > 2 else 0.2)
    near = [group for size in (4, 3) for group in combinations(cards, size) if count_of(group) in (14, 16)]
    for group in near[:1]:
        words = f"{labels(group, ' + ')} makes {count_of(group)}, not 15."
        yield slip("near_fifteen", "fifteens", 2, group, words, 0.25, [group])
