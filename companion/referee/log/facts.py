"""What the table has said of a deal, by taps, corrections, undos and answers. It is read from the log alone."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from companion.cribbage import Card
from companion.cribbage.game import Deal, Game, Reason
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Action, Event, Seen
from companion.referee.log.spans import shown_by, span_of
from companion.referee.search import Word

_BY_HAND = Reason.BY_HAND, Reason.IN_PLAY


class About(StrEnum):
    """What a `Told` can be about. Stored games hold these, so their meanings never change."""

    CARD = "card"  # the last card is what the camera read as the others
    STARTER = "starter"
    NEXT = "next"  # the last card was played just after the first; alone, it was led
    NONE_NEXT = "none-next"  # no card was missed just after this one; with none, before the lead
    NONE_MISSED = "none-missed"
    PLAYED = "played"
    NOT_PLAYED = "not-played"  # it lies or lay there, but was taken back or never played
    WHO = "who"  # the seat played the card
    DEALER = "dealer"  # the seat dealt
    OPENS = "opens"  # the card began a count
    CONTINUES = "continues"
    GO = "go"  # the count ended at the card
    NO_GO = "no-go"  # the count had not ended when these were the cards played
    NO_GAME = "no-game"  # the same, once the players have stopped
    SHOWN = "shown"  # the cards are in the seat's hand, or with no seat in the crib
    NINETEEN = "nineteen"  # the crib has no points
    WILL_SHOW = "will-show"  # the crib is about to be shown
    COUNT = "count"  # the seat's hand, or with no seat the crib, is to be counted now
    LOST = "lost"  # the table knows that the camera has lost track of this deal


class Renaming(NamedTuple):
    """What was seen by `time`, and read as one of `read_as`, is `card`."""

    card: Card
    read_as: Seen
    time: float


class Withdrawal(NamedTuple):
    """What was seen of `card` between these times is to be passed over."""

    card: Card
    since: float
    until: float


@dataclass
class Facts:
    """Times are those at which the referee heard of each. A card that was `played` at no known time has infinity."""

    told: list[ev.Told] = field(default_factory=list)
    starter: Card | None = None
    played: dict[Card, float] = field(default_factory=dict)
    word: Word = field(default_factory=Word)
    renamings: list[Renaming] = field(default_factory=list)
    withdrawals: list[Withdrawal] = field(default_factory=list)
    shown: dict[int | None, tuple[Card, ...]] = field(default_factory=dict)
    counted: dict[int | None, tuple[Card, ...]] = field(default_factory=dict)  # as logged, by whomever
    said: dict[int | None, tuple[float, int | None]] = field(default_factory=dict)  # when, and what total
    count_now: dict[int | None, float] = field(default_factory=dict)
    count_undone: dict[int | None, float] = field(default_factory=dict)
    next_deal_undone: float = -math.inf
    pegged_at: float = math.inf  # when the play was first pegged by hand, heels apart
    pegged_again_at: float = -math.inf  # and when it last was
    may_be_heels: bool = False  # the first peg by hand was the dealer's 2
    show_begun: bool = False
    tapped_at: float = -math.inf
    answered_at: float = -math.inf

    def has(self, about: About) -> bool:
        return any(told.about == about for told in self.told)


def read_facts(game: Game, deal: Deal, heard: Sequence[float]) -> Facts:
    """`heard` has a time for each event of the log."""
    return _Reader(game, deal, heard).facts


class _Reader:
    def __init__(self, game: Game, deal: Deal, heard: Sequence[float]) -> None:
        self.game, self.deal, self.heard, self.facts = game, deal, heard, Facts()
        self.events, end = span_of(game, deal.id)
        self.end = end or math.inf
        self.lays = [(event, event.action) for event in self.events if isinstance(event.action, ev.Lay)]
        self.vouched = {event.id for event in self.events if event.origin == "tap"}
        self.follows: dict[Card | None, Card] = {}
        self.seats: dict[Card, int] = {}
        self.opens: dict[Card, bool] = {}
        self.none_after: set[Card | None] = set()
        self.go_after: set[Card] = set()
        self.no_go_after: set[Card] = set()
        if any(event.origin == "tap" for event in game.events[deal.id :]):
            self._read_corrections()
            self._read_undos()
            self._read_taps()
            self._read_pegs()
        for event in self.events:
            if isinstance(event.action, ev.Told):
                self._read_told(event.action, self._time(event))
        self.facts.counted = {seat: deal.hand(seat) for seat in (*range(game.setup.seats), None) if deal.shown(seat)}
        self.facts.word = Word(
            tuple(self.follows.items()),
            frozenset(self.none_after),
            self.facts.has(About.NONE_MISSED),
            tuple(self.seats.items()),
            tuple(self.opens.items()),
            frozenset(self.go_after),
            frozenset(self.no_go_after - self.go_after),
        )

    def _time(self, event: Event) -> float:
        return self.heard[event.id - 1]

    def _read_corrections(self) -> None:
        for event, before in self._changes([event for step in self.game.steps for event in step]):
            if event.origin == "tap" and isinstance(event.action, ev.Correct) and self._is_ours(event.action.target):
                self.vouched.add(event.action.target)
                self._take_back(before, event.action.action, event.action.target, self._time(event))

    def _read_undos(self) -> None:
        """To undo an answer only takes it back. To undo the camera's correction says that the log was right before."""
        for step, undo in _undone_steps(self.game.events):
            if any(isinstance(_inner(event.action), ev.Told) for event in step):
                continue
            standing = {event.id: event.action for event in self.events}
            for event in step:
                action, time = event.action, self._time(undo)
                if isinstance(action, ev.NewDeal) and self._is_ours(event.id):
                    self.facts.next_deal_undone = time
                elif not isinstance(action, ev.Correct):
                    if self._is_ours(event.id):
                        self._take_back(_inner(action), None, event.id, time)
                elif event.origin == "camera" and action.target in standing:
                    self._take_back(action.action, standing[action.target], action.target, time)
                    if isinstance(standing[action.target], ev.Lay | ev.Starter):
                        self.vouched |= {each.id for each in self.events if each.id < undo.id}

    def _changes(self, events: list[Event]) -> Iterator[tuple[Event, Action | None]]:
        """Each event, with what its target had said until then."""
        said: dict[int, Action | None] = {}
        for event in events:
            if isinstance(event.action, ev.Correct):
                yield event, said.get(event.action.target)
                said[event.action.target] = event.action.action
            else:
                said[event.id] = _inner(event.action)

    def _is_ours(self, event_id: int) -> bool:
        action = self.game.events[event_id - 1].action
        if isinstance(action, ev.Insert):
            return action.before == self.end or self._is_ours(action.before)
        return self.deal.id < event_id < self.end

    def _take_back(self, wrong: Action | None, right: Action | None, event_id: int, time: float) -> None:
        """The table has struck out one action, and perhaps put another in its place."""
        facts, now = self.facts, _cards_of(right)
        before = [lay.card[0] for event, lay in self.lays if event.id < event_id and lay.card][-1:]
        deals = [event for event in self.game.events[:event_id] if isinstance(event.action, ev.NewDeal)]
        since = self._time(deals[-1]) if deals and deals[-1].id > self.deal.id else -math.inf
        for place, seen in enumerate(_cards_of(wrong)):
            true = now[place] if place < len(now) else ()
            if seen and true and seen[0] != true[0]:
                facts.renamings.append(Renaming(true[0], seen, time))
            elif seen and not true and not isinstance(wrong, ev.Show | ev.Crib):
                facts.withdrawals.append(Withdrawal(seen[0], since, time))
        if right is None and wrong is not None:
            facts.count_undone |= dict.fromkeys(shown_by(wrong), time)
            if isinstance(wrong, ev.Go | ev.Lay):
                self.no_go_after.update(before)

    def _read_taps(self) -> None:
        facts = self.facts
        before: tuple[Event, ev.Lay] | None = None
        for event in self.events:
            action, vouched = event.action, event.id in self.vouched
            if vouched:
                facts.tapped_at = max(facts.tapped_at, self._time(event))
            if isinstance(action, ev.Lay):
                if vouched and action.card:
                    self._read_lay(event, action, before)
                before = event, action
            elif vouched and isinstance(action, ev.Starter) and action.card:
                facts.starter = action.card[0]
            elif vouched and isinstance(action, ev.Go) and before and before[1].card and self._ends_count(before[0]):
                self.go_after.add(before[1].card[0])
            elif vouched and isinstance(action, ev.Show | ev.Crib) and any(action.cards):
                facts.shown[shown_by(action)[0]] = ev.likeliest(action.cards)
            facts.show_begun |= event.origin == "tap" and isinstance(action, ev.EndPlay)

    def _read_lay(self, event: Event, lay: ev.Lay, before: tuple[Event, ev.Lay] | None) -> None:
        """A foul that the table lets stand did happen, so the play up to it was as logged."""
        card, first_said = lay.card[0], self.game.events[event.id - 1].action
        in_its_turn = isinstance(first_said, ev.Lay) and bool(first_said.card)
        self.facts.played[card] = self._time(event) if in_its_turn else math.inf
        if event.origin == "tap" or not (isinstance(first_said, ev.Lay) and first_said.card[:1] != lay.card[:1]):
            self.seats[card] = lay.seat
        if before is None and not in_its_turn:
            self.follows[None] = card
        elif before and before[1].card and (before[0].id in self.vouched or not in_its_turn):
            self.follows[before[1].card[0]] = card
        if lay.stands:
            earlier = [each for _, each in self.lays[: self.lays.index((event, lay))]]
            self.seats |= {each.card[0]: each.seat for each in earlier if each.card}
            if all(each.card for each in earlier):
                self.none_after |= {None, *(each.card[0] for each in earlier)}

    def _ends_count(self, lay: Event) -> bool:
        return self.deal.slot(f"{lay.id}-go") is not None

    def _read_pegs(self) -> None:
        facts, deal = self.facts, self.deal
        by_hand = [line for line in deal.lines if line.reason in _BY_HAND and line.part == "pegging"]
        if by_hand and by_hand[0].points == 2:
            facts.may_be_heels = self.game.setup.side(by_hand[0].seat) == self.game.setup.side(deal.dealer)
        facts.pegged_at = min((self.heard[line.event - 1] for line in by_hand[facts.may_be_heels :]), default=math.inf)
        facts.pegged_again_at = max((self.heard[line.event - 1] for line in by_hand), default=-math.inf)
        for seat in (*range(self.game.setup.seats), None):
            slot = deal.shown(seat)
            if slot and self.game.events[slot.event - 1].origin == "tap":
                facts.said[seat] = self.heard[slot.event - 1], slot.said if slot.score is None else None
                facts.show_begun = True

    def _read_told(self, told: ev.Told, time: float) -> None:
        facts, cards = self.facts, told.cards
        facts.told.append(told)
        facts.answered_at = time
        match told.about, cards:
            case About.CARD, (*read_as, card):
                facts.renamings.append(Renaming(card, tuple(read_as), time))
            case About.STARTER, (card,):
                facts.starter = card
            case About.NEXT, (*before, card):
                self.follows = {other: after for other, after in self.follows.items() if after != card}
                self.follows[before[0] if before else None] = card
                facts.played.setdefault(card, math.inf)
            case About.NONE_NEXT, _:
                self.none_after.add(cards[0] if cards else None)
            case About.PLAYED, (card,):
                facts.played.setdefault(card, math.inf)
            case About.NOT_PLAYED, (card,):
                facts.withdrawals.append(Withdrawal(card, -math.inf, time))
            case About.WHO, (card,) if told.seat is not None:
                self.seats[card] = told.seat
            case About.OPENS | About.CONTINUES, (card,):
                self.opens[card] = told.about == About.OPENS
            case About.GO, (card,):
                self.go_after.add(card)
            case About.SHOWN, _:
                facts.shown[told.seat] = (*facts.shown.get(told.seat, ()), *cards)
                facts.count_now[told.seat] = time
            case About.COUNT, _:
                facts.count_now[told.seat] = time


def _undone_steps(events: Sequence[Event]) -> list[tuple[list[Event], Event]]:
    """Each step that was undone and not redone, with its undo."""
    steps: list[list[Event]] = []
    undone: list[tuple[list[Event], Event]] = []
    for event in events:
        if isinstance(event.action, ev.Undo):
            undone += [(steps.pop(), event)] if steps else []
        elif isinstance(event.action, ev.Redo):
            steps += [undone.pop()[0]] if undone else []
        elif event.joined and steps:
            steps[-1].append(event)
        else:
            steps.append([event])
    return undone


def _inner(action: Action) -> Action:
    return action.action if isinstance(action, ev.Insert) else action


def _cards_of(action: Action | None) -> tuple[Seen, ...]:
    if isinstance(action, ev.Lay | ev.Starter):
        return (action.card,)
    return action.cards if isinstance(action, ev.Show | ev.Crib) else ()
