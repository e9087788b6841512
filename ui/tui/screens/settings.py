"""Settings, each of which takes effect at once and is kept."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple, get_args

from msgspec.structs import replace

from engine.core import language_name
from engine.narration import DiceShown, Person
from engine.text import available_languages, capitalise
from ui.lobby.forms import following
from ui.tui.drawing.choices import Item
from ui.tui.screens.base import BaseScreen, MenuScreen
from ui.tui.screens.keys import KeysScreen
from ui.tui.sound import TICK, blip_note
from ui.tui.themes import THEMES


class _Setting(NamedTuple):
    name: str
    message: str
    now: object
    values: dict[object, str]
    """With their labels."""


class SettingsScreen(MenuScreen):
    def on_mount(self) -> None:
        self.menu.share = 0.6

    def heading(self) -> str:
        return self.say("settings")

    def items(self) -> Iterable[Item]:
        for name, message, now, values in _settings(self):
            yield self.item(message, partial(_change, self, name, following(now, list(values))), values[now])
        yield self.item("keys", lambda: self.open(KeysScreen()))
        yield self.item("back", self.action_back)


def setting_changes(screen: BaseScreen) -> Iterator[Item]:
    """For the command palette: every value that a setting does not have now."""
    kind = screen.say("palette-setting")
    for name, message, now, values in _settings(screen):
        for value in (value for value in values if value != now):
            label = f"{screen.say(message)}: {values[value]}"
            yield Item(label, partial(_change, screen, name, value, label), heading=kind)
    yield Item(screen.say("keys"), lambda: screen.open(KeysScreen()), detail=screen.say("keys-about"), heading=kind)


def _settings(screen: BaseScreen) -> Iterator[_Setting]:
    settings, language, say = screen.terminal.settings, screen.terminal.language, screen.say
    codes = (*available_languages(), language)
    yield _Setting("language", "language", language, {code: capitalise(language_name(code, code)) for code in codes})
    yield _Setting("theme", "theme", settings.theme, {one.name: say("theme-name", theme=one.name) for one in THEMES})
    switch: dict[object, str] = {True: say("on"), False: say("off")}
    for name in ("animations", "ascii", "hand_over"):
        yield _Setting(name, name.replace("_", "-"), getattr(settings, name), switch)
    for name, kind in (("dice", DiceShown), ("person", Person)):
        values = {value: say(f"setting-{name}-name", value=value) for value in get_args(kind)}
        yield _Setting(name, f"setting-{name}", getattr(settings, name), values)
    yield _Setting("sound", "sound", settings.sound, switch)


def _change(screen: BaseScreen, name: str, value: object, confirmation: str = "") -> None:
    with screen.reporting():
        try:
            screen.terminal.adjust(replace(screen.terminal.settings, **{name: value}))
        finally:
            screen.update()
        if confirmation:
            screen.confirm(confirmation)
    if name == "sound":  # a sample, which also shows at once whether it can work
        screen.terminal.sound([TICK, blip_note(0.25, 0.5)])
