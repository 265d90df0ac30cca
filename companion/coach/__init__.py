"""Verdicts and advice. Pure: no I/O, clock, Flask, OpenCV or NumPy."""
