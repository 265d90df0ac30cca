"""Cards laid on a table and seen in perspective, with a label for every index."""

from __future__ import annotations

import math

import cv2
import numpy as np

from models.render.art import Art
from models.render.decks import HEIGHT, Deck, made_up_deck
from models.render.decoys import draw_decoy
from models.render.dice import Dice
from models.render.faces import Face, draw_face
from models.render.paint import blank, blend, clouds, shaded, sized
from models.render.tables import draw_table
from vision import DECK
from vision.arrays import Array
from vision.reader.inputs import UPRIGHT, mapped

SIDE = 384
INDEX_HEIGHTS = (19, 74)
LABEL = np.dtype(
    [
        ("index", np.float32, (2, 2)),  # top and foot; see `IndexDesign.span`
        ("outline", np.float32, (4, 2)),  # the index's own corner, then across, opposite and down the card
        ("right", np.bool_),  # the index is in the card's top right corner
        ("card", np.int8),  # its place in DECK, or NO_CARD
        ("hidden", np.float32),  # share of the index that is covered or out of the picture
        ("shown", np.float32),  # share of the whole card that can be seen
    ]
)
NO_CARD = -1
_GRID = np.stack(np.meshgrid(np.linspace(0.08, 0.92, 6), np.linspace(0.05, 0.95, 10)), axis=-1).reshape(-1, 2)
_CORNERS = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])

Pose = tuple[float, float, float]  # a card's centre on the table, in face pixels, and its turn in radians


def render_scene(dice: Dice, art: Art, real_tables: list[Array]) -> tuple[Array, Array]:
    """A square picture, and its labels as `LABEL` rows."""
    picture = draw_table(dice, art, SIDE, real_tables)
    on_top = np.zeros((SIDE, SIDE), np.uint8)
    deck = made_up_deck(dice)
    # Large print is searched for at a scale where whole cards are tiny, so its smallest sizes are left out.
    zoom = dice.scale(INDEX_HEIGHTS[0] * (1.25 if deck.index.span > 170 else 1), INDEX_HEIGHTS[1]) / deck.index.span
    view = camera_view(dice, zoom)
    shadow, decoys = dice.uniform(0.03, 0.5), dice.choice([0.0, 0.1, 0.1, 0.3])
    suit = dice.choice("SHDC") if dice.chance(0.08) else None
    laid: list[tuple[Face, Array]] = []
    for pose in [] if dice.chance(0.03) else _poses(dice, deck, reach=SIDE / zoom / 2):
        placement = view @ _placement(pose, deck)
        if not _is_in_view(placement, deck):
            continue
        card = dice.choice(DECK)[0] + suit if suit else dice.choice(DECK)
        face = draw_decoy(dice, art, deck) if dice.chance(decoys) else draw_face(dice, art, deck, card)
        laid.append((face, placement))
        _lay(dice, picture, on_top, len(laid), face, placement, shadow)
    if dice.chance(0.2):
        _fingers(dice, picture, on_top, width=zoom * 65)
    rows = [row for number, card in enumerate(laid, start=1) for row in _labels(*card, on_top == number)]
    return picture, np.array(rows, LABEL)


def camera_view(dice: Dice, zoom: float, steepest: float = 73) -> Array:
    """From the table to the picture: a pinhole camera, tilted and rolled."""
    tilt = math.radians(dice.uniform(0, 25) if dice.chance(0.42) else dice.uniform(25, steepest))
    distance = dice.scale(1.1, 6) * SIDE / zoom
    squash = math.cos(tilt)
    zoom /= squash**0.4
    lens = np.array([[zoom, 0, 0], [0, zoom * squash, 0], [0, -math.sin(tilt) / distance, 1]])
    view: Array = _rigid(SIDE / 2, SIDE / 2, dice.uniform(0, math.tau)) @ lens @ _rigid(0, 0, dice.uniform(0, math.tau))
    return view


def _rigid(x: float, y: float, turn: float) -> Array:
    return np.array([[math.cos(turn), -math.sin(turn), x], [math.sin(turn), math.cos(turn), y], [0, 0, 1]])


def _placement(pose: Pose, deck: Deck) -> Array:
    placement: Array = _rigid(*pose) @ _rigid(-deck.width / 2, -HEIGHT / 2, 0)
    return placement


def _is_in_view(placement: Array, deck: Deck) -> bool:
    corners = _CORNERS * (deck.width, HEIGHT)
    if (corners @ placement[2, :2] + placement[2, 2]).min() < 0.3:  # at the lens, or behind it
        return False
    return bool(np.ptp(np.clip(mapped(corners, placement), 0, SIDE), axis=0).min() > 6)


