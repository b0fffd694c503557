"""Reading a scenario's goal or question, and the starter draw and match around it."""

from collections.abc import Iterator, Mapping, Sequence

from maumau.content.notation import read_card, read_suit
from maumau.content.tables import read_player
from maumau.content.tasks import (
    NAMES_A_PLAYER,
    NEEDS_NUMBER,
    OF_THE_LEARNER,
    TAKES_NUMBER,
    Aim,
    Ask,
    Fact,
    Topic,
)
from maumau.content.tree import YamlNode
from maumau.engine import Card, Match, Result, Scoring, highest

MOST = 100_000
"""The largest number that a scenario may state."""

ROUND_LIMIT = 100


def read_aims(node: YamlNode | None, players: Sequence[str], learner: str) -> tuple[Aim, ...]:
    aims: list[Aim] = []
    for key, value in node.fields(optional=list(Fact)).items() if node else ():
        for aim in _aims(Fact(key), value, players):
            if aim.fact in OF_THE_LEARNER and aim.subject != learner:
                raise value.error("scenario.learner-only", key=key, learner=learner)
            aims.append(aim)
    return tuple(dict.fromkeys(aims))


def _aims(fact: Fact, node: YamlNode, players: Sequence[str]) -> Iterator[Aim]:
    if fact is Fact.SUIT:
        yield Aim(fact, node.read(read_suit))
    elif fact is Fact.PLAYS:
        for card in node.items() if node.is_list else [node]:
            yield Aim(fact, str(card.read(read_card)))
    elif node.is_map:
        if fact not in TAKES_NUMBER:
            raise node.error("scenario.takes-no-number", key=fact)
        least = 0 if fact in (Fact.HOLDS, Fact.COUNTS) else 1
        for name, number in node.pairs():
            yield Aim(fact, read_player(name, players), number.integer(least, MOST))
    elif fact in NEEDS_NUMBER:
        raise node.error("scenario.needs-number", key=fact)
    else:
        for name in node.items() if node.is_list else [node]:
            yield Aim(fact, read_player(name, players))


def read_ask(node: YamlNode, players: Sequence[str]) -> Ask:
    """`playable`, `count Bia`, `scores 50`."""
    word, rest = (YamlNode(text, node.file, node.line) for text in _split(node.text()))
    topic = word.choice(Topic)
    if topic is Topic.SCORES:
        return Ask(topic, str(rest.integer(0, MOST)))
    if topic in NAMES_A_PLAYER:
        if not rest.text():
            raise node.error("scenario.needs-name", topic=topic, name=players[0])
        return Ask(topic, read_player(rest, players))
    if rest.text():
        raise node.error("move-takes-nothing", verb=topic, text=rest.text())
    return Ask(topic)


def _split(text: str) -> list[str]:
    return [*text.split(maxsplit=1), "", ""][:2]


def read_draws(node: YamlNode, players: Sequence[str]) -> tuple[Mapping[str, Card], ...]:
    draws, due = [], players
    for item in node.items():
        cards = {read_player(name, players): card.read(read_card) for name, card in item.pairs()}
        if len(due) == 1:
            raise item.error("scenario.draw-settled", name=due[0])
        if cards.keys() != set(due):
            raise item.error("scenario.draw-is-for", names=", ".join(due))
        draws.append(cards)
        due = highest(cards)
    return tuple(draws)


def read_match(node: YamlNode, players: Sequence[str]) -> Match:
    fields = node.fields(("scoring",), ("target", "first-opener", "rounds"))
    match = Match.begin(
        players,
        read_player(fields["first-opener"], players) if "first-opener" in fields else players[0],
        fields["scoring"].choice(Scoring),
        fields["target"].integer(1, MOST) if "target" in fields else None,
    )
    for item in fields["rounds"].items() if "rounds" in fields else ():
        if match.winner is not None:
            raise item.error("scenario.match-over", name=match.winner)
        if len(match.results) == ROUND_LIMIT:
            raise item.error("scenario.too-many", key="rounds", limit=ROUND_LIMIT)
        match = match.after(_result(item, match))
    return match


def _result(node: YamlNode, match: Match) -> Result:
    players = match.players
    if node.is_text and match.scoring is Scoring.WINS:
        winner = read_player(node, players)
        return Result(winner, {name: int(name != winner) for name in players})
    pairs = () if node.is_text else node.pairs()
    counts = {read_player(name, players): count.integer(0, MOST) for name, count in pairs}
    winners = [name for name, count in counts.items() if count == 0]
    if len(winners) != 1 or len(counts) != len(players):
        raise node.error("scenario.round-counts")
    return Result(winners[0], counts)
