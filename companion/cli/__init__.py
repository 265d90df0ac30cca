"""The `fifteen-two` command."""

from companion.cli._main import main

__all__ = ["main"]
