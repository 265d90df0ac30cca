"""Finds the cards that were laid out or held up together."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache

from companion.referee.phases.story import Shown
from companion.referee.sightings import Sighting, clusters
from companion.referee.tuning import Tuning

REMEMBERED = 64


def spreads_of(lying: Sequence[Sighting], held: Sequence[Sighting], most: int, tuning: Tuning) -> list[list[Sighting]]:
    """Groups of up to `most` cards where they can be told apart, in the order in which they came. Some are of one."""
    return [list(group) for group in _spreads(tuple(lying), tuple(held), most, tuning)]


@lru_cache(maxsize=REMEMBERED)
def _spreads(
    lying: tuple[Sighting, ...], held: tuple[Sighting, ...], most: int, tuning: Tuning
) -> list[list[Sighting]]:
    steady = [
        each
        for each in lying
        if each.until - each.since >= (tuning.spread if each.uncovered else tuning.glimpse) and not each.maybe_furniture
    ]
    reaches = (tuning.near, tuning.spread), (tuning.beside, tuning.spread), (tuning.beside, tuning.hurried)
    groups = _split(steady, most, reaches, tuning.stacked)
    fans: dict[int | None, list[Sighting]] = {}
    for each in held:
        fans.setdefault(each.fan, []).append(each)
    groups += [fan for fan in fans.values() if any(each.until - each.since > tuning.fan_rests for each in fan)]
    groups = sorted(map(_each_once, groups), key=lambda group: min(each.since for each in group))
    joined: list[list[Sighting]] = []
    for group in groups:
        # A card that was read late, or laid slowly, joins those beside it.
        came = group[0].since
        there = [other for other in joined if max([each.until for each in other]) > came]
        if group[0].fan is not None:  # It may be held over cards that have long lain there.
            there = [other for other in there if other[-1].fan is not None or other[-1].since > came - tuning.spread]
        gaps = [(gap, other) for other in there if tuning.stacked < (gap := _gap(group, other)) < tuning.beside]
        gaps = [(gap, other) for gap, other in gaps if len(_each_once([*other, *group])) <= most]
        _, nearest = min(gaps, key=lambda each: each[0], default=(math.inf, None))
        if nearest is not None:
            nearest[:] = _each_once([*nearest, *group])
        else:
            joined.append(group)
    return joined


def shown_of(cards: Sequence[Sighting]) -> Shown:
    """It is shown once all but one of its cards have come, and put down once all but one have gone."""
    came, went = sorted(each.since for each in cards), sorted(each.until for each in cards)
    return Shown(tuple(cards), came[min(2, len(came) - 1)], went[max(0, len(went) - 2)])


def _split(
    cards: Sequence[Sighting], most: int, reaches: Sequence[tuple[float, float]], least: float
) -> list[list[Sighting]]:
    (reach, within), *tighter = reaches

    def linked(one: Sighting, other: Sighting) -> bool:
        return abs(one.since - other.since) < within and least < one.gap(other) < reach and one.overlaps(other)

    bursts: list[list[Sighting]] = []
    for each in sorted(cards, key=lambda each: each.since):
        if not bursts or each.since - bursts[-1][-1].since >= within:
            bursts.append([])
        bursts[-1].append(each)
    groups = [group for burst in bursts for group in clusters(burst, linked)]
    fits = [group for group in groups if len(_each_once(group)) <= most or not tighter]
    return fits + [part for group in groups if group not in fits for part in _split(group, most, tighter, least)]


def _each_once(group: Sequence[Sighting]) -> list[Sighting]:
    """Of two sightings of one card, the surer, or else the later."""
    if len(group) < 2:
        return list(group)
    kept: list[Sighting] = []
    for each in sorted(group, key=lambda each: (not each.is_sure, -each.until)):
        same = (other.may_be(each) and (other.cards == each.cards or not other.overlaps(each)) for other in kept)
        if not any(same):
            kept.append(each)
    return sorted(kept, key=lambda each: (each.since, each.number))


def _gap(group: Sequence[Sighting], others: Sequence[Sighting]) -> float:
    return min((one.gap(other) for one in group for other in others if one.overlaps(other)), default=math.inf)
