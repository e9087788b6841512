"""Finds the nouns of each zone's text, and whether each has an answer of its own.

There is no dictionary. A noun phrase is a run of words that follows an article, a number or a preposition of place, and
it has an answer if any of its words is a keyword of the zone's scenery, or names something that can be looked at.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from engine.core import LANGUAGES, Language, Prose, ZoneId
from engine.model.fields import Named
from engine.model.scenario import Scenario
from engine.model.scenery import Responsive, keywords_of
from engine.parser.lexicon import Lexicon, lexicon_of, words_of
from engine.text.catalogues import catalogue

_LONGEST = 3
"""Words in a noun phrase."""


@dataclass(frozen=True, slots=True)
class ZoneNouns:
    zone: ZoneId
    language: Language
    answered: list[str]
    unanswered: list[str]


def nouns_of_zones(scenario: Scenario) -> Iterator[ZoneNouns]:
    """For each zone, in each language that its text is written in."""
    for id_, zone in scenario.zones.items():
        texts = [zone.text, zone.again, *(variant.text for variant in zone.variants)]
        for language in LANGUAGES:
            lexicon = lexicon_of(catalogue(language))
            text = ". ".join(_in_language(scenario, prose, language) for prose in texts if prose)
            if phrases := list(dict.fromkeys(noun_phrases(lexicon, text))):
                known = _words_with_answers(scenario, id_, language, lexicon)
                answered = [one for one in phrases if any(lexicon.numbers(word) & known for word in words_of(one))]
                yield ZoneNouns(id_, language, answered, [one for one in phrases if one not in answered])


def undescribed(scenario: Scenario) -> list[str]:
    """The things, and the items that lie in a zone, that have nothing to say when looked at."""
    lying = dict.fromkeys(item for zone in scenario.zones.values() for item in zone.items)
    entries = [*(("things", id_) for id_ in scenario.things), *(("items", id_) for id_ in lying)]
    return [f"{section}.{id_}" for section, id_ in entries if not _is_described(scenario.named(section, id_))]


def _is_described(named: Named) -> bool:
    return bool(named.text) or (isinstance(named, Responsive) and "examine" in named.verbs)


def noun_phrases(lexicon: Lexicon, text: str) -> Iterator[str]:
    """Leaves out what is in capitals, which is the wording of a sign, and phrases about time, place or quantity."""
    openers = {*lexicon.spellings("nouns-after"), *lexicon.words("parser-numbers")}  # "está" is not "esta"
    breaks = {*openers, *lexicon.spellings("nouns-never"), *lexicon.spellings("parser-prepositions")}
    opens_clause = lexicon.words("parser-head") == {"last"}  # as in "Frost furs the pipes"
    for clause in re.split(r"[^\w\s'’-]", text):
        runs: list[list[str]] = [[]]
        is_open = opens_clause
        for word in clause.split():
            plain = word.lower()
            if plain in breaks or plain.isdecimal() or (word.isupper() and len(word) > 1):
                is_open = plain in openers
                runs.append([])
            elif is_open and words_of(word) and len(runs[-1]) < _LONGEST:
                runs[-1].append(plain)
        for phrase in (" ".join(run) for run in runs if run):
            if not any(lexicon.numbers(word) & lexicon.words("nouns-abstract") for word in words_of(phrase)):
                yield phrase


def _in_language(scenario: Scenario, prose: Prose, language: Language) -> str:
    texts = prose.by_language
    return texts.get(language) or (texts.get("", "") if language == scenario.language else "")


def _words_with_answers(scenario: Scenario, id_: ZoneId, language: Language, lexicon: Lexicon) -> set[str]:
    zone = scenario.zones[id_]
    things = [thing for thing in scenario.things.values() if thing.zone == id_]
    borders = [border for border in scenario.borders if id_ in border.between]
    named: list[Named] = [
        *things,
        *(scenario.items[item] for item in zone.items),
        *(one for one in (*scenario.crew.values(), *scenario.npcs.values()) if one.zone == id_),
        *scenario.zones.values(),
    ]
    forms = [form for one in named if (form := one.name.get(language) or one.name.get(""))]
    keywords = (_in_language(scenario, keywords_of(key, one), language) for key, one in zone.scenery.items())
    words = [*keywords, *(text for form in forms for text in (form.text, *form.aliases))]
    doors = (lexicon.words(f"pointer-{border.kind}") for border in borders)
    return set(lexicon.content(" ".join(words))).union(*doors)
