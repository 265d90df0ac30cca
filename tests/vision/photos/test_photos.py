import io
import random
import struct
from pathlib import Path

import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageOps

from tests.support.pictures import QUARTERS_RGB, encoded, png_claiming, quarters
from vision import Index, Reading, SeenCard
from vision.photos import PhotoError, heif_tiles, open_photo, opening
from vision.photos.heif_tiles import decode_by_tiles

pytestmark = pytest.mark.filterwarnings("ignore:Corrupt EXIF", "ignore::PIL.Image.DecompressionBombWarning")

# The four quarters, stored on their side with the turn that a phone records. Made with pillow-heif.
HEIC = Path(__file__).parent / "quarters-on-its-side.heic"


def stored_so(picture, orientation):
    """The picture as a camera held that way would store it, and the EXIF that says so."""
    exif = Image.Exif()
    picture.getexif()[0x0112] = {6: 8, 8: 6}.get(orientation, orientation)  # the turn that undoes it
    exif[0x0112] = orientation
    return ImageOps.exif_transpose(picture), exif


def tiled_heic(orientation):
    """In tiles that overhang two of its edges, as a phone's do."""
    (stored, exif), file = stored_so(quarters(300, 200), orientation), io.BytesIO()
    heif = pillow_heif.from_bytes("RGB", stored.size, stored.tobytes())
    heif.save(file, exif=exif.tobytes(), tile_size=64, quality=80, enc_params={"preset": "ultrafast"})
    return file.getvalue()


@pytest.fixture(params=["whole", "as if huge"])
def any_size(request, monkeypatch):
    if request.param == "as if huge":
        monkeypatch.setattr(opening, "WHOLE_PIXELS", 0)
        monkeypatch.setattr(opening, "WHOLE_WEBP_PIXELS", 0)


