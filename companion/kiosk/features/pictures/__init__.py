"""The replay of a scoring line, and the camera pictures that are kept for it."""
