"""Warnings about what is written but has no effect, or lacks a translation."""

from collections.abc import Iterator, Mapping

from engine.adventure import Adventure
from engine.content import effects as fx
from engine.content.conditions import Expression
from engine.content.consistency import filled_texts
from engine.content.diagnostics import Fault, KeyPath, warning
from engine.content.fields import Named
from engine.content.places import Keypad
from engine.content.scenario import Scenario
from engine.content.shapes import Parts, keys_of
from engine.core.ids import LANGUAGES
from engine.core.phrases import Prose
from engine.words.grammar import ARTICLES
from engine.words.narrator import PLACEHOLDER, Narrator

_SPOKEN_OF = ("zones", "things", "items", "crew", "npcs")
"""Tables whose names stand in sentences, and not only as headings."""


def proofread(adventure: Adventure, parts: Parts) -> Iterator[Fault]:
    yield from _variables(adventure.scenario, parts)
    yield from _unfilled(adventure.scenario, parts)
    yield from _idle_keys(adventure.scenario)
    yield from _after_the_end(parts)
    yield from _articles(parts)
    yield from _tips(adventure)


def untranslated(scenario: Scenario, texts: Mapping[KeyPath, set[str]]) -> Iterator[Fault]:
    """Once a scenario has any text in a language, it is taken to mean to have them all."""
    for language in LANGUAGES:
        lacking = [path for path, has in texts.items() if language not in has]
        if language != scenario.language and len(texts) > len(lacking) > len(texts) / 2:
            counts = {"language": language, "count": len(lacking), "total": len(texts)}
            yield Fault("partial-translation", lacking[0], counts, on_key=True, severity="warning")
        elif language == scenario.language or len(lacking) < len(texts):
            for path in lacking:
                yield Fault("missing-translation", path, {"language": language}, on_key=True, severity="warning")


def languages_of_texts(scenario: Scenario, parts: Parts) -> dict[KeyPath, set[str]]:
    """A plain name with a capital is a proper name, and the same in every language."""
    written = {path: set(prose.by_language) for path, prose in parts.of(Prose)}
    for path, named in parts.of(Named):
        if "" not in named.name or not named.name[""].text[:1].isupper():
            written[(*path, "name")] = set(named.name)
    return {path: {language or scenario.language for language in has} for path, has in written.items()}


def _variables(scenario: Scenario, parts: Parts) -> Iterator[Fault]:
    changed = {effect.set for _, effect in parts.of(fx.Set)}
    changed |= {effect.add for _, effect in parts.of(fx.Add)} | {effect.pick for _, effect in parts.of(fx.Pick)}
    tested = {name for _, condition in parts.of(Expression) for name, _ in condition.reads}
    tested |= {trigger.var for trigger in scenario.triggers.values() if trigger.var}
    shown = {name for _, prose in filled_texts(parts) for name in _placeholders(prose)}
    shown |= {keypad.code for _, keypad in parts.of(Keypad)}
    for name in scenario.vars:
        if name not in tested and name not in shown:
            yield Fault("variable-never-read", ("vars", name), {"id": name}, on_key=True, severity="warning")
        elif name in tested and name not in changed:
            yield Fault("variable-never-set", ("vars", name), {"id": name}, on_key=True, severity="warning")


def _unfilled(scenario: Scenario, parts: Parts) -> Iterator[Fault]:
    filled = {path for path, _ in filled_texts(parts)}
    shared: type = Scenario
    for path, prose in parts.of(Prose):
        # In a rule set's own tables, it is for that rule set to say what is filled.
        for name in _placeholders(prose) if path not in filled and path[0] in keys_of(shared) else ():
            if name in ("who", "zone", "turn") or name in scenario.vars:
                yield warning("unfilled-placeholder", path, value=f"{{{name}}}")


def _placeholders(prose: Prose) -> Iterator[str]:
    return (found[2] for text in prose.by_language.values() for found in PLACEHOLDER.finditer(text) if found[2])


def _idle_keys(scenario: Scenario) -> Iterator[Fault]:
    for index, border in enumerate(scenario.borders):
        locks = {"state": border.state in ("locked", "welded"), "key": border.key, "electronic": border.electronic}
        for key in (key for key, given in locks.items() if given and not border.is_door):
            yield warning("not-a-door", ("borders", index, key), key=key, kind=border.kind)
    for id_, thing in scenario.things.items():
        if thing.failure and not (thing.check or thing.keypad):
            yield Fault("cannot-fail", ("things", id_, "failure"), {"id": id_}, on_key=True, severity="warning")
    for id_, topic in scenario.topics.items():
        if topic.failure and not topic.check:
            yield Fault("cannot-fail", ("topics", id_, "failure"), {"id": id_}, on_key=True, severity="warning")
    for id_, npc in scenario.npcs.items():
        if npc.behaviour == "patrol" and not npc.route and (npc.zone or npc.somewhere_in):
            yield warning("patrol-without-route", ("npcs", id_, "behaviour"), id=id_)


def _after_the_end(parts: Parts) -> Iterator[Fault]:
    effects = dict(parts.of(fx.Effect))
    for (*holder, index), effect in effects.items():
        if (
            isinstance(effect, fx.End)
            and not effect.when
            and isinstance(index, int)
            and (*holder, index + 1) in effects
        ):
            yield warning("effect-after-end", (*holder, index + 1), id=effect.end)


def _articles(parts: Parts) -> Iterator[Fault]:
    """One with more capitals, such as The Widow, is a proper name."""
    for path, named in parts.of(Named):
        for language, form in named.name.items() if path[0] in _SPOKEN_OF else ():
            first, _, rest = form.text.partition(" ")
            if first.lower() in ARTICLES and rest.islower() and form.article is None:
                yield warning("name-has-article", (*path, "name", language), value=first, name=rest)


def _tips(adventure: Adventure) -> Iterator[Fault]:
    messages = Narrator("en", adventure).catalogue.sources
    verbs = [key.removeprefix("verb-") for key in messages if key.startswith("verb-")]
    for id_, tip in adventure.scenario.tips.items():
        if tip.after and tip.after not in messages:
            yield Fault("unknown-event", ("tips", id_, "after"), {"value": tip.after}, messages, severity="warning")
        if tip.offered and (verb := tip.offered.partition(":")[0]) not in verbs:
            yield Fault("unknown-verb", ("tips", id_, "offered"), {"value": verb}, verbs, severity="warning")
