"""Looks up rules in the manuals, and formats them as text or Markdown."""

import re
from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz, process

from engine.core import AnswerError, Language
from engine.manuals.chapters import ITEM, Chapter, Manual, Rule, manual
from engine.narration.narrator import Narrator
from engine.parser.lexicon import Words, words_of
from engine.text.control_characters import printable

MOST_IN_FULL = 3
NEAR = 70


def look_up(topic: str, rulesets: Sequence[str], language: Language) -> list[str]:
    """The rules that match a slug, a chapter or some words. With no topic, the table of contents."""
    words, manuals = Narrator(language), [manual(ruleset, language) for ruleset in rulesets]
    sought = words_of(topic)
    lines: list[str] = []
    found = _find(sought, [chapter for book in manuals for chapter in book.chapters]) if sought else []
    if topic.strip() and not found:
        raise _unknown(topic, manuals)
    in_full = 0 < len(found) <= MOST_IN_FULL
    for book in manuals:
        rules = [rule for rule in found if rule.ruleset == book.ruleset]
        if len(manuals) > 1 and (rules or not found):
            lines += ["", words.text("rules-of", ruleset=book.ruleset)]
        if not found:
            lines += [f"{one.title}: {', '.join(rule.slug for rule in one.rules)}" for one in book.chapters]
        for rule in rules:
            heading = f"{rule.title} ({rule.slug})"
            lines += ["", heading, *rule.text, *_ruling(rule, words, "{}")] if in_full else [ITEM + heading]
    if not in_full:
        lines += ["", words.text("rules-name-one")]
    return lines if lines[0] else lines[1:]


def page(ruleset: str, language: Language) -> str:
    words, chapters = Narrator(language), manual(ruleset, language).chapters
    command = f"bulkhead rules --ruleset {ruleset} --lang {language} --markdown"
    blocks = [f"<!-- Written by `{command}`. -->", "# " + words.text("rules-of", ruleset=f"`{ruleset}`")]
    blocks.append(words.text("rules-preface", ruleset=ruleset))
    blocks += [f"{ITEM}[{one.title}](#{'-'.join(re.findall(r'[-0-9a-zà-ÿ]+', one.title.lower()))})" for one in chapters]
    for chapter in chapters:
        blocks.append(f"## {chapter.title}")
        for rule in chapter.rules:
            blocks += [f"### {rule.title} (`{rule.slug}`)", *rule.text, *_ruling(rule, words, "**{}**")]
    return re.sub(rf"(?m)^({ITEM}.*\n)\n(?={ITEM})", r"\1", "\n\n".join(blocks)) + "\n"


def _ruling(rule: Rule, words: Narrator, style: str) -> Iterator[str]:
    if rule.ruling:
        label, (first, *rest) = style.format(words.text("rules-ruling")), rule.ruling
        yield from (label, first) if first.startswith(ITEM) else (f"{label} {first}",)
        yield from rest


def _find(sought: Words, chapters: list[Chapter]) -> list[Rule]:
    """The rules found by the strictest test that finds any: slug, chapter, title, then words."""
    rules = [rule for chapter in chapters for rule in chapter.rules]

    def mentions(*texts: str) -> bool:
        present = words_of(" ".join(texts))
        return all(any(word.startswith(part) for word in present) for part in sought)

    return (
        [rule for rule in rules if words_of(rule.slug) == sought]
        or [rule for one in chapters if sought in (words_of(one.id), words_of(one.title)) for rule in one.rules]
        or [rule for rule in rules if words_of(rule.title) == sought]
        or [rule for rule in rules if mentions(rule.slug, rule.title)]
        or [rule for rule in rules if mentions(*rule.text, *rule.ruling)]
    )


def _unknown(topic: str, manuals: list[Manual]) -> AnswerError:
    names = {
        " ".join(words_of(name)): rule.slug
        for book in manuals
        for rule in book.rules
        for name in (rule.title, rule.slug.partition(".")[2], rule.slug)
    }
    near = process.extractOne(" ".join(words_of(topic)), list(names), scorer=fuzz.ratio, score_cutoff=NEAR)
    topic = printable(topic.strip())
    return (
        AnswerError("rules-near", topic=topic, slug=names[near[0]]) if near else AnswerError("rules-none", topic=topic)
    )
