"""Commands that are put to the program rather than to the story. Each has a message `command-<name>`."""

from collections.abc import Sequence

from engine.words.parser.intents import Command
from engine.words.parser.lexicon import Lexicon, Vocabulary, Words, words_of

TAKE_AN_ARGUMENT = (
    "rules",
    "help",
    "options",
    "sheet",
    "agenda",
    "save",
    "load",
    "export",
    "language",
    "set",
    "always",
    "join",
    "leave",
)
CHANGE_SOMETHING = (
    "again",
    "undo",
    "always",
    "ask",
    "save",
    "load",
    "restart",
    "join",
    "leave",
    "language",
    "set",
    "export",
    "keep",
    "quit",
)
"""The others only tell."""
_REPORTS = ("map", "inventory", "objectives", "journal", "sheet", "status", "exits", "why", "options", "recap")
"""Asking for one of these by mistake does no harm."""


def bare_command(lexicon: Lexicon, words: Words, *, forgiving: bool = False) -> Command | None:
    """The command that these words are the whole of. A `forgiving` reading allows slips and small words."""
    phrases = [(phrase, name) for name in lexicon.ids("command-") for phrase in lexicon.phrases(f"command-{name}")]
    if not forgiving:
        return next((Command(name) for phrase, name in phrases if phrase == words), None)
    known = {word for phrase, _ in phrases for word in phrase}
    vocabulary = Vocabulary(lexicon, known | lexicon.verbs.keys(), ())
    said = [vocabulary.readings(word) for word in words if word not in lexicon.filler | lexicon.words("parser-it")]
    asking = lexicon.words("parser-show")
    for wanted in (said, [readings for readings in said if not readings & asking]):
        for phrase, name in phrases:
            gist = [word for word in phrase if word not in lexicon.filler]
            if (len(gist) > 1 or len(phrase) == 1) and wanted and _says(wanted, gist):
                return Command(name)
    return None


def loose_command(lexicon: Lexicon, text: str) -> Command | None:
    """A small word is passed over, unless it is the name that is wanted: "save one", "idioma en"."""
    bare, full = bare_command(lexicon, words_of(text), forgiving=True), _command_with_argument(lexicon, text)
    if full and full.name in ("save", "load", "language") and len(full.argument.split()) == 1:
        return full
    return bare or full


def command_asked_for(lexicon: Lexicon, words: Words) -> Command | None:
    """The report whose name is somewhere in a sentence that means nothing else, as in "let me see the map again"."""
    found = [
        (len(phrase), name)
        for name in _REPORTS
        for phrase in lexicon.phrases(f"command-{name}")
        if len("".join(phrase)) > 2 and set(phrase) <= set(words)
    ]
    return Command(max(found, key=lambda one: one[0])[1]) if found else None


def _command_with_argument(lexicon: Lexicon, text: str) -> Command | None:
    """The argument is kept as it was typed: it may be a name for a save, or a path."""
    parts = text.split()
    for length in range(min(len(parts) - 1, 4), 0, -1):
        opening = words_of(" ".join(parts[:length]))
        for name in TAKE_AN_ARGUMENT:
            if opening in lexicon.phrases(f"command-{name}") and (name != "set" or _names_a_setting(lexicon, text)):
                return Command(name, " ".join(parts[length:]))
    return None


def _names_a_setting(lexicon: Lexicon, text: str) -> bool:
    return not lexicon.words("parser-settings").isdisjoint(words_of(text))


def _says(said: Sequence[frozenset[str]], phrase: Sequence[str]) -> bool:
    return len(said) == len(phrase) and all(word in readings for word, readings in zip(phrase, said, strict=True))
