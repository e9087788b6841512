"""A seat's link to a host in another process. It reconnects by itself, and sends again what was not answered."""

import json
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Condition, Event, Thread

import msgspec
from msgspec.structs import replace
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

from engine.core import SOMETHING, AnswerError, BulkheadError, Language, Noun, Prose, language_code
from engine.narration import Narrator
from engine.rulesets import RULESETS, rulebook
from engine.text import Inflected, printable
from ui.locales import LOCALES
from ui.net import wire
from ui.net.addresses import read_link
from ui.session import Reply, Seat
from ui.session.seat.messages import Request, Update
from ui.session.seat.seat import RefusedError
from ui.settings import load_settings

_SECONDS_TO_CONNECT = 10
_SECONDS_FOR_A_QUERY = 3
_PAUSES = (0.05, 2)
"""Between attempts to reconnect, in seconds. It doubles from the first to the second."""
_LARGEST_REPLY = 32 * 2**20
_UNREACHABLE = (OSError, ValueError, WebSocketException)


class _RemoteNarrator(Narrator):
    """It has no scenario, only the names that the host has sent."""

    def __init__(self, language: Language, ruleset: str) -> None:
        super().__init__(language, None, rulebook(ruleset).locales, LOCALES)
        self.known: dict[Noun, Inflected] = {}

    def forms_of(self, noun: Noun) -> Inflected:
        return self.known.get(noun) or super().forms_of(SOMETHING)


def join(link: str, language: Language | None, patience: float = 5) -> Seat:
    """`patience` is how many seconds an input waits for its answer, while the host cannot be reached."""
    return Seat(RemoteLink(link, language, patience))


