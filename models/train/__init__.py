"""Trains the three networks on labelled scenes, and exports them."""

from models.train.crop_readers import new_face_reader, new_index_reader, train_crop_reader
from models.train.crops import face_examples, index_examples
from models.train.false_hits import find_false_hits
from models.train.locator import train_locator
from models.train.loop import Lesson
from models.train.onnx_files import export

__all__ = [
    "Lesson",
    "export",
    "face_examples",
    "find_false_hits",
    "index_examples",
    "new_face_reader",
    "new_index_reader",
    "train_crop_reader",
    "train_locator",
]
