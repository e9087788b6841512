"""The public API of a game in progress, which waits on one question at a time."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Literal, overload

from msgspec import Struct

from engine.core import (
    ActorId,
    AnswerError,
    BulkheadError,
    Difficulty,
    Entry,
    Outcome,
    Phrase,
    Prose,
    Question as Question,
    SeatId,
    ZoneId,
)
from engine.dialogue.chronicle import Chronicle, chronicle, title_of
from engine.game import step_order
from engine.game.progress import Progress
from engine.game.runner import Runner
from engine.stealth.groups import next_group
from engine.story.verb_responses import Reply, replies
from engine.world.adventure import Adventure
from engine.world.brief_view import AnyView, BriefView
from engine.world.seating import check_reseating, reseat
from engine.world.state import Knowledge, Progression, Seat, State
from engine.world.view import Epilogue, View
from engine.world.view_builder import epilogue, view_for
from engine.world.world import World


class Result(Struct, frozen=True):
    ending: str
    outcome: Outcome
    title: Prose | Phrase


class Game:
    """Make one with `Game.new` or `Game.resume`."""

    def __init__(self, adventure: Adventure, runner: Runner) -> None:
        self.adventure = adventure
        self.rewound = False
        """Whether `resume` had to go back to the start of an action, because its answers no longer fit."""
        self._runner = runner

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
        journal: Sequence[Entry] = (),
    ) -> "Game":
        """`players` is a number of seats, which take the crew in file order, or the characters of each seat.

        `dice` queues faces by actor. A game that is not `saveable` runs faster, and cannot roll back from an error.
        `journal` is that of an earlier game, which this one continues.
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
        state = State(str(seed), difficulty, Progression(), seats)
        runner = Runner(adventure, state, journal, saveable=saveable)
        runner.queued.update({who: deque(faces) for who, faces in (dice or {}).items()})
        runner.run()
        return cls(adventure, runner)

    @classmethod
    def resume(cls, adventure: Adventure, progress: Progress, journal: Sequence[Entry]) -> "Game":
        runner = Runner(adventure, progress, journal)
        game = cls(adventure, runner)
        try:
            runner.replay(progress)
        except Exception as error:
            if not isinstance(error, AnswerError) and not runner.world.dice.resized:
                raise
            runner.rewind(progress)
            game.rewound = True
        return game

    @property
    def question(self) -> Question | None:
        """The question that awaits an answer, or `None` once the game is over."""
        return self._runner.question

    @property
    def seats(self) -> list[SeatId]:
        return list(self.truth.state.seats)

    @property
    def journal(self) -> Sequence[Entry]:
        """All events, including some for no seat. Show a seat only those whose audience includes it."""
        return self.truth.log

    @property
    def progress(self) -> Progress:
        if self._runner.progress is None:
            raise ValueError("this game was started with saveable=False")
        return self._runner.progress

    @property
    def result(self) -> Result | None:
        return None if self.question else self.story_result

    @property
    def story_result(self) -> Result | None:
        """As `result`, but also while a campaign asks what is to follow its mission."""
        ending = self.truth.state.story.ending
        if ending is None:
            return None
        plan = self.adventure.scenario.endings.get(ending)
        return Result(ending, plan.outcome if plan else "loss", (plan and plan.title) or title_of(self.truth))

    def news(self, seat: SeatId) -> list[Entry]:
        """What has happened since the seat last answered."""
        return [entry for entry in self.truth.log[self.truth.state.seats[seat].read :] if seat in entry.audience]

    @overload
    def view(self, seat: SeatId | None = None, actor: ActorId | None = None) -> View: ...

    @overload
    def view(self, seat: SeatId | None = None, actor: ActorId | None = None, *, brief: Literal[True]) -> BriefView: ...

    def view(self, seat: SeatId | None = None, actor: ActorId | None = None, *, brief: bool = False) -> AnyView:
        """A seat's view, by default the waiting seat's. A `brief` one, for bots, lasts until the next answer."""
        question = self.question
        seat = seat or (question.seat if question else self.seats[0])
        acting = question.actor if question and question.seat == seat else actor
        return (BriefView if brief else view_for)(self.truth, seat, acting)

    def replies(self, view: View) -> list[Reply]:
        """The author's responses to verbs, for the scenery and whatever else the view shows to be at hand."""
        return list(replies(self.truth, view))

    def answer(self, *picks: str) -> None:
        """Pick options by id. If this raises, the game is as it was."""
        question, positions = self._runner.match(picks)
        before = self._runner.progress
        unrolled = self.unrolled_dice() if before else {}
        try:
            self._runner.accept(question, picks, positions)
        except Exception:
            if before:
                self._runner.go_back(before)
                self._runner.queued.update({who: deque(faces) for who, faces in unrolled.items()})
            raise

    def plays(self, seat: SeatId) -> list[ActorId]:
        return list(self.truth.state.seats[seat].plays)

    def whereabouts(self, actor: ActorId) -> tuple[int, ZoneId]:
        """The Turn, and the character's zone."""
        return self.truth.state.turn, self.truth.actors[actor].zone

    def reseat(self, actor: ActorId, seat: SeatId | None) -> None:
        """Between actions, give a character to a seat, which may be the next new one, or with `None` to the AI."""
        check_reseating(self.truth, actor, seat)
        with self.editing() as world:
            reseat(world, actor, seat)

    def set_alternating(self, *, alternating: bool) -> bool:
        """Changes the order of moves, at a moment when both orders agree on who is next. Returns whether it did."""
        state, question = self.truth.state, self.question
        if state.alternating == alternating or state.fight or not question or question.kind != "turn":
            return False
        state.alternating = alternating
        group = next_group(self.truth)
        if not group or group[0].id != question.actor:
            state.alternating = not alternating
            return False
        self._runner.amend_start(alternating=alternating)
        return True

    def epilogue(self) -> Epilogue:
        if self.story_result is None:
            raise ValueError("the game is not over")
        return epilogue(self.truth)

    def chronicle(self) -> Chronicle:
        if self.story_result is None:
            raise ValueError("the game is not over")
        return chronicle(self.truth)

    def carry_over(self) -> dict[ActorId, dict[str, object]]:
        """The updated `[crew]` keys of each of the scenario's characters who is alive and still with the crew."""
        world = self.truth
        return {
            mate.id: {"gear": [gear.kind for gear in (*mate.gear, *mate.stash)], **world.rules.carry_over(mate)}
            for mate in world.crew()
            if mate.id in world.scenario.crew
        }

    @property
    def truth(self) -> World:
        """For tests and authors' tools: the full state. Change it only inside `editing`."""
        return self._runner.world

    @contextmanager
    def editing(self) -> Iterator[World]:
        """For tests and authors' tools: change the full state, then restart the current step."""
        if self._runner.progress and self._runner.progress.answers:
            raise AnswerError("error-mid-action")
        before = self._runner.progress
        self._runner.abandon_step()
        try:
            yield self.truth
            self.truth.count_actors()
            step_order.review(self.truth)
            self._runner.run()
        except Exception:
            if before:
                self._runner.go_back(before)
            raise

    def queue_dice(self, who: str, *faces: int) -> None:
        """For tests and authors' tools: set the next faces that `who` rolls."""
        self._runner.queued.setdefault(who, deque()).extend(faces)

    def drop_queued_dice(self) -> None:
        self._runner.queued.clear()

    def unrolled_dice(self) -> dict[str, list[int]]:
        return {who: list(faces) for who, faces in self._runner.queued.items() if faces}
