"""No command replaces a file that it did not make, or leaves one half written."""

import errno
import shutil
from pathlib import Path

import pytest

from engine.core import shell
from saves.atomic_write import write_over
from saves.paths import typed_path
from tests.ui.outpost import FILE, begin, bulkhead, refusal, say

MAP = ("map", FILE, "--svg")
SIM = ("sim", FILE, "--games", 2, "--jobs", 1, "--html")
GENERATE = ("generate", "--seed", 1, "--force", "--out")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, and the user's own as well."""
    (folder := tmp_path / "work").mkdir()
    monkeypatch.chdir(folder)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    return folder


def contents(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def fill_the_disk(monkeypatch, after=0):
    write, room = Path.write_bytes, [True] * after

    def write_bytes(path, data):
        if room:
            room.pop()
            return write(path, data)
        write(path, data[:10])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_bytes)


@pytest.mark.parametrize("command", [MAP, SIM])
@pytest.mark.parametrize("name", ["ship.toml", "game.bulkhead", "link.svg", "drawing.svg"])
def test_a_report_is_not_written_over_anything_else(folder, command, name):
    shutil.copy(FILE, "ship.toml")
    begin(save=folder / "game.bulkhead").close()
    Path("link.svg").symlink_to("ship.toml")
    Path("drawing.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    before = contents(folder)
    result = bulkhead(*command, name)
    assert (result.exit_code, result.stdout, contents(folder)) == (1, "", before)
    assert result.stderr.startswith(f'{name} holds something that "bulkhead {command[0]}" did not write')


@pytest.mark.parametrize(("command", "other"), [(MAP, SIM), (SIM, MAP)])
def test_a_command_replaces_its_own_output_until_that_is_edited(folder, command, other):
    out = folder / "out"
    bulkhead(*command, out)
    assert bulkhead(*command, out, "--lang", "es").exit_code == 0
    assert "Puesto avanzado" in out.read_text("utf-8")
    assert bulkhead(*other, out).exit_code == 1
    out.write_bytes(out.read_bytes().replace(b"Puesto", b"Refugio"))
    assert "no se ha tocado" in bulkhead(*command, out, "--lang", "es").stderr
    assert list(contents(folder)) == ["out"]
    assert "Refugio" in out.read_text("utf-8")


@pytest.mark.parametrize("command", [MAP, SIM, GENERATE])
def test_a_full_disk_leaves_the_old_file_whole_and_is_told_with_its_name(folder, command, monkeypatch):
    bulkhead(*command, "out")
    before = contents(folder)
    fill_the_disk(monkeypatch)
    result = bulkhead(*command, "out")
    assert (result.exit_code, result.stderr) == (1, "Cannot use out: the disk is full.\n")
    assert contents(folder) == before


def test_a_new_scenario_is_written_whole_or_not_at_all(folder, monkeypatch):
    fill_the_disk(monkeypatch, after=1)
    assert bulkhead("new", "ship").stderr == f"Cannot use {Path('ship/tests.toml')}: the disk is full.\n"
    assert contents(folder) == {}


def test_a_new_scenario_does_not_hide_one_in_capitals(folder):
    shutil.copy(FILE, "SCENARIO.TOML")
    assert "is there already" in bulkhead("new", ".").stderr
    assert list(contents(folder)) == ["SCENARIO.TOML"]


def test_a_story_that_does_not_fit_leaves_no_file(folder, monkeypatch):
    with begin() as session:
        fill_the_disk(monkeypatch)
        assert refusal(session, "export story.md") == "Cannot use story.md: the disk is full."
    assert contents(folder) == {}


def test_a_replaced_file_keeps_its_mode_and_a_link_stays_a_link(folder):
    real, link = folder / "real", folder / "link"
    real.write_text("old")
    real.chmod(0o600)
    link.symlink_to(real)
    write_over(link, "new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o600)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("~/x.md", "x.md"),
        ('"a b.md"', "a b.md"),
        ("'~/a b.md'", "a b.md"),
        ("«a b.md»", "a b.md"),
        ("~draft.md", "~draft.md"),
        ("Ada's.md", "Ada's.md"),
        ("../work", "outpost.md"),
        ("taken.md", "taken-2.md"),
    ],
)
def test_a_story_is_exported_to_the_path_that_was_meant(folder, typed, name):
    (folder / "taken.md").write_text("mine")
    with begin() as session:
        assert name in say(session, f"export {typed}")
    written = contents(folder)
    assert (written.pop("taken.md"), list(written)) == (b"mine", [name])


def test_a_dragged_file_loses_its_backslashes():
    assert typed_path(r"/a\ b/c.md ") == Path("/a b/c.md")


def test_every_path_on_the_command_line_may_start_with_a_tilde(folder):
    shutil.copy(FILE, "ship.toml")
    for command in (["map", "~/ship.toml", "--svg=~/a.svg"], ["play", "~/ship.toml", "--save=~/a"], ["resume", "~/A"]):
        assert bulkhead(*command).exit_code == 0
    assert sorted(contents(folder)) == ["a", "a.bak", "a.svg", "ship.toml"]


@pytest.mark.parametrize("name", ["ADA.TOML", "ada.toml", "~/Ada.Toml", '"ADA.TOML"', "KEPT.toml", "kept", "Kept"])
def test_a_character_is_found_in_any_letter_case(folder, home, name):
    bulkhead("character", "random", "--name", "Ada", "--seed", 1)
    shutil.copy(home / "characters" / "ada.toml", "ADA.TOML")
    (home / "characters" / "ada.toml").rename(home / "characters" / "Kept.TOML")
    assert bulkhead("character", "show", name).stdout.startswith("Ada")


@pytest.mark.parametrize(
    ("system", "line"),
    [
        ("linux", r"cat 'a b' | bulkhead resume 'C:\R&D\a.bulkhead' 'C:\a.bulkhead' --json"),
        ("win32", r'type "a b" | bulkhead resume "C:\R&D\a.bulkhead" C:\a.bulkhead --json'),
    ],
)
def test_a_printed_command_suits_the_systems_shell(monkeypatch, system, line):
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", system)
        command = shell.command_line("bulkhead", "resume", r"C:\R&D\a.bulkhead", r"C:\a.bulkhead", "--json")
        assert shell.fed_from("a b", command) == line
