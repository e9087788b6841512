"""Keys in the settings file."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

from engine.core import BulkheadError
from engine.narration import Narrator
from ui.keys import ACTIONS, DEFAULT_KEYS, action_name, check_key, key_name, keymap_with, read_key
from ui.settings import Settings, load_keys, load_settings, save_keys, save_settings, settings_faults


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.json"


def faults():
    return [Narrator("en").say(fault) for fault in settings_faults()]


def test_the_manual_lists_every_action_and_its_example_works(file):
    page = (Path(__file__).parents[2] / "docs" / "playing.md").read_text("utf-8").partition("### Changing keys")[2]
    assert [action for action in ACTIONS if f"`{action}`" not in page] == []
    file.write_text(re.search(r"```json(.*?)```", page, re.DOTALL)[1])
    changed = {"map": ("ctrl+g",), "help": ("f1", "alt+h"), "zoom_in": ("i",)}
    assert (load_keys(), faults()) == (DEFAULT_KEYS | changed, [])


@pytest.mark.parametrize("language", ["en", "es"])
def test_each_action_has_a_name_and_its_default_can_be_written_as_it_is_shown(language):
    words = Narrator(language)
    assert len({words.say(action_name(action)) for action in ACTIONS}) == len(ACTIONS)
    for keys in DEFAULT_KEYS.values():
        assert tuple(read_key(key_name(key, words)) for key in keys) == keys


@pytest.mark.parametrize(
    ("written", "keys"),
    [
        ("Ctrl-G", ("ctrl+g",)),
        ("^g", ("ctrl+g",)),
        (" Shift + Control + Page Up", ("ctrl+shift+pageup",)),
        ("F6, f7", ("f6", "f7")),
        (",", (",",)),
        ("+, ,", ("+", ",")),
        (["Ñ", "plus"], ("ñ", "+")),
        ("n\N{COMBINING TILDE}", ("ñ",)),
        (None, ("+", "=")),
    ],
)
def test_keys_are_understood_however_they_are_spelled(file, written, keys):
    file.write_text(json.dumps({"Keys": {"Zoom-In": written}}))
    assert (load_keys()["zoom_in"], faults()) == (keys, [])


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ({"mapp": "f6"}, '"mapp", which is not an action'),
        ({"map": "hyper+g"}, 'the key "hyper+g", so its default applies. That is not a key'),
        ({"map": 6}, "That is not a key"),
        ({"map": ""}, "That is not a key"),
        ({"map": []}, "That is not a key"),
        ({"map": "m"}, "needed for typing"),
        ({"map": ["f6", "ctrl+a"]}, 'the key "ctrl+a", so its default applies. It is needed for typing'),
        ({"map": "ctrl+m"}, "sends it as Enter"),
        ({"take_over": "enter"}, "menus need that key"),
        ({"delete_save": "space"}, "menus need that key"),
        ({"map": "f1"}, 'already the key for "Help"'),
        ({"signs": "f9"}, 'already the key for "Quit"'),
    ],
)
def test_an_entry_with_a_fault_is_told_of_and_kept_and_costs_no_other(file, entry, fault):
    file.write_text(json.dumps({"theme": "green", "keys": {"quit": "f9", **entry}}))
    assert [fault in told for told in faults()] == [True]
    assert (load_keys(), load_settings()) == (DEFAULT_KEYS | {"quit": ("f9",)}, Settings(theme="green"))
    save_keys({"crew": ("f8",)})
    save_settings(Settings(ascii=True), ["ascii"])
    kept = {"theme": "green", "ascii": True, "keys": {"quit": "f9", **entry, "crew": "f8"}}
    assert json.loads(file.read_text()) == kept


def test_an_action_that_is_given_twice_is_told_of(file):
    file.write_text('{"keys": {"map": "f6", "map": "f7"}}')
    assert (load_keys()["map"], ["two different values" in told for told in faults()]) == (("f7",), [True])


def test_keys_in_another_shape_are_never_written_over(file):
    file.write_text(stored := '{"keys": ["map", "f6"]}')
    with pytest.raises(BulkheadError, match="keys-not-an-object"):
        save_keys({"map": ("f7",)})
    assert (file.read_text(), load_keys(), len(faults())) == (stored, DEFAULT_KEYS, 1)


@settings(max_examples=40)
@given(st.dictionaries(st.sampled_from(list(ACTIONS)), st.tuples(st.sampled_from(["f1", "f2", "f6", "d", "space"]))))
def test_no_changes_leave_an_action_without_a_key_that_is_its_own(changes):
    keymap, refused = keymap_with(changes)
    assert keymap == DEFAULT_KEYS | {action: keys for action, keys in changes.items() if action not in refused}
    for action, keys in keymap.items():
        for key in keys:
            check_key(action, key, keymap)
