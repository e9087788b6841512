"""The title screen and the set-up of a game, as numbered lists."""

from collections.abc import Iterable
from functools import partial

from engine.core import Language
from engine.narration import Narrator
from saves.listing import list_saves
from ui.lobby.campaign import NewCampaign
from ui.lobby.characters import Characters
from ui.lobby.derelict import NewDerelict
from ui.lobby.forms import Entry
from ui.lobby.network import HostOrJoin
from ui.lobby.save_descriptions import RECENT, describe_save, to_continue
from ui.lobby.saved_games import SavedGames
from ui.lobby.scenarios import Scenarios
from ui.locales import LOCALES
from ui.plain.console import write
from ui.plain.forms import fill_in
from ui.plain.networked import plain_for
from ui.session import Seat


class _Title(SavedGames):
    lead_key = "tagline"

    def heading(self) -> str:
        return "Bulkhead"

    def entries(self) -> Iterable[Entry]:
        saves = list_saves(RECENT)
        if latest := to_continue(saves):
            yield self.entry(
                "continue", partial(self.resume, latest.path), ", ".join(describe_save(latest, self.words))
            )
        yield self.entry("new-game", partial(Scenarios, self.words))
        yield self.entry("new-derelict", partial(NewDerelict, self.words))
        yield self.entry("new-campaign", partial(NewCampaign, self.words))
        yield self.entry("characters", partial(Characters, self.words))
        if saves:
            yield self.entry("saves", partial(SavedGames, self.words))
        yield self.entry("network", partial(HostOrJoin, self.words))


class Lobby:
    def __init__(self, language: Language) -> None:
        self.session: Seat | None = None
        self._words = Narrator(language, None, LOCALES)

    def play(self) -> None:
        self.session = fill_in(_Title(self._words))
        if self.session:
            write("")
            plain_for(self.session).play()
