"""Pixels in, cards out. Knows no cribbage. Every module here is private."""
