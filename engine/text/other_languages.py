"""The articles and small words of languages that have no bundled catalogue."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from engine.core import Language, base_language


class Article(NamedTuple):
    definite: str
    indefinite: str
    gender: str
    plural: bool = False
    before: str = ""
    """A pattern for the start of the names that take it."""


@dataclass(frozen=True, slots=True)
class Grammar:
    articles: tuple[Article, ...]
    """The first that fits a name is used."""
    prepositions: str
    """Those found inside names. Words that are also English commands, such as "no" and "do", are left out."""
    feminine: str | None = None
    """A pattern for the end of a feminine noun. `None` where an ending tells too little to guess from."""
    plural: str = "s"
    head: str = "first"
    """Which word of a name is its noun."""

    def read(self, name: str, gender: str | None, plural: bool | None) -> tuple[str, Article | None]:
        """Splits off the name's article. For a name written without one, guesses it if the language allows."""
        fitting = [one for one in self.articles if gender in (None, one.gender) and plural in (None, one.plural)]
        written = [one for one in fitting if name.replace("’", "'").startswith(one.definite)]
        bare = name[len(written[0].definite) :] if written else name
        if not written and self.feminine is None and not gender:
            return name, None
        noun = bare.lower().partition(" ")[0]
        is_feminine = bool(self.feminine and re.search(f"({self.feminine})s?$", noun))
        is_plural = bool(self.feminine and re.search(f"({self.plural})$", noun))
        choices = written or [one for one in fitting if re.match(one.before, noun)]
        guess = min(
            choices, key=lambda one: (one.plural != is_plural, (one.gender == "f") != is_feminine), default=None
        )
        return bare, guess

    @property
    def article_words(self) -> str:
        words = (word.strip(" '") for one in self.articles for word in (one.definite, one.indefinite))
        return ", ".join(dict.fromkeys(filter(None, words)))


_VOWEL = "[aeiouàâèéêíîïòóôúûœ]|h(?!a|or[sd]|ou|u[bt])"
_IMPURE = "s[^aeiou]|[zxy]|gn|ps"
_GRAMMARS = {
    "fr": Grammar(
        (
            *(Article("l'", "un ", "m", before=_VOWEL), Article("l'", "une ", "f", before=_VOWEL)),
            *(Article("le ", "un ", "m"), Article("la ", "une ", "f")),
            *(Article("les ", "des ", "m", plural=True), Article("les ", "des ", "f", plural=True)),
        ),
        "de, d, du, des, à, au, aux, en",
        feminine=r"(?<!ag)(?<!èg)(?<!èm)(?<!ism)(?<!bl)(?<!ul)(?<!ir)(?<!str)e|ion|té|clé|clef|oire|son",
        plural="(?<![aiop])s|ux",
    ),
    "it": Grammar(
        (
            *(Article("l'", "un ", "m", before=_VOWEL), Article("l'", "un'", "f", before=_VOWEL)),
            *(Article("lo ", "uno ", "m", before=_IMPURE), Article("il ", "un ", "m"), Article("la ", "una ", "f")),
            Article("gli ", "degli ", "m", plural=True, before=f"{_VOWEL}|{_IMPURE}"),
            *(Article("i ", "dei ", "m", plural=True), Article("le ", "delle ", "f", plural=True)),
        ),
        "di, d, del, dell, dello, della, dei, degli, delle, da, per",
        feminine="a|à|ione|ave|ice",
        plural="i",
    ),
    "pt": Grammar(
        (
            *(Article("o ", "um ", "m"), Article("a ", "uma ", "f")),
            *(Article("os ", "uns ", "m", plural=True), Article("as ", "umas ", "f", plural=True)),
        ),
        "de, da, dos, das, para",
        feminine="a|ção|dade|gem|ave",
    ),
    "ca": Grammar(
        (
            *(Article("l'", "un ", "m", before=_VOWEL), Article("l'", "una ", "f", before=_VOWEL)),
            *(Article("el ", "un ", "m"), Article("la ", "una ", "f")),
            *(Article("els ", "uns ", "m", plural=True), Article("les ", "unes ", "f", plural=True)),
        ),
        "de, d, del, dels, per",
        feminine="a|ció|tat|au|e(?=s)",
    ),
    "de": Grammar(
        (
            *(Article("der ", "ein ", "m"), Article("die ", "eine ", "f"), Article("das ", "ein ", "n")),
            Article("die ", "", "n", plural=True),
        ),
        "von, vom, zum, zur, des, für",
        head="last",
    ),
    "nl": Grammar(
        (Article("de ", "een ", "m"), Article("het ", "een ", "n"), Article("de ", "", "n", plural=True)),
        "van, voor",
        head="last",
    ),
}


def grammar_of(language: Language) -> Grammar | None:
    return _GRAMMARS.get(base_language(language))
