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
from ui.session import housekeeping, opening, seating
from ui.session.faults import Request, report_fault
from ui.session.inputs import Input
from ui.session.keeper import Keeper
from ui.session.reports import verbatim
from ui.session.seams import DevMode, Intervention
from ui.session.showing import MAX_COMMAND, Showing
from ui.session.sitting import Sitting
from ui.session.typed import carry_out_line

MAX_HISTORY = 100


@dataclass(frozen=True, slots=True)
class Reply:
    acted: bool
    """Whether a new prompt is waiting, or the game has ended."""
    screen: str | None = None
    """The command that the front end is to draw, or `quit`."""


class Session(Showing):
    """An input that raises `BulkheadError` has changed nothing. Any other has been saved by the time it returns."""

    def __init__(self, sitting: Sitting, keeper: Keeper | None) -> None:
        super().__init__(sitting, keeper)
        if keeper:
            keeper.keep(sitting.contents())
            keeper.settle_in()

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
        sitting = opening.begin(adventure, language, seed, players, difficulty, one_life=one_life)
        session = cls(sitting, Keeper.at(save, sitting.contents()) if save else Keeper())
        session._checkpoints.mark_act(session.view.act)
        return session

    @classmethod
    def resume(cls, path: Path, language: Language | None = None) -> Self:
        """By default in the language that it was being played in. A copy is never played in: a fresh save is made."""
        sitting, file = opening.reopen(revive(path) if is_copy(path) else path)
        sitting.speak(language or sitting.desk.language)
        return cls(sitting, Keeper(file))

    @classmethod
    def review(cls, path: Path, language: Language | None = None) -> Self:
        """As `resume`, but the file is only read."""
        sitting, file = opening.reopen(path)
        file.close()
        sitting.speak(language or sitting.desk.language)
        return cls(sitting, None)

    @classmethod
    def around(cls, game: Game, language: Language) -> Self:
        """For tests and tools: no save file, and no hand-overs."""
        session = cls(Sitting(game, SessionState(language)), None)
        session.serve_program()
        return session

    def close(self) -> None:
        if self._keeper:
            self._keeper.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def pick(self, *ids: str) -> Reply:
        labels = tuple(option.label for option in self._sitting.question.options if option.id in ids)
        request = {"id": self._sitting.desk.chair(self.seat).asked, "pick": ids}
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
        text, dev_mode = " ".join(printable(text).split()), self._sitting.dev_mode
        history = self._keyboard.history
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
        return self._order("undo", housekeeping.undo)

    def save_as(self, name: str) -> Reply:
        return self._order("save", housekeeping.save, name)

    def load(self, name: str) -> Reply:
        return self._order("load", housekeeping.load, name)

    def restart(self) -> Reply:
        return self._order("restart", housekeeping.restart)

    def join(self, actor: ActorId) -> Reply:
        return self._order("join", seating.join, actor)

    def leave(self, actor: ActorId) -> Reply:
        return self._order("leave", seating.leave, actor)

    def stand(self, kind: str, answer: str | None) -> None:
        """From the next question of this kind on, give this answer: an option's id, or `advised`."""
        standing = self._sitting.desk.chair(self.seat).standing
        standing.pop(kind, None)
        if answer:
            options = self._sitting.question.options if self.game.question else ()
            standing[kind] = Standing(
                answer, next((one.label for one in options if one.id == answer), verbatim(answer))
            )
        self._save()

    def set_language(self, language: Language) -> None:
        self._sitting.speak(language)
        self._save()

    def report(self, fault: Exception) -> Phrase:
        """Write up a fault that has stopped a front end, and return what to tell the player."""
        return report_fault(fault, (self._keeper and self._keeper.latest) or self._sitting.contents())

    def attach(self, dev_mode: DevMode) -> None:
        self._sitting.dev_mode = dev_mode

    def poll(self) -> bool:
        """Whether the scenario's files have changed, and there is something new to show."""
        dev_mode = self._sitting.dev_mode
        intervention = dev_mode.poll(self.game) if dev_mode and not self.hand_over else None
        if intervention:
            self._input(None, verbatim("/dev"), lambda given: self._admit(given, intervention))
        return intervention is not None

    def _admit(self, given: Input, intervention: Intervention) -> None:
        sitting = self._sitting
        kept = self._checkpoints.keep_copy() if intervention.goes_back else []
        if intervention.changed:
            sitting.desk.undo.clear()
        if intervention.game is not sitting.game:
            sitting.change_game(intervention.game, sitting.notes)
        elif intervention.changed:
            sitting.moved_on()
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
            raise AnswerError("seats-hand-over", seat=seating.seat_name(self._sitting, seat))
        sitting = self._sitting
        prompts, game, act = sitting.prompts, sitting.game, self.view.act
        self._keyboard.note_seen()
        given = Input(sitting, self._keyboard, self._checkpoints, echo, screens)
        with sitting.guarded(request):
            carry_out(given)
            sitting.rehearse()
        if sitting.prompts != prompts:
            self._keyboard.put_secrets_away()
        self._keyboard.follow_question()
        self._save()
        if sitting.game is game and game.question and self.view.act != act:
            self._checkpoints.mark_act(self.view.act)
        return Reply(sitting.prompts != prompts, given.screen)

    def _save(self) -> None:
        if self._keeper:
            self._keeper.notice = None
            self._keeper.keep(self._sitting.contents())
