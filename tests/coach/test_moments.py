import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maumau.coach import rounds
from maumau.coach.marking import Mark, MarkKind
from maumau.coach.moments import KEPT, MOMENTS, SOLVED_MOMENT, Moments
from maumau.coach.rounds import LAST_ROUND, MOST_DOCUMENTS, OPENED, open_records, played
from maumau.content.records import record_of
from maumau.content.writing import write_record
from maumau.engine import Foul, Rule
from maumau.quiz.schedule import SCHEDULE
from maumau.saving.stored import UnreadableError
from maumau.text import Language, Words
from maumau.ui.runtime.storage import Storage
from maumau.ui.runtime.visit import Visit
from maumau.ui.saved.mistakes import keep_mistakes
from tests.engine.drawn import play, table
from tests.stored_samples import sample_of

EN = Words(Language.EN)

quick = settings(derandomize=True, deadline=None, max_examples=150, database=None)


def after(*moves):
    return play(table(Ana="5H 9C", Bia="2H 3S 8D", top="5S"), *moves)


def saved(game, moments=None):
    moments = moments or Moments()
    return moments.merged(Moments(moments.unknown(game, "Ana")))


def test_each_mistake_makes_its_rule_due_once_even_after_it_is_solved():
    visit, game = Visit(Storage({}), "en"), after("Ana: play 5H", "Bia: play 2H")
    keep_mistakes(visit, game, "Ana")
    keep_mistakes(visit, game, "Ana")
    [moment] = visit.read(MOMENTS).saved
    visit.write(MOMENTS, visit.read(MOMENTS).retire(moment))
    keep_mistakes(visit, play(game, "Ana: draw"), "Ana")
    assert [each.mark.rule for each in visit.read(MOMENTS).saved] == [Rule.OUT_OF_TURN]
    misses = {rule: len(recalls) for rule, recalls in visit.read(SCHEDULE).recalls.items()}
    assert misses == {Rule.SHOUT: 1, Rule.OUT_OF_TURN: 1}


def test_praise_is_not_saved():
    assert Moments().unknown(after("Ana: play 5H", "Bia: denounce Ana"), "Bia") == ()


def test_the_oldest_make_room_and_do_not_come_back():
    old = after("Ana: play 9C")
    moments = saved(after(*["Ana: influence"] * KEPT), saved(old))
    assert [each.mark.foul for each in moments.saved] == [Foul.INFLUENCE] * KEPT
    assert moments.unknown(old, "Ana") == ()


def test_two_tabs_agree_and_lose_nothing():
    shared = saved(after("Ana: play 9C"))
    one = saved(after("Ana: influence"), shared)
    other = saved(after("Ana: denounce Bia"), shared.retire(shared.saved[0]))
    both = one.merged(other)
    assert both == other.merged(one) == both.merged(one)
    assert {each.mark.foul for each in both.saved} == {Foul.INFLUENCE, Foul.WRONG_DENUNCIATION}


def test_the_first_formats_still_open():
    moments = MOMENTS.load(sample_of(MOMENTS))
    [moment] = moments.saved
    assert (moment.learner, moment.mark) == ("Ana", Mark(MarkKind.FOUL, 2, 2, Foul.OUT_OF_TURN))
    assert SOLVED_MOMENT.load(sample_of(SOLVED_MOMENT)) == moment
    last = LAST_ROUND.load(sample_of(LAST_ROUND))
    assert (last.learner, len(played(last.record).moves)) == ("Ana", 3)
    assert moments.unknown(played(last.record), "Ana") == ()
    [document] = OPENED.load(sample_of(OPENED)).documents
    assert (document.number, document.title) == (1, "Um")


@quick
@given(
    st.sampled_from(["kind", "at", "since", "foul", "target", "learner", "record"]),
    st.sampled_from([*MarkKind, *Foul, "Bia", "", None]) | st.integers(-2, 4) | st.text(max_size=9),
)
def test_a_damaged_moment_is_refused_or_can_be_played(key, value):
    data = json.loads(sample_of(MOMENTS))
    [moment] = data["data"]["saved"]
    (moment if key in moment else moment["mark"])[key] = value
    with suppress(UnreadableError):
        [loaded] = MOMENTS.load(json.dumps(data)).saved
        assert loaded.scenario().explanation.en


def test_a_bad_document_is_named_by_line_and_the_rest_open():
    good = write_record(record_of(after("Ana: play 5H")))
    opened, [error] = open_records("---\n".join([good, good.replace("play 5H", "pass"), good]), "f")
    assert [document.number for document in opened.documents] == [1, 3]
    assert error.explain(EN).startswith(f"f, line {2 * good.count(chr(10)) + 1}:")


@pytest.mark.parametrize(("count", "cut"), [(MOST_DOCUMENTS, False), (MOST_DOCUMENTS + 1, True)])
def test_a_long_file_is_cut_and_says_so(count, cut):
    opened, _ = open_records("---\n".join([write_record(record_of(after()))] * count))
    assert (len(opened.documents), opened.cut) == (MOST_DOCUMENTS, cut)


@quick
@given(st.integers(0, 200), st.integers(0, 9), st.binary(max_size=6))
def test_a_mangled_file_gives_a_round_or_an_error(at, cut, noise):
    data = write_record(record_of(after("Ana: play 5H", "Bia: draw"))).encode()
    opened, errors = open_records(data[:at] + noise + data[at + cut :])
    assert opened.documents or errors[0].explain(EN)
    assert OPENED.load(OPENED.dump(opened)) == opened


def test_only_a_few_long_rounds_stay_in_memory():
    start = write_record(record_of(after("Ana: draw")))
    for number in range(20):
        played(f"{start}# {number}{' ' * 40_000}")
    assert rounds._play_long.cache_info().currsize == 8
