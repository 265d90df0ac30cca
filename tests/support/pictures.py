"""Small pictures and videos, made on the spot."""

import io
import struct
import zlib

import cv2
import numpy as np
from PIL import Image

# Top left, top right, bottom left, bottom right.
QUARTERS_RGB = [(220, 30, 30), (30, 200, 30), (30, 30, 220), (230, 230, 230)]


def quarters(width=150, height=96):
    """Four colours, by which any turn, mirror or swap of channels shows."""
    return Image.fromarray(np.array(QUARTERS_RGB, np.uint8).reshape(2, 2, 3)).resize((width, height), Image.NEAREST)


def encoded(image, format="JPEG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def png_claiming(width, height):
    """A PNG with that size in its header and no pixels, so that only a check made before decoding can name its size."""

    def chunk(kind, content):
        return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))

    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", b"") + chunk(b"IEND", b"")


def grey_jpeg(level, size=(64, 48)):
    return encoded(Image.new("RGB", size, (level,) * 3))


def write_fade(path, frames=20, fps=20):
    """A video whose frame n, from 0, is grey level 10 n."""
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), fps, (64, 48))
    for n in range(frames):
        writer.write(np.full((48, 64, 3), 10 * n, np.uint8))
    writer.release()
    return path
