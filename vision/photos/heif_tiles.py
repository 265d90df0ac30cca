"""Decodes a HEIC a tile at a time, as phones store it, so that a huge one never lies whole in memory.

pillow-heif does not wrap this part of libheif, so its own copy is called directly: see libheif's `heif_tiling.h`.
A libheif of another major version is never called so, and its pictures are decoded whole.
"""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from ctypes import POINTER, byref, c_int, c_size_t, c_uint8, c_uint32, c_void_p
from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from vision.arrays import Picture

RGB, INTERLEAVED = 1, 10  # a colour space; and both a chroma layout and its one channel
TURN, MIRROR = int.from_bytes(b"irot"), int.from_bytes(b"imir")
MOST_TRANSFORMS = 8
THREADS = 4
KNOWN_VERSION = 1  # libheif keeps its binary interface within a major version, and only adds fields at a struct's end
_TILING = ("num_columns", "num_rows"), ("tile_width", "tile_height"), ("image_width", "image_height")


class _Outcome(ctypes.Structure):
    _fields_ = (("code", c_int), ("subcode", c_int), ("message", ctypes.c_char_p))


class _Options(ctypes.Structure):
    _fields_ = (("version", c_uint8), ("ignore_transformations", c_uint8))  # the first fields of libheif's own


_CALLS: dict[str, tuple[Any, ...]] = {
    "context_alloc": (c_void_p,),
    "context_free": (None, c_void_p),
    "context_read_from_memory_without_copy": (_Outcome, c_void_p, ctypes.c_char_p, c_size_t, c_void_p),
    "context_get_primary_image_handle": (_Outcome, c_void_p, POINTER(c_void_p)),
    "decoding_options_alloc": (POINTER(_Options),),
    "decoding_options_free": (None, c_void_p),
    "item_get_transformation_properties": (c_int, c_void_p, c_uint32, POINTER(c_uint32), c_int),
    "item_get_property_type": (c_uint32, c_void_p, c_uint32, c_uint32),
    "item_get_property_transform_rotation_ccw": (c_int, c_void_p, c_uint32, c_uint32),
    "item_get_property_transform_mirror": (c_int, c_void_p, c_uint32, c_uint32),
    "image_handle_get_item_id": (c_uint32, c_void_p),
    "image_handle_release": (None, c_void_p),
    "image_handle_decode_image_tile": (_Outcome, c_void_p, POINTER(c_void_p), c_int, c_int, c_void_p, *[c_uint32] * 2),
    "image_get_width": (c_int, c_void_p, c_int),
    "image_get_height": (c_int, c_void_p, c_int),
    "image_get_plane_readonly": (POINTER(c_uint8), c_void_p, c_int, POINTER(c_int)),
    "image_release": (None, c_void_p),
}


class NotByTiles(Exception):
    """This file, or this libheif, must be decoded whole."""


def decode_by_tiles(content: bytes, tiling: Mapping[str, int], factor: int) -> Picture:
    """The upright BGR picture, `factor` times smaller. `tiling` is pillow-heif's account of the upright picture."""
    with ExitStack() as stack:
        context, handle = _call("context_alloc"), c_void_p()
        stack.callback(_call, "context_free", context)
        _call("context_read_from_memory_without_copy", context, content, len(content), None)
        _call("context_get_primary_image_handle", context, byref(handle))
        stack.callback(_call, "image_handle_release", handle)
        # libheif misplaces the tiles of a turned picture that they overhang, so they are taken as stored.
        options = _call("decoding_options_alloc")
        stack.callback(_call, "decoding_options_free", options)
        options.contents.ignore_transformations = 1
        transforms = _transforms(context, _call("image_handle_get_item_id", handle))
        on_its_side = sum(amount for kind, amount in transforms if kind == TURN) % 2
        (columns, rows), size, (width, height) = (
            (tiling[names[on_its_side]], tiling[names[1 - on_its_side]]) for names in _TILING
        )
        overhangs = columns * size[0] * rows * size[1] > 2 * width * height
        if columns * rows < 2 or size[0] % factor or size[1] % factor or overhangs:
            raise NotByTiles
        places = [(column, row) for row in range(rows) for column in range(columns)]
        with ThreadPoolExecutor(THREADS) as threads:
            tiles = list(threads.map(lambda place: _decode_tile(handle, options, place, size, factor), places))
    stored = np.vstack([np.hstack(tiles[first : first + columns]) for first in range(0, len(tiles), columns)])
    picture = stored[: height // factor, : width // factor]
    for kind, amount in transforms:
        picture = np.rot90(picture, amount) if kind == TURN else np.flip(picture, axis=amount)
    return np.ascontiguousarray(picture)


def _transforms(context: int, item: int) -> list[tuple[int, int]]:
    """What makes the stored picture upright, in order: quarter turns anticlockwise, or a mirror's axis."""
    found, transforms = (c_uint32 * MOST_TRANSFORMS)(), []
    for each in found[: _call("item_get_transformation_properties", context, item, found, len(found))]:
        kind = _call("item_get_property_type", context, item, each)
        if kind == TURN:
            transforms.append((kind, _call("item_get_property_transform_rotation_ccw", context, item, each) // 90))
        elif kind == MIRROR:
            transforms.append((kind, _call("item_get_property_transform_mirror", context, item, each)))
        else:
            raise NotByTiles
    return transforms


def _decode_tile(handle: c_void_p, options: Any, place: tuple[int, int], size: tuple[int, int], factor: int) -> Picture:
    image, stride, (width, height) = c_void_p(), c_int(), size
    _call("image_handle_decode_image_tile", handle, byref(image), RGB, INTERLEAVED, options, *place)
    try:
        plane = _call("image_get_plane_readonly", image, INTERLEAVED, byref(stride))
        decoded = _call("image_get_width", image, INTERLEAVED), _call("image_get_height", image, INTERLEAVED)
        if not plane or decoded != size or stride.value < 3 * width:
            raise NotByTiles
        pixels = np.ctypeslib.as_array(plane, (height, stride.value))[:, : 3 * width].reshape(height, width, 3)
        reduced = cv2.resize(pixels, (width // factor, height // factor), interpolation=cv2.INTER_AREA)
        return np.asarray(cv2.cvtColor(reduced, cv2.COLOR_RGB2BGR), np.uint8)
    finally:
        _call("image_release", image)


def _call(name: str, *arguments: object) -> Any:
    result = _functions()[name](*arguments)
    if isinstance(result, _Outcome) and result.code:
        raise NotByTiles
    return result


@cache
def _functions() -> dict[str, Callable[..., Any]]:
    import _pillow_heif

    # Linux and macOS find a function in the libraries that a module links to. Windows must be given the DLL.
    module = Path(_pillow_heif.__file__)
    try:
        library = ctypes.CDLL(str(next(module.parent.glob("libheif*.dll"), module)))
        functions = {name: getattr(library, f"heif_{name}") for name in _CALLS}
    except (OSError, AttributeError) as error:
        raise NotByTiles from error
    if library.heif_get_version_number_major() != KNOWN_VERSION:
        raise NotByTiles
    for name, (result, *arguments) in _CALLS.items():
        functions[name].restype, functions[name].argtypes = result, arguments
    return functions
