"""Settings, each of which takes effect at once and is kept."""

from collections.abc import Iterable
from functools import partial
from typing import get_args

from msgspec.structs import replace

from engine.core import language_name
from engine.narration import DiceShown, Person
from engine.text import available_languages, capitalise
from ui.lobby.forms import following
from ui.tui.drawing.choices import Item
from ui.tui.screens.base import MenuScreen
from ui.tui.sound import TICK, blip_note
from ui.tui.themes import THEMES


class SettingsScreen(MenuScreen):
    def heading(self) -> str:
        return self.say("settings")

    def items(self) -> Iterable[Item]:
        settings, language = self.terminal.settings, self.terminal.language
        languages = list(dict.fromkeys((*available_languages(), language)))
        next_language = partial(self._change, language=following(language, languages))
        yield self.item("language", next_language, capitalise(language_name(language, language)))
        next_theme = partial(self._change, theme=following(settings.theme, [theme.name for theme in THEMES]))
        yield self.item("theme", next_theme, self.say("theme-name", theme=settings.theme))
        switches = {"animations": settings.animations, "ascii": settings.ascii, "hand_over": settings.hand_over}
        for name, on in switches.items():
            flip = partial(self._change, **{name: not on})
            yield self.item(name.replace("_", "-"), flip, self.say("on" if on else "off"))
        for name, now, kind in (("dice", settings.dice, DiceShown), ("person", settings.person, Person)):
            next_value = partial(self._change, **{name: following(now, get_args(kind))})
            yield self.item(f"setting-{name}", next_value, self.say(f"setting-{name}-name", value=now))
        yield self.item("sound", self._flip_sound, self.say("on" if settings.sound else "off"))
        yield self.item("back", self.action_back)

    def _flip_sound(self) -> None:
        """With a sample, which also shows at once whether it can work."""
        self._change(sound=not self.terminal.settings.sound)
        self.terminal.sound([TICK, blip_note(0.25, 0.5)])

    def _change(self, **changes: object) -> None:
        with self.reporting():
            try:
                self.terminal.adjust(replace(self.terminal.settings, **changes))
            finally:
                self.update()
