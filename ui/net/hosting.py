"""Starts serving a game, and links the host's own screen to it."""

import socket
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from engine.core import BulkheadError, SeatId
from engine.narration import Narrator
from ui.locales import LOCALES
from ui.net.addresses import DEFAULT_PORT, Address
from ui.net.server import Server
from ui.net.shared_game import SharedGame
from ui.session import Reply, Session
from ui.session.host.client import Client
from ui.session.host.updates import update_for
from ui.session.seat.messages import Request, Update


def listen(address: Address, port: int | None) -> socket.socket:
    """With no port, the usual one or else any that is free."""
    if port is None:
        with suppress(BulkheadError):
            return listen(address, DEFAULT_PORT)
    try:
        return socket.create_server((address.interface, port or 0))
    except OSError as error:
        raise BulkheadError("net-port", port=str(port or 0)) from error


def serve(
    session: Session, address: Address, listener: socket.socket | None = None, here: list[SeatId] | None = None
) -> Session:
    """By default on the port that the game was last served on, where its links lead. Closing the session stops it."""
    hosting = session.client.live.state.hosting
    try:
        listener = listener or listen(address, hosting.port if hosting else None)
    except BulkheadError:
        session.close()
        raise
    session.link = _HostLink(session.client, address, listener, here)
    return session


class _HostLink:
    def __init__(self, client: Client, address: Address, listener: socket.socket, here: list[SeatId] | None) -> None:
        self._client, self._game = client, SharedGame(client, address)
        self._notify: Callable[[], object] = lambda: None
        self._game.open(listener.getsockname()[1], here)
        self._latest = self._read_game()
        self.update, self.narrator = self._latest
        self._game.on_change = self._refresh
        self._game_thread = ThreadPoolExecutor(1)
        self._server: Server | None = Server(self._game, self._game_thread, address, listener)

    def watch(self, notify: Callable[[], object]) -> None:
        self._notify = notify

    def send(self, request: Request) -> Reply:
        if request.action == "poll" or self._server is None:
            reply = Reply(acted=self._latest[0] is not self.update)
        else:
            reply = self._game_thread.submit(self._game.from_host, request.answering(self.update)).result()
        if not request.is_query:
            self.update, self.narrator = self._latest
        return reply

    def close(self) -> None:
        if self._server:
            self._server.stop()
            self._server = None
            self._client.close()

    def _refresh(self) -> None:
        if (latest := self._read_game(self._latest)) != self._latest:
            self._latest = latest
            self._notify()

    def _read_game(self, before: tuple[Update, Narrator] | None = None) -> tuple[Update, Narrator]:
        """The screen's thread needs a narrator of its own. A new language or scenario starts a new log edition."""
        update = update_for(self._client)
        if before and before[0].log_edition == update.log_edition:
            return update, before[1]
        return update, Narrator(update.language, self._client.live.game.adventure, LOCALES)
