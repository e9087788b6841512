"""Gathers a zone's scenery, so that no keyword has two answers."""

import re
from collections.abc import Iterable, Mapping

from engine.authoring.generator.tables import Data, Translations, tables
from engine.model.scenery import split_keywords

Keywords = dict[str, list[str]]
"""By language."""


def scenery_for(text: Translations, own: Iterable[Mapping[str, Data]]) -> dict[str, Data]:
    """A keyword goes to the first entry that has it. Common entries are added for what else the text mentions."""
    mentioned = {language: set(re.findall(r"\w+", words.lower())) for language, words in text.items()}
    taken: dict[str, set[str]] = {language: set() for language in text}
    scenery: dict[str, Data] = {}
    for entries in (*own, tables().scenery):
        for key, entry in entries.items():
            free = {
                language: [word for word in words if word not in taken[language]]
                for language, words in _keywords(key, entry).items()
            }
            is_mentioned = any(mentioned[language].intersection(words) for language, words in free.items())
            if all(free.values()) and (is_mentioned or entries is not tables().scenery):
                for language, words in free.items():
                    taken[language].update(words)
                english = "|".join(free.pop("en"))
                scenery[english] = entry | {"words": {language: "|".join(words) for language, words in free.items()}}
    return scenery


def share_a_keyword(one: Mapping[str, Data], other: Mapping[str, Data]) -> bool:
    first, second = ({word for key in entries for word in split_keywords(key)} for entries in (one, other))
    return not first.isdisjoint(second)


def _keywords(key: str, entry: Data) -> Keywords:
    others = entry["words"]
    assert isinstance(others, dict)
    return {language: split_keywords(words) for language, words in {"en": key, **others}.items()}
