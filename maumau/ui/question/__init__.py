"""The one view of a question, for lessons, the quiz, the exam and a class."""

from maumau.ui.question.view import QuestionView, answer_of

__all__ = ["QuestionView", "answer_of"]
