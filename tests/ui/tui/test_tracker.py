import pytest
from msgspec.structs import replace

from engine.core.phrases import place
from engine.world.view import Trace
from tests.ui.tui.tableau import STEALTH, words, zone
from ui.tui.drawing.tracker import draw_tracker

SCOPE = 23
"""Its width in an 11-row tracker, whose middle is then column 11 of row 5."""


def screen(view, beam=None, language="en"):
    return [row.plain for row in draw_tracker(view, words(language), 46, 11, beam)]


def where(sign, rows):
    return [(row.index(sign) - 11, y - 5) for y, row in enumerate(rows) if sign in row[:SCOPE]]


def with_blip(x, y, distance, bearing="n", deck=1):
    zones = (zone(STEALTH.zone, 0, 0), zone("vault", x, y, "named", deck))
    return replace(STEALTH, zones=zones, sounds=(), blips=(Trace("vault", place("vault"), 0, distance, bearing),))


@pytest.mark.parametrize(
    ("x", "y", "distance", "expected"),
    [(0, -1, 4, (0, -5)), (3, 0, 4, (10, 0)), (3, 0, 2, (5, 0)), (-1, 1, 4, (-7, 4)), (0, 2, 1, (0, 1))],
)
def test_a_blip_is_placed_by_bearing_and_range(x, y, distance, expected):
    assert where("◉", screen(with_blip(x, y, distance))) == [expected]


def test_a_blip_on_another_deck_does_not_hide_the_bearer():
    rows = screen(with_blip(0, 0, 1, "below", deck=2))
    assert where("@", rows) == [(0, 0)]
    assert len(where("◉", rows)) == 1
    assert "1 BELOW" in "".join(rows)


def test_a_new_blip_shows_only_once_the_beam_has_passed_it():
    east = with_blip(1, 0, 2, "e")
    assert [bool(where("◉", screen(east, beam))) for beam in (0.2, 0.3)] == [False, True]
    assert "vault" not in "".join(screen(east, 0.2))


def test_every_blip_and_sound_is_also_in_words():
    readout = " ".join(row[SCOPE:].strip() for row in screen(STEALTH))
    assert "◉ 2 NE pump room ◎ 3 NE cold store ≈ 1 S boat lock" in readout


def test_what_cannot_be_listed_is_counted():
    blips = tuple(Trace("galley", place(f"bay {number}"), 0, 1, "n") for number in range(12))
    readout = [row[SCOPE:].strip() for row in screen(replace(STEALTH, blips=blips, sounds=()))]
    assert readout[-2:] == ["◉ 1 N bay 6", "+5"]


@pytest.mark.parametrize(
    ("last_ping", "expected"), [(None, "No sweep yet"), (0, "No movement"), (2, "Swept 2 Turns ago")]
)
def test_an_empty_screen_says_why(last_ping, expected):
    assert expected in "".join(screen(replace(STEALTH, blips=(), last_ping=last_ping)))


def test_spanish_has_its_own_compass():
    assert "2 SO" in "".join(screen(with_blip(-1, 1, 2, "sw"), language="es"))
