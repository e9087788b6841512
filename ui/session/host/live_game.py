"""A game in play, with its log notes and each seat's state. Each seat may have its own open question."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

import msgspec

from engine.core import AnswerError, BulkheadError, Entry, Language, Noun, Phrase, Sayable, SeatId, Tone, say
from engine.game import FOLLOWING, Game, Question, table_question, table_view, upcoming_questions
from engine.narration import Narrator
from engine.world import Adventure, View
from saves.records import Note, SessionState, Snapshot
from saves.store import Contents
from ui.locales import LOCALES
from ui.session.host.dev_hooks import DevMode
from ui.session.host.fault_reports import report_fault
from ui.session.host.question_menu import word_question
from ui.session.host.transcript import Transcript
from ui.session.seat.messages import TABLE, Request
from ui.session.seat.question import Ask

_MAX_CACHED = 10_000


class Viewer(NamedTuple):
    seat: SeatId
    watched: bool
    """Whether other players can see the screen. It then shows only what all of them know."""
    language: Language


class HostNarrator(Narrator):
    """Most labels are the same from one prompt to the next, and the parser reads them all."""

    def __init__(self, language: Language, adventure: Adventure) -> None:
        super().__init__(language, adventure, LOCALES)
        self.adventure = adventure
        self._said: dict[Noun | str, str] = {}

    def say(self, what: Sayable, variant: int = 0) -> str:
        key = what if isinstance(what, Noun) else repr((what, variant))
        if key not in self._said:
            if len(self._said) > _MAX_CACHED:
                self._said.clear()
            self._said[key] = super().say(what, variant)
        return self._said[key]


class LiveGame:
    def __init__(self, game: Game, state: SessionState, notes: Sequence[Note] = ()) -> None:
        self.state = state
        self.dev_mode: DevMode | None = None
        self.edition = 0
        """Counts the times that the game has been replaced."""
        self.prompts = 0
        """Counts the times that the game has moved on."""
        self.own_screens: Collection[SeatId] = ()
        """The seats that share a screen with no other, and so can decide while another seat does."""
        self._posed: dict[SeatId, Question] = {}
        self._narrators: dict[Language, HostNarrator] = {}
        self.set_game(game, notes)
        for seat, question in self.questions.items():
            state.seat(seat).asked = state.seat(seat).asked or question.id

    @property
    def posed(self) -> dict[SeatId, Question]:
        """The question that the game waits for, and then those that other seats may answer early."""
        asked = self.game.question
        if asked and self._posed.get(asked.seat) is not asked:
            self._posed = {asked.seat: asked} | upcoming_questions(self.game, self.own_screens)
        return self._posed if asked else {}

    @property
    def questions(self) -> dict[SeatId, Question]:
        """The open question of each seat that has one."""
        return {seat: question for seat, question in self.posed.items() if not self.state.seat(seat).held}

    def is_asked(self, seat: SeatId) -> bool:
        """Whether the game waits for this seat."""
        return self.game.question is not None and self.game.question.seat == seat

    @property
    def revision(self) -> object:
        """Changes whenever a screen may have something new to show."""
        return self.edition, self.prompts, len(self.notes), len(self.game.journal)

    def question(self, viewer: Viewer) -> Question | None:
        question = self.questions.get(viewer.seat)
        if question and viewer.watched:
            return table_question(self.game) if self.is_asked(viewer.seat) else None
        return question

    def asked(self, viewer: Viewer) -> Question:
        """As `question`, for a caller that needs one."""
        if question := self.question(viewer):
            return question
        raise AnswerError("error-game-over")

    def ask(self, viewer: Viewer) -> Ask | None:
        if (question := self.question(viewer)) is None:
            return None
        seat = self.state.seat(viewer.seat)
        if viewer not in self._asks:
            numbers = seat.numbers if viewer.seat in self.own_screens and not viewer.watched else []
            self._asks[viewer] = word_question(question, self.view(viewer), self.narrator(viewer.language), numbers)
        return replace(self._asks[viewer], id=seat.asked)

    def view(self, viewer: Viewer) -> View:
        seat, watched = key = viewer.seat, viewer.watched
        if key not in self._views:
            centre, actor = None if seat == TABLE else seat, self.posed[seat].actor if seat in self.posed else None
            self._views[key] = table_view(self.game, centre) if watched else self.game.view(seat, actor)
        return self._views[key]

    def narrator(self, language: Language) -> HostNarrator:
        if language not in self._narrators:
            self._narrators[language] = HostNarrator(language, self.game.adventure)
        return self._narrators[language]

    def snapshot(self) -> Snapshot:
        view = next(iter(self._views.values()), None) or self.game.view()
        return Snapshot.of(self.game, view, self.notes, one_life=self.state.setup.one_life)

    def contents(self) -> Contents:
        return Contents(self.game.adventure.document, self.state, self.snapshot())

    def tell(self, seat: SeatId, phrase: Phrase, tone: Tone = "mechanics", *, private: bool = False) -> None:
        self.notes.append(Note(len(self.game.journal), Entry(phrase, (seat,), tone), private))

    @contextmanager
    def guarded(self, request: Request | None) -> Iterator[None]:
        """A fault anywhere in carrying out an input is reported, and leaves all as it was before that input."""
        game, progress, prompts = self.game, self.game.progress, self.prompts
        notes, told, state = self.notes, len(self.notes), msgspec.json.encode(self.state)
        try:
            yield
        except BulkheadError:
            raise
        except Exception as fault:
            self.state, self.prompts = msgspec.json.decode(state, type=SessionState), prompts
            self.set_game(Game.resume(game.adventure, progress, game.journal), notes[:told])
            raise AnswerError("error-refused", reason=report_fault(fault, self.contents(), request)) from fault

    def check_showable(self, viewer: Viewer) -> None:
        """A question that cannot be shown must fail before it is saved, or the save would fail each time it opens."""
        if self.game.question:
            self.ask(viewer._replace(seat=self.game.question.seat))
        self.transcript.of(viewer.seat)

    def change_game(self, game: Game, notes: Sequence[Note]) -> None:
        """For an undo, a load, a restart or a reloaded scenario."""
        self.set_game(game, [note for note in notes if note.after <= len(game.journal)])
        self.state.log_edition += 1
        for seat in game.seats:
            self.state.seat(seat).seen = self.transcript.of(seat).answered
            self.state.seat(seat).decision, self.state.seat(seat).held = "", None
            if not self.notes:
                self.state.seat(seat).logged = 0
        self.number_questions()

    def set_game(self, game: Game, notes: Sequence[Note]) -> None:
        self.game, self.notes = game, list(notes)
        self.transcript = Transcript(game, self.notes)
        self._narrators = {
            language: one for language, one in self._narrators.items() if one.adventure is game.adventure
        }
        self.edition += 1
        self.clear_cache()

    def moved_on(self) -> None:
        self.clear_cache()
        self.number_questions()

    def clear_cache(self) -> None:
        self._posed = {}
        self._asks: dict[Viewer, Ask] = {}
        self._views: dict[tuple[SeatId, bool], View] = {}

    def set_own_screens(self, seats: Collection[SeatId]) -> None:
        """Moves alternate, so that everyone has one to think about, unless that would mean passing a keyboard."""
        if seats != self.own_screens:
            for seat in self.questions:
                self.state.seat(seat).decision = self._decision(seat)
            self.own_screens = seats
            self.moved_on()
        if self.game.set_alternating(alternating=1 < len(seats) == len(self.game.seats)):
            self.state.undo.clear()
            self.moved_on()

    def number_questions(self, answered: SeatId | None = None) -> None:
        """A question on a screen of its own outlasts other seats' moves, and so does an answer that is held for it."""
        self.prompts += 1
        for seat in self.game.seats:
            state, decision = self.state.seat(seat), self._decision(seat)
            is_same = seat in self.own_screens and seat != answered and decision == state.decision
            if is_same and not (state.held and self._has_met_danger(seat, state.held.since)):
                continue
            if state.held and not state.decision.startswith(FOLLOWING):
                self.tell(seat, say("held-overtaken", label=state.held.label), private=True)
            state.decision, state.held = decision, None
            if decision:
                self.ask_again(seat)

    def ask_again(self, seat: SeatId) -> None:
        state = self.state.seat(seat)
        state.asked, state.numbers, state.held, state.memory.doubt = state.asked + 1, [], None, ()
        if seat in self.own_screens:
            self._asks = {viewer: ask for viewer, ask in self._asks.items() if viewer.seat != seat}

    def _decision(self, seat: SeatId) -> str:
        if (question := self.posed.get(seat)) is None:
            return ""
        turn, zone = self.game.whereabouts(question.actor)
        return f"{question.kind} {question.actor} {zone} {turn}"

    def _has_met_danger(self, seat: SeatId, since: int | None) -> bool:
        news = () if since is None else self.game.journal[since:]
        return any(entry.tone == "danger" and seat in entry.audience for entry in news)
