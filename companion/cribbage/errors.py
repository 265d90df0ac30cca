"""What the rules refuse. Every message is one line that a player can act on."""

LONGEST_QUOTE = 30


class CribbageError(ValueError):
    """Something that was typed or tapped cannot be right."""


class CardError(CribbageError):
    """A card is misspelt or repeated, or there are too many or too few."""


class RuleError(CribbageError):
    """The cards are fine, but the rules do not allow this now."""


class FoulError(RuleError):
    """Against the rules, but it can happen at a table, and the table may let it stand."""


class RecordError(CribbageError):
    """A game record cannot be read. The message names the line where there is one."""


def quoted(text: str) -> str:
    """Someone's own text, made short and safe to stand in a one-line message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:LONGEST_QUOTE])
    return f"“{shown}…”" if len(text) > LONGEST_QUOTE else f"“{shown}”"
