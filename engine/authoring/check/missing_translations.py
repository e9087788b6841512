"""Warnings about a scenario's texts that lack one of its languages."""

from collections.abc import Iterator, Mapping

from engine.core import Prose
from engine.loading.diagnostics.faults import Fault, KeyPath, named_language, warning
from engine.loading.validation.introspection import Parts
from engine.model.fields import Named
from engine.model.scenario import Scenario
from engine.model.scenery import Scenery
from engine.model.speech import Answer


def untranslated(scenario: Scenario, texts: Mapping[KeyPath, set[str]]) -> Iterator[Fault]:
    """A scenario with any text in a language is expected to have every text in it."""
    for language in sorted({scenario.language}.union(*texts.values())):
        lacking = [path for path, has in texts.items() if language not in has]
        name = named_language(language) if lacking else ""
        if language != scenario.language and len(texts) > len(lacking) > len(texts) / 2:
            yield warning("partial-translation", lacking[0], name=name, count=len(lacking), total=len(texts)).at_key()
        elif language == scenario.language or len(lacking) < len(texts):
            for path in lacking:
                yield warning("missing-translation", path, name=name).at_key()


def languages_of_texts(scenario: Scenario, parts: Parts) -> dict[KeyPath, set[str]]:
    """The languages that each text is written in. Skips what needs no translation: a capitalised plain name, and
    scenery that is written for one language."""
    written = {path: _languages_of(prose) for path, prose in parts.of(Prose)}
    for path, scenery in parts.of(Scenery):
        if scenery.words and str(path[-1]).partition(".")[0] in scenery.words.by_language:
            written = {other: has for other, has in written.items() if other[: len(path)] != path}
        elif scenery.words:
            written[(*path, "words")].add("")  # its key is in the scenario's own language
    for path, answer in parts.of(Answer):
        if answer.words:
            written[(*path, "words")].add("")
    for path, named in parts.of(Named):
        if "" not in named.name or not named.name[""].text[:1].isupper():
            written[(*path, "name")] = set(named.name)
    return {path: {language or scenario.language for language in has} for path, has in written.items()}


def _languages_of(prose: Prose) -> set[str]:
    """A blank translation counts as missing."""
    return {language for language, text in prose.by_language.items() if text.strip()} or set(prose.by_language)
