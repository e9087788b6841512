"""Runs one scenario test, and reports the first expectation that fails."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from engine.ai.bots.strategies import BOTS
from engine.ai.crew.option_lookup import by_merit
from engine.authoring.sim.bot_game import MAX_PROMPTS
from engine.authoring.testing.event_matching import as_toml, mismatch
from engine.authoring.testing.state_editing import current_values, stage
from engine.authoring.testing.test_files import Script, Step
from engine.core import AnswerError, BulkheadError, Language, Phrase, Prose, SeatId, say
from engine.game.game import Game
from engine.loading.diagnostics.faults import KeyPath
from engine.narration.narrator import Line, Narrator
from engine.world.adventure import Adventure
from engine.world.facts import holds

_CHOICES_OF_ACTION = ("turn", "action")


class Typist(Protocol):
    """Accepts typed commands. A front end supplies it, so that tests use the same code as players."""

    @property
    def game(self) -> Game: ...

    @property
    def seat(self) -> SeatId: ...

    def command(self, text: str) -> object: ...

    def news(self, seat: SeatId) -> Sequence[Line]:
        """The lines shown to the seat since its last command."""


@dataclass(frozen=True, slots=True)
class Miss:
    path: KeyPath
    """The path within the test to the expectation that failed."""
    expected: Phrase
    happened: Phrase

    @property
    def step(self) -> int:
        """The step's number, from 1. It is 0 for the test as a whole."""
        return next((part + 1 for part in self.path if isinstance(part, int)), 0)

    @property
    def is_crash(self) -> bool:
        return self.happened.key == "test-crashed"


