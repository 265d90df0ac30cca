"""Keeps games on disk."""
