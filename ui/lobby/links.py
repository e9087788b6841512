"""The host's menus for the seats of a game that it serves."""

from collections.abc import Iterable
from functools import partial

from engine.core import SeatId
from ui.lobby.forms import Entry, Form
from ui.session import Seat
from ui.session.seat.messages import TABLE, HostAction, Invitation


class Links(Form):
    heading_key = "links"

    def __init__(self, session: Seat) -> None:
        super().__init__(session.narrator)
        self._session = session

    @property
    def invitations(self) -> tuple[Invitation, ...]:
        return self._session.do("links").invitations

    def lead(self) -> str:
        local = self.invitations[0].link.startswith("http://127.")
        return self.say("links-local" if local else "links-how")

    def entries(self) -> Iterable[Entry]:
        for one in self.invitations:
            status = self.say("link-status", status=one.status)
            yield Entry(one.name, partial(_SeatLink, self._session, one.seat), status, one.link)


class _SeatLink(Links):
    def __init__(self, session: Seat, seat: SeatId) -> None:
        super().__init__(session)
        self._seat = seat

    @property
    def _invitation(self) -> Invitation:
        return next(one for one in self.invitations if one.seat == self._seat)

    def heading(self) -> str:
        return self._invitation.name

    def lead(self) -> str:
        return self._invitation.link

    def code(self) -> str:
        return self._invitation.link

    def entries(self) -> Iterable[Entry]:
        status = self._invitation.status
        if self._seat != TABLE:
            yield self._action("give-back" if status == "autopilot" else "autopilot")
            if status != "autopilot":
                yield self._action("elsewhere" if status == "here" else "here")
        yield self._action("new-link")

    def _action(self, action: HostAction) -> Entry:
        return self.entry(f"seat-{action}", partial(self._do, action))

    def _do(self, action: HostAction) -> None:
        self._session.do(action, self._seat)
