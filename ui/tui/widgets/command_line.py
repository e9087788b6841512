"""Where the player types. Up goes back through their commands, and Down goes on into the menu beneath."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.suggester import Suggester
from textual.widgets import Input

from engine.text import printable
from ui.session.seat.messages import MAX_COMMAND
from ui.tui.widgets.menu import Menu

Completions = Callable[[str], Sequence[str]]
_LONGEST = MAX_COMMAND + 1
"""So that a line which had to be cut is refused as too long, and never run in part."""


class _Ghost(Suggester):
    def __init__(self, complete: Completions) -> None:
        super().__init__(use_cache=False, case_sensitive=True)
        self._complete = complete

    async def get_suggestion(self, value: str) -> str | None:
        if value.isdigit():
            return None
        return next((line for line in self._complete(value) if line.lower().startswith(value.lower())), None)


class CommandLine(Input):
    def __init__(self, menu: Menu, complete: Completions, submit: Callable[[], None]) -> None:
        super().__init__(suggester=_Ghost(complete), select_on_focus=False, max_length=_LONGEST)
        self._menu, self._complete = menu, complete
        self._history: Sequence[str] = ()
        self._back = 0
        """How many commands ago the one on the line was typed."""
        self._completions: Sequence[str] = ()
        self._keys: dict[str, Callable[[], None]] = {
            "enter": submit,
            "backspace": self.action_delete_left,
            "up": self._up,
            "down": self._down,
            "tab": partial(self._tab, 1),
            "shift+tab": partial(self._tab, -1),
        }

    def on_key(self, event: events.Key) -> None:
        """Textual runs a binding only after the letters typed behind it, which would garble quick typing."""
        if event.key in self._keys:
            self._keys[event.key]()
        elif event.key == "escape" and (self.value or self._menu.current):
            self.reset_line(self._history)
            self._menu.highlight(None)
        else:
            event.prevent_default(event.key.startswith("alt+"))  # it may be bound, and Textual would type its letter
            return
        event.prevent_default().stop()

    def reset_line(self, history: Sequence[str]) -> None:
        self._history, self._back, self._completions = history, 0, ()
        self.value = ""

    @property
    def is_selected(self) -> bool:
        """A refused line stays selected until the player edits it."""
        return self.selected_text == self.value

    def on_paste(self, event: events.Paste) -> None:
        """Several lines become a chain of commands, where Textual would keep only the first."""
        text = "; ".join(line for line in event.text.splitlines() if line.strip())
        room = _LONGEST - len(self.value) + len(self.selected_text)
        self.replace(text[:room], *self.selection)
        event.prevent_default().stop()

    def validate_value(self, value: str) -> str:
        return printable(value)

    def _up(self) -> None:
        if self._menu.highlighted is None:
            self._recall(1)
        else:
            self._select(self._menu.highlighted - 1 if self._menu.highlighted else None)

    def _down(self) -> None:
        if self._back:
            self._recall(-1)
        elif self._menu.items:
            self._select(0 if self._menu.highlighted is None else (self._menu.highlighted + 1) % len(self._menu.items))

    def _tab(self, by: int) -> None:
        """Cycles through the completions, or through the menu if the line is empty."""
        if not self.value:
            self._menu.action_move(by)
        elif self.value in self._completions:
            self.put(self._completions[(self._completions.index(self.value) + by) % len(self._completions)])
        elif completions := self._complete(self.value):
            self._completions = completions
            self.put(completions[0])

    def _select(self, index: int | None) -> None:
        if self.value:
            with self.prevent(Input.Changed):
                self.value = ""
        self._menu.highlight(index)

    def _recall(self, further: int) -> None:
        if 0 <= self._back + further <= len(self._history):
            self._back += further
            self.put(self._history[-self._back] if self._back else "")

    def put(self, line: str) -> None:
        self.value = line
        self.cursor_position = len(line)
