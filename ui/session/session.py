"""A game, its save, its words and its parser, behind the few calls that a front end needs."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from engine.core import ActorId, AnswerError, Difficulty, Language, Phrase, ZoneId, place, say
from engine.game import Game
from engine.text import printable
from engine.world import Adventure
from saves.records import SessionState, Standing
from saves.store import is_copy, revive
from ui.session.commands import game_control, seating
from ui.session.commands.input import Input
from ui.session.commands.typed_line import carry_out_line
from ui.session.host import opening
from ui.session.host.autosave import Autosave
from ui.session.host.dev_hooks import DevMode, Intervention
from ui.session.host.fault_reports import Request, report_fault
from ui.session.host.live_game import LiveGame
from ui.session.seat.reports import verbatim
from ui.session.showing import MAX_COMMAND, Showing

MAX_HISTORY = 100


@dataclass(frozen=True, slots=True)
class Reply:
    acted: bool
    """Whether a new prompt is waiting, or the game has ended."""
    screen: str | None = None
    """The command that the front end is to draw, or `quit`."""


class Session(Showing):
    """An input that raises `BulkheadError` has changed nothing. Any other has been saved by the time it returns."""

    def __init__(self, live: LiveGame, autosave: Autosave | None) -> None:
        super().__init__(live, autosave)
        if autosave:
            autosave.keep(live.contents())
            autosave.settle_in()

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
        live = opening.begin(adventure, language, seed, players, difficulty, one_life=one_life)
        session = cls(live, Autosave.at(save, live.contents()) if save else Autosave())
        session._checkpoints.mark_act(session.view.act)
        return session

    @classmethod
    def resume(cls, path: Path, language: Language | None = None) -> Self:
        """By default in the language that it was being played in. A copy is never played in: a fresh save is made."""
        live, file = opening.reopen(revive(path) if is_copy(path) else path)
        live.speak(language or live.state.language)
        return cls(live, Autosave(file))

    @classmethod
    def review(cls, path: Path, language: Language | None = None) -> Self:
        """As `resume`, but the file is only read."""
        live, file = opening.reopen(path)
        file.close()
        live.speak(language or live.state.language)
        return cls(live, None)

    @classmethod
    def around(cls, game: Game, language: Language) -> Self:
        """For tests and tools: no save file, and no hand-overs."""
        session = cls(LiveGame(game, SessionState(language)), None)
        session.serve_program()
        return session

    def close(self) -> None:
        if self._autosave:
            self._autosave.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def pick(self, *ids: str) -> Reply:
        labels = tuple(option.label for option in self._live.question.options if option.id in ids)
        request = {"id": self._live.state.seat(self.seat).asked, "pick": ids}
        return self._input(request, say("quoted", text=labels), lambda given: given.pick(ids))

    def travel(self, zone: ZoneId) -> Reply:
        return self._input(
            {"command": f"go:{zone}"}, say("option-go", zone=place(zone)), lambda given: given.travel(zone)
        )

    def command(self, text: str, screens: Collection[str] = ()) -> Reply:
        """`screens` are the commands that the front end draws for itself."""
        if len(text) > MAX_COMMAND:
            raise AnswerError("parser-too-long", limit=MAX_COMMAND)
        text = "; ".join(line for line in text.splitlines() if line.strip())  # pasted lines are a chain
        text, dev_mode = " ".join(printable(text).split()), self._live.dev_mode
        history = self._client.history
        if text and not self.hand_over and not text.isdecimal() and history[-1:] != [text]:
            history[:] = [*history, text][-MAX_HISTORY:]

        def carry_out(typed: Input) -> None:
            if dev_mode and text.startswith("/") and dev_mode.claims(text):
                with typed.acting():  # so that its echo comes before whatever it sets off
                    intervention = dev_mode.command(self.game, text)
                self._admit(typed, intervention)
            else:
                carry_out_line(typed, text.removeprefix("/") if dev_mode else text)

        numbered = (choice for choice in self.ask.choices if str(choice.number) == text) if self.ask else ()
        echo = next((choice.option.label for choice in numbered if choice.option.verb != "key"), verbatim(text))
        return self._input({"command": text}, echo, carry_out, screens)

    def undo(self) -> Reply:
        return self._order("undo", game_control.undo)

    def save_as(self, name: str) -> Reply:
        return self._order("save", game_control.save, name)

    def load(self, name: str) -> Reply:
        return self._order("load", game_control.load, name)

    def restart(self) -> Reply:
        return self._order("restart", game_control.restart)

    def join(self, actor: ActorId) -> Reply:
        return self._order("join", seating.join, actor)

    def leave(self, actor: ActorId) -> Reply:
        return self._order("leave", seating.leave, actor)

    def stand(self, kind: str, answer: str | None) -> None:
        """From the next question of this kind on, give this answer: an option's id, or `advised`."""
        standing = self._live.state.seat(self.seat).standing
        standing.pop(kind, None)
        if answer:
            options = self._live.question.options if self.game.question else ()
            standing[kind] = Standing(
                answer, next((one.label for one in options if one.id == answer), verbatim(answer))
            )
        self._save()

    def set_language(self, language: Language) -> None:
        self._live.speak(language)
        self._save()

    def report(self, fault: Exception) -> Phrase:
        """Write up a fault that has stopped a front end, and return what to tell the player."""
        return report_fault(fault, (self._autosave and self._autosave.latest) or self._live.contents())

    def attach(self, dev_mode: DevMode) -> None:
        self._live.dev_mode = dev_mode

    def poll(self) -> bool:
        """Whether the scenario's files have changed, and there is something new to show."""
        dev_mode = self._live.dev_mode
        intervention = dev_mode.poll(self.game) if dev_mode and not self.hand_over else None
        if intervention:
            self._input(None, verbatim("/dev"), lambda given: self._admit(given, intervention))
        return intervention is not None

    def _admit(self, given: Input, intervention: Intervention) -> None:
        live = self._live
        kept = self._checkpoints.keep_copy() if intervention.goes_back else []
        if intervention.changed:
            live.state.undo.clear()
        if intervention.game is not live.game:
            live.change_game(intervention.game, live.notes)
        elif intervention.changed:
            live.moved_on()
        given.tell(*(verbatim(printable(line)) for line in intervention.lines), *kept, tone="mechanics")

    def _order(self, name: str, handler: Callable[[Input, str], None], argument: str = "") -> Reply:
        word = self.narrator.catalogue.format(f"command-{name}", {}).partition(",")[0]
        argument = printable(argument)
        text = f"{word} {argument}"
        return self._input({"command": text}, verbatim(text), lambda given: handler(given, argument))

    def _input(
        self, request: Request | None, echo: Phrase, carry_out: Callable[[Input], None], screens: Collection[str] = ()
    ) -> Reply:
        if seat := self.hand_over:
            raise AnswerError("seats-hand-over", seat=seating.seat_name(self._live, seat))
        live = self._live
        prompts, game, act = live.prompts, live.game, self.view.act
        self._client.note_seen()
        given = Input(live, self._client, self._checkpoints, echo, screens)
        with live.guarded(request):
            carry_out(given)
            live.rehearse()
        if live.prompts != prompts:
            self._client.put_secrets_away()
        self._client.follow_question()
        self._save()
        if live.game is game and game.question and self.view.act != act:
            self._checkpoints.mark_act(self.view.act)
        return Reply(live.prompts != prompts, given.screen)

    def _save(self) -> None:
        if self._autosave:
            self._autosave.notice = None
            self._autosave.keep(self._live.contents())
