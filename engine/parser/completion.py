"""Whole commands that a half-typed one could become."""

from collections.abc import Iterator

from engine.parser.candidates import Standing
from engine.parser.lexicon import Words, words_of
from engine.parser.parser import Parser

MAX_COMPLETIONS = 20


def complete(parser: Parser, text: str) -> list[str]:
    """Those that go on from the very letters typed come first."""
    typed = words_of(text)
    if not typed:
        return []
    if text[-1].isspace():
        typed += ("",)
    lines = [line for line in dict.fromkeys(_commands(parser, typed[0])) if _continues(words_of(line), typed)]
    return sorted(lines, key=lambda line: not line.casefold().startswith(text.casefold()))[:MAX_COMPLETIONS]


def _commands(parser: Parser, opening: str) -> Iterator[str]:
    lexicon, narrator = parser.lexicon, parser.scene.context.narrator
    possible = [candidate for candidate in parser.scene.candidates if candidate.standing is not Standing.REFUSED]
    for candidate in possible:
        label = narrator.say(candidate.label)
        opens_with_name = candidate.names and label.startswith(narrator.say(candidate.nouns[0]))
        yield label if opens_with_name else label[:1].lower() + label[1:]
    for name in lexicon.ids("command-"):
        yield lexicon.spellings(f"command-{name}")[0]
    for candidate in possible:
        verbs = (verb for verb in lexicon.spellings(f"verb-{candidate.verb}") if words_of(verb)[0].startswith(opening))
        if verb := min(verbs, key=lambda verb: words_of(verb) != (opening,), default=None):
            yield " ".join((verb, *(narrator.say(noun) for noun in candidate.nouns)))


def _continues(line: Words, typed: Words) -> bool:
    """The first word is the same, and the others come in order: "go sp" goes on to "go to the spine corridor"."""
    if len(typed) == 1:
        return bool(line) and line[0].startswith(typed[0])
    rest = iter(line[1:])
    whole = line[:1] == typed[:1] and all(word in rest for word in typed[1:-1])
    return whole and any(word.startswith(typed[-1]) for word in rest)
