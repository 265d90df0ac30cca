"""Decodes a HEIC a tile at a time, as phones store it, so that a huge one never lies whole in memory.

pillow-heif does not wrap this part of libheif, so its own copy is called directly: see libheif's `heif_tiling.h`.
"""

from __future__ import annotations

import ctypes
from collections.abc import Callable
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


class _Outcome(ctypes.Structure):
    _fields_ = (("code", c_int), ("subcode", c_int), ("message", ctypes.c_char_p))


class _Options(ctypes.Structure):
    _fields_ = (("version", c_uint8), ("ignore_transformations", c_uint8))  # the first fields of libheif's own


class _Tiling(ctypes.Structure):
    _fields_ = (
        ("version", c_int),
        *((name, c_uint32) for name in ("columns", "rows", "tile_width", "tile_height", "width", "height")),
        ("unused", c_uint32 * 64),  # with room for fields that a later version adds
    )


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
    "image_handle_get_image_tiling": (_Outcome, c_void_p, c_int, POINTER(_Tiling)),
    "image_handle_decode_image_tile": (_Outcome, c_void_p, POINTER(c_void_p), c_int, c_int, c_void_p, *[c_uint32] * 2),
    "image_get_width": (c_int, c_void_p, c_int),
    "image_get_height": (c_int, c_void_p, c_int),
    "image_get_plane_readonly": (POINTER(c_uint8), c_void_p, c_int, POINTER(c_int)),
    "image_release": (None, c_void_p),
}


class NotByTiles(Exception):
    """This file, or this libheif, must be decoded whole."""


def decode_by_tiles(content: bytes, factor: int) -> Picture:
    """The upright BGR picture, `factor` times smaller."""
    with ExitStack() as stack:
        context, handle, tiling = _call("context_alloc"), c_void_p(), _Tiling()
        stack.callback(_call, "context_free", context)
        _call("context_read_from_memory_without_copy", context, content, len(content), None)
        _call("context_get_primary_image_handle", context, byref(handle))
        stack.callback(_call, "image_handle_release", handle)
        # libheif misplaces the tiles of a turned picture that they overhang, so they are taken as stored.
        options = _call("decoding_options_alloc")
        stack.callback(_call, "decoding_options_free", options)
        options.contents.ignore_transformations = 1
        _call("image_handle_get_image_tiling", handle, 0, byref(tiling))
        size = tiling.tile_width, tiling.tile_height
        tiled_pixels = tiling.columns * size[0] * tiling.rows * size[1]
        if tiling.columns * tiling.rows < 2 or size[0] % factor or size[1] % factor:
            raise NotByTiles
        if tiled_pixels > 2 * tiling.width * tiling.height:
            raise NotByTiles
        rows = [
            np.hstack([_decode_tile(handle, options, (column, row), size, factor) for column in range(tiling.columns)])
            for row in range(tiling.rows)
        ]
        picture = np.vstack(rows)[: tiling.height // factor, : tiling.width // factor, ::-1]
        return np.ascontiguousarray(_upright(picture, context, _call("image_handle_get_item_id", handle)))


def _upright(picture: Picture, context: int, item: int) -> Picture:
    transforms = (c_uint32 * MOST_TRANSFORMS)()
    for each in transforms[: _call("item_get_transformation_properties", context, item, transforms, len(transforms))]:
        kind = _call("item_get_property_type", context, item, each)
        if kind == TURN:
            picture = np.rot90(picture, _call("item_get_property_transform_rotation_ccw", context, item, each) // 90)
        elif kind == MIRROR:
            picture = np.flip(picture, axis=_call("item_get_property_transform_mirror", context, item, each))
        else:
            raise NotByTiles
    return picture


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
        return np.asarray(reduced, np.uint8)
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
    for name, (result, *arguments) in _CALLS.items():
        functions[name].restype, functions[name].argtypes = result, arguments
    return functions
