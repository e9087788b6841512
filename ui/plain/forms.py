"""Menus as numbered lists."""

import click

from engine.core import AnswerError, BulkheadError
from engine.parser import words_of
from engine.text import printable
from ui.error_messages import explain
from ui.lobby.forms import Blank, Entry, Form, Next
from ui.net.qr_codes import qr_rows
from ui.plain.console import is_live, read, write
from ui.session import Seat


def fill_in(first: Form, leave: str = "quit") -> Seat | None:
    """Follow the player's choices until they lead to a game, or back out of the first menu."""
    forms, changed = [first], True
    while forms:
        form = forms[-1]
        entries = [*form.entries(), form.entry("back" if forms[1:] else leave, lambda: "back")]
        if changed:
            _list(form, entries)
        if (text := read("> ")) is None:
            return None
        try:
            to = form.follow(_answer(form, text.strip(), entries))
        except BulkheadError as error:
            write("\n".join(explain(error, form.words)))
            changed = False
            continue
        changed = True
        if isinstance(to, Seat):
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
    for row in qr_rows(form.code()) if form.code() and is_live() else ():
        click.secho(row, fg="black", bg="bright_white")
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
