"""The base widget, which displays rows of text."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.content import Content, Span
from textual.geometry import Region, Size
from textual.reactive import var
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from ui.tui.drawing.text import Rows

Drawing = Callable[[int, int], Rows]
"""Makes the rows for a width and a height."""


class Panel(Widget):
    """Draws only when it is seen, and again whenever its size changes. With `height: auto` it fits its rows."""

    ALLOW_SELECT = False
    virtual_size = var(Size())  # it never scrolls, so a new size need not cost a second layout and a second frame

    def __init__(self, drawing: Drawing | None = None, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._drawing = drawing
        self._drawn: tuple[Size, Rows] | None = None
        self._caption = ""
        self._painting: tuple[Rows, Style, int] = [], Style(), 0

    def draw(self, width: int, height: int) -> Rows:
        return self._drawing(width, height) if self._drawing else []

    def show(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self.redraw()

    def redraw(self) -> None:
        """The screen is laid out again only if this has to change height."""
        self._drawn = None
        width, height = self.size
        fitted = self.styles.height is not None and self.styles.height.is_auto
        self.refresh(
            layout=fitted and (not width or self.get_content_height(self.size, self.app.size, width) != height)
        )

    def caption(self, title: str | Content) -> None:
        """Textual would read a plain string here as markup."""
        text = Content(title.upper()) if isinstance(title, str) else title
        if text.plain != self._caption:
            self._caption = text.plain
            self.border_title = text + " "

    @property
    def rows(self) -> Rows:
        size = self.size
        if self._drawn is None or self._drawn[0] != size:
            self._drawn = size, self.draw(*size) if size.area else []
        return self._drawn[1]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.draw(width, 0))

    def render_lines(self, crop: Region) -> list[Strip]:
        self._painting = self.rows, self.visual_style, self.size.width  # each is too slow to ask for at every line
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        rows, ground, width = self._painting
        if y >= len(rows):
            return Strip.blank(width, ground.rich_style)
        return _strip(rows[y].plain, tuple(rows[y].spans), ground, width)


@lru_cache(maxsize=512)
def _strip(text: str, spans: tuple[Span, ...], ground: Style, width: int) -> Strip:
    """Cached, since most rows are the same from one prompt to the next."""
    cuts = sorted({0, len(text), *(span.start for span in spans), *(span.end for span in spans)})
    runs = [
        Segment(text[start:end], _blend(ground, *[ink for left, right, ink in spans if left <= start < right]))
        for start, end in pairwise(cuts)
        if start < len(text)
    ]
    return Strip(runs).adjust_cell_length(width, ground.rich_style)


@lru_cache(maxsize=1024)
def _blend(ground: Style, *inks: str | Style) -> RichStyle:
    """Cached, since `Content.render` would compute it for each run of each row. `ground` identifies the theme."""
    return Style.combine([ground, *(Style.parse(ink) if isinstance(ink, str) else ink for ink in inks)]).rich_style
