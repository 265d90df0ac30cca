"""What macOS wants of a program that uses a camera. Its bindings come with cv2-enumerate-cameras."""

from __future__ import annotations

import functools

NOT_ASKED, ALLOWED = 0, 3  # of AVAuthorizationStatus; 1 and 2 are refusals
ASKING = "Answer macOS's question about the camera, and it will be picked up."
REFUSED = (
    "macOS does not allow the camera. Under System Settings > Privacy & Security > Camera, "
    "allow Fifteen Two, or the terminal if it runs in one."
)


def camera_refusal() -> str:
    """Why no camera may be opened, or nothing if one may. The owner is asked, if that has never been done."""
    import AVFoundation

    status = AVFoundation.AVCaptureDevice.authorizationStatusForMediaType_(AVFoundation.AVMediaTypeVideo)
    if status == NOT_ASKED:
        _ask()
        return ASKING
    return "" if status == ALLOWED else REFUSED


def take_notifications() -> None:
    """Turn this thread's run loop once. AVFoundation brings its list of cameras up to date on the main one."""
    import AVFoundation

    AVFoundation.NSRunLoop.currentRunLoop().runUntilDate_(AVFoundation.NSDate.dateWithTimeIntervalSinceNow_(0.01))


@functools.cache
def _ask() -> None:
    import AVFoundation

    device = AVFoundation.AVCaptureDevice
    device.requestAccessForMediaType_completionHandler_(AVFoundation.AVMediaTypeVideo, lambda granted: None)
