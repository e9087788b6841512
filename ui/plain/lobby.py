"""The title screen and the set-up of a game, as numbered lists."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from engine.core import AnswerError, BulkheadError, Language
from engine.narration import Narrator
from engine.parser import words_of
from engine.text import printable
from saves.listing import list_saves
from ui.error_messages import explain
from ui.lobby.characters import Characters
from ui.lobby.derelict import NewDerelict
from ui.lobby.forms import Blank, Entry, Form, Next
from ui.lobby.saved import RECENT, describe_save, to_continue
from ui.lobby.scenarios import Scenarios
from ui.locales import LOCALES
from ui.plain.console import read, write
from ui.plain.playing import Plain
from ui.session import Session


class _Saves(Form):
    def heading(self) -> str:
        return self.say("saves")

    def entries(self) -> Iterable[Entry]:
        for save in list_saves():
            label = ", ".join(describe_save(save, self.words))
            yield Entry(label, partial(self.resume, save.path), f"{save.saved_at:%Y-%m-%d %H:%M}")

    def resume(self, path: Path) -> Session:
        return Session.resume(path, self.words.language)


class _Title(_Saves):
    def heading(self) -> str:
        return "Bulkhead"

    def lead(self) -> str:
        return self.say("tagline")

    def entries(self) -> Iterable[Entry]:
        saves = list_saves(RECENT)
        if latest := to_continue(saves):
            yield self.entry(
                "continue", partial(self.resume, latest.path), ", ".join(describe_save(latest, self.words))
            )
        yield self.entry("new-game", partial(Scenarios, self.words))
        yield self.entry("new-derelict", partial(NewDerelict, self.words))
        yield self.entry("characters", partial(Characters, self.words))
        if saves:
            yield self.entry("saves", partial(_Saves, self.words))


class Lobby:
    def __init__(self, language: Language) -> None:
        self.session: Session | None = None
        self._words = Narrator(language, None, LOCALES)

    def play(self) -> None:
        self.session = fill_in(_Title(self._words))
        if self.session:
            write("")
            Plain(self.session).play()


def fill_in(first: Form) -> Session | None:
    """Follow the player's choices until they lead to a game, or back out of the first menu."""
    forms, changed = [first], True
    while forms:
        form = forms[-1]
        entries = [*form.entries(), form.entry("back" if forms[1:] else "quit", lambda: "back")]
        if changed:
            _list(form, entries)
        if (text := read("> ")) is None:
            return None
        try:
            to = _answer(form, text.strip(), entries)
        except BulkheadError as error:
            write("\n".join(explain(error, form.words)))
            changed = False
            continue
        changed = True
        if isinstance(to, Session):
            return to
        if isinstance(to, Form):
            forms[len(forms) - form.passing :] = [to]
        elif to:
            forms.pop()
    return None


def _list(form: Form, entries: list[Entry]) -> None:
    write("")
    for line in filter(None, (form.heading(), form.lead())):
        write(line)
    for number, entry in enumerate(entries, 1):
        line = f"{number}. {entry.label}" + (f": {entry.value}" if entry.value else "")
        write(" ".join([f"{line}.", *entry.about.splitlines()]) if entry.about else line, indent="  ")


def _answer(form: Form, text: str, entries: list[Entry]) -> Next:
    labelled = any(words_of(text) == words_of(entry.label) for entry in entries)
    if isinstance(form, Blank) and not labelled and (form.numeric or not text.isdecimal()):
        return form.typed(printable(text)[: form.longest])
    return _choose(text, entries)


def _choose(text: str, entries: list[Entry]) -> Next:
    """By its number, or by words that only its label has."""
    said = set(words_of(text))
    fitting = [entry for number, entry in enumerate(entries, 1) if said == {str(number)}]
    fitting = fitting or [entry for entry in entries if said and said <= set(words_of(entry.label))]
    if len(fitting) != 1:
        raise AnswerError("parser-no-such-number", count=len(entries))
    return fitting[0].choose()
