import json

import pytest

from tests.ui.outpost import FILE, bulkhead
from ui.settings import Settings, load_settings


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.json"


@pytest.mark.parametrize(
    ("stored", "fault"),
    [
        (b'{\n "theme": "green",\n "ascii": true,\n}', "is not valid JSON, at or just before line"),
        (b'["green"]', "does not hold settings"),
        (b'{"theme": "\xe1mbar"}', "It needs UTF-8"),
    ],
)
def test_a_file_that_cannot_be_read_is_told_of_and_never_rewritten(file, stored, fault):
    file.write_bytes(stored)
    result = bulkhead("play", FILE, typed=["set animations off"])
    assert result.stderr.startswith(str(file))
    assert (result.exit_code, result.stderr.count(fault), fault in result.stdout) == (0, 1, True)
    assert fault in bulkhead("resume").stderr
    assert "no se ha tocado" in bulkhead("list", "--lang", "es").stderr
    assert file.read_bytes() == stored


def test_names_and_values_are_understood_however_they_are_spelled(file):
    file.write_text('{"Language": "ES", "hand-over": "Off", "theme": " Green", "ASCII": "true"}')
    assert load_settings() == Settings(language="es", theme="green", ascii=True, hand_over=False)
    assert bulkhead("list").stderr == ""


@pytest.mark.parametrize(
    ("stored", "fault"),
    [
        ('{"theme": "plaid"}', 'gives "theme" the value "plaid", so its default applies. It takes: amber, green'),
        ('{"colour": "green"}', 'has "colour", which is not a setting'),
        ('{"hand-over": true, "hand_over": false}', 'gives "hand_over" two different values'),
    ],
)
def test_a_setting_that_is_not_understood_is_told_of_and_kept_when_another_changes(file, stored, fault):
    file.write_text(stored)
    assert fault in bulkhead("play", FILE, typed=["set animations off"]).stderr
    assert json.loads(file.read_text()) == json.loads(stored) | {"animations": False}


def test_a_change_replaces_every_spelling_of_its_setting(file):
    file.write_text('{"Hand-Over": false}')
    bulkhead("play", FILE, typed=["set hand-over on"])
    assert json.loads(file.read_text()) == {"hand_over": True}
