"""The reader's refusal."""


class ReaderError(Exception):
    """A model cannot be loaded. The message is one line, fit to show."""
