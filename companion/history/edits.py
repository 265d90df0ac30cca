"""Changes to the list of players. Each gives the new register, or raises `RuleError`."""

from dataclasses import dataclass, replace

from companion.cribbage import RuleError
from companion.cribbage.game import Setup, clean_name, name_key
from companion.history.ledger import Ledger
from companion.history.register import Opening, Register


@dataclass(frozen=True, slots=True)
class Renaming:
    """Wherever a game has the name `old`, it is to have `new`."""

    old: str
    new: str

    def __call__(self, name: str) -> str:
        return self.new if name_key(name) == name_key(self.old) else name


def add_player(ledger: Ledger, typed: str) -> Register:
    name = clean_name(typed)
    if ledger.spelling(name):
        raise RuleError(f"{ledger.player(name)} is on the list already.")
    return replace(ledger.register, added=(*ledger.register.added, name))


def can_remove(ledger: Ledger, player: str) -> bool:
    """Only a player who was added, and of whom nothing else is known."""
    return not ledger.games_of(player) and ledger.register.names.count(player) == (player in ledger.register.added)


def remove_player(ledger: Ledger, name: str) -> Register:
    player = find_player(ledger, name)
    if not can_remove(ledger, player):
        raise RuleError(f"{player} has games, a tally or another name, and so stays on the list.")
    return replace(ledger.register, added=tuple(other for other in ledger.register.added if other != player))


def rename(ledger: Ledger, name: str, typed: str) -> tuple[Register, Renaming]:
    """The old name is then free for someone else."""
    player, new, register = find_player(ledger, name), clean_name(typed), ledger.register
    known = ledger.spelling(new) or player
    if ledger.player(known) != player:
        raise RuleError(f"There is already a player called {known}. If they are the same person, merge the two.")
    if known != player:  # one of the player's other names becomes the chief one
        register = replace(register, merged={**_without(register, known), player: known})
    renaming = Renaming(known, new)
    return register.respelt(renaming), renaming


def merge(ledger: Ledger, name: str, into: str) -> Register:
    """Count one player's games, past and to come, as another's."""
    player, kept = find_player(ledger, name), find_player(ledger, into)
    if player == kept:
        raise RuleError(f"Choose someone other than {player}.")
    for lineup in ledger.lineups:
        if {player, kept} <= {each for side in lineup for each in side}:
            raise RuleError(f"{player} and {kept} have sat at one table, so they cannot be the same person.")
    return replace(ledger.register, merged={**ledger.register.merged, player: kept})


def separate(ledger: Ledger, name: str) -> Register:
    """Take back a merge. Every game goes back to the name under which it was played."""
    known = ledger.spelling(name)
    if known is None or known not in ledger.register.merged:
        raise RuleError("That name is not merged with another.")
    return replace(ledger.register, merged=_without(ledger.register, known))


def set_opening(ledger: Ledger, opening: Opening, may_replace: bool = True) -> Register:
    """An opening balance that is all noughts is taken away."""
    if [len(side.players) for side in opening] not in ([1, 1], [1, 1, 1], [2, 2]):
        raise RuleError("A tally is kept for two players, three, or two pairs of partners.")
    players = iter(Setup(tuple(ledger.player(name) for side in opening for name in side.players)).players)
    opening = tuple(replace(side, players=tuple(next(players) for _ in side.players)) for side in opening)
    others = tuple(old for old in ledger.register.openings if ledger.lineup_of(old) != ledger.lineup_of(opening))
    if others != ledger.register.openings and not may_replace:
        raise RuleError("These players have an opening balance already. Change it from their tally.")
    is_blank = not any(side.games or side.match_points or side.skunks for side in opening)
    return replace(ledger.register, openings=others if is_blank else (*others, opening))


def find_player(ledger: Ledger, name: str) -> str:
    if ledger.spelling(name) is None:
        raise RuleError("There is no such player. They may have been renamed.")
    return ledger.player(name)


def _without(register: Register, name: str) -> dict[str, str]:
    return {other: into for other, into in register.merged.items() if other != name}
