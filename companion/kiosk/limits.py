"""The kiosk's limits, each well above real use. docs/reference/limits.md states them."""

MEGABYTE = 1_000_000

UPLOAD_BYTES = 60 * MEGABYTE
JSON_BYTES = 64_000
HEADER_BYTES = 64_000

FRAME_BYTES = 6 * MEGABYTE
FRAMES_PER_SECOND = 20

# For each listener. A waiting page holds a thread, so some are always left over for taps,
# and no one device of the home network can take them all.
OPEN_STREAMS = 48
DEVICE_CONNECTIONS = OPEN_STREAMS + 8
THREADS = OPEN_STREAMS + 16
HOME_CONNECTIONS = 150  # macOS allows a process 256 open files, and the kiosk needs its share

DEVICES = 50
DEVICE_NAME_LENGTH = 40
WRONG_GUESSES_PER_MINUTE = 10
