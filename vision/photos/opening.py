"""Photos as phones and cameras save them, opened upright and at a size that is quick to read."""

from __future__ import annotations

import contextlib
import dataclasses
import errno
import io
import math
import os
import threading
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import cv2
import numpy as np
from PIL import ExifTags, Image, UnidentifiedImageError

from vision.arrays import Picture
from vision.photos import streamed
from vision.photos.heif_tiles import NotByTiles, decode_by_tiles
from vision.types import Outline, Point, Reading

FILE_BYTES = 250_000_000
PIXELS = 70_000_000
JPEG_PIXELS = 210_000_000  # a baseline JPEG is reduced as it is decoded, so its size costs no memory

# A photo is reduced to a long side in this range. Half of a 12 MP photo, and a quarter of a 48 MP one, lie within it.
REDUCED_SIDE = 2000
LONGEST_SIDE = 2600
STRIP_ROWS = 32

# Past these sizes a picture is reduced as it is decoded, where its format allows. Pillow holds a WebP four times over.
WHOLE_PIXELS = 20_000_000
WHOLE_WEBP_PIXELS = 6_000_000

FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "GIF", "TIFF", "AVIF")
HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"GIF8", b"II*\0", b"MM\0*")

# By EXIF orientation: whether to mirror first, and how many quarter turns anticlockwise follow.
UPRIGHT = {2: (True, 0), 3: (False, 2), 4: (True, 2), 5: (True, 1), 6: (False, 3), 7: (True, 3), 8: (False, 1)}

# Our own limits stand in for Pillow's, and its remarks on odd metadata are of no use to a player.
Image.MAX_IMAGE_PIXELS = JPEG_PIXELS
warnings.filterwarnings("ignore", module=r"PIL\.")
_hush_lock = threading.Lock()


class PhotoError(ValueError):
    """A photo cannot be opened. The message is one line that names the cause, and not the file."""


class NotAPhoto(PhotoError):
    """The file is of some other kind."""


@dataclass(frozen=True)
class Photo:
    """An upright BGR `picture`, perhaps reduced, and the size of the upright original."""

    picture: Picture
    width: int
    height: int

    def to_original(self, reading: Reading) -> Reading:
        """A reading of `picture`, with its places in the original's pixels."""
        across, down = self.width / self.picture.shape[1], self.height / self.picture.shape[0]

        def point(place: Point) -> Point:
            return place[0] * across, place[1] * down

        def outline(corners: Outline) -> Outline:
            return point(corners[0]), point(corners[1]), point(corners[2]), point(corners[3])

        cards = tuple(
            dataclasses.replace(
                card,
                outline=outline(card.outline),
                indices=tuple(
                    dataclasses.replace(index, top=point(index.top), foot=point(index.foot)) for index in card.indices
                ),
            )
            for card in reading.cards
        )
        unread = tuple(map(outline, reading.unread))
        return dataclasses.replace(reading, width=self.width, height=self.height, cards=cards, unread=unread)


def open_photo(source: Path | bytes | BinaryIO, *, pixels: int | None = None) -> Photo:
    """Open a file, or a file's bytes. A picture past the limit, or past `pixels`, is refused before it is decoded."""
    if isinstance(source, bytes):
        source = io.BytesIO(source)
    if not isinstance(source, Path):
        return _decode(source, pixels)
    try:
        if source.is_dir():
            raise PhotoError("This is a folder, not a photo.")
        with source.open("rb") as file:
            return _decode(file if file.seekable() else io.BytesIO(file.read(FILE_BYTES + 1)), pixels)
    except OSError as error:
        if error.errno in (errno.ENOENT, errno.EINVAL):  # Windows gives the second for a name that no file can have
            raise PhotoError("There is no such file.") from None
        raise PhotoError(f"The file cannot be read: {error.strerror or error}.") from error


def shrink(picture: Picture, long_side: int) -> Picture:
    """`picture`, made smaller if its long side is over `long_side`."""
    height, width = picture.shape[:2]
    scale = long_side / max(height, width)
    if scale >= 1:
        return picture
    size = max(1, round(width * scale)), max(1, round(height * scale))
    return np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8)


def encode_jpeg(picture: Picture, long_side: int | None = None, quality: int = 80) -> bytes:
    if long_side is not None:
        picture = shrink(picture, long_side)
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def _decode(file: BinaryIO, pixels: int | None) -> Photo:
    head = file.read(16)
    if not head:
        raise PhotoError("The file is empty.")
    is_heif = head[4:8] == b"ftyp" and head[8:12] in HEIF_BRANDS
    is_known = is_heif or head.startswith(SIGNATURES) or head[8:12] in (b"WEBP", b"avif")
    if file.seek(0, io.SEEK_END) > FILE_BYTES:
        kind = PhotoError if is_known else NotAPhoto
        raise kind(f"The file is too large for a photo: the limit is {FILE_BYTES // 10**6} MB.")
    file.seek(0)
    try:
        return _decode_heif(file, pixels) if is_heif else _decode_with_pillow(file, pixels)
    except PhotoError:
        raise
    except Image.DecompressionBombError:
        raise PhotoError(f"The picture is too large: {_the_limit(pixels)}.") from None
    except MemoryError:
        raise PhotoError("There is not enough memory to open this picture.") from None
    except Exception as error:  # decoders report damage as almost any kind of exception
        if isinstance(error, UnidentifiedImageError) and not is_known:
            raise NotAPhoto("This is not a photo: JPEG, HEIC, PNG, WebP, AVIF, TIFF, BMP and GIF will do.") from None
        if "security limit" in str(error).lower():
            raise PhotoError(f"The picture is too large: {_the_limit(pixels)}.") from None
        raise PhotoError("The picture is damaged or cut short.") from error


