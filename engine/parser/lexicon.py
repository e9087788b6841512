"""The word lists of one language, from its catalogues, and the forms that a word can take."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache

from engine.text.catalogues import Catalogue

Words = tuple[str, ...]

_BEARINGS = ("n", "ne", "e", "se", "s", "sw", "w", "nw", "above", "below")


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", re.sub(r"['’]s\b|['’]", "", text.casefold()))
    return tuple(re.findall(r"[^\W_]+", "".join(letter for letter in letters if not unicodedata.combining(letter))))


class Lexicon:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self.spellings = cache(self._spellings)
        self.phrases = cache(self._phrases)
        self.words = cache(self._words)
        self.ids = cache(self._ids)
        self.stems = lru_cache(maxsize=8192)(self._stems)
        self.filler = self.words("parser-articles") | self.words("parser-filler") | self.words("parser-prepositions")
        """The words that a command need not account for."""
        self.head = -1 if self.words("parser-head") == {"last"} else 0
        """The position of the main word in a name: "axe" in "fire axe", and "hacha" in "hacha de bombero"."""

    def has(self, key: str) -> bool:
        return key in self._catalogue

    def _spellings(self, key: str) -> tuple[str, ...]:
        """The entries of a message that is a list, as they are written. A missing message is an empty list."""
        text = self._catalogue.format(key, {}) if key in self._catalogue else ""
        return tuple(" ".join(entry.split()) for entry in text.split(",") if entry.strip())

    def _phrases(self, key: str) -> tuple[Words, ...]:
        return tuple(filter(None, map(words_of, self.spellings(key))))

    def _words(self, key: str) -> frozenset[str]:
        return frozenset(word for phrase in self.phrases(key) for word in phrase)

    def _ids(self, prefix: str) -> list[str]:
        return [key.removeprefix(prefix) for key in self._catalogue.sources if key.startswith(prefix)]

    def content(self, text: str) -> Words:
        """The words that carry meaning. A name made of nothing but small words keeps them."""
        words = words_of(text)
        return tuple(word for word in words if word not in self.filler) or words

    def rewritten(self, text: str) -> Words:
        """Its words, with each set phrase replaced by the plain word for it, or by nothing."""
        line = f" {' '.join(words_of(text))} "
        for phrase, plain in self._rewrites:
            line = line.replace(phrase, plain)
        return tuple(line.split())

    def alike(self, words: Iterable[str]) -> frozenset[str]:
        """Everyday synonyms, so that a pistol is a gun whether or not its author said so."""
        return frozenset(
            other for word in set(words) - self.words("parser-general") for other in self._alike.get(word, ())
        )

    def numbers(self, word: str) -> frozenset[str]:
        """A noun in the singular and the plural."""
        endings = self.words("parser-plurals") if len(word) > 2 else ()
        singulars = (word.removesuffix(end) for end in endings if len(word) - len(end) > 2)
        return frozenset((word, *singulars, *(word + end for end in endings)))

    def verb_forms(self, word: str) -> frozenset[str]:
        """The words of the verb lists that it may be a form of."""
        return frozenset(form for stem in self.stems(word) for form in self._verbs_by_stem.get(stem, ()))

    def clitic(self, word: str) -> str:
        """The pronoun that is joined to a verb, as in "ábrela"."""
        ends = (end for (end,) in self.phrases("parser-clitics") if word.endswith(end) and len(word) - len(end) > 1)
        return next((end for end in ends if self._plain_stems(word.removesuffix(end)) & self._verbs_by_stem.keys()), "")

    def is_reflexive(self, word: str) -> bool:
        """As "lanzarse", "hazme" and "jugársela" are."""
        return self.clitic(word).startswith(tuple(self.words("parser-reflexive")))

    @cached_property
    def verbs(self) -> dict[Words, str]:
        """Every verb, with how it is written. Those that no option has come last."""
        kinds = ("verb-", "purpose-", "narrow-", "order-", "gesture-")
        keys = [*(kind + id_ for kind in kinds for id_ in self.ids(kind)), "parser-wield", "parser-other-verbs"]
        return {words_of(spelling): spelling for key in keys for spelling in self.spellings(key)}

    @cached_property
    def known(self) -> frozenset[str]:
        """Every word of its lists. None is ever taken for a slip."""
        keys = [kind + id_ for kind in ("pointer-", "about-", "suits-", "command-") for id_ in self.ids(kind)]
        grammar = ("alike", "particles", "openers", "it", "all", "any", "but", "not", "ordinals", "numbers")
        return self.filler.union(*self.verbs, *map(self.words, (*keys, *(f"parser-{key}" for key in grammar))))

    @cached_property
    def figures(self) -> dict[str, int]:
        """Numbers by their names."""
        return self._counted("parser-numbers")

    @cached_property
    def ordinals(self) -> dict[str, int]:
        return self._counted("parser-ordinals")

    @cached_property
    def compass(self) -> dict[str, str]:
        """Bearings by their words."""
        return {word: point for point in _BEARINGS for word in self.words(f"pointer-{point}")}

    @cached_property
    def contractions(self) -> dict[str, Words]:
        return {words[0]: words for words in self.phrases("parser-contractions")}

    def _counted(self, key: str) -> dict[str, int]:
        return {word: at for at, words in enumerate(self.phrases(key), 1) for word in words}

    def _stems(self, word: str) -> frozenset[str]:
        """With and without what may be a pronoun, since the "la" of "arregla" is none."""
        bare = (word.removesuffix(end) for (end,) in self.phrases("parser-clitics") if len(word) - len(end) > 1)
        return frozenset(stem for form in {word, *bare} for stem in self._plain_stems(form))

    def _plain_stems(self, word: str) -> set[str]:
        """Crude, but it only has to bring the forms of one verb together."""
        word = self._irregular.get(word, word)
        ends = [end for (end,) in self.phrases("parser-endings") if word.endswith(end) and len(word) - len(end) > 2]
        stems = {word.removesuffix(end) for end in ends} or {word}
        for changed, plain in self.phrases("parser-sounds"):
            stems = {stem[0] + stem[1:].replace(changed, plain) for stem in stems}
        return stems

    @cached_property
    def _verbs_by_stem(self) -> dict[str, set[str]]:
        index: dict[str, set[str]] = {}
        for word in frozenset[str]().union(*self.verbs) - self.filler:
            for stem in self.stems(word):
                index.setdefault(stem, set()).add(word)
        return index

    @cached_property
    def _irregular(self) -> dict[str, str]:
        return {word: words[0] for words in self.phrases("parser-irregular") for word in words}

    @cached_property
    def _rewrites(self) -> list[tuple[str, ...]]:
        entries = (entry.split(">") for entry in self.spellings("parser-rewrites"))
        return [tuple(" ".join(("", *words_of(side), "")) for side in entry) for entry in entries]

    @cached_property
    def _alike(self) -> dict[str, set[str]]:
        alike: dict[str, set[str]] = {}
        for group in self.phrases("parser-alike"):
            for word in group:
                alike.setdefault(word, set()).update(group)
        return alike


@cache
def lexicon_of(catalogue: Catalogue) -> Lexicon:
    return Lexicon(catalogue)
