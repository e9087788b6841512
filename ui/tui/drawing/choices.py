"""Lays out numbered choices, with their costs and odds, in as few rows as possible."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Region

from ui.tui.drawing.text import BLANK, Rows, fit, heading, inked, spread, wrap
from ui.tui.themes import BRIGHT, CHOSEN, QUIET, TEXT

_GUTTER, _LEAST_LABEL = 2, 14


@dataclass(frozen=True)
class Item:
    label: str
    choose: Callable[[], object]
    note: Content = BLANK
    """Set to the right of the label."""
    detail: str = ""
    """For the screen to show while the item is highlighted."""
    key: str | None = None
    """In place of its number."""
    short_note: Content | None = None
    """Stands in for `note` where that saves a row."""
    heading: str = ""
    """Of the group that this item opens."""


class Listing(NamedTuple):
    rows: Rows
    places: list[Region]
    """Of each item."""

    def lit(self, index: int) -> Rows:
        rows, (x, top, width, height) = list(self.rows), self.places[index]
        for y in range(top, top + height):
            before, item, after = _cut(rows[y], x, width)
            rows[y] = before + inked(("▸" if y == top else " ") + item.plain[1:], CHOSEN) + after
        return rows


class _Entry(NamedTuple):
    key: str
    label: str
    note: Content
    heading: str

    @property
    def width(self) -> int:
        return len(self.key) + max(
            cell_len(self.label) + self.note.cell_length + 2 * bool(self.note), len(self.heading)
        )


def arrange(items: Sequence[Item], keys: Sequence[str], width: int, rows_wanted: int | None) -> Listing:
    """One full-width column. With `rows_wanted` it is as narrow as it can be, or split in two if too long."""
    margin = max(map(len, keys), default=0)
    full = [
        _Entry(f" {key:>{margin}} ", one.label, one.note, one.heading) for key, one in zip(keys, items, strict=True)
    ]
    short = [
        entry if item.short_note is None else entry._replace(note=item.short_note)
        for entry, item in zip(full, items, strict=True)
    ]
    fitting = [entry if entry.width <= width else brief for entry, brief in zip(full, short, strict=True)]
    if rows_wanted is None:
        return _column(fitting, width)
    best = _column(fitting, min(width, max((entry.width for entry in fitting), default=0) + 2))
    for entries in (full, short):
        if len(best.rows) > rows_wanted and len(items) > 1:
            best = min(best, _two_columns(entries, width, rows_wanted), key=lambda listing: len(listing.rows))
    return best


def _column(entries: Sequence[_Entry], width: int) -> Listing:
    rows: Rows = []
    places = []
    for key, label, note, title in entries:
        if title:
            rows += [fit(row.pad_left(1), width) for row in heading(title, width - 1, QUIET)]
        note = note.truncate(max(1, width - len(key) - min(cell_len(label), _LEAST_LABEL) - 1), ellipsis=True)
        first, *rest = wrap(inked(label, TEXT), width - note.cell_length - bool(note), inked(key, BRIGHT))
        places.append(Region(0, len(rows), width, 1 + len(rest)))
        rows += [spread(first, note, width), *(fit(row, width) for row in rest)]
    return Listing(rows, places)


def _two_columns(entries: Sequence[_Entry], width: int, rows_wanted: int) -> Listing:
    heights = [1 + bool(entry.heading) for entry in entries]
    half = max(rows_wanted, sum(heights) / 2)
    split = next((index for index in range(1, len(entries)) if sum(heights[:index]) >= half), (len(entries) + 1) // 2)
    split = next(
        (index for index in (split, split - 1, split + 1) if index and entries[index:] and entries[index].heading),
        split,
    )
    one, other = (max(entry.width for entry in part) for part in (entries[:split], entries[split:]))
    gap = max(_GUTTER, min(3 * _GUTTER, width - one - other))
    across = min(one, max(width - gap - other, (width - gap) // 2))
    left, right = _column(entries[:split], across), _column(entries[split:], min(other, width - gap - across))
    blank, gutter = Content(" " * across), " " * gap
    rows = [
        (left.rows[y] if y < len(left.rows) else blank) + (gutter + right.rows[y] if y < len(right.rows) else BLANK)
        for y in range(max(len(left.rows), len(right.rows)))
    ]
    return Listing(rows, left.places + [place.translate((across + gap, 0)) for place in right.places])


def _cut(row: Content, x: int, width: int) -> tuple[Content, Content, Content]:
    """By cells, which are not characters where a letter is wide."""
    start, end = len(row.truncate(x)) if x else 0, len(row.truncate(x + width))
    return row[:start], row[start:end], row[end:]
