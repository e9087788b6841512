"""Chooses, among an event's wordings, one that this reader has not read yet.

`told-KEY` replaces the event's own message and `extra-KEY` adds to it. Each of their lines is a wording, written for
a singular subject, in which `<a|b>` stands for either. The key may be followed by the event's form, and then by a tag.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple
from zlib import crc32

from engine.core import Phrase
from engine.narration.memory import ReaderMemory
from engine.narration.name_placeholders import Drafter

_CHOICE = re.compile(r"<([^<>]*)>")
_VARIANT = re.compile(r"^\s+\.[\w-]+ *=", re.MULTILINE)
_SENTENCE_END = re.compile(r'(?<=[.!?])["»]?\.?\s+')
_TRIES = 4
_SLACK = 10
"""How many characters longer than the shortest a brief choice may be, for each further try."""


class Template(NamedTuple):
    text: str
    id: str
    has_choices: bool
    is_singular: bool = True
    """Whether its verbs were written for one subject only."""


class Wording(NamedTuple):
    draft: str
    readings: int
    """How often its most familiar sentence has been read."""
    parts: tuple[str, ...] = ()
    """The template and the choices that it was made of."""


class Wordings:
    def __init__(self, drafter: Drafter, memory: ReaderMemory) -> None:
        self._drafter = drafter
        self._sentences, self._parts, self._recent = memory.sentences, memory.parts, memory.parts_this_turn

    def message(self, prefix: str, key: str, form: str = "", tag: str = "") -> str | None:
        forms = (form,) if tag == form else (form, "")  # or the form's own message would be taken for the tag's
        keys = ("-".join(filter(None, (prefix, key, one, tag))) for one in forms)
        return next((one for one in keys if self._drafter.has(one)), None)

    def choose(
        self, phrase: Phrase, form: str, tags: Sequence[str], seed: int, *, brief: bool = False
    ) -> Wording | None:
        """The plainest comes first, or if `brief` the shortest. `None` if none can be put in the second person."""
        best: Wording | None = None
        for templates in self._pools(phrase, form, tags):
            is_first = not any(self._parts.get(one.id, 0) for one in templates)
            if not is_first:
                templates.sort(key=lambda one: (self._parts.get(one.id, 0), _noise(seed, one.id)))
            short = self._fillings(templates, seed, brief=True) if brief else ()
            usual = self._fillings(templates, None if is_first else seed, brief=False)
            for wording in chain(sorted(short, key=lambda one: self._cost(one.draft, one.parts)), usual):
                if not wording.readings:
                    return wording
                best = min(best or wording, wording, key=lambda one: one.readings)
        return best

    def remember(self, wording: Wording) -> None:
        _count(self._sentences, self._sentences_of(wording.draft))
        _count(self._parts, wording.parts)
        self._recent.update(wording.parts)

    def begin_turn(self) -> None:
        self._recent.clear()

    def _cost(self, text: str, parts: Sequence[str]) -> int:
        """Its length, and more for each part that this Turn has used, or a long Turn would keep to the same words."""
        return self._drafter.length(text) + _SLACK * len(self._recent.intersection(parts))

    def _pools(self, phrase: Phrase, form: str, tags: Sequence[str]) -> Iterator[list[Template]]:
        """The most specific first. A tag that changes the meaning has the only pool."""
        for tag in tags:
            if key := self.message("only", phrase.key, form, tag):
                yield self._lines(key, phrase)
                return
            if key := self.message("told", phrase.key, form, tag):
                yield self._lines(key, phrase)
        if key := self.message("told", phrase.key, form):
            yield self._lines(key, phrase)
            return
        source = self._drafter.catalogue.sources[phrase.key]
        own = [
            Template(self._drafter.draft(phrase, one), f"{phrase.key}/{form}/{one}", False, "_number" not in source)
            for one in range(1 + len(_VARIANT.findall(source)))
        ]
        yield own + (self._lines(key, phrase) if (key := self.message("extra", phrase.key, form)) else [])

    def _lines(self, key: str, phrase: Phrase) -> list[Template]:
        lines = self._drafter.draft(Phrase(key, phrase.args)).split("\n")
        return [Template(line.strip(), f"{key}/{number}", True) for number, line in enumerate(lines)]

    def _fillings(self, templates: Sequence[Template], seed: int | None, *, brief: bool) -> Iterator[Wording]:
        for attempt in range(_TRIES):
            for template in templates:
                if attempt and not template.has_choices:
                    continue
                text, parts = self._filled(template, seed, attempt, brief=brief)
                if (draft := self._drafter.agreeing(text, singular=template.is_singular)) is not None:
                    readings = max((self._sentences.get(one, 0) for one in self._sentences_of(draft)), default=0)
                    yield Wording(draft, readings, parts)

    def _filled(
        self, template: Template, seed: int | None, attempt: int, *, brief: bool
    ) -> tuple[str, tuple[str, ...]]:
        """The first attempt takes the least used of each choice, and later ones any. `brief` favours the short."""
        parts = [template.id]

        def rank(option: str, text: str) -> tuple[int, int]:
            if brief:
                return self._cost(text, [option]) + _noise((seed or 0) + attempt, option) % (_SLACK * attempt + 1), 0
            if attempt:
                return 0, _noise((seed or 0) + attempt, option)
            return self._parts.get(option, 0), 0 if seed is None else _noise(seed, option)

        def pick(found: re.Match[str]) -> str:
            options = {f"{template.id}/{len(parts)}/{at}": text for at, text in enumerate(found[1].split("|"))}
            parts.append(min(options, key=lambda one: rank(one, options[one])))
            return options[parts[-1]]

        return _CHOICE.sub(pick, template.text) if template.has_choices else template.text, tuple(parts)

    def _sentences_of(self, draft: str) -> list[str]:
        return _SENTENCE_END.split(self._drafter.masked(draft))


def _count(counts: dict[str, int], keys: Sequence[str]) -> None:
    for key in keys:
        counts[key] = counts.get(key, 0) + 1


def _noise(seed: int, text: str) -> int:
    return crc32(f"{text}/{seed}".encode()) * 2654435761 % 1000003
