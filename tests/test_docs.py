import doctest
import re

import pytest

from maumau.content.course import course
from maumau.course.story import story
from maumau.engine import CEARENSE
from maumau.home import HOME

READMES = [HOME / "README.md", HOME / "README.pt.md"]
PAGES = [*READMES, *sorted(HOME.glob("docs/*.md"))]


def name(path):
    return path.name


@pytest.mark.parametrize("page", [*READMES, HOME / "docs/architecture.md"], ids=name)
def test_the_python_examples_run(page):
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("page", READMES, ids=name)
def test_the_readme_counts_the_course_rightly(page):
    [row] = re.findall(r"^\| (?:Learn|Aprender) .*", page.read_text("utf-8"), re.MULTILINE)
    counts = len(course().scenarios), len(course().lessons), len(story(course(), CEARENSE).chapters)
    assert tuple(map(int, re.findall(r"\d+", row))) == counts


def test_every_link_between_pages_leads_somewhere():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
