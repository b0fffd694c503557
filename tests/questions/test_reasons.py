"""Whatever a wrong answer is told about the table, the round's moves and events bear it out."""

import re
from collections import Counter
from functools import cache

from maumau.engine import Denounce, Draw, Foul, Play, Shout, left_of
from maumau.engine import events as ev
from maumau.text.words import face, phrase_book
from tests.course.drafts import EN
from tests.questions.samples import of_each_trap, replies_to, thousand


def of(round_, kind, who=None):
    return [e for e in round_.events if isinstance(e, kind) and who in (None, e.who)]


def fouls(round_, who):
    return {penalty.foul for penalty in of(round_, ev.Penalty, who)}


def last_play(round_, who):
    return max(n for n, m in enumerate(round_.moves) if isinstance(m, Play) and m.who == who)


def since_last_play(round_, who):
    return round_.moves[last_play(round_, who) + 1 :]


def shouted_late(round_, who):
    since = since_last_play(round_, who)
    return any(isinstance(move, Draw) for move in since[: since.index(Shout(who))])


def shouted_early(round_, who):
    return Shout(who) in round_.moves[: last_play(round_, who)]


def seats_on(round_, start, who, direction):
    step = {"clockwise": 1, "anticlockwise": -1}[direction]
    seats = round_.players
    return (seats.index(who) - seats.index(start)) * step % len(seats)


def is_top(round_, top):
    return face(round_.top) == top


# Each phrase, and what makes it true of the round `r`. `me` is the learner.
CLAIMS = {
    "turn.foul-keeps-turn": lambda r, me, turn: Foul.WRONG_CARD in fouls(r, turn),
    "turn.foul-takes-no-turn": lambda r, me, who: Foul.OUT_OF_TURN in fouls(r, who),
    "turn.only-drew": lambda r, me, turn: Draw(turn) in r.moves and r.turn == turn,
    "turn.paid": lambda r, me, who: of(r, ev.Drew, who)[-1].rule == "12",
    "turn.hit": lambda r, me, who, top: of(r, ev.Drew, who) and Draw(who) not in r.moves,
    "turn.skipped": lambda r, me, who, top: of(r, ev.Skipped, who) and top[0] == "A",
    "turn.opened": lambda r, me, who, top: r.start.opener == who and is_top(r, top),
    "turn.has-played": lambda r, me, who: any(move.who == who for move in r.moves),
    "turn.reversed": lambda r, me, top, direction, turn: (
        top[0] == "Q" and r.clockwise == (direction == "clockwise") and r.turn == turn
    ),
    "turn.not-next": lambda r, me, direction, turn, who: (
        r.clockwise == (direction == "clockwise") and r.turn == turn != who
    ),
    "victim.self": lambda r, me, who, top: r.moves[-1].who == who and is_top(r, top),
    "victim.after": lambda r, me, direction, who, player, top: (
        seats_on(r, player, who, direction) == 1 and top[0] == "9"
    ),
    "victim.before": lambda r, me, direction, who, player, top: (
        seats_on(r, who, player, direction) == 1 and top[0] in "7K"
    ),
    "victim.far": lambda r, me, top, player, who: (
        who not in (player, left_of(r.players, player), left_of(r.players, player, -1))
    ),
    "shout.too-many": lambda r, me, cards: cards == f"{len(r.hands[me])} cards",
    "shout.in-vain": shouted_early,
    "shout.never-shouted": lambda r, me: Shout(me) not in r.moves and len(r.hands[me]) == 1,
    "shout.once": lambda r, me: ev.Shouted(me, True) in r.events,
    "shout.in-time": lambda r, me: not any(m.who == r.turn for m in since_last_play(r, me)),
    "shout.out-of-time": lambda r, me: any(m.who != me for m in since_last_play(r, me)),
    "denounceable.silent": lambda r, me, who: len(r.hands[who]) == 1 and Shout(who) not in r.moves,
    "denounceable.after-draw": lambda r, me, turn: Draw(turn) in r.moves,
    "denounceable.after-foul": lambda r, me: of(r, ev.Penalty),
    "denounceable.after-skip": lambda r, me, turn: of(r, ev.Skipped) and r.turn == turn,
    "denounceable.shouted-early": lambda r, me, who: shouted_early(r, who),
    "denounceable.shouted-late": lambda r, me, who: shouted_late(r, who),
    "punished.denouncer": lambda r, me, who: (
        any(isinstance(m, Denounce) and m.who == who for m in r.moves) and not fouls(r, who)
    ),
    "punished.accused": lambda r, me, who: (
        any(isinstance(m, Denounce) and m.target == who for m in r.moves) and not fouls(r, who)
    ),
    "punished.no-foul": lambda r, me, who: not fouls(r, who),
    "punished.bystander": lambda r, me, who: all(move.who != who for move in r.moves),
}
REASONS = {
    "silent": lambda r, me, who: Shout(who) not in r.moves and ev.WindowOpened(who) in r.events,
    "late.discarded": lambda r, me, who, closer: (
        of(r, ev.WindowShut, who) and of(r, ev.Discarded, closer)
    ),
    "late.passed": lambda r, me, who, closer: (
        of(r, ev.WindowShut, who) and of(r, ev.Passed, closer)
    ),
    "had-shouted": lambda r, me, who: ev.Shouted(who, True) in r.events,
    "was-safe": lambda r, me, who: len(r.start.hands[who]) == 1,
    "already-punished": lambda r, me, who: Foul.MISSED_SHOUT in fouls(r, who),
    "skipped": lambda r, me, who, top: of(r, ev.Skipped, who),
}
CHECKS = {("questions", key): check for key, check in CLAIMS.items()}
CHECKS |= {("reasons", key): check for key, check in REASONS.items()}


@cache
def pattern(area, key):
    """The phrase in English, with a group for each of its values."""
    parts, seen = re.split(r"\{(\w+)\}", phrase_book(area)[key]["en"]), set()
    for n, part in enumerate(parts):
        if n % 2 == 0:
            parts[n] = re.escape(part)
        else:
            value = r"\d+ cards?" if part == "cards" else r"[^\s.,:]+"
            parts[n] = f"(?P={part})" if part in seen else f"(?P<{part}>{value})"
            seen.add(part)
    return re.compile("".join(parts))


def test_every_claim_in_a_reason_is_borne_out():
    met, false = Counter(), set()
    for asked in (*of_each_trap(), *thousand()[:300]):
        for reply in replies_to(asked, asked.parts[0]):
            if (reason := asked.mistake(EN, [reply])) is None:
                continue
            round_ = asked.aftermath([reply])
            for phrase, check in CHECKS.items():
                for found in pattern(*phrase).finditer(reason.text):
                    met[phrase] += 1
                    values = {
                        k: asked.you if v in ("you", "You") else v
                        for k, v in found.groupdict().items()
                    }
                    if not check(round_, asked.you, **values):
                        false.add((found[0], tuple(map(str, round_.moves))))
    assert false == set()
    assert CHECKS.keys() - met.keys() == set()
