"""The saved games as a menu."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from saves.listing import list_saves
from ui.lobby.forms import Entry, Form
from ui.lobby.save_descriptions import describe_save
from ui.session import Session


class SavedGames(Form):
    heading_key = "saves"

    def entries(self) -> Iterable[Entry]:
        for save in list_saves():
            label = ", ".join(describe_save(save, self.words))
            yield Entry(label, partial(self.resume, save.path), f"{save.saved_at:%Y-%m-%d %H:%M}", slow=True)

    def resume(self, path: Path) -> Session:
        return Session.resume(path, self.words.language)
