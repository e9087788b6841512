"""The one way that rows of text reach the screen."""

from collections.abc import Callable

from rich.segment import Segment
from textual.content import Content
from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget

from ui.tui.drawing.text import Rows

Drawing = Callable[[int, int], Rows]
"""Makes the rows for a width and a height."""


class Panel(Widget):
    """Draws only when it is seen, and again whenever its size changes. With `height: auto` it fits its rows."""

    ALLOW_SELECT = False

    def __init__(self, drawing: Drawing | None = None, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._drawing = drawing
        self._drawn: tuple[Size, Rows] | None = None
        self._caption = ""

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

    def render_line(self, y: int) -> Strip:
        rows, ground, width = self.rows, self.visual_style, self.size.width
        if y >= len(rows):
            return Strip.blank(width, ground.rich_style)
        runs = rows[y].render(ground, end="", parse_style=self.app.stylesheet.parse_style)
        strip = Strip([Segment(text, style.rich_style) for text, style in runs if text], rows[y].cell_length)
        return strip.adjust_cell_length(width, ground.rich_style)
