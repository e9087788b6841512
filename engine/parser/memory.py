"""What the parser remembers from one line to the next."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from engine.core import Noun, Phrase, ZoneId


class Memory(Struct):
    """What one seat has been talking about. Saves hold it."""

    it: tuple[Noun, ...] = ()
    last: str = ""
    """What `again` repeats."""
    came_from: ZoneId | None = None
    """Where `back` leads."""
    doubt: tuple[str, ...] = ()
    """The keys of the candidates that the seat has just been asked to choose among."""
    journey: ZoneId | None = None
    """Where it was going when something new made it pause. `again` goes on there, whatever was done meanwhile."""
    them: tuple[Noun, ...] = ()
    """The things that were last named together."""
    unfinished: str = ""
    """A command with no object, which the next line may supply."""
    misread: tuple[str, ...] = ()
    """The last line that had an unknown word, and that word, for `oops`."""
    answers: dict[str, int] = {}
    """For each answer in character, which of its wordings comes next."""
    hints: dict[str, int] = {}
    """What the last hint was about, with how many have been given about it."""
    detour: tuple[ZoneId, ZoneId, ZoneId] | None = None
    """The last step of a way round danger: from where, to where, and the journey's end."""

    def note_answer(self, picked: Iterable[Phrase], told: Iterable[Phrase]) -> None:
        """ "It" becomes what the picked labels name, or whatever other items and things the game then speaks of."""
        named = tuple(noun for label in picked for noun in nouns_in(label))
        self.it, self.unfinished, self.misread = named or self.it, "", ()
        for phrase in told:
            objects = tuple(dict.fromkeys(noun for noun in nouns_in(phrase) if noun.section in ("items", "things")))
            if new := tuple(noun for noun in objects if noun not in named):
                self.it = self.them = new


def nouns_in(phrase: Phrase) -> Iterator[Noun]:
    """Those that it shows, and not those of a roll's working."""
    for name, word in phrase.args.items():
        for part in () if name == "why" else word if isinstance(word, tuple) else (word,):
            if isinstance(part, Noun):
                yield part
            elif isinstance(part, Phrase):
                yield from nouns_in(part)
