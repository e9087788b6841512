import pytest

from engine.text import catalogues, fluent_reader as parsing
from engine.text.catalogues import read_messages

read = read_messages.__wrapped__


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "a.ftl").write_text(
        "# A comment\n-ship = tug\nhail = Hello, { $who }\naboard = On the { -ship }\n"
    )
    return path


def test_a_file_is_parsed_once(file, monkeypatch):
    messages = read(file)
    assert messages["aboard"].references == ["-ship"]
    assert messages["-ship"].source == "-ship = tug"
    monkeypatch.delattr(parsing, "parse")
    assert read(file) == messages


def test_an_edited_file_is_parsed_again(file):
    read(file)
    file.write_text("hail = Hi\n")
    assert read(file)["hail"].source == "hail = Hi"


def test_it_is_parsed_again_by_another_version_of_the_program(file, monkeypatch):
    read(file)
    monkeypatch.setattr(catalogues, "_program", list)
    monkeypatch.setattr(parsing, "parse", lambda _: {})
    assert read(file) == {}


def test_a_cache_that_is_cut_short_or_unwritable_changes_nothing(file):
    messages = read(file)
    (cached,) = (file.parent / "__pycache__").iterdir()
    cached.write_bytes(cached.read_bytes()[:-5])
    assert read(file) == messages
    cached.unlink()
    cached.mkdir()
    assert read(file) == messages
