"""One contract, for SQLite and for Redis. Two stores at one place stand for two replicas."""

from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest
from redis import Redis

from maumau.rooms.stores import StoreError, store_at
from maumau.rooms.stores.contract import DAY, HOUR
from tests.rooms.redis_server import RedisServer

NOW = 1_800_000_000_000
LATER = NOW + HOUR


def fill(store, code, *entries, expires=LATER):
    for version, entry in enumerate(entries):
        assert store.append(code, version, entry, NOW, expires)


def test_what_one_appends_another_reads_from_any_point(place):
    fill(store_at(place), "A", b"one", b"\xff\x00", b"three")
    other = store_at(place)
    assert other.read("A", 0, NOW) == ([b"one", b"\xff\x00", b"three"], LATER)
    assert other.read("A", 2, NOW).entries == [b"three"]
    assert other.read("A", 9, NOW).entries == []
    assert other.read("B", 0, NOW) is None


@pytest.mark.parametrize(("code", "version"), [("A", 0), ("A", 1), ("A", 3), ("B", 1)])
def test_an_append_at_any_other_version_changes_nothing(place, code, version):
    store = store_at(place)
    fill(store, "A", b"one", b"two")
    assert not store.append(code, version, b"late", NOW, NOW + DAY)
    assert store.read("A", 0, NOW) == ([b"one", b"two"], LATER)
    assert store.read("B", 0, NOW) is None


def test_of_many_appends_at_one_version_exactly_one_wins(place):
    fill(store_at(place), "A", b"head")
    with ThreadPoolExecutor(8) as pool:
        won = list(
            pool.map(lambda n: store_at(place).append("A", 1, b"%d" % n, NOW, LATER), range(8))
        )
    assert won.count(True) == 1
    assert store_at(place).read("A", 1, NOW).entries == [b"%d" % won.index(True)]


def test_an_append_puts_off_the_end(place):
    store = store_at(place)
    fill(store, "A", b"one")
    assert store.append("A", 1, b"two", LATER - 1, LATER + HOUR)
    assert store.read("A", 0, LATER).entries == [b"one", b"two"]


@pytest.mark.parametrize("deleted", [False, True])
def test_an_ended_log_is_empty_and_its_code_is_still_taken(place, deleted):
    store, end = store_at(place), NOW + 5 if deleted else LATER
    fill(store, "A", b"one")
    if deleted:
        store.delete("A", end)
    assert store.read("A", 0, end) == ([], end)
    assert not any(store.append("A", version, b"more", end, end + HOUR) for version in (0, 1))
    store.delete("B", end)
    assert store.read("B", 0, end) is None


def test_a_change_by_another_replica_is_heard(place):
    writer = store_at(place)
    fill(writer, "OLD", b"one")
    changes = store_at(place).changes()
    assert next(changes) is None
    heard = filter(None, islice(changes, 30))
    fill(writer, "A", b"one")
    assert next(heard) == ("A", 1, True)
    writer.append("A", 1, b"two", NOW, LATER, loud=False)
    assert next(heard) == ("A", 2, False)
    writer.delete("A", NOW)
    assert next(heard) == ("A", 0, True)
    changes.close()


def test_a_list_holds_each_member_once_and_for_a_while(place):
    store = store_at(place)
    for member, until in [("ana", NOW + 10_000), ("bia", NOW + 20_000), ("ana", NOW + 30_000)]:
        store.note("here", member, NOW, until)
    assert (store.noted("here", NOW), store.count("here", NOW)) == ({"ana", "bia"}, 2)
    assert (store.noted("here", NOW + 20_000), store.count("here", NOW + 20_000)) == ({"ana"}, 1)
    assert (store.noted("there", NOW), store.count("there", NOW)) == (set(), 0)


def test_sqlite_erases_what_has_expired_from_its_files_and_later_forgets_the_code(tmp_path):
    store = store_at(str(tmp_path))
    fill(store, "A", b"Raimunda")
    fill(store, "B", b"Severino", expires=NOW + 99 * DAY)
    store.read("B", 0, LATER)
    files = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert (b"Raimunda" in files, b"Severino" in files) == (False, True)
    assert store.read("A", 0, LATER + 29 * DAY) is not None
    assert store.read("A", 0, LATER + 30 * DAY) is None


def test_redis_is_told_when_to_drop_every_key(redis_server):
    with Redis.from_url(redis_server.url) as redis:
        redis.flushall()
        store = store_at(redis_server.url)
        fill(store, "A", b"one")
        store.note("here", "ana", NOW, NOW + 2 * HOUR)
        hours = sorted(round(redis.pttl(key) / HOUR) for key in redis.scan_iter())
    assert hours == [1, 2, 1 + 30 * 24]


def test_a_file_that_cannot_be_a_store_says_so_and_is_left_alone(tmp_path):
    (essay := tmp_path / "essay.txt").write_text("Not a database. " * 20)
    for place in (essay, essay / "rooms.sqlite"):
        with pytest.raises(StoreError, match=r"essay\.txt"):
            store_at(str(place)).read("A", 0, NOW)
    assert essay.read_text() == "Not a database. " * 20


def test_an_address_of_another_sort_says_which_are_known():
    with pytest.raises(StoreError, match="redis://"):
        store_at("postgres://127.0.0.1").read("A", 0, NOW)


def test_redis_that_is_killed_says_so_and_comes_back_with_its_logs():
    with RedisServer() as server:
        store = store_at(server.url)
        fill(store, "A", b"one")
        server.kill()
        with pytest.raises(StoreError):
            store.append("A", 1, b"two", NOW, LATER)
        server.start()
        assert store.read("A", 0, NOW).entries == [b"one"]
