"""The play screen, by keyboard and by mouse."""

from functools import partial

import pytest
from msgspec.structs import replace
from textual import events

from engine.core.phrases import place
from engine.narration.narrator import Line
from engine.narration.paragraphs import FIRST_SIGHT
from engine.world.view import Trace
from tests.ui.tui.driver import LARGE, running
from tests.ui.tui.tableau import STEALTH, STORY, Posed, ask, choice
from ui.settings import Settings, save_settings
from ui.tui.app import Bulkhead


async def test_a_number_only_shows_a_choice_and_enter_takes_it():
    posed = Posed()
    async with running(posed) as player:
        await player.press("5")
        assert (posed.picked, "▸5 Search" in player.text, "7 dice" in player.text) == ([], True, True)
        await player.press("enter")
        assert posed.picked == [("pick:5",)]


async def test_a_key_or_a_click_repeated_does_not_answer_the_next_question():
    posed = Posed()
    async with running(posed) as player:
        await player.press("1", "enter", "enter", "enter")
        await player.press("down", "down", "enter", "enter")
        await player.click("Hide", times=2)
        await player.press("enter")
        assert posed.picked == [("pick:1",), ("pick:2",), ("pick:4",)]


async def test_the_rest_of_the_choices_are_behind_more_and_escape_comes_back():
    posed = Posed()
    async with running(posed) as player:
        await player.click("More (4)")
        await player.press("escape")
        assert "Tell Ilves" not in player.text
        await player.type("0", "10")
        assert posed.picked == [("pick:10",)]
        assert "Go to the galley" in player.text


async def test_several_picks_are_ticked_and_then_sent_together():
    posed = Posed(question=ask("Which?", choice(1, "Red"), choice(2, "Green"), choice(3, "Blue"), most=2))
    async with running(posed) as player:
        await player.type("3", "2", "1", "2")
        assert "[✓] Red" in player.text
        assert "[ ] Green" in player.text
        await player.type("0")
        assert posed.picked == [("pick:1", "pick:3")]


async def test_at_a_keypad_a_number_is_a_code_and_not_a_choice():
    typed = []
    posed = Posed(question=ask("Code?", choice(1, "Give up"), choice(2, "Key 0"), kind="keypad"))
    posed.command = lambda text, screens: typed.append(text) or posed.pick("typed")
    async with running(posed) as player:
        await player.type("1")
        assert (typed, posed.picked) == (["1"], [("typed",)])


async def test_a_room_is_travelled_to_by_a_click_or_from_the_map():
    posed = Posed()
    async with running(posed, LARGE) as player:
        await player.click("boat  ╎")
        await player.press("f2")
        await player.press("pagedown", "enter")
        assert posed.picked == [("go:boat lock",), ("go:sump",)]


async def test_the_map_zooms_and_pans():
    async with running(Posed()) as player:
        await player.press("f2")
        await player.press("minus", "minus")
        assert "[T•galley]" in player.text
        before = player.text.splitlines()
        await player.press("shift+down")
        assert player.text.splitlines()[1:10] == before[3:12]


async def test_long_news_is_shown_from_its_start_and_paged_through():
    log = [Line("said", f"Line {number}.") for number in range(50)]
    async with running(Posed(log=log, fresh=20)) as player:
        assert player.text.splitlines()[1].startswith(" Line 20.")
        assert "▼ More" in player.text
        await player.press("enter", "enter")
        assert "Line 49." in player.text
        assert "▼ More" not in player.text
        await player.press(*["pageup"] * 9)
        assert player.text.splitlines()[1].startswith(" Line 0.")


async def test_a_first_sighting_clears_the_page_and_what_follows_waits():
    log = [Line("said", "Old news."), Line(FIRST_SIGHT, "It is tall.", "danger"), Line("said", "It leaps.")]
    async with running(Posed(log=log, fresh=1)) as player:
        assert [text in player.text for text in ("Old", "It is tall.", "It leaps.", "▼ More")] == [0, 1, 0, 1]
        await player.press("enter")
        assert ("It leaps." in player.text, "▼ More" in player.text) == (True, False)


