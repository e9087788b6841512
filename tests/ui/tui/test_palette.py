import dataclasses

import pytest

from engine.loading.loader import load
from tests.ui.outpost import begin
from tests.ui.tui.driver import running
from tests.ui.tui.tableau import Posed, ask, choice
from ui.session import Session
from ui.session.commands.command_table import FOR_GUESTS, HANDLERS
from ui.settings import Settings, load_settings, save_settings
from ui.tui.screens.palette_items import TYPED, typed_commands


def offered(player):
    return "\n".join(f"{item.label} {item.detail} {item.note.plain}" for item in player.screen.commands())


def test_every_typed_command_is_there_unless_a_key_or_a_setting_stands_for_it():
    elsewhere = {"help", "map", "journal", "tracker", "quit", "language", "set", "debrief"}
    assert {*TYPED, *elsewhere} == {*HANDLERS, "again"}


@pytest.mark.parametrize("language", ["en", "es"])
def test_each_command_has_its_own_description_and_words_that_the_parser_takes_for_it(language):
    with begin(language=language, players=2) as session:
        session.take_over()
        ran = []
        items = list(typed_commands(session, ran.append, ran.append))
        for item in items:
            item.choose()
        names = [name for name in TYPED if name not in ("links", "keep")]
        drawn = [name for name in names if name != "again"]
        read = [session.command(text, drawn).screen for name, text in zip(names, ran, strict=True) if name in drawn]
        assert (read, len({item.detail for item in items})) == (drawn, len(names))


def test_a_guest_and_a_one_life_game_are_not_offered_what_they_would_be_refused():
    def labels(**pose):
        return {item.label.rstrip("…") for item in typed_commands(Posed(**pose), print, print)}

    going_back = {"save", "saves", "load", "delete save", "restart"}
    assert "export" not in FOR_GUESTS
    assert labels() - labels(role="guest") == {*going_back, "export", "settings"}
    assert labels() - labels(one_life=True) == {*going_back, "undo"}


async def test_a_choice_that_the_menu_leaves_out_is_taken_however_fast_it_is_typed():
    async with running(posed := Posed()) as player:
        assert "Ctrl+P Commands" in player.text
        await player.find("tanaka send")
        assert posed.picked == [(next(one.id for one in posed.ask.choices if "Send Tanaka" in one.label),)]


async def test_enter_on_no_words_or_on_no_match_answers_nothing():
    async with running(posed := Posed()) as player:
        await player.find("xyzzy")
        await player.find("")
        assert (posed.picked, "YOU CAN" in player.text) == ([], True)


async def test_a_choice_is_not_given_to_a_question_that_came_while_the_palette_was_open():
    async with running(posed := Posed()) as player:
        await player.press("ctrl+p", *"hide")
        posed.ask = dataclasses.replace(posed.ask, id=posed.ask.id + 1)
        await player.press("enter")
        assert (posed.picked, "The game moved on" in player.text) == ([], True)


async def test_a_command_is_run_and_one_that_needs_more_is_left_on_the_line(session):
    async with running(session) as player:
        await player.find("exits")
        await player.find("save")
        await player.type("door")
        await player.find("restart")
        assert (session.history, player.screen.question_panel.line.value) == (["exits", "save door"], "restart ")


async def test_a_setting_is_changed_and_then_all_is_in_spanish_and_found_without_accents(session):
    async with running(session) as player:
        await player.find("animations")
        assert "✓ Animations: Off" in player.text
        await player.find("espanol")
        assert (load_settings().language, "Ctrl+P Órdenes" in player.text) == ("es", True)
        await player.press("ctrl+p", *"por que")
        assert "El desglose" in player.text
        await player.press(*"xyzzy")
        assert "no hay nada" in player.text


async def test_the_rules_are_those_of_the_game_and_on_the_title_screen_of_both():
    with Session.new(load("second-signal"), language="en", seed=1) as session:
        async with running(session) as player:
            assert "Pushing" not in offered(player)
            await player.find("rule momentum")
            assert "Momentum (" in player.text
    async with running() as player:
        assert "Momentum" in offered(player)
        await player.find("pushing")
        assert "You may push a roll once" in player.text


async def test_markup_stays_text_and_ascii_mode_holds():
    save_settings(Settings(ascii=True))
    label = "[b]Go[/b] to [@click=app.quit]the :smile: [/"
    async with running(posed := Posed(question=ask("Well?", choice(1, label)))) as player:
        await player.press("ctrl+p")
        assert (player.text.isascii(), f"| {label}" in player.text) == (True, True)
        await player.press(*"[/b] go", "enter")
        assert len(posed.picked) == 1


async def test_a_shared_screen_offers_no_secret_and_the_cover_has_no_palette(adventure):
    with Session.new(adventure, language="en", seed=1, players=2) as pair:
        async with running(pair) as player:
            assert "agenda" not in offered(player).split("Language")[0]
            await player.find("cover the screen")
            await player.find("")
            assert ("look away" in player.text, "MARIGOLD" in player.text) == (True, False)
            await player.press("space")
            covert = [one.label for one in pair.ask.choices if one.purpose == "covert"]
            assert covert[0] in offered(player)
            await player.type("ask about the MARIGOLD")
            await player.press("ctrl+u", "ctrl+p", *"MARIGOLD")
            await player.press("escape")
            await player.type("go to hall")
            await player.press("ctrl+p")
            assert (pair.alone, "MARIGOLD" in player.text) == (False, False)
            await player.press("escape")
            assert [secret for secret in ("MARIGOLD", *covert) if secret in offered(player)] == []
