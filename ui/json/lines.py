"""`--json`: the game writes one line whenever it waits, and reads one line back."""

import json
from dataclasses import dataclass
from typing import BinaryIO

import click
import msgspec

from engine.core import AnswerError, BulkheadError, Noun, Phrase, Prose
from engine.narration import Line, Narrator
from engine.text import printable
from ui.session import Choice, Reply, Seat

MAX_LINE = 64 * 1024

Json = dict[str, object]


class _Request(msgspec.Struct, frozen=True):
    id: int | None = None
    pick: list[str] | None = None
    command: str | None = None


@dataclass(frozen=True, slots=True)
class JsonLines:
    session: Seat
    requests: BinaryIO

    def play(self) -> None:
        session, requests = self.session, self.requests
        session.do("hand-overs", "never")
        _write(_waiting(session))
        warned = None
        while session.ask:
            if session.warning and session.warning != warned:
                click.echo(session.warning, err=True)
            warned = session.warning
            line = _read(requests)
            if not line:
                return
            try:
                session.poll()
                reply = _carry_out(session, line)
            except BulkheadError as error:
                _write({"type": "error", "message": session.narrator.say(error.phrase)})
                continue
            _write(_waiting(session))
            if reply.screen == "quit":
                return


def _read(requests: BinaryIO) -> bytes:
    """Of a line that is too long, only the start is kept."""
    line = part = requests.readline(MAX_LINE + 1)
    while part and not part.endswith(b"\n"):
        part = requests.readline(MAX_LINE)
    return line


def _carry_out(session: Seat, line: bytes) -> Reply:
    if len(line) > MAX_LINE:
        raise AnswerError("json-too-long", limit=MAX_LINE)
    try:
        request = msgspec.json.decode(line, type=_Request)
    except (ValueError, RecursionError) as error:
        raise AnswerError("json-unreadable", detail=printable(str(error))) from error
    if (request.pick is None) == (request.command is None) or (request.pick is not None and request.id is None):
        raise AnswerError("json-shape")
    if session.ask and request.id not in (None, session.ask.id):
        raise AnswerError("json-stale", waiting=str(session.ask.id), sent=str(request.id))
    return session.pick(*request.pick) if request.pick is not None else session.command(request.command or "")


def _write(message: Json) -> None:
    click.echo(json.dumps(message))


def _waiting(session: Seat) -> Json:
    if ending := session.ending:
        events = [_event(line) | {"seat": seat} for seat in session.seats for line in session.news(seat)]
        return {"type": "end", "ending": ending.id, "outcome": ending.outcome, "events": events}
    ask = session.ask
    assert ask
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
        "events": [_event(line) for line in session.news(ask.seat)],
        "view": _worded(session.view, session.narrator),
    }


def _option(choice: Choice) -> Json:
    chance = None if choice.chance is None else round(choice.chance, 4)
    details = {"cost": choice.cost, "chance": chance, "pool": choice.pool, "minor": choice.minor or None}
    option: Json = {"id": choice.id, "label": choice.label, "purpose": choice.purpose}
    return option | {name: value for name, value in details.items() if value is not None}


def _event(line: Line) -> Json:
    event: Json = {"kind": line.kind, "text": line.text, "tone": line.tone}
    if line.dice:
        event["dice"] = [msgspec.structs.asdict(die) for die in line.dice]
    if line.zones is not None:
        event["zones"] = line.zones
    return event


def _worded(value: object, narrator: Narrator) -> object:
    """Names and phrases become text. Whatever has a name and no id of its own is given its noun's."""
    if isinstance(value, Noun):
        return {"id": value.id, "name": narrator.say(value)}
    if isinstance(value, Phrase | Prose):
        return narrator.say(value)
    if isinstance(value, tuple):
        return [_worded(part, narrator) for part in value]
    if not isinstance(value, msgspec.Struct):
        return value
    fields: Json = {}
    for name, part in msgspec.structs.asdict(value).items():
        if isinstance(part, Noun):
            fields |= {name: narrator.say(part)} if name != "name" else {"id": part.id, name: narrator.say(part)}
        else:
            fields[name] = _worded(part, narrator)
    return fields
