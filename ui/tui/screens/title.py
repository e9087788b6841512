"""The first screen. It loads nothing of the game, so that it shows at once."""

from collections.abc import Iterable, Sequence
from functools import partial

from saves.listing import list_saves
from ui.lobby.save_descriptions import RECENT, describe_save, to_continue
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
        yield self.item("new-game", self._new_game)
        yield self.item("new-derelict", partial(self.run_slow_task, self._new_derelict))
        yield self.item("new-campaign", partial(self.run_slow_task, self._new_campaign))
        yield self.item("characters", partial(self.run_slow_task, self._characters))
        if saves:
            yield self.item("saves", lambda: self.open(SavesScreen()))
        yield self.item("settings", lambda: self.open(SettingsScreen()))
        yield self.item("network", partial(self.run_slow_task, self._host_or_join))
        yield self.item("quit", self.app.exit)

    def hints(self) -> Sequence[Hint]:
        return [
            *super().hints()[:-1],
            self.bound_hint("palette", "palette", "palette"),
            self.bound_hint("quit", "quit", "app.quit"),
        ]

    def commands(self) -> Iterable[Item]:
        from engine.rulesets import RULESETS
        from ui.tui.screens.palette_items import rule_topics

        return [*super().commands(), *setting_changes(self), *rule_topics(self, list(RULESETS))]

    def action_back(self) -> None:
        self.menu.highlight(len(self.menu.items) - 1)

    def _new_game(self) -> None:
        from ui.lobby.scenarios import Scenarios
        from ui.tui.screens.forms import FormScreen

        self.open(FormScreen(Scenarios(self.words)))

    def _new_derelict(self) -> None:
        from ui.lobby.derelict import NewDerelict
        from ui.tui.screens.forms import FormScreen

        self.open(FormScreen(NewDerelict(self.words)))

    def _host_or_join(self) -> None:
        from ui.lobby.network import HostOrJoin
        from ui.tui.screens.forms import FormScreen

        self.open(FormScreen(HostOrJoin(self.words)))

    def _new_campaign(self) -> None:
        from ui.lobby.campaign import NewCampaign
        from ui.tui.screens.forms import FormScreen

        self.open(FormScreen(NewCampaign(self.words)))

    def _characters(self) -> None:
        from ui.lobby.characters import Characters
        from ui.tui.screens.forms import FormScreen

        self.open(FormScreen(Characters(self.words)))
