"""What each kind of evidence charges for one more move of the play."""

from __future__ import annotations

import itertools
import math
import statistics
from collections.abc import Callable
from typing import NamedTuple

from companion.referee.search.evidence import Evidence, Laying
from companion.referee.search.places import Places
from companion.referee.search.play import Move
from companion.referee.tuning import Tuning


class Step(NamedTuple):
    """A `move` that might follow those `before`, with the layings that would be `left`."""

    before: tuple[Move, ...]
    move: Move
    left: tuple[Laying, ...]
    shared: bool


Cost = Callable[[Step], float]


class Costs:
    """`kinds` are those that have anything to say of this evidence, each under what a story is charged with."""

    def __init__(self, evidence: Evidence, tuning: Tuning) -> None:
        self.evidence, self.tuning, self.word = evidence, tuning, evidence.word
        self.places = Places(evidence, tuning)
        layings = evidence.layings
        times = [each.time for each in layings if each.time is not None and each.timely]
        pauses = [after - before for before, after in itertools.pairwise(times)]
        self._usual_pause = statistics.median_low(pauses) if pauses else 0.0
        self._piles = evidence.seating.piles or sum(each.on is not None for each in layings) > 1
        self._seats, self._opens = dict(self.word.seats), dict(self.word.opens)
        self._next, self._previous = dict(self.word.follows), {card: before for before, card in self.word.follows}
        kinds: list[tuple[str, Cost, object]] = [
            ("the table said otherwise", self.contradiction, any(self.word)),
            ("it was not seen as it came", self.unseen, True),
            ("it was shown in another hand", self.hand, evidence.hands),
            ("the cards were cleared at another time", self.clearing, True),
            ("it lies in the wrong place", self.place, True),
            ("another's arm laid it", self.arm, any(each.arm for each in layings)),
            ("it came from another's fan", self.fan, any(each.fan for each in layings)),
            ("it was still in a hand", self.still_held, any(each.held_until for each in layings)),
            ("the log had another player", self.logged_seat, any(each.logged_seat is not None for each in layings)),
        ]
        self.kinds = [(reason, cost) for reason, cost, applies in kinds if applies]

    def contradiction(self, step: Step) -> float:
        word, (seat, laying, card, opens, _) = self.word, step.move
        unseen = laying is None or (laying.time is None and not laying.told)
        before = step.before[-1].card if step.before else None
        denied = before in word.go_after and not opens
        if before or not step.before:
            denied |= self._next.get(before, card) != card or (unseen and before in word.nothing_missed_after)
        if card is None:
            denied |= word.none_missed
        else:
            denied |= self._seats.get(card, seat) != seat or self._opens.get(card, opens) != opens
            denied |= card in self._previous and (self._previous[card] != before or bool(step.before and not before))
        return self.tuning.contradicts_table * denied + self.tuning.go_undone * (opens and before in word.no_go_after)

    def unseen(self, step: Step) -> float:
        """A card that was missed, or seen late, is likelier where there was a sign of one, or time for one."""
        laying, tuning = step.move.laying, self.tuning
        if laying and (laying.told or (laying.time is not None and not step.move.late)):
            return 0.0
        missed = 0.0 if step.move.late else tuning.missed
        before = step.before[-1].laying if step.before else None
        after = step.left[0] if step.left and step.left[0].time is not None else None
        timed = (move.laying.time for move in reversed(step.before) if move.laying and move.laying.time is not None)
        since = next(timed, self.evidence.began or -math.inf)
        until = after.time if after and after.time is not None else math.inf
        first_here = not step.before or (before is not None and before.time is not None)
        for gap in self.evidence.gaps:
            if (
                gap.start < until + tuning.together * (gap.start == gap.end)
                and since < gap.end
                and (first_here or gap.start < gap.end)
            ):
                return min(missed, gap.cost)
        if not step.before:
            return missed + tuning.no_time / 2
        if not first_here or (after and not after.timely) or (before and not before.timely):
            return missed + tuning.no_time / 4
        if after and after.bare_since is not None and since < after.bare_since and not self.evidence.seating.piles:
            since, until = (after.bare_since, until) if step.move.opens else (since, after.bare_since)
        pauses = (until - since) / self._usual_pause if self._usual_pause else math.inf
        if step.shared and self._piles and pauses < 1.5:
            return missed + tuning.no_time / 4  # A card that is covered at once leaves no pause.
        return missed + (tuning.no_time if pauses < 1.1 else tuning.no_time / 2 if pauses < 1.5 else 0.0)

    def hand(self, step: Step) -> float:
        """Cards shown together are one seat's, and when they are a whole hand, that seat has no other."""
        hands, whole, seat = self.evidence.hands, self.evidence.variant.hand_size, step.move.seat
        mine = step.move.laying.hand if step.move.laying else None
        size, cost = (0, 0.0) if mine is None else (hands[mine].size, hands[mine].owners[seat] / hands[mine].size)
        for move in step.before:
            other = move.laying.hand if move.laying else None
            if move.seat != seat:
                if other == mine is not None:
                    return cost + self.tuning.wrong_hand
            elif other != mine and size + (0 if other is None else hands[other].size) >= whole:
                return cost + self.tuning.wrong_hand
        return cost

    def clearing(self, step: Step) -> float:
        """A count ends where its cards were turned over or taken up, and at a table that does so, nowhere else."""
        laying, opened, unseen = step.move.laying, step.move.opens, False
        if laying is None or laying.time is None:
            return 0.0
        for move in reversed(step.before):
            if move.laying and move.laying.time is not None:
                signs = laying.cleared - move.laying.cleared
                if signs < 0:
                    return -signs
                if opened:
                    untouched = not signs and self.evidence.turns_cards and laying.place and move.laying.place
                    return self.tuning.not_turned_over if untouched else 0.0
                if signs < self.tuning.turned_over and self.evidence.seating.piles and not self.evidence.turns_cards:
                    signs = min(signs, self.tuning.top_hidden)
                buried_unseen = unseen and signs < self.tuning.turned_over
                return (
                    0.0 if buried_unseen or move.card in self.word.no_go_after else min(signs, self.tuning.turned_over)
                )
            opened, unseen = opened or move.opens, True
        return 0.0

    def place(self, step: Step) -> float:
        seat, laying, _, opens, _ = step.move
        if laying is None:
            return 0.0
        if step.shared:
            return self.places.shared_row_cost(laying, step.before, opens)
        return self.places.own_row_cost(laying, step.before, seat)

    def arm(self, step: Step) -> float:
        """Each player reaches from one way: as in earlier deals, or else as earlier in this one."""
        seat, laying, tuning = step.move.seat, step.move.laying, self.tuning
        if laying is None or laying.arm is None:
            return 0.0
        arms = list(enumerate(self.evidence.seating.arms)) or [
            (move.seat, move.laying.arm) for move in step.before if move.laying and move.laying.arm
        ]
        own = min((abs(arm - laying.arm) for whose, arm in arms if whose == seat), default=None)
        others = min((abs(arm - laying.arm) for whose, arm in arms if whose != seat), default=math.inf)
        if own is None:
            return tuning.wrong_arm / 2 * (others < tuning.another_arm / 2)
        if own > others + tuning.another_arm / 2:
            return tuning.wrong_arm
        return tuning.wrong_arm / 2 * (own > 1.5 * tuning.another_arm)

    def fan(self, step: Step) -> float:
        seat, laying = step.move.seat, step.move.laying
        if laying is None or laying.fan is None:
            return 0.0
        seats = [move.seat for move in step.before if move.laying and move.laying.fan == laying.fan]
        return self.tuning.wrong_fan * (bool(seats) and seat not in seats[:1])

    def still_held(self, step: Step) -> float:
        """A card cannot have been played before one that came while it was still in its fan."""
        laying, after = step.move.laying, step.left[0].time if step.left else None
        too_soon = (
            laying and laying.held_until and after is not None and after < laying.held_until - self.tuning.glimpse
        )
        return self.tuning.still_held * bool(too_soon)

    def logged_seat(self, step: Step) -> float:
        laying = step.move.laying
        if laying is None or laying.logged_seat in (None, step.move.seat):
            return 0.0
        if laying.logged_seat in self.evidence.counted:
            return self.tuning.as_seen
        return self.tuning.as_guessed if step.shared else self.tuning.as_seen
