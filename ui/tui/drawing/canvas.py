"""A grid of characters to draw on, which ignores whatever falls outside it."""

from itertools import groupby

from rich.cells import cell_len
from textual.content import Content, Span


class Canvas:
    """`left` and `top` are the coordinates of its first cell, so that a large drawing can be panned."""

    def __init__(self, width: int, height: int, left: int = 0, top: int = 0) -> None:
        self.width, self.height, self.left, self.top = width, height, left, top
        self._chars = [[" "] * width for _ in range(height)]
        self._inks = [[""] * width for _ in range(height)]

    def put(self, x: int, y: int, char: str, ink: str) -> None:
        column, row = x - self.left, y - self.top
        if 0 <= column < self.width and 0 <= row < self.height:
            self._chars[row][column], self._inks[row][column] = char, ink

    def write(self, x: int, y: int, text: str, ink: str) -> None:
        for char in text:
            cells = cell_len(char)
            if cells == 1:
                self.put(x, y, char, ink)
            elif cells == 2 and self.left <= x < self.left + self.width - 1:
                self.put(x, y, char, ink)
                self.put(x + 1, y, "", ink)
            x += cells

    def shows(self, x: int, y: int, width: int, height: int) -> bool:
        return -width < x - self.left < self.width and -height < y - self.top < self.height

    def is_clear(self, x: int, y: int, width: int) -> bool:
        """Whether these cells are on the canvas, and hold nothing but blanks and lines."""
        column, row = x - self.left, y - self.top
        cells = self._chars[row][column : column + width] if self.shows(x, y, 1, 1) else ["?"]
        return all(char == " " or "\u2500" <= char <= "\u257f" for char in cells)

    def rows(self) -> list[Content]:
        return [_row(chars, inks) for chars, inks in zip(self._chars, self._inks, strict=True)]


def _row(chars: list[str], inks: list[str]) -> Content:
    text, spans, column = "", [], 0
    for ink, run in groupby(inks):
        start, end = len(text), column + len(list(run))
        text += "".join(chars[column:end])
        column = end
        if ink:
            spans.append(Span(start, len(text), ink))
    return Content(text, spans)
