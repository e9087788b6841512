"""The deck plan: rooms, the ways between them, and who is where."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from rich.cells import cell_len, set_cell_size
from textual.geometry import clamp

from engine.core import ZoneId
from engine.narration import Narrator
from engine.world import BorderView, View, ZoneView
from ui.tui.drawing.canvas import Canvas
from ui.tui.drawing.deck_plan_passages import Path, Point, Scale, passages
from ui.tui.drawing.deck_plan_symbols import PRESSING, Mark, Marks, door, marks_of, toward
from ui.tui.themes import BRIGHT, CHOSEN, FAINT, GLOW, QUIET, TEXT

SCALES = (Scale(13, 4, 16, 5), Scale(10, 3, 12, 4), Scale(10, 1, 12, 2), Scale(4, 1, 7, 2))
"""From the closest to the farthest."""

_NORTH, _EAST, _SOUTH, _WEST = 1, 2, 4, 8
_SIDES = {(0, -1): _NORTH, (1, 0): _EAST, (0, 1): _SOUTH, (-1, 0): _WEST}
_LINES = " │─╰││╭├─╯─┴╮┤┬┼"
"""By the sum of the sides that a line touches."""
_DUCT = str.maketrans("│─", "┊┄")

_HERE, _VISITED, _UNVISITED = "┏━┓┃┗┛┯┨┷┠", "┌─┐│└┘┬┤┴├", "┌╌┐╎└┘┬┤┴├"
"""Corners and walls, then the joints for a passage that leaves southward, westward, northward and eastward."""
_JOINTS = {_SOUTH: 6, _WEST: 7, _NORTH: 8, _EAST: 9}


@dataclass(frozen=True)
class Plan:
    zones: dict[ZoneId, ZoneView] = field(default_factory=dict)
    borders: Sequence[BorderView] = ()
    names: dict[ZoneId, str] = field(default_factory=dict)
    marks: Marks = field(default_factory=dict)
    here: ZoneId | None = None

    @classmethod
    def of(cls, view: View, words: Narrator) -> "Plan":
        names = {zone.id: words.say(zone.name) for zone in view.zones}
        return cls({zone.id: zone for zone in view.zones}, view.borders, names, marks_of(view, words), view.zone)

    @property
    def decks(self) -> list[int]:
        return sorted({zone.deck for zone in self.zones.values()})

    def on_deck(self, deck: int) -> list[ZoneView]:
        return [zone for zone in self.zones.values() if zone.deck == deck]

    def stairs(self, zone: ZoneView) -> Iterator[tuple[BorderView, ZoneView]]:
        """The ways from a zone to other decks, and where each leads."""
        for border in self.borders:
            beyond = self.zones.get(border.beyond(zone.id)) if zone.id in border.between else None
            if beyond and beyond.deck != zone.deck:
                yield border, beyond

    def around(self, zone: ZoneView) -> list[ZoneView]:
        """A zone, and those on its deck that it has a way to."""
        ways = (self.zones.get(border.beyond(zone.id)) for border in self.borders if zone.id in border.between)
        return [zone, *(beyond for beyond in ways if beyond and beyond.deck == zone.deck)]

    def urgent_marks(self, deck: int) -> list[Mark]:
        """The marks of a deck that must be shown even while another deck is on screen."""
        present = {mark for zone in self.on_deck(deck) for mark in self.marks.get(zone.id, ())}
        return [mark for mark in PRESSING if mark in present]

    def extent(self, deck: int, scale: Scale) -> tuple[int, int, int, int]:
        """The left, top, width and height of a deck's rooms, in characters."""
        xs, ys = zip(*(scale.corner(cell_of(zone)) for zone in self.on_deck(deck)), strict=True)
        return min(xs), min(ys), max(xs) - min(xs) + scale.width, max(ys) - min(ys) + scale.height


def cell_of(zone: ZoneView) -> Point:
    return zone.x, zone.y


def draw_plan(canvas: Canvas, plan: Plan, deck: int, scale: Scale, chosen: ZoneId | None = None) -> None:
    rooms = {zone.id: zone for zone in plan.on_deck(deck)}
    level = [border for border in plan.borders if all(end in rooms for end in border.between)]
    links = tuple((cell_of(rooms[border.between[0]]), cell_of(rooms[border.between[1]])) for border in level)
    paths = passages(scale, frozenset(map(cell_of, rooms.values())), links)
    _draw_passages(canvas, level, paths)
    joints = {path[end]: _side(path[end], path[step]) for path in paths for end, step in ((0, 1), (-1, -2))}
    shared = Counter(word for name in plan.names.values() for word in name.split())
    for zone in rooms.values():
        if canvas.shows(*scale.corner(cell_of(zone)), scale.width, scale.height):
            if scale.height == 1:
                _draw_tag(canvas, plan, zone, scale, shared, chosen=zone.id == chosen)
            else:
                _draw_room(canvas, plan, zone, scale, joints)
                _draw_name(canvas, plan, zone, scale, shared, chosen=zone.id == chosen)
    for zone in rooms.values():
        _point_beyond_edge(canvas, plan, zone, scale)


def label(name: str, width: int, height: int, shared: Counter[str]) -> list[str]:
    """The name if it fits, or else the word that best tells it from the other names, with its number if it has one."""
    lines = textwrap.wrap(name, width, break_long_words=False)
    if len(lines) > height:
        *words, last = name.split()
        number = last if len(last) <= 2 else ""
        words += [] if number else [last]
        links = [place for place, word in enumerate(words[1:-1], 2) if word.islower() and len(word) <= 3]
        telling = words[links[-1] :] if links else words  # in "sala de máquinas", what follows "de"
        rivals = [*telling, words[0]]  # but "muelle del esquife" is not "esquife", if that is another room too
        word = min(rivals, key=lambda one: (len(one) < 3, shared[one], one not in telling, len(one) > width, -len(one)))
        lines = [f"{word[: max(1, width - len(number) - 1)]} {number}" if number else word]
    return [line if cell_len(line) <= width else set_cell_size(line, width - 1) + "…" for line in lines]