class RemoteLink:
    def __init__(self, link: str, language: Language | None, patience: float) -> None:
        self._url, self._secret = read_link(link)
        self._language, self._patience = language, patience
        self._notify: Callable[[], object] = lambda: None
        self._changed, self._closed = Condition(), Event()
        self._socket: ClientConnection | None = None
        self._latest: tuple[Update, _RemoteNarrator] | None = None
        self._answer: tuple[wire.Envelope, Reply] | None = None
        self._refusal: RefusedError | None = None
        self._started = Event()
        Thread(target=self._stay_connected, daemon=True).start()
        self._started.wait(2 * _SECONDS_TO_CONNECT)
        if self._latest is None:
            self.close()
            raise self._refusal or BulkheadError("net-unreachable", place=self._url.split("/")[2])
        self.update: Update = self._latest[0]
        self.narrator: Narrator = self._latest[1]

    def watch(self, notify: Callable[[], object]) -> None:
        self._notify = notify

    def send(self, request: Request) -> Reply:
        if request.is_query:
            return self._query(request)
        if self._refusal:
            raise self._refusal
        shown = self.update
        local = request.action in ("poll", "hand-overs")
        reply = None if local else self._exchange(request.answering(shown), self._patience)
        assert self._latest
        self.update, self.narrator = self._latest
        return reply or Reply(acted=self.update is not shown)

    def close(self) -> None:
        self._closed.set()
        if socket := self._socket:
            socket.close()

    def _query(self, request: Request) -> Reply:
        """A screen asks for completions and old lines while it draws, and can do without them."""
        if request.action not in ("complete", "log"):
            return self._exchange(request, self._patience)
        with suppress(BulkheadError):
            return self._exchange(request, _SECONDS_FOR_A_QUERY if self._socket else 0)
        return Reply()

    def _exchange(self, request: Request, patience: float) -> Reply:
        ref, deadline = secrets.token_hex(8), time.monotonic() + patience
        message = json.dumps(msgspec.to_builtins(replace(request, ref=ref)))
        if len(message) > wire.MAX_MESSAGE:
            raise AnswerError("json-too-long", limit=wire.MAX_MESSAGE)
        while True:
            envelope, reply = self._await_answer(message, ref, deadline)
            if envelope.type == "reply":
                return reply
            if envelope.retry_after is None:
                raise AnswerError("quoted", text=Prose({"": envelope.message}))
            time.sleep(max(0, min(envelope.retry_after, patience)))

    def _await_answer(self, message: str, ref: str, deadline: float) -> tuple[wire.Envelope, Reply]:
        """Sends the message once on each connection. The host knows a repeat by its `ref`."""
        with self._changed:
            self._answer = sent_on = None
            while not (self._answer and self._answer[0].ref == ref):
                if self._refusal or time.monotonic() >= deadline:
                    raise self._refusal or AnswerError("net-no-answer")
                if self._socket and self._socket is not sent_on:
                    sent_on = self._socket
                    with suppress(ConnectionClosed):
                        sent_on.send(message)
                self._changed.wait(deadline - time.monotonic())
            return self._answer

    def _stay_connected(self) -> None:
        pause = _PAUSES[0]
        while True:
            with suppress(*_UNREACHABLE), self._connect() as socket:
                self._read(socket)
            with self._changed:
                pause = _PAUSES[0] if self._socket else min(2 * pause, _PAUSES[1])
                self._socket = None
                self._changed.notify_all()
            self._started.set()
            if self._latest is None or self._closed.is_set():
                return
            self._warn()
            if self._refusal or self._closed.wait(pause):
                return

    def _connect(self) -> ClientConnection:
        """A proxy that the environment names is for the internet, which only a `wss` link crosses."""
        return connect(
            self._url,
            proxy=True if self._url.startswith("wss") else None,
            open_timeout=_SECONDS_TO_CONNECT,
            close_timeout=1,
            max_size=_LARGEST_REPLY,
            logger=wire.SILENT,
        )

    def _read(self, socket: ClientConnection) -> None:
        hello = wire.Hello(self._secret, self._language, load_settings().style, phrases=True)
        socket.send(msgspec.json.encode(hello), text=True)
        last = wire.Envelope("")
        try:
            while not self._closed.is_set():
                last = self._receive(socket, _made_printable(msgspec.json.decode(socket.recv())))
        except ConnectionClosed as closed:
            if closed.rcvd and closed.rcvd.code == wire.REFUSED:
                self._refusal = RefusedError("quoted", text=Prose({"": last.message}))
        except msgspec.DecodeError:
            self._refusal = RefusedError("net-version")

    def _receive(self, socket: ClientConnection, message: object) -> wire.Envelope:
        envelope = msgspec.convert(message, wire.Envelope)
        glossary = envelope.glossary
        with self._changed:
            if envelope.type == "update" and glossary:
                update = msgspec.convert(message, Update)
                self._latest = update, self._narrator_for(update.language, glossary.ruleset)
                self._socket, self._language = socket, update.language
            elif envelope.ref:
                self._answer = envelope, msgspec.convert(message, Reply)
            if glossary and self._latest:
                self._latest[1].known.update(glossary.names)
            self._changed.notify_all()
        if envelope.type == "update":
            self._started.set()
            self._notify()
        return envelope

    def _narrator_for(self, language: Language, ruleset: str) -> _RemoteNarrator:
        if self._latest and self._latest[1].language == language:
            return self._latest[1]
        if ruleset not in RULESETS or language_code(language) != language:
            raise msgspec.ValidationError(ruleset)
        return _RemoteNarrator(language, ruleset)

    def _warn(self) -> None:
        assert self._latest
        update, narrator = self._latest
        if (warning := narrator.text("net-reconnecting")) != update.warning and not self._refusal:
            self._latest = replace(update, warning=warning), narrator
        self._notify()


def _made_printable(value: object) -> object:
    """The host is somebody else's program, and must not be able to control this terminal."""
    if isinstance(value, str):
        return printable(value)
    if isinstance(value, list):
        return [_made_printable(part) for part in value]
    return {key: _made_printable(part) for key, part in value.items()} if isinstance(value, dict) else value
