"""Opens photos as phones and cameras save them."""

from vision.photos.opening import LONGEST_SIDE, NotAPhoto, Photo, PhotoError, encode_jpeg, open_photo, shrink

__all__ = ["LONGEST_SIDE", "NotAPhoto", "Photo", "PhotoError", "encode_jpeg", "open_photo", "shrink"]
