"""Rounds between bots that never slip, so that card play alone is compared."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from maumau.bots.levels import Level, choose_among
from maumau.engine import CEARENSE, Luck, Round, RuleSet, Shout, View, deal

MOVE_LIMIT = 5_000
"""Where a round is given up. Under some house rules nobody can ever go out."""


def play_out(round_: Round, levels: Mapping[str, Level | str], luck: Luck) -> None:
    """Play `round_` on until somebody wins or it reaches `MOVE_LIMIT` moves."""
    seats = {who: (Level(level), partial(View.of, round_, who)) for who, level in levels.items()}
    while (who := round_.turn) is not None and len(round_.moves) < MOVE_LIMIT:
        if round_.may_shout:
            round_.apply(Shout(round_.may_shout))
        elif len(options := round_.options()) == 1:
            round_.apply(options[0])
        else:
            level, look = seats[who]
            round_.apply(choose_among(level, options, look, luck))


def simulate(
    bots: Sequence[Level | str], rounds: int, seed: int, rules: RuleSet = CEARENSE
) -> Iterator[Round]:
    """Each round as it ends, with the opener rotating. `players` are in the order of `bots`.

    A round that was given up has no `winner`.
    """
    levels = {f"{bot}-{seat}": Level(bot) for seat, bot in enumerate(bots, 1)}
    players = tuple(levels)
    for number in range(rounds):
        luck = Luck(seed, "simulate", number)
        round_ = deal(players, players[number % len(players)], rules, luck.below(2**48))
        play_out(round_, levels, luck)
        yield round_
