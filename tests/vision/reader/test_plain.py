"""What a search may leave out."""

import cv2
import numpy as np
import pytest

from models.render import felt, lay_out
from vision.reader import Reader
from vision.reader.inputs import Pyramid
from vision.reader.plain import parts_with_detail

SIZE = (1920, 1080)
PLACES = [("5H", 130, 140, 10), ("KS", 1780, 950, 80), ("2D", 960, 540, 200)]


def parts_of(picture):
    return parts_with_detail(Pyramid(picture)[1])


def test_bare_cloth_is_not_searched_and_a_busy_one_is_searched_whole():
    assert parts_of(Pyramid(felt(*SIZE))[1]) == []
    assert len(parts_of(Pyramid(lay_out(PLACES, SIZE, 169))[1])) == len(PLACES)
    assert parts_of(np.random.default_rng(0).integers(0, 255, (540, 960, 3), np.uint8)) is None


@pytest.mark.parametrize(("light", "glare"), [(1, 0), (0.12, 0), (0.2, 200)])
def test_cards_far_apart_are_read_in_dim_light_and_under_glare(light, glare):
    picture = cv2.convertScaleAbs(lay_out(PLACES, SIZE, 169), alpha=light, beta=glare)
    assert {card.card for card in Reader().read(picture).cards} == {"5H", "KS", "2D"}
