"""Fills in a part's template: `<name>` in any key or string, `one_of` for a random choice, `with` for a snippet."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.authoring.generator.tables import Data
from engine.core import LANGUAGES, SeededRandom
from engine.text.name_grammar import capitalise, contract

_PLACEHOLDER = re.compile(r"<([a-z][a-z-]*)>")


@dataclass(frozen=True, slots=True)
class Substitution:
    value: object
    """Used in ids and conditions, and for a string that holds only the placeholder."""
    words: Mapping[str, str] = field(default_factory=dict)
    """Used in prose, by language."""

    @classmethod
    def of(cls, value: object) -> "Substitution":
        """A table of translations can also be used within a sentence."""
        return cls(value, value if isinstance(value, dict) else {})


@dataclass(frozen=True, slots=True)
class Template:
    substitutions: Mapping[str, Substitution]
    snippets: Mapping[str, Data | list[Data]]
    rng: SeededRandom

    def plus(self, substitutions: Mapping[str, Substitution]) -> "Template":
        return replace(self, substitutions={**self.substitutions, **substitutions})

    def fill(self, data: Mapping[str, object]) -> Data:
        filled: Data = {}
        for key, value in data.items():
            if key == "with":
                snippet = self.snippets[str(value)]
                assert isinstance(snippet, dict), f"the snippet {value} can stand only in a list"
                filled |= self.fill(snippet)
            else:
                filled[self._text(key, "")] = self._value(value, key if key in LANGUAGES else "")
        return filled

    def _value(self, value: object, language: str) -> object:
        match value:
            case {"one_of": [*choices]}:
                return self._value(self.rng.pick(choices), language)
            case dict():
                return self.fill(value)
            case list():
                return [self._value(one, language) for entry in value for one in self._expand(entry)]
            case str() if not language and (whole := _PLACEHOLDER.fullmatch(value)):
                return self._value(self.substitutions[whole[1]].value, language)
            case str():
                return self._text(value, language)
        return value

    def _expand(self, entry: object) -> list[object]:
        """Expands a list item whose `with` names a list of effects. Each effect gets the item's other keys."""
        if isinstance(entry, dict) and isinstance(snippet := self.snippets.get(entry.get("with", "")), list):
            return [one | {key: value for key, value in entry.items() if key != "with"} for one in snippet]
        return [entry]

    def _text(self, text: str, language: str) -> str:
        def replacement(blank: re.Match[str]) -> str:
            substitution = self.substitutions[blank[1]]
            word = substitution.words.get(language, str(substitution.value))
            opens_sentence = language and text[: blank.start()].rstrip(' "«')[-1:] in ("", ".", "!", "?")
            return capitalise(word) if opens_sentence else word

        return contract(_PLACEHOLDER.sub(replacement, text))
