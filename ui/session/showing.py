"""The half of a session that a front end reads."""

from collections.abc import Sequence
from copy import copy
from pathlib import Path

from engine.core import Language, Phrase, SeatId
from engine.game import Game
from engine.narration import Line, Narrator
from engine.parser import Intent, complete
from engine.world import Adventure, View
from saves.records import Checkpoint
from ui.session import exporting, seating, secrets
from ui.session.checkpoints import Checkpoints
from ui.session.debrief import Debrief, Ending, debrief_of, ending_of
from ui.session.inputs import parser_for
from ui.session.keeper import Keeper
from ui.session.keyboard import Keyboard
from ui.session.menu import Ask
from ui.session.sitting import Sitting
from ui.session.transcript import Lines
from ui.settings import load_settings

MAX_COMMAND = 500


class Showing:
    def __init__(self, sitting: Sitting, keeper: Keeper | None) -> None:
        self._sitting = sitting
        self._keeper = keeper
        self._checkpoints = Checkpoints(sitting, keeper)
        self._keyboard = Keyboard(sitting, hand_overs=load_settings().hand_over)

    # The game and its file

    @property
    def game(self) -> Game:
        return self._sitting.game

    @property
    def adventure(self) -> Adventure:
        return self.game.adventure

    @property
    def narrator(self) -> Narrator:
        return self._sitting.narrator

    @property
    def language(self) -> Language:
        return self._sitting.desk.language

    @property
    def title(self) -> str:
        return self.narrator.say(self.adventure.scenario.title)

    @property
    def one_life(self) -> bool:
        return self._sitting.desk.setup.one_life

    @property
    def ending(self) -> Ending | None:
        return ending_of(self.game, self.narrator)

    @property
    def path(self) -> Path | None:
        return self._keeper.file.path if self._keeper and self._keeper.file else None

    @property
    def trouble(self) -> Phrase | None:
        """Why the latest prompt is not saved."""
        return self._keeper.trouble if self._keeper else None

    @property
    def warning(self) -> str | None:
        """That the game is not being saved or, until the next input, that a save has been moved."""
        if self.trouble:
            return self.narrator.text("save-failing", trouble=self.trouble)
        return self.narrator.say(self._keeper.notice) if self._keeper and self._keeper.notice else None

    @property
    def checkpoints(self) -> list[Checkpoint]:
        return self._checkpoints.all()

    def debrief(self) -> Debrief:
        return debrief_of(self.game, self.narrator)

    def export(self, path: Path | None = None) -> Path:
        return exporting.write_story(self._sitting, path)

    # Seats

    @property
    def seats(self) -> list[SeatId]:
        return self.game.seats

    @property
    def seat(self) -> SeatId:
        """The one at the keyboard. All that follows is that seat's."""
        return self._keyboard.seat

    @property
    def hand_over(self) -> SeatId | None:
        """Who must call `take_over` before anything more is shown or asked."""
        return self._keyboard.waiting_for

    @property
    def hand_overs(self) -> bool:
        return self._keyboard.hand_overs

    @hand_overs.setter
    def hand_overs(self, wanted: bool) -> None:
        self._keyboard.hand_overs = wanted
        self._keyboard.follow_question()

    @property
    def alone(self) -> bool:
        """Whether the others have been asked to look away."""
        return self._keyboard.alone

    def take_over(self) -> None:
        if seat := self.hand_over:
            self._keyboard.take_over()
            secrets.brief(self._sitting, seat, self._keyboard.private_news)

    def serve_program(self) -> None:
        """A program keeps its seats apart by itself, whatever the settings say."""
        self._keyboard.shared = self.hand_overs = False

    def seat_name(self, seat: SeatId) -> str:
        return self.narrator.say(seating.seat_name(self._sitting, seat))

    # What the seat is shown

    @property
    def ask(self) -> Ask | None:
        return None if self.hand_over else self._sitting.ask

    @property
    def view(self) -> View:
        """The table's, while other players may be looking."""
        return self._sitting.view(self.seat)

    @property
    def log(self) -> Sequence[Line]:
        return Lines(self._keyboard.log, self.narrator)

    @property
    def fresh(self) -> int:
        """Where the part of `log` begins that the seat has not had the chance to read."""
        return self._keyboard.fresh

    @property
    def log_edition(self) -> object:
        """Changes whenever `log` has done more than grow."""
        return self._sitting.edition, self.seat, self._keyboard.watched, self._keyboard.looks

    def news(self, seat: SeatId) -> Sequence[Line]:
        """All that a seat has been told since its last input."""
        log = self._sitting.transcript.of(seat)
        return Lines(log.whole[log.answered :], self.narrator)

    @property
    def history(self) -> Sequence[str]:
        return self._keyboard.history

    @property
    def standing(self) -> dict[str, str]:
        """The seat's standing answers in words, by the kind of question that each answers."""
        standing = self._sitting.desk.chair(self.seat).standing
        return {kind: self.narrator.say(one.label) for kind, one in standing.items()}

    def understand(self, text: str) -> Intent:
        """What the first command of a line would ask for, with nothing done."""
        chair = self._sitting.desk.chair(self.seat)
        return parser_for(self._sitting, self.seat, copy(chair.memory)).read(text)[0]

    def complete(self, text: str) -> list[str]:
        return [] if self.hand_over else complete(parser_for(self._sitting, self.seat), text[:MAX_COMMAND])
