"""The referee's two dealings with the log: reading the table's word from it, and bringing it into line with a story."""

from companion.referee.log.facts import About, Facts, Renaming, read_facts
from companion.referee.log.spans import deal_of, span_of, standing
from companion.referee.log.writer import Account, LogWriter

__all__ = ["About", "Account", "Facts", "LogWriter", "Renaming", "deal_of", "read_facts", "span_of", "standing"]
