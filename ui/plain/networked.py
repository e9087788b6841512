"""A game in lines of text, with seats on other screens. Their news is written while the player is typing."""

from collections.abc import Sequence
from threading import Event, Lock, Thread

from engine.core import BulkheadError
from engine.narration import Line
from ui.lobby.links import Links
from ui.plain.console import above_prompt, write
from ui.plain.forms import fill_in
from ui.plain.game_loop import PROMPT, Plain
from ui.session import Seat


class NetworkedPlain(Plain):
    def __init__(self, session: Seat) -> None:
        super().__init__(session)
        self._screens = ("links",) if session.role == "host" else ()
        self._owes_links = session.role == "host"
        self._writing = Lock()
        """The main thread holds it except while it waits for a command."""
        self._changed = Event()
        self._posed: object = None

    def play(self) -> None:
        session = self.session
        self._writing.acquire()
        session.link.watch(self._changed.set)
        self._changed.set()
        Thread(target=self._follow, daemon=True).start()
        super().play()

    def _list_links(self) -> None:
        session = self.session
        write("")
        for invitation in session.do("links").invitations:
            write(f"{invitation.name}: {invitation.link}")
        write(f"{Links(session).lead()} {session.narrator.text('tui-links-hint')}\n")

    def _read_command(self) -> str | None:
        if self._owes_links:  # only now, or the story so far would scroll them away
            self._owes_links = False
            self._list_links()
        while True:
            self._writing.release()
            try:
                text = super()._read_command()
            finally:
                self._writing.acquire()
            if text is None or not self.session.hand_over:
                return text
            self._show(asking=True)

    def _open(self, screen: str) -> None:
        fill_in(Links(self.session), leave="back")

    def _unread(self) -> Sequence[Line]:
        return self.session.read_on()

    def _show(self, *, asking: bool) -> None:
        super()._show(asking=asking or self._question() != self._posed)
        self._posed = self._question()

    def _question(self) -> object:
        session = self.session
        return session.seat, session.ask.id if session.ask else session.waiting_for, session.ending

    def _follow(self) -> None:
        while self._changed.wait():
            with self._writing, above_prompt(PROMPT):
                self._changed.clear()
                try:
                    self._show_news()
                except BulkheadError as error:
                    self._say(error.phrase)

    def _show_news(self) -> None:
        """A hand-over reads the keyboard, so it is left to the main thread."""
        session, announced = self.session, self.session.hand_over
        session.poll()
        if not (seat := session.hand_over):
            self._show(asking=False)
            return
        self._tell(self._unread())
        if seat != announced:
            write(session.narrator.text("seats-next-here", seat=session.seat_name(seat)))


def plain_for(session: Seat) -> Plain:
    return Plain(session) if session.role == "local" else NetworkedPlain(session)