class TestRunner:
    def __init__(self, adventure: Adventure, script: Script, open_target: Callable[[Game, Language], Typist]) -> None:
        self.transcript: list[str] = []
        self.latest: list[str] = []
        """The part of the transcript that the latest step wrote."""
        self.game: Game | None = None
        self.narrator = Narrator(script.language or adventure.scenario.language, adventure)
        self._adventure = adventure
        self._script = script
        self._open_target = open_target
        self._target: Typist | None = None
        self._step_text: list[str] = []
        self._read = 0
        self._step_began = 0
        """The journal's length then."""

    def run(self) -> Miss | None:
        script = self._script
        path: KeyPath = ("players",)
        try:
            self.game = Game.new(
                self._adventure, seed=script.seed, players=script.players, difficulty=script.difficulty
            )
            self._read_journal(self.game)
            for index, step in enumerate(script.steps):
                path = ("steps", index)
                refusal = self._act(self.game, step)
                for key, expected, happened in self._mismatches(self.game, step, refusal):
                    return Miss((*path, *key), expected, happened)
                self._step_text, self.latest, self._step_began = [], [], len(self.game.journal)
        except BulkheadError as error:
            return Miss(path, say("test-expected-step"), error.phrase)
        except Exception as error:  # such as a queued face that the die does not have
            return Miss(path, say("test-expected-step"), say("test-crashed", error=str(error) or repr(error)))
        for who, faces in self.game.unrolled_dice().items():
            queued = max(index for index, step in enumerate(script.steps) if who in step.dice)
            left = say("test-dice-left", who=who, faces=" ".join(map(str, faces)))
            return Miss(("steps", queued, "dice"), say("test-expected-dice"), left)
        return None

    def _act(self, game: Game, step: Step) -> Phrase | None:
        """Performs a step's actions. If the step expects a refusal and gets one, returns the reason."""
        self._answer_as_advised(game)
        if step.do:
            stage(game, step.do)
            self._read_journal(game)
        for who, faces in step.dice.items():
            game.queue_dice(who, *faces)
        try:
            for text in step.type:
                self._answer_as_advised(game)
                game = self._type(game, text)
            if step.pick:
                self._answer_as_advised(game)
                self._pick(game, step.pick)
        except AnswerError as error:
            if not step.refused:
                raise
            self._show(self.narrator.say(error.phrase))
            return error.phrase
        if step.bot:
            self._let_bot_play(game, step, step.bot)
        self._answer_as_advised(game)
        return None

    def _answer_as_advised(self, game: Game) -> None:
        """In an `advised` test, answers mid-action questions. Skips keypads, since advice does not know the code."""
        for _ in range(MAX_PROMPTS if self._script.advised else 0):
            question = game.question
            if not question or question.kind in (*_CHOICES_OF_ACTION, "keypad"):
                return
            advice = by_merit(question.options, question.min, question.max)
            self._pick(game, [question.options[position].id for position in advice])

    def _type(self, game: Game, text: str) -> Game:
        """A test reads events and not paragraphs, so that it does not depend on how they are joined or varied."""
        target = self._target = self._target or self._open_target(game, self.narrator.language)
        seat = target.seat
        self._echo(text)
        target.command(text)
        self.game, self._read = target.game, len(target.game.journal)
        for line in (event for paragraph in target.news(seat) for event in paragraph.events):
            if line.kind == "parser-stopped":  # a broken command chain only informs a player, but fails a test
                raise AnswerError("error-refused", reason=Prose({"": line.text}))
            self._show(line.text_with_dice)
        return self.game

    def _pick(self, game: Game, picks: Sequence[str]) -> None:
        self._echo(" ".join(picks))
        game.answer(*picks)
        self._read_journal(game)

    def _let_bot_play(self, game: Game, step: Step, name: str) -> None:
        bot = BOTS[name](self._script.seed)
        for _ in range(MAX_PROMPTS):
            question = game.question
            if not question or (step.until and question.kind in _CHOICES_OF_ACTION and holds(game.truth, step.until)):
                return
            self._pick(game, bot.choose(question, game.view))
        raise BulkheadError("sim-stall", limit=MAX_PROMPTS)

    def _read_journal(self, game: Game) -> None:
        """Adds new journal entries to the transcript, and drops the command target, which is now out of date."""
        for entry in game.journal[self._read :]:
            if entry.audience and (text := self.narrator.line(entry).text_with_dice) not in self.transcript[-1:]:
                self._show(text)
        self._read, self._target = len(game.journal), None

    def _echo(self, text: str) -> None:
        self.transcript += ["", f"> {text}"]
        self.latest.append(f"> {text}")

    def _show(self, text: str) -> None:
        for lines in (self.transcript, self.latest, self._step_text):
            lines.append(text)

    def _mismatches(self, game: Game, step: Step, refusal: Phrase | None) -> Iterator[tuple[KeyPath, Phrase, Phrase]]:
        if step.refused and not refusal:
            yield ("refused",), say("test-expected-refusal"), say("test-accepted")
        conditions = [(("expect", index), condition) for index, condition in enumerate(step.expect)]
        for key, condition in [*([(("until", 0), step.until)] if step.until else []), *conditions]:
            if not holds(game.truth, condition):
                found = say("test-readings", readings=current_values(game, condition))
                yield key, say("test-expected-condition", condition=condition.source), found
        shown = _normalise(" ".join(self._step_text))
        for name, wanted, texts in (("see", True, step.see), ("not_see", False, step.not_see)):
            for index, text in enumerate(texts):
                if (_normalise(text) in shown) != wanted:
                    yield (name, index), say("test-expected-text", key=name, text=text), say("test-text", key=name)
        events = [entry.phrase for entry in game.journal[self._step_began :]]
        for name, wanted, patterns in (("event", True, step.event), ("no_event", False, step.no_event)):
            for index, pattern in enumerate(patterns):
                if instead := mismatch(pattern, events, self.narrator, should_happen=wanted):
                    yield (name, index), say("test-expected-event", key=name, event=as_toml(pattern)), instead
        options = game.question.options if game.question else ()
        for name, wanted, ids in (("offered", True, step.offered), ("not_offered", False, step.not_offered)):
            for index, id_ in enumerate(ids):
                if any(id_ in (option.id, option.verb) for option in options) != wanted:
                    yield (name, index), say("test-expected-option", key=name, id=id_), say("test-option", key=name)
        if step.ending and not (game.result and game.result.ending == step.ending):
            happened = say("test-ended", ending=game.result.ending) if game.result else say("test-not-over")
            yield ("ending",), say("test-expected-ending", ending=step.ending), happened


def _normalise(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())
