import re
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, strategies as st
from msgspec.structs import replace
from textual.color import Color

import ui.tui
from engine.core.events import Tone
from engine.narration.narrator import Line
from engine.text.catalogues import message_files, read_messages
from engine.world.view import Meter, SheetSection
from tests.ui.tui.tableau import COMBAT, DICE, STEALTH, label, prose, words
from ui.locales import LOCALES
from ui.tui.ascii import to_ascii
from ui.tui.drawing import sheets as dossier
from ui.tui.drawing.crew import draw_crew, draw_order, gauge
from ui.tui.drawing.status import draw_status
from ui.tui.drawing.story import draw_dice, draw_line
from ui.tui.drawing.tracker import draw_tracker
from ui.tui.themes import THEMES

SOURCE = "".join(file.read_text("utf-8") for file in Path(ui.tui.__file__).parent.rglob("*.py"))


def plain(rows):
    return [row.plain.rstrip() for row in rows]


def test_dice_tell_hits_banes_and_kinds_apart_without_colour():
    assert plain(draw_dice(DICE, words(), 40)) == ["▐2▌▐6✓▌▐4▌  stress▐3▌▐1!▌"]


def test_dice_wrap_by_whole_dice():
    assert plain(draw_dice(DICE, words(), 11)) == ["▐2▌▐6✓▌▐4▌", "stress▐3▌", "▐1!▌"]


@pytest.mark.parametrize("tone", Tone.__args__)
def test_text_that_looks_like_markup_is_shown_as_it_is(tone):
    text = "[/] [B]X[/B] {Y} $Z \\[ <B>"
    assert text in draw_line(Line("said", text, tone), None, words(), 60)[0].plain


@pytest.mark.parametrize(
    ("value", "maximum", "expected"), [(3, 4, "▰▰▰▱"), (7, 12, "7/12"), (2, None, "2"), (5, 4, "5/4"), (-1, 4, "-1/4")]
)
def test_a_meter_is_pips_where_they_fit(value, maximum, expected):
    assert gauge(Meter("m", label("M"), value, maximum), 6).plain == expected


def test_a_condition_with_no_row_of_its_own_is_flagged():
    assert plain(draw_crew(STEALTH, words(), 35, 4))[-1] == "  Trembling"
    assert re.fullmatch("T Tanaka .* !", plain(draw_crew(STEALTH, words(), 35, 3))[-1])


def test_the_order_says_who_is_acting_and_who_is_engaged():
    assert plain(draw_order(COMBAT, words(), 30, 8)) == [
        "✓  2 stalker !",
        "  Engaged: Marsh · Wounds 2",
        "▸  4 Marsh          slow, fast",
        "   7 Ilves",
        "  10 stalker !",
    ]


def test_a_long_order_keeps_the_one_acting_in_view():
    assert plain(draw_order(COMBAT, words(), 30, 2))[0].startswith("▸  4 Marsh")


def test_a_countdown_outlasts_the_objective_on_a_narrow_screen():
    (row,) = plain(draw_status(STEALTH, "Title", "", words(), 34, roomy=False))
    assert row.endswith("Air 14")
    assert "★" not in row


def test_the_place_of_an_objective_comes_first_where_its_sentence_is_cut_unless_the_crew_are_there():
    assert "★ Pump room: R" in draw_status(STEALTH, "Title", "", words(), 44, roomy=False)[0].plain
    assert (
        "★ Restart" in draw_status(replace(STEALTH, zone="pump room"), "Title", "", words(), 44, roomy=False)[0].plain
    )


def test_a_sheet_lists_gear_once_when_the_rules_have_a_section_for_it():
    mate = STEALTH.crew[0]
    sheet = replace(mate.sheet, sections=(SheetSection(label("Gear"), (label("Bolt gun, damage 3"),)),))
    rows = "\n".join(plain(dossier.draw_sheet(replace(mate, sheet=sheet), STEALTH, words(), 76, 0)))
    assert (rows.count("GEAR"), "motion tracker (in hand)" in rows) == (1, True)


DRAWINGS = [draw_crew, draw_order, draw_tracker, dossier.draw_inventory, dossier.draw_objectives, dossier.draw_journal]


@given(
    st.sampled_from([*DRAWINGS, partial(dossier.draw_sheet, COMBAT.crew[0])]),
    st.sampled_from([STEALTH, COMBAT, replace(STEALTH, crew=(), objectives=(), findings=(), tracker_range=0)]),
    st.sampled_from(["en", "es"]),
    st.integers(24, 130),
    st.integers(1, 40),
)
def test_nothing_is_drawn_wider_than_its_panel(draw, view, language, width, height):
    assert all(row.cell_length <= width for row in draw(view, words(language), width, height))


def test_every_symbol_has_an_ascii_stand_in():
    wording = "".join(file.read_text("utf-8") for file in LOCALES.rglob("*.ftl"))
    assert {char for char in SOURCE + wording if not (to_ascii(char).isascii() or char.isalpha())} == set()


def test_both_languages_have_the_same_messages():
    english, spanish = (
        {key for file in message_files(language, (LOCALES,)) for key in read_messages(file)}
        for language in ("en", "es")
    )
    assert english == spanish


def luminance(colour):
    channels = [c / 12.92 if c <= 0.03928 else ((c + 0.055) / 1.055) ** 2.4 for c in Color.parse(colour).normalized]
    return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]


@pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.name)
def test_every_ink_for_words_has_the_contrast_that_wcag_asks(theme):
    inks = [theme.foreground, theme.primary, theme.secondary, theme.warning, theme.error, theme.success, theme.accent]
    weakest = (min(map(luminance, inks)) + 0.05) / (luminance(theme.surface) + 0.05)
    assert weakest >= (7 if theme.name == "contrast" else 4.5)


def test_the_place_of_an_objective_is_not_given_twice():
    goal = replace(STEALTH.objectives[1], text=prose("Go to the pump room, and restart whatever has stopped there."))
    row = draw_status(replace(STEALTH, objectives=(goal,)), "Title", "", words(), 64, roomy=False)[0].plain
    assert "★ Go to the pump room" in row
