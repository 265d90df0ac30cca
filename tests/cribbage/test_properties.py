"""What holds for any game, at every size of table."""

import random
from dataclasses import replace
from itertools import groupby

import pytest

from companion.cribbage import DECK, CribbageError, count_hand, count_play
from companion.cribbage.game import Rules, Setup, decode_action, encode_action, extend, extend_checked, fold, new_game
from companion.cribbage.game import events as ev
from companion.cribbage.record import read_record, write_record
from companion.history import summarise
from companion.kiosk.features.game.caller import announce
from companion.kiosk.features.game.view import game_view
from companion.store import StoredGame
from tests.support.games import NAMES, TABLES, random_actions, random_deal, random_game, scored_game

tables = pytest.mark.parametrize("seats", [2, 3, 4])


def on_the_table(game):
    return replace(game, events=(), steps=(), undone=())


def points_in_order(actions, seats):
    """Who scores what in a deal, worked out from the counting functions alone."""
    deal, starter, *lays, crib = actions
    starter = starter.card[0]
    yield deal.dealer, 2 * (starter.rank == 11)
    moves, count = [], 0
    for lay in lays:
        if count + lay.card[0].value > 31:
            moves, count = [*moves, "go"], 0
        moves, count = [*moves, lay.card[0]], count + lay.card[0].value
    for lay, play in zip(lays, count_play([*moves, "go"]), strict=True):
        yield lay.seat, play.points
    for step in range(1, seats + 1):
        seat = (deal.dealer + step) % seats
        yield seat, count_hand([lay.card[0] for lay in lays if lay.seat == seat], starter).points
    yield deal.dealer, count_hand(ev.likeliest(crib.cards), starter, crib=True).points


@tables
def test_a_deal_scores_what_its_cards_make_in_the_true_order(seats):
    def runs(points):
        return [(seat, sum(n for _, n in run)) for seat, run in groupby((p for p in points if p[1]), lambda p: p[0])]

    rng = random.Random(seats)
    for _ in range(100):
        actions = random_deal(rng, seats, rng.randrange(seats))
        game = extend_checked(new_game(Setup(NAMES[seats])), actions)
        assert runs((line.seat, line.points) for line in game.lines) == runs(points_in_order(actions, seats))


@pytest.mark.parametrize("by_ranks", [False, True])
@pytest.mark.parametrize("table", TABLES)
def test_a_game_of_any_kind_ends_as_the_independent_scorer_has_it(table, by_ranks):
    for seed in range(8):
        game, board = scored_game(seed, table, by_ranks)
        assert (list(game.scores), game.phase) == (board.scores, "over"), seed
    assert read_record(write_record(game)).game == game


@tables
def test_nothing_scores_after_the_win(seats):
    for seed in range(6):
        game = random_game(seed, seats, target=(121, 61)[seed % 2])
        target = game.setup.rules.target
        assert [max(line.scores) >= target for line in game.lines] == [False] * (len(game.lines) - 1) + [True]
        more = [action for action, _ in zip(random_actions(seed, seats), range(60), strict=False)]
        later = extend(game, [*more, ev.Peg(0, 5), ev.Adjust(1, 5), ev.Muggins(1, 2), ev.Misdeal()], "camera")
        assert (later.scores, later.winner, later.lines) == (game.scores, game.winner, game.lines)


@tables
def test_undo_restores_the_state_and_redo_the_next(seats):
    game = new_game(Setup(NAMES[seats], Rules(target=61)))
    for action in random_actions(seats, seats):
        after = extend_checked(game, [action])
        undone = extend_checked(after, [ev.Undo()])
        assert on_the_table(undone) == on_the_table(game)
        assert on_the_table(extend_checked(undone, [ev.Redo()])) == on_the_table(after)
        game = after
        if game.winner is not None:
            break


def anything(rng, game):
    """Whatever a muddled table or camera might do next."""
    seat, points = rng.randrange(game.setup.seats), rng.randrange(9)
    cards = [tuple(rng.sample(DECK, rng.choice([1, 1, 1, 1, 1, 1, 2, 0]))) for _ in range(4)]
    ranks, earlier = tuple(rng.choices(range(1, 14), k=4)), rng.randint(0, len(game.events))
    laid = rng.choice([None, None, earlier])
    action = rng.choice(
        [
            *[ev.Lay(seat if game.turn is None else game.turn, cards[0], rng.random() < 0.3)] * 12,
            *[ev.Lay(seat, cards[0]), ev.Starter(cards[0]), ev.Peg(seat, points), ev.Muggins(seat, points)] * 2,
            *(ev.Go(seat), ev.Go(), ev.EndPlay(), ev.NewDeal(seat), ev.Misdeal(), ev.Cut(seat, rng.choice(DECK))),
            *(ev.Show(seat), ev.Show(seat, tuple(cards)), ev.Crib(tuple(cards)), ev.Unshown(seat), ev.Unshown()),
            *(ev.Peg(seat, points, "hand"), ev.Peg(seat, points, "crib"), ev.Adjust(seat, 3 * points - 4, "why")),
            *(
                ev.StarterRank(ranks[0]),
                ev.ShowRanks(rng.choice([seat, None]), ranks, rng.choice([0, 4, 5]), seat == 1),
            ),
            *(ev.PegPlay(seat, points, laid, points == 3, points == 4), ev.Muggins(seat, points, laid)),
        ]
    )
    amendments = [
        ev.Correct(earlier, action, rng.random() < 0.3),
        ev.Correct(earlier, None),
        ev.Insert(earlier, action),
        ev.AsPegged(earlier, seat, rng.choice(["pegging", "hand"]), points),
        ev.Recount(),
    ]
    return rng.choice([*amendments, ev.Undo(), ev.Redo()]) if rng.random() < 0.15 else action


def muddled_games(seed, table):
    (seats, rules), rng = TABLES[table], random.Random(seed)
    game = new_game(Setup(NAMES[seats], Rules(**rules, muggins=seed % 2 == 1)))
    for _ in range(120):
        try:
            actions = [anything(rng, game) for _ in range(rng.choice([1, 1, 1, 2]))]
            before, game = game, extend_checked(game, actions, rng.choice(["tap", "camera"]))
        except CribbageError:
            continue
        yield before, game


@pytest.mark.parametrize("table", TABLES)
def test_export_then_import_is_the_identity(table):
    for seed in range(5):
        *_, (_, game) = muddled_games(seed, table)
        assert read_record(write_record(game)).game == game
        assert all(decode_action(encode_action(event.action)) == event.action for event in game.events)


@pytest.mark.parametrize("table", TABLES)
def test_a_muddled_log_still_folds_to_one_game_that_can_be_shown_and_called(table):
    for seed in range(10, 16):
        for before, game in muddled_games(seed, table):
            short = [game.variant.target_of(side) - score for side, score in enumerate(game.scores)]
            assert min(*game.scores, *short) >= 0
            assert (game.winner is not None) == (0 in short)
            assert summarise(game)["scores"] == list(game.scores)
            assert len({line.id for line in game.lines}) == len(game.lines)
            assert game_view(StoredGame("id", game, 0, 0, 0), None, [])["game"]["step"]["prompt"]
            assert "None" not in announce(before, game)
        assert fold(game.setup, game.events) == game