async def test_only_the_lines_in_view_of_a_long_log_are_read():
    read = set()

    class Long:
        def __len__(self):
            return 5_000

        def __getitem__(self, at):
            read.add(at)
            return Line("said", f"Line {at}.")

    async with running(Posed(log=Long(), fresh=4_998)) as player:
        assert "Line 4999." in player.text
    assert min(read) > 4_950


async def test_any_key_skips_the_sweep_and_still_does_its_own_job(monkeypatch):
    monkeypatch.setattr("ui.tui.widgets.tracker._SECONDS", 3_600)
    async with running(Posed(log=(*STORY, Line("ping", "Movement.", "cue")))) as player:
        assert "SWEEPING" in player.text
        await player.press("2")
        assert "◉ 2 NE" in player.text
        assert "▸2 Go to the galley" in player.text
        await player.press("f5")
        assert "DECK 1" in player.text


async def test_lines_typed_faster_than_the_screen_keep_their_order(session):
    async with running(session) as player:
        await player.press(*"lookk", "backspace", "enter", *"exits", "enter", *"go")
        assert (list(session.history), player.screen.question_panel.line.value) == (["look", "exits"], "go")


async def test_a_mistyped_command_is_explained_and_costs_nothing(session):
    async with running(session) as player:
        question, lines = session.ask, len(session.log)
        await player.type("frobnicate [/]")
        assert "› frobnicate [/]" in player.text
        assert player.screen.query_one("#notice").rows
        assert (session.ask, len(session.log)) == (question, lines)
        await player.type("go to hall")
        assert session.view.zone == "hall"
        assert not player.screen.query_one("#notice").rows


async def test_enter_reads_on_past_a_line_that_was_refused(session):
    session.command("; ".join(["look"] * 12))
    async with running(session) as player:
        await player.type("frobn")
        assert "▼ More" in player.text
        await player.press(*["enter"] * 12)
        assert "▼ More" not in player.text
        assert player.screen.question_panel.line.value == "frobn"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
async def test_every_line_of_a_paste_is_kept_and_none_runs_before_enter(session, newline):
    async with running(session) as player:
        player.app.post_message(events.Paste(newline.join(["wait", "", "wait", "wait", ""])))
        await player.settle()
        assert (player.screen.question_panel.line.value, session.view.turn) == ("wait; wait; wait", 1)
        await player.press("enter")
        assert session.view.turn == 4


async def test_a_paste_that_is_too_long_is_refused_whole(session):
    async with running(session) as player:
        player.app.post_message(events.Paste("wait\n" * 10_000))
        await player.settle()
        await player.press("enter")
        assert "500" in player.text
        assert session.view.turn == 1


def test_a_fault_in_a_screen_is_raised_and_no_variable_is_printed(session, monkeypatch, capfd):
    def fail(screen):
        secret = "synthetic".upper()
        raise ZeroDivisionError(len(secret))

    monkeypatch.setattr("ui.tui.screens.play.PlayScreen.update", fail)
    app = Bulkhead(session, "en")
    monkeypatch.setattr(app, "run", partial(app.run, headless=True))
    with pytest.raises(ZeroDivisionError):
        app.play()
    assert "SYNTHETIC" not in "".join(capfd.readouterr())


async def test_the_scenario_and_what_is_pasted_are_only_ever_text(session):
    async with running(session, LARGE) as player:
        assert "Nothing [b]here[/b] is markup. [/]" in player.text
        await player.type("1")
        assert "A stencil reads $primary." in player.text
        player.app.post_message(events.Paste("\x1b[31m[/]"))
        await player.settle()
        assert "› \ufffd[31m[/]" in player.text
        for key in ("f2", "f3"):
            await player.press(key)
            assert "[/]hall" in player.text.lower()
            await player.press("escape")


