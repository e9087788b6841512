"""Runs a game's steps from one question to the next, and replays a step after a load or an error."""

from collections import deque
from collections.abc import Sequence
from itertools import zip_longest

import msgspec
from msgspec.structs import replace

from engine.ai.decisions import decide
from engine.core import AnswerError, Entry, Prompt, Question, SeatId, Step, StoryError, advance, find_picks
from engine.game import step_order
from engine.game.progress import Answer, Progress, Shown, dice_in
from engine.stealth.fight_start_and_end import open_fight
from engine.story.tips import advise
from engine.world.adventure import Adventure
from engine.world.state import Actor, State
from engine.world.world import World

MAX_SILENT_STEPS = 200_000
"""A game that runs this many steps without a question has stalled: nobody can act, and there is no deadline."""


class Runner:
    def __init__(
        self, adventure: Adventure, start: State | Progress, journal: Sequence[Entry] = (), *, saveable: bool = True
    ) -> None:
        self.question: Question | None = None
        self.progress: Progress | None = None
        self.queued: dict[str, deque[int]] = {}
        """Die faces that tests and authors' tools have queued, by actor."""
        self._adventure = adventure
        self._saveable = saveable
        self._step: Step | None = None
        self.world = self._load(start, journal)

    def match(self, picks: Sequence[str]) -> tuple[Question, list[int]]:
        question = self.question
        if question is None:
            raise AnswerError("error-game-over")
        return question, find_picks(question, picks)[1]

    def accept(self, question: Question, picks: Sequence[str], positions: list[int]) -> None:
        if self.progress:
            answers = (*self.progress.answers, Answer(question.kind, tuple(picks)))
            self.progress = replace(self.progress, answers=answers)
        self.world.state.seats[question.seat].read = len(self.world.log)
        self.run(positions)

    def run(self, picks: list[int] | None = None) -> None:
        """Runs steps until a seat must answer or the game ends. The AI answers for everyone no person plays."""
        world, self.question = self.world, None
        world.runs += 1
        unmarked: int | None = None  # the steps run since `progress` was marked, if a copy could repeat them
        for _ in range(MAX_SILENT_STEPS):
            if self._step is None:
                if unmarked is not None and self._can_go_unmarked():
                    unmarked += 1
                elif self._saveable:
                    self.progress, unmarked = _mark(world), None if world.dice.is_rigged else 0
                world.dice.take_rolls()
                self._step, picks = self._next_step(), None
                if self._step is None:
                    return
            prompt = advance(self._step, picks)
            if prompt is None:
                self._step = None
            elif seat := self._seat_for(actor := world.actors[prompt.actor]):
                if self.progress and unmarked:
                    self.progress = self._mark_after(self.progress, unmarked)
                self.question = self._ask(prompt, seat)
                self._record_shown()
                return
            else:
                picks = decide(world, actor, prompt)
        raise StoryError("error-stalled")

    def _can_go_unmarked(self) -> bool:
        """Marking encodes the whole state. Enemies' moves are the most numerous steps, and seldom ask anything."""
        state = self.world.state
        return state.stage == "enemies" and not (state.fight or state.encounter or state.story.ending)

    def _mark_after(self, start: Progress, steps: int) -> Progress:
        """Makes a skipped mark after all, by repeating the steps before it on a copy of the game."""
        copy = Runner(self._adventure, start, self.world.log)
        for _ in range(steps):
            step, picks = copy._next_step(), None
            while step and (prompt := advance(step, picks)):
                picks = decide(copy.world, copy.world.actors[prompt.actor], prompt)
        return _mark(copy.world)

    def _next_step(self) -> Step | None:
        if self._adventure.campaign:
            return self._adventure.campaign.step(self.world)
        return None if self.world.state.story.ending else step_order.step(self.world)

    def _seat_for(self, actor: Actor) -> SeatId | None:
        """A campaign has a question after the ending, even if every character is dead."""
        if self.world.is_played(actor):
            return actor.seat
        return self.world.seats_in_play()[0] if self.world.state.story.ending else None

    def _ask(self, prompt: Prompt[object], seat: SeatId) -> Question:
        held = self.world.state.seats[seat]
        held.asked += 1
        advise(self.world, seat, prompt.offers)
        return prompt.put_to(seat, held.asked)

    def _record_shown(self) -> None:
        world, progress = self.world, self.progress
        rolls = world.dice.take_rolls()
        if progress:
            shown = Shown(rolls, tuple(world.log[progress.settled + len(progress.lines) :]))
            self.progress = replace(progress, shown=(*progress.shown, shown))

    def replay(self, progress: Progress) -> None:
        """Repeats the step's answers and dice. Raises `AnswerError` if the rules now ask different questions."""
        world, answers = self.world, (None, *progress.answers)
        for answer, shown in zip_longest(answers, progress.shown[: len(answers)]):
            start = len(world.log)
            world.dice.repeat(shown.rolls if shown else ())
            if answer is None:
                self.run()
            else:
                question, positions = self.match(answer.picks)
                if question.kind != answer.kind:
                    raise AnswerError("error-no-such-option", pick=answer.kind)
                self.accept(question, answer.picks, positions)
            if shown and tuple(world.log[start : start + len(shown.lines)]) != shown.lines:
                self._keep_shown_lines(shown.lines, start)
        world.dice.repeat(())

    def _keep_shown_lines(self, lines: tuple[Entry, ...], start: int) -> None:
        """Keeps the lines that the player saw, since changed rules may describe the same dice differently."""
        log, progress = self.world.log, self.progress
        if not progress or progress.settled > start or not progress.shown or dice_in(log[start:]) != dice_in(lines):
            raise AnswerError("save-rewound")
        log[start:] = lines
        self.progress = replace(progress, shown=(*progress.shown[:-1], replace(progress.shown[-1], lines=lines)))

    def rewind(self, progress: Progress) -> None:
        """Goes back to the start of the action. Its lines that were already shown stay in the journal."""
        settled = progress.settled
        replayed = self.world.log[settled:] if self.progress and self.progress.settled == settled else []
        lines = progress.lines if progress.shown else replayed
        self.go_back(Progress(progress.state, progress.sheets, settled))
        if self.world.log[settled : settled + len(lines)] != lines:
            self.world.log[settled:] = lines
            self.go_back(Progress(progress.state, progress.sheets, settled + len(lines)))

    def go_back(self, progress: Progress) -> None:
        self.abandon_step()
        self.world = self._load(progress, self.world.log)
        self.replay(progress)

    def amend_start(self, **fields: object) -> None:
        """Changes fields of the state that the current step is replayed from. The step must not depend on them."""
        if self.progress:
            start = replace(msgspec.json.decode(self.progress.state, type=State), **fields)
            self.progress = replace(self.progress, state=msgspec.json.encode(start))

    def abandon_step(self) -> None:
        if self._step:
            self._step.close()
        self._step = None

    def _load(self, start: State | Progress, journal: Sequence[Entry]) -> World:
        if isinstance(start, State):
            return World(self._adventure, start, None, list(journal), self.queued, open_fight)
        state = msgspec.json.decode(start.state, type=State)
        return World(self._adventure, state, start.sheets, list(journal[: start.settled]), self.queued, open_fight)


def _mark(world: World) -> Progress:
    """The position between two steps, which a save holds and an error rolls back to."""
    return Progress(msgspec.json.encode(world.state), world.rules.save(), len(world.log))
