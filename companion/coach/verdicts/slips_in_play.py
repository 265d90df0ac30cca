"""The ways in which people misscore a card of the play."""

from collections.abc import Iterator, Sequence

from companion.coach.verdicts.causes import Slip, slip
from companion.coach.verdicts.too_high import ACE_IS_LOW, ace_after_king, turns_the_corner
from companion.coach.verdicts.too_low import of_kind
from companion.coach.words import a_rank, plural_rank, topic_of
from companion.cribbage import ALWAYS_FITS, LIMIT, RANK_NAMES, Card, Score, count_of, is_run, labels, number, score_play

THIRTY_ONE = "Thirty-one is 2 and not 3: one of its two points is the go, so no go or last card comes on top."


def play_slips(cards: Sequence[Card], score: Score, earlier: Sequence[Card]) -> list[Slip]:
    """The slips open to the last of `cards`, which make up one count. `earlier` is the count before."""
    return [
        *_missed(score),
        *_ends(cards, score),
        *_false_runs(cards, score),
        *_false_pairs(cards, score),
        *_across_the_reset(cards, score, earlier),
        *_from_the_show(cards),
    ]


def why_a_run_or_not(cards: Sequence[Card]) -> tuple[str, tuple[Card, ...]]:
    """Why the last of `cards` does or does not make a run, and the cards to look at."""
    for run in of_kind(score_play(cards), "run"):
        words = f"Yes. The last {number(run.points)} cards sort into {labels(sorted(run.cards))}; the order in which "
        words += "they fell does not matter."
        if len(cards) > run.points:
            before = cards[-run.points - 1]
            fault = "repeats a rank" if any(card.rank == before.rank for card in run.cards) else "does not join on"
            words += f" It reaches no further back, since {before.label} {fault}."
        return words, run.cards
    if len(cards) < 3:
        return "No. A run takes at least three cards, all of the same count.", tuple(cards)
    unlike = _unlike_tail(cards)
    if len(unlike) < 3:
        twice = plural_rank(cards[-len(unlike) - 1].rank)
        return f"No. The last three cards are {labels(cards[-3:])}, and two {twice} break a run.", tuple(cards[-3:])
    if turns_the_corner(cards[-3:]):
        return "No. " + ACE_IS_LOW.format(cards=labels(ace_after_king(cards[-3:]))), tuple(cards[-3:])
    ranks = {card.rank for card in unlike}
    gaps = set(range(min(ranks), max(ranks))) - ranks
    words = f"No. The last three cards, {labels(cards[-3:])}, are not in a row"
    if len(unlike) > 3:
        words += ", nor does going further back fill the gaps"
    if len(gaps) == 1:
        words += f": {labels(unlike)} lacks {a_rank(min(gaps))}"
    if len(unlike) < len(cards):
        words += f". Further back comes a second {RANK_NAMES[cards[-len(unlike) - 1].rank - 1]}, which breaks any run"
    return f"{words}.", tuple(unlike)


def _unlike_tail(cards: Sequence[Card]) -> Sequence[Card]:
    """The most cards from the end that repeat no rank."""
    return next(cards[start:] for start in range(len(cards)) if _all_unlike(cards[start:]))


def _all_unlike(cards: Sequence[Card]) -> bool:
    return len({card.rank for card in cards}) == len(cards)


def _points(score: Score, kind: str) -> int:
    return sum(found.points for found in of_kind(score, kind))


def _missed(score: Score) -> Iterator[Slip]:
    for found in score.combinations:
        topic, cards = topic_of(found, in_play=True), found.cards
        what = {
            "fifteen": "The fifteen",
            "thirty_one": "The 2 for thirty-one",
            "pair": f"The {'pair' if len(cards) == 2 else 'pairing of'} {labels(cards)}",
            "run": f"The run {labels(cards)}",
            "go": "The go",
            "last_card": "The last card",
        }[found.kind]
        words = f"{what} was missed. {found.rule}"
        if len(score.combinations) > 1:
            words += " A card takes everything that it makes."
        yield slip(f"missed_{found.kind}", topic, -found.points, cards, words, 0.7)
        if found.kind == "run":
            for counted in range(3, found.points):
                words = f"The run reaches back over {number(found.points)} cards, {labels(cards)}, not {counted}."
                yield slip("short_run", topic, counted - found.points, cards, words, 0.6)
        elif found.kind == "pair" and len(cards) > 2:
            for counted in (2, 3, 4) if len(cards) == 3 else (2, 4, 6, 8):
                words = f"{labels(cards)} make {number(found.points // 2)} pairs, for {found.points}."
                yield slip("pairs_undercounted", topic, counted - found.points, cards, words, 0.6)
        elif found.kind == "thirty_one":
            yield slip("thirty_one_as_go", topic, -1, cards, "Exactly 31 is 2, where a go would be only 1.", 0.6)


