"""The Textual app. Each screen is imported when it is first opened."""

import os
from contextlib import suppress
from typing import ClassVar

from rich.console import Console as RichConsole
from textual import events
from textual.binding import Binding, BindingType

from engine.core import BulkheadError
from ui import garbage_collection as collector
from ui.tui import screens
from ui.tui.screens.base import BaseScreen
from ui.tui.terminal import Play, Terminal


class Bulkhead(Terminal, inherit_bindings=False):
    """It opens on the title screen if it has no session, and on the debrief if its game is over."""

    TITLE = "Bulkhead"
    CSS_PATH = "app.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    async def on_mount(self) -> None:
        await self._open_game(is_new=True)
        if not self.is_headless:
            self.set_interval(1, self._leave_if_hung_up)

    def on_ready(self) -> None:
        self.call_after_refresh(collector.release)

    async def on_event(self, event: events.Event) -> None:
        pressed = isinstance(event, events.Key | events.MouseDown) and not event.is_forwarded
        if pressed and isinstance(self.screen, BaseScreen) and self.screen.is_mounted:
            self.screen.skip_animation()
        await super().on_event(event)

    async def on_play(self, message: Play) -> None:
        is_new = self.session is not message.session
        if self.session and is_new:
            self.session.close()
        self.session = message.session
        self.apply_settings()
        with self.batch_update():
            while len(self.screen_stack) > 1:
                await self.pop_screen()
            await self._open_game(is_new=is_new)

    def on_unmount(self) -> None:
        if self.session:
            self.session.close()

    def _leave_if_hung_up(self) -> None:
        """Where SIGHUP is ignored, as under `nohup`, the game would outlive its terminal and keep the save locked."""
        if not os.isatty(0):
            self.exit()

    async def _open_game(self, *, is_new: bool) -> None:
        await self.push_screen(self._first_screen())
        if is_new and self.session and self.session.role == "host":
            await self.push_screen(screens.LinksScreen(self.session))

    def _first_screen(self) -> BaseScreen:
        if self.session is None:
            return screens.TitleScreen()

        if self.session.ending:
            with suppress(BulkheadError):  # the host cannot be reached
                return screens.DebriefScreen(self.session)
        return screens.PlayScreen(self.session)

    def play(self) -> None:
        """Runs the app until the player leaves. An error in a screen is raised after the terminal is restored."""
        self.error_console = RichConsole(quiet=True)  # Textual's traceback has the game's secrets among its locals
        self.run()
        if self._exception:
            raise self._exception
