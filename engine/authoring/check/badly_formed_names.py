"""Warnings about names that are blank, or that begin with an article."""

from collections.abc import Iterator

from engine.core import LANGUAGES, base_language
from engine.loading.diagnostics.faults import Fault, warning
from engine.loading.validation.introspection import Parts
from engine.model.fields import Named
from engine.model.scenario import Scenario
from engine.text.name_grammar import ARTICLES

_NAMED_IN_SENTENCES = ("zones", "things", "items", "crew", "npcs")
"""Tables whose entries' names are used in sentences, and not only as headings."""


def badly_formed_names(scenario: Scenario, parts: Parts) -> Iterator[Fault]:
    for path, named in parts.of(Named):
        for language, form in named.name.items() if path[0] in _NAMED_IN_SENTENCES else ():
            first, _, rest = form.text.partition(" ")
            if not form.text.strip():
                yield warning("blank-name", (*path, "name", language))
            elif base_language(language or scenario.language) not in LANGUAGES:
                continue  # such a name is best written with its article
            elif first.lower() in ARTICLES and rest.islower() and form.article is None:  # The Widow is a proper name
                yield warning("name-has-article", (*path, "name", language), value=first, name=rest)
