import json

import pytest
from textual.binding import Binding
from textual.widgets import Input

from engine.core import BulkheadError
from tests.ui.tui.driver import running
from tests.ui.tui.tableau import Posed
from ui.keys import DEFAULT_KEYS, check_key, read_key
from ui.session import Session
from ui.settings import load_keys, save_keys


def test_no_key_that_edits_the_command_line_can_be_taken_from_it():
    keys = [one.key for one in Binding.make_bindings(Input.BINDINGS) if not one.key.startswith("super+")]
    for key in keys:
        with pytest.raises(BulkheadError, match=r"keys-fixed|keys-for-typing"):
            check_key("map", read_key(key), DEFAULT_KEYS)
    assert "ctrl+w" in keys


async def test_a_key_is_changed_on_screen_and_then_works_and_is_shown(session):
    async with running(session) as player:
        await player.find("keys")
        await player.choose("Sheets and inventory")
        for key, reason in (("m", "needed for typing"), ("ctrl+q", 'key for "Quit"'), ("tab", "menus need")):
            await player.press(key)
            assert (reason in player.text, load_keys()) == (True, DEFAULT_KEYS)
        await player.press("ctrl+g")
        await player.press("escape")
        await player.press("f3")
        assert ("Ctrl+G Crew" in player.text, "F3" in player.text) == (True, False)
        await player.press("ctrl+g")
        assert "INVENTORY" in player.text
        await player.press("ctrl+g")
        await player.press("f1")
        for _ in range(2):
            await player.press("right")
            assert ("F3" in player.text, "Ctrl+G" in player.text) == (False, True)
            await player.press("right")
    assert load_keys() == {**DEFAULT_KEYS, "crew": ("ctrl+g",)}


async def test_one_default_or_all_come_back(home):
    save_keys({"map": ("f6",), "help": ("f2",), "quit": ("f10",)})
    async with running() as player:
        assert "F10 Quit" in player.text
        await player.find("keys")
        await player.choose("The whole map")
        await player.press("enter")
        assert 'key for "Help"' in player.text
        await player.press("escape")
        await player.choose("Quit")
        await player.press("enter")
        assert load_keys() == {**DEFAULT_KEYS, "map": ("f6",), "help": ("f2",)}
        await player.choose("Restore all")
        await player.choose("Yes")
        assert player.app.keys == DEFAULT_KEYS
    assert json.loads((home / "settings.json").read_text()) == {}


async def test_keys_can_be_swapped_and_a_letter_or_a_comma_serves_on_the_map():
    save_keys({"map": ("f1",), "help": ("f2",), "signs": (",", "s"), "quit": ("f10",)})
    async with running(Posed()) as player:
        await player.press("ctrl+q", "f1")
        for key, shown in (("comma", True), ("question_mark", True), ("S", False), ("f2", True)):
            await player.press(key)
            assert (key, player.screen.query_one("#legend").display) == (key, shown)
        assert ", Signs" in player.text
        await player.press("f10")
        assert player.app._exit


async def test_the_cover_names_its_key_and_the_old_one_leaves_it_shut(adventure):
    save_keys({"take_over": ("y",)})
    with Session.new(adventure, language="en", seed=1, players=2) as pair:
        async with running(pair) as player:
            await player.type("1")
            await player.press("space")
            assert "[Y] I am ready" in player.text
            await player.press("y")
            assert "MARIGOLD" in player.text


async def test_long_names_leave_the_way_to_the_rest_on_a_small_screen():
    save_keys({action: (f"ctrl+shift+f{n}",) for n, action in enumerate(("help", "map", "crew", "palette"), 1)})
    async with running(Posed(language="es"), language="es") as player:
        assert player.text.splitlines()[-1].split()[-4:] == ["Esc", "Menú", "Ctrl+Mayús+F4", "Órdenes"]
        await player.click("Órdenes")
        assert "Ctrl+Mayús+F3" in player.text
