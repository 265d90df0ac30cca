"""Ledgers of results, written briefly."""

from dataclasses import replace
from datetime import date

from companion.cribbage.game import Rules, Setup, extend_checked, new_game, skunks
from companion.cribbage.game import events as ev
from companion.history import Ledger, PlayedGame, Register

TODAY = date(2026, 12, 25)


def played(game, day=TODAY, own_standing=None):
    winner = None if game.winner is None else game.setup.side(game.winner)
    return PlayedGame("", game.setup, own_standing, 0, day, game.scores, skunks(game), winner)


def result(players, *scores, day=TODAY, own_standing=None, **rules):
    """`players` by seat, with spaces between, and `scores` by side. With no scores the game is unfinished."""
    setup = Setup(tuple(players.split()), Rules(**rules))
    ending = [ev.Result(setup.variant.seat_for(setup.variant.winner(scores)), scores)] if scores else []
    return played(extend_checked(new_game(setup), [ev.NewDeal(0), *ending]), day, own_standing)


def ledger_of(*games, register=None):
    return Ledger([replace(game, id=str(number)) for number, game in enumerate(games)], register or Register())


def edited(ledger, edit, *details):
    return Ledger(ledger.games, edit(ledger, *details))
