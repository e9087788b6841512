import json

import pytest

from tests.ui.outpost import FILE, bulkhead, json_lines
from ui.settings import Settings, choose_language, load_settings, save_settings


@pytest.mark.parametrize(
    ("arguments", "status", "complaint"),
    [
        (["play", "no-such-ship"], 1, "no-such-ship"),
        (["play", FILE, "--players", 4], 1, "from 1 to 3 players"),
        (["play", FILE, "--players", 4, "--lang", "es"], 1, "jugadores"),
        (["play", FILE, "--seat", "cook"], 1, "chief, medic, guard"),
        (["play", FILE, "--players", 0], 2, "--players"),
        (["play", FILE, "--plain", "--json"], 2, "cannot be used together"),
        (["play"], 2, "SCENARIO"),
        (["dance"], 2, "No such command"),
    ],
)
def test_a_mistake_gets_its_status_and_a_complaint_and_leaves_no_save(arguments, status, complaint, home):
    result = bulkhead(*arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    assert complaint in result.stderr
    assert not home.exists()


def test_a_broken_scenario_is_shown_with_its_line(tmp_path):
    (tmp_path / "broken.toml").write_text('format = 1\ntitle = "oops\n')
    result = bulkhead("play", tmp_path / "broken.toml")
    assert result.exit_code == 1
    assert "broken.toml:2" in result.stderr


def test_seats_take_the_characters_named():
    lines = json_lines("play", FILE, "--seat", "guard", "--seat", "chief,medic", commands=["seats"])
    assert [event["text"] for event in lines[1]["events"][:2]] == ["Player 1 (Ruiz)", "Player 2 (Brandt and Osei)"]


def test_the_list_has_the_users_own_scenarios_and_saves(home):
    (home / "scenarios").mkdir(parents=True)
    path = home / "scenarios" / "outpost.toml"
    path.write_bytes(FILE.read_bytes())
    listed = {"id": "outpost", "title": "Outpost", "ruleset": "2d20", "path": str(path), "languages": ["en", "es"]}
    assert json.loads(bulkhead("list", "--json").stdout)[-1] == listed
    assert "Puesto avanzado (2d20, en, es)" in bulkhead("list", "--lang", "es").stdout
    bulkhead("play", "outpost", typed=["wait"])
    assert "Outpost, Turn 2" in bulkhead("list", "--saves").stdout


def test_the_language_is_the_flags_then_the_settings_then_the_locales(monkeypatch):
    assert choose_language() == "en"
    monkeypatch.setenv("LC_ALL", "es_AR.UTF-8")
    assert choose_language() == "es"
    save_settings(Settings(language="en"))
    assert (choose_language(), choose_language("es")) == ("en", "es")


@pytest.mark.parametrize(
    ("stored", "expected"),
    [
        ("{", Settings()),
        ("[]", Settings()),
        ('{"theme": "plaid", "ascii": true, "x": 1}', Settings(ascii=True)),
        (r'{"theme": "\ud800", "\ud800": 1, "ascii": true}', Settings(ascii=True)),
    ],
)
def test_settings_that_cannot_be_read_stay_at_their_defaults(home, stored, expected):
    home.mkdir()
    (home / "settings.json").write_text(stored)
    assert load_settings() == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_edited_on_windows_are_kept(home, encoding):
    home.mkdir()
    (home / "settings.json").write_text('{"theme": "green"}', encoding=encoding)
    assert load_settings() == Settings(theme="green")
