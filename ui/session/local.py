"""A seat whose host is in the same process."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Self

from engine.core import ActorId, Difficulty, Language, Phrase
from engine.game import Game
from engine.narration import Narrator
from engine.world import Adventure
from saves.backups import is_copy
from saves.records import SessionState
from saves.recovery import revive
from ui.session import commands
from ui.session.host import start_and_resume
from ui.session.host.autosave import Autosave
from ui.session.host.client import Client
from ui.session.host.dev_hooks import DevMode
from ui.session.host.fault_reports import report_fault
from ui.session.host.live_game import LiveGame
from ui.session.host.updates import update_for
from ui.session.seat.messages import Reply, Request, Update
from ui.session.seat.seat import Seat


class LocalLink:
    """Passes the messages without encoding them. An update is built only when it is read."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._latest: tuple[object, Update] | None = None

    @property
    def update(self) -> Update:
        if self._latest is None or self._latest[0] != self._client.live.revision:
            self._latest = self._client.live.revision, update_for(self._client)
        return self._latest[1]

    @property
    def narrator(self) -> Narrator:
        return self._client.narrator

    def watch(self, notify: Callable[[], object]) -> None:
        """Nobody else can change the game."""

    def send(self, request: Request) -> Reply:
        self._latest = None
        return commands.handle(self._client, request)

    def close(self) -> None:
        self._client.close()


class Session(Seat):
    """What it adds to `Seat` is for the command line, authors' tools and tests. No front end uses that."""

    def __init__(self, live: LiveGame, autosave: Autosave | None) -> None:
        self._live, self._autosave, self.client = live, autosave, Client(live, autosave)
        super().__init__(LocalLink(self.client))
        if autosave:
            autosave.start(live.contents())

    @classmethod
    def new(
        cls,
        adventure: Adventure,
        *,
        language: Language,
        seed: int | None = None,
        players: int | Sequence[Sequence[ActorId]] = 1,
        difficulty: Difficulty = "normal",
        one_life: bool = False,
        save: Path | None = None,
    ) -> Self:
        live = start_and_resume.begin(adventure, language, seed, players, difficulty, one_life=one_life)
        session = cls(live, Autosave.at(save, live.contents()) if save else Autosave())
        session.client.checkpoints.mark_act(session.client.view.act)
        return session

    @classmethod
    def resume(cls, path: Path, language: Language | None = None) -> Self:
        """By default in the language that it was being played in. A backup is copied to a new save first."""
        live, file = start_and_resume.reopen(revive(path) if is_copy(path) else path, language)
        return cls(live, Autosave(file))

    @classmethod
    def review(cls, path: Path, language: Language | None = None) -> Self:
        """As `resume`, but the file is only read."""
        live, file = start_and_resume.reopen(path, language)
        file.close()
        return cls(live, None)

    @classmethod
    def around(cls, game: Game, language: Language) -> Self:
        """With no save file and no hand-overs."""
        session = cls(LiveGame(game, SessionState(language)), None)
        session.do("hand-overs", "never")
        return session

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def game(self) -> Game:
        return self._live.game

    @property
    def path(self) -> Path | None:
        return self._autosave.file.path if self._autosave and self._autosave.file else None

    @property
    def trouble(self) -> Phrase | None:
        """Why the latest prompt is not saved."""
        return self._autosave.trouble if self._autosave else None

    def export(self, path: Path | None = None) -> Path:
        return commands.write_story(self.client, path)

    def report(self, fault: Exception) -> Phrase:
        """Writes a report of a fault that has stopped a front end, and returns what to tell the player."""
        return report_fault(fault, (self._autosave and self._autosave.latest) or self._live.contents())

    def attach(self, dev_mode: DevMode) -> None:
        self._live.dev_mode = dev_mode
