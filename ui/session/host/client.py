"""The host's side of one front end. Commands read the game through it, so they get only what its screen may show."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from engine.core import AnswerError, Entry, Language, Option, SeatId
from engine.game import Question, is_public
from engine.world import View
from saves.errors import SaveError
from saves.records import SeatState
from ui.session.host import story_cache
from ui.session.host.autosave import Autosave
from ui.session.host.checkpoints import Checkpoints
from ui.session.host.hot_seat import HotSeat
from ui.session.host.live_game import HostNarrator, LiveGame, Viewer
from ui.session.host.log_paragraphs import Story
from ui.session.host.transcript import Told
from ui.session.seat.messages import LOG_PAGE, Role
from ui.session.seat.question import Ask
from ui.settings import load_settings


class Client:
    def __init__(self, live: LiveGame, autosave: Autosave | None) -> None:
        self.live, self.autosave, self.hot_seat = live, autosave, HotSeat(live)
        self.role: Role = "local"
        self._language: Language | None = None
        """A guest's own. The host's is the game's."""
        self.style = load_settings().style
        self._stories: dict[tuple[SeatId, bool], Story] = {}

    def guest(self, seat: SeatId) -> "Client":
        """Another client of the same game, which has only this seat."""
        guest = Client(self.live, self.autosave)
        guest.role, guest._language = "guest", self.language
        guest.hot_seat.set_hand_overs("never")
        guest.hot_seat.keep_to([seat])
        return guest

    @property
    def seat(self) -> SeatId:
        return self.hot_seat.seat

    @property
    def seat_state(self) -> SeatState:
        return self.live.state.seat(self.seat)

    @property
    def language(self) -> Language:
        return self._language or self.seat_state.language or self.live.state.language

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.seat, self.hot_seat.watched, self.language)

    @property
    def narrator(self) -> HostNarrator:
        return self.live.narrator(self.language)

    @property
    def question(self) -> Question | None:
        return self.live.question(self.viewer)

    @property
    def ask(self) -> Ask | None:
        ask, question = self.live.ask(self.viewer), self.question
        if ask is None or question is None:
            return None
        played = [id_ for seat in self.live.game.seats for id_ in self.live.game.plays(seat)]
        return replace(ask, text=self.story.teller.reworded(question.text, played) or ask.text)

    @property
    def story(self) -> Story:
        """Of the log that the screen shows."""
        return self._story(self.seat, self.hot_seat.log, watched=self.hot_seat.watched)

    @property
    def options(self) -> dict[int, Option]:
        """By their numbers on the menu."""
        ask, question = self.ask, self.question
        by_id = {option.id: option for option in question.options} if question else {}
        return {choice.number: by_id[choice.id] for choice in ask.choices} if ask else {}

    @property
    def view(self) -> View:
        return self.live.view(self.viewer)

    @property
    def checkpoints(self) -> Checkpoints:
        return Checkpoints(self.live, self.autosave, self.narrator)

    def told_since(self, start: int, seat: SeatId | None = None) -> list[Entry]:
        """A seat's journal entries from `start` on, without the private ones while others can see the screen."""
        game, watched = self.live.game, self.hot_seat.watched
        told = (at for at in range(start, len(game.journal)) if (seat or self.seat) in game.journal[at].audience)
        return [game.journal[at] for at in told if not watched or is_public(game, at)]

    def whole_story(self, seat: SeatId) -> Story:
        return self._story(seat, self.live.transcript.of(seat).whole, watched=False)

    def _story(self, seat: SeatId, log: list[Told], *, watched: bool) -> Story:
        story = self._stories.get((seat, watched))
        if story is None or (story.narrator, story.style) != (self.narrator, self.style):
            story = self._stories[seat, watched] = Story(self.narrator, self.live.game.adventure, self.style)
            story_cache.recall(story, log)
        story.follow(log)
        return story

    def speak(self, language: Language, *, this_seat_only: bool = False) -> None:
        if self.role == "guest":
            self._language = language
        elif this_seat_only:
            self.seat_state.language = language
        else:
            self.live.state.language, self.seat_state.language = language, None

    def require_host(self) -> None:
        """For whatever touches the host's files or settings, or other seats."""
        if self.role == "guest":
            raise AnswerError("net-host-only")

    @contextmanager
    def hiding_file_names(self) -> Iterator[None]:
        try:
            yield
        except SaveError as error:
            if self.role == "guest":
                raise AnswerError("net-not-saving") from error
            raise

    def save(self) -> None:
        if self.autosave:
            self.autosave.notice = None
            self.autosave.write(self.live.contents())

    def close(self) -> None:
        if self.autosave:
            self.autosave.close()
            shown = [
                (story, story.line_of(min(self.live.state.seat(seat).seen, len(story.log) - 1)) - LOG_PAGE)
                for (seat, _), story in self._stories.items()
                if story.log and seat in self.live.game.seats
            ]
            story_cache.keep(shown)
