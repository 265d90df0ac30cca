"""A user's own Ultralytics model."""

import importlib.util
import sys

import pytest

from tests.support.cli import run
from tests.support.paths import REPO
from vision import DECK, ReaderError
from vision.photos import NotAPhoto, open_photo
from vision.reader import open_reader
from vision.reader.class_names import card_named
from vision.reader.yolo import cards_from_boxes


@pytest.mark.parametrize(
    "name",
    ["TH", "10h", "Th", "H10", "h_10", "10 Hearts", "ten of hearts", "Ten_Of_Hearts", "hearts-10", "10♥️", "card_10h"],
)
def test_class_names_in_any_spelling(name):
    assert card_named(name) == "TH"


@pytest.mark.parametrize(("name", "card"), [("As", "AS"), ("s1", "AS"), ("c13", "KC"), ("QueenDiamond", "QD")])
def test_aces_and_courts(name, card):
    assert card_named(name) == card


@pytest.mark.parametrize("name", ["joker", "back", "15h", "person", "7", ""])
def test_other_classes_are_no_card(name):
    assert card_named(name) is None


def test_boxes_become_cards_each_once_with_their_rivals():
    five, spade = cards_from_boxes(
        [
            ("5H", 0.92, [10, 10, 30, 50]),
            ("5H", 0.9, [110, 150, 130, 190]),
            ("9S", 0.6, [300, 10, 320, 50]),
            ("9C", 0.4, [301, 10, 320, 51]),
            ("2D", 0.1, [500, 10, 520, 50]),
        ]
    )
    assert (five.card, five.sure, five.centre) == ("5H", True, (70, 100))
    assert (spade.card, spade.sure, spade.alternatives) == ("9S", False, ("9C",))


def test_without_the_extra_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "ultralytics", None)
    (tmp_path / "mine.pt").write_bytes(b"weights")
    with pytest.raises(ReaderError, match="pip install ultralytics-opencv-headless"):
        open_reader(tmp_path / "mine.pt")


def test_importing_ultralytics_does_not_make_a_video_a_damaged_photo(tmp_path, monkeypatch):
    (tmp_path / "ultralytics.py").write_text("from PIL import Image\nImage.open = YOLO = None", encoding="utf-8")
    (tmp_path / "mine.pt").write_bytes(b"weights")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(sys.modules, "ultralytics", None)  # so that the stand-in is dropped afterwards
    del sys.modules["ultralytics"]
    with pytest.raises(ReaderError, match="not an Ultralytics model"):
        open_reader(tmp_path / "mine.pt")
    with pytest.raises(NotAPhoto):
        open_photo(REPO / "samples" / "demo.mp4")


def test_a_missing_file_is_never_downloaded(tmp_path):
    with pytest.raises(ReaderError, match="no model file"):
        open_reader(tmp_path / "yolo11n.pt")


@pytest.mark.skipif(importlib.util.find_spec("ultralytics") is None, reason="the yolo extra is not installed")
def test_a_real_model_is_run_with_analytics_and_installing_off(tmp_path):
    (tmp_path / "broken.pt").write_bytes(b"weights")
    with pytest.raises(ReaderError, match="not an Ultralytics model"):
        open_reader(tmp_path / "broken.pt")
    import torch
    from ultralytics import utils
    from ultralytics.nn.tasks import DetectionModel
    from ultralytics.utils.events import events

    model = DetectionModel("yolo11n.yaml", nc=52, verbose=False)
    model.names = {number: card.replace("T", "10").lower() for number, card in enumerate(DECK)}
    # Untrained, and biased to see the ten of hearts everywhere.
    model.model[-1].cv3[-1][-1].bias.data[DECK.index("TH")] = 5
    torch.save({"model": model}, tmp_path / "mine.pt")
    done = run("read", "--json", "--model", str(tmp_path / "mine.pt"), str(REPO / "samples" / "flush.jpg"))
    assert [card["card"] for card in done.json["cards"]] == ["TH"]
    assert (events.enabled, utils.AUTOINSTALL) == (False, False)
