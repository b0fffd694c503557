"""A choice of one kind of question to go on with."""

from maumau.questions.generator import KINDS
from maumau.ui.kit import Node, el, heading, link, page, text
from maumau.ui.question.sections import sections
from maumau.ui.runtime.visit import Visit, href


def draw(visit: Visit) -> Node:
    words = visit.words
    kinds = [
        link(words(f"quiz.topic.{kind}"), href("quiz", topic=kind), look="plain") for kind in KINDS
    ]
    return page(
        sections(words, "topics"),
        heading(words("quiz.topics")),
        text(words("quiz.topics.lead"), look="lead"),
        link(words("quiz.topic.all"), href("quiz"), look="primary"),
        el("div.topics", kinds),
        key="quiz-topics",
        look="quiz",
    )
