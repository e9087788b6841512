"""The warning for a scenario that is not in English and does not say so."""

import re
from collections import Counter
from collections.abc import Iterator

from engine.core import LANGUAGES, Language, Prose
from engine.loading.diagnostics.faults import Fault, named_language, warning
from engine.loading.toml.merged_document import Draft
from engine.loading.validation.introspection import Parts
from engine.parser.lexicon import lexicon_of
from engine.text.catalogues import catalogue

_FEWEST_WORDS = 8
_TIMES_AS_MANY = 3
"""Another language must have this many times the function words of English, so that a quotation does not count."""


def undeclared_language(draft: Draft, parts: Parts) -> Iterator[Fault]:
    if draft.wrote(("language",)):
        return
    texts = (prose.by_language.get("", "") for path, prose in parts.of(Prose) if draft.wrote(path))
    words = Counter(re.findall(r"\w+", " ".join(texts).lower()))
    counts = {language: sum(words[word] for word in _function_words(language)) for language in LANGUAGES}
    likeliest = max(counts, key=counts.__getitem__)
    if counts[likeliest] >= max(_FEWEST_WORDS, _TIMES_AS_MANY * counts["en"]):
        yield warning("undeclared-language", ("title",), name=named_language(likeliest), language=likeliest)


def _function_words(language: Language) -> set[str]:
    lexicon = lexicon_of(catalogue(language))
    return {*lexicon.spellings("nouns-after"), *lexicon.spellings("nouns-never")}
