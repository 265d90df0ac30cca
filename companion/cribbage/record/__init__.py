"""Games as text that people can read and type."""

from companion.cribbage.record.reading import MAX_RECORD, read_record
from companion.cribbage.record.writing import write_record

__all__ = ["MAX_RECORD", "read_record", "write_record"]
