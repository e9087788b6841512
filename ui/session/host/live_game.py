"""A game with people at it: their notes, their standing answers, and a rule's faults kept from harming them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import msgspec

from engine.core import AnswerError, BulkheadError, Entry, Language, Option, Phrase, Purpose, Sayable, SeatId, Tone, say
from engine.game import Game, Question, is_public, table_question, table_view
from engine.narration import Narrator
from engine.world import Adventure, View
from saves.records import Note, SessionState, Snapshot
from saves.store import Contents
from ui.session.host.dev_hooks import DevMode
from ui.session.host.fault_reports import Request, report_fault
from ui.session.host.menu import Ask, word_question
from ui.session.host.transcript import Transcript
from ui.session.seat.reports import verbatim

ADVISED = "advised"
"""The standing answer that takes whatever the rule set advises."""

_MAX_STANDING_ANSWERS = 100
_MAX_RECALLED = 10_000


class _Recalling(Narrator):
    """Most labels are the same from one prompt to the next, and the parser reads them all."""

    def __init__(self, language: Language, adventure: Adventure) -> None:
        super().__init__(language, adventure)
        self._said: dict[str, str] = {}

    def say(self, what: Sayable, variant: int = 0) -> str:
        key = repr((what, variant))
        if key not in self._said:
            if len(self._said) > _MAX_RECALLED:
                self._said.clear()
            self._said[key] = super().say(what, variant)
        return self._said[key]


class LiveGame:
    def __init__(self, game: Game, state: SessionState, notes: Sequence[Note] = ()) -> None:
        self.state = state
        self.dev_mode: DevMode | None = None
        self.edition = 0
        """Counts the times that the logs have done more than grow."""
        self.prompts = 0
        """Counts the times that the game has moved on."""
        self.narrator = _Recalling(state.language, game.adventure)
        self.is_watched: Callable[[], bool] = lambda: False
        """Whether several players can see the screen. The question, the views and the news are then the table's."""
        self._asks: dict[bool, Ask] = {}
        self._views: dict[tuple[SeatId, bool], View] = {}
        self._take_up(game, notes)
        if game.question and not state.seat(game.question.seat).asked:
            state.seat(game.question.seat).asked = game.question.id

    @property
    def question(self) -> Question:
        question = table_question(self.game) if self.is_watched() else self.game.question
        if question is None:
            raise AnswerError("error-game-over")
        return question

    @property
    def seat(self) -> SeatId:
        """The one whose answer is awaited or, once the game is over, the first."""
        return self.game.question.seat if self.game.question else self.game.seats[0]

    @property
    def ask(self) -> Ask | None:
        watched, seat = self.is_watched(), self.seat
        if self.game.question and watched not in self._asks:
            asked = self.state.seat(seat).asked
            self._asks[watched] = word_question(self.question, asked, self.view(seat), self.narrator)
        return self._asks.get(watched)

    def view(self, seat: SeatId) -> View:
        key = seat, self.is_watched()
        if key not in self._views:
            self._views[key] = table_view(self.game, seat) if self.is_watched() else self.game.view(seat)
        return self._views[key]

    def told_since(self, seat: SeatId, start: int) -> list[Entry]:
        """The seat's entries from this place in the journal on, as far as the screen may show them."""
        game, watched = self.game, self.is_watched()
        told = (at for at in range(start, len(game.journal)) if seat in game.journal[at].audience)
        return [game.journal[at] for at in told if not watched or is_public(game, at)]

    def snapshot(self) -> Snapshot:
        return Snapshot.of(self.game, self.view(self.seat), self.notes, one_life=self.state.setup.one_life)

    def contents(self) -> Contents:
        return Contents(self.game.adventure.document, self.state, self.snapshot())

    def speak(self, language: Language) -> None:
        self.state.language, self._asks = language, {}
        self.narrator = _Recalling(language, self.game.adventure)
        self.edition += 1

    def tell(self, seat: SeatId, phrase: Phrase, tone: Tone = "mechanics", *, private: bool = False) -> None:
        self.notes.append(Note(len(self.game.journal), Entry(phrase, (seat,), tone), private))

    def answer(self, picks: Sequence[str]) -> None:
        """Then give any standing answers that follow. If this raises, the game is as it was."""
        self._refuse_hidden(picks)
        self._answer(picks)
        for _ in range(_MAX_STANDING_ANSWERS):
            question = self.game.question and self.question
            option = question and self._standing_answer(question)
            if not question or not option:
                return
            self.tell(question.seat, say("standing-used", label=option.label))
            try:
                self._answer([option.id])
            except BulkheadError as error:
                self.tell(question.seat, error.phrase, "danger")
                return

    @contextmanager
    def guarded(self, request: Request | None) -> Iterator[None]:
        """A fault anywhere in carrying out an input is written up, and leaves all as it was before that input."""
        game, progress, prompts = self.game, self.game.progress, self.prompts
        notes, told, state = self.notes, len(self.notes), msgspec.json.encode(self.state)
        try:
            yield
        except BulkheadError:
            raise
        except Exception as fault:
            self.state, self.prompts = msgspec.json.decode(state, type=SessionState), prompts
            self._take_up(Game.resume(game.adventure, progress, game.journal), notes[:told])
            raise AnswerError("error-refused", reason=report_fault(fault, self.contents(), request)) from fault

    def rehearse(self) -> None:
        """Raises if the waiting question cannot be shown."""
        _rehearse(self.ask)
        self.transcript.of(self.seat)

    def change_game(self, game: Game, notes: Sequence[Note]) -> None:
        """Go back, or elsewhere: an undo, a load, a restart or a reloaded scenario."""
        length = len(game.journal)
        self._take_up(game, [note for note in notes if note.after <= length])
        for seat in game.seats:
            self.state.seat(seat).seen = self.transcript.of(seat).answered
        self.moved_on()

    def moved_on(self) -> None:
        self._asks, self._views = {}, {}
        self.prompts += 1
        if question := self.game.question:
            seat_state = self.state.seat(question.seat)
            seat_state.asked += 1
            seat_state.memory.doubt = ()

    def _take_up(self, game: Game, notes: Sequence[Note]) -> None:
        self.game, self.notes = game, list(notes)
        self.transcript = Transcript(game, self.notes)
        self._asks, self._views = {}, {}
        self.speak(self.state.language)

    def _refuse_hidden(self, picks: Sequence[str]) -> None:
        """An option that the screen may not show is refused as one that does not exist."""
        question = self.question
        known = {one.id for one in question.options} | {one.id for one in question.refusals}
        for pick in picks:
            if pick not in known:
                raise AnswerError("error-no-such-option", pick=pick)

    def _answer(self, picks: Sequence[str]) -> None:
        question = self.question
        leaving = any(option.purpose is Purpose.MOVE and option.id in picks for option in question.options)
        origin = self.view(question.seat).zone if leaving else None
        told = len(self.game.journal)
        before, request = self.game.progress, {"id": self.state.seat(question.seat).asked, "pick": picks}
        try:
            self.game.answer(*picks)
            asks, views = self._word_afresh()
        except BulkheadError:
            self._asks = {}  # the game may have been rebuilt, and its options with it
            raise
        except Exception as fault:
            self._take_up(Game.resume(self.game.adventure, before, self.game.journal), self.notes)
            self._roll_back(question.seat, report_fault(fault, self.contents(), request))
            return
        memory = self.state.seat(question.seat).memory
        if origin:
            memory.came_from, memory.journey = origin, None
        picked = (one.label for one in question.options if one.id in picks)
        story = (entry.phrase for entry in self.told_since(question.seat, told) if entry.tone != "mechanics")
        memory.note_answer(picked, story)
        self.moved_on()
        self._asks, self._views = asks, views
        for line in self.dev_mode.answered(self.game, picks) if self.dev_mode else ():
            self.tell(question.seat, verbatim(line))

    def _word_afresh(self) -> tuple[dict[bool, Ask], dict[tuple[SeatId, bool], View]]:
        """A question that cannot be shown must fail before it is saved, or the save would fail each time it opens."""
        if self.game.question is None:
            return {}, {}
        question, watched = self.question, self.is_watched()
        view = table_view(self.game) if watched else self.game.view()
        ask = word_question(question, self.state.seat(question.seat).asked + 1, view, self.narrator)
        _rehearse(ask)
        return {watched: ask}, {(question.seat, watched): view}

    def _roll_back(self, seat: SeatId, apology: Phrase) -> None:
        """To the start of the action, since every answer to a question in the middle of it may fail alike."""
        game = self.game
        if not game.progress.answers:
            raise AnswerError("error-refused", reason=apology)
        start = msgspec.structs.replace(game.progress, answers=())
        self.change_game(Game.resume(game.adventure, start, game.journal), self.notes)
        self.tell(seat, apology, "danger")

    def _standing_answer(self, question: Question) -> Option | None:
        standing = self.state.seat(question.seat).standing.get(question.kind)
        if standing is None or not question.min <= 1 <= question.max:
            return None
        verb = standing.answer.partition(":")[0]
        fitting = [option for option in question.options if standing.answer == ADVISED or option.verb == verb]
        return max(fitting, key=lambda option: (option.id == standing.answer, option.merit), default=None)


def _rehearse(ask: Ask | None) -> None:
    """Costs and odds are worked out only when they are read."""
    for choice in ask.menu if ask else ():
        _ = choice.cost, choice.pool
