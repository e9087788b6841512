"""The list of keys, and the screen that changes one."""

from collections.abc import Iterable, Sequence
from functools import partial

from textual import events
from textual.content import Content

from engine.core import BulkheadError
from ui.keys import ACTIONS, DEFAULT_KEYS, Keys, action_name, check_key, key_name, read_key
from ui.tui.drawing.choices import Item
from ui.tui.drawing.text import BLANK, Rows, inked, wrap
from ui.tui.screens.base import ConfirmScreen, MenuScreen
from ui.tui.themes import BRIGHT, CUE, QUIET, TEXT
from ui.tui.widgets.key_bar import Hint


class KeysScreen(MenuScreen):
    def on_mount(self) -> None:
        self.menu.share = 0.63

    def heading(self) -> str:
        return self.say("keys")

    def items(self) -> Iterable[Item]:
        for action, keys in self.terminal.keys.items():
            shown = inked(_names(self, keys), QUIET if keys == DEFAULT_KEYS[action] else BRIGHT)
            about = self.say("keys-change", default=_names(self, DEFAULT_KEYS[action]))
            yield Item(self.words.say(action_name(action)), partial(self._change, action), shown, about)
        yield self.item("keys-reset", lambda: self.open(ConfirmScreen(self.say("keys-reset-sure"), self._reset)))
        yield self.item("back", self.action_back)

    def _change(self, action: str) -> None:
        self.open(NewKeyScreen(action))

    def _reset(self) -> None:
        with self.reporting():
            self.terminal.rebind(dict.fromkeys(ACTIONS))
            self.update()


class NewKeyScreen(MenuScreen, inherit_bindings=False):
    """It has no bindings, since any key may be the answer."""

    AUTO_FOCUS = ""

    def __init__(self, action: str) -> None:
        super().__init__()
        self._action = action

    def on_mount(self) -> None:
        self.menu.can_focus = False

    def heading(self) -> str:
        return self.say("keys")

    def lead(self, width: int, height: int) -> Rows:
        now = self.say("keys-now", keys=_names(self, self.terminal.keys[self._action]))
        lines = inked(self.say("keys-press", action=action_name(self._action)), BRIGHT), BLANK, inked(now, TEXT)
        return [row for line in lines for row in wrap(line, width, Content(" "))]

    def items(self) -> Iterable[Item]:
        return ()

    def hints(self) -> Sequence[Hint]:
        default = self.say("keys-default", default=_names(self, DEFAULT_KEYS[self._action]))
        return [Hint(key_name("enter", self.words), default, "default"), self.hint("escape", "back", "back")]

    def on_key(self, event: events.Key) -> None:
        event.prevent_default().stop()
        if event.key == "escape":
            self.action_back()
        elif event.key == "enter":
            self.action_default()
        elif self.on_top:
            is_plain = event.is_printable and event.key != "space" and not event.key.startswith(("alt+", "ctrl+"))
            self._take([event.character if event.character and is_plain else event.key])

    def action_default(self) -> None:
        if self.on_top:
            self._take(DEFAULT_KEYS[self._action])

    def _take(self, pressed: Sequence[str]) -> None:
        keys: Keys = ()
        for key in pressed:
            try:
                keys += (read_key(key),)
                check_key(self._action, keys[-1], self.terminal.keys)
            except BulkheadError as error:
                self.tell(inked(self.say("keys-refused", key=key_name(key, self.words), reason=error.phrase), CUE))
                return
        with self.reporting():
            self.terminal.rebind({self._action: None if keys == DEFAULT_KEYS[self._action] else keys})
            self.leave()


def _names(screen: MenuScreen, keys: Keys) -> str:
    return "  ".join(key_name(key, screen.words) for key in keys)
