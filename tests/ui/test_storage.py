from maumau.saving.stored import Stored
from maumau.ui.runtime.storage import Storage

SEEN = Stored("seen", frozenset[int], merge=frozenset.union)
NAME = Stored("name", str)


def after_writing(stored, value):
    storage = Storage({})
    storage.write("key", stored, value)
    storage.unsent.clear()
    return storage


def test_what_another_tab_wrote_over_is_merged_and_put_back():
    storage = after_writing(SEEN, frozenset({1}))
    storage.changed_elsewhere("key", SEEN.dump(frozenset({2})))
    assert SEEN.load(storage.unsent["key"]) == {1, 2}


def test_nothing_is_put_back_when_the_other_tab_kept_ours():
    storage = after_writing(SEEN, frozenset({1}))
    storage.changed_elsewhere("key", SEEN.dump(frozenset({1, 2})))
    assert (storage.read("key", SEEN), storage.unsent) == ({1, 2}, {})


def test_without_a_merge_the_later_writer_wins():
    storage = after_writing(NAME, "Ana")
    storage.changed_elsewhere("key", NAME.dump("Bia"))
    assert (storage.read("key", NAME), storage.unsent) == ("Bia", {})


def test_a_write_still_on_its_way_is_the_later_one():
    storage = Storage({})
    storage.write("key", NAME, "Ana")
    storage.changed_elsewhere("key", NAME.dump("Bia"))
    assert storage.read("key", NAME) == NAME.load(storage.unsent["key"]) == "Ana"


def test_a_newer_release_in_another_tab_is_not_written_over():
    storage = after_writing(SEEN, frozenset({1}))
    storage.changed_elsewhere("key", '{"maumau": "seen", "format": 2, "data": {}}')
    storage.write("key", SEEN, frozenset({1, 3}))
    assert (storage.unsent, storage.faults()["key"].cause) == ({}, "newer")
