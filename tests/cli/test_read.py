import json
from dataclasses import replace

import cv2
import pytest
from PIL import Image

from companion.kiosk import Shelf
from tests.support.cli import run
from tests.support.paths import REPO
from tests.support.pictures import encoded, quarters
from vision import Index, Reading, SeenCard
from vision.reader import Reader, samples_of

BOX = ((10, 20), (60, 20), (60, 90), (10, 90))


class TwoCards:
    def read(self, picture, *, index_height=None, repeats=False):
        index = (Index((15, 25), (15, 40)),)
        cards = SeenCard("TH", True, 0.99, (), index, BOX), SeenCard("5S", False, 0.6, ("5C",), index, BOX)
        return Reading(picture.shape[1], picture.shape[0], cards, (BOX,))


@pytest.fixture
def photo(tmp_path, monkeypatch):
    monkeypatch.setattr("vision.reader.open_reader", lambda model: TwoCards())
    path = tmp_path / "main à 5♥.jpg"
    path.write_bytes(encoded(quarters()))
    return path


def test_json_gives_places_in_the_pixels_of_the_original(photo):
    photo.write_bytes(encoded(quarters(4032, 3024)))
    reply = run("read", "--json", photo).json
    doubled = [[20, 40], [120, 40], [120, 180], [20, 180]]
    assert (reply["file"], reply["width"], reply["height"]) == (str(photo), 4032, 3024)
    assert reply["unread"] == [{"corners": doubled}]
    assert reply["cards"][1] == {
        "card": "5S",
        "sure": False,
        "confidence": 0.6,
        "alternatives": ["5C"],
        "corners": doubled,
        "indices": [{"top": [30, 50], "foot": [30, 80]}],
    }


def test_words_show_what_is_in_doubt(photo):
    assert run("read", photo).stdout == f"{photo}: 10♥  5♠? (or 5♣)  (1 that cannot be read)\n"


def test_a_bad_photo_gets_its_line_and_the_rest_are_read(photo):
    outcome = run("read", "--json", "gone\n.jpg", photo)
    bad, good = map(json.loads, outcome.stdout.splitlines())
    assert bad == {"file": "gone\n.jpg", "error": "There is no such file."}
    assert len(good["cards"]) == 2
    assert outcome.refusal == "fifteen-two: gone .jpg: There is no such file."


def test_draw_saves_the_marked_picture(photo, tmp_path):
    assert run("read", photo, "--draw", tmp_path / "marqué.PNG").status == 0
    with Image.open(tmp_path / "marqué.PNG") as marked:
        assert marked.getpixel((60, 70)) == pytest.approx((255, 190, 40), abs=20), "on the outline"
        assert marked.getpixel((120, 70)) == pytest.approx((230, 230, 230), abs=9), "away from it"


def test_draw_gives_each_of_several_photos_its_own_file(photo, tmp_path):
    assert run("read", photo, photo, "--draw", tmp_path / "out").status == 0
    assert len(list((tmp_path / "out").iterdir())) == 2


def test_draw_refuses_what_it_cannot_or_must_not_write(photo, tmp_path):
    before = photo.read_bytes()
    assert "overwrite" in run("read", photo, "--draw", photo).refusal
    assert "folder" in run("read", photo, photo, "--draw", tmp_path / "one.jpg").refusal
    assert "not .pdf" in run("read", photo, "--draw", tmp_path / "one.pdf").refusal
    assert "Cannot save" in run("read", photo, "--draw", photo / "one.jpg").refusal
    assert photo.read_bytes() == before


def test_the_real_reader_finds_the_same_cards_however_the_photo_was_saved(tmp_path):
    on_its_side = Image.Exif()
    on_its_side[0x0112] = 6
    with Image.open(REPO / "samples" / "twenty-nine.jpg") as sample:
        sample.transpose(Image.ROTATE_90).save(tmp_path / "turned.jpg", exif=on_its_side, quality=92)
        sample.convert("RGBA").save(tmp_path / "alpha.png")
        sample.save(tmp_path / "hand.webp")
        sample.resize((5120, 2880)).save(tmp_path / "large.jpg")
        sample.resize((1, 1)).save(tmp_path / "speck.png")
        sample.resize((3000, 1)).save(tmp_path / "sliver.png")
    for path in tmp_path.iterdir():
        cards = {card["card"] for card in run("read", "--json", path).json["cards"]}
        assert cards == (set() if path.stem in ("speck", "sliver") else {"5C", "5D", "5H", "5S", "JS"}), path.name


@pytest.fixture
def data(tmp_path):
    """A data folder with a deck whose queen of hearts is a king."""
    picture, shelf = cv2.imread(str(REPO / "samples" / "flush.jpg")), Shelf(tmp_path)
    queen = next(seen for seen in Reader().read(picture).cards if seen.card == "QH")
    shelf.save(replace(shelf.new_deck("Odd été"), samples=tuple(samples_of(picture, queen, "KH"))))
    return tmp_path


@pytest.mark.parametrize("command", ["read", "count"])
def test_a_learned_deck_is_used_when_named(data, command):
    arguments = [command, REPO / "samples" / "flush.jpg", "--json", "--data", data]
    assert "KH" not in run(*arguments).stdout
    assert "KH" in run(*arguments, "--deck", " odd  ÉTE\u0301").stdout


def test_an_unknown_deck_is_refused_with_the_names_of_the_others(data):
    done = run("read", REPO / "samples" / "flush.jpg", "--data", data, "--deck", "Blue")
    assert "There is no deck called “Blue”. The decks are “Odd été”." in done.stderr


def test_many_photos_are_answered_in_the_order_given(photo):
    names = [photo.with_name(f"{width}.jpg") for width in range(900, 100, -50)]
    for name in names[1:]:
        name.write_bytes(encoded(quarters(int(name.stem), 100)))
    replies = [json.loads(line) for line in run("read", "--json", *names).stdout.splitlines()]
    assert [reply.get("width") for reply in replies] == [None, *range(850, 100, -50)]
