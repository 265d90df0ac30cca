"""What to ask the table, where the stories would score differently."""

from companion.referee.questions.play import PlayDoubts
from companion.referee.questions.question import Answer, Choice, Doubt, Kind, Question
from companion.referee.questions.show import ShowDoubts

__all__ = ["Answer", "Choice", "Doubt", "Kind", "PlayDoubts", "Question", "ShowDoubts"]
