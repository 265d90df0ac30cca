"""Games for tests: the worked deal, and random legal games."""

import random

from companion.cribbage import DECK
from companion.cribbage.game import Rules, Setup, extend_checked, new_game
from companion.cribbage.game import events as ev
from companion.cribbage.record import read_record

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
