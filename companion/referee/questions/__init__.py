"""What to ask the table, where the stories would score differently or none will do."""

from companion.referee.questions.asking import doubts_of, told_by
from companion.referee.questions.question import Choice, Doubt, Kind, Question

__all__ = ["Choice", "Doubt", "Kind", "Question", "doubts_of", "told_by"]
