"""Reduces a large PNG, TIFF or WebP while it is decoded, with libvips. Pillow would hold the whole of it."""

from __future__ import annotations

from typing import BinaryIO

import numpy as np

from vision.arrays import Picture

FORMATS = ("PNG", "TIFF", "WEBP")


class NotStreamed(Exception):
    """libvips is missing, or cannot read this file."""


def decode_streamed(file: BinaryIO, long_side: int) -> tuple[Picture, tuple[int, int]]:
    """The upright BGR picture, no longer than `long_side`, and the upright original's size."""
    try:
        import pyvips
    except (ImportError, OSError) as error:
        raise NotStreamed from error

    pyvips.cache_set_max(0)
    file.seek(0)
    source = pyvips.SourceCustom()
    source.on_read(file.read)
    source.on_seek(file.seek)
    try:
        whole = pyvips.Image.new_from_source(source, "", access="sequential").autorot()
        image = pyvips.Image.thumbnail_source(source, long_side, size="down", option_string="fail_on=error")
        image = image.colourspace("srgb")
        image = image.flatten(background=255) if image.hasalpha() else image
        return np.ascontiguousarray(image.numpy()[..., 2::-1], np.uint8), (whole.width, whole.height)
    except pyvips.Error as error:
        raise NotStreamed from error
