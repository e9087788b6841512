"""The save browser."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.binding import BindingType

from engine.text import printable
from saves.errors import SaveError
from saves.listing import delete_save, list_saves
from ui.lobby.save_descriptions import describe_save
from ui.tui.bindings import bound
from ui.tui.drawing.choices import Item
from ui.tui.drawing.text import inked
from ui.tui.screens.base import ConfirmScreen, MenuScreen
from ui.tui.terminal import Play
from ui.tui.themes import QUIET
from ui.tui.widgets.key_bar import Hint


def resume_save(screen: MenuScreen, path: Path) -> None:
    from ui.session import Session

    with screen.reporting():
        try:
            screen.post_message(Play(Session.resume(path, screen.terminal.language)))
        except SaveError as error:
            if not error.backup:
                raise
            question = f"{screen.words.say(error.phrase)}\n\n{screen.say('recover')}"
            screen.open(ConfirmScreen(question, partial(_recover, screen, path)))


def _recover(screen: MenuScreen, path: Path) -> None:
    from saves.recovery import recover

    with screen.reporting():
        resume_save(screen, recover(path))


class SavesScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [bound("delete_save", "delete")]

    def heading(self) -> str:
        return self.say("saves")

    def hints(self) -> Sequence[Hint]:
        return [*super().hints(), self.bound_hint("delete_save", "delete", "delete")]

    def items(self) -> Iterable[Item]:
        self._saves = list_saves()
        for save in self._saves:
            label, when = " · ".join(describe_save(save, self.words)), f"{save.saved_at.astimezone():%Y-%m-%d %H:%M}"
            detail = self.words.say(save.trouble) if save.trouble else printable(save.path.name)
            yield Item(
                label, partial(self.run_slow_task, partial(resume_save, self, save.path)), inked(when, QUIET), detail
            )
        yield self.item("back", self.action_back)

    def action_delete(self) -> None:
        index = self.menu.highlighted
        if index is not None and index < len(self._saves):
            question = self.say("delete-sure", save=self.menu.items[index].label)
            self.open(ConfirmScreen(question, partial(self._delete, self._saves[index].path)))

    def _delete(self, path: Path) -> None:
        with self.reporting():
            delete_save(path)
            self.update()