def _ends(cards: Sequence[Card], score: Score) -> Iterator[Slip]:
    count = count_of(cards)
    if count == LIMIT:
        yield slip("go_on_thirty_one", "thirty-one", 1, cards[-1:], THIRTY_ONE, 1.0)
    elif of_kind(score, "go") or of_kind(score, "last_card"):
        words = f"The last card of a count is 1. It is 2 only at exactly 31, and this count is {count}."
        yield slip("go_as_two", "go", 1, cards[-1:], words, 0.6)
    elif count > ALWAYS_FITS:
        words = f"The go is not due yet. It comes only once nobody holds a card that fits on {count}."
        yield slip("go_too_soon", "go", 1, cards[-1:], words, 0.2)


def _false_runs(cards: Sequence[Card], score: Score) -> Iterator[Slip]:
    true = _points(score, "run")
    for start in range(len(cards) - 2):
        tail = cards[start:]
        ranks = list({card.rank for card in tail})
        if is_run(ranks) and len(ranks) < len(tail):
            words = f"In {labels(tail)} a rank comes twice. That breaks a run in the play, and never lengthens one."
            for counted in (len(ranks), len(tail)):
                yield slip("broken_run", "play-runs", counted - true, tail, words, 0.9)
            words = f"{labels(tail)} would be a double run in a hand, but the play has no double runs."
            for counted in (2 * len(ranks), 2 * len(ranks) + 2 - _points(score, "pair")):
                yield slip("double_run_in_play", "play-runs", counted - true, tail, words, 0.8)
        elif turns_the_corner(tail):
            words = ACE_IS_LOW.format(cards=labels(ace_after_king(tail)))
            yield slip("ace_high_run", "play-runs", len(tail) - true, tail, words, 0.95)
        elif len(ranks) == len(tail) == max(ranks) - min(ranks):
            gap = min(set(range(min(ranks), max(ranks))) - set(ranks))
            words = f"{labels(tail)} is not a run: it lacks {a_rank(gap)}."
            yield slip("gapped_run", "play-runs", len(tail) - true, tail, words, 0.5)
    scattered = _in_a_row_with_last(cards)
    if len(scattered) > max(true, 2):
        words = f"{labels(scattered)} are all there, but another card fell between them, and that breaks the run."
        yield slip("interrupted_run", "play-runs", len(scattered) - true, scattered, words, 0.7)
    if true > 3:
        words = f"Only the longest run scores: {true}, with nothing more for the shorter runs inside it."
        yield slip("run_split", "play-runs", true - 1, cards[-true:], words, 0.4)


def _in_a_row_with_last(cards: Sequence[Card]) -> list[Card]:
    """The longest run through the last card that could be picked from anywhere in `cards`."""
    latest = {card.rank: card for card in cards}
    low = high = cards[-1].rank
    while low - 1 in latest:
        low -= 1
    while high + 1 in latest:
        high += 1
    return [latest[rank] for rank in range(low, high + 1)]


def _false_pairs(cards: Sequence[Card], score: Score) -> Iterator[Slip]:
    last = cards[-1]
    alike = [card for card in cards if card.rank == last.rank]
    words = f"{labels(alike)} did not fall one straight after another, and a card in between breaks a pair."
    surplus = len(alike) * (len(alike) - 1) - _points(score, "pair")
    yield slip("interrupted_pair", "play-pairs", surplus, alike, words, 0.9)
    if len(cards) > 1 and cards[-2].value == last.value and cards[-2].rank != last.rank:
        words = f"{a_rank(last.rank).capitalize()} does not pair with {a_rank(cards[-2].rank)}, though both count 10."
        yield slip("tens_paired", "play-pairs", 2, cards[-2:], words, 0.9)


def _across_the_reset(cards: Sequence[Card], score: Score, earlier: Sequence[Card]) -> Iterator[Slip]:
    for found in score_play([*earlier, *cards]).combinations:
        if found.kind in ("pair", "run") and len(found.cards) > len(cards):
            words = (
                f"{labels(found.cards)} is split between two counts. A new count starts afresh, with no {found.kind}."
            )
            surplus = found.points - _points(score, found.kind)
            yield slip("across_the_reset", topic_of(found, in_play=True), surplus, found.cards, words, 1.0)


def _from_the_show(cards: Sequence[Card]) -> Iterator[Slip]:
    for start in range(1, len(cards) - 1):
        if count_of(cards[start:]) == 15:
            words = f"{labels(cards[start:], ' + ')} is 15, but in the play only the whole count matters, and that is "
            yield slip("part_fifteen", "play", 2, cards[start:], f"{words}{count_of(cards)}.", 0.75)
    if len(cards) >= 4 and cards[-1].suit and len({card.suit for card in cards[-4:]}) == 1:
        yield slip("flush_in_play", "play", 4, cards[-4:], "Suits count for nothing in the play: it has no flush.", 0.8)
