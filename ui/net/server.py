"""Serves the page and the sockets on one port. The game runs on a thread of its own, so a save delays no socket."""

import asyncio
import socket
import sys
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import TypeVar

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.protocol import State

from engine.core import AnswerError, BulkheadError, Language, Phrase, bundled_language, say
from engine.narration import Narrator
from ui.net import http_requests, limits, wire
from ui.net.addresses import Address
from ui.net.guest import MAX_REF, Guest
from ui.net.shared_game import SharedGame
from ui.session.seat.messages import Request

T = TypeVar("T")

_TRY_AGAIN_LATER = 1013
_SECONDS_TO_CLOSE = 1
_SWITCH_INTERVAL = 0.0005
"""In seconds. At Python's 5 ms, a reply waits that long again and again while the game's thread serves others."""


class _Connection(ServerConnection):
    """With a queue of its own, so that the game never waits for a slow one."""

    on_open: Callable[["_Connection"], object]

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._unsent: asyncio.Queue[str | int] = asyncio.Queue()
        """Messages, and last of all a close code."""
        self.on_open(self)

    def post(self, message: str | int) -> None:
        if self._unsent.qsize() < limits.MAX_UNSENT:
            self._unsent.put_nowait(message)
        else:
            self.transport.abort()

    def refuse(self, text: str, code: int = wire.REFUSED) -> None:
        self.post(wire.encode("refused", message=text))
        self.post(code)

    async def write_out(self) -> None:
        with suppress(ConnectionClosed):
            while isinstance(message := await self._unsent.get(), str):
                await self.send(message)
            await self.close(message)


class Server:
    def __init__(self, game: SharedGame, game_thread: Executor, address: Address, listener: socket.socket) -> None:
        self._game, self._game_thread, self._address = game, game_thread, address
        self._strangers: list[_Connection] = []
        self._allowances: defaultdict[str, limits.Allowance] = defaultdict(limits.Allowance)
        """By link, so that more connections do not buy more requests."""
        self._loop, self._stopping = asyncio.new_event_loop(), asyncio.Event()
        self._thread = Thread(target=self._loop.run_until_complete, args=[self._serve(listener)], daemon=True)
        sys.setswitchinterval(_SWITCH_INTERVAL)
        self._thread.start()

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()
        self._game_thread.shutdown()
        self._loop.close()

    async def _serve(self, listener: socket.socket) -> None:
        class Counted(_Connection):
            on_open = staticmethod(self._note_stranger)

        async with serve(
            self._converse,
            sock=listener,
            create_connection=Counted,
            process_request=lambda _, request: http_requests.respond(self._address, request),
            max_size=wire.MAX_MESSAGE,
            open_timeout=limits.SECONDS_FOR_HELLO,
            close_timeout=_SECONDS_TO_CLOSE,
            server_header=None,
            logger=wire.SILENT,
        ):
            await self._stopping.wait()
            for stranger in self._strangers:
                stranger.transport.abort()

    def _note_stranger(self, connection: _Connection) -> None:
        self._strangers = [*(one for one in self._strangers if one.state is not State.CLOSED), connection]
        if len(self._strangers) > limits.MAX_STRANGERS:
            oldest = self._strangers.pop(0)
            if oldest.state is State.OPEN:
                oldest.refuse(self._word(say("net-crowded")), _TRY_AGAIN_LATER)
            else:
                oldest.transport.abort()

    async def _converse(self, connection: ServerConnection) -> None:
        assert isinstance(connection, _Connection)
        writing = asyncio.create_task(connection.write_out())
        try:
            with suppress(ConnectionClosed):
                if guest := await self._greet(connection):
                    await self._listen(connection, guest)
                await asyncio.wait([writing], timeout=2 * _SECONDS_TO_CLOSE)
        finally:
            writing.cancel()
            connection.transport.abort()

    async def _greet(self, connection: _Connection) -> Guest | None:
        def send(message: str) -> None:
            self._loop.call_soon_threadsafe(connection.post, message)

        def refuse(text: str) -> None:
            self._loop.call_soon_threadsafe(connection.refuse, text)

        language = None
        try:
            hello = wire.decode(await asyncio.wait_for(connection.recv(), limits.SECONDS_FOR_HELLO), wire.Hello)
            language = hello.language
            guest = await self._in_game(partial(self._game.admit, hello, send, refuse))
        except TimeoutError:
            connection.refuse(self._word(say("net-no-hello")), _TRY_AGAIN_LATER)
        except BulkheadError as error:
            connection.refuse(self._word(error.phrase, language))
        else:
            self._strangers = [one for one in self._strangers if one is not connection]
            return guest
        return None

    async def _listen(self, connection: _Connection, guest: Guest) -> None:
        """One request at a time, so every connection gets its turn at the game."""
        allowance = self._allowances[guest.secret]
        try:
            while True:
                message, wait = await connection.recv(), allowance.spend()
                if allowance.is_exhausted:
                    break
                await self._answer(connection, guest, message, wait)
            connection.refuse(self._word(say("net-too-fast"), guest.client.language), _TRY_AGAIN_LATER)
        finally:
            await self._in_game(partial(self._game.leave, guest))

    async def _answer(self, connection: _Connection, guest: Guest, message: str | bytes, wait: float) -> None:
        def refuse(phrase: Phrase, ref: str, **more: object) -> None:
            connection.post(wire.encode("error", ref=ref, message=self._word(phrase, guest.client.language), **more))

        try:
            request = wire.decode(message, Request)
        except AnswerError as error:
            refuse(error.phrase, wire.ref_in(message)[:MAX_REF])
        else:
            if wait:
                refuse(say("net-too-fast"), request.ref[:MAX_REF], retry_after=wait)
            else:
                await self._in_game(partial(self._game.from_guest, guest, request))

    async def _in_game(self, work: Callable[[], T]) -> T:
        return await self._loop.run_in_executor(self._game_thread, work)

    def _word(self, phrase: Phrase, language: Language | None = None) -> str:
        return Narrator(bundled_language(language or self._game.host.language)).say(phrase)
