"""`--json`: the game writes one line whenever it waits, and reads one line back."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import BinaryIO

import click
import msgspec

from engine.core import AnswerError, BulkheadError, SeatId
from engine.narration import Line, story_of
from ui.net import wire
from ui.session import Choice, Reply, Seat
from ui.session.seat.messages import Answer, Request
from ui.session.seat.plain_data import worded

Json = dict[str, object]


@dataclass(frozen=True, slots=True)
class JsonLines:
    session: Seat
    requests: BinaryIO

    def play(self) -> None:
        session, requests = self.session, self.requests
        session.do("hand-overs", "never")
        self._write()
        while session.ask:
            if warning := session.new_warning():
                click.echo(warning, err=True)
            line = read_line(requests)
            if not line:
                return
            try:
                session.poll()
                reply = carry_out(session, line)
            except BulkheadError as error:
                write_error(session, error)
                continue
            self._write()
            if reply.screen == "quit":
                return

    def _write(self) -> None:
        session = self.session
        seats = session.seats if session.ending else [session.seat]
        write_line(line_for(session, {seat: session.news(seat) for seat in seats}))


def read_line(requests: BinaryIO) -> bytes:
    """Of a line that is too long, only the start is kept."""
    line = part = requests.readline(wire.MAX_MESSAGE + 1)
    while part and not part.endswith(b"\n"):
        part = requests.readline(wire.MAX_MESSAGE)
    return line


def carry_out(session: Seat, line: bytes) -> Reply:
    request = wire.decode(line, Answer)
    if (request.pick is None) == (request.command is None) or (request.pick is not None and request.id is None):
        raise AnswerError("json-shape")
    return session.link.send(Request(request.id, request.pick, request.command))


def write_line(message: Json) -> None:
    click.echo(json.dumps(message))


def write_error(session: Seat, error: BulkheadError) -> None:
    write_line({"type": "error", "message": session.narrator.say(error.phrase)})


def line_for(session: Seat, news: Mapping[SeatId, Sequence[Line]]) -> Json:
    if ending := session.ending:
        events = [event | {"seat": seat} for seat, lines in news.items() for event in _events(lines)]
        story = story_of(news[session.seat])
        return {"type": "end", "ending": ending.id, "outcome": ending.outcome, "events": events, "story": story}
    lines = news[session.seat]
    shown = {"events": _events(lines), "story": story_of(lines), "view": worded(session.view, session.narrator)}
    if not (ask := session.ask):
        return {"type": "waiting", "for": session.waiting_for, **shown}
    return {
        "type": "prompt",
        "id": ask.id,
        "seat": ask.seat,
        "actor": ask.actor,
        "kind": ask.kind,
        "text": ask.text,
        "min": ask.min,
        "max": ask.max,
        "options": [_option(choice) for choice in ask.choices],
        **shown,
    }


def _option(choice: Choice) -> Json:
    chance = None if choice.chance is None else round(choice.chance, 4)
    details = {"cost": choice.cost, "chance": chance, "pool": choice.pool, "minor": choice.minor or None}
    option: Json = {"id": choice.id, "label": choice.label, "purpose": choice.purpose}
    return option | {name: value for name, value in details.items() if value is not None}


def _events(lines: Sequence[Line]) -> list[Json]:
    return [_event(event) for line in lines for event in line.events]


def _event(line: Line) -> Json:
    event: Json = {"kind": line.kind, "text": line.text, "tone": line.tone}
    if line.dice:
        event["dice"] = [msgspec.structs.asdict(die) for die in line.dice]
    if line.zones is not None:
        event["zones"] = line.zones
    return event