def _side(point: Point, toward: Point) -> int:
    return _SIDES[toward[0] - point[0], toward[1] - point[1]]


def _draw_passages(canvas: Canvas, borders: Sequence[BorderView], paths: Sequence[Path]) -> None:
    sides: dict[Point, int] = {}
    for border, path in zip(borders, paths, strict=True):
        for (before, point), after in zip(pairwise(path), path[2:], strict=False):
            sides[point] = sides.get(point, 0) | _side(point, before) | _side(point, after)
            line = _LINES[sides[point]]
            canvas.put(*point, line.translate(_DUCT) if border.kind == "duct" else line, QUIET)
    for border, path in zip(borders, paths, strict=True):
        if mark := door(border):
            uncrossed = [point for point in path[1:-1] if sides[point].bit_count() == 2] or list(path[1:-1])
            canvas.put(*uncrossed[len(uncrossed) // 2], *mark)


def _stairs(plan: Plan, zone: ZoneView) -> list[Mark]:
    signs = ((toward(beyond.deck, zone.deck), door(border)) for border, beyond in plan.stairs(zone))
    return [mark for pair in signs for mark in pair if mark]


def _wall_ink(plan: Plan, zone: ZoneView) -> str:
    return GLOW if zone.id == plan.here or zone.in_sight else QUIET if zone.known == "visited" else FAINT


def _name_ink(plan: Plan, zone: ZoneView, *, chosen: bool) -> str:
    return CHOSEN if chosen else BRIGHT if zone.id == plan.here else TEXT if zone.known == "visited" else QUIET


def _draw_room(canvas: Canvas, plan: Plan, zone: ZoneView, scale: Scale, joints: dict[Point, int]) -> None:
    """A box, with its occupants set into the bottom wall and its ways to other decks into the top."""
    (left, top), inner, ink = scale.corner(cell_of(zone)), scale.width - 2, _wall_ink(plan, zone)
    box = _HERE if zone.id == plan.here else _VISITED if zone.known == "visited" else _UNVISITED
    sides = [box[3] + " " * inner + box[3]] * (scale.height - 2)
    for y, row in enumerate([box[0] + box[1] * inner + box[2], *sides, box[4] + box[1] * inner + box[5]], top):
        for x, char in enumerate(row, left):
            canvas.put(x, y, box[_JOINTS[joints[x, y]]] if (x, y) in joints else char, ink)
    stairs, occupants, bottom = _stairs(plan, zone), plan.marks.get(zone.id, []), top + scale.height - 1
    cut_off = bottom >= canvas.top + canvas.height
    for y, marks in [(top, occupants + stairs)] if cut_off else [(top, stairs), (bottom, occupants)]:
        free = [x for x in range(left + 1, left + inner + 1) if (x, y) not in joints]
        for x, mark in zip(free, marks, strict=False):
            canvas.write(x, y, *mark)


def _draw_name(canvas: Canvas, plan: Plan, zone: ZoneView, scale: Scale, shared: Counter[str], *, chosen: bool) -> None:
    (left, top), inner = scale.corner(cell_of(zone)), scale.width - 2
    for y, line in enumerate(label(plan.names[zone.id], inner, scale.height - 2, shared), top + 1):
        canvas.write(left + 1 + (inner - cell_len(line)) // 2, y, line, _name_ink(plan, zone, chosen=chosen))


def _point_beyond_edge(canvas: Canvas, plan: Plan, zone: ZoneView, scale: Scale) -> None:
    """What matters most in a room that is out of the window is shown at the edge, with an arrow."""
    mark = next((mark for mark in plan.marks.get(zone.id, ()) if mark in PRESSING), None)
    left, top = scale.corner(cell_of(zone))
    if mark and not canvas.shows(left + 2, top, 1, scale.height):
        x, y = scale.middle(cell_of(zone))
        row = clamp(y, canvas.top, canvas.top + canvas.height - 1)
        column = clamp(left + 1 if row == y else x, canvas.left, canvas.left + canvas.width - 2)
        arrow = "←" if left + 2 < canvas.left else "→" if left + 2 >= canvas.left + canvas.width else "↑↓"[y > row]
        if arrow in "←→":  # so as not to cover another room's name
            row = next((near for near in (row, row - 1, row + 1) if canvas.is_clear(column, near, 2)), row)
        canvas.write(column, row, arrow + mark.sign if arrow == "←" else mark.sign + arrow, mark.ink)


def _draw_tag(canvas: Canvas, plan: Plan, zone: ZoneView, scale: Scale, shared: Counter[str], *, chosen: bool) -> None:
    """Zoomed out, a room is one row: its marks, then as much of its name as fits."""
    (left, top), inner = scale.corner(cell_of(zone)), scale.width - 2
    marks = [*plan.marks.get(zone.id, []), *_stairs(plan, zone)][: min(inner, 3)]
    room = inner - len(marks)
    name = "".join(label(plan.names[zone.id], room, 1, shared)) if room > 2 else ""
    opening, closing = "[]" if zone.known == "visited" else "()"
    canvas.write(left, top, opening + " " * inner + closing, _wall_ink(plan, zone))
    canvas.write(left + 1 + len(marks), top, set_cell_size(name, room), _name_ink(plan, zone, chosen=chosen))
    for x, mark in enumerate(marks, left + 1):
        canvas.write(x, top, mark.sign, CHOSEN if chosen else mark.ink)
