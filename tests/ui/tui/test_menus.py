"""From the title screen to the debrief, and the menus on the way."""

import shutil
import subprocess
import sys

import pytest
from msgspec.structs import replace

from saves.listing import list_saves
from tests.ui.outpost import ROOT
from tests.ui.tui.driver import TENDER, running
from tests.ui.tui.tableau import DEBRIEF, STORY, Posed, person
from ui.session import Session
from ui.session.seat.debrief import Position
from ui.settings import load_settings


@pytest.fixture
def shelf(home):
    (home / "scenarios").mkdir(parents=True)
    shutil.copy(TENDER, home / "scenarios")
    return home / "scenarios"


def test_the_title_screen_offers_a_game_without_loading_the_rules_or_fluent(adventure):
    Session.new(adventure, language="en", players=2).close()
    code = """
import asyncio, sys, ui.cli.front_ends
from tests.ui.tui.driver import running

async def look():
    async with running() as player:
        return "Tender · Turn 1 · 2 players" in player.text

print(asyncio.run(look()), *{"pydantic", "engine.game.game", "ui.session", "fluent.syntax"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True) == "True\n"


async def test_a_whole_game_from_the_title_screen_to_the_debrief_and_back(shelf, home):
    async with running() as player:
        for label in ("New game", "Tender", "Begin"):
            await player.choose(label)
        await player.type("go to hall", "go to dock")
        assert "The tender drops away." in player.text
        await player.type("1")
        assert all(words in player.text for words in ("ALL ACCOUNTED FOR", "MARIGOLD", "LARKSPUR"))
        await player.choose("Export")
        assert "Hide the LARKSPUR." in next(home.rglob("*.md")).read_text("utf-8")
        await player.choose("Title screen")
        assert "Saved games" in player.text
        assert "Continue" not in player.text


async def test_a_long_debrief_scrolls_above_its_choices_and_a_long_turn_of_the_replay_says_how_to_read_on():
    frame = replace(DEBRIEF.frames[0], lines=STORY)
    long = replace(DEBRIEF, text="And then.\n" * 20, frames=(frame,))
    async with running(Posed(question=None, ending=DEBRIEF.ending, debrief=lambda: long)) as player:
        assert ("Title screen" in player.text, "Ilves" in player.text) == (True, False)
        await player.press("pagedown", "pagedown")
        assert "Ilves" in player.text
        await player.choose("Replay")
        assert "▼ More: ↓" in player.text


async def test_the_replay_tells_an_enemy_from_someone_who_means_no_harm():
    first = DEBRIEF.frames[0]
    frame = replace(first, positions=(*first.positions, Position(person("cook"), "galley", False, False)))
    over = Posed(question=None, ending=DEBRIEF.ending, debrief=lambda: replace(DEBRIEF, frames=(frame,)))
    async with running(over) as player:
        await player.choose("Replay")
        assert "! stalker: cold store, stalking  & cook: galley" in player.text


async def test_the_set_up_is_the_game_that_starts(shelf):
    async with running() as player:
        for label in ("New game", "Tender", "Ana", "Begin"):
            await player.choose(label)
        assert "at least one character" in player.text
        for label in ("Bo", "Ana", "One life", "Begin"):
            await player.choose(label)
        session = player.app.session
        assert [session.game.plays(seat) for seat in session.seats] == [["ana"], ["bo"]]
        assert session.one_life


async def test_a_broken_scenario_says_where_it_is_broken(shelf):
    (shelf / "torn.toml").write_text("format = 1\ntitle = [/]\n")
    async with running() as player:
        await player.choose("New game")
        await player.choose("torn")
        assert "title = [/]" in player.text


async def test_continue_takes_up_the_latest_game_where_it_was_left(session):
    session.pick("go:hall")
    session.close()
    async with running() as player:
        await player.press("enter", "enter")
        assert player.app.session.view.zone == "hall"


async def test_a_save_that_is_damaged_is_refused_with_the_cause(session, home):
    (home / "saves" / f"torn{session.path.suffix}").write_text("not a save")
    async with running() as player:
        await player.choose("Saved games")
        await player.choose("torn")
        assert player.app.session is None
        assert player.app.words.say(next(save.trouble for save in list_saves() if save.trouble))[:20] in player.text


async def test_the_last_good_copy_of_a_torn_save_is_offered_and_the_save_left_alone(session):
    session.pick("go:hall")
    session.close()
    torn = session.path.read_bytes()[:5000]
    session.path.write_bytes(torn)
    async with running() as player:
        assert "Cannot be read" in player.text
        await player.choose("Continue")
        assert "Play on from that" in player.text
        await player.choose("Yes")
        assert player.app.session.view.zone == "hall"
    assert session.path.read_bytes() == torn


async def test_a_save_is_deleted_only_after_a_yes(session):
    session.close()
    async with running() as player:
        await player.choose("Saved games")
        await player.press("d")
        await player.press("enter")
        assert len(list_saves()) == 1
        await player.press("d")
        await player.choose("Yes")
        assert list_saves() == []
        assert "Tender" not in player.text


async def test_a_save_that_is_being_played_is_not_deleted(session):
    async with running() as player:
        await player.choose("Saved games")
        await player.press("d")
        await player.choose("Yes")
        assert "is open in another game" in " ".join(player.text.replace("┃", "").split())
    assert session.path.exists()


async def test_a_named_save_can_be_gone_back_to(session):
    async with running(session) as player:
        await player.press("escape")
        await player.choose("Save, load")
        await player.choose("under a name")
        await player.type("[/] first")
        await player.press("escape")
        await player.press("escape")
        await player.type("go to hall", "saves")
        await player.choose("[/] first")
        await player.choose("Yes")
        assert session.view.zone == "cabin"
        assert "STEALTH" in player.text


async def test_settings_take_effect_at_once_in_a_game_and_are_kept(session):
    async with running(session) as player:
        await player.type("settings")
        for label in ("Theme", "ASCII", "Language"):
            await player.choose(label)
        assert "Verde" in player.text
        await player.press("escape")
        assert "Aquí nada es [b]código[/b]." in player.text
        assert "─" not in player.text
    assert (load_settings().theme, load_settings().ascii, load_settings().language) == ("green", True, "es")


async def test_a_typed_setting_undoes_one_just_chosen_on_the_screen(session):
    async with running(session) as player:
        await player.type("settings")
        await player.choose("Theme")
        await player.press("escape")
        await player.type("set theme amber")
        assert player.app.theme == "amber"


async def test_a_setting_that_cannot_be_kept_says_so_and_holds_for_now(home):
    home.write_text("a file where the folder should be")
    async with running() as player:
        await player.choose("Settings")
        await player.choose("Theme")
        assert player.app.theme == "green"
        assert "settings.json" in "".join(row.plain.strip() for row in player.screen.query_one("#notice").rows)


async def test_a_long_menu_takes_two_digits_and_down_leaves_a_field_for_its_menu():
    async with running() as player:
        for label in ("Characters", "year-zero"):
            await player.choose(label)
        await player.press("1", "1")
        assert "▸11" in player.text
        await player.choose("Name")
        assert "▸" not in player.text
        await player.press("down")
        assert "▸1 Random name" in player.text


async def test_a_checkpoint_is_deleted_from_its_list_once_that_is_confirmed(session):
    session.command("save [b]door")
    async with running(session) as player:
        await player.type("saves")
        await player.press("d")
        assert "First move to" in player.text
        for answer, left in (("No", ["act 1", "[b]door"]), ("Yes", ["act 1"])):
            await player.press("3")
            await player.press("d")
            assert 'Delete "[b]door"?' in player.text
            await player.choose(answer)
            assert [point.name for point in session.checkpoints] == left
        assert "door" not in player.text
