"""The tracker, with a reader that finds colour-coded indices in the pixels it is given."""

import subprocess
import sys

import cv2
import numpy as np
import pytest

from vision import DECK, Index, Reading, SeenCard
from vision.tracking import Tracker

WIDTH, HEIGHT = 960, 540
SKIN = (120, 150, 200)


class InkReader:
    """An index is an upright L of ink with no green; its red-to-blue ratio names the card."""

    def __init__(self):
        self.reads = []
        self.doubt = lambda card, picture: None

    def read(self, picture, *, index_height=None, repeats=False):
        self.reads.append(picture.shape[:2])
        ink = ((picture[..., 1] < 12) & (picture[..., 0] > 20)).astype(np.uint8)
        _, labels, stats, _ = cv2.connectedComponentsWithStats(ink)
        cards = []
        for label, (x, y, w, h, area) in enumerate(stats.tolist()[1:], 1):
            if area < 40:
                continue
            blue, _, red = np.median(picture[labels == label], axis=0)
            card = DECK[min(51, round(red / blue * 50 / 1.5))]
            chances = self.doubt(card, picture) or {card: 0.999}
            odds = tuple(chances.get(each, 0.0) for each in DECK)
            best, *others = sorted(chances, key=chances.get, reverse=True)
            outline = (x - 6, y - 6), (x + 84, y - 6), (x + 84, y + 120), (x - 6, y + 120)
            index = Index((x + w / 2, y), (x + w / 2, y + h))
            cards.append(SeenCard(best, not others, chances[best], tuple(others), (index,), outline, odds))
        return Reading(picture.shape[1], picture.shape[0], tuple(cards))


def picture(cards, arm=None, light=1.0, height=30):
    frame = np.full((HEIGHT, WIDTH, 3), (60, 100, 40), np.uint8)
    for card, (x, y) in cards.items():
        frame[y - 6 : y + 120, x - 6 : x + 84] = 230
        ink = (100, 0, 3 * DECK.index(card))
        frame[y : y + height, x : x + 5] = frame[y + height - 5 : y + height, x : x + 14] = ink
    if arm:
        cv2.line(frame, (arm[0], HEIGHT + 50), arm, SKIN, 130)
    return cv2.convertScaleAbs(frame, alpha=light)


class Camera:
    def __init__(self):
        self.reader = InkReader()
        self.tracker = Tracker(self.reader)
        self.time = 0.0

    def film(self, seconds, scene):
        """The tables of so many seconds at 30 frames a second; `scene` is a frame, or makes one from its number."""
        tables = []
        for number in range(round(seconds * 30)):
            self.time += 1 / 30
            tables.append(self.tracker.see(scene(number) if callable(scene) else scene, self.time))
        return tables


def resting(table):
    return {card.seen.card for card in table.cards if card.at_rest and card.under is None}


@pytest.fixture
def camera():
    return Camera()


TWO = {"5H": (200, 200), "JS": (600, 200)}


def test_the_table_state_imports_without_opencv():
    code = "import sys, vision.types; sys.exit('cv2' in sys.modules or 'numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_card_is_known_within_half_a_second_of_coming_to_rest_from_a_crop(camera):
    camera.film(3, picture({"5H": (200, 200)}))
    camera.film(0.4, lambda n: picture({"5H": (200, 200), "JS": (600, 400 - 16 * n)}))
    camera.reader.reads.clear()
    assert resting(camera.film(0.45, picture(TWO))[-1]) == {"5H", "JS"}
    assert all(height * width < HEIGHT * WIDTH / 4 for height, width in camera.reader.reads)


def test_a_still_table_is_not_read_and_few_of_its_frames_are_wanted(camera):
    rng = np.random.default_rng(1)
    frames = [
        cv2.add(picture(TWO), rng.integers(-4, 5, (HEIGHT, WIDTH, 3), np.int8), dtype=cv2.CV_8U) for _ in range(5)
    ]
    camera.film(3, lambda n: frames[n % 5])
    camera.reader.reads.clear()
    assert resting(camera.film(30, lambda n: frames[n % 5])[-1]) == set(TWO)
    assert camera.reader.reads == []
    camera.tracker.see(frames[0], 100)
    assert not camera.tracker.wants(100.1)


