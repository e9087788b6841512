"""Fills in the blanks of a part: `<name>` in any key or string, `one_of` for alternatives, `with` for a snippet."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.authoring.generator.tables import Data
from engine.authoring.lots import Lots
from engine.core.ids import LANGUAGES
from engine.words.catalogue import capitalise
from engine.words.grammar import contract

_BLANK = re.compile(r"<([a-z][a-z-]*)>")


@dataclass(frozen=True, slots=True)
class Filler:
    value: object
    """What stands in ids and conditions, or for a whole string that is nothing but the blank."""
    words: Mapping[str, str] = field(default_factory=dict)
    """What stands in prose, by language."""


@dataclass(frozen=True, slots=True)
class Blanks:
    fillers: Mapping[str, Filler]
    snippets: Mapping[str, Data | list[Data]]
    lots: Lots

    def plus(self, fillers: Mapping[str, Filler]) -> "Blanks":
        return replace(self, fillers={**self.fillers, **fillers})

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
                return self._value(self.lots.pick(choices), language)
            case dict():
                return self.fill(value)
            case list():
                return [self._value(one, language) for entry in value for one in self._spliced(entry)]
            case str() if not language and (whole := _BLANK.fullmatch(value)):
                return self._value(self.fillers[whole[1]].value, language)
            case str():
                return self._text(value, language)
        return value

    def _spliced(self, entry: object) -> list[object]:
        """A snippet that is a list of effects takes the place of one, and each gets that one's other keys."""
        if isinstance(entry, dict) and isinstance(snippet := self.snippets.get(entry.get("with", "")), list):
            return [one | {key: value for key, value in entry.items() if key != "with"} for one in snippet]
        return [entry]

    def _text(self, text: str, language: str) -> str:
        def replacement(blank: re.Match[str]) -> str:
            filler = self.fillers[blank[1]]
            word = filler.words.get(language, str(filler.value))
            opens_sentence = language and text[: blank.start()].rstrip(' "«')[-1:] in ("", ".", "!", "?")
            return capitalise(word) if opens_sentence else word

        return contract(_BLANK.sub(replacement, text))
