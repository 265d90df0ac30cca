"""Settle it: a verdict on cards that are laid or tapped."""
