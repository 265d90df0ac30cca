"""Keeps glibc from hoarding the memory of pictures. Other systems' allocators are left alone."""

from __future__ import annotations

import ctypes
import platform

M_ARENA_MAX = -8

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_one_heap() -> None:
    """By default each thread that has handled a picture keeps that much memory for itself."""
    if _glibc:
        _glibc.mallopt(M_ARENA_MAX, 1)


def release_spare_memory() -> None:
    if _glibc:
        _glibc.malloc_trim(0)
