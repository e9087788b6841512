"""Points to come back to: the start of each Act, the player's named saves, and the beginning."""

import re
from contextlib import suppress
from dataclasses import dataclass

import msgspec

from engine.core.errors import AnswerError, BulkheadError
from engine.core.phrases import Phrase, Prose, say
from engine.game import Game
from engine.words.parser.lexicon import words_of
from saves.records import Checkpoint
from ui.session.keeper import Keeper
from ui.session.opening import game_at
from ui.session.sitting import Sitting

PREVIOUS = "previous"
MAX_NAME = 40


@dataclass(frozen=True, slots=True)
class Checkpoints:
    sitting: Sitting
    keeper: Keeper | None

    def all(self) -> list[Checkpoint]:
        return self.keeper.checkpoints() if self.keeper else []

    def mark_act(self, act: int) -> None:
        """A full disk has been reported already, by the save that comes first."""
        with suppress(BulkheadError):
            self._keeper().add_checkpoint(f"act {act}", say("checkpoint-act", act=act), self.sitting.snapshot())
        if self.keeper and act > 1:
            self.keeper.back_up()

    def save_as(self, name: str) -> str:
        name = " ".join(name.split())[:MAX_NAME]
        if not words_of(name) or re.fullmatch(rf"act \d+|{PREVIOUS}", " ".join(words_of(name))):
            raise AnswerError("checkpoint-reserved", name=name)
        known = self._find(name)
        if known and known.label.key != "checkpoint-named":
            raise AnswerError("checkpoint-reserved", name=name)
        name = known.name if known else name
        self._keeper().add_checkpoint(name, say("checkpoint-named", name=Prose({"": name})), self.sitting.snapshot())
        return name

    def load(self, name: str) -> str:
        keeper, checkpoint = self._keeper(), self._find(name)
        if checkpoint is None or keeper.file is None:
            raise AnswerError("checkpoint-unknown", name=name)
        snapshot = keeper.snapshot_at(checkpoint.name)
        game = game_at(self.sitting.game.adventure, snapshot, keeper.file.path)
        self._leave()
        self.sitting.change_game(game, snapshot.notes)
        return self.called(checkpoint)

    def called(self, checkpoint: Checkpoint) -> str:
        """The game's own checkpoints go by a name in the player's language."""
        if checkpoint.label.key == "checkpoint-named":
            return checkpoint.name
        return self.sitting.narrator.fragment(Phrase(f"{checkpoint.label.key}-name", checkpoint.label.args))

    def restart(self) -> None:
        """With the next seed: the same dice would make the second try a matter of memory."""
        desk, old = self.sitting.desk, self.sitting.game
        seed = int(desk.setup.seed) + 1
        game = Game.new(old.adventure, seed=seed, players=desk.setup.players or 1, difficulty=desk.setup.difficulty)
        self._leave()
        desk.setup = msgspec.structs.replace(desk.setup, seed=str(seed))
        self.sitting.change_game(game, ())

    def _leave(self) -> None:
        """So that a load or a restart by mistake loses nothing."""
        if self.keeper and self.keeper.file and not self.sitting.desk.setup.one_life:
            self.keeper.add_checkpoint(PREVIOUS, say("checkpoint-left"), self.sitting.snapshot())
        self.sitting.desk.undo.clear()

    def _find(self, name: str) -> Checkpoint | None:
        """By its name, or by its label as the player's language has it."""
        wanted, narrator = words_of(name), self.sitting.narrator
        named = [one for one in self.all() if wanted in (words_of(one.name), words_of(self.called(one)))]
        labelled = (one for one in self.all() if words_of(narrator.say(one.label)) == wanted)
        return next(iter(named or labelled), None)

    def _keeper(self) -> Keeper:
        if self.sitting.desk.setup.one_life:
            raise AnswerError("one-life")
        if self.keeper is None:
            raise AnswerError("checkpoint-no-file")
        return self.keeper
