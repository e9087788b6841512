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
from ui.session.commands import export, seating
from ui.session.commands.input import parser_for
from ui.session.host import briefing
from ui.session.host.autosave import Autosave
from ui.session.host.checkpoints import Checkpoints
from ui.session.host.debrief import Debrief, Ending, debrief_of, ending_of
from ui.session.host.hot_seat import HotSeat
from ui.session.host.live_game import LiveGame
from ui.session.host.menu import Ask
from ui.session.host.transcript import Lines
from ui.settings import load_settings

MAX_COMMAND = 500


class Showing:
    def __init__(self, live: LiveGame, autosave: Autosave | None) -> None:
        self._live = live
        self._autosave = autosave
        self._checkpoints = Checkpoints(live, autosave)
        self._client = HotSeat(live, hand_overs=load_settings().hand_over)

    # The game and its file

    @property
    def game(self) -> Game:
        return self._live.game

    @property
    def adventure(self) -> Adventure:
        return self.game.adventure

    @property
    def narrator(self) -> Narrator:
        return self._live.narrator

    @property
    def language(self) -> Language:
        return self._live.state.language

    @property
    def title(self) -> str:
        return self.narrator.say(self.adventure.scenario.title)

    @property
    def one_life(self) -> bool:
        return self._live.state.setup.one_life

    @property
    def ending(self) -> Ending | None:
        return ending_of(self.game, self.narrator)

    @property
    def path(self) -> Path | None:
        return self._autosave.file.path if self._autosave and self._autosave.file else None

    @property
    def trouble(self) -> Phrase | None:
        """Why the latest prompt is not saved."""
        return self._autosave.trouble if self._autosave else None

    @property
    def warning(self) -> str | None:
        """That the game is not being saved or, until the next input, that a save has been moved."""
        if self.trouble:
            return self.narrator.text("save-failing", trouble=self.trouble)
        return self.narrator.say(self._autosave.notice) if self._autosave and self._autosave.notice else None

    @property
    def checkpoints(self) -> list[Checkpoint]:
        return self._checkpoints.all()

    def debrief(self) -> Debrief:
        return debrief_of(self.game, self.narrator)

    def export(self, path: Path | None = None) -> Path:
        return export.write_story(self._live, path)

    # Seats

    @property
    def seats(self) -> list[SeatId]:
        return self.game.seats

    @property
    def seat(self) -> SeatId:
        """The one at the keyboard. All that follows is that seat's."""
        return self._client.seat

    @property
    def hand_over(self) -> SeatId | None:
        """Who must call `take_over` before anything more is shown or asked."""
        return self._client.waiting_for

    @property
    def hand_overs(self) -> bool:
        return self._client.hand_overs

    @hand_overs.setter
    def hand_overs(self, wanted: bool) -> None:
        self._client.hand_overs = wanted
        self._client.follow_question()

    @property
    def alone(self) -> bool:
        """Whether the others have been asked to look away."""
        return self._client.alone

    def take_over(self) -> None:
        if seat := self.hand_over:
            self._client.take_over()
            briefing.brief(self._live, seat, self._client.private_news)

    def serve_program(self) -> None:
        """A program keeps its seats apart by itself, whatever the settings say."""
        self._client.shared = self.hand_overs = False

    def seat_name(self, seat: SeatId) -> str:
        return self.narrator.say(seating.seat_name(self._live, seat))

    # What the seat is shown

    @property
    def ask(self) -> Ask | None:
        return None if self.hand_over else self._live.ask

    @property
    def view(self) -> View:
        """The table's, while other players may be looking."""
        return self._live.view(self.seat)

    @property
    def log(self) -> Sequence[Line]:
        return Lines(self._client.log, self.narrator)

    @property
    def fresh(self) -> int:
        """Where the part of `log` begins that the seat has not had the chance to read."""
        return self._client.fresh

    @property
    def log_edition(self) -> object:
        """Changes whenever `log` has done more than grow."""
        return self._live.edition, self.seat, self._client.watched, self._client.looks

    def news(self, seat: SeatId) -> Sequence[Line]:
        """All that a seat has been told since its last input."""
        log = self._live.transcript.of(seat)
        return Lines(log.whole[log.answered :], self.narrator)

    @property
    def history(self) -> Sequence[str]:
        return self._client.history

    @property
    def standing(self) -> dict[str, str]:
        """The seat's standing answers in words, by the kind of question that each answers."""
        standing = self._live.state.seat(self.seat).standing
        return {kind: self.narrator.say(one.label) for kind, one in standing.items()}

    def understand(self, text: str) -> Intent:
        """What the first command of a line would ask for, with nothing done."""
        seat_state = self._live.state.seat(self.seat)
        return parser_for(self._live, self.seat, copy(seat_state.memory)).read(text)[0]

    def complete(self, text: str) -> list[str]:
        return [] if self.hand_over else complete(parser_for(self._live, self.seat), text[:MAX_COMMAND])
