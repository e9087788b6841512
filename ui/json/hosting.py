"""`host --json`: writes the links, and serves until it is stopped. Lines on its input manage the seats."""

import signal
import sys
import time
from dataclasses import dataclass
from typing import get_args

import click

from engine.core import AnswerError, BulkheadError
from ui.json.lines import read_line, write_error, write_line
from ui.net import wire
from ui.session import Seat
from ui.session.seat.messages import TABLE, HostAction, MenuCommand, Request

_ACTIONS = (*get_args(HostAction), *get_args(MenuCommand))


@dataclass(frozen=True, slots=True)
class HostingLines:
    session: Seat

    def play(self) -> None:
        session = self.session
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        self._write_links()
        while not sys.stdin.isatty() and (line := read_line(sys.stdin.buffer)):  # a terminal stops a background job
            try:
                self._carry_out(wire.decode(line, Request))
            except BulkheadError as error:
                write_error(session, error)
        while True:
            session.poll()
            if warning := session.new_warning():
                click.echo(warning, err=True)
            time.sleep(1)

    def _carry_out(self, request: Request) -> None:
        if request.action not in _ACTIONS:
            raise AnswerError("net-bad-action", action=request.action or "")
        self.session.link.send(request)
        self._write_links()

    def _write_links(self) -> None:
        links = {one.seat: one.link for one in self.session.do("links").invitations}
        table = links.pop(TABLE)
        write_line({"type": "hosting", "seats": links, "table": table})
