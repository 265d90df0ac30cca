"""Where frames come from: a webcam, a stream, a video, a photo, or a browser that sends them."""

from vision.sources.cameras import list_cameras
from vision.sources.capture import SourceError
from vision.sources.frames import Source
from vision.sources.kinds import PushedSource, is_url, open_source, video_frames

__all__ = ["PushedSource", "Source", "SourceError", "is_url", "list_cameras", "open_source", "video_frames"]
