"""`read` from a cold start, on large photos: `python -m tools.benchmarks.photos [PHOTO...]`. Linux and macOS.

With no photo given, a rendered hand is enlarged and given a camera's grain.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.cli import COMMAND
from tests.support.paths import REPO

RUNS = 5
MADE = {"2 MP.jpg": 1920} | {
    f"{megapixels} MP.{kind}": width
    for kind in ("jpg", "heic", "png", "webp")
    for megapixels, width in ((12, 4608), (48, 9216))
}

# In a process of its own, since a child's peak memory starts from its parent's.
ENLARGE = """
import sys, cv2, numpy, pillow_heif
width = int(sys.argv[3])
picture = cv2.resize(cv2.imread(sys.argv[1]), (width, width * 9 // 16))
picture = cv2.add(picture, numpy.random.default_rng(0).integers(0, 6, picture.shape, numpy.uint8))
if sys.argv[2].endswith(".heic"):
    heif = pillow_heif.from_bytes("BGR", picture.shape[1::-1], picture.tobytes())
    heif.save(sys.argv[2], quality=55, tile_size=512, enc_params={"preset": "ultrafast"})
else:
    cv2.imwrite(sys.argv[2], picture, [cv2.IMWRITE_WEBP_QUALITY, 85] if sys.argv[2].endswith(".webp") else [])
"""


def read_once(photo):
    """Seconds, seconds of CPU, and peak megabytes."""
    began = time.perf_counter()
    process = subprocess.Popen([*COMMAND, "read", str(photo)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return time.perf_counter() - began, usage.ru_utime + usage.ru_stime, megabytes


def main():
    with tempfile.TemporaryDirectory() as folder:
        photos = [Path(name) for name in sys.argv[1:]]
        for name, width in () if photos else MADE.items():
            photos.append(Path(folder) / name)
            sample = REPO / "samples" / "twenty-nine.jpg"
            subprocess.run([sys.executable, "-c", ENLARGE, sample, photos[-1], str(width)], check=True)
        print(f"{f'Median of {RUNS}':<24}{'seconds':>9}{'of CPU':>9}{'peak MB':>9}")
        for photo in photos:
            seconds, cpu, peak = map(statistics.median, zip(*(read_once(photo) for _ in range(RUNS)), strict=True))
            print(f"{photo.name:<24}{seconds:9.2f}{cpu:9.2f}{peak:9.0f}")


if __name__ == "__main__":
    main()
