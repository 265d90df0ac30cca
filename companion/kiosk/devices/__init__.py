"""Phones, tablets and button boxes: pairing them, letting them in, and using one as the camera."""
