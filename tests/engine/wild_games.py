"""Hypothesis strategies for unruly games: any rules, any table, fouls and impossible moves."""

from dataclasses import replace

from hypothesis import strategies as st

from maumau.engine import (
    FACES,
    RULE_SETS,
    Call,
    Collude,
    Colour,
    Denounce,
    Draw,
    Effect,
    Group,
    Influence,
    Pass,
    Play,
    Power,
    Rank,
    Round,
    Shout,
    Suit,
    deal,
)
from tests.engine.drawn import EIGHT

groups = st.builds(Group, st.sampled_from(Rank), st.none() | st.sampled_from(Colour))
effects = st.builds(Effect.of, st.sampled_from(Power), st.integers(1, 20), groups)
changes = st.dictionaries(groups, effects, max_size=8)
seeds = st.integers(0, 10**9)


def short_round(rules, seats, seed):
    """A deal, often with its hands cut short, so that shouts and wins come soon."""
    start = deal(EIGHT[:seats], EIGHT[seed % seats], rules, seed).start
    kept = (2, 3, rules.hand_size)[seed % 3]
    hands = {name: hand[:kept] for name, hand in start.hands.items()}
    return Round(replace(start, hands=hands), rules, seed)


@st.composite
def rounds(draw):
    rules = draw(st.sampled_from(list(RULE_SETS.values()))).changed(draw(changes))
    return short_round(rules, draw(st.integers(4, 8)), draw(seeds))


def any_move(game, luck):
    """Mostly a proper move, and otherwise anything that anybody could try."""
    options = game.options()
    if options and luck.chance(0.7):
        return options[0] if luck.chance(0.8) else luck.pick(options)
    who, other = luck.pick(game.players), luck.pick(game.players)
    return luck.pick(
        [
            Play(who, luck.pick(game.hands[who] or FACES)),
            Play(who, luck.pick(FACES)),
            Call(who, luck.pick(list(Suit))),
            Draw(who),
            Pass(who),
            Shout(game.may_shout or who),
            Denounce(who, game.denounceable or other),
            Denounce(who, min(game.players, key=lambda name: len(game.hands[name]))),
            Influence(who),
            Collude(who, (other,)),
        ]
    )
