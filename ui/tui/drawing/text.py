"""Lays text out in rows: wrapping, fitting and columns."""

from collections.abc import Callable, Iterable
from itertools import zip_longest

from textual.content import Content

from ui.tui.themes import BRIGHT, FAINT

Rows = list[Content]

BLANK = Content()
DOT = Content.styled(" · ", FAINT)

_GAP, _NARROWEST = 3, 34

inked = Content.styled


def joined(parts: Iterable[Content], gap: Content = DOT) -> Content:
    """Joins the parts that are not empty. `Content.join` miscounts the width once that of `gap` has been asked for."""
    return Content.assemble(*[piece for part in parts if part for piece in (gap, part)][1:])


def fit(text: Content, width: int) -> Content:
    """One row, exactly this wide."""
    if "\n" in text.plain:
        text = Content(" ").join(text.split())
    return text.truncate(width, ellipsis=True, pad=True) if width > 0 else BLANK


def spread(left: Content, right: Content, width: int) -> Content:
    """One row with something at each end. The left gives way."""
    return fit(left, width - right.cell_length - 1) + " " + right if right else fit(left, width)


def centre(text: Content, width: int) -> Content:
    return text.pad_left(max(0, width - text.cell_length) // 2)


def wrap(text: Content, width: int, lead: Content = BLANK, follow: Content | None = None) -> Rows:
    """`lead` opens the first row, and `follow` the rest, which otherwise hang beneath it."""
    follow = Content(" " * lead.cell_length) if follow is None else follow
    room = max(2, width - lead.cell_length)
    rows = [text] if text.cell_length <= room and "\n" not in text.plain else text.wrap(room)
    return [(follow if number else lead) + row.rstrip() for number, row in enumerate(rows)]


def flow(parts: Iterable[Content], width: int, gap: Content = DOT) -> Rows:
    """As many parts to a row as fit, none of them split unless it is wider than a row."""
    rows: Rows = []
    for part in parts:
        if rows and rows[-1].cell_length + gap.cell_length + part.cell_length <= width:
            rows[-1] += gap + part
        else:
            rows += wrap(part, width)
    return rows


def heading(title: str, width: int, ink: str = BRIGHT) -> Rows:
    *above, last = wrap(inked(title.upper(), ink), width)
    return [*above, last + inked(" " + "─" * (width - last.cell_length - 1), FAINT)]


def paragraphs(blocks: Iterable[Rows]) -> Rows:
    return [row for block in blocks if block for row in (BLANK, *block)][1:]


def in_columns(blocks: Callable[[int], list[Rows]], width: int) -> Rows:
    """As many columns as fit. `blocks` is given their width, and each block goes at the foot of the shortest."""
    count = max(1, (width + _GAP) // (_NARROWEST + _GAP))
    each = (width - _GAP * (count - 1)) // count
    columns: list[Rows] = [[] for _ in range(count)]
    for block in filter(None, blocks(each)):
        shortest = min(columns, key=len)
        shortest += [BLANK, *block] if shortest else block
    return [Content(" " * _GAP).join(fit(cell, each) for cell in row) for row in zip_longest(*columns, fillvalue=BLANK)]
