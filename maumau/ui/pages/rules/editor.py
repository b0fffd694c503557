"""The house-rule editor: a set, the Kings, any other card, and the link to share."""

from typing import Annotated

from msgspec import Meta

from maumau.content.errors import ContentError
from maumau.content.notation import read_group
from maumau.engine import RULE_SETS, Effect, Group, Power, Rank, RuleSet
from maumau.engine.ruleset import BLACK_KINGS, RED_KINGS
from maumau.house.rules import GROUPS, HOUSE, HOUSE_BEFORE, MOST_CARDS, House
from maumau.text import Words
from maumau.text.rulebook import effect_source, effects_by_group, example_of, group_title
from maumau.ui.kit import (
    Child,
    Node,
    badge,
    button,
    cards,
    choice,
    copy_button,
    el,
    fold,
    form,
    heading,
    icon,
    link,
    panel,
    qr_code,
    row,
    select,
    submit,
    text,
)
from maumau.ui.runtime.actions import BadActionError, action
from maumau.ui.runtime.visit import Visit, href
from maumau.ui.saved.house import replace_house, table_house


@action("rules.choose-set")
def choose_set(visit: Visit, base: str) -> None:
    if base not in RULE_SETS:
        raise BadActionError(base[:40])
    replace_house(visit, table_house(visit).based_on(base))


@action("rules.give")
def give(
    visit: Visit,
    group: str,
    power: Power,
    count: Annotated[int, Meta(ge=1, le=MOST_CARDS)] = 2,
    cancels: str = "7",
) -> None:
    try:
        given, cancelled = read_group(group), read_group(cancels)
    except ContentError as error:
        raise BadActionError(error.reason(visit.words)) from error
    effect = Effect.of(power, count, cancelled)
    visit.write(HOUSE, table_house(visit).giving(given, effect))


@action("rules.reset")
def reset(visit: Visit) -> None:
    replace_house(visit, House())


@action("rules.go-back")
def go_back(visit: Visit) -> None:
    replace_house(visit, visit.read(HOUSE_BEFORE) or table_house(visit))


def editor(visit: Visit) -> Child:
    words, house = visit.words, table_house(visit)
    rules = house.rules
    sets = {
        name: [el("b", words(f"rules.set.{name}")), el("small", words(f"rules.set.{name}.about"))]
        for name in RULE_SETS
    }
    any_card = {group: group_title(words, group) for group in GROUPS}
    another = form(
        give,
        select(words("rules.card"), "group", any_card, Group(Rank.EIGHT)),
        select(words("rules.effect"), "power", _powers(words), Power.SKIP),
        submit([icon("plus"), words("rules.apply")], look=""),
    )
    can_go_back = visit.read(HOUSE_BEFORE) not in (None, house)
    return [
        text(words("rules.house-lead"), look="lead"),
        el(
            "div.sets",
            form(choose_set, choice(words("rules.set"), "base", sets, house.base), live=True),
        ),
        panel(
            heading(words("rulebook.kings.title"), level=2),
            text(words("rules.kings-lead")),
            [_card(words, rules, group) for group in (BLACK_KINGS, RED_KINGS)],
            key="kings",
        ),
        panel(
            heading(words("rules.other-cards"), level=2),
            [_card(words, rules, group) for group in _other_groups(rules)],
            fold(words("rules.another"), another),
            key="others",
        ),
        _share(visit, house),
        row(
            link(words("rules.practise"), "practice", look="primary"),
            house != House() and button(words("rules.reset"), reset),
            can_go_back and button([icon("undo"), words("rules.go-back")], go_back),
            look="fill",
        ),
    ]


def _other_groups(rules: RuleSet) -> list[Group]:
    """A line for each rank that is special or used to be, and two if its colours differ."""
    ranks = {group.rank for group in rules.effects} - {Rank.KING}
    split = {group.rank for group in rules.effects if group.colour}
    return [g for g in GROUPS if g.rank in ranks and (g.rank in split) == bool(g.colour)]


def _powers(words: Words) -> dict[Power, str]:
    return {power: words(f"rules.power.{power.name.lower()}") for power in Power}


def _card(words: Words, rules: RuleSet, group: Group) -> Node:
    card = example_of(group)
    effect = rules.effect(card)
    label: Child = [group_title(words, group), " ", badge(words, effect_source(rules, card))]
    controls = [select(label, "power", _powers(words), effect.power)]
    if effect.cards:
        counts = {n: str(n) for n in range(1, MOST_CARDS + 1)}
        controls.append(select(words("rules.how-many"), "count", counts, effect.cards))
    if effect.cancels:
        debts = [g for g, e in effects_by_group(rules).items() if e.makes_debt]
        named = {g: group_title(words, g) for g in (*debts, effect.cancels)}
        controls.append(select(words("rules.whose-debt"), "cancels", named, effect.cancels))
    return el(
        "div.house-card",
        cards(words, [card]),
        form(give, controls, values={"group": str(group)}, live=True),
        key=str(group),
        data_group=str(group),
    )


def _share(visit: Visit, house: House) -> Node:
    words, url = visit.words, visit.address(href("rules", view="house", house=house.link))
    return panel(
        heading(words("rules.share"), level=2),
        text(words("rules.share-lead")),
        el("code.house-link", url),
        copy_button(words("rules.copy"), words("rules.copied"), url),
        fold(words("rules.qr"), qr_code(words("rules.qr"), url)),
        key="share",
    )