def _poses(dice: Dice, deck: Deck, reach: float) -> list[Pose]:
    """Where the cards lie, lowest first, on a table seen to `reach` from its middle."""
    kind = dice.random()
    if kind < 0.42:
        return _rows(dice, deck, reach)
    if kind < 0.64:
        count = dice.randint(2, min(12, 3 + round(reach / 90)))
        spread = max(150, reach * 0.9)
        return [
            (dice.uniform(-spread, spread), dice.uniform(-spread, spread), dice.uniform(0, 7)) for _ in range(count)
        ]
    fan = _fan if kind < 0.88 else _wide_fan
    return [pose for _ in range(1 + (reach > 400)) for pose in fan(dice, deck, reach)]


def _rows(dice: Dice, deck: Deck, reach: float) -> list[Pose]:
    loose = dice.choice([0.01, 0.04, 0.15, 1.5])
    step_x = (deck.width if loose < 1 else HEIGHT) * dice.uniform(1, 1.35)
    step_y = HEIGHT * dice.uniform(1, 1.3)
    left, top = dice.uniform(-0.5, 0.5) * step_x, dice.uniform(-0.5, 0.5) * step_y
    places = [(left + column * step_x, top + row * step_y) for row in range(-2, 3) for column in range(-3, 4)]
    places = [place for place in places if math.hypot(*place) < reach + 130 and dice.chance(0.85)]
    places = sorted(places, key=lambda place: math.hypot(*place))[:12]
    return [(x + dice.gauss(0, 6), y + dice.gauss(0, 8), dice.gauss(0, loose)) for x, y in places]


def _fan(dice: Dice, deck: Deck, reach: float) -> list[Pose]:
    """A fan, an overlapped row or a column, each card leaving the last one's index in view, or nearly."""
    count, column = dice.randint(4, 12), dice.chance(0.12)
    step = min(deck.index.edge * dice.triangular(0.8, 3, 0.95), deck.width * dice.uniform(0.6, 1))
    bend = dice.choice([0.0, step / dice.uniform(280, 900), step / dice.uniform(280, 420)])
    corner = np.array([dice.uniform(-0.5, 0.5) * reach - count * step / 2.5, dice.uniform(-0.7, 0.2) * reach])
    poses = []
    for place in range(count):
        turn = (0 if column else bend * (place - count / 2)) + dice.gauss(0, 0.025)
        axes = _rigid(0, 0, turn)[:2, :2]
        x, y = corner + axes @ (deck.width / 2, HEIGHT / 2)
        poses.append((x, y, turn))
        down = deck.index.bounds.corners[1, 1] * dice.uniform(0.9, 1.4)
        corner += axes @ ((dice.gauss(0, 6), down) if column else (step * dice.uniform(0.88, 1.2), dice.gauss(0, 6)))
    return poses


def _wide_fan(dice: Dice, deck: Deck, reach: float) -> list[Pose]:
    """Cards turned about one point, anywhere from their middle to their foot, as when a thumb spreads them."""
    pivot = np.array([dice.uniform(-0.45, 0.1) * deck.width, dice.uniform(0, 0.55) * HEIGHT])
    step = min(0.9, deck.index.edge / (pivot[1] + HEIGHT * 0.3) * dice.triangular(0.85, 2.6, 1.1))
    count = dice.randint(3, max(3, min(13, round(3.2 / step))))
    x, y = dice.uniform(-0.4, 0.4) * reach, dice.uniform(-0.4, 0.4) * reach + pivot[1] + HEIGHT * 0.3
    turns = [(place - count / 2 + dice.gauss(0, 0.12)) * step for place in range(count)]
    middles = [(_rigid(x, y, turn) @ (*-pivot, 1))[:2] + dice.arrays.normal(0, 4, 2) for turn in turns]
    return [(middle[0], middle[1], turn) for middle, turn in zip(middles, turns, strict=True)]


