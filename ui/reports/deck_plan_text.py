"""A deck plan for the terminal. Borders that the grid cannot show are listed under it."""

import textwrap
from collections.abc import Iterator

from ui.reports.deck_plan import SIGNS, Link, Plan, Room

_SIGNS = {"open": "", "door": "D", "hatch": "H", "duct": "~", "lift": "E", "wall": "#", "locked": "L", "sealed": "S"}
_MARKS = {"crew": "@", "npcs": "!", "stairs": "a", **SIGNS}
_ROOM_HEIGHT = 4
_NARROWEST, _ROOMY, _WIDEST = 9, 14, 18


def plan_lines(plan: Plan, columns: int) -> Iterator[str]:
    """A plan too wide for `columns` is drawn in strips, one under another."""
    across = max(room.column for rooms in plan.decks.values() for room in rooms) + 1
    gap = 3 if across * (_ROOMY + 3) - 3 <= columns else 1
    width = max(_NARROWEST, min(_WIDEST, (columns + gap) // across - gap))
    per_strip = max(1, (columns + gap) // (width + gap))
    canvases: dict[tuple[int, int], _Canvas] = {}
    lettered = plan.lettered
    stairs: dict[Room, list[str]] = {}
    for link, letter in lettered.items():
        for end in (link.one, link.other):
            stairs.setdefault(end, []).append(letter)
    for heading, rooms in plan.decks.items():
        for room in sorted(rooms, key=lambda room: room.column):
            strip = room.column // per_strip
            blank = _Canvas(f"{heading} →".strip() if strip else heading, width, gap, per_strip)
            canvases.setdefault((room.deck, strip), blank).draw_room(room, " ".join(stairs.get(room, ())))
    listed = []
    for link in plan.links:
        one, other = (canvases[room.deck, room.column // per_strip] for room in (link.one, link.other))
        if one is not other or not one.draw_link(link):
            prefix = f"{lettered[link]}: " if link in lettered else ""
            listed.append(f"{prefix}{link.one.name} ─{_SIGNS[link.kind] or '─'}─ {link.other.name}")
    yield plan.title
    for canvas in canvases.values():
        yield ""
        yield from canvas.lines()
    if listed:
        yield from ("", *listed)
    meanings = plan.legend | ({"stairs": plan.stairs} if lettered else {})
    keys = (f"{_MARKS.get(kind) or _SIGNS[kind] or '─'} {words}" for kind, words in meanings.items())
    legend = textwrap.fill("   ".join(key.replace(" ", "\0") for key in keys), max(columns, 30))
    yield from ("", legend.replace("\0", " "))


class _Canvas:
    def __init__(self, heading: str, width: int, gap: int, per_strip: int) -> None:
        self._heading = heading
        self._width = width
        self._gap = gap
        self._per_strip = per_strip
        self._rows: dict[int, dict[int, str]] = {}

    def draw_room(self, room: Room, stairs: str) -> None:
        (x, y), inner = self._corner(room), self._width - 2
        marks = _MARKS["crew"] * len(room.crew) + _MARKS["npcs"] * len(room.npcs)
        marks = (marks + "".join(SIGNS[sign] for sign in room.signs))[:inner]
        words = (word if len(word) <= inner else word[: inner - 1] + "…" for word in room.name.split())
        name = textwrap.wrap(" ".join(words), inner)
        if len(name) > 2:
            name[1] = name[1].removesuffix("…")[: inner - 1] + "…"
        self._write(x, y, f"┌{marks:─<{inner}}┐")
        for offset, line in enumerate([*name, "", ""][:2], 1):
            self._write(x, y + offset, f"│{line:^{inner}}│")
        self._write(x, y + 3, f"└{stairs[:inner]:─<{inner}}┘")

    def draw_link(self, link: Link) -> bool:
        """Returns whether there was room for it."""
        first, second = sorted((link.one, link.other), key=lambda room: (room.row, room.column))
        (x, y), sign = self._corner(first), _SIGNS[link.kind]
        match second.column - first.column, second.row - first.row:
            case 1, 0:
                return self._write(x + self._width, y + 1, (sign or "─").center(self._gap, "─"))
            case 0, 1:
                return self._write(x + self._width // 2, y + _ROOM_HEIGHT, sign or "│")
            case 1, 1:
                return self._write(x + self._width + self._gap // 2 - 1, y + _ROOM_HEIGHT, f"╲{sign or '╲'}╲")
            case -1, 1:
                return self._write(x - self._gap // 2 - 2, y + _ROOM_HEIGHT, f"╱{sign or '╱'}╱")
        return False

    def lines(self) -> Iterator[str]:
        if self._heading:
            yield self._heading
        for y in range(min(self._rows), max(self._rows) + 1):
            row = self._rows.get(y, {})
            yield "".join(row.get(x, " ") for x in range(max(row, default=-1) + 1))

    def _corner(self, room: Room) -> tuple[int, int]:
        return room.column % self._per_strip * (self._width + self._gap), room.row * (_ROOM_HEIGHT + 1)

    def _write(self, x: int, y: int, text: str) -> bool:
        row = self._rows.setdefault(y, {})
        free = x not in row
        if free:
            row.update(enumerate(text, x))
        return free
