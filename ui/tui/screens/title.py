"""The first screen. It loads nothing of the game, so that it shows at once."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from saves.listing import list_saves
from ui import lobby
from ui.lobby.forms import Form
from ui.lobby.save_descriptions import RECENT, describe_save, to_continue
from ui.tui import screens
from ui.tui.drawing.choices import Item
from ui.tui.drawing.logo import draw_logo
from ui.tui.drawing.text import BLANK, Rows, centre, inked
from ui.tui.screens.base import MenuScreen
from ui.tui.screens.saves import SavesScreen, resume_save
from ui.tui.screens.settings import SettingsScreen, setting_changes
from ui.tui.themes import QUIET
from ui.tui.widgets.key_bar import Hint


class TitleScreen(MenuScreen):
    def lead(self, width: int, height: int) -> Rows:
        return [*draw_logo(width), BLANK, centre(inked(self.say("tagline"), QUIET), width)]

    def items(self) -> Iterable[Item]:
        saves = list_saves(RECENT)
        if latest := to_continue(saves):
            resume = partial(self.run_slow_task, partial(resume_save, self, latest.path))
            yield Item(self.say("continue"), resume, detail=" · ".join(describe_save(latest, self.words)))
        yield self.item("new-game", lambda: self.open(screens.FormScreen(lobby.Scenarios(self.words))))
        yield self._form_item("new-derelict", lambda: lobby.NewDerelict(self.words))
        yield self._form_item("new-campaign", lambda: lobby.NewCampaign(self.words))
        yield self._form_item("characters", lambda: lobby.Characters(self.words))
        if saves:
            yield self.item("saves", lambda: self.open(SavesScreen()))
        yield self.item("settings", lambda: self.open(SettingsScreen()))
        yield self._form_item("network", lambda: lobby.HostOrJoin(self.words))
        yield self.item("quit", self.app.exit)

    def hints(self) -> Sequence[Hint]:
        return [
            *super().hints()[:-1],
            self.bound_hint("palette", "palette", "palette"),
            self.bound_hint("quit", "quit", "app.quit"),
        ]

    def commands(self) -> Iterable[Item]:
        from engine.rulesets import RULESETS

        return [*super().commands(), *setting_changes(self), *screens.rule_topics(self, list(RULESETS))]

    def action_back(self) -> None:
        self.menu.highlight(len(self.menu.items) - 1)

    def _form_item(self, key: str, form: Callable[[], Form]) -> Item:
        """For a menu that is slow to import."""
        return self.item(key, partial(self.run_slow_task, lambda: self.open(screens.FormScreen(form()))))
