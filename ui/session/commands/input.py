"""Carries out one input from a seat, whether it was picked, clicked or typed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial

import msgspec

from engine.core import AnswerError, BulkheadError, Phrase, Prose, Tone, ZoneId, place, say
from engine.parser import Asked, Context, Memory, Parser
from ui.session.commands.interruptions import NewsWatch
from ui.session.commands.travel import travel
from ui.session.host.answering import answer
from ui.session.host.client import Client
from ui.session.host.undo import undoable
from ui.session.seat.messages import ECHO

_ENTRIES_READ = 500
"""How far back a typed word is looked for among those that the game has printed."""


class Input:
    """Its echo goes into the log only once it has had an effect, so one that is refused leaves no trace."""

    def __init__(self, client: Client, echo: Phrase) -> None:
        self.client, self.live, self.hot_seat, self.seat = client, client.live, client.hot_seat, client.seat
        self.screen: str | None = None
        self.echo = echo
        self._echoed_in: object = None

    def tell(self, *phrases: Phrase, tone: Tone = "story") -> None:
        self._echo()
        for phrase in phrases:
            self.live.tell(self.seat, phrase, tone, private=not self.hot_seat.watched or tone == "secret")

    def pick(self, *each: Sequence[str]) -> None:
        """Answer one question after another, for as long as they are this seat's and the answers fit."""
        options = self.live.asked(self.client.viewer).options
        label = next((option.label for option in options if option.id in each[0]), self.echo)
        with self.acting(label):
            watch = NewsWatch(self.client)
            answer(self.client, each[0])
            for picks in each[1:]:
                question = self.live.questions.get(self.seat)
                if not question or not {*picks} <= {one.id for one in question.options}:
                    break
                if watch.has_news():
                    raise AnswerError("queue-cancelled")
                answer(self.client, picks)

    def travel(self, zone: ZoneId) -> None:
        with self.acting(say("option-go", zone=place(zone))):
            travel(self.client, zone)

    def tell_first(self, phrase: Phrase) -> None:
        """Puts the line before the opening of a new game."""
        notes = self.live.notes
        self.tell(phrase, tone="mechanics")
        notes[:] = [msgspec.structs.replace(note, after=0) for note in notes]
        self.live.change_game(self.live.game, notes)
        self._echoed_in = self.live.notes

    @contextmanager
    def acting(self, label: Phrase | None = None) -> Iterator[None]:
        """Wraps whatever moves the game on. With a label, `undo` may be able to take it back."""
        live = self.live
        notes, prompts, echoed_in = len(live.notes), live.prompts, self._echoed_in
        self._echo()
        try:
            with undoable(self.client, label, notes) if label else nullcontext():
                yield
        except BulkheadError as error:
            if live.prompts == prompts:
                del live.notes[notes:]
                self._echoed_in = echoed_in
                raise
            live.state.undo.clear()
            self.tell(say("parser-stopped", reason=error.phrase), tone="mechanics")

    def _echo(self) -> None:
        """An undo or a load starts a new log, and the echo belongs in that."""
        live = self.live
        if self._echoed_in is not live.notes:
            self._echoed_in = live.notes
            live.tell(self.seat, say(ECHO, text=self.echo), private=not self.hot_seat.watched)


def parser_for(client: Client, memory: Memory | None = None) -> Parser:
    """It is told only what the screen may show."""
    question, view, game = client.question, client.view, client.live.game
    scenario, asked = game.adventure.scenario, None
    if question:
        terms = (question.refusals, question.min, question.max, question.unlisted)
        asked = Asked(question.kind, question.text, client.options, *terms)
    roles = {mate.id: scenario.crew[mate.id].role or Prose({"": ""}) for mate in view.crew if mate.id in scenario.crew}
    visited = {zone.id for zone in view.zones if zone.known == "visited"}
    things = {id_: thing for id_, thing in scenario.things.items() if thing.zone in visited and thing.is_usable}
    keypads = [id_ for id_, thing in things.items() if thing.keypad and thing.zone == view.zone]
    tasks = {id_: thing.label for id_, thing in things.items()}

    def log() -> list[Phrase]:
        return [entry.phrase for entry in client.told_since(max(0, len(game.journal) - _ENTRIES_READ))]

    context = Context(client.narrator, view, asked, roles, keypads, tasks, log, partial(game.replies, view))
    return Parser(context, memory or client.seat_state.memory)
