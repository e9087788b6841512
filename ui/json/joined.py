"""`join --json`: the same lines for one seat, with more written whenever other seats move the game on."""

import sys
from queue import SimpleQueue
from threading import Thread

import click

from engine.core import BulkheadError
from ui.json.lines import carry_out, line_for, read_line, write_error, write_line
from ui.session import Seat
from ui.session.seat.seat import RefusedError


class JoinedLines:
    def __init__(self, session: Seat) -> None:
        self.session = session
        self._inbox: SimpleQueue[bytes | None] = SimpleQueue()
        """Lines read, and `None` for news from the host."""
        self._written: object = None

    def play(self) -> None:
        session = self.session
        session.link.watch(lambda: self._inbox.put(None))
        self._write(always=True)
        self._inbox.put(None)  # for any that came before `watch`
        Thread(target=self._read_input, daemon=True).start()
        while not session.ending and (line := self._inbox.get()) != b"":
            if line is None:
                session.poll()
                self._write(always=False)
                continue
            try:
                reply = carry_out(session, line)
            except RefusedError:
                raise
            except BulkheadError as error:
                write_error(session, error)
                continue
            self._write(always=True)
            if reply.screen == "quit":
                return

    def _read_input(self) -> None:
        """Through its own buffer, because Python cannot exit while a thread is reading `sys.stdin`."""
        with open(sys.stdin.fileno(), "rb", closefd=False) as requests:
            while line := read_line(requests):
                self._inbox.put(line)
        self._inbox.put(b"")

    def _write(self, *, always: bool) -> None:
        session = self.session
        if warning := session.new_warning():
            click.echo(warning, err=True)
        news, state = session.read_on(), (session.ask or session.waiting_for, session.view, session.ending)
        if always or news or state != self._written:
            write_line(line_for(session, {session.seat: news}))
        self._written = state
