"""The house rules in force in this browser, and the link that brings another table's."""

from maumau.content.errors import ContentError
from maumau.engine import RuleSet
from maumau.house.rules import HOUSE, HOUSE_BEFORE, House
from maumau.ui.runtime.visit import Visit, href


def table_house(visit: Visit) -> House:
    return visit.read(HOUSE) or House()


def table_rules(visit: Visit) -> RuleSet:
    return table_house(visit).rules


def replace_house(visit: Visit, house: House) -> None:
    """Put `house` in force, and keep what it replaces."""
    if house != (before := table_house(visit)):
        visit.write(HOUSE_BEFORE, before)
        visit.write(HOUSE, house)


def follow_link(visit: Visit) -> None:
    """Take up the rules in the address's `house`, and drop it so that a reload does not."""
    if (text := visit.params.get("house")) is None:
        return
    try:
        replace_house(visit, House.from_link(text))
    except ContentError as error:
        visit.tell(visit.words("house.bad-link", cause=error.reason(visit.words)), "bad")
    else:
        visit.tell(visit.words("house.followed"), "good")
    visit.go(href(visit.route, **visit.params | {"house": None}), replace=True)
