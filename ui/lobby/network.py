"""The menus for hosting a game and for joining one."""

from collections.abc import Iterable
from functools import partial

from engine.narration import Narrator
from saves.listing import list_saves
from ui import lobby
from ui.lobby.derelict import NewDerelict
from ui.lobby.forms import Blank, Entry, Form, Next
from ui.lobby.saved_games import SavedGames
from ui.lobby.scenarios import Scenarios
from ui.net.addresses import Address, lan_address
from ui.net.hosting import serve
from ui.net.remote import join
from ui.session import Session


class HostOrJoin(Form):
    heading_key = "network"

    def __init__(self, words: Narrator) -> None:
        super().__init__(words)
        self._address = Address()

    def entries(self) -> Iterable[Entry]:
        yield self.entry("host-new", lambda: self._served(Scenarios(self.words)))
        yield self.entry("host-derelict", lambda: self._served(NewDerelict(self.words)), slow=True)
        yield self.entry("host-campaign", lambda: self._served(lobby.NewCampaign(self.words)), slow=True)
        if list_saves(1):
            yield self.entry("host-saved", lambda: self._served(SavedGames(self.words)))
        yield self.entry("reach", self._change_reach, self.say("reach-lan" if self._address.lan else "reach-local"))
        yield self.entry("join", partial(_Join, self.words))

    def _change_reach(self) -> None:
        self._address = Address(None if self._address.lan else lan_address())

    def _served(self, form: Form) -> Form:
        form.launch = lambda seat: serve(seat, self._address) if isinstance(seat, Session) else seat
        return form


class _Join(Blank):
    heading_key = "join"
    lead_key = "join-how"
    longest = 400

    def typed(self, text: str) -> Next:
        return join(text, self.words.language)