async def test_up_recalls_commands_and_tab_completes_them(session):
    async with running(session) as player:
        await player.type("look", "exits")
        await player.press("up", "up")
        assert player.screen.question_panel.line.value == "look"
        await player.press("escape", *"inven", "tab")
        assert player.screen.question_panel.line.value == "inventory"
        await player.press("enter")
        assert " INVENTORY" in player.text


async def test_a_typed_change_of_language_or_theme_reaches_the_whole_screen(session):
    async with running(session) as player:
        await player.type("set theme green", "language es")
        assert player.app.theme == "green"
        assert all(words in player.text for words in ("SIGILO", "F1 Ayuda", "camarote", "Aquí nada es"))


async def test_any_size_is_safe_and_the_screen_comes_back_as_it_was():
    async with running(Posed()) as player:
        before = player.text
        for size in ((1, 1), (20, 6), (45, 50), (200, 10), (250, 70), (80, 24)):
            await player.resize(size)
        assert player.text == before


async def test_ascii_drawing_leaves_no_symbol_on_any_screen():
    save_settings(Settings(ascii=True, animations=False))
    async with running(Posed(), LARGE) as player:
        assert player.text.isascii()
        for key in ("f2", "f3", "escape"):
            await player.press(key)
            assert player.text.isascii()
            await player.press("escape")


async def test_no_color_leaves_no_colour_and_the_highlight_still_shows(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with running(Posed()) as player:
        await player.press("down")
        styles = {segment.style for strip in player.strips for segment in strip if segment.style}
        assert all(colour is None or colour.is_default for style in styles for colour in (style.color, style.bgcolor))
        assert "▸1 Go to the bunk room" in player.text


async def test_the_question_is_dimmed_until_the_news_has_been_read_through_once():
    log = [Line("said", f"Line {number}.") for number in range(50)]
    async with running(Posed(log=log, fresh=30)) as player:
        dimmed = []
        for key in ("down", "pagedown", "pageup"):
            await player.press(key)
            dimmed.append(player.screen.question_panel.has_class("-early"))
        assert dimmed == [True, False, False]


async def test_a_blip_on_another_deck_is_flagged_and_the_map_says_where_a_ladder_leads():
    view = replace(STEALTH, blips=(Trace("sump", place("sump"), 0, 2, "below"),))
    async with running(Posed(view)) as player:
        assert "DECK 1  ▼2 ◉" in player.text
        await player.press("f2")
        await player.press("left")
        assert "▼ sump" in player.text


async def test_a_long_group_of_choices_opens_with_its_letter():
    orders = tuple(choice(number, f"Order {number}") for number in range(3, 33))
    posed = Posed(question=ask("Well?", choice(1, "Wait"), more=(("Doors", (choice(2, "Peek"),)), ("Orders", orders))))
    async with running(posed) as player:
        await player.type("0")
        assert ("Peek" in player.text, "a Orders (30)…" in player.text, "Order 3" in player.text) == (True, True, False)
        await player.type("a", "17")
        assert posed.picked == [("pick:17",)]


async def test_a_choice_made_before_a_secret_has_been_on_the_page_only_reads_on():
    posed = Posed(
        log=[*(Line("said", f"Line {number}.") for number in range(20)), Line("said", "Psst.", "secret")], fresh=0
    )
    async with running(posed) as player:
        await player.type("1")
        assert (posed.picked, "Psst." in player.text) == ([], True)
        await player.type("1")
        assert posed.picked == [("pick:1",)]


async def test_something_heard_in_this_zone_stays_on_the_screen():
    view = replace(STEALTH, sounds=(Trace(STEALTH.zone, place(STEALTH.zone), 0, 0, "here"),))
    async with running(Posed(view)) as player:
        assert "just heard in here" in player.text
