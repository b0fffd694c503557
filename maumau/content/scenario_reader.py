"""A scenario from its YAML."""

from collections.abc import Sequence

from maumau.content.consistency import require_fit
from maumau.content.notation import read_action, read_group
from maumau.content.prose import Prose
from maumau.content.records import RECORD_KEYS, check_format, read_listed_move, record_from
from maumau.content.scenario import Help, Reply, Scenario
from maumau.content.tables import read_player
from maumau.content.task_reader import read_aims, read_ask, read_draws, read_match
from maumau.content.tasks import TEACHING_KEYS
from maumau.content.tree import YamlNode
from maumau.engine import Collude, Influence, Rule

PROMPT_LIMIT = 220
EXPLANATION_LIMIT = 320
TITLE_LIMIT = 60
TURN_LIMIT = 6
LIST_LIMITS = {"moves": 200, "script": 60, "captions": 60, "hints": 6, "replies": 4, "draws": 6}


def read_scenario(node: YamlNode, prose: Prose | None = None) -> Scenario:
    """Raise `ContentError` if it cannot be played. Missing texts go to the gaps of `prose`."""
    prose = prose or Prose()
    check_format(node)
    fields = node.fields(("learner",), (*RECORD_KEYS, *TEACHING_KEYS))

    def items(key: str) -> list[YamlNode]:
        found = fields[key].items() if key in fields else []
        if len(found) > (limit := LIST_LIMITS.get(key, 40)):
            raise found[limit].error("scenario.too-many", key=key, limit=limit)
        return found

    def one_or_more(key: str) -> list[YamlNode]:
        given = fields.get(key)
        return [given] if given and given.is_text and not given.is_null else items(key)

    items("moves")
    items("draws")
    record = record_from(fields, node)
    players = tuple(record.start.hands)
    learner = read_player(fields["learner"], players)
    says = fields["says"].pairs() if "says" in fields else []
    scenario = Scenario(
        record=record,
        learner=learner,
        teaches=tuple(dict.fromkeys(rule.choice(Rule) for rule in one_or_more("teaches"))),
        title=prose.of(node, "title", TITLE_LIMIT),
        prompt=prose.of(node, "prompt", PROMPT_LIMIT),
        hints=tuple(prose.text(hint, PROMPT_LIMIT) for hint in items("hints")),
        explanation=prose.of(node, "explanation", EXPLANATION_LIMIT),
        goal=read_aims(fields.get("goal"), players, learner),
        avoid=read_aims(fields.get("avoid"), players, learner),
        ask=read_ask(fields["ask"], players) if "ask" in fields else None,
        turns=fields["turns"].integer(0, TURN_LIMIT) if "turns" in fields else 1,
        script=tuple(read_listed_move(move, players) for move in items("script")),
        captions=tuple(prose.text(caption, PROMPT_LIMIT) for caption in items("captions")),
        stepped="pace" in fields and fields["pace"].choice(("live", "tap")) == "tap",
        show=frozenset(aid.choice(Help) for aid in one_or_more("show")),
        says={read_player(name, players): prose.text(text, 100) for name, text in says},
        replies=tuple(_reply(item, prose, learner, players) for item in items("replies")),
        draws=read_draws(fields["draws"], players) if "draws" in fields else (),
        match=read_match(fields["match"], players) if "match" in fields else None,
        follows=tuple(group.read(read_group) for group in one_or_more("follows")),
        lines={key.text().strip().lower(): key.line for key, _ in node.pairs()},
    )
    require_fit(scenario)
    if len(scenario.hints) < 2:
        prose.gaps.append(scenario.error("hints", "few-hints"))
    if not scenario.teaches:
        prose.gaps.append(scenario.error("teaches", "teaches-nothing"))
    return scenario


def _reply(node: YamlNode, prose: Prose, learner: str, players: Sequence[str]) -> Reply:
    text = prose.text(node, 100, beside=("move",))
    if not node.is_map or (written := node.get("move")) is None:
        return Reply(text)
    move = written.read(lambda action: read_action(learner, action, players))
    partners = set(move.partners) if isinstance(move, Collude) else set()
    if not (isinstance(move, Influence) or (partners - {learner} and partners <= set(players))):
        raise written.error("scenario.not-talk")
    return Reply(text, move)
