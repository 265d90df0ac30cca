"""Follows one deal from its starter to the sweep, and gives the account of it that the log should hold."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations

from companion.counting import named_cards, rival_totals
from companion.cribbage.game import Deal, Game
from companion.cribbage.game import events as ev
from companion.cribbage.game.events import Seen
from companion.referee.phases.log_reader import LogReader
from companion.referee.phases.log_writer import Account
from companion.referee.phases.play import PlayWatch
from companion.referee.phases.show import Pace, ShowWatch
from companion.referee.search import Move, Seating, Story
from companion.referee.sightings import Sighting, Sightings, place_of, size_of
from vision import Table, TableCard

SWEPT = 7.0  # seconds of bare table: longer than gathering for the show, shorter than a shuffle and deal
SWEPT_WHEN_COUNTED = 3.0
NEW_STARTER = 1.8
SPREAD = 2.0
SLOW_SPREAD = 6.0  # cards that were in this deal get this long to become a hand
WITHIN_REACH = 14  # the most that one card can peg


@dataclass
class Preferences:
    """How the table likes to be followed. With `hands_only` it keeps the play itself."""

    pace: Pace = "count"
    hands_only: bool = False


class DealWatch:
    def __init__(self, game: Game, deal: Deal, seating: Seating, preferences: Preferences, time: float) -> None:
        self.id, self.preferences, self.time, self.began = deal.id, preferences, time, time
        self.sightings = Sightings()
        order = game.setup.left_of(deal.dealer)
        may_be_cut = len(game.deals) == 1 and not deal.starter and not deal.plays
        self.play = PlayWatch(self.sightings, seating, game.variant, order[0], may_be_cut=may_be_cut)
        self.show = ShowWatch(self.play, [*order, None])
        self.log = LogReader(deal.id, self.play, self.show)
        self.swept = False
        self.closed = False  # the table has gone on to another deal
        self.saw_cards = False
        self.was_under_way = False  # the cards that first lay there turned out to be its own
        self.active_at = time
        self.nineteen = False
        self.will_show_crib = False
        self.crib_entered_late = False  # once the table had been swept
        self.account: Account | None = None

    def catch_up(self, game: Game, deal: Deal, time: float) -> None:
        self.time = time
        if self.show.order[-2] != deal.dealer:
            order = game.setup.left_of(deal.dealer)
            self.play.evidence.leader, self.show.order = order[0], [*order, None]
            self.play.retell()
        if self.log.read(game, deal, time):
            self.active_at, self.account = time, None
            self.swept = self.swept and (self.closed or not deal.plays or deal.play_over)

    def see(self, game: Game, deal: Deal, table: Table) -> None:
        if self.swept and not self._is_resumed(table):
            return
        self.swept = False
        play = self.play
        self.sightings.see(table)
        play.kept_by_table = not play.story.moves and (
            self.preferences.hands_only or deal.play_over or deal.pegged_by_hand
        )
        play.see(table.time, near_the_end=self.is_near_the_end(game), maybe_won=self._may_be_won(game))
        self.show.hands_only = play.spread_first and not play.story.moves
        self.show.see(table.time, deal)
        self._notice_sweep(game, table.time)

    def hold_still(self, time: float) -> None:
        """The camera has been blind, so the time since it last saw cards says nothing of a sweep."""
        self.active_at = time

    def sees_next_deal(self, table: Table) -> bool:
        """Whether, after a sweep, a card has been turned that belongs to no show of this deal."""
        cards = [card for card in table.cards if card.at_rest and not card.covered and card.since > self.active_at]
        if not self.swept or not cards or table.time - min(card.since for card in cards) < NEW_STARTER:
            return False
        starter = self.show.starter
        if starter and len(cards) == 1 and starter.card in named_cards(cards[0].seen):
            return False
        if all(map(self._was_in_this_deal, cards)) and table.time - min(card.since for card in cards) < SLOW_SPREAD:
            return False
        return table.time - max(card.since for card in cards) >= NEW_STARTER / 2 and not all(c.touched for c in cards)

    def close(self) -> None:
        self.closed = self.swept = True
        self.play.show_begun = self.play.show_begun or self.play.is_nearly_complete
        self.play.retell()

    @property
    def given_up(self) -> bool:
        """Whether no more of this deal will be seen. Players who have shown nothing yet get longer to start."""
        begun = any(showing.laid_at is not None for showing in self.show.showings.values())
        return self.swept and (self.closed or begun or not self.play.is_over or self.time - self.active_at > 2 * SWEPT)

    def is_near_the_end(self, game: Game) -> bool:
        return any(game.variant.needs(side, score) <= WITHIN_REACH for side, score in enumerate(game.scores))

    def go_would_win(self, game: Game) -> bool:
        story = self.play.story
        if game.winner is not None or self.play.is_complete or not game.deal.on_count or not story.may_be_go():
            return False
        side = game.setup.side(story.moves[-1].seat)
        return game.variant.needs(side, game.scores[side]) == 1

    def count_has_ended(self, game: Game, deal: Deal) -> bool:
        """Whether the last count of the story is over. A go that would win waits for the table's word."""
        play = self.play
        last = play.story.moves[-1].sighting if play.story.moves else None
        if play.is_complete or (last and play.evidence.go_after.get(last)):
            return True
        if last is play.go_denied or not play.story.may_be_go():
            return False
        return play.is_turned_over(self.time) and not (deal.id == game.deal.id and self.go_would_win(game))

    def due(self, game: Game, deal: Deal) -> list[int | None]:
        if not (self.show.hands_only or self.play.is_over):
            return []
        pace = "count" if game.setup.rules.muggins else self.preferences.pace
        return self.show.due(pace, deal, swept=self.given_up)

    def starters(self, story: Story) -> Seen:
        starter = self.show.starter if self.show.starters else story.starter
        return starter.cards if starter else ()

    def points(self, seat: int | None) -> set[int]:
        """One total if every reading of a hand or crib agrees, else several; none while a card is missing."""
        show, own = self.show, self.show.showings[seat].cards
        hands: list[tuple[list[Seen], Seen]]
        if seat is not None and not own:
            hands = [(list(map(_in_hand, story.hand(seat))), self._any_starter(story)) for story in self.play.stories]
        elif len(show.starters) > 1 and show.starters[-1] in own:
            hands = [([e.could_be for e in show.starters if e is not one], one.could_be) for one in show.starters]
        else:
            starters = tuple(card for each in show.starters for card in each.could_be)
            hands = [([each.could_be for each in own], starters or self._any_starter(self.play.story))]
        totals = [
            rival_totals(tuple(cards), starter, crib=seat is None) if len(cards) == show.size(seat) else frozenset()
            for cards, starter in hands
        ]
        return set().union(*totals) if totals[0] else set()

    def _any_starter(self, story: Story) -> Seen:
        starter = self.show.starter if self.show.starters else story.starter
        return starter.could_be if starter else ()

    def give_account(self, game: Game, deal: Deal) -> Account:
        story = self.play.story
        lays = tuple(
            ev.Lay(move.seat, (move.card, *(c for c in move.sighting.cards if c != move.card)))
            if move.sighting and move.card
            else ev.Lay(move.seat, ())
            for move in story.moves
        )
        gos = (*(move.opens for move in story.moves[1:]), self.count_has_ended(game, deal)) if lays else ()
        return Account(self.starters(story), lays, gos, self._shows(self.due(game, deal), deal))

    def _shows(self, due: list[int | None], deal: Deal) -> dict[int | None, ev.Show | ev.Crib]:
        """A count in doubt is never pegged: it waits, and keeps its place with blank cards if a later one is ready."""
        shows: dict[int | None, ev.Show | ev.Crib] = {}
        for seat in reversed(due):
            showing, slot = self.show.showings[seat], deal.shown(seat)
            own_cards = seat is None or self.show.hands_only
            if own_cards and not showing.cards and (seat is not None or not self.closed or (slot and not slot.cards)):
                continue
            cards = self.show.seen(seat) if own_cards else ()
            if len(self.points(seat)) != 1 and not self.closed and not (slot and slot.score):
                if not shows and not slot:
                    continue
                cards = ((),) * self.show.size(seat)
            shows[seat] = ev.Crib(cards) if seat is None else ev.Show(seat, cards)
        return dict(reversed(shows.items()))

    def _may_be_won(self, game: Game) -> bool:
        in_doubt = len(self.play.stories) > 1 and self.is_near_the_end(game)
        played_at = max(
            (each.first for each in self.play.members if each.first < self.time - SPREAD), default=self.time
        )
        return game.winner is not None or (
            (in_doubt or self.go_would_win(game)) and self.time - played_at > 4 + SPREAD / 2
        )

    def _notice_sweep(self, game: Game, time: float) -> None:
        """The table is swept once the starter is gone and at most one other card is left."""
        play = self.play
        in_view = [each for each in self.sightings if each.visible]
        crib = self.show.showings[None].cards
        if game.phase == "done" and len(crib) == game.variant.crib_size and not self.show.hands_only:
            in_view = [each for each in in_view if each in crib or each not in play.loose]
        in_play = not play.is_over and any(each.first > time - 30 and each in play.members for each in in_view)
        if len(in_view) > 1 or self.show.starter in in_view or (in_play and not self.show.hands_only):
            self.active_at, self.saw_cards = time, True
        begun = play.story.moves or any(showing.cards for showing in self.show.showings.values())
        # With no starter to be seen, the table is also bare between one count and the next.
        between_counts = not play.is_over and not self.show.hands_only and play.story.starter is None
        wait = SWEPT_WHEN_COUNTED if game.phase == "done" else SWEPT * (1 + between_counts)
        if begun and time - self.active_at >= wait and (self.saw_cards or game.phase != "play"):
            self.swept = self.saw_cards or game.phase == "done" or any(not each.told for each in play.members)
            if self.swept and play.is_nearly_complete and not self.is_near_the_end(game):
                play.show_begun = True
                play.retell()

    def _is_resumed(self, table: Table) -> bool:
        """A spread after a sweep is a hand or crib of this deal, shown late."""
        cards = [card for card in table.cards if card.at_rest and card.since > self.active_at]
        for three in combinations(cards, 3):
            times, places = [card.since for card in three], [place_of(card.seen) for card in three]
            together = all(abs(one - other) < 2.6 * size_of(three[0].seen) for one, other in combinations(places, 2))
            if together and (max(times) - min(times) < SPREAD or all(map(self._was_in_this_deal, three))):
                return True
        return False

    def _was_in_this_deal(self, card: TableCard) -> bool:
        return any(each.card in named_cards(card.seen) for each in self.sightings)

    def leftovers(self) -> list[Sighting]:
        """The cards of this deal that may still be lying on the table."""
        return [
            each
            for each in self.sightings.all
            if each.place is not None
            and (each.placed_at < self.active_at or not self.swept)
            and (each.visible or self.time - each.lost_at < SWEPT_WHEN_COUNTED + 1)
        ]


def _in_hand(move: Move) -> Seen:
    """What a card of the play must be allowed to be, when its hand is counted."""
    if move.sighting and move.sighting.could_be != move.sighting.cards:
        return move.sighting.could_be
    return (move.card,) if move.card else ()
