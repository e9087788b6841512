"""Plays one of an author's tests, and says where the game first departs from it."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from engine.adventure import Adventure
from engine.ai.bots import BOTS
from engine.ai.menu import by_merit
from engine.authoring.script import Script, Step
from engine.authoring.stagehand import is_true, readings, stage
from engine.authoring.trial import MAX_PROMPTS
from engine.content.diagnostics import KeyPath
from engine.core.errors import AnswerError, BulkheadError
from engine.core.ids import Language, SeatId
from engine.core.phrases import Phrase, Prose, say
from engine.game import Game
from engine.words.narrator import Line, Narrator

_CHOICES_OF_ACTION = ("turn", "action")


class Typist(Protocol):
    """A front end's way with typed commands, so that a test's go through all that a player's do."""

    @property
    def game(self) -> Game: ...

    @property
    def seat(self) -> SeatId: ...

    def command(self, text: str) -> object: ...

    def news(self, seat: SeatId) -> Sequence[Line]:
        """All that the seat has been told since its last command."""


@dataclass(frozen=True, slots=True)
class Miss:
    path: KeyPath
    """Within the test, to what was not met."""
    expected: Phrase
    happened: Phrase

    @property
    def step(self) -> int:
        """Counting from 1, or 0 for the test as a whole."""
        return next((part + 1 for part in self.path if isinstance(part, int)), 0)

    @property
    def is_crash(self) -> bool:
        return self.happened.key == "test-crashed"


class Rehearsal:
    def __init__(self, adventure: Adventure, script: Script, hire: Callable[[Game, Language], Typist]) -> None:
        self.transcript: list[str] = []
        self.latest: list[str] = []
        """The part of the transcript that the latest step wrote."""
        self.game: Game | None = None
        self.narrator = Narrator(script.language or adventure.scenario.language, adventure)
        self._adventure = adventure
        self._script = script
        self._hire = hire
        self._typist: Typist | None = None
        self._told: list[str] = []
        self._read = 0

    def run(self) -> Miss | None:
        script = self._script
        path: KeyPath = ("players",)
        try:
            self.game = Game.new(
                self._adventure, seed=script.seed, players=script.players, difficulty=script.difficulty
            )
            self._catch_up(self.game)
            for index, step in enumerate(script.steps):
                path = ("steps", index)
                refusal = self._act(self.game, step)
                for key, expected, happened in self._departures(self.game, step, refusal):
                    return Miss((*path, *key), expected, happened)
                self._told, self.latest = [], []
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
        """Returns the reason, if a step that is to be refused is."""
        self._take_advice(game)
        if step.do:
            stage(game, step.do)
            self._catch_up(game)
        for who, faces in step.dice.items():
            game.queue_dice(who, *faces)
        try:
            for text in step.type:
                self._take_advice(game)
                game = self._type(game, text)
            if step.pick:
                self._take_advice(game)
                self._pick(game, step.pick)
        except AnswerError as error:
            if not step.refused:
                raise
            self._tell(self.narrator.say(error.phrase))
            return error.phrase
        if step.bot:
            self._let_bot_play(game, step, step.bot)
        self._take_advice(game)
        return None

    def _take_advice(self, game: Game) -> None:
        """A keypad is left to the test, since no advice knows its code."""
        for _ in range(MAX_PROMPTS if self._script.advised else 0):
            question = game.question
            if not question or question.kind in (*_CHOICES_OF_ACTION, "keypad"):
                return
            advice = by_merit(question.options, question.min, question.max)
            self._pick(game, [question.options[position].id for position in advice])

    def _type(self, game: Game, text: str) -> Game:
        typist = self._typist = self._typist or self._hire(game, self.narrator.language)
        seat = typist.seat
        self._echo(text)
        typist.command(text)
        self.game, self._read = typist.game, len(typist.game.journal)
        for line in typist.news(seat):
            if line.kind == "parser-stopped":  # a player is only told of a chain that breaks off, but a test must fail
                raise AnswerError("error-refused", reason=Prose({"": line.text}))
            self._tell(line.text_with_dice)
        return self.game

    def _pick(self, game: Game, picks: Sequence[str]) -> None:
        self._echo(" ".join(picks))
        game.answer(*picks)
        self._catch_up(game)

    def _let_bot_play(self, game: Game, step: Step, name: str) -> None:
        bot = BOTS[name](self._script.seed)
        for _ in range(MAX_PROMPTS):
            question = game.question
            if not question or (step.until and question.kind in _CHOICES_OF_ACTION and is_true(game, step.until)):
                return
            self._pick(game, bot.choose(question, game.view))
        raise BulkheadError("sim-stall", limit=MAX_PROMPTS)

    def _catch_up(self, game: Game) -> None:
        """After the game has moved on without the typist, whose idea of it is then out of date."""
        for entry in game.journal[self._read :]:
            if entry.audience and (text := self.narrator.line(entry).text_with_dice) not in self.transcript[-1:]:
                self._tell(text)
        self._read, self._typist = len(game.journal), None

    def _echo(self, text: str) -> None:
        self.transcript += ["", f"> {text}"]
        self.latest.append(f"> {text}")

    def _tell(self, text: str) -> None:
        for lines in (self.transcript, self.latest, self._told):
            lines.append(text)

    def _departures(self, game: Game, step: Step, refusal: Phrase | None) -> Iterator[tuple[KeyPath, Phrase, Phrase]]:
        if step.refused and not refusal:
            yield ("refused",), say("test-expected-refusal"), say("test-accepted")
        conditions = [(("expect", index), condition) for index, condition in enumerate(step.expect)]
        for key, condition in [*([(("until", 0), step.until)] if step.until else []), *conditions]:
            if not is_true(game, condition):
                found = say("test-readings", readings=readings(game, condition))
                yield key, say("test-expected-condition", condition=condition.source), found
        told = _plain(" ".join(self._told))
        for name, wanted, texts in (("see", True, step.see), ("not_see", False, step.not_see)):
            for index, text in enumerate(texts):
                if (_plain(text) in told) != wanted:
                    yield (name, index), say("test-expected-text", key=name, text=text), say("test-text", key=name)
        options = game.question.options if game.question else ()
        for name, wanted, ids in (("offered", True, step.offered), ("not_offered", False, step.not_offered)):
            for index, id_ in enumerate(ids):
                if any(id_ in (option.id, option.verb) for option in options) != wanted:
                    yield (name, index), say("test-expected-option", key=name, id=id_), say("test-option", key=name)
        if step.ending and not (game.result and game.result.ending == step.ending):
            happened = say("test-ended", ending=game.result.ending) if game.result else say("test-not-over")
            yield ("ending",), say("test-expected-ending", ending=step.ending), happened


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())
