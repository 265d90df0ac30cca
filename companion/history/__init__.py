"""What games add up to: the summary of each, and each player's record. Pure."""

from companion.history.career import CareerJson, careers
from companion.history.summaries import Summary, is_itemised, summarise, totals

__all__ = ["CareerJson", "Summary", "careers", "is_itemised", "summarise", "totals"]
