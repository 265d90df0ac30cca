"""The kiosk's limits, each well above real use. docs/limits.md states them."""

MEGABYTE = 1_000_000

UPLOAD_BYTES = 60 * MEGABYTE
JSON_BYTES = 64_000
HEADER_BYTES = 64_000
OPEN_STREAMS = 48
