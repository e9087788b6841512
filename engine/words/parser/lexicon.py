"""The words of one language, from its catalogues, and how a typed word is matched to them."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import cache, cached_property, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.core.prompts import Purpose
from engine.words.catalogue import Catalogue

Words = tuple[str, ...]


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", re.sub(r"['’]s\b|['’]", "", text.casefold()))
    return tuple(re.findall(r"[^\W_]+", "".join(letter for letter in letters if not unicodedata.combining(letter))))


@lru_cache(maxsize=4096)
def _stem(word: str, clitics: tuple[Words, ...], endings: tuple[Words, ...], sounds: tuple[Words, ...]) -> str:
    for ends in (clitics, endings):
        word = next((word[: -len(end)] for (end,) in ends if word.endswith(end) and word[2 : -len(end)]), word)
    for changed, plain in sounds:
        word = word[0] + word[1:].replace(changed, plain)
    return word


class Lexicon:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._lists: dict[str, tuple[str, ...]] = {}
        self._phrases: dict[str, tuple[Words, ...]] = {}
        self._words: dict[str, frozenset[str]] = {}
        self.filler = self.words("parser-filler")

    def spellings(self, key: str) -> tuple[str, ...]:
        """The entries of a message that is a list, as they are written. A missing message is an empty list."""
        if key not in self._lists:
            text = self._catalogue.format(key, {}) if key in self._catalogue else ""
            self._lists[key] = tuple(" ".join(entry.split()) for entry in text.split(",") if entry.strip())
        return self._lists[key]

    def phrases(self, key: str) -> tuple[Words, ...]:
        if key not in self._phrases:
            self._phrases[key] = tuple(filter(None, map(words_of, self.spellings(key))))
        return self._phrases[key]

    def words(self, key: str) -> frozenset[str]:
        if key not in self._words:
            self._words[key] = frozenset(word for phrase in self.phrases(key) for word in phrase)
        return self._words[key]

    def ids(self, prefix: str) -> list[str]:
        return [key.removeprefix(prefix) for key in self._catalogue.sources if key.startswith(prefix)]

    def content(self, text: str) -> Words:
        """The words that carry meaning. A name made of nothing but small words keeps them."""
        words = words_of(text)
        return tuple(word for word in words if word not in self.filler) or words

    def alike(self, words: Iterable[str]) -> frozenset[str]:
        """Everyday synonyms, so that a pistol is a gun whether or not its author said so."""
        return frozenset(
            other for word in set(words) - self.words("parser-general") for other in self._alike.get(word, ())
        )

    @cached_property
    def verbs(self) -> dict[str, str]:
        """Every verb of the game that is one word, with how it is usually written."""
        keys = [kind + id_ for kind in ("verb-", "order-") for id_ in self.ids("verb-")]
        lists = [self.spellings(key) for key in (*keys, *(f"purpose-{purpose}" for purpose in Purpose))]
        usual = {words_of(spelling): spelling for spellings in reversed(lists) for spelling in spellings}
        return {words[0]: spelling for words, spelling in usual.items() if len(words) == 1}

    @cached_property
    def figures(self) -> dict[str, str]:
        """Numbers by their names."""
        return {word: str(at) for at, words in enumerate(self.phrases("parser-numbers"), 1) for word in words}

    @cached_property
    def compass(self) -> dict[str, str]:
        """Bearings by their full names."""
        points = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
        return {word: point for point in points for word in self.words(f"pointer-{point}") if len(word) > 2}

    @cached_property
    def verb_words(self) -> frozenset[str]:
        """Every word that opens a verb."""
        keys = [*(f"verb-{id_}" for id_ in self.ids("verb-")), *(f"purpose-{purpose}" for purpose in Purpose)]
        return frozenset(self.verbs).union(phrase[0] for key in keys for phrase in self.phrases(key))

    @cached_property
    def irregular(self) -> dict[str, Words]:
        """Each form of an irregular verb, with the forms that the lists of verbs use."""
        return {word: words[:2] for words in self.phrases("parser-irregular") for word in words}

    def without_asides(self, text: str) -> str:
        """ "Without a sound" says how something is done, and not what."""
        words = f" {' '.join(words_of(text))} "
        asides = [aside for phrase in self.phrases("parser-asides") if (aside := f" {' '.join(phrase)} ") in words]
        return (words.replace(asides[0], " ").strip() or text) if asides else text

    @cached_property
    def contractions(self) -> dict[str, Words]:
        return {words[0]: words for words in self.phrases("parser-contractions")}

    def stem(self, word: str) -> str:
        """Crude, but it only has to bring the forms of one word together."""
        return _stem(word, *map(self.phrases, ("parser-clitics", "parser-endings", "parser-sounds")))

    def stems(self, word: str) -> tuple[str, str]:
        """With and without what may be a pronoun, since the "la" of "arregla" is none."""
        return self.stem(word), _stem(word, (), self.phrases("parser-endings"), self.phrases("parser-sounds"))

    def bare(self, word: str) -> list[str]:
        """The word without each pronoun that may have been joined to it, as in "ábrela"."""
        return [word[: -len(end)] for (end,) in self.phrases("parser-clitics") if word.endswith(end)]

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


class Vocabulary:
    """The words that mean something at this moment."""

    def __init__(
        self, lexicon: Lexicon, known: Collection[str], shown: Collection[str], names: Collection[str] = ()
    ) -> None:
        """Only a word that is `shown`, in a name or a label, may be cut short. `names` are never taken for verbs."""
        self._lexicon = lexicon
        self._known = known
        self._shown = shown
        self._names = names

    def readings(self, word: str) -> frozenset[str]:
        """The known words that a typed word may be. A word that is known is never taken for a slip."""
        lexicon = self._lexicon
        if word in lexicon.contractions:
            return frozenset(lexicon.contractions[word])
        if word in lexicon.filler or word in self._names or not word.isalpha():
            return frozenset([word, *lexicon.irregular.get(word, ())])
        if word in self._known or word in lexicon.irregular:  # one list has "arranca", and another "arrancar"
            verbs = (form for form in self._forms(word) if form in lexicon.verb_words)
            return frozenset([word, *verbs, *lexicon.irregular.get(word, ())])
        return frozenset(self._forms(word) or self._completions(word) or self._near(word) or [word])

    def _forms(self, word: str) -> list[str]:
        lexicon = self._lexicon
        bare = [
            form for form in lexicon.bare(word) if len(form) > 1 and (form in self._known or form in lexicon.irregular)
        ]
        stems = {stem for form in (*bare, word) for stem in lexicon.stems(form)}
        alike = [known for known in self._known if known[0] == word[0] and not stems.isdisjoint(lexicon.stems(known))]
        return [*bare, *alike, *(form for one in bare for form in lexicon.irregular.get(one, ()))]

    def _completions(self, word: str) -> list[str]:
        return [known for known in self._shown if known.startswith(word)] if len(word) > 2 else []

    def _near(self, word: str) -> list[str]:
        """One slip, or two in a long word. In a short word only a swap or a dropped or doubled key counts."""
        slips = 1 if len(word) < 8 else 2
        found = process.extract(word, list(self._known), scorer=OSA.distance, score_cutoff=slips, limit=None)
        near = [(known, distance) for known, distance, _ in found if len(word) > 4 or self._is_fumble(word, known)]
        return [known for known, distance in near if distance == near[0][1]]

    def _is_fumble(self, word: str, known: str) -> bool:
        dropped = len(known) > len(word) > 2 and word[0] == known[0] and (len(word) > 3 or known in self._shown)
        return dropped or (len(word) > 1 and set(word) == set(known))
