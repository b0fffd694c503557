"""The screen of one scenario: the prompt, the table, then a hint or the verdict."""

from maumau.content.scenario import Scenario
from maumau.text import Words
from maumau.training.learn.stay import Stay
from maumau.training.learn.verdict import Verdict, verdict
from maumau.ui.kit import (
    Child,
    Node,
    button,
    el,
    heading,
    icon,
    link,
    notice,
    row,
    rule_card,
    stage,
    stars,
    text,
)
from maumau.ui.learn import moves
from maumau.ui.learn.goal_scene import goal_scene
from maumau.ui.learn.question_scene import question_scene
from maumau.ui.learn.scene import Scene, read, shows_answer
from maumau.ui.learn.staged import Staged, stay_at
from maumau.ui.visit import Visit


def play(visit: Visit, staged: Staged) -> Node:
    words, scenario, stay = visit.words, staged.scenario, stay_at(visit, staged)
    if scenario.ask is None:
        scene = goal_scene(visit, scenario, stay)
    else:
        scene = question_scene(visit, scenario, scenario.ask, stay)
    if found := verdict(words, scenario, stay):
        bottom: Child = _verdict(words, staged, stay, found)
    else:
        tip = _hint(words, scenario, stay, scene)
        bottom = [scene.controls, tip, _aids(words, staged, stay)]
    prompt = el("p.prompt", read(words, scenario, scenario.prompt), data_say=True)
    return stage(
        top=[_header(words, staged), prompt],
        table=scene.table,
        bottom=bottom,
        key=staged.key,
        look="scenario.judged" if found else "scenario.talking" if scene.talking else "scenario",
    )


def _header(words: Words, staged: Staged) -> Node:
    back, scenario = staged.back, staged.scenario
    return el(
        "div.scenario-head",
        link(icon("back"), back.link, look="icon", aria_label=back.label, title=back.label),
        el("div", heading(read(words, scenario, scenario.title) or "…"), staged.place),
    )


def _hint(words: Words, scenario: Scenario, stay: Stay, scene: Scene) -> Child:
    if not stay.hints:
        return None
    given = [read(words, scenario, hint) for hint in scenario.hints[: stay.hints]]
    body = el("span", given[-1:], scene.giveaway and [" ", el("strong", scene.giveaway)])
    return el("div.hint", icon("hint"), body, data_say=True)


def _aids(words: Words, staged: Staged, stay: Stay) -> Node:
    scenario, skip = staged.scenario, staged.skip
    coming = "show-me" if stay.hints + 1 >= len(scenario.hints) else "hint"
    again = "restart" if stay.steps else "watch-again" if scenario.record.moves else None
    return row(
        not shows_answer(scenario, stay)
        and button([icon("hint"), words(f"learn.{coming}")], moves.hint, look="quiet", key="hint"),
        again
        and button(
            [icon("retry"), words(f"learn.{again}")], moves.retry, look="quiet", key="retry"
        ),
        link([skip.label, icon("next")], skip.link, look="quiet.skip-on") if skip else None,
        look="aids",
    )


def _verdict(words: Words, staged: Staged, stay: Stay, found: Verdict) -> Node:
    scenario, skip = staged.scenario, staged.skip
    rule = found.rule and rule_card(words, found.rule, rules=scenario.rules, folded=True)
    if found.solved:
        title: Child = [words("learn.solved"), stars(words, stay.stars(scenario))]
        onward: Child = [staged.onward.label, icon("next")]
        buttons: Child = [
            button([icon("retry"), words("learn.play-again")], moves.retry),
            link(onward, staged.onward.link, look="primary", autofocus=True),
        ]
    else:
        title = words("learn.missed")
        again: Child = [icon("retry"), words("learn.retry")]
        buttons = [
            link(skip.label, skip.link, look="plain") if skip else None,
            button(again, moves.retry, look="primary", autofocus=True),
        ]
    return el(
        "div.verdict",
        notice(title, text(found.text), rule, tone="good" if found.solved else "bad"),
        row(buttons, look="fill"),
        key=f"verdict {stay.tries}",
        data_verdict="solved" if found.solved else "missed",
    )
