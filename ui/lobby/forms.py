"""The base classes of menus, which any front end can display."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Literal, TypeAlias, TypeVar

from msgspec import Struct

from engine.core import Word
from engine.narration import Narrator

if TYPE_CHECKING:
    from ui.session import Seat

T = TypeVar("T")

Next: TypeAlias = "Form | Seat | Literal['back'] | None"
"""Where a choice leads: another menu, a game, the previous menu, or with `None` the same menu."""


class Entry(Struct, frozen=True):
    label: str
    choose: Callable[[], Next]
    value: str = ""
    about: str = ""
    slow: bool = False
    """Choosing it loads a scenario, which takes a moment."""


class Form:
    """A menu. An invalid choice raises `BulkheadError`, and the menu stays open."""

    heading_key = lead_key = ""
    """The messages of a heading and an introduction that never change."""
    passing = False
    """The next form replaces this one, so going back skips it."""
    wordy = False
    """Its introduction is long, and needs more of the screen than its entries do."""

    def __init__(self, words: Narrator) -> None:
        self.words = words
        self.launch: Callable[[Seat], Seat] | None = None
        """What to do with a game that this menu, or one after it, leads to."""

    def follow(self, to: Next) -> Next:
        if isinstance(to, Form):
            to.launch = self.launch or to.launch
        elif self.launch and to and not isinstance(to, str):
            return self.launch(to)
        return to

    def heading(self) -> str:
        return self.say(self.heading_key)

    def lead(self) -> str:
        return self.say(self.lead_key) if self.lead_key else ""

    def code(self) -> str:
        """A link that goes with it, to show as a QR code."""
        return ""

    def entries(self) -> Iterable[Entry]:
        raise NotImplementedError

    def say(self, key: str, /, **args: Word) -> str:
        return self.words.text(f"tui-{key}", **args)

    def entry(self, key: str, choose: Callable[[], Next], value: str = "", *, slow: bool = False) -> Entry:
        """An entry labelled by the message `tui-<key>`, and explained by `tui-<key>-about` if that exists."""
        about = self.say(f"{key}-about") if f"tui-{key}-about" in self.words.catalogue else ""
        return Entry(self.say(key), choose, value, about, slow)


class Blank(Form):
    """A form with a text field, which `lead` prompts for. Its entries are alternatives, such as a random name."""

    longest = 40
    numeric = False
    """It asks for a number, so digits are its answer and never pick an entry."""

    def typed(self, text: str) -> Next:
        raise NotImplementedError

    def entries(self) -> Iterable[Entry]:
        return ()


def following(value: T, values: Sequence[T]) -> T:
    return values[(values.index(value) + 1) % len(values)]
