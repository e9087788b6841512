import os

import pytest

from engine.core.cache import Cache, beside, library_files, stamps_under


@pytest.fixture
def cache(tmp_path):
    (made := Cache(beside(tmp_path / "source"), list[str], "key")).write(["kept"])
    return made


@pytest.fixture
def file(cache, tmp_path):
    (only,) = (tmp_path / "__pycache__").iterdir()
    return only


def test_it_is_read_only_with_the_same_key(cache, tmp_path):
    assert Cache(beside(tmp_path / "source"), list[str], "key").read() == ["kept"]
    assert Cache(beside(tmp_path / "source"), list[str], "other").read() is None


def test_no_damage_goes_unnoticed(cache, file):
    whole = file.read_bytes()
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]):
            file.write_bytes(damaged)
            assert cache.read() is None


def test_what_two_writers_have_mixed_is_not_read(cache, file):
    first = file.read_bytes()
    cache.write(["else"])
    file.write_bytes(first[:-2] + file.read_bytes()[-2:])
    assert cache.read() is None


def test_one_that_cannot_be_written_stays_empty(cache, file):
    file.unlink()
    file.mkdir()
    cache.write(["kept"])
    assert cache.read() is None


def test_a_read_only_install_keeps_its_caches_apart_in_the_users_folder(tmp_path, home, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)
    caches = {name: Cache(beside(tmp_path / name / "a.ftl"), str, "key") for name in ("en", "es")}
    for name, cache in caches.items():
        cache.write(name)
    assert [cache.read() for cache in caches.values()] == ["en", "es"]
    assert list(tmp_path.iterdir()) == [home]


def test_stamps_change_with_any_file_that_is_added_edited_or_removed(tmp_path):
    def now():
        return tuple(stamps_under(tmp_path, (".toml",)))

    (tmp_path / "deep").mkdir()
    seen, file = [now()], tmp_path / "deep" / "a.TOML"
    file.write_text("a")
    seen.append(now())
    os.utime(file, ns=(1, 1))
    seen.append(now())
    file.write_text("ab")
    os.utime(file, ns=(1, 1))
    assert len({*seen, now()}) == 4


def test_a_library_is_found_by_its_main_file():
    assert list(library_files("pytest")) == [pytest.__file__]
