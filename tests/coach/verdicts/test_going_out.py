import pytest

from companion.coach.verdicts import judge_finish, retell_finish
from companion.cribbage import RuleError
from companion.cribbage.game import Rules, Setup
from tests.support.games import NAMES, TABLES, scored_game


def judge(scores, dealer, hands, crib=None, *, seats=2, heels=False, pegged=(), **rules):
    totals = {owner: points for owner, points in [*enumerate(hands), (None, crib)] if points is not None}
    return judge_finish(retell_finish(Setup(NAMES[seats], Rules(**rules)), scores, dealer, heels=heels), pegged, totals)


def test_pone_counts_first_and_so_goes_out_first():
    verdict = judge((115, 119), 1, (6, 12), 8)
    assert verdict.headline == "North went out first."
    assert "stays on 119. The 20 still to count would have been enough" in verdict.answers[1].answer


@pytest.mark.parametrize("first", [{"heels": True}, {"pegged": [(0, 2), (1, 2), (0, 6)]}])
def test_heels_and_the_play_come_before_any_hand(first):
    assert judge((115, 119), 1, (6, 0), **first).headline == "South went out first."


def test_partners_share_a_score_and_count_from_the_dealers_left():
    verdict = judge((55, 54), 0, (12, 4, 4, 4), seats=4, target=61)
    assert verdict.headline == "East and West went out first."
    assert [step.total for step in verdict.steps] == [58, 59, 61]


def test_a_deal_may_leave_nobody_out():
    assert judge((100, 90, 80), 2, (4, 4, 4), 0, seats=3).headline == "Nobody is out yet."


def test_a_total_that_is_not_known_is_asked_for_only_if_its_turn_comes():
    assert judge((115, 100), 1, (6, None), 2).answers[1].answer == "The score stays on 100."
    with pytest.raises(RuleError, match="before South's hand is counted"):
        judge((115, 100), 1, (4, None), 2)


def test_the_captain_needs_only_61():
    assert judge((115, 57), 0, (0, 4, 8), seats=3, captain=1).headline == "East went out first."


@pytest.mark.parametrize("lost", [{"heels": True}, {"pegged": [(1, 1)]}])
def test_the_stinkhole_cannot_be_left_on_heels_or_a_go(lost):
    assert judge((117, 120), 1, (4, 2), **lost).headline == "South went out first."
    verdict = judge((117, 120), 1, (4, 2), stinkhole=True, **lost)
    assert verdict.headline == "North went out first."
    assert verdict.steps[0].words == "South takes nothing in the stinkhole, and stays on 120"


@pytest.mark.parametrize(("skunks", "words"), [(True, ", which is a skunk."), (False, " 88.")])
def test_a_skunk_is_named_where_the_table_has_them(skunks, words):
    assert judge((115, 88), 1, (6,), skunks=skunks).answers[1].answer.endswith(words)


def test_five_card_has_its_own_totals_and_no_head_start_in_a_last_deal():
    five_card = {"target": 61, "five_card": True}
    assert judge((56, 50), 1, (4, 2), 16, **five_card).headline == "South went out first."
    with pytest.raises(RuleError, match="cannot make 16"):
        judge((56, 50), 1, (16, 2), **five_card)


@pytest.mark.parametrize(("scores", "hands"), [((121, 100), (2, 2)), ((100, 100), (19, 2)), ((100,), (2, 2))])
def test_figures_that_cannot_be_are_refused(scores, hands):
    with pytest.raises(RuleError):
        judge(scores, 0, hands, 0)


@pytest.mark.parametrize("table", TABLES)
def test_the_verdict_on_a_finished_game_is_its_result(table):
    for seed in range(3):
        game, _ = scored_game(seed, table, by_ranks=seed == 1)
        verdict, side = judge_finish(game), game.setup.side(game.winner)
        assert verdict.headline == f"{game.setup.side_name(side).replace('&', 'and')} went out first."
        assert verdict.steps[-1].total == game.variant.target_of(side)
