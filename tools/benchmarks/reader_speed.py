"""The reader beside a 52-class YOLO11n, on the same frames: `python -m tools.benchmarks.reader_speed`.

Needs the `test` and `train` extras for the peers, whose weights are untrained and so find nothing to post-process.
"""

import contextlib
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_VERBOSE="false", ORT_DISABLE_TELEMETRY="1")

import cv2
import numpy as np
import onnxruntime
import torch
from ultralytics import YOLO
from ultralytics.nn.tasks import DetectionModel

from companion.cli import main as fifteen_two
from models.render import fanned, felt, lay_out, sources_in
from tests.support.paths import PHOTOS, REPO
from vision import DECK
from vision.reader import Reader
from vision.sources import video_frames
from vision.tracking import Tracker

CORES = 2
FULL_HD = (1920, 1080)


def cost(read, frames, rounds=5):
    """Mean milliseconds a frame, on the clock and of CPU, in the median round."""
    read(frames[0])
    clock, cpu = [], []
    for _ in range(rounds):
        started = time.perf_counter(), time.process_time()
        for frame in frames:
            read(frame)
        clock.append((time.perf_counter() - started[0]) / len(frames) * 1000)
        cpu.append((time.process_time() - started[1]) / len(frames) * 1000)
    return statistics.median(clock), statistics.median(cpu)


def peers(folder):
    torch.save({"model": DetectionModel("yolo11n.yaml", nc=52, verbose=False)}, folder / "peer.pt")
    model, size = YOLO(folder / "peer.pt"), (1088, 1920)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = CORES
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(model.export(format="onnx", imgsz=size), options)

    def through_ultralytics(frame):
        torch.set_num_threads(CORES)
        model.predict(frame, imgsz=size)

    def through_onnx(frame):
        padded = cv2.copyMakeBorder(frame, 4, 4, 0, 0, cv2.BORDER_CONSTANT)
        session.run(None, {"images": cv2.dnn.blobFromImage(padded, 1 / 255, swapRB=True)})

    return through_ultralytics, through_onnx


