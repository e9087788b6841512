"""A game under way: it waits on one question at a time, and runs on from each answer to the next."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import zip_longest

import msgspec
from msgspec.structs import replace

from engine import machine
from engine.adventure import Adventure
from engine.ai.minds import decide
from engine.core.driver import Step, advance
from engine.core.errors import AnswerError, BulkheadError, StoryError
from engine.core.events import Entry
from engine.core.ids import ActorId, Difficulty, Outcome, SeatId
from engine.core.phrases import Phrase, Prose
from engine.core.prompts import Option, Prompt, Refusal
from engine.progress import Answer, Progress, Shown, dice_in
from engine.story.tips import advise
from engine.view import Epilogue, View
from engine.viewing import epilogue, view_for
from engine.world.seating import check_reseating, reseat
from engine.world.state import Knowledge, Progression, Seat, State
from engine.world.table import Table

MAX_SILENT_STEPS = 200_000
"""A game that runs this long without a question has nobody left who can act, and no deadline."""


@dataclass(frozen=True, slots=True)
class Question:
    """A prompt as its seat gets it."""

    id: int
    seat: SeatId
    actor: ActorId
    kind: str
    text: Phrase
    options: Sequence[Option]
    refusals: Sequence[Refusal]
    min: int
    max: int


@dataclass(frozen=True, slots=True)
class Result:
    ending: str
    outcome: Outcome
    title: Prose | None


class Game:
    """Make one with `Game.new` or `Game.resume`."""

    def __init__(self, adventure: Adventure, table: Table, queued: dict[str, deque[int]], *, saveable: bool) -> None:
        self.adventure = adventure
        self.question: Question | None = None
        self.rewound = False
        """Whether `resume` had to go back to the start of an action, because its answers no longer fit."""
        self._table = table
        self._queued = queued
        self._saveable = saveable
        self._step: Step | None = None
        self._progress: Progress | None = None

    @classmethod
    def new(
        cls,
        adventure: Adventure,
        *,
        seed: int = 0,
        players: int | Sequence[Sequence[ActorId]] = 1,
        difficulty: Difficulty = "normal",
        dice: Mapping[str, Sequence[int]] | None = None,
        saveable: bool = True,
    ) -> "Game":
        """`players` is a number of seats, which take the crew in file order, or the characters of each seat.

        `dice` queues faces by actor. A game that is not `saveable` runs faster, and cannot roll back from an error.
        """
        scenario = adventure.scenario
        crew = scenario.starting_crew
        if isinstance(players, int):
            if not 1 <= players <= len(crew):
                raise BulkheadError("error-players", players=players, crew=len(crew))
            players = [[id_] for id_ in crew[:players]]
        chosen = [id_ for plays in players for id_ in plays]
        if not players or not all(players) or len(set(chosen) & set(crew)) != len(chosen):
            raise BulkheadError("error-seating", crew=", ".join(crew))
        seats = {f"p{number}": Seat(list(plays), Knowledge()) for number, plays in enumerate(players, 1)}
        state = State(str(seed), difficulty, Progression(dict(scenario.vars)), seats)
        queued = {who: deque(faces) for who, faces in (dice or {}).items()}
        game = cls(adventure, Table(adventure, state, None, [], queued), queued, saveable=saveable)
        game._run()
        return game

    @classmethod
    def resume(cls, adventure: Adventure, progress: Progress, journal: Sequence[Entry]) -> "Game":
        queued: dict[str, deque[int]] = {}
        game = cls(adventure, _restore(adventure, progress, journal, queued), queued, saveable=True)
        try:
            game._replay(progress)
        except Exception as error:
            if not isinstance(error, AnswerError) and not game._table.dice.resized:
                raise
            game._rewind(progress)
        return game

    @property
    def seats(self) -> list[SeatId]:
        return list(self._table.state.seats)

    @property
    def journal(self) -> Sequence[Entry]:
        """Every seat's events, and some that are no seat's. Show only those whose audience has the seat."""
        return self._table.log

    @property
    def progress(self) -> Progress:
        if self._progress is None:
            raise ValueError("this game was started with saveable=False")
        return self._progress

    @property
    def result(self) -> Result | None:
        ending = self._table.state.story.ending
        if ending is None:
            return None
        plan = self.adventure.scenario.endings.get(ending)
        return Result(ending, plan.outcome, plan.title) if plan else Result(ending, "loss", None)

    def news(self, seat: SeatId) -> list[Entry]:
        """What has happened since the seat last answered."""
        return [entry for entry in self._table.log[self._table.state.seats[seat].read :] if seat in entry.audience]

    def view(self, seat: SeatId | None = None, *, brief: bool = False) -> View:
        """By default, that of the seat whose answer is awaited. A `brief` one is for bots: no sheets, gear or texts."""
        question = self.question
        seat = seat or (question.seat if question else self.seats[0])
        return view_for(self._table, seat, question.actor if question and question.seat == seat else None, brief=brief)

    def answer(self, *picks: str) -> None:
        """Pick options by id. If this raises, the game is as it was."""
        question, positions = self._match(picks)
        before, unrolled = self._progress, self.unrolled_dice()
        try:
            self._accept(question, picks, positions)
        except Exception:
            if before:
                self._go_back(before)
                self._queued.update({who: deque(faces) for who, faces in unrolled.items()})
            raise

    def plays(self, seat: SeatId) -> list[ActorId]:
        return list(self._table.state.seats[seat].plays)

    def reseat(self, actor: ActorId, seat: SeatId | None) -> None:
        """Between actions, give a character to a seat, which may be the next new one, or with `None` to the AI."""
        check_reseating(self._table, actor, seat)
        with self.backstage() as table:
            reseat(table, actor, seat)

    def epilogue(self) -> Epilogue:
        if self.result is None:
            raise ValueError("the game is not over")
        return epilogue(self._table)

    def carry_over(self) -> dict[ActorId, dict[str, object]]:
        """For each of the scenario's crew who is alive and loyal, the keys of their entry as they should now be."""
        table = self._table
        return {
            mate.id: {"gear": [gear.kind for gear in mate.gear], **table.rules.carry_over(mate)}
            for mate in table.crew()
            if mate.id in table.scenario.crew
        }

    @property
    def truth(self) -> Table:
        """For tests and authors' tools: the true state, to look at. Change it only `backstage`."""
        return self._table

    @contextmanager
    def backstage(self) -> Iterator[Table]:
        """For tests and authors' tools: change the true state, then have the current step start again."""
        if self._progress and self._progress.answers:
            raise AnswerError("error-mid-action")
        before = self._progress
        self._abandon_step()
        try:
            yield self._table
            machine.review(self._table)
            self._run()
        except Exception:
            if before:
                self._go_back(before)
            raise

    def queue_dice(self, who: str, *faces: int) -> None:
        """For tests and authors' tools: the next faces that `who` rolls."""
        self._queued.setdefault(who, deque()).extend(faces)

    def drop_queued_dice(self) -> None:
        self._queued.clear()

    def unrolled_dice(self) -> dict[str, list[int]]:
        return {who: list(faces) for who, faces in self._queued.items() if faces}

    def _match(self, picks: Sequence[str]) -> tuple[Question, list[int]]:
        question = self.question
        if question is None:
            raise AnswerError("error-game-over")
        ids = [option.id for option in question.options]
        for pick in picks:
            if pick not in ids:
                refusal = next((refusal for refusal in question.refusals if refusal.id == pick), None)
                if refusal:
                    raise AnswerError("error-refused", reason=refusal.reason)
                raise AnswerError("error-no-such-option", pick=pick)
        if len(set(picks)) != len(picks) or not question.min <= len(picks) <= question.max:
            raise AnswerError("error-pick-count", min=question.min, max=question.max)
        return question, [ids.index(pick) for pick in picks]

    def _accept(self, question: Question, picks: Sequence[str], positions: list[int]) -> None:
        if self._progress:
            answers = (*self._progress.answers, Answer(question.kind, tuple(picks)))
            self._progress = replace(self._progress, answers=answers)
        self._table.state.seats[question.seat].read = len(self._table.log)
        self._run(positions)

    def _run(self, picks: list[int] | None = None) -> None:
        """Play on, with the AI answering for all whom no person plays, until a seat must answer or the game ends."""
        table, self.question = self._table, None
        for _ in range(MAX_SILENT_STEPS):
            if self._step is None:
                if self._saveable:
                    self._progress = Progress(msgspec.json.encode(table.state), table.rules.save(), len(table.log))
                    table.dice.take_rolls()
                if table.state.story.ending:
                    return
                self._step, picks = machine.step(table), None
            prompt = advance(self._step, picks)
            if prompt is None:
                self._step = None
            elif (actor := table.actors[prompt.actor]).seat and table.is_played(actor):
                self.question = self._pose(prompt, actor.seat)
                self._note_shown()
                return
            else:
                picks = decide(table, actor, prompt)
        raise StoryError("error-stalled")

    def _pose(self, prompt: Prompt[object], seat: SeatId) -> Question:
        held = self._table.state.seats[seat]
        held.asked += 1
        advise(self._table, seat, prompt.offers)
        terms = (prompt.text, prompt.offers, prompt.refusals, prompt.min, prompt.max)
        return Question(held.asked, seat, prompt.actor, prompt.kind, *terms)

    def _note_shown(self) -> None:
        table, progress = self._table, self._progress
        rolls = table.dice.take_rolls()
        if progress:
            shown = Shown(rolls, tuple(table.log[progress.settled + len(progress.lines) :]))
            self._progress = replace(progress, shown=(*progress.shown, shown))

    def _replay(self, progress: Progress) -> None:
        """Raises `AnswerError` if the rules no longer lead the same way."""
        table, answers = self._table, (None, *progress.answers)
        for answer, shown in zip_longest(answers, progress.shown[: len(answers)]):
            start = len(table.log)
            table.dice.repeat(shown.rolls if shown else ())
            if answer is None:
                self._run()
            else:
                question, positions = self._match(answer.picks)
                if question.kind != answer.kind:
                    raise AnswerError("error-no-such-option", pick=answer.kind)
                self._accept(question, answer.picks, positions)
            if shown and tuple(table.log[start : start + len(shown.lines)]) != shown.lines:
                self._put_back(shown.lines, start)
        table.dice.repeat(())

    def _put_back(self, lines: tuple[Entry, ...], start: int) -> None:
        """Changed rules may explain the same dice in other words. The log keeps those that were shown."""
        log, progress = self._table.log, self.progress
        if progress.settled > start or not progress.shown or dice_in(log[start:]) != dice_in(lines):
            raise AnswerError("save-rewound")
        log[start:] = lines
        self._progress = replace(progress, shown=(*progress.shown[:-1], replace(progress.shown[-1], lines=lines)))

    def _rewind(self, progress: Progress) -> None:
        """To the start of the action. What had been shown of it stays in the journal."""
        settled = progress.settled
        replayed = self._table.log[settled:] if self.progress.settled == settled else []
        lines = progress.lines if progress.shown else replayed
        self._go_back(Progress(progress.state, progress.sheets, settled))
        if self._table.log[settled : settled + len(lines)] != lines:
            self._table.log[settled:] = lines
            self._go_back(Progress(progress.state, progress.sheets, settled + len(lines)))
        self.rewound = True

    def _go_back(self, progress: Progress) -> None:
        self._abandon_step()
        self._table = _restore(self.adventure, progress, self._table.log, self._queued)
        self._replay(progress)

    def _abandon_step(self) -> None:
        if self._step:
            self._step.close()
        self._step = None


def _restore(
    adventure: Adventure, progress: Progress, journal: Sequence[Entry], queued: dict[str, deque[int]]
) -> Table:
    state = msgspec.json.decode(progress.state, type=State)
    return Table(adventure, state, progress.sheets, list(journal[: progress.settled]), queued)