def _the_limit(pixels: int | None) -> str:
    if pixels:
        return f"the limit is {pixels / 10**6:g} megapixels"
    return f"the limit is {PIXELS // 10**6} megapixels, or {JPEG_PIXELS // 10**6} for a camera's JPEG"


def _check_size(size: tuple[int, int], pixels: int | None, usual: int = PIXELS) -> None:
    if size[0] * size[1] > (pixels or usual):
        raise PhotoError(f"The picture is too large at {size[0]}×{size[1]} pixels: {_the_limit(pixels)}.")


def _decode_heif(file: BinaryIO, pixels: int | None) -> Photo:
    """Going round Pillow saves a full-size copy. The decoder turns the picture upright itself."""
    import pillow_heif

    heif = pillow_heif.open_heif(file, convert_hdr_to_8bit=True)
    _check_size(heif.size, pixels)
    width, height = heif.size
    if width * height > WHOLE_PIXELS and not heif.has_alpha and "tiling" in heif.info:
        file.seek(0)
        factor = 2 ** max(0, math.floor(math.log2(max(width, height) / REDUCED_SIDE)))
        with contextlib.suppress(NotByTiles):
            return Photo(shrink(decode_by_tiles(file.read(), heif.info["tiling"], factor), LONGEST_SIDE), width, height)
    return Photo(_to_bgr(Image.fromarray(shrink(np.asarray(heif), LONGEST_SIDE))), width, height)


def _decode_with_pillow(file: BinaryIO, pixels: int | None) -> Photo:
    with Image.open(file, formats=FORMATS) as image:
        is_baseline_jpeg = image.format in ("JPEG", "MPO") and not image.info.get("progressive")
        width, height = image.size
        _check_size(image.size, pixels, JPEG_PIXELS if is_baseline_jpeg else PIXELS)
        most = WHOLE_WEBP_PIXELS if image.format == "WEBP" else WHOLE_PIXELS
        if image.format in streamed.FORMATS and width * height > most:
            # Whatever libvips cannot read goes to Pillow, which reads it or names the damage.
            with contextlib.suppress(streamed.NotStreamed):
                picture, size = streamed.decode_streamed(file, REDUCED_SIDE)
                return Photo(picture, *size)
        scale = min(1, REDUCED_SIDE / max(width, height))
        image.draft("RGB", (math.ceil(width * scale), math.ceil(height * scale)))
        with _hushed() if image.format == "TIFF" else contextlib.nullcontext():
            image.load()
        mirror, turns = _orientation(image)
        picture = _reduce(image, max(1, max(image.size) // REDUCED_SIDE))
        image.close()  # frees the pixels, which leaving the block does not
    picture = shrink(picture, LONGEST_SIDE)
    picture = np.ascontiguousarray(np.rot90(picture[:, ::-1] if mirror else picture, turns))
    return Photo(picture, height, width) if turns % 2 else Photo(picture, width, height)


@contextlib.contextmanager
def _hushed() -> Iterator[None]:
    """libtiff writes its complaints straight to standard error, ahead of our one line."""
    with _hush_lock, open(os.devnull, "wb") as nowhere:
        kept = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept, 2)
            os.close(kept)


def _orientation(image: Image.Image) -> tuple[bool, int]:
    try:
        return UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1), (False, 0))
    except Exception:  # damaged metadata does not spoil the picture, and cards read at any angle
        return False, 0


def _reduce(image: Image.Image, factor: int) -> Picture:
    """Convert and reduce a strip at a time, so that there is never a second full-size copy."""
    rows = STRIP_ROWS * factor
    picture = np.empty((math.ceil(image.height / factor), math.ceil(image.width / factor), 3), np.uint8)
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        picture[top // factor :][:STRIP_ROWS] = _to_bgr(strip, factor)
    return picture


def _to_bgr(image: Image.Image, factor: int = 1) -> Picture:
    if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip to white
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    image = image if image.mode == "RGB" else image.convert("RGB")
    image = image if factor == 1 else image.reduce(factor)
    # Pillow keeps a fourth byte to each pixel, and is quickest at giving them as they are.
    pixels = np.frombuffer(image.tobytes("raw", "RGBX"), np.uint8).reshape(image.height, image.width, 4)
    return np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGBA2BGR), np.uint8)
