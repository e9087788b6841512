"""What every screen shares: the player's settings and keys, the narrator and navigation."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual.app import App
from textual.filter import LineFilter, NoColor
from textual.message import Message

from engine.core import BulkheadError, Language
from engine.narration import Narrator
from ui.keys import Keys, key_name
from ui.locales import LOCALES
from ui.settings import Settings, load_keys, load_settings, save_keys, save_settings, settings_faults
from ui.tui.ascii import AsciiOnly
from ui.tui.bindings import overrides
from ui.tui.sound import Note, play
from ui.tui.themes import THEMES

if TYPE_CHECKING:
    from ui.session import Seat

_SECONDS_TO_READ = 15


@dataclass
class Play(Message):
    """Post this with a game to open it, or without one to go back to the title screen."""

    session: Seat | None


class Terminal(App[None]):
    ENABLE_COMMAND_PALETTE = False
    """Each screen opens it with commands of its own, or does not."""

    def __init__(self, session: Seat | None, language: Language) -> None:
        super().__init__()
        self.session, self.language = session, language
        self.settings = self._stored = load_settings()
        self._style = self.settings.style
        """The last that a host was given."""
        self._sound_has_failed = False
        self._ascii, self._colourless = AsciiOnly(), NoColor()
        for theme in THEMES:
            self.register_theme(theme)
        self.set_reactive(App.theme, self.settings.theme)  # assigning it would parse every style sheet twice
        self.stylesheet.set_variables(self.get_css_variables())
        self.apply_settings()
        self._read_keys()

    def on_ready(self) -> None:
        for fault in settings_faults():
            self.notify(self.words.say(fault), severity="warning", timeout=_SECONDS_TO_READ, markup=False)

    def adjust(self, settings: Settings) -> None:
        """The change holds for this run even if saving it raises."""
        if settings.language != self.settings.language:
            self.language = settings.language or self.language
        changed = [
            name for name in Settings.__struct_fields__ if getattr(settings, name) != getattr(self.settings, name)
        ]
        self.settings = settings
        self.apply_settings()
        save_settings(settings, changed)
        self._stored = settings

    def rebind(self, changes: Mapping[str, Keys | None]) -> None:
        """`None` restores an action's default. If it raises, nothing has changed."""
        save_keys(changes)
        self._read_keys()

    def key_for(self, action: str) -> str:
        """The name of its first key."""
        return key_name(self.keys[action][0], self.words)

    def _read_keys(self) -> None:
        self.keys = load_keys()
        self.set_keymap(overrides(self.keys))

    def catch_up(self, session: Seat) -> None:
        """A typed command can change the language or a setting, and an author's edit the scenario."""
        stored = load_settings()
        if stored != self._stored:
            self.settings = self._stored = stored
        self.language = session.language
        self.apply_settings()

    def apply_settings(self) -> None:
        self.theme = self.settings.theme
        self.animation_level = "full" if self.settings.animations else "none"
        if self.session:
            if self.session.role != "guest" and self.session.hand_overs != self.settings.hand_over:
                self.session.do("hand-overs", "on" if self.settings.hand_over else "off")
            if self._style != self.settings.style:
                self._style = self.settings.style
                self.session.set_style(self._style)
            if self.session.language != self.language:
                self.session.set_language(self.language)
        self.words: Narrator = self.session.narrator if self.session else Narrator(self.language, None, LOCALES)
        if self._ascii.enabled != self.settings.ascii:
            self._ascii.enabled = self.settings.ascii
            for screen in self.screen_stack:
                for widget in screen.query():
                    widget.refresh()

    def sound(self, notes: Sequence[Note]) -> None:
        """If the player has chosen sound. A failure is told once, and not tried again until sound is chosen anew."""

        async def try_to_play() -> None:
            try:
                await play(notes)
            except BulkheadError as error:
                self._sound_has_failed = True
                self.notify(self.words.say(error.phrase), severity="warning", timeout=_SECONDS_TO_READ, markup=False)

        if not self.settings.sound:
            self._sound_has_failed = False
        elif not self._sound_has_failed:
            self.run_worker(try_to_play())

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Textual would answer NO_COLOR with shades of grey."""
        filters = [self._colourless] if self.no_color else list(super().get_line_filters())
        return [*filters, self._ascii] if self._ascii.enabled else filters
