"""Records a game as test steps, to replay it after the scenario is edited or to save it as a test."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from engine.authoring.testing.state_editing import stage
from engine.authoring.testing.test_files import MAX_SEED, Step, is_test_name, read_step
from engine.core import BulkheadError, Difficulty, Language
from engine.game.game import Game
from engine.loading.toml.sources import Source, follow, read_text
from engine.loading.toml.writer import toml_table
from engine.world.adventure import Adventure


@dataclass(slots=True)
class Recording:
    seed: int
    difficulty: Difficulty
    players: list[list[str]]
    steps: list[tuple[float, Mapping[str, object]]] = field(default_factory=list)
    """Each step, with the game's position after it."""

    @classmethod
    def of(cls, game: Game) -> Self:
        state = game.truth.state
        return cls(int(state.seed), state.difficulty, [game.plays(seat) for seat in game.seats])

    def add(self, game: Game, step: Mapping[str, object]) -> None:
        """Records a step that was just played, first dropping any steps that have been undone."""
        position = _position(game) + 0.5 * ("dice" in step)  # queuing dice does not move the game on
        while self.steps and self.steps[-1][0] >= position and "dice" not in step:
            self.steps.pop()
        self.steps.append((position, step))

    def rewind_to(self, game: Game) -> None:
        self.steps = [(position, step) for position, step in self.steps if position <= _position(game)]

    def replay(self, adventure: Adventure) -> tuple[Game, "Recording"]:
        """Replays from the start until a step fails. Returns the new game and the steps that succeeded."""
        placed = adventure.scenario.starting_crew
        same_crew = all(id_ in placed for plays in self.players for id_ in plays)
        players = self.players if same_crew else min(len(self.players), len(placed))
        game = Game.new(adventure, seed=self.seed, players=players, difficulty=self.difficulty)
        kept = Recording.of(game)
        for _, written in self.steps:
            step = read_step(written, adventure)
            if not isinstance(step, Step):
                break
            try:
                play_step(game, step)
            except (BulkheadError, ValueError):  # ValueError: a queued face is too high for its die
                break
            kept.add(game, written)
        return game, kept

    def append_test(self, file: Path, name: str, game: Game, language: Language) -> str:
        """Returns the text of the test file with this game added, as a test that expects the current position."""
        if not is_test_name(name):
            raise BulkheadError("fault-bad-test-name", value=name)
        usual = [[id_] for id_ in game.adventure.scenario.starting_crew[: len(self.players)]]
        if self.players != usual or not 0 <= self.seed <= MAX_SEED:
            raise BulkheadError("dev-unrecordable", most=str(MAX_SEED))
        old = read_text(file).rstrip() + "\n\n" if file.exists() else ""
        settings = {
            "seed": self.seed,
            "players": len(self.players),
            "difficulty": self.difficulty,
            "language": language,
        }
        steps = [*(step for _, step in self._without_unrolled_dice(game)), _expectation(game)]
        text = old + toml_table(("tests", name), {**settings, "steps": steps}) + "\n"
        if old and len(follow(Source(old, str(file)).data, ("tests", name))) == 2:
            raise BulkheadError("dev-test-exists", name=name, file=str(file))
        Source(text, str(file))  # raises unless the result is valid TOML
        return text

    def drop_unrolled_dice(self, game: Game) -> None:
        self.steps = self._without_unrolled_dice(game)
        game.drop_queued_dice()

    def _without_unrolled_dice(self, game: Game) -> list[tuple[float, Mapping[str, object]]]:
        """The steps without any queued dice that were never rolled, since those would fail the test."""
        spare = {who: len(faces) for who, faces in game.unrolled_dice().items()}
        steps: list[tuple[float, Mapping[str, object]]] = []
        for position, step in reversed(self.steps):
            match step:
                case {"dice": dict(dice)}:
                    ((who, faces),) = dice.items()
                    rolled = max(0, len(faces) - spare.get(who, 0))
                    spare[who] = spare.get(who, 0) - (len(faces) - rolled)
                    steps += [(position, {"dice": {who: faces[:rolled]}})] if rolled else []
                case _:
                    steps.append((position, step))
        return steps[::-1]


def play_step(game: Game, step: Step) -> None:
    if step.do:
        stage(game, step.do)
    for who, faces in step.dice.items():
        game.queue_dice(who, *faces)
    if not step.do and not step.dice:
        game.answer(*step.pick)


def _position(game: Game) -> int:
    return sum(seat.asked for seat in game.truth.state.seats.values()) + (game.result is not None)


def _expectation(game: Game) -> dict[str, object]:
    if game.result:
        return {"ending": game.result.ending}
    places = [f"at({mate.kind!r}, {mate.zone!r})" for mate in game.truth.crew()]
    return {"expect": [f"turn == {game.truth.state.turn}", *places]}
