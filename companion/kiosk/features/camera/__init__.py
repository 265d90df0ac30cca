"""The camera: one thread that watches the table for every other feature."""

from companion.kiosk.features.camera.choice import NO_CAMERA, CameraChoice
from companion.kiosk.features.camera.cutout import Cutout, cut_out
from companion.kiosk.features.camera.overlay import marks
from companion.kiosk.features.camera.routes import HIDDEN
from companion.kiosk.features.camera.service import CameraService, Sight
from companion.kiosk.features.camera.uploads import read_uploaded_photo

__all__ = [
    "HIDDEN",
    "NO_CAMERA",
    "CameraChoice",
    "CameraService",
    "Cutout",
    "Sight",
    "cut_out",
    "marks",
    "read_uploaded_photo",
]
