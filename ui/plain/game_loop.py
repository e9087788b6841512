"""A game in lines of text."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import groupby

import click

from engine.core import BulkheadError, Phrase, SeatId, say
from engine.narration import FIRST_SIGHT, Line
from engine.parser import is_heard_here
from ui.plain.console import clear, is_live, read, write
from ui.session import Ask, Seat
from ui.session.seat import reports
from ui.session.seat.debrief import map_changes, summary, whereabouts
from ui.session.seat.messages import ECHO
from ui.session.seat.reports import RECAP_LINES
from ui.session.seat.seat import RefusedError

PROMPT = "> "
_LOOK_BACK = 60
_SHORT_MENU = 3


class Plain:
    _screens: tuple[str, ...] = ()

    def __init__(self, session: Seat) -> None:
        self.session = session
        self._live = is_live()
        self._vitals: Phrase | None = None
        self._menu: tuple[SeatId, list[str]] | None = None
        self._tips: set[str] = set()
        """What is on the page already, and is not written again."""
        self._completions: list[str] = []

    def play(self) -> None:
        """Until the player quits, or their input ends. At a terminal an ending can still be followed by `load`."""
        try:
            self._play()
        finally:
            if self.session.alone and not self.session.ending:
                self._clear()

    def _play(self) -> None:
        session = self.session
        write(session.title)
        if any(line.kind == ECHO for line in reversed(session.log)) and not session.hand_over:
            self._catch_up()
        opening = session.log[session.fresh :]
        if session.role == "local" and session.poll():  # an author's tools introduce themselves
            self._tell(opening)
        self._show(asking=True)
        while not session.ending or self._live:
            text = self._read_command()
            if text is None:
                return
            seat, alone = session.seat, session.alone
            try:
                reloaded = session.poll()
                if reloaded:
                    self._show(asking=False)
                reply = session.command(text, self._screens)
            except RefusedError:
                raise
            except BulkheadError as error:
                self._say(error.phrase)
                continue
            if reply.screen == "quit":
                return
            if reply.screen:
                self._open(reply.screen)
            if alone and not session.alone:
                self._clear()
                self._say(say("seats-look-again"))
                if session.seat != seat:
                    self._say(say("seats-meanwhile", seat=session.seat_name(session.seat)))
            self._show(asking=reply.acted or reloaded)

    def _read_command(self) -> str | None:
        return self._read(PROMPT)

    def _open(self, screen: str) -> None:
        """Draws one of `_screens`."""

    def _unread(self) -> Sequence[Line]:
        return self.session.log[self.session.fresh :]

    def replay(self) -> None:
        """At a terminal it waits after each Turn."""
        session = self.session
        debrief = session.debrief()
        write(session.title)
        for before, frame in zip((None, *debrief.frames), debrief.frames, strict=False):
            self._tell(frame.lines)
            if frame.thoughts:
                self._say(say("replay-thoughts"))
                self._tell(frame.thoughts)
            self._say(say("replay-truth"), *whereabouts(frame), *map_changes(debrief, before, frame))
            if self._live and self._read(session.narrator.text("replay-next") + " ") not in ("", "n"):
                return
        write("")
        self._say(*summary(debrief))

    def _show(self, *, asking: bool) -> None:
        session = self.session
        self._tell(self._unread())
        while seat := session.hand_over:
            if not self._hand_over(session.seat_name(seat)):
                return
            asking = True
        if warning := session.new_warning():
            click.echo(warning, err=True)
        if asking and session.ask:
            self._ask(session.ask)
        elif asking and not session.ending:
            write(session.waiting)
        elif asking:
            write("")
            self._say(*summary(session.debrief()), *([say("parser-game-over")] if self._live else ()))

    def _catch_up(self) -> None:
        """A resumed game has no scrollback to show where it had got to."""
        session = self.session
        story = [line for line in session.log[: session.fresh][-_LOOK_BACK:] if line.tone not in ("mechanics", "tip")]
        self._say(say("recap-heading"))
        self._tell(story[-RECAP_LINES:])

    def _hand_over(self, name: str) -> bool:
        session, text = self.session, self.session.narrator.text
        if session.alone:
            if self._read(text("seats-done-reading") + " ") is None:
                return False
            self._clear()
        write("")
        if self._read(text("seats-pass", seat=name) + " ") is None:
            return False
        seat = session.seat
        session.take_over()
        missed = self._unread()
        if missed and session.seat != seat:
            self._say(say("recap-missed"))
        self._tell(missed)
        return True

    def _ask(self, ask: Ask) -> None:
        session = self.session
        write("")
        vitals = reports.vitals(session.view)
        if vitals != self._vitals:
            self._vitals = vitals
            self._say(vitals)
        if is_heard_here(session.view):
            self._say(say("look-unseen"))
        write(f"{session.seat_name(ask.seat)}. {ask.text}" if session.players > 1 else ask.text)
        if ask.kind == "keypad":
            self._say(say("menu-keypad"))
            return
        lines = [choice.in_words for choice in ask.menu]
        if (ask.seat, lines) == self._menu and len(lines) > _SHORT_MENU:
            self._say(say("menu-same"))
            return
        self._menu = ask.seat, lines
        for line in lines:
            write(line, indent="  ")
        if ask.more:
            self._say(say("menu-more", count=len(ask.choices) - len(ask.menu)))
        if not ask.min == ask.max == 1:
            self._say(say("menu-several", min=ask.min, max=ask.max))

    def _tell(self, lines: Iterable[Line]) -> None:
        for line in lines:
            if line.tone in ("heading", "place") or line.kind == FIRST_SIGHT:
                write("")
            if line.kind != ECHO and line.text not in self._tips:
                write(self._with_dice(line))
            if line.kind == FIRST_SIGHT:
                write("")
            if line.tone == "tip" and not self.session.alone:  # each seat is given it, and they share the page
                self._tips.add(line.text)

    def _clear(self) -> None:
        clear()
        self._vitals = self._menu = None

    def _with_dice(self, line: Line) -> str:
        """A screen reader skips a bar, so each further kind of die is named."""
        narrator = self.session.narrator
        groups: list[str] = []
        for kind, dice in groupby(line.dice, lambda die: die.kind):
            name = [narrator.fragment(say(f"die-{kind}"))] if groups and f"die-{kind}" in narrator.catalogue else []
            groups.append(" ".join([*name, *(str(die.face) for die in dice)]))
        return f"{line.text} ({', '.join(groups)})" if groups else line.text

    def _say(self, *phrases: Phrase) -> None:
        for phrase in phrases:
            write(self.session.narrator.say(phrase))

    def _read(self, prompt: str) -> str | None:
        if self._live:
            self._arm_line_editing()
        return read(prompt)

    def _arm_line_editing(self) -> None:
        """Each seat has a history of its own. Windows has no `readline`, and plays without."""
        with suppress(ImportError):
            import readline

            readline.set_auto_history(False)
            readline.clear_history()
            for command in () if self.session.hand_over else self.session.history:
                readline.add_history(command)
            readline.set_completer_delims("")
            readline.set_completer(self._complete)
            readline.parse_and_bind("bind ^I rl_complete" if "libedit" in (readline.__doc__ or "") else "tab: complete")

    def _complete(self, text: str, number: int) -> str | None:
        if number == 0:
            found = self.session.complete(text)
            self._completions = [line for line in found if line.startswith(text)] or found[:1]
        return self._completions[number] if number < len(self._completions) else None
