"""Carries out one input from a seat, whether it was picked, clicked or typed."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext

import msgspec

from engine.core import AnswerError, BulkheadError, Phrase, Prose, SeatId, Tone, ZoneId, place, say
from engine.parser import Asked, Context, Memory, Parser
from ui.session.commands.interruptions import NewsWatch
from ui.session.commands.travel import travel
from ui.session.host.checkpoints import Checkpoints
from ui.session.host.hot_seat import HotSeat
from ui.session.host.live_game import LiveGame
from ui.session.host.transcript import ECHO
from ui.session.host.undo import undoable

_ENTRIES_READ = 500
"""How far back a typed word is looked for among those that the game has printed."""


class Input:
    """Its echo goes into the log only once it has had an effect, so one that is refused leaves no trace."""

    def __init__(
        self,
        live: LiveGame,
        client: HotSeat,
        checkpoints: Checkpoints,
        echo: Phrase,
        screens: Collection[str] = (),
    ) -> None:
        self.live = live
        self.client = client
        self.checkpoints = checkpoints
        self.seat: SeatId = client.seat
        self.seat_state = live.state.seat(self.seat)
        self.screens = screens
        self.screen: str | None = None
        self.echo = echo
        self._echoed_in: object = None

    def tell(self, *phrases: Phrase, tone: Tone = "story") -> None:
        self._open()
        for phrase in phrases:
            self.live.tell(self.seat, phrase, tone, private=not self.client.watched or tone == "secret")

    def pick(self, *each: Sequence[str]) -> None:
        """Answer one question after another, for as long as they are this seat's and the answers fit."""
        options = self.live.question.options
        label = next((option.label for option in options if option.id in each[0]), self.echo)
        with self.acting(label):
            watch = NewsWatch(self.live, self.seat)
            self.live.answer(each[0])
            for picks in each[1:]:
                question = self.live.game.question
                if not question or question.seat != self.seat or not {*picks} <= {one.id for one in question.options}:
                    break
                if watch.has_news():
                    raise AnswerError("queue-cancelled")
                self.live.answer(picks)

    def travel(self, zone: ZoneId) -> None:
        with self.acting(say("option-go", zone=place(zone))):
            travel(self.live, zone)

    def tell_first(self, phrase: Phrase) -> None:
        """Ahead of all that a new game has said already."""
        notes = self.live.notes
        self.tell(phrase, tone="mechanics")
        notes[:] = [msgspec.structs.replace(note, after=0) for note in notes]
        self.live.change_game(self.live.game, notes)
        self._echoed_in = self.live.notes

    @contextmanager
    def acting(self, label: Phrase | None = None) -> Iterator[None]:
        """Around whatever moves the game on. With a label, `undo` may be able to take it back."""
        live = self.live
        notes, prompts, echoed_in = len(live.notes), live.prompts, self._echoed_in
        self._open()
        try:
            with undoable(live, label, notes) if label else nullcontext():
                yield
        except BulkheadError as error:
            if live.prompts == prompts:
                del live.notes[notes:]
                self._echoed_in = echoed_in
                raise
            live.state.undo.clear()
            self.tell(say("parser-stopped", reason=error.phrase), tone="mechanics")

    def _open(self) -> None:
        """An undo or a load starts a new log, and the echo belongs in that."""
        live = self.live
        if self._echoed_in is not live.notes:
            self._echoed_in = live.notes
            live.tell(self.seat, say(ECHO, text=self.echo), private=not self.client.watched)


def parser_for(live: LiveGame, seat: SeatId, memory: Memory | None = None) -> Parser:
    """It is told only what the screen may show."""
    ask, view, scenario = live.ask, live.view(seat), live.game.adventure.scenario
    asked = None
    if ask:
        question, options = live.question, {choice.number: choice.option for choice in ask.choices}
        asked = Asked(question.kind, question.text, options, question.refusals, question.min, question.max)
    roles = {mate.id: scenario.crew[mate.id].role or Prose({"": ""}) for mate in view.crew if mate.id in scenario.crew}
    visited = {zone.id for zone in view.zones if zone.known == "visited"}
    things = {id_: thing for id_, thing in scenario.things.items() if thing.zone in visited and thing.is_usable}
    keypads = [id_ for id_, thing in things.items() if thing.keypad and thing.zone == view.zone]
    tasks = {id_: thing.label for id_, thing in things.items()}

    def log() -> list[Phrase]:
        return [entry.phrase for entry in live.told_since(seat, max(0, len(live.game.journal) - _ENTRIES_READ))]

    context = Context(live.narrator, view, asked, roles, keypads, tasks, log)
    return Parser(context, memory or live.state.seat(seat).memory)
