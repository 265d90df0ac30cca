"""The ways in which people count a hand too low."""

from collections.abc import Iterator, Sequence

from companion.coach.verdicts.causes import Slip, slip
from companion.coach.words import in_points, listed, plural_rank
from companion.cribbage import Card, Combination, Score, labels, number, rank_points

MULTIPLE_RUNS = {2: "double run", 3: "triple run", 4: "double double run"}


def of_kind(score: Score, kind: str) -> list[Combination]:
    return [combination for combination in score.combinations if combination.kind == kind]


def cards_of(found: Sequence[Combination], among: Sequence[Card]) -> list[Card]:
    """Those `among` a hand that take part. Cards of one rank with no suits are equal, so a set would lose some."""
    return [card for card in among if any(card in combination.cards for combination in found)]


def points_missed(score: Score, hand: Sequence[Card], starter: Card, crib: bool) -> Iterator[Slip]:
    cards = sorted([*hand, starter])
    yield from _fifteens(of_kind(score, "fifteen"), cards)
    yield from _pairs(of_kind(score, "pair"), bool(of_kind(score, "run")), cards)
    yield from _runs(of_kind(score, "run"), of_kind(score, "pair"), cards)
    yield from _suits(score, hand, starter)
    yield from _starter_left_out(score, hand, starter, crib)


def _fifteens(fifteens: list[Combination], among: Sequence[Card]) -> Iterator[Slip]:
    """The more cards a fifteen takes, the more easily it hides. So do further ways to make the same sum."""
    by_values: dict[tuple[int, ...], list[Combination]] = {}
    for fifteen in fifteens:
        by_values.setdefault(tuple(card.value for card in fifteen.cards), []).append(fifteen)
    for values, ways in by_values.items():
        weight = min(0.2 * len(values) - 0.1, 0.8)
        for missed in range(1, len(ways) + 1):
            found = ways[-missed:]
            sums = listed(labels(fifteen.cards, " + ") for fifteen in found)
            words = f"A fifteen was missed: {sums}."
            if missed > 1:
                words = f"{number(missed).capitalize()} fifteens were missed: {sums}."
            if missed < len(ways):
                words = (
                    f"{' + '.join(map(str, values))} makes fifteen in {number(len(ways))} ways here, and "
                    f"{number(missed)} {'was' if missed == 1 else 'were'} missed, such as {sums}."
                )
            kind = "missed_fifteen" if missed == 1 else "missed_fifteens"
            yield slip(kind, "fifteens", -2 * missed, cards_of(found, among), words, weight, ways)


def _pairs(pairs: list[Combination], in_run: bool, among: Sequence[Card]) -> Iterator[Slip]:
    for rank in dict.fromkeys(pair.cards[0].rank for pair in pairs):
        found = [pair for pair in pairs if pair.cards[0].rank == rank]
        cards, worth = cards_of(found, among), 2 * len(found)
        if len(found) == 1:
            words = f"The pair {labels(cards)} was missed."
            yield slip("missed_pair", "pairs", -2, cards, words, 0.35 if in_run else 0.2, found)
            continue
        alike = f"{number(len(cards)).capitalize()} {plural_rank(rank)} make {number(len(found))} pairs, for {worth}"
        yield slip("missed_pair", "pairs", -worth, cards, f"{alike}, which were missed.", 0.15, found)
        for counted in (2, 3, 4) if len(cards) == 3 else (4, 6, 8, 10):
            words = f"{alike}, not {counted}."
            yield slip("pairs_undercounted", "pairs", counted - worth, cards, words, 0.4, found)


def _runs(runs: list[Combination], pairs: list[Combination], among: Sequence[Card]) -> Iterator[Slip]:
    if not runs:
        return
    cards, length = cards_of(runs, among), runs[0].points
    if len(runs) == 1:
        yield slip("missed_run", "runs", -length, cards, f"The run {labels(cards)} was missed.", 0.4, runs)
        for counted in range(3, length):
            words = f"{labels(cards)} is a run of {number(length)}, not of {number(counted)}."
            yield slip("short_run", "runs", counted - length, cards, words, 0.4 / (length - counted) ** 2, runs)
        return
    name = MULTIPLE_RUNS[len(runs)]
    each = f"{listed(labels(run.cards) for run in runs)} each score {length}"
    once = f"The {name} was counted once: {each}"
    change = -length * (len(runs) - 1)
    yield slip("run_counted_once", "runs", change, cards, f"{once}.", 0.85, runs)
    words = f"{once}, with {2 * len(pairs)} more for the {'pair' if len(pairs) == 1 else 'pairs'}."
    yield slip("run_counted_once", "runs", change - 2 * len(pairs), cards, words, 0.5, runs + pairs)
    yield slip("missed_run", "runs", change - length, cards, f"The runs were missed: {each}.", 0.25, runs)
    worth = Score((*runs, *pairs)).points
    if worth > 8:
        whole = "double run of four" if len(runs) == 2 else name
        words = f"This is a {whole}, worth {worth} with its pairing. A plain double run is the one that makes 8."
        yield slip("plain_double_run", "runs", 8 - worth, cards, words, 0.6, runs + pairs)


def _suits(score: Score, hand: Sequence[Card], starter: Card) -> Iterator[Slip]:
    for flush in of_kind(score, "flush"):
        words = f"The flush was missed: {labels(flush.cards)} are of one suit, for {flush.points}."
        yield slip("missed_flush", "flush", -flush.points, flush.cards, words, 0.95, [flush])
        if flush.points > len(hand):
            words = f"The starter, {starter.label}, matches too, so the flush is {flush.points} and not {len(hand)}."
            yield slip("flush_without_starter", "flush", -1, flush.cards, words, 0.6, [flush])
    for nobs in of_kind(score, "nobs"):
        words = f"One for nobs was missed: {labels(nobs.cards)} is of the starter's suit."
        yield slip("missed_nobs", "nobs", -1, (*nobs.cards, starter), words, 0.95, [nobs])


def _starter_left_out(score: Score, hand: Sequence[Card], starter: Card, crib: bool) -> Iterator[Slip]:
    if sum(starter in found.cards for found in score.combinations) < 2:
        return  # it is more use to name the one thing that was missed
    flush = len(hand) if of_kind(score, "flush") and not crib else 0
    lost = score.points - rank_points(tuple(sorted(card.rank for card in hand))) - flush
    words = f"The starter, {starter.label}, was left out. It counts as one more card, and adds {in_points(lost)}."
    yield slip("starter_left_out", "show", -lost, [starter], words, 0.45, score.combinations)
