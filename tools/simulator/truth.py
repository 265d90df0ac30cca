"""What really happened in a game: the cards, the gos and the score, with its own turn-keeping."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from companion.cribbage import DECK, JACK, Card, count_of, hand_points, score_play
from companion.cribbage.game import Rules

LAPSE = 0.15  # under muggins, the chance that a player overlooks two points of a hand, which an opponent takes


@dataclass
class Lay:
    seat: int
    card: Card
    count: int
    points: int
    ends_count: bool = False


@dataclass
class TrueDeal:
    """`lays` and `shows` stop where the game does. A show is (seat, cards, points); the crib's seat is None."""

    dealer: int
    starter: Card
    hands: list[list[Card]]
    crib: list[Card]
    lays: list[Lay] = field(default_factory=list)
    shows: list[tuple[int | None, list[Card], int]] = field(default_factory=list)
    fouls: set[str] = field(default_factory=set)
    lapses: set[int | None] = field(default_factory=set)
    scores: tuple[int, ...] = ()  # when it was over


@dataclass
class TrueGame:
    seats: int
    rules: Rules
    deck: Sequence[Card]
    deals: list[TrueDeal] = field(default_factory=list)
    scores: list[int] = field(default_factory=list)

    @property
    def target(self) -> int:
        return self.rules.target

    @property
    def over(self) -> bool:
        return not all(map(self.needs, range(self.seats)))

    def side(self, seat: int) -> int:
        captain = self.rules.captain
        if captain is None:
            return seat % len(self.scores)
        return int(seat != 0) if captain == 0 else int(seat == captain)

    def needs(self, seat: int) -> int:
        return (61 if seat == self.rules.captain else self.target) - self.scores[self.side(seat)]

    def opponent(self, seat: int) -> int:
        return next(
            other % self.seats for other in range(seat, seat + 3) if self.side(other % self.seats) != self.side(seat)
        )

    def peg(self, seat: int, points: int, *, for_cards: bool = True) -> int:
        """The points that were taken. Heels, a go and last card are not `for_cards`, and are lost in the stinkhole."""
        if self.over or (self.rules.stinkhole and not for_cards and self.needs(seat) == 1):
            return 0
        self.scores[self.side(seat)] += min(points, self.needs(seat))
        return points


def play_game(
    rng: Random,
    seats: int,
    *,
    target: int = 121,
    rules: Rules | None = None,
    dealer: int | None = None,
    renege: float = 0.0,
    wrong_lead: float = 0.0,
    deals: int | None = None,
    stacked: Sequence[list[Card]] = (),
    deck: Sequence[Card] = DECK,
) -> TrueGame:
    """A whole game, or its first `deals`. Fouls come with the given chances a deal, and are let stand.

    `stacked` gives the first deals their cards: the hands by seat, the crib, the starter.
    """
    rules = rules or Rules(target)
    game = TrueGame(seats, rules, deck, scores=[0] * (3 if seats == 3 and rules.captain is None else 2))
    dealer = rng.randrange(seats) if dealer is None else dealer
    size = 3 if rules.five_card else 4
    game.peg((dealer + 1) % seats, 3 * rules.five_card)
    while not game.over and len(game.deals) != deals:
        cards = stacked[len(game.deals)] if len(game.deals) < len(stacked) else rng.sample(deck, size * seats + 5)
        hands = [cards[size * seat : size * (seat + 1)] for seat in range(seats)]
        deal = TrueDeal(dealer, cards[-1], hands, cards[-5:-1])
        game.deals.append(deal)
        game.peg(dealer, 2 * (deal.starter.rank == JACK), for_cards=False)
        _play(rng, game, deal, rng.random() < renege, rng.random() < wrong_lead and len(game.deals) > 1)
        _show(rng, game, deal)
        deal.scores = tuple(game.scores)
        dealer = (dealer + 1) % seats
    return game


def _play(rng: Random, game: TrueGame, deal: TrueDeal, renege: bool, wrong_lead: bool) -> None:
    held = [list(hand) for hand in deal.hands]
    seat = (deal.dealer + 1 + wrong_lead) % game.seats
    if wrong_lead:
        deal.fouls.add("lead")
    on_count: list[Card] = []
    passed: set[int] = set()
    while any(held) and not game.over:
        fitting = [card for card in held[seat] if count_of(on_count) + card.value <= 31]
        if fitting and renege and count_of(on_count) > 21 and seat not in passed:
            renege, fitting = False, []
            deal.fouls.add("renege")
        if fitting and seat not in passed:
            greedy = max(fitting, key=lambda card: score_play([*on_count, card]).points)
            card = greedy if rng.random() < 0.7 else rng.choice(fitting)
            held[seat].remove(card)
            on_count.append(card)
            deal.lays.append(Lay(seat, card, count_of(on_count), score_play(on_count).points))
            game.peg(seat, deal.lays[-1].points)
        else:
            passed.add(seat)
        if count_of(on_count) == 31 or len(passed) == game.seats or not any(held):
            last = deal.lays[-1]
            last.ends_count = not game.over
            if last.count < 31:
                last.points += game.peg(last.seat, 1, for_cards=False)
            if game.rules.five_card:
                return
            seat, on_count, passed = last.seat, [], set()
        seat = (seat + 1) % game.seats


def _show(rng: Random, game: TrueGame, deal: TrueDeal) -> None:
    for seat in [*((deal.dealer + step) % game.seats for step in range(1, game.seats + 1)), None]:
        if game.over:
            return
        owner, cards = (deal.dealer, deal.crib) if seat is None else (seat, deal.hands[seat])
        points = hand_points(cards, deal.starter, crib=seat is None)
        deal.shows.append((seat, cards, points))
        overlooked = 2 if game.rules.muggins and points >= 2 and rng.random() < LAPSE else 0
        game.peg(owner, points - overlooked)
        if overlooked:
            deal.lapses.add(seat)
            game.peg(game.opponent(owner), overlooked)
