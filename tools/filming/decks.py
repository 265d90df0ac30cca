"""Card faces for the films, as upright BGRA pictures by card code, with None for the back."""

import cv2
import numpy as np

from models.render import labels_in, plain_card
from vision import DECK

FACE = 250, 350


def drawn_deck():
    return {code: plain_card(code) for code in (*DECK, None)}


def photographed_deck(folder):
    """The cards of a folder of `photos/whole-decks`, each cut from its background."""
    faces = {label.cards[0]: _cut_out(label.file) for label in labels_in(folder) if len(label.cards) == 1}
    return {**faces, None: plain_card(None)}


def _cut_out(path):
    photo = cv2.imread(str(path), cv2.IMREAD_REDUCED_COLOR_2)
    # Card stock is bright in every channel, and wood is not.
    pale = cv2.threshold(cv2.GaussianBlur(photo.min(axis=2), (5, 5), 0), 0, 255, cv2.THRESH_OTSU)[1]
    pale = cv2.morphologyEx(pale, cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))
    edge = cv2.convexHull(
        max(cv2.findContours(pale, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], key=cv2.contourArea)
    )
    corners = cv2.boxPoints(cv2.minAreaRect(edge))
    if np.linalg.norm(corners[1] - corners[0]) > np.linalg.norm(corners[2] - corners[1]):
        corners = np.roll(corners, 1, axis=0)
    width, height = FACE
    upright = cv2.getPerspectiveTransform(corners, np.float32([(0, 0), (width, 0), (width, height), (0, height)]))
    alpha = cv2.fillConvexPoly(np.zeros(photo.shape[:2], np.uint8), edge, 255)
    return cv2.warpPerspective(np.dstack([photo, alpha]), upright, FACE, flags=cv2.INTER_AREA)
