"""No answer depends on the sizes that a network was given before. On Windows, a fault here kills the process."""

import numpy as np
import pytest

from vision.reader.inputs import FACE_CROP, INDEX_CROP
from vision.reader.networks import Network, shipped_weights

CLOSE = {"rtol": 1e-3, "atol": 1e-3}


def opened(name):
    return Network(shipped_weights() / f"{name}.onnx")


def noise(count, width, height):
    return np.random.default_rng(count * width + height).standard_normal((count, height, width, 3), np.float32)


@pytest.mark.parametrize(("name", "size"), [("index", INDEX_CROP), ("face", FACE_CROP)])
@pytest.mark.parametrize("batches", [(1, 13, 32, 2), (12, 13, 12, 64), (32, 1, 33, 7), (5, 6, 11, 14, 3, 25)])
def test_a_crop_has_one_answer_in_any_sequence_of_batches(name, size, batches):
    crops = noise(max(batches), *size)
    expected, network = opened(name)(crops), opened(name)
    for count in batches:
        np.testing.assert_allclose(network(crops[-count:]), expected[-count:], **CLOSE)


def test_a_picture_has_one_answer_after_pictures_of_any_size():
    locator = opened("locator")
    for size in [(32, 32), (48, 32), (1024, 1024), (32, 1024), (640, 368), (1024, 32), (32, 48), (368, 640)]:
        picture = noise(1, *size)
        np.testing.assert_allclose(locator(picture), opened("locator")(picture), **CLOSE)
