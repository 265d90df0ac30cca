"""Decides what the cards on the table mean, or what to ask. Pure: no pictures, clock or I/O."""
