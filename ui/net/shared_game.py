"""A game with seats on other screens: their links, who is connected, and telling every screen what has changed."""

from collections.abc import Callable
from contextlib import suppress
from hmac import compare_digest

from engine.core import AnswerError, BulkheadError, SeatId, say
from engine.text import available_languages
from saves.records import Hosting
from ui.net import wire
from ui.net.addresses import Address, new_secret
from ui.net.guest import Guest
from ui.session.commands.requests import handle
from ui.session.host.answering import carry_on
from ui.session.host.autopilot import Autopilot
from ui.session.host.client import Client
from ui.session.host.fault_reports import write_report
from ui.session.host.held_answers import due_answer
from ui.session.host.updates import seat_name
from ui.session.seat.messages import TABLE, Invitation, Reply, Request

MAX_SCREENS = 4
"""For one seat's link. A further connection replaces the oldest, which is usually a phone that has gone to sleep."""
MAX_TABLES = 12


class SharedGame:
    """Only the game's thread may use it."""

    def __init__(self, host: Client, address: Address) -> None:
        self.host, self._live, self._address = host, host.live, address
        self.on_change: Callable[[], object] = lambda: None
        self._guests: list[Guest] = []
        self._autopilot = Autopilot(host)
        self._edition, self._adventure = self._live.state.log_edition, self._live.game.adventure

    @property
    def _hosting(self) -> Hosting:
        hosting = self._live.state.hosting
        assert hosting
        return hosting

    def open(self, port: int, here: list[SeatId] | None) -> None:
        """A save that has been served before keeps its links and, unless `here` is given, its seats at the host's."""
        hosting = self._live.state.hosting = self._live.state.hosting or Hosting()
        hosting.port, hosting.here = port, hosting.here if here is None else here
        self.host.role = "host"
        self._publish()
        self.host.save()

    def admit(self, hello: wire.Hello, send: Callable[[str], object], refuse: Callable[[str], object]) -> Guest:
        if hello.version != wire.VERSION:
            raise AnswerError("net-version")
        links, given = self._hosting.secrets.items(), hello.secret.encode()
        seat = next((seat for seat, secret in links if compare_digest(secret.encode(), given)), None)
        if seat is None:
            raise AnswerError("net-unknown-link")
        guest = Guest(self.host.guest(seat), hello, send, refuse)
        if spoken := [code for code in _codes_for(hello.language or "") if code in available_languages()]:
            guest.client.speak(spoken[0])
        same = [one for one in self._guests if one.secret == guest.secret]
        if len(same) >= (MAX_TABLES if seat == TABLE else MAX_SCREENS):
            self._dismiss(same[0], "net-replaced")
        self._guests.append(guest)
        self._show(guest)
        return guest

    def leave(self, guest: Guest) -> None:
        if guest in self._guests:
            self._guests.remove(guest)

    def from_guest(self, guest: Guest, request: Request) -> None:
        if guest in self._guests:  # its link may have been withdrawn while the request was queued
            guest.carry_out(request)
            if not request.is_query:
                self._publish(guest.client.seat)

    def from_host(self, request: Request) -> Reply:
        reply = self._manage_seat(request) or handle(self.host, request)
        if not request.is_query and request.action != "links":
            self._publish(self.host.seat)
        return reply

    def _manage_seat(self, request: Request) -> Reply | None:
        hosting, seat = self._hosting, request.argument
        match request.action:
            case "links":
                return Reply(invitations=self._invitations())
            case "new-link" if seat in hosting.secrets:
                hosting.secrets[seat] = new_secret()
                if seat != TABLE:
                    self._live.state.seat(seat).logged = 0
            case "autopilot" | "give-back" if seat in self._live.game.seats:
                with self._live.guarded(request):
                    self._autopilot.order(seat, engaged=request.action == "autopilot")
            case "here" | "elsewhere" if seat in self._live.game.seats:
                others = [one for one in hosting.here if one != seat]
                hosting.here = [*others, seat] if request.action == "here" else others
            case _:
                return None
        self.host.save()
        return Reply(acted=True, invitations=self._invitations())

    def _invitations(self) -> tuple[Invitation, ...]:
        live, hosting, connected = self._live, self._hosting, {guest.secret for guest in self._guests}

        def invitation(seat: SeatId) -> Invitation:
            secret, name = hosting.secrets[seat], self.host.narrator.say(seat_name(live, seat))
            link = self._address.link(hosting.port, secret)
            if seat != TABLE and self._autopilot.has(seat):
                return Invitation(seat, name, link, "autopilot")
            if seat in hosting.here:
                return Invitation(seat, name, link, "here")
            return Invitation(seat, name, link, "connected" if secret in connected else "absent")

        return tuple(map(invitation, (*live.game.seats, TABLE)))

    def _publish(self, cause: SeatId | None = None) -> None:
        """`cause` is the seat whose request has just been carried out."""
        live = self._live
        changed = [self._autopilot.catch_up(), self._match_links_to_seats(), self._let_seats_decide_together()]
        if self._edition != live.state.log_edition and self._adventure is live.game.adventure:  # not a campaign's next
            for seat in {*live.game.seats} - {cause}:
                live.tell(seat, say("net-went-back"))
        self._edition, self._adventure = live.state.log_edition, live.game.adventure
        if any(changed):
            self.host.save()
        for guest in sorted(self._guests, key=lambda guest: guest.client.seat not in live.questions):
            if guest.secret in self._hosting.secrets.values():
                self._show(guest)
            else:
                self._dismiss(guest, "net-link-withdrawn")
        self.host.hot_seat.keep_to(self._hosting.here)
        self.on_change()

    def _let_seats_decide_together(self) -> bool:
        live, here, prompts = self._live, self._hosting.here, self._live.prompts
        with suppress(BulkheadError), live.guarded(None):
            live.set_own_screens([seat for seat in live.game.seats if seat not in here or len(here) == 1])
            if due_answer(live):
                carry_on(self.host)
        return live.prompts != prompts

    def _show(self, guest: Guest) -> None:
        """A fault in drawing up one screen is reported, and costs the others nothing."""
        try:
            guest.show()
        except Exception as fault:
            write_report(fault, self._live.contents())
            self._dismiss(guest, "net-fault")

    def _match_links_to_seats(self) -> bool:
        """A new player adds a seat, and a load can take one away."""
        hosting, seats = self._hosting, (*self._live.game.seats, TABLE)
        before, hosting.secrets = hosting.secrets, {seat: hosting.secrets.get(seat) or new_secret() for seat in seats}
        return before != hosting.secrets

    def _dismiss(self, guest: Guest, key: str) -> None:
        self.leave(guest)
        guest.refuse(key)


def _codes_for(language: str) -> tuple[str, str]:
    """A browser says `es-MX`."""
    return language.lower(), language.lower().partition("-")[0]
