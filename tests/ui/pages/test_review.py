from urllib.parse import urlencode

from hypothesis import given, settings
from hypothesis import strategies as st

from maumau.coach.rounds import LAST_ROUND, LastRound
from maumau.content.records import record_of
from maumau.content.writing import write_record
from maumau.text import Language, Words
from tests.coach.test_marking import unruly
from tests.ui.test_monkey import junk_text, offers
from tests.ui.wire import Wire


def reviewing(game, link="review"):
    last = LastRound(write_record(record_of(game)), "Ana")
    return Wire(link, stored={f"local/{LAST_ROUND.name}": LAST_ROUND.dump(last)})


def test_every_foul_of_every_player_is_told_with_its_rule():
    game = unruly(7)
    wire, told = reviewing(game), 0
    for at, move in enumerate(game.moves):
        before = game.rewound(at)
        earlier = len(before.penalties)
        before.apply(move)
        wire.go(f"review?move={at + 1}")
        cited = {attrs.get("data-rule") for _, attrs, _ in wire.elements} - {None}
        if len(before.penalties) > earlier:
            assert cited
            told += 1
    assert told > 10


@settings(derandomize=True, deadline=None, max_examples=25, database=None)
@given(
    st.integers(0, 50),
    st.dictionaries(st.sampled_from(["round", "seat", "move", "again", "moment"]), junk_text),
    st.randoms(use_true_random=False),
)
def test_no_link_or_tap_crashes_the_review_of_an_unruly_round(seed, params, dice):
    wire = reviewing(unruly(seed), f"review?{urlencode(params)}")
    for _ in range(25):
        assert Words(Language.EN)("shell.crash") not in wire.text
        offer = dice.choice(list(offers(wire)))
        if isinstance(offer, str):
            wire.go(offer if offer.startswith("review") else "review")
        else:
            wire.act(offer[0]["do"], **offer[0]["values"] | offer[1])
