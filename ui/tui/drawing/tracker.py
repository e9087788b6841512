"""The motion tracker: a round scope in Braille dots, with a beam that leaves an afterglow, and its readout."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import atan2, cos, hypot, sin, tau
from typing import NamedTuple

from textual.content import Content
from textual.renderables.digits import DIGITS, DIGITS3X3

from engine.narration import Narrator
from engine.world import Trace, View
from ui.tui.drawing import deck_plan_symbols as symbols
from ui.tui.drawing.canvas import Canvas
from ui.tui.drawing.text import BLANK, Rows, fit, inked, wrap
from ui.tui.themes import BRIGHT, DANGER, FAINT, GLOW, GOOD, QUIET, TEXT

_DOT_BITS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
_DITHER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))
_INKS = (FAINT, QUIET, "$primary 45%", "$primary 70%", GLOW, BRIGHT, "$error")
"""A cell has one colour: that of its brightest dot."""
_GRID, _RIM, _AFTERGLOW, _BEAM, _RIPPLE = 0, 1, 2, 5, 6
_TRAIL = 0.24
"""How far behind the beam the screen still glows, in turns of the circle."""
_RIPPLE_TURNS = 0.5


class _Dot(NamedTuple):
    cell: tuple[int, int]
    bit: int
    x: float
    y: float
    angle: float
    """In turns, clockwise from north."""
    grain: float


class _Echo(NamedTuple):
    mark: symbols.Mark
    age: int
    angle: float
    x: float
    y: float


def draw_tracker(view: View, words: Narrator, width: int, height: int, beam: float | None = None) -> Rows:
    """While a `beam` goes round, from 0 to 1, each new blip appears as it passes. Beyond 1, those blips ring."""
    rows = max(3, min(height, (width - 14) // 2))
    rows -= 1 - rows % 2  # odd, so that there is a centre cell
    across, margin = 2 * rows + 1, [BLANK] * ((height - rows) // 2)
    scope = [*margin, *_scope(tuple(_blips(view, rows)), rows, beam, swept=view.last_ping == 0)]
    readout = _readout(view, words, width - across - 1, height, sweeping=beam is not None and beam < 1)
    return [
        fit(scope[row] if row < len(scope) else BLANK, across + 1) + (readout[row] if row < len(readout) else BLANK)
        for row in range(height)
    ]


def _radius(rows: int) -> float:
    return 2 * rows - 0.5


@lru_cache(maxsize=4)
def _dots(rows: int) -> tuple[_Dot, ...]:
    dots = []
    for down in range(4 * rows):
        for across in range(4 * rows + 2):
            x, y = across - 2 * rows - 0.5, down - 2 * rows + 0.5
            if hypot(x, y) <= _radius(rows) + 0.5:
                bit, grain = _DOT_BITS[down % 4][across % 2], (_DITHER[down % 4][across % 4] + 0.5) / 16
                dots.append(_Dot((across // 2, down // 4), bit, x, y, atan2(x, -y) / tau % 1, grain))
    return tuple(dots)


@lru_cache(maxsize=4)
def _grid(rows: int) -> tuple[tuple[_Dot, int], ...]:
    """The rim with a tick for each hour, a ring at half range, and cross hairs."""
    radius = _radius(rows)
    lit = []
    for dot in _dots(rows):
        out = hypot(dot.x, dot.y)
        off_the_hour = abs((dot.angle * 12 + 0.5) % 1 - 0.5) / 12 * tau * out
        if out > radius - 0.55 or (out > radius - 2.6 and off_the_hour < 0.6):
            lit.append((dot, _RIM))
        elif abs(out - radius / 2) < 0.5 or (0.5 in (dot.x, -dot.y) and round(out) % 2):
            lit.append((dot, _GRID))
    return tuple(lit)


@lru_cache(maxsize=4)
def _afterglow(rows: int) -> tuple[tuple[_Dot, int], ...]:
    """The faint trace of a sweep, which stays for the rest of the Turn."""
    return tuple((dot, max(_GRID, level - 3)) for dot in _dots(rows) if (level := _glow(dot, 1)) is not None)


def place_on_scope(trace: Trace, view: View) -> tuple[float, float]:
    """Its angle in turns, clockwise from north, and its distance as a share of the range."""
    zones = {zone.id: zone for zone in view.zones}
    here, reach = zones[view.zone], max(1, view.tracker_range)
    there = zones.get(trace.zone, here)
    return atan2(there.x - here.x, here.y - there.y) / tau % 1, min(trace.distance, reach) / reach


def _blips(view: View, rows: int) -> Iterator[_Echo]:
    """Oldest first, so that the freshest is drawn on top."""
    traces = [(trace, symbols.SOUND) for trace in view.sounds] + [(trace, symbols.blip(trace)) for trace in view.blips]
    for trace, mark in sorted(traces, key=lambda pair: -pair[0].age):
        angle, share = place_on_scope(trace, view)
        out = (_radius(rows) - 1) * share
        yield _Echo(mark, trace.age, angle, out * sin(angle * tau), -out * cos(angle * tau))


def _glow(dot: _Dot, beam: float) -> int | None:
    behind = beam - dot.angle
    if not 0 <= behind < _TRAIL:
        return None
    if behind * tau * hypot(dot.x, dot.y) < 1.5:
        return _BEAM
    left = 1 - behind / _TRAIL
    return _AFTERGLOW + int(left * 3) if dot.grain < 0.8 * left**2 else None


@lru_cache(maxsize=4)
def _scope(found: tuple[_Echo, ...], rows: int, beam: float | None, *, swept: bool) -> Sequence[Content]:
    lit = list(_grid(rows))
    echoes = [echo for echo in found if echo.age or beam is None or echo.angle <= beam]
    if beam is not None and beam < 1:
        lit += [(dot, level) for dot in _dots(rows) if (level := _glow(dot, beam)) is not None]
    elif swept:
        lit += _afterglow(rows)
    for echo in echoes:
        if echo.mark == symbols.BLIPS[0]:
            size = 4.2 if beam is None else round(1.5 + (beam - echo.angle) % _RIPPLE_TURNS * 14, 1)
            lit += [(dot, _RIPPLE) for dot in _ring(rows, round(echo.x / 2) * 2, round(echo.y / 4) * 4, size)]
    cells: dict[tuple[int, int], tuple[int, int]] = {}
    for dot, level in lit:
        bits, brightest = cells.get(dot.cell, (0, 0))
        cells[dot.cell] = (dot.bit if level == _RIPPLE > brightest else bits | dot.bit), max(level, brightest)
    canvas = Canvas(2 * rows + 1, rows)
    for cell, (bits, level) in cells.items():
        canvas.put(*cell, chr(0x2800 + bits), _INKS[level])
    canvas.put(rows, 0, "N", QUIET)
    canvas.put(rows, rows // 2, *symbols.ACTOR)
    for echo in echoes:
        canvas.put(rows + round(echo.x / 2), rows // 2 + round(echo.y / 4), *echo.mark)
    return canvas.rows()


@lru_cache(maxsize=32)
def _ring(rows: int, x: float, y: float, size: float) -> tuple[_Dot, ...]:
    return tuple(dot for dot in _dots(rows) if abs(hypot(dot.x - x, dot.y - y) - size) < 0.5)


def _large(number: int, ink: str) -> Rows:
    places = [DIGITS.index(digit) * 3 for digit in str(number)]
    return [inked("".join(DIGITS3X3[place + row].ljust(3) for place in places), ink) for row in range(3)]


def _readout(view: View, words: Narrator, width: int, height: int, *, sweeping: bool) -> Rows:
    """Every blip in words, under the range of the nearest fresh one."""
    if sweeping:
        return [BLANK, *wrap(inked(words.text("tui-tracker-sweeping").upper(), BRIGHT), width)]
    blips = sorted(view.blips, key=lambda trace: (trace.age, trace.distance))
    traces = [(trace, symbols.blip(trace)) for trace in blips] + [(trace, symbols.SOUND) for trace in view.sounds]
    entries = [_entry(trace, mark, view, words) for trace, mark in traces]
    if blips and blips[0].age == 0:
        top = _large(blips[0].distance, DANGER)
        top[1] += inked(" " + words.text("tui-tracker-zones", count=blips[0].distance).lower(), QUIET)
        top[2] += inked(" " + words.text("tui-bearing", bearing=blips[0].bearing).upper(), DANGER)
        top += [BLANK] * (sum(map(len, entries)) + len(top) < height)
    elif view.last_ping is None:
        top = [BLANK, *wrap(inked(words.text("tui-tracker-idle"), QUIET), width), BLANK]
    else:
        ink = QUIET if view.last_ping else GOOD
        top = [BLANK, *wrap(inked(words.text("tui-tracker-swept", turns=view.last_ping), ink), width), BLANK]
    if len(top) + sum(map(len, entries)) > height:
        entries = [[Content(" ").join([entry[0], entry[1][2:]])] for entry in entries]
    rows = top + [row for entry in entries for row in entry]
    if len(rows) > height > len(top):
        rows[height - 1 :] = [inked(f"+{len(rows) - height + 1}", QUIET)]
    return [fit(row, width) for row in rows]


def _entry(trace: Trace, mark: symbols.Mark, view: View, words: Narrator) -> Rows:
    distance = f"{view.tracker_range}+" if trace.distance > view.tracker_range else str(trace.distance)
    where = f"{distance} {words.text('tui-bearing', bearing=trace.bearing).upper()}"
    name = inked(words.say(trace.name), QUIET if trace.age else TEXT)
    return [inked(f"{mark.sign} {where}", mark.ink), name.pad_left(2)]
