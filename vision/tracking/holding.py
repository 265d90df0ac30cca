"""Whether each card is in a hand or lies on the table.

A card that has once been still with no hand on it lies there until it moves, whatever touches it. Until then each sign
of a hand gives a likelihood, and the strongest counts.
"""

from __future__ import annotations

import itertools
import math
from collections import Counter
from collections.abc import Sequence

from vision.tracking.arms import Arms
from vision.tracking.geometry import overlap, ramp, turn_between
from vision.tracking.sizes import Sizes
from vision.tracking.track import Track
from vision.tracking.view import View

# Likelihoods.
GRIPPED = 0.95
PLAINLY = 0.85
PERHAPS = 0.55
UNKNOWN = 0.4
FREE = 0.3

# Seconds.
REST = 0.11  # without a stir, for a card that is put down
REST_IN_HAND = 0.7  # a swaying hand stops for a moment at each turn
LONG = 1.5  # in a hand for longer than it takes to lay a card
BRINGING = 1.0
LAYING = 0.6  # for which fingers stay on a hand that they put down

# Shares of a card's area.
FINGERTIP = 0.008, 0.022
FINGER_BESIDE = 0.012
OVERLAPPING = 0.15
BARE = 0.12

WHOLE_RIM = 0.55
MINIATURE = 0.42  # of the size of a card beside it: less than the nearest held card makes a lying one
FAN_STEP = 5, 35  # degrees from one card of a fan to the next
RAISED = 1.25, 1.5  # sizes against a lying card
LIFTED = 1.07  # enough, for one that reaches the edge of the picture
SURELY_LARGER = 1.03  # once the camera's slant is allowed for
OFF_THE_EDGE, AT_A_SEAT, RESORTED = 0.04, 0.3, 0.7  # card sizes
OVER_THE_TABLE = 0.16, 0.28  # from the nearest edge, in shorter sides of the picture


