import shutil
from zipfile import ZipFile

import pytest

from engine.loading import load
from tests.drafts import BODY, HEAD, HULK, LAUNCH, save
from tests.ui.outpost import bulkhead


@pytest.fixture
def folder(tmp_path, home):
    save(home / "libraries", 'libraries = ["tools"]\n[items.bar]\nlike = "rod"\nname = "pry bar"', "gear.toml")
    save(home / "libraries", '[items.rod]\nname = "rod"', "tools/rods.toml")
    save(home / "libraries", '[items.unused]\nname = "unused"', "other.toml")
    save(tmp_path / "hulk", LAUNCH, "parts/end.toml")
    save(tmp_path / "hulk", "Private.", "notes.txt")
    save(tmp_path / "hulk", '[tests.out]\nsteps = [{ do = [{ move = "boat" }], ending = "away" }]', "tests.toml")
    return save(tmp_path / "hulk", HEAD + 'include = ["parts/*.toml"]\nlibraries = ["gear"]\n' + BODY).parent


def test_a_pack_holds_what_the_scenario_needs_and_wins_over_a_friends_library(folder, home, tmp_path):
    out, document = tmp_path / "out" / "hulk.zip", load(folder).document
    assert bulkhead("pack", folder, "--out", out).exit_code == 0
    libraries = ["packed-libraries/gear.toml", "packed-libraries/tools/rods.toml"]
    with ZipFile(out) as packed:
        assert packed.namelist() == [*libraries, "parts/end.toml", "scenario.toml", "tests.toml"]
        packed.extractall(tmp_path / "unzipped")
    shutil.rmtree(home / "libraries")
    save(home / "libraries", '[items.bar]\nname = "chocolate"', "gear.toml")
    assert load(out).document == load(tmp_path / "unzipped").document == document
    assert bulkhead("pack", out, "--out", tmp_path / "again.zip").exit_code == 0
    assert (tmp_path / "again.zip").read_bytes() == out.read_bytes()


@pytest.mark.parametrize(
    "command", [["check"], ["test"], ["map"], ["play", "--json"], ["sim", "--games", 1, "--jobs", 1]], ids=str
)
def test_every_command_takes_a_pack(command, folder, tmp_path):
    bulkhead("pack", folder, "--out", tmp_path / "hulk.zip")
    result = bulkhead(*command, tmp_path / "hulk.zip")
    assert result.exit_code == 0, result.output
    assert "bulkhead-" not in result.output


def test_transcripts_are_not_approved_into_a_zip(folder, tmp_path):
    bulkhead("pack", folder, "--out", tmp_path / "hulk.zip")
    result = bulkhead("test", tmp_path / "hulk.zip", "--update")
    assert (result.exit_code, "cannot be changed" in result.stderr) == (1, True)


def test_pack_replaces_only_a_pack(folder, tmp_path):
    out = save(tmp_path, "My thesis.", "hulk.zip")
    assert (bulkhead("pack", folder, "--out", out).exit_code, out.read_text()) == (1, "My thesis.")
    assert bulkhead("pack", folder, "--out", out, "--force").exit_code == 0
    assert bulkhead("pack", folder, "--out", out).exit_code == 0


def test_a_scenario_with_errors_is_not_packed(tmp_path):
    result = bulkhead("pack", save(tmp_path, HULK + "colour = 1"), "--out", tmp_path / "hulk.zip")
    assert (result.exit_code, "unknown-key" in result.stderr, (tmp_path / "hulk.zip").exists()) == (1, True, False)


def test_strict_fails_on_warnings(tmp_path):
    warned, clean = save(tmp_path, HULK + "[vars]\nunused = 0", "warned.toml"), save(tmp_path, HULK, "clean.toml")
    runs = [[warned], [warned, "--strict"], [clean, "--strict"], [warned, "--strict", "--silence=variable-never-read"]]
    assert [bulkhead("check", *arguments).exit_code for arguments in runs] == [0, 1, 0, 0]


@pytest.mark.parametrize("command", [("play", "--plain"), ("map",), ("pack", "--out", "saga.zip")])
@pytest.mark.parametrize("source", ["saga", "saga/campaign.toml", "arrears"])
def test_a_command_that_takes_a_scenario_says_what_to_do_with_a_campaign(tmp_path, monkeypatch, command, source):
    monkeypatch.chdir(tmp_path)
    save(tmp_path / "saga", 'format = 1\nid = "saga"\n[missions.first]\nscenario = "cold-start"', "campaign.toml")
    result = bulkhead(*command, source)
    assert (result.exit_code, f"bulkhead campaign new {source}" in result.output) == (1, True)