def test_cards_hold_steady_under_a_hand_that_passes_or_lingers(camera):
    before = camera.film(2, picture(TWO))[-1]
    tables = camera.film(1.5, lambda n: picture(TWO, arm=(900 - 16 * n, 180)))
    tables += camera.film(3, picture(TWO, arm=(200, 180)))
    assert [card.covered for card in tables[-1].cards if card.seen.card == "5H"] == [True]
    tables += camera.film(1, picture(TWO))
    assert all(resting(table) == set(TWO) for table in tables)
    assert [(card.track, card.covered) for card in tables[-1].cards] == [(card.track, False) for card in before.cards]


def test_a_card_taken_away_is_gone_within_a_second(camera):
    camera.film(2, picture(TWO))
    assert resting(camera.film(1, picture({"5H": TWO["5H"]}))[-1]) == {"5H"}


def test_a_card_put_in_the_place_of_another_is_a_new_card(camera):
    camera.film(2, picture({"5H": (200, 200)}))
    camera.film(0.5, picture({}, arm=(200, 180)))
    assert resting(camera.film(1.5, picture({"KD": (200, 200)}))[-1]) == {"KD"}


def test_tracks_survive_a_bump_and_a_change_of_light(camera):
    before = camera.film(2, picture(TWO))[-1]
    bumped = {card: (x + 70, y - 40) for card, (x, y) in TWO.items()}
    camera.film(2, picture(bumped))
    after = camera.film(3, picture(bumped, light=0.5))[-1]
    assert [(c.track, c.seen.card, c.at_rest) for c in after.cards] == [
        (c.track, c.seen.card, True) for c in before.cards
    ]
    assert after.cards[0].seen.centre[0] == pytest.approx(before.cards[0].seen.centre[0] + 70, abs=1)


def test_cards_held_up_are_read_but_never_at_rest(camera):
    camera.film(1, picture({}))
    tables = camera.film(3, lambda n: picture({"5H": (200 + 3 * n, 200), "JS": (290 + 3 * n, 220)}, (280 + 3 * n, 360)))
    assert {card.seen.card for card in tables[-1].cards if card.seen.sure} == set(TWO)
    assert not any(resting(table) for table in tables)
    assert camera.film(2, picture({}))[-1].cards == ()


def test_a_card_that_a_hand_still_holds_is_touched(camera):
    camera.film(1, picture({}))
    assert camera.film(1, picture({"5H": (200, 200)}, arm=(260, 370)))[-1].cards[0].touched
    assert not camera.film(0.2, picture({"5H": (200, 200)}))[-1].cards[0].touched


def test_an_unsure_card_is_settled_from_averaged_frames(camera):
    rng = np.random.default_rng(2)

    def noisy(_):
        frame = picture({"5H": (200, 200)})
        frame[..., 1] += rng.integers(0, 11, (HEIGHT, WIDTH), np.uint8)
        return frame

    def doubt_in_noise(card, crop):
        return {"5H": 0.55, "5D": 0.45} if crop[..., 1][crop[..., 1] > 200].std() > 2.5 else None

    camera.reader.doubt = doubt_in_noise
    seen = [table.cards[0].seen for table in camera.film(3, noisy) if table.cards]
    assert (seen[0].sure, seen[0].alternatives) == (False, ("5D",))
    assert (seen[-1].card, seen[-1].sure) == ("5H", True)


def test_the_same_doubt_many_times_over_stays_a_doubt(camera):
    camera.reader.doubt = lambda card, crop: {"5H": 0.8, "5D": 0.2}
    card = camera.film(4, picture({"5H": (200, 200)}))[-1].cards[0]
    assert card.sightings > 2
    assert (card.seen.sure, card.seen.alternatives) == (False, ("5D",))


def glaring():
    return cv2.circle(picture(TWO), (430, 400), 70, (255, 255, 255), -1)


@pytest.mark.parametrize(
    ("frame", "faults"),
    [
        (picture(TWO), set()),
        (picture(TWO, light=0.25), {"too_dark"}),
        (picture({}, light=0.25), {"too_dark"}),
        (picture(TWO, height=14), {"too_far"}),
        (glaring(), {"glare"}),
    ],
)
def test_picture_quality(camera, frame, faults):
    quality = camera.film(2.5, frame)[-1].quality
    assert {name for name in ("too_dark", "too_far", "blurred", "glare") if getattr(quality, name)} == faults


def test_blur_is_noticed(camera):
    sharp = picture(TWO)
    reading = InkReader().read(sharp)
    camera.reader.read = lambda crop, **_: reading
    assert camera.film(2.5, cv2.GaussianBlur(sharp, (0, 0), 3))[-1].quality.blurred