def table(cards, size, card_height):
    chance, across = random.Random(cards), max(1, int(size[0] / card_height / 1.3))
    places = [
        (
            card,
            (place % across + 0.6) * card_height * 1.3,
            (place // across + 0.6) * card_height * 1.3,
            chance.gauss(0, 20),
        )
        for place, card in enumerate(chance.sample(DECK, cards))
    ]
    return lay_out(places, size, card_height)


def four_seats():
    chance = random.Random(4)
    rows = [(960 + 140 * n, y, 0) for y in (170, 910) for n in (-1, 0, 1)]
    columns = [(x, 540 + 140 * n, 90) for x in (260, 1660) for n in (-1, 0, 1)]
    places = zip(chance.sample(DECK, 13), [*rows, *columns, (960, 540, 0)], strict=True)
    return lay_out([(card, x, y, angle + chance.gauss(0, 5)) for card, (x, y, angle) in places], FULL_HD, 169)


def patterned(frame):
    """With checks on the cloth, so that no part of it is too plain to search."""
    y, x = np.indices(frame.shape[:2]) // 30
    return np.where(((frame == felt(*FULL_HD)).all(axis=2) & ((x + y) % 2 == 0))[..., None], frame // 2, frame)


def real_frames():
    """The first photo of each ordinary source, fitted into a 1080p frame."""
    frames = []
    for source in sources_in(PHOTOS / "check"):
        photo = cv2.imread(str(min(source.glob("*.jpg"))))
        photo = cv2.rotate(photo, cv2.ROTATE_90_CLOCKWISE) if len(photo) > photo.shape[1] else photo
        zoom = min(FULL_HD[0] / photo.shape[1], FULL_HD[1] / len(photo))
        photo = cv2.resize(photo, None, fx=zoom, fy=zoom)
        frames.append(cv2.copyMakeBorder(photo, 0, 1080 - len(photo), 0, 1920 - photo.shape[1], cv2.BORDER_CONSTANT))
    return frames


def many_jpegs(folder, through_onnx, rounds=3):
    """The `read` command, with the loading of its readers, against the peer's decoding and network."""
    files = [str(folder / f"{number}.jpg") for number in range(len(sources_in(PHOTOS / "check")))]
    for file, frame in zip(files, real_frames(), strict=True):
        cv2.imwrite(file, frame)

    def ours(files):
        with open(os.devnull, "w") as nowhere, contextlib.redirect_stdout(nowhere), contextlib.suppress(SystemExit):
            fifteen_two(["read", "--json", *files])

    def peer(files):
        for file in files:
            through_onnx(cv2.imread(file))

    turns = [(once(ours, files * 4), once(peer, files)) for _ in range(rounds)]
    print(f"`read` over {len(files) * 4} 1080p JPEGs of {len(files)} real photos, in ms a photo: ours, ONNX peer")
    for name, (mine, theirs) in zip(("on the clock", "of CPU"), np.median(turns, axis=0).T, strict=True):
        print(f"  {name}: {mine:.1f}, {theirs:.0f} ({theirs / mine:.1f} times as fast)", flush=True)


def once(read_all, files):
    """Milliseconds a file, on the clock and of CPU."""
    started = time.perf_counter(), time.process_time()
    read_all(files)
    return np.subtract((time.perf_counter(), time.process_time()), started) / len(files) * 1000


def fresh_frames(reader, through_ultralytics, through_onnx):
    sets = {
        "a hand, rendered": [table(5, FULL_HD, 280)],
        "13 cards at four seats of a metre of table, rendered": [four_seats()],
        "the same on a patterned cloth, rendered": [patterned(four_seats())],
        "an empty table, rendered": [felt(*FULL_HD)],
    }
    if PHOTOS.is_dir():
        sets["real photos"] = real_frames()
    print("A 1080p frame never seen before, in ms: ours, ONNX peer, Ultralytics peer")
    for name, frames in sets.items():
        # They take turns, so that a slow spell of the machine falls on both.
        turns = [
            (cost(reader.read, frames, 1)[0], cost(through_onnx, frames, 1)[0])
            for _ in range(15 if len(frames) == 1 else 3)
        ]
        ours, onnx = map(statistics.median, zip(*turns, strict=True))
        stock = cost(through_ultralytics, frames[:3], 3)[0]
        print(f"  {name}: {ours:.1f}, {onnx:.0f}, {stock:.0f} ({onnx / ours:.1f} times as fast as ONNX)")
    print(f"A 1280x720 frame of a hand, whole: {cost(reader.read, [table(5, (1280, 720), 190)], 9)[0]:.1f} ms")


def live_play(reader, through_onnx):
    tracker, spent, count, some = Tracker(reader), 0.0, 0, []
    for count, frame in enumerate(video_frames(REPO / "samples" / "demo.mp4"), start=1):
        picture = cv2.resize(frame.picture, FULL_HD)
        started = time.process_time()
        tracker.see(picture, frame.time)
        spent += time.process_time() - started
        if count % 100 == 1:
            some.append(picture)
    ours, onnx = spent / count * 1000, cost(through_onnx, some, 1)[1]
    print(f"Live play, {count} frames of the rendered demo at 1080p, in ms of CPU a frame:")
    print(f"  ours {ours:.1f}, ONNX peer {onnx:.0f} ({onnx / ours:.0f} times less)")


def growth(reader):
    print("Growth with pixels (the same 13 cards), in ms:")
    for width in (960, 1920, 3840):
        frame = table(13, (width, width * 9 // 16), width * 0.088)
        print(f"  {frame.size / 3e6:.1f} MP: {cost(reader.read, [frame])[0]:.1f}")
    print("Growth with cards (fans of 13 at 1080p), in ms:")
    for fans in (1, 2, 4):
        places = [
            place
            for fan in range(fans)
            for place in fanned(DECK[fan::4], 480 + fan % 2 * 960, 230 + fan // 2 * 520, 240, step=9)
        ]
        frame = lay_out(places, FULL_HD, 240)
        print(f"  {len(reader.read(frame).cards)} cards read of {len(places)}: {cost(reader.read, [frame])[0]:.1f}")
    if fans := [cv2.imread(str(file)) for file in sorted((PHOTOS / "unusual" / "MrKeSuu+bidly").glob("*.jpg"))]:
        print(f"  real photos of whole decks in fans: {cost(reader.read, fans, 3)[0]:.1f}")


def main():
    with tempfile.TemporaryDirectory() as folder:
        through_ultralytics, through_onnx = peers(Path(folder))
        cv2.setNumThreads(CORES)
        if PHOTOS.is_dir():
            many_jpegs(Path(folder), through_onnx)
        reader = Reader()
        fresh_frames(reader, through_ultralytics, through_onnx)
        live_play(reader, through_onnx)
        growth(reader)
    print(f"Weights: {sum(file.stat().st_size for file in (REPO / 'models').glob('*.onnx')) / 1e6:.1f} MB", flush=True)
    subprocess.run([sys.executable, "-m", "tools.benchmarks.photos"], check=True)


if __name__ == "__main__":
    main()
