"""`fifteen-two count`: count a hand or crib. Only a photo loads OpenCV."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from companion.cli.output import Refusal, json_option, print_json
from companion.cli.reading import ReaderChoice, reader_options
from companion.counting import HandCount
from companion.cribbage import (
    STANDARD,
    Card,
    CardError,
    CribbageError,
    Score,
    TypedHand,
    Variant,
    count_hand,
    labels,
    number,
    parse_card,
    parse_cards,
    parse_hand,
    require_distinct,
    say,
    say_missing_suits,
    suits_in_doubt,
)

VARIANTS = {
    "six-card": STANDARD,
    "five-card": Variant(target=61, five_card=True),
    **dict.fromkeys(("captain", "stinkhole", "no-skunks"), STANDARD),  # they count a hand as six-card does
}
FILE_NAME = re.compile(r"[/\\]|\.\w{2,5}$")


@click.command("count")
@click.argument("words", metavar="CARDS... | PHOTO", nargs=-1, required=True)
@click.option("--starter", metavar="CARD", help="The starter. It may be among the cards, or not.")
@click.option("--crib", is_flag=True, help="Count as the crib, where a flush needs the starter too.")
@click.option("--claim", type=click.IntRange(0, 999), metavar="N", help="Check a claim, and say why it is wrong.")
@click.option(
    "--variant",
    type=click.Choice(list(VARIANTS), case_sensitive=False),
    default="six-card",
    help="The kind of cribbage. In five-card a hand is three cards and the starter.",
)
@reader_options
@json_option
def command(
    words: tuple[str, ...],
    starter: str | None,
    crib: bool,
    claim: int | None,
    variant: str,
    reader: ReaderChoice,
    as_json: bool,
) -> None:
    """Count four cards and the starter, typed or in a photo.

    The last card typed is the starter, unless "cut" or --starter names another. Suits may be left out, and then
    there is no flush or nobs. In a photo the starter is the card that lies apart or crosswise. If a doubt about a
    photo could change the points, a question is printed in place of a count.

    \b
      fifteen-two count 5H 5D 5C JS 5S
      fifteen-two count 10-4-4-4 cut 3
      fifteen-two count "10h, J♠, 4c, 5d" --starter "six of clubs" --claim 8
      fifteen-two count hand.jpg --crib
    """
    rules = VARIANTS[variant]
    try:
        if photo := _photo_among(words):
            from companion.cli.count_photo import count_photo

            outcome = count_photo(photo, None if starter is None else parse_card(starter), crib, reader, rules)
        else:
            outcome = _count_typed(parse_hand(words), starter, crib, rules)
        reply, lines = _report(outcome, crib, claim, rules)
    except CribbageError as error:
        raise Refusal(str(error)) from error
    if as_json:
        print_json(reply)
    else:
        click.echo("\n".join(lines))


def _photo_among(words: Sequence[str]) -> Path | None:
    """The file that was named, if any was. Words that spell cards are cards, but for a lone file named like ranks."""
    parse = parse_cards if len(words) == 1 and os.path.isfile(words[0]) else parse_hand
    files = [word for word in words if (os.path.exists(word) or FILE_NAME.search(word)) and not _spells(word, parse)]
    if files and len(words) > 1:
        raise Refusal("Give either cards or one photo. To name a photo's starter, use --starter.")
    return Path(files[0]) if files else None


def _spells(word: str, parse: Callable[[str], object]) -> bool:
    try:
        parse(word)
    except CardError:
        return False
    return any(map(str.isalnum, word))


def _count_typed(typed: TypedHand, starter: str | None, crib: bool, variant: Variant) -> HandCount:
    full = variant.show_size(crib=crib) + 1
    require_distinct(typed.cards)
    if starter is not None:
        typed = _with_starter(typed, parse_hand(starter).cards, full)
    if len(cards := typed.cards) != full:
        raise CardError(f"Give {number(full)} cards, {number(full - 1)} and the starter, not {len(cards)}.")
    place = full - 1 if typed.starter is None else typed.starter
    score = count_hand(cards[:place] + cards[place + 1 :], cards[place], crib=crib, variant=variant)
    return HandCount(cards, place, score, None)


def _with_starter(typed: TypedHand, named: Sequence[Card], full: int) -> TypedHand:
    """What --starter `named` is one of a full hand's cards, or else the one that it lacks."""
    if len(named) != 1:
        raise CardError(f"--starter takes one card, such as 5H, not {len(named) or 'none'}.")
    cards, starter = typed.cards, named[0]
    if typed.starter is not None:
        if cards[typed.starter] != starter:
            raise CardError(f"Two starters are named: {cards[typed.starter].label} and {starter.label}.")
        return typed
    if len(cards) == full and starter in cards:
        return TypedHand(cards, cards.index(starter))
    if len(cards) != full - 1:
        raise CardError(f"With --starter, give {number(full - 1)} other cards, not {len(cards) - (starter in cards)}.")
    return TypedHand((*cards, starter))


def _report(outcome: HandCount, crib: bool, claim: int | None, variant: Variant) -> tuple[dict[str, Any], list[str]]:
    """The result as JSON, and as lines of text."""
    starter = None if outcome.starter is None else outcome.cards[outcome.starter]
    others = [card for place, card in enumerate(outcome.cards) if place != outcome.starter]
    reply: dict[str, Any] = {"cards": [str(card) for card in others], "starter": starter and str(starter), "crib": crib}
    heading = f"{'Crib' if crib else 'Hand'}: {labels(others)}" + (f"   Starter: {starter.label}" if starter else "")
    if outcome.score is None:
        assert outcome.question is not None
        question = outcome.question
        asked = {"kind": question.kind, "text": question.text, "choices": [str(card) for card in question.choices]}
        remedy = "Name it with --starter." if question.kind == "starter" else "Type the cards, or take a closer photo."
        reply = {"points": None, "combinations": [], "questions": [asked], **reply}
        return reply, [heading, f"{question.text} It changes the points. {remedy}"]
    reply = {**outcome.score.to_json(), "said": say(outcome.score), **reply}
    lines = [heading, *_table(outcome.score, with_rules=claim is not None)]
    if note := say_missing_suits(*outcome.split, crib=crib):
        reply["note"] = note
        lines.append(note)
    if claim in suits_in_doubt(*outcome.split, crib=crib):
        raise CardError(f"Whether {claim} is right depends on the suits: add them, as in 5H.")
    if claim is not None:
        from companion.coach.verdicts import judge_claim

        ruling = judge_claim(*outcome.split, crib=crib, claim=claim, variant=variant)
        reply["claim"] = ruling.to_json()
        lines += ruling.lines
    return reply, lines


def _table(score: Score, *, with_rules: bool) -> list[str]:
    lines, total = [], 0
    for combination in score.combinations:
        total += combination.points
        row = f"  {combination.kind:<8}{labels(combination.cards):<18}{combination.points:>+3}{total:>4}"
        lines.append(f"{row}   {combination.rule}" if with_rules else row)
    if not score.points:
        return ["0 points."]
    return [*lines, f"{score.points} point{'' if score.points == 1 else 's'}: {say(score)}."]
