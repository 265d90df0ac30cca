"""Leaves out of a search the parts of a picture that are too plain to hold an index, such as bare cloth."""

from __future__ import annotations

import cv2
import numpy as np

from vision.arrays import Array

CELL = 8  # pixels of the halved picture
MARGIN = 1  # cells
# Print stands out from its paper by more than this: in grey levels, or in dim light as a share of the brightness.
LEAST_CONTRAST, LEAST_SHARE = 12, 0.12
MOST_PARTS = 8
WORTHWHILE = 0.8  # of the whole picture's area

Part = tuple[int, int, int, int]  # left, top, right, foot


def parts_with_detail(halved: Array) -> list[Part] | None:
    """Boxes round all the detail of a picture, found from its halved copy. None if they would save little."""
    grey = cv2.cvtColor(halved, cv2.COLOR_BGR2GRAY)
    square = np.ones((3, 3), np.uint8)
    brightest = cv2.dilate(grey, square)
    least = np.clip(cv2.convertScaleAbs(brightest, alpha=LEAST_SHARE), 1, LEAST_CONTRAST)
    detail = cv2.compare(brightest - cv2.erode(grey, square), least, cv2.CMP_GT)
    detail = cv2.copyMakeBorder(detail, 0, -len(grey) % CELL, 0, -grey.shape[1] % CELL, cv2.BORDER_CONSTANT)
    cells = cv2.resize(detail, None, None, 1 / CELL, 1 / CELL, cv2.INTER_AREA) > 255 * 3 / CELL**2
    wanted = cv2.dilate(cells.astype(np.uint8), square, iterations=MARGIN)
    boxes = _boxes(wanted)
    if len(boxes) > MOST_PARTS:
        boxes = _boxes(cv2.morphologyEx(wanted, cv2.MORPH_CLOSE, square, iterations=2))
    if len(boxes) > MOST_PARTS or sum(width * height for _, _, width, height in boxes) > WORTHWHILE * cells.size:
        return None
    side = 2 * CELL
    return [(x * side, y * side, (x + width) * side, (y + height) * side) for x, y, width, height in boxes]


def _boxes(cells: Array) -> list[list[int]]:
    """The left, top, width and height of boxes that cover the cells, and do not overlap."""
    while True:
        boxes: list[list[int]] = np.asarray(cv2.connectedComponentsWithStats(cells)[2])[1:, :4].tolist()
        filled = np.zeros_like(cells)
        for x, y, width, height in boxes:
            filled[y : y + height, x : x + width] = 1
        if np.array_equal(filled, cells):
            return boxes
        cells = filled
