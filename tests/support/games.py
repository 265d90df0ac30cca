"""Games for tests: the worked deal, and random legal games."""

import random

from companion.cribbage import BY_CODE, DECK
from companion.cribbage.game import Rules, Setup, extend_checked, new_game
from companion.cribbage.game import events as ev
from companion.cribbage.record import read_record
from tests.support.game_scorer import Board, deal_out, flush_of, rank

NAMES = {2: ("North", "South"), 3: ("North", "East", "South"), 4: ("North", "East", "South", "West")}

WORKED_DEAL = """\
Players: North, South
Deal: South
Starter: 5S
North: 8S
South: AC
North: 6D
South: QH
South: 5D
North: 9C
South: JS
North: 7H
Crib: KD 2C 3D 4H
"""
WORKED_PLAY = WORKED_DEAL.removesuffix("Crib: KD 2C 3D 4H\n")
DEAL_X = (
    "Deal: South; Starter: 2D; North: 7H; South: 8D; North: 8S; South: 6H; Go;"
    "North: 5C; South: 4S; North: KD; South: 9C;"
)

# Each kind of table, as its seats and its house rules.
TABLES = {
    "two": (2, {"target": 61}),
    "three": (3, {"target": 61}),
    "four": (4, {"target": 61, "skunks": False}),
    "five-card": (2, {"target": 61, "five_card": True}),
    "captain's": (3, {"captain": 1}),
    "stinkhole": (2, {"target": 61, "stinkhole": True}),
}


def game_of(record):
    """The game of a record, stopped at its last line. Semicolons may join lines, and two players are assumed."""
    players = "" if record.startswith("Players") else "Players: North, South\n"
    return read_record(players + record.replace(";", "\n") + "\nUnfinished").game


def random_deal(rng, seats, dealer):
    """The actions of one legal deal, with no spoken go. It keeps its own count, and owes nothing to the fold."""
    deck = rng.sample(DECK, 4 * seats + 5)
    hands = [deck[4 * seat : 4 * seat + 4] for seat in range(seats)]
    actions = [ev.NewDeal(dealer), ev.Starter((deck[-1],))]
    count, last = 0, dealer
    while any(hands):
        order = [(last + step) % seats for step in range(1, seats + 1)]
        able = [(seat, card) for seat in order for card in hands[seat] if count + card.value <= 31]
        if not able:
            count = 0
            continue
        last, card = able[0]
        hands[last].remove(card)
        count += card.value
        actions.append(ev.Lay(last, (card,)))
    return [*actions, ev.Crib(ev.certain(deck[-5:-1]))]


def random_actions(seed, seats):
    """Legal deals without end."""
    rng = random.Random(seed)
    dealer = rng.randrange(seats)
    while True:
        yield from random_deal(rng, seats, dealer)
        dealer = (dealer + 1) % seats


def random_game(seed, seats=2, players=None, **rules):
    """A whole game, a step to each action, stopped on the winning point."""
    game = new_game(Setup(players or NAMES[seats], Rules(**rules)))
    for action in random_actions(seed, seats):
        game = extend_checked(game, [action])
        if game.winner is not None:
            return game


def scored_game(seed, table, by_ranks=False):
    """A whole game at one of the `TABLES`, by its cards, and the independent scorer's board at its end."""
    (seats, rules), rng = TABLES[table], random.Random(seed)
    dealer = rng.randrange(seats)
    game, board = new_game(Setup(NAMES[seats], Rules(**rules))), Board(seats, dealer, **rules)
    while True:
        game = extend_checked(game, [ev.NewDeal(dealer)])
        moments = list(deal_out(rng, seats, dealer, rules.get("five_card")))
        for moment in moments:
            board.peg(moment.seat, moment.points, moment.kind)
            action = _by_ranks(moment, moments[0].cards[0]) if by_ranks else _by_cards(moment)
            game = extend_checked(game, [action] if action else [])
            if board.is_over:
                return game, board
        dealer = (dealer + 1) % seats


def _by_cards(moment):
    cards = ev.certain([BY_CODE[code] for code in moment.cards])
    match moment.kind:
        case "starter":
            return ev.Starter(cards[0])
        case "card":
            return ev.Lay(moment.seat, cards[0])
        case "pass":
            return ev.Go(moment.seat)
        case "hand":
            return ev.Show(moment.seat, cards)
        case "crib":
            return ev.Crib(cards)


def _by_ranks(moment, starter):
    if moment.kind == "starter":
        return ev.StarterRank(rank(starter))
    if moment.kind not in ("hand", "crib"):
        return moment.points and ev.PegPlay(moment.seat, moment.points, extra=True)
    crib = moment.kind == "crib"
    flush, nobs = flush_of(moment.cards, starter, crib), f"J{starter[1]}" in moment.cards
    return ev.ShowRanks(None if crib else moment.seat, tuple(map(rank, moment.cards)), flush, nobs)
