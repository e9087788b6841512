"""A rule set's manual, read from its `locales/<language>/manual*.ftl` in the order of their names.

    chapter-dice = Dice

    rule-dice_push = Pushing a roll
        .text = What the rule is. Lines are joined; a blank line or "- " starts a paragraph or an item.
        .ruling = What Bulkhead decides where the table would ask its game master.

A Fluent id cannot hold a dot, so `_` stands for the one in the slug `dice.push`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fluent.syntax import FluentParser, ast

from engine.core import Language, bundled_language
from engine.rulesets.registry import rulebook

ITEM = "- "
_BREAK = re.compile(rf"\n\s*\n|\n(?={ITEM})")


@dataclass(frozen=True, slots=True)
class Rule:
    ruleset: str
    slug: str
    title: str
    text: tuple[str, ...]
    """Paragraphs, and items of a list."""
    ruling: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Chapter:
    id: str
    title: str
    rules: list[Rule]


@dataclass(frozen=True, slots=True)
class Manual:
    ruleset: str
    chapters: tuple[Chapter, ...]

    @property
    def rules(self) -> list[Rule]:
        return [rule for chapter in self.chapters for rule in chapter.rules]


@cache
def manual(ruleset: str, language: Language) -> Manual:
    return read_manual(ruleset, rulebook(ruleset).locales / bundled_language(language))


def read_manual(ruleset: str, folder: Path) -> Manual:
    """Files that name the same chapter add to it."""
    chapters: dict[str, Chapter] = {}
    for file in sorted(folder.glob("manual*.ftl")):
        chapter = None
        for id_, title, parts in _messages(file):
            kind, _, name = id_.partition("-")
            if kind == "chapter":
                chapter = chapters.setdefault(name, Chapter(name, title, []))
            elif kind == "rule" and chapter and parts.keys() - {"ruling"} == {"text"}:
                rule = Rule(ruleset, name.replace("_", "."), title, parts["text"], parts.get("ruling", ()))
                chapter.rules.append(rule)
            else:
                raise ValueError(f"{file}: {id_} must be a chapter, or a rule in one with .text and perhaps .ruling")
    return Manual(ruleset, tuple(chapters.values()))


def _messages(file: Path) -> Iterator[tuple[str, str, dict[str, tuple[str, ...]]]]:
    for entry in FluentParser(with_spans=False).parse(file.read_text("utf-8")).body:
        if isinstance(entry, ast.Junk):
            raise ValueError(f"{file}: this is not Fluent: {entry.content}")
        if isinstance(entry, ast.Message):
            patterns = {part.id.name: part.value for part in entry.attributes}
            if entry.value is None or not all(map(_is_plain, (entry.value, *patterns.values()))):
                raise ValueError(f"{file}: {entry.id.name} needs a title, and may not use braces")
            parts = {name: _paragraphs(pattern) for name, pattern in patterns.items()}
            yield entry.id.name, " ".join(_paragraphs(entry.value)), parts


def _is_plain(pattern: ast.Pattern) -> bool:
    return all(isinstance(part, ast.TextElement) for part in pattern.elements)


def _paragraphs(pattern: ast.Pattern) -> tuple[str, ...]:
    text = "".join(part.value for part in pattern.elements if isinstance(part, ast.TextElement))
    return tuple(" ".join(paragraph.split()) for paragraph in _BREAK.split(text))
