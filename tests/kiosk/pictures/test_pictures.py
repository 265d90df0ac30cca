import shutil
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest

from companion.cribbage import parse_cards
from companion.cribbage.game import change_card, remedy
from companion.cribbage.game import events as ev
from companion.kiosk import StartError
from companion.kiosk.features.pictures import photographer
from companion.kiosk.features.pictures.album import Album
from companion.kiosk.features.pictures.mask import cards_alone, completeness
from tests.support import hands
from tests.support.coaching import line_of, play, show_camera, start_game, worked_actions
from tests.support.kiosk import wait_until

STORED = Path(__file__).parent / "stored" / "replay-pictures-1"
WHITE, SECRET = (255, 255, 255), (255, 0, 255)


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(photographer, "PATIENCE", 0)


def frame_with(open_cards, over=()):
    """A frame in which all but `open_cards` is of a colour that must never be kept. `over` lie on top of them."""
    frame = np.full((hands.HEIGHT, hands.WIDTH, 3), SECRET, np.uint8)
    for cards, colour in ((open_cards, WHITE), (over, SECRET)):
        for card in cards:
            cv2.fillPoly(frame, [np.round(card.outline).astype(np.int32)], colour)
    return frame


def census(jpeg):
    """How many cards' worth of white a picture has, and whether it has any of the secret colour."""
    blue, green, red = cv2.split(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR).astype(np.int16))
    return np.count_nonzero(green > 200) / (100 * 140), bool(((red - green > 90) & (blue - green > 90)).any())


def await_pictures(kiosk):
    """Wait until the photographer has nothing left to take, and has gone back to waiting for more."""
    shots = kiosk.photographer._shots

    def is_idle():
        with shots.mutex:
            return not shots.queue and bool(shots.not_empty._waiters)

    wait_until(is_idle)


def picture_of(kiosk, words):
    await_pictures(kiosk)
    client = kiosk.core.app.test_client()
    view = client.get(f"/_/replay/{kiosk.games.current.id}/{line_of(kiosk, words)}").json
    return view["picture"] and client.get(view["picture"]).data


def stored(kiosk):
    await_pictures(kiosk)
    return list(kiosk.core.options.data.glob("replay-pictures/*/*.jpg"))


def test_a_picture_has_the_scoring_cards_and_nothing_else(kiosk, monkeypatch):
    row = hands.row("8S QH AC 5S 6D 9C")
    show_camera(monkeypatch, "8S QH AC 5S 6D 9C", held="9C", frame=frame_with(row[::2]))
    start_game(kiosk, worked_actions()[:4])
    assert census(picture_of(kiosk, "fifteen")) == (pytest.approx(3, abs=0.1), False)


@pytest.mark.parametrize("is_read", [True, False])
def test_a_card_that_is_held_over_them_is_blotted_out(is_read):
    scoring, held = hands.seen("8S", 300, 300, 20), hands.seen("9C", 350, 370, -30)
    table = hands.table(0, [scoring, held]) if is_read else hands.table(0, [scoring], unread=(held.outline,))
    white, has_secret = census(cards_alone(frame_with([scoring], [held]), table, {"8S"}, {"8S"}))
    assert 0.4 < white < 0.95
    assert not has_secret
    # So the photographer holds out for a clear view.
    assert completeness(table, {"8S"}, {"8S"}) < completeness(hands.table(0, [scoring]), {"8S"}, {"8S"}) == 1


@pytest.mark.parametrize("state", [{"at_rest": False}, {"touched": True}, {"covered": True}])
def test_a_scoring_card_that_is_in_the_air_or_under_a_hand_is_left_out(state):
    table = hands.table(0, hands.row("8S"))
    table = replace(table, cards=(replace(table.cards[0], **state),))
    assert cards_alone(hands.FRAME, table, {"8S"}, {"8S"}) is None


def test_the_picture_waits_for_the_hand_to_leave(kiosk, monkeypatch):
    monkeypatch.setattr(photographer, "PATIENCE", 60)
    frame = frame_with(hands.row("8S AC 6D"))
    show_camera(monkeypatch, "8S AC 6D", held="6D", frame=frame)
    start_game(kiosk, worked_actions()[:4])
    show_camera(monkeypatch, "8S AC 6D", frame=frame)
    assert census(picture_of(kiosk, "fifteen"))[0] == pytest.approx(3, abs=0.1)


def test_a_go_is_pictured_from_before_its_cards_were_turned_over(kiosk, monkeypatch):
    show_camera(monkeypatch, "8S AC 6D QH 5D", frame=frame_with(hands.row("8S AC 6D QH 5D")))
    start_game(kiosk, worked_actions()[:6])
    show_camera(monkeypatch, "9C")
    play(kiosk, worked_actions()[6])
    assert census(picture_of(kiosk, "go")) == (pytest.approx(5, abs=0.15), False)