def test_the_creeping_shadow_of_an_arm_leaves_no_ghost_to_touch_later_cards(camera):
    def shaded(number):
        frame = picture({}, arm=(400, 200))
        frame[200:, 465:515] -= min(30, number // 2)
        return frame

    camera.film(1, picture({}))
    camera.film(2.5, shaded)
    camera.film(0.5, picture({}))
    (card,) = camera.film(0.5, picture({"5H": (480, 250)}))[-1].cards
    assert (card.at_rest, card.touched) == (True, False)


@pytest.mark.parametrize(
    "light", [lambda _: 0.6, lambda _: 1.3, lambda number: 1 - number / 300], ids=["dimmed", "brightened", "fading"]
)
def test_a_change_of_light_under_an_arm_leaves_no_ghost_to_touch_later_cards(camera, light):
    camera.film(1, picture({}))
    camera.film(0.5, picture({}, arm=(400, 200)))
    camera.film(3, lambda number: picture({}, arm=(400, 200), light=light(number)))
    camera.film(0.5, picture({}, light=light(90)))
    (card,) = camera.film(0.5, picture({"5H": (400, 250)}, light=light(90)))[-1].cards
    assert (card.at_rest, card.touched) == (True, False)


@pytest.mark.parametrize("light", [0.8, 1.1])
def test_a_card_laid_after_a_small_change_of_light_rests_promptly_and_is_then_left_alone(camera, light):
    camera.film(1, picture({"KS": (100, 100)}))
    camera.film(1, picture({"KS": (100, 100)}, light=light))
    table = picture({"KS": (100, 100), "5H": (400, 250)}, light=light)
    assert resting(camera.film(0.5, table)[-1]) == {"KS", "5H"}
    camera.film(1.5, table)
    camera.reader.reads.clear()
    camera.film(3, table)
    assert camera.reader.reads == []


def lying(table):
    return {card.seen.card for card in table.cards if card.lies and card.under is None}


FAN = {"5H": (300, 250), "JS": (325, 252)}


def test_cards_in_a_still_hand_never_lie_even_if_the_hand_is_missed_for_a_moment(camera):
    camera.film(1, picture({}))
    held = picture(FAN, arm=(365, 400))
    tables = camera.film(4, held) + camera.film(0.8, picture(FAN)) + camera.film(2, held)
    assert not any(map(lying, tables))
    first, second = tables[-1].cards
    assert first.fan == second.fan is not None
    assert first.side[1] == HEIGHT
    assert lying(camera.film(2.5, picture(FAN))[-1]) == set(FAN)


def test_a_fan_at_a_seats_edge_stays_held_though_its_fingers_are_lost_for_good(camera):
    fan = {"5H": (300, 400), "JS": (325, 402)}
    camera.film(1, picture({}))
    tables = camera.film(1.2, picture(fan, arm=(365, 545))) + camera.film(5, picture(fan))
    assert not any(map(lying, tables))
    assert lying(camera.film(1, picture({"5H": fan["5H"], "JS": (500, 200)}))[-1]) == {"JS"}


def test_a_pile_keeps_its_order_and_shows_its_last_card_again(camera):
    camera.film(1, picture({}))
    for card in ("5H", "KD", "9C"):
        table = camera.film(1.5, picture({card: (400, 200)}))[-1]
    assert [(card.seen.card, card.under) for card in table.cards] == [("5H", 2), ("KD", 3), ("9C", None)]
    table = camera.film(1.5, picture({"KD": (400, 200)}))[-1]
    assert [(card.track, card.seen.card, card.under) for card in table.cards] == [(1, "5H", 2), (2, "KD", None)]


def test_a_picture_that_was_there_first_is_furniture_once_its_real_card_is_laid(camera):
    camera.film(2, picture({"5H": (100, 100)}))
    frame = np.hstack([picture({"5H": (100, 100)})[:, :400], picture({"5H": (600, 200)})[:, 400:]])
    pictured, real = camera.film(3, frame)[-1].cards
    assert (pictured.arrived, pictured.furniture) == (False, 0.95)
    assert (real.seen.card, real.arrived, real.furniture) == ("5H", True, 0)


def test_cards_come_to_rest_under_rolling_bands_of_light_which_are_named(camera):
    def banded(cards):
        def frame(_):
            rows = 0.85 + 0.15 * np.sin(np.arange(HEIGHT) / 25 + 9 * camera.time)
            return (picture(cards) * rows[:, None, None]).astype(np.uint8)

        return frame

    camera.film(2.5, banded({"5H": TWO["5H"]}))
    table = camera.film(1, banded(TWO))[-1]
    assert (lying(table), table.quality.flicker) == (set(TWO), True)
