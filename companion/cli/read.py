"""`fifteen-two read`: list the cards in photos."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue

import click
import cv2

from companion.cli.output import Refusal, json_option, print_json, printable
from companion.cli.reading import ReaderChoice, reader_options
from companion.cribbage import BY_CODE
from vision import Point, Reading, SeenCard
from vision.arrays import Picture
from vision.photos import Photo, PhotoError, open_photo
from vision.reader import CardReader, draw_reading

DRAWN_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp")
MOST_READERS = 4
PHOTOS_PER_READER = 3  # fewer would not repay the time that another takes to load


@click.command("read")
@click.argument("photos", metavar="PHOTO...", nargs=-1, required=True)
@click.option(
    "--draw",
    type=click.Path(path_type=Path),
    metavar="OUT",
    help="Save the picture with its cards marked: as a .jpg, .png or .webp file, or into a folder.",
)
@reader_options
@json_option
def command(photos: tuple[str, ...], draw: Path | None, reader: ReaderChoice, as_json: bool) -> None:
    """List the face-up cards in each PHOTO.

    A photo that cannot be opened does not stop the others, but the exit status is then 2.
    """
    drawings = _drawing_paths(photos, draw) if draw else []
    faults = []
    for position, outcome in enumerate(_read_all(photos, reader)):
        name = photos[position]
        if isinstance(outcome, PhotoError):
            faults.append(f"{name}: {outcome}")
            if as_json:
                print_json({"file": name, "error": str(outcome)})
            elif len(photos) > 1:
                click.echo(printable(faults[-1]))
            continue
        photo, reading = outcome
        if drawings:
            _save(draw_reading(photo.picture, reading), drawings[position])
        if as_json:
            print_json({"file": name, **_to_json(photo.to_original(reading))})
        else:
            click.echo(f"{printable(name)}: {_to_words(reading)}")
    if faults:
        raise Refusal(faults[0] if len(faults) == 1 else f"{len(faults)} photos were refused, first {faults[0]}")


def _read_all(photos: Sequence[str], choice: ReaderChoice) -> Iterator[tuple[Photo, Reading] | PhotoError]:
    """In order. Many photos are shared among the cores, which is quicker than sharing out the work on each one."""
    threads = cv2.getNumThreads()
    count = 1 if choice.model else max(1, min(MOST_READERS, threads, len(photos) // PHOTOS_PER_READER))
    idle: SimpleQueue[Future[CardReader]] = SimpleQueue()

    def read(name: str) -> tuple[Photo, Reading] | PhotoError:
        try:
            photo = open_photo(Path(name))
        except PhotoError as error:
            return error
        reader = idle.get()
        try:
            return photo, reader.result().read(photo.picture)
        finally:
            idle.put(reader)

    cv2.setNumThreads(1 if count > 1 else threads)
    try:
        with ThreadPoolExecutor(count + 1) as pool:  # the spare thread opens a photo while the readers load, or read
            readers = [pool.submit(choice.open) for _ in range(count)]
            for reader in readers:
                idle.put(reader)
            coming = deque(pool.submit(read, name) for name in photos[: count + 1])
            readers[0].result()  # a model that is refused is refused first
            for name in photos[count + 1 :]:
                coming.append(pool.submit(read, name))
                yield coming.popleft().result()
            yield from (outcome.result() for outcome in coming)
    finally:
        cv2.setNumThreads(threads)


def _drawing_paths(photos: Sequence[str], out: Path) -> list[Path]:
    """Where each photo's drawing goes. None is shared, and none is one of the photos."""
    if os.path.isdir(out) or not out.suffix:
        paths: list[Path] = []
        stems: dict[str, int] = {}
        for stem in (Path(name).stem for name in photos):
            seen = stems[stem.casefold()] = stems.get(stem.casefold(), 0) + 1
            paths.append(out / f"{stem}-cards{'' if seen == 1 else seen}.jpg")
    elif len(photos) > 1:
        raise Refusal("With several photos, --draw takes a folder.")
    elif out.suffix.lower() not in DRAWN_SUFFIXES:
        raise Refusal(f"--draw saves {', '.join(DRAWN_SUFFIXES)} files, not {out.suffix}.")
    else:
        paths = [out]
    originals = {_identity(Path(name)) for name in photos} - {None}
    for path in paths:
        if _identity(path) in originals:
            raise Refusal(f"--draw would overwrite the photo {path}. Choose another name.")
    return paths


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _save(picture: Picture, path: Path) -> None:
    # Python writes the file, because OpenCV cannot name every file on Windows.
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(cv2.imencode(path.suffix.lower(), picture)[1].tobytes())
    except OSError as error:
        raise Refusal(f"Cannot save {path}: {error.strerror or error}.") from error


def _to_json(reading: Reading) -> dict[str, object]:
    return {
        "width": reading.width,
        "height": reading.height,
        "mirrored": reading.mirrored,
        "cards": [_card_to_json(card) for card in reading.cards],
        "unread": [{"corners": _points(outline)} for outline in reading.unread],
    }


def _card_to_json(card: SeenCard) -> dict[str, object]:
    return {
        "card": card.card,
        "sure": bool(card.sure),
        "confidence": round(float(card.confidence), 4),
        "alternatives": list(card.alternatives),
        "corners": _points(card.outline),
        "indices": [dict(zip(("top", "foot"), _points([i.top, i.foot]), strict=True)) for i in card.indices],
    }


def _points(points: Iterable[Point]) -> list[list[float]]:
    return [[round(float(x), 1), round(float(y), 1)] for x, y in points]


def _to_words(reading: Reading) -> str:
    words = [_card_to_words(card) for card in reading.cards]
    if reading.unread:
        words.append(f"({len(reading.unread)} that cannot be read)")
    return "  ".join(words) or "no cards"


def _card_to_words(card: SeenCard) -> str:
    label = BY_CODE[card.card].label
    if card.sure:
        return label
    others = ", ".join(BY_CODE[code].label for code in card.alternatives)
    return f"{label}? (or {others})" if others else f"{label}?"
