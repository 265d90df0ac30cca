"""What really happened in a game: the cards, the gos and the score, with its own turn-keeping."""

from dataclasses import dataclass, field

from companion.cribbage import DECK, JACK, Card, count_of, hand_points, score_play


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
    hands: list
    crib: list
    lays: list = field(default_factory=list)
    shows: list = field(default_factory=list)
    fouls: set = field(default_factory=set)


@dataclass
class TrueGame:
    seats: int
    target: int
    deck: tuple
    deals: list = field(default_factory=list)
    scores: list = field(default_factory=list)

    @property
    def over(self):
        return max(self.scores) >= self.target

    def side(self, seat):
        return seat % len(self.scores)

    def peg(self, seat, points):
        if not self.over:
            self.scores[self.side(seat)] = min(self.target, self.scores[self.side(seat)] + points)


def play_game(rng, seats, *, target=121, dealer=None, renege=0.0, wrong_lead=0.0, deals=None, stacked=(), deck=DECK):
    """A whole game, or its first `deals`. Fouls come with the given chances a deal, and are let stand.

    `stacked` gives the first deals their cards: the hands by seat, the crib, the starter.
    """
    game = TrueGame(seats, target, deck, scores=[0] * (3 if seats == 3 else 2))
    dealer = rng.randrange(seats) if dealer is None else dealer
    while not game.over and len(game.deals) != deals:
        cards = stacked[len(game.deals)] if len(game.deals) < len(stacked) else rng.sample(deck, 4 * seats + 5)
        deal = TrueDeal(dealer, cards[-1], [cards[4 * seat : 4 * seat + 4] for seat in range(seats)], cards[-5:-1])
        game.deals.append(deal)
        game.peg(dealer, 2 * (deal.starter.rank == JACK))
        _play(rng, game, deal, rng.random() < renege, rng.random() < wrong_lead and len(game.deals) > 1)
        for seat in [*((dealer + step) % seats for step in range(1, seats + 1)), None]:
            if not game.over:
                cards = deal.crib if seat is None else deal.hands[seat]
                points = hand_points(cards, deal.starter, crib=seat is None)
                deal.shows.append((seat, cards, points))
                game.peg(dealer if seat is None else seat, points)
        dealer = (dealer + 1) % seats
    return game


def _play(rng, game, deal, renege, wrong_lead):
    held = [list(hand) for hand in deal.hands]
    seat = (deal.dealer + 1 + wrong_lead) % game.seats
    if wrong_lead:
        deal.fouls.add("lead")
    on_count, passed = [], set()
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
            if last.count < 31 and not game.over:
                last.points += 1
                game.peg(last.seat, 1)
            seat, on_count, passed = last.seat, [], set()
        seat = (seat + 1) % game.seats