def assert_quarters(photo, size=(150, 96)):
    assert (photo.width, photo.height) == size
    assert photo.picture.dtype == np.uint8
    assert photo.picture.flags.c_contiguous
    height, width, _ = photo.picture.shape
    colours = [photo.picture[height * y // 4, width * x // 4, ::-1] for y in (1, 3) for x in (1, 3)]
    np.testing.assert_allclose(colours, QUARTERS_RGB, atol=12)


@pytest.mark.parametrize(
    ("format", "mode"),
    [
        *(("JPEG", mode) for mode in ("RGB", "CMYK")),
        *(("PNG", mode) for mode in ("RGB", "RGBA")),
        *((format, "RGB") for format in ("WEBP", "AVIF", "TIFF", "BMP", "GIF")),
    ],
)
@pytest.mark.usefixtures("any_size")
def test_every_format_gives_the_same_picture(format, mode):
    assert_quarters(open_photo(encoded(quarters().convert(mode), format)))


@pytest.mark.usefixtures("any_size")
def test_heic_is_turned_upright():
    assert_quarters(open_photo(HEIC))


def test_a_jpeg_with_a_second_picture_inside_gives_its_first():
    assert_quarters(open_photo(encoded(quarters(), "MPO", save_all=True, append_images=[Image.new("RGB", (9, 9))])))


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF"])
@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.usefixtures("any_size")
def test_exif_orientation_is_applied(format, orientation):
    stored, exif = stored_so(quarters(), orientation)
    assert_quarters(open_photo(encoded(stored, format, exif=exif)))


def test_damaged_exif_does_not_spoil_the_picture():
    assert_quarters(open_photo(encoded(quarters(), exif=b"Exif\0\0MM\0*\xff\xff\xff\xff")))


@pytest.mark.parametrize(
    "image", [Image.new("L", (8, 8), 100), Image.new("LA", (8, 8), (100, 255)), Image.new("I;16", (8, 8), 100 * 257)]
)
@pytest.mark.usefixtures("any_size")
def test_grey_keeps_its_level(image):
    assert open_photo(encoded(image, "PNG")).picture.tolist() == [[[100] * 3] * 8] * 8


@pytest.mark.usefixtures("any_size")
def test_what_is_transparent_is_white_whatever_lies_under_it():
    assert open_photo(encoded(Image.new("RGBA", (8, 8), (9, 9, 9, 0)), "PNG")).picture.min() == 255
    assert open_photo(encoded(Image.new("P", (8, 8)), "PNG", transparency=0)).picture.min() == 255


def test_neither_name_nor_suffix_matters(tmp_path):
    path = tmp_path / "Bésigue 手札 ♥ 100%.txt"
    path.write_bytes(encoded(quarters()))
    assert_quarters(open_photo(path))


@pytest.mark.parametrize(
    ("format", "size", "long_side"),
    [
        ("JPEG", (8064, 6048), 2016),
        ("JPEG", (3264, 2448), 2600),
        ("PNG", (4100, 700), 2050),
        ("JPEG", (1920, 1080), 1920),
    ],
)
def test_large_photos_are_reduced(format, size, long_side):
    photo = open_photo(encoded(quarters(*size), format))
    assert_quarters(photo, size)
    assert max(photo.picture.shape) == long_side


@pytest.mark.parametrize("format", ["PNG", "TIFF", "WEBP"])
def test_a_huge_picture_is_never_decoded_whole(format, monkeypatch):
    content = encoded(quarters(4000, 300), format)
    monkeypatch.setattr(opening, "WHOLE_PIXELS", 10**6)
    monkeypatch.setattr(opening, "WHOLE_WEBP_PIXELS", 10**6)
    monkeypatch.delattr(opening, "_reduce")
    photo = open_photo(content)
    assert_quarters(photo, (4000, 300))
    assert photo.picture.shape == (150, 2000, 3)
    with pytest.raises(PhotoError, match="damaged"):
        open_photo(content[: len(content) // 2])


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_heic_decoded_by_tiles_is_the_same_picture_reduced(orientation):
    content = tiled_heic(orientation)
    whole = open_photo(content)
    assert_quarters(whole, (300, 200))
    tiling = pillow_heif.open_heif(io.BytesIO(content)).info["tiling"]
    difference = decode_by_tiles(content, tiling, 2).astype(int) - opening.shrink(whole.picture, 150)
    assert np.abs(difference).mean() < 1


def test_a_libheif_of_an_unknown_version_is_not_called_directly(monkeypatch):
    monkeypatch.setattr(opening, "WHOLE_PIXELS", 0)
    monkeypatch.setattr(heif_tiles, "KNOWN_VERSION", 0)
    monkeypatch.delattr(heif_tiles, "_decode_tile")
    heif_tiles._functions.cache_clear()
    assert_quarters(open_photo(tiled_heic(6)), (300, 200))


def test_a_heic_whose_metadata_has_a_garbled_name_still_opens():
    assert_quarters(open_photo(tiled_heic(1).replace(b"Exif", b"\xff\xfe\xff\xfe", 1)), (300, 200))


def test_places_go_back_to_the_pixels_of_the_original():
    photo = opening.Photo(np.zeros((30, 40, 3), np.uint8), 160, 120)
    outline = ((1, 2), (3, 2), (3, 5), (1, 5))
    card = SeenCard("5H", True, 1.0, (), (Index((1, 2), (1, 3)),), outline)
    reading = photo.to_original(Reading(40, 30, (card,), (outline,)))
    assert (reading.width, reading.height) == (160, 120)
    assert reading.cards[0].outline == reading.unread[0] == ((4, 8), (12, 8), (12, 20), (4, 20))
    assert reading.cards[0].indices == (Index((4, 8), (4, 12)),)


def jpeg_claiming(side, **options):
    content = encoded(quarters(), **options)
    return content.replace(struct.pack(">BHH", 8, 96, 150), struct.pack(">BHH", 8, side, side))


@pytest.mark.parametrize(
    "content",
    [png_claiming(9000, 9000), png_claiming(10**6, 10**6), jpeg_claiming(15000), jpeg_claiming(9000, progressive=True)],
    ids=["png", "vast png", "jpeg", "progressive jpeg"],
)
def test_too_many_pixels_are_refused_before_decoding(content):
    with pytest.raises(PhotoError, match=r"too large.*70 megapixels"):
        open_photo(content)


def test_heic_has_the_limit_too():
    with pytest.raises(PhotoError, match="too large at 150×96"):
        open_photo(HEIC, pixels=10_000)


def test_too_many_bytes_are_refused(monkeypatch):
    monkeypatch.setattr(opening, "FILE_BYTES", 100)
    with pytest.raises(PhotoError, match="file is too large"):
        open_photo(encoded(quarters()))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"five of hearts", "not a photo"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n", "not a photo"),
        (encoded(quarters())[:-200], "damaged"),
        (encoded(quarters())[:10], "damaged"),
        (encoded(quarters(), "PNG")[:100], "damaged"),
        (HEIC.read_bytes()[:-40], "damaged"),
    ],
    ids=range(7),
)
@pytest.mark.usefixtures("any_size")
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(PhotoError, match=cause):
        open_photo(content)


def test_a_missing_file_and_a_folder_are_named_as_such(tmp_path):
    with pytest.raises(PhotoError, match="no such file"):
        open_photo(tmp_path / "gone.jpg")
    with pytest.raises(PhotoError, match="folder"):
        open_photo(tmp_path)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "HEIC", "tiled HEIC"])
@pytest.mark.usefixtures("any_size")
def test_any_damage_gives_a_picture_or_a_refusal_and_prints_nothing(format, capfd):
    options = {"compression": "tiff_lzw"} if format == "TIFF" else {}
    heics = {"HEIC": HEIC.read_bytes(), "tiled HEIC": tiled_heic(6)}
    whole = heics.get(format) or encoded(quarters(), format, **options)
    dice = random.Random(15)
    for _ in range(60):
        content = bytearray(whole)
        for _ in range(3):
            content[dice.randrange(min(len(content), 900))] = dice.randrange(256)
        try:
            picture = open_photo(bytes(content), pixels=10**6).picture
        except PhotoError:
            continue
        assert picture.shape[2] == 3
    assert capfd.readouterr() == ("", "")
