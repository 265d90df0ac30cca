"""The `fifteen-two` command."""

from companion.cli.group import main

__all__ = ["main"]
