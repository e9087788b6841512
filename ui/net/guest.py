"""The host's side of one connection: carries out its requests, and words what it is sent."""

from collections.abc import Callable

from msgspec import Struct, json, structs

from engine.core import AnswerError, BulkheadError
from ui.net import limits, wire
from ui.net.page_extras import PageExtras
from ui.session.commands.requests import handle
from ui.session.host.client import Client
from ui.session.host.updates import update_for
from ui.session.seat.messages import TABLE, Reply, Request, Update
from ui.session.seat.plain_data import worded

MAX_REF = 64
_REFS_KEPT = 16


class Guest:
    """Only the game's thread may use it. `send` and `refuse` must return at once."""

    def __init__(
        self, client: Client, hello: wire.Hello, send: Callable[[str], object], refuse: Callable[[str], object]
    ) -> None:
        self.client, self.secret, self._phrases = client, hello.secret, hello.phrases
        self._send, self._refuse, client.style = send, refuse, hello.style
        self._extras = PageExtras(client) if hello.page else None
        self._shown: Update | None = None

    def show(self) -> None:
        """Sends nothing unless its own screen has changed, so that no message betrays what others do in secret."""
        self.client.hot_seat.follow_question()
        if (update := update_for(self.client)) != self._shown:
            self._shown = update
            self._send_with_words("update", update)

    def refuse(self, key: str) -> None:
        self._refuse(self.client.narrator.text(key))

    def carry_out(self, request: Request) -> None:
        """The update goes before the reply, so a seat that has its reply also has the result."""
        try:
            with self.client.live.guarded(request):
                reply = self._reply_to(request)
        except BulkheadError as error:
            self._send(wire.encode("error", ref=request.ref[:MAX_REF], message=self.client.narrator.say(error.phrase)))
            return
        if not request.is_query:
            self.show()
        self._send_with_words("reply", reply, ref=request.ref)

    def _reply_to(self, request: Request) -> Reply:
        client = self.client
        given = [part for part in (request.pick, request.command, request.action) if part is not None]
        if len(given) != 1 or (request.pick is not None and request.id is None) or len(request.ref) > MAX_REF:
            raise AnswerError("net-shape", limit=MAX_REF)
        if request.is_query or request.action == "language":
            return handle(client, request)
        if client.seat == TABLE:
            raise AnswerError("seats-table-only")
        done = client.seat_state.done
        if request.ref in done:
            return Reply(acted=True)
        if client.seat_state.logged >= limits.MAX_LOGGED:
            raise AnswerError("net-log-full")
        if request.ref:  # noted first, so that it is saved together with its effect
            client.seat_state.done = [*done, request.ref][-_REFS_KEPT:]
        live = client.live
        notes, entries = len(live.notes), len(live.game.journal)
        try:
            return handle(client, request)
        except BulkheadError:
            client.seat_state.done = done
            raise
        finally:
            added = (*live.notes[notes:], *live.game.journal[entries:])
            client.seat_state.logged += sum(len(json.encode(row)) for row in added)

    def _send_with_words(self, type_: str, message: Struct, **more: object) -> None:
        fields, narrator = structs.asdict(message), self.client.narrator
        if self._phrases:
            names = tuple((noun, narrator.forms_of(noun)) for noun in dict.fromkeys(wire.nouns_in(message)))
            fields["glossary"] = wire.Glossary(self.client.live.game.adventure.rulebook.id, names)
        else:
            fields |= {name: worded(fields[name], narrator) for name in ("view", "debrief") if name in fields}
        if self._extras:
            fields |= self._extras.of(message)
        self._send(wire.encode(type_, **more, **fields))
