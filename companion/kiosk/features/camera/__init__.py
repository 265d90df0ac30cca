"""The camera: one thread that watches the table for every other feature."""

from companion.kiosk.features.camera.choice import NO_CAMERA, remembered_camera
from companion.kiosk.features.camera.cutout import Cutout, cut_out
from companion.kiosk.features.camera.feature import install_camera
from companion.kiosk.features.camera.overlay import MarksView, marks
from companion.kiosk.features.camera.routes import HIDDEN
from companion.kiosk.features.camera.service import CameraService, CameraView, Sight
from companion.kiosk.features.camera.uploads import read_uploaded_photo

__all__ = [
    "HIDDEN",
    "NO_CAMERA",
    "CameraService",
    "CameraView",
    "Cutout",
    "MarksView",
    "Sight",
    "cut_out",
    "install_camera",
    "marks",
    "read_uploaded_photo",
    "remembered_camera",
]
