"""Where frames come from: a webcam, a stream, a video, a photo, or a browser that sends them."""

from vision.sources.cameras import attend_to_cameras, list_cameras, listing_fault
from vision.sources.capture import SourceError, has_ffmpeg
from vision.sources.frames import Source
from vision.sources.kinds import PushedSource, hide_password, is_url, open_source
from vision.sources.video import video_frames

__all__ = [
    "PushedSource",
    "Source",
    "SourceError",
    "attend_to_cameras",
    "has_ffmpeg",
    "hide_password",
    "is_url",
    "list_cameras",
    "listing_fault",
    "open_source",
    "video_frames",
]
