"""The camera: one thread that watches the table for every other feature."""
