"""The command palette: Textual's, with the game's words and a search that ignores accents."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import ClassVar

from textual.binding import BindingType
from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider, SearchIcon
from textual.content import Content
from textual.worker import WorkerCancelled

from engine.narration import Narrator
from engine.parser import words_of
from ui.tui.bindings import bound
from ui.tui.drawing.choices import Item
from ui.tui.drawing.text import BLANK, inked, joined, spread

_WIDEST, _FRAME = 80, 5
"""In columns: the palette as `app.tcss` limits it, and its borders, padding and scroll bar."""
_GAP = Content("  ")


class Palette(CommandPalette):
    """Each item's `heading` says what kind of command it is, and its `detail` can be searched too."""

    BINDINGS: ClassVar[list[BindingType]] = [bound("palette", "escape"), bound("quit", "app.quit")]

    def __init__(self, items: Sequence[Item], words: Narrator) -> None:
        super().__init__([_Search], placeholder=words.text("tui-palette-search"))
        self._items = [(item, words_of(item.label), words_of(f"{item.detail} {item.heading}")) for item in items]
        self._nothing = Content(words.text("tui-palette-nothing"))

    def on_mount(self) -> None:
        self.query_one(SearchIcon).icon = "›"

    async def on_input_submitted(self) -> None:
        """Waits for the search, or a quick Enter would run the best match for only the first letters."""
        for search in [worker for worker in self.workers if worker.node is self]:
            with suppress(WorkerCancelled):
                await search.wait()

    def hits(self, query: str) -> Iterator[Hit]:
        """With no match it gives a translated notice as a hit, since Textual's own is in English."""
        sought, width = words_of(query), min(self.app.size.width, _WIDEST) - _FRAME
        found = [(score, item) for item, label, rest in self._items if (score := _score(sought, label, rest))]
        for score, item in found:
            yield Hit(score, _row(item, width), item.choose, item.label)
        if not found:
            yield Hit(0, self._nothing, lambda: None)


class _Search(Provider):
    @property
    def _palette(self) -> Palette:
        return next(screen for screen in self.app.screen_stack if isinstance(screen, Palette))

    async def discover(self) -> Hits:
        for hit in self._palette.hits(""):
            yield DiscoveryHit(hit.prompt, hit.command, hit.text)

    async def search(self, query: str) -> Hits:
        for hit in self._palette.hits(query):
            yield hit


def _score(sought: Sequence[str], label: Sequence[str], rest: Sequence[str]) -> int:
    """Each word that is sought must begin a word of the item. 0 is no match."""

    def found_in(words: Sequence[str]) -> bool:
        return all(any(word.startswith(part) for word in words) for part in sought)

    if not found_in([*label, *rest]):
        return 0
    return 1 + found_in(label) + found_in(label[: len(sought)]) + (bool(sought) and sought == label)


def _row(item: Item, width: int) -> Content:
    """It has no colours of its own, so that the highlight is one bar."""
    is_roomy = item.short_note is None or len(item.label) + item.note.cell_length < width * 0.8
    note = item.note if is_roomy else item.short_note or BLANK
    kind = joined(
        [inked(note.plain, "dim"), inked(item.heading, "dim"), inked(item.key.rjust(2) if item.key else "", "bold")],
        _GAP,
    )
    text = joined([Content(item.label), inked(item.detail, "dim")], _GAP)
    return spread(text, kind, width)
