"""Rooms of any kind, shown on the simplest: a list of who has signed."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import msgspec
import pytest

from maumau.rooms.codes import read_code
from maumau.rooms.errors import OtherKindError, RoomError
from maumau.rooms.keeper import Keeper, Kind
from maumau.rooms.people import Caller, read_name
from maumau.rooms.stores import store_at
from maumau.rooms.stores.contract import DAY, MINUTE


class Signed(msgspec.Struct, tag=True):
    who: str


BOOK = Kind(
    "book",
    Signed,
    empty=(),
    after=lambda names, deed, at: (*names, deed.who),
    knows=lambda names, who: who in names,
    kept=DAY,
)
ANA = Caller("ana", "school")


class Clock:
    time = 1_800_000_000_000

    def __call__(self):
        return self.time


@pytest.fixture
def keeper(tmp_path):
    return Keeper(store_at(str(tmp_path)), Clock())


def sign(keeper, code, who, kind=BOOK):
    def decide(names, now):
        return [] if who in names else [Signed(who)]

    return keeper.change(kind, code, decide, Caller(who, "school"))


def refusal(attempt, *arguments):
    with pytest.raises(RoomError) as refused:
        attempt(*arguments)
    return refused.value.key.removeprefix("rooms.")


def test_sixty_at_once_through_three_replicas_are_each_counted_once(place):
    replicas = [Keeper(store_at(place)) for _ in range(3)]
    code = replicas[0].open(BOOK, [Signed("ana")], ANA).code
    pupils = [f"pupil {n}" for n in range(60)]
    with ThreadPoolExecutor(60) as pool:
        list(pool.map(lambda n: sign(replicas[n % 3], code, pupils[n // 2]), range(120)))
    for replica in (*replicas, Keeper(store_at(place))):
        assert sorted(replica.look(BOOK, code).state) == sorted(["ana", *pupils])


def test_a_wrong_code_an_expired_one_and_another_kinds_are_told_apart(keeper):
    code = keeper.open(BOOK, [Signed("ana")], ANA).code
    assert refusal(keeper.look, BOOK, "AAAAAA") == "wrong-code"
    with pytest.raises(OtherKindError) as other:
        keeper.look(replace(BOOK, name="album"), code)
    assert other.value.kind == "book"
    keeper.now.time += DAY - 1
    sign(keeper, code, "bia")
    keeper.now.time += DAY - 1
    assert keeper.look(BOOK, code).state == ("ana", "bia")
    keeper.now.time += 1
    assert refusal(keeper.look, BOOK, code) == "expired"


def test_a_deleted_room_is_gone_from_another_replicas_cache(place):
    first, second = Keeper(store_at(place)), Keeper(store_at(place))
    room = first.open(BOOK, [Signed("ana")], ANA)
    assert (second.version(room.code, room.bell), second.version(room.code, "guess")) == (2, 0)
    second.delete(room.code)
    assert refusal(sign, first, room.code, "bia") == "expired"


def test_a_log_of_another_format_is_not_misread(keeper):
    code = keeper.open(replace(BOOK, format=2), [Signed("ana")], ANA).code
    assert refusal(Keeper(keeper.store, keeper.now).look, BOOK, code) == "unreadable"


def test_a_deed_that_cannot_be_folded_never_reaches_the_log(keeper):
    code = keeper.open(BOOK, [Signed("ana")], ANA).code
    with pytest.raises(ZeroDivisionError):
        sign(keeper, code, "bia", replace(BOOK, after=lambda *_: 1 / 0))
    assert Keeper(keeper.store, keeper.now).look(BOOK, code).state == ("ana",)


def test_wrong_codes_stop_the_guesser_for_a_while_and_nobody_else_at_the_address(keeper):
    code, guesser = keeper.open(BOOK, [Signed("ana")], ANA).code, Caller("guesser", "school")
    assert {refusal(keeper.look, BOOK, "TYPO", guesser) for _ in range(30)} == {"wrong-code"}
    told = [refusal(keeper.look, BOOK, f"X{n}", guesser) for n in range(2000)]
    assert told == ["wrong-code"] * 14 + ["too-many-codes"] * 1986
    assert refusal(keeper.look, BOOK, code, guesser) == "too-many-codes"
    assert sign(keeper, code, "bia").state == ("ana", "bia")
    keeper.now.time += 10 * MINUTE
    assert keeper.look(BOOK, code, guesser).code == code


def test_new_browsers_do_not_lift_the_limit_of_an_address_and_members_stay_in(keeper):
    code = keeper.open(BOOK, [Signed("ana")], ANA).code
    told = [refusal(keeper.look, BOOK, f"X{n}", Caller(f"{n}", "school")) for n in range(1501)]
    assert told[-2:] == ["wrong-code", "too-many-codes"]
    assert keeper.look(BOOK, code, ANA).code == keeper.look(BOOK, code, Caller("z", "home")).code


def test_rooms_and_actions_are_limited(keeper):
    [*_, room] = [keeper.open(BOOK, [Signed("ana")], ANA) for _ in range(60)]
    assert refusal(keeper.open, BOOK, [Signed("ana")], ANA) == "too-many-rooms"
    scribble = (BOOK, room.code, lambda *_: [Signed("ana")], ANA)
    for _ in range(300):
        keeper.change(*scribble)
    assert refusal(keeper.change, *scribble) == "too-fast"
    assert refusal(sign, keeper, room.code, "bia", replace(BOOK, longest=300)) == "worn-out"
    assert sign(keeper, room.code, "bia").state[-1] == "bia"


def test_whoever_has_not_asked_for_half_a_minute_is_not_present(keeper):
    keeper.attend("A", "ana")
    keeper.now.time += 20_000
    keeper.attend("A", "bia")
    assert keeper.present("A") == {"ana", "bia"}
    keeper.now.time += 10_000
    assert keeper.present("A") == {"bia"}


@pytest.mark.parametrize(
    "typed", ["fk7m3q", " FK7 m3q ", "fk7-m3q.", "http://10.0.0.2:8501/room?code=FK7M3Q&watch=1"]
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert read_code(typed) == "FK7M3Q"


def test_a_name_is_tidied_or_refused():
    assert read_name("  Joa\u0303o \u202e\n da\tSilva\x00") == "João da Silva"
    assert [refusal(read_name, name) for name in (" \u200b", "\u0301", "a" * 21)] == [
        "no-name",
        "no-name",
        "long-name",
    ]
