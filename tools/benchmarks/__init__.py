"""The measurements behind the figures in `docs/reference/`, a command each."""