def _lay(dice: Dice, picture: Array, on_top: Array, number: int, face: Face, placement: Array, shadow: float) -> None:
    """Paint one card and its shadow, and mark its pixels in `on_top`."""
    width = face.picture.shape[1]
    outline = mapped(_CORNERS * (width, HEIGHT), placement)
    left, top = np.clip(outline.min(axis=0) - 8, 0, SIDE).astype(int)
    right, foot = np.clip(outline.max(axis=0) + 8, 0, SIDE).astype(int)
    radius = dice.randint(8, 17)
    inner = np.array([(1, 1), (width - 2, 1), (width - 2, HEIGHT - 2), (1, HEIGHT - 2)])
    inner += np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)]) * radius
    stock = cv2.fillConvexPoly(np.zeros((HEIGHT, width), np.uint8), inner.astype(np.int32), (255,))
    cv2.polylines(stock, [inner.astype(np.int32)], True, (255,), radius * 2)
    if dice.chance(0.07):  # casinos clip the corners of the decks that they retire
        cut = dice.randint(18, 34)
        for corner in ([(width - cut, 0), (width, 0), (width, cut)], [(0, HEIGHT - cut), (0, HEIGHT), (cut, HEIGHT)]):
            cv2.fillConvexPoly(stock, np.array(corner, np.int32), (0,))
    card = cv2.merge([*cv2.split(face.picture), stock])
    to_patch = _rigid(-left, -top, 0) @ placement
    area = cv2.contourArea(outline.astype(np.float32)) / (width * HEIGHT)
    if area >= 0.3:
        card = cv2.GaussianBlur(card, (3, 3), 0.6)
    while area < 0.3:
        card, to_patch, area = cv2.pyrDown(card), to_patch @ np.diag([2, 2, 1]), area * 4
    card = cv2.warpPerspective(card, to_patch, (right - left, foot - top))
    mask, patch = card[..., 3].copy(), picture[top:foot, left:right]
    spread = dice.choice([3, 3, 5, 9])
    cast = cv2.blur(mask, (spread, spread), anchor=(dice.randrange(spread), dice.randrange(spread)))
    patch[:] = shaded(patch, 1 - cast * np.float32(shadow / 255))
    lit = cv2.convertScaleAbs(cv2.cvtColor(card, cv2.COLOR_BGRA2BGR), alpha=dice.uniform(0.93, 1.02))
    if dice.chance(0.15):
        sheen = np.clip(clouds(dice, right - left, foot - top, 3, 3) * 60 + dice.uniform(0, 90), 0, 200)
        blend(lit, blank(right - left, foot - top, (250, 250, 250)), sheen)
    blend(patch, lit, mask)
    on_top[top:foot, left:right][mask > 127] = number


def _fingers(dice: Dice, picture: Array, on_top: Array, width: float) -> None:
    mask = np.zeros((SIDE, SIDE), np.uint8)
    tip, turn = dice.arrays.uniform(0, SIDE, 2), dice.uniform(0, math.tau)
    along, beside = np.array([math.cos(turn), math.sin(turn)]), np.array([-math.sin(turn), math.cos(turn)])
    for finger in range(dice.randint(1, 4)):
        start = tip + (beside * finger * 1.1 + along * dice.uniform(0, 0.8)) * width
        ends = [point.astype(int).tolist() for point in (start, start + along * SIDE)]
        cv2.line(mask, ends[0], ends[1], (255,), max(2, round(width)), cv2.LINE_AA)
    skin = np.multiply(dice.near((135, 165, 215), 15), dice.uniform(0.35, 1.1))
    rounded = sized(cv2.blur(sized(mask, 96, 96), (5, 5)), SIDE, SIDE) / np.float32(510) + 0.5
    blend(picture, shaded(blank(SIDE, SIDE, skin.tolist()), rounded), mask)
    on_top[mask > 127] = 0


def _labels(face: Face, placement: Array, visible: Array) -> list[tuple[object, ...]]:
    size = np.array([face.picture.shape[1], HEIGHT])

    def share_seen(points: Array) -> float:
        x, y = np.round(points).astype(int).T
        inside = (x >= 0) & (x < SIDE) & (y >= 0) & (y < SIDE)
        return float(visible[y[inside], x[inside]].sum() / len(points))

    shown = share_seen(mapped(_GRID * size, placement))
    card = NO_CARD if face.card is None else DECK.index(face.card)
    rows: list[tuple[object, ...]] = []
    for index in face.indices:
        ends = np.add(index.bounds[:2], UPRIGHT * index.span)
        ink = [box.corners[0] + _GRID * box[2:] for box in (index.rank, index.suit)]
        for right, turned in index.copies():
            points = np.vstack([ends, _CORNERS * size, *ink])
            if right:
                points[:, 0] = size[0] - points[:, 0]
            points = mapped((size - points if turned else points) - 0.5, placement)
            if (seen := share_seen(points[6:])) > 0.2:
                rows.append((points[:2], points[2:6], right, card, 1 - seen, shown))
    return rows
