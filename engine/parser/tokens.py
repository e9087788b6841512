"""Typed words, each with what it could be as a verb and as a noun."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

from engine.core import Noun
from engine.parser.lexicon import Lexicon
from engine.parser.names import Name
from engine.parser.spelling import corrections


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    verbs: frozenset[str]
    """What it may be where a verb stands."""
    words: frozenset[str]
    """What it may be anywhere else."""
    nouns: tuple[Noun, ...] = ()
    """What it could name or point at, among all that the seat knows of."""
    guesses: frozenset[str] = frozenset()
    """Those of its readings that rest on an uncertain correction."""
    small: bool = False
    """A word like "the", which nothing need account for."""
    known: bool = True
    clitic: str = ""
    corrected: bool = False

    @property
    def sure_words(self) -> frozenset[str]:
        return self.words - self.guesses


class Tokenizer:
    def __init__(
        self,
        lexicon: Lexicon,
        names: Sequence[Name],
        verbs: Collection[str],
        wording: Iterable[str],
        is_printed: Callable[[str], bool],
    ) -> None:
        """`verbs` open the verbs on offer, and `wording` is the other words of the labels."""
        self._lexicon, self._names, self._verbs, self._is_printed = lexicon, names, verbs, is_printed
        self._named = frozenset[str]().union(*(name.every for name in names))
        self._nouns = self._named.union(wording)
        self._made: dict[str, Token] = {}

    def __call__(self, text: str) -> list[Token]:
        words = self._lexicon.rewritten(text)
        return [self._made.get(word) or self._made.setdefault(word, self._token(word)) for word in words]

    def _token(self, word: str) -> Token:
        lexicon = self._lexicon
        if word in lexicon.filler:
            same = frozenset(lexicon.contractions.get(word, (word,)))
            return Token(word, same, same, self._nouns_for(same), small=True)
        words = lexicon.numbers(word) | {str(lexicon.figures.get(word, word))}
        verbs = self._as_verb(word)
        known = word.isdecimal() or len(verbs) > 1 or not (words.isdisjoint(self._nouns) and word not in lexicon.known)
        if known or word in self._verbs:
            return Token(word, verbs, words, self._nouns_for(words), clitic=lexicon.clitic(word))
        as_verb, as_noun = corrections(lexicon, word, self._verbs), corrections(lexicon, word, self._nouns)
        if (as_verb or as_noun) and self._is_printed(word):
            as_verb, as_noun = {}, {}
        forms = {form: sure for verb, sure in as_verb.items() for form in self._as_verb(verb)}
        guesses = frozenset(reading for reading, sure in (forms | as_noun).items() if not sure)
        known = any((forms | as_noun).values())
        nouns = self._nouns_for(as_noun)
        return Token(word, verbs.union(forms), words.union(as_noun), nouns, guesses, known=known, corrected=True)

    def _as_verb(self, word: str) -> frozenset[str]:
        """A name is not a form of a verb that only looks like it, as "sala" does "salir"."""
        lexicon = self._lexicon
        if word in self._named and (word,) not in lexicon.verbs:
            return frozenset([word])
        stems = lexicon.stems(word)
        own = (verb for verb in self._verbs if verb[0] == word[0] and not stems.isdisjoint(lexicon.stems(verb)))
        return lexicon.verb_forms(word).union([word], own)

    def _nouns_for(self, words: Collection[str]) -> tuple[Noun, ...]:
        return tuple(name.noun for name in self._names if not name.every.isdisjoint(words))
