"""A deck plan as SVG."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping
from html import escape
from math import hypot

from ui.reports.deck_plan import SIGNS, Link, Plan, Room

_WIDTH, _HEIGHT = 132, 72
_ACROSS, _DOWN = 178, 112
_MARGIN, _HEADING = 36, 34
_TEXT, _FAINT, _BACKGROUND, _CREW, _FOE = "#dbe4ec", "#97a6b4", "#11161c", "#7ddba1", "#ffb3ad"
_STROKES = {
    "open": 'stroke="#7f93a5" stroke-width="7"',
    "door": 'stroke="#58a6c9" stroke-width="3"',
    "hatch": 'stroke="#b592e6" stroke-width="3"',
    "duct": 'stroke="#97a6b4" stroke-width="2" stroke-dasharray="2 4"',
    "lift": 'stroke="#7ddba1" stroke-width="5" stroke-dasharray="2 2"',
    "wall": 'stroke="#4a5866" stroke-width="1"',
    "locked": 'stroke="#d9b04f" stroke-width="3" stroke-dasharray="9 3"',
    "sealed": 'stroke="#e5655c" stroke-width="3" stroke-dasharray="9 3 2 3"',
}
_MARKS = {"crew": ("@", _CREW), "npcs": ("!", _FOE)}


def plan_svg(plan: Plan, heat: Mapping[str, int] | None = None) -> str:
    """The more `heat` a zone has, the redder it is drawn."""
    centres: dict[Room, tuple[int, int]] = {}
    labels: list[str] = []
    top = _MARGIN
    for heading, rooms in plan.decks.items():
        if heading:
            labels.append(_text(_MARGIN, top + 12, heading, _TEXT, 16, "start"))
            top += _HEADING
        for room in rooms:
            centres[room] = _MARGIN + room.column * _ACROSS + _WIDTH // 2, top + room.row * _DOWN + _HEIGHT // 2
        top += (max(room.row for room in rooms) + 1) * _DOWN
    width = max(4 * _ACROSS, max(x for x, _ in centres.values()) + _WIDTH // 2 + _MARGIN)
    legend = plan.legend | ({"stairs": plan.stairs} if any(link.joins_decks for link in plan.links) else {})
    per_row = (width - _MARGIN) // 160
    height = top + 24 * -(-len(legend) // per_row) + 8
    hottest = max((heat or {}).values(), default=1)
    parts = [
        f"<title>{_escaped(plan.title)}</title>",
        f'<rect width="{width}" height="{height}" fill="{_BACKGROUND}"/>',
        *(_link(link, centres[link.one], centres[link.other]) for link in plan.links if not link.joins_decks),
        *(part for room, at in centres.items() for part in _room(room, *at, (heat or {}).get(room.id, 0), hottest)),
        *_stairs(plan, centres),
        *labels,
        *_legend(legend, top, per_row),
    ]
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    body = "\n".join(parts)
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} role="img" font-family="sans-serif">\n{body}\n</svg>\n'


def _link(link: Link, start: tuple[int, int], end: tuple[int, int]) -> str:
    """Curves a border between zones that are not adjacent, so that it does not seem to end at one between them."""
    (x1, y1), (x2, y2) = start, end
    apart = max(abs(link.one.column - link.other.column), abs(link.one.row - link.other.row))
    bow = 130 / hypot(x2 - x1, y2 - y1) if apart > 1 else 0
    bend = f"{(x1 + x2) / 2 + 1.3 * abs(y2 - y1) * bow:.0f} {(y1 + y2) / 2 + abs(x2 - x1) * bow:.0f}"
    return f'<path d="M{x1} {y1} Q{bend} {x2} {y2}" fill="none" {_STROKES[link.kind]}/>'


def _stairs(plan: Plan, centres: Mapping[Room, tuple[int, int]]) -> Iterator[str]:
    taken: Counter[Room] = Counter()
    for link, letter in plan.lettered.items():
        for room, beyond in ((link.one, link.other), (link.other, link.one)):
            x, y = centres[room][0] - _WIDTH // 2 + 14 + 24 * taken[room], centres[room][1] + _HEIGHT // 2
            taken[room] += 1
            yield f"<g><title>{_escaped(f'{plan.legend[link.kind]}: {beyond.name}')}</title>"
            yield f'<circle cx="{x}" cy="{y}" r="10" fill="{_BACKGROUND}" {_STROKES[link.kind]}/>'
            yield _text(x, y + 4, letter.upper(), _TEXT, 11) + "</g>"


def _room(room: Room, x: int, y: int, heat: int, hottest: int) -> Iterator[str]:
    share = 0.2 + 0.8 * heat / hottest if heat else 0
    fill = "#" + "".join(f"{round(cold + (hot - cold) * share):02x}" for cold, hot in ((34, 178), (45, 40), (57, 34)))
    left, top = x - _WIDTH // 2, y - _HEIGHT // 2
    yield f"<g><title>{_escaped(', '.join((room.id, *room.crew, *room.npcs)))}</title>"
    yield f'<rect x="{left}" y="{top}" width="{_WIDTH}" height="{_HEIGHT}" rx="6" fill="{fill}" stroke="#5d7082"/>'
    if room.signs:
        yield _text(left + 5, top + 14, "".join(SIGNS[sign] for sign in room.signs), _TEXT, 12, "start")
    lines = [(line, _TEXT, 13) for line in textwrap.wrap(room.name, 17, max_lines=2, placeholder="…")]
    for (mark, colour), names in zip(_MARKS.values(), (room.crew, room.npcs), strict=True):
        if names:
            listed = f"{mark} {', '.join(names)}"
            lines.append((listed if len(listed) <= 20 else listed[:19] + "…", colour, 11))
    for index, (line, colour, size) in enumerate(lines):
        yield _text(x, y + 12 + 15 * index - 15 * len(lines) // 2, line, colour, size)
    if heat:
        yield f'<rect x="{left + _WIDTH - 34}" y="{top - 10}" width="42" height="20" rx="10" fill="{_TEXT}"/>'
        yield _text(left + _WIDTH - 13, top + 4, str(heat), _BACKGROUND, 12)
    yield "</g>"


def _legend(legend: Mapping[str, str], top: int, per_row: int) -> Iterator[str]:
    for index, (kind, words) in enumerate(legend.items()):
        x, y = _MARGIN + 160 * (index % per_row), top + 24 * (index // per_row)
        if kind in _MARKS:
            yield _text(x + 14, y + 4, *_MARKS[kind], 12)
        elif kind in SIGNS:
            yield _text(x + 14, y + 4, SIGNS[kind], _TEXT, 12)
        elif kind == "stairs":
            yield f'<circle cx="{x + 14}" cy="{y}" r="9" fill="none" stroke="{_FAINT}"/>'
            yield _text(x + 14, y + 4, "A", _TEXT, 11)
        else:
            yield f'<path d="M{x} {y} h28" {_STROKES[kind]}/>'
        yield _text(x + 34, y + 4, words, _FAINT, 12, "start")


def _text(x: int, y: int, words: str, colour: str, size: int, anchor: str = "middle") -> str:
    return f'<text x="{x}" y="{y}" fill="{colour}" font-size="{size}" text-anchor="{anchor}">{_escaped(words)}</text>'


def _escaped(text: str) -> str:
    return escape(re.sub("[\ufffe\uffff]", "\ufffd", text))  # XML forbids these two characters
