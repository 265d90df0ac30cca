"""The coach at play: the tables that it learns from its own deals, and its matches against other players."""