class Holding:
    def __init__(self, view: View, arms: Arms, sizes: Sizes) -> None:
        self._view, self._arms, self._sizes = view, arms, sizes
        self._fans = itertools.count(1)

    def judge(self, tracks: Sequence[Track]) -> None:
        view = self._view
        for track in tracks:
            points = [track.seen.centre, *(index.centre for index in track.seen.indices)]
            track.touched = any(self._arms.cells[view.cell(point)] for point in points)
        groups = _groups([track for track in tracks if track.in_sight and not track.stay.lying], view.time)
        named: set[int] = set()
        # Of two parts of a fan, the larger keeps its number, or else the one that stayed.
        for group in sorted(groups, key=lambda group: (-len(group), -self._keeping(group[0]))):
            fanned = _is_fanned(group)
            own = [self._signs(track, fanned, alone=len(group) == 1) for track in group]
            shared = max(own) if max(own) >= PLAINLY else 0.0
            for track, held in zip(group, own, strict=True):
                self._settle(track, self._kept_in_fan(track, max(held, shared)))
            self._name_fan([track for track in group if track.held >= PLAINLY], named)

    def shown(self, track: Track) -> float:
        view, (x, y) = self._view, track.seen.centre
        inward = min(x, y, view.width - x, view.height - y) / min(view.width, view.height)
        return track.held * max(ramp(inward, *OVER_THE_TABLE), ramp(self._sizes.excess(track), *RAISED))

    def _signs(self, track: Track, fanned: bool, *, alone: bool) -> float:
        stay, time = track.stay, self._view.time
        for_long = track.held >= PLAINLY and time - stay.began > LONG
        # A hand that came after the card had stopped did not bring it: on a pile, it brings the next.
        there_by = math.inf if for_long or fanned else stay.still_from + REST
        contact = self._arms.contact(track.seen.outline, there_by, stay.began - BRINGING)
        grip = GRIPPED * ramp(contact.over, *FINGERTIP)
        # A card that is laid lies on top, and shows whole. One that does not is bent, or partly in the hand.
        in_part = len(track.seen.indices) == 1 and (alone or contact.rim < WHOLE_RIM or contact.bare > BARE)
        if contact.near > FINGER_BESIDE and (fanned or in_part):
            grip = max(grip, PLAINLY)
        elif contact.beside > FINGER_BESIDE:
            grip = max(grip, PERHAPS)
        track.touched = grip > FREE
        stay.was_gripped |= grip >= PLAINLY
        if stay.was_gripped and track.fan is None and not fanned and not (for_long and self._at_edge(track, fanned)):
            return grip  # The hand was seen, so its going is seen too.
        trembles = len(track.stirs) >= 3 and time - track.stirs[-1] < REST_IN_HAND < track.stirs[-1] - track.stirs[0]
        raised = ramp(self._sizes.excess(track), *RAISED) * track.arrived
        return max(grip, PLAINLY * (trembles and not stay.was_gripped), PERHAPS * raised, self._at_edge(track, fanned))

    def _at_edge(self, track: Track, fanned: bool) -> float:
        """A card that runs off the picture may be in a hand that is out of it."""
        beyond = self._beyond(track)
        runs_off = beyond > OFF_THE_EDGE * (-1 if self._sizes.scale(track) > LIFTED else 1)
        if runs_off and (fanned or track.fan is not None):
            return PLAINLY
        if runs_off and self._sizes.scale(track) > LIFTED and self._sizes.excess(track) > SURELY_LARGER:
            return PERHAPS
        if runs_off or (fanned and beyond > -AT_A_SEAT):
            return PERHAPS if self._view.time - track.stay.still_from < LONG else UNKNOWN
        return 0.0

    def _beyond(self, track: Track) -> float:
        """How far it reaches past the edge of the picture, in its own sizes. Negative if it stops short."""
        view = self._view
        return max(max(-x, -y, x - view.width, y - view.height) for x, y in track.seen.outline) / track.size

    def _keeping(self, track: Track) -> float:
        """For how long it has been about where it is."""
        has_left = math.dist(track.kept_at, track.seen.centre) > RESORTED * track.size
        return 0.0 if has_left else self._view.time - track.kept_from + 1e-6

    def _kept_in_fan(self, track: Track, held: float) -> float:
        """Fingers hide behind the other hand, or match the table. A card that stays in its fan is still held.

        It is for a moment, and at a seat's edge for as long as it stays.
        """
        time = self._view.time
        if not self._keeping(track):
            track.kept_at, track.kept_from = track.seen.centre, time
        if held >= PLAINLY:
            track.gripped_at = time
        gripped_for = track.gripped_at - track.kept_from
        lately = gripped_for > LONG > time - track.gripped_at
        at_seat = gripped_for > LAYING and self._beyond(track) > -AT_A_SEAT
        return max(held, PLAINLY * (track.fan is not None and (lately or at_seat)))

    def _settle(self, track: Track, held: float) -> None:
        stay, time = track.stay, self._view.time
        for_long = time - stay.began > LONG and track.held >= PLAINLY
        wait = REST_IN_HAND if for_long and held >= PLAINLY else REST
        is_confirmed = track.sightings > 1 or track.read_at < time
        if not stay.at_rest and is_confirmed and time - stay.still_from >= wait:
            stay.at_rest, track.since = True, stay.still_from
        stay.clear_from = None if held > FREE else time if stay.clear_from is None else stay.clear_from
        if stay.clear_from is not None and for_long and time - stay.clear_from < REST:
            return  # One frame in which a hand is missed must not lay its cards down.
        stay.lying = stay.at_rest and held <= FREE
        track.held = 0.0 if stay.lying else held if stay.at_rest else max(held, PERHAPS)
        self._find_side(track)
        if stay.lying:
            track.fan = None

    def _find_side(self, track: Track) -> None:
        found_at, centre = track.side_found_at, track.seen.centre
        has_moved = found_at is None or math.dist(found_at, centre) > track.size / 2
        in_hand = track.held >= PLAINLY and self._view.time - track.stay.began > BRINGING / 2
        if has_moved and (track.stay.at_rest or in_hand):
            brought = self._arms.brought_from(track.seen.outline, track.stay.still_from) if track.arrived else None
            if brought is None and track.held >= PLAINLY:
                brought = self._arms.held_from(track.seen.outline)
            track.side, track.side_found_at = brought or track.side, centre

    def _name_fan(self, held: Sequence[Track], named: set[int]) -> None:
        """Cards held together keep the number that most of them had. So does the last card left of a fan."""
        numbers = Counter(track.fan for track in held if track.fan is not None and track.fan not in named)
        number = numbers.most_common(1)[0][0] if numbers else next(self._fans) if len(held) > 1 else None
        for track in held:
            track.fan = number
        if number is not None:
            named.add(number)


def _groups(tracks: Sequence[Track], time: float) -> list[list[Track]]:
    groups: list[list[Track]] = []
    for track in tracks:
        joined = [group for group in groups if any(_go_together(track, other, time) for other in group)]
        groups = [group for group in groups if group not in joined]
        groups.append([*itertools.chain(*joined), track])
    return groups


def _go_together(first: Track, second: Track, time: float) -> bool:
    """Whether two cards overlap, and neither has lain still while the other kept moving."""
    small, large = sorted((first, second), key=lambda track: track.size)
    if small.size < MINIATURE * large.size and large.away(small.seen) < 1:
        return True  # A corner that sticks out of a fan can be read as the whole of a tiny card.
    if first.away(second.seen) > 1.3 or overlap(first.seen.outline, second.seen.outline) < OVERLAPPING:
        return False
    stiller, livelier = sorted((first, second), key=lambda track: track.stay.still_from)
    stirs = sum(stir > stiller.stay.still_from for stir in livelier.stirs)
    return stirs < 4 or time - stiller.stay.still_from < REST_IN_HAND or (first.fan or -1) == second.fan


def _is_fanned(group: Sequence[Track]) -> bool:
    """Three cards or more, each turned a little from the last."""
    least, most = FAN_STEP
    turns = [turn_between(first.seen, second.seen) for first, second in itertools.combinations(group, 2)]
    return (
        len(group) >= 3 and sum(turn > least for turn in turns) >= 0.8 * len(turns) and max(turns) < most * len(group)
    )
