import pytest

from companion.cribbage import CribbageError
from companion.history import summarise
from tests.support.games import WORKED_PLAY, game_of

STARTER = "Rules: muggins; Deal: South; Starter: 5S;"
FIFTEEN = STARTER + "North: 8S; South: AC; North: 6D;"
# Nobody claims in this play, so the show begins with South's go alone on the board.
SHOW = WORKED_PLAY.replace("Deal:", "Rules: muggins; Deal:")


@pytest.mark.parametrize(
    ("record", "scores"),
    [
        (FIFTEEN, (0, 0)),
        (FIFTEEN + "North: pegs 2", (2, 0)),
        (FIFTEEN + "South: QH; North: pegs 2", (2, 0)),
        (FIFTEEN + "North: pegs 4", (2, 0)),
        (FIFTEEN + "South: muggins 2", (0, 2)),
        (FIFTEEN + "South: muggins 6", (0, 2)),
        (FIFTEEN + "North: pegs 2; South: muggins 2", (2, 0)),
        (FIFTEEN + "South: QH; South: 5D; South: pegs 1", (0, 1)),
        (FIFTEEN + "South: QH; South: 5D; South: pegs 1; North: 9C", (0, 1)),
        (FIFTEEN + "South: QH; South: 5D; North: 9C; South: pegs 1", (0, 1)),
        (SHOW + "North: shows", (0, 1)),
        (SHOW + "North: pegs 9 for hand; South: muggins 0", (9, 1)),
        (SHOW + "North: pegs 7 for hand; South: muggins 2", (7, 3)),
        (SHOW + "North: pegs 5 for hand; South: muggins 2", (5, 3)),
        (SHOW + "North: pegs 12 for hand", (9, 1)),
        (SHOW + "Crib: KD 2C 3D 4H; North: pegs 9; South: pegs 10; North: muggins 1; South: pegs 8", (10, 19)),
        (
            STARTER + "North: pegs 7 for hand; North: shows 6D 7H 8S 9C; South: muggins 2",
            (7, 2),
        ),
        (STARTER + "North: pegs 12 for hand; North: shows 6D 7H 8S 9C", (9, 0)),
        ("Rules: muggins; Deal: South; North: pegs 7 for hand; South: muggins 2", (7, 2)),
        ("Rules: muggins; Deal: South; Starter: JS", (0, 2)),
    ],
)
def test_a_player_pegs_what_they_claim_and_the_opponent_what_they_call(record, scores):
    assert game_of(record).scores == scores


@pytest.mark.parametrize(
    ("record", "rule"),
    [
        ("Rules: muggins; Deal: South; Starter: JS; North: muggins 2", "Heels cannot be taken"),
        (FIFTEEN + "South: muggins 2; South: QH; North: pegs 3", "North has none open"),
        (SHOW + "North: shows; South: muggins 2", "North claims first"),
        (SHOW + "North: pegs 7 for hand; South: muggins 2; South: muggins 2", "nothing left to call"),
        (SHOW + "North: shows; South: pegs 11 for hand", "comes before"),
        (SHOW + "Crib: KD 2C 3D 4H; South: pegs 11", "North's hand comes before"),
        (SHOW + "Crib: KD 2C 3D 4H; Deal: North", "North must claim the hand"),
    ],
)
def test_refusals(record, rule):
    with pytest.raises(CribbageError, match=rule):
        game_of(record)


def test_what_was_missed_is_kept_by_kind_once_it_is_no_secret():
    claimed = SHOW + "North: pegs 1; North: pegs 4 for hand;"
    assert summarise(game_of(claimed))["players"][0]["missed"] == {"fifteens": 2}
    game = game_of(claimed + "South: pegs 8 for hand; North: muggins 2")
    assert [player["missed"] for player in summarise(game)["players"]] == [
        {"fifteens": 2, "runs": 5},
        {"fifteens": 2, "nobs": 1},
    ]
