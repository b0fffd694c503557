"""The seat of a person who has given no name."""

from dataclasses import replace

from maumau.engine import Collude, Denounce, Move, Round

GUEST = "Visitante"
"""Its id in every language. Its own screen says "You"; from another seat it reads as a name."""

PRONOUNS = ("You", "Você")
"""What that seat is called in data of format 1, by the language in force."""


def without_pronouns(round_: Round, seat: str) -> tuple[Round, str]:
    """The round and the seat, with `GUEST` for a player who was called by a word for "You"."""
    for pronoun in PRONOUNS:
        if pronoun in round_.players and GUEST not in round_.players:
            return renamed(round_, pronoun, GUEST), GUEST if seat == pronoun else seat
    return round_, seat


def renamed(round_: Round, old: str, new: str) -> Round:
    """The same round with another name on one seat."""

    def name(who: str) -> str:
        return new if who == old else who

    start = round_.start
    start = replace(
        start,
        hands={name(who): hand for who, hand in start.hands.items()},
        turn=start.turn and name(start.turn),
        opener=start.opener and name(start.opener),
    )
    twin = Round(start, round_.rules, round_.seed)
    for move in round_.moves:
        twin.apply(renamed_move(move, old, new))
    return twin


def renamed_move(move: Move, old: str, new: str) -> Move:
    if isinstance(move, Denounce) and move.target == old:
        move = replace(move, target=new)
    elif isinstance(move, Collude):
        move = replace(move, partners=tuple(new if who == old else who for who in move.partners))
    return replace(move, who=new) if move.who == old else move