def test_a_hand_that_is_shown_again_does_not_inherit_the_old_picture(kiosk, monkeypatch):
    show_camera(monkeypatch, "6D 7H 8S 9C 5S")
    start_game(kiosk, [*worked_actions()[:9], ev.Show(0)])
    assert picture_of(kiosk, "run of five")
    show_camera(monkeypatch, "")
    play(kiosk, ev.Undo(), ev.Show(0))
    assert picture_of(kiosk, "run of five") is None


def test_pictures_can_be_turned_off_for_good(make_kiosk, monkeypatch):
    first = make_kiosk()
    first.core.app.test_client().post("/_/replay/pictures", json={"on": False})
    first.core.stop()
    kiosk = make_kiosk()
    show_camera(monkeypatch, "8S AC 6D")
    start_game(kiosk, worked_actions()[:4])
    assert stored(kiosk) == []


def test_pictures_go_with_their_game_or_all_at_once(kiosk, client, monkeypatch):
    show_camera(monkeypatch, "8S AC 6D")
    first, second = (start_game(kiosk, worked_actions()[:4]) for _ in range(2))
    assert len(stored(kiosk)) == 2
    kiosk.games.delete(first)
    assert [path.parent.name for path in stored(kiosk)] == [second]
    assert client.delete("/_/replay/pictures").json["pictures"] == 0
    assert stored(kiosk) == []


def test_pictures_left_by_a_deleted_game_are_swept_away_but_not_by_the_demo(make_kiosk, tmp_path):
    shutil.copytree(STORED, tmp_path / "data" / "replay-pictures")
    demo = make_kiosk(demo=True)
    demo.photographer.album.sweep()
    assert stored(demo)
    demo.core.stop()
    kiosk = make_kiosk()
    wait_until(lambda: not stored(kiosk))


def test_the_oldest_pictures_make_way_within_the_size(tmp_path, monkeypatch):
    monkeypatch.setattr("companion.kiosk.features.pictures.album.MOST_BYTES", 250)
    album = Album(tmp_path, lambda game: game != "deleted")
    for game, name in [("a", "1"), ("b", "1"), ("deleted", "1"), ("b", "2")]:
        album.keep(game, name, bytes(100))
    assert sorted(path.relative_to(tmp_path).as_posix() for path in tmp_path.glob("*/*")) == ["b/1.jpg", "b/2.jpg"]
    assert album.usage() == (2, 200)


def test_version_one_opens():
    assert Album(STORED, lambda game: True).read("a-game", "5-play-5").startswith(b"\xff\xd8")


@pytest.mark.parametrize(("content", "words"), [('{"format": 2}', "newer"), ("{", "damaged")])
def test_a_newer_or_damaged_folder_is_left_alone(make_kiosk, tmp_path, content, words):
    folder = shutil.copytree(STORED, tmp_path / "data" / "replay-pictures")
    (folder / "format.json").write_text(content)
    with pytest.raises(StartError, match=words):
        make_kiosk()
    assert (folder / "format.json").read_text() == content
    assert list(folder.glob("*/*.jpg"))


def test_every_line_of_a_game_opens(kiosk, client):
    game = start_game(kiosk, [*worked_actions(), ev.NewDeal(0), ev.Peg(1, 3), ev.Adjust(0, -2, "a slip")])
    views = [client.get(f"/_/replay/{game}/{line.id}").json for line in kiosk.games.current.game.lines]
    assert [view["verdict"] and view["verdict"]["points"] for view in views] == [2, 1, 1, 9, 11, 8, None, None]
    assert client.get(f"/replay/{game}/nothing").status_code == 404


def test_under_muggins_the_replay_keeps_the_count_hidden_until_the_call(kiosk, client):
    game = start_game(kiosk, [*worked_actions()[:9], ev.Show(0), ev.Peg(0, 7, "hand")], muggins=True)
    url = f"/_/replay/{game}/{line_of(kiosk, 'claims seven')}"
    assert (client.get(url).json["hidden"], client.get(url).json["verdict"]) == (True, None)
    play(kiosk, ev.Muggins(1, 2))
    assert client.get(url).json["verdict"]["rulings"][0]["words"] == "North's 7 is 2 too few."


def test_a_score_that_was_let_stand_is_replayed_as_it_was_pegged(kiosk, client):
    game_id = start_game(kiosk, worked_actions())
    game = kiosk.games.current.game
    play(kiosk, *remedy(game, game.deal, change_card(game, game.deal, *parse_cards("4H 9S")), "stand"))
    view = client.get(f"/_/replay/{game_id}/{line_of(kiosk, 'as pegged')}").json
    assert (view["points"], [side["score"] for side in view["scores"]], view["let_stand"]) == (8, [12, 20], True)
    assert (view["name"], view["deal"], view["played"]) == ("South", 1, kiosk.games.current.started)
