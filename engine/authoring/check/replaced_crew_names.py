"""Warns of texts that would still name one of the cast after a player's own character has replaced them."""

import re
from collections.abc import Iterator

from engine.core import Prose
from engine.loading.diagnostics.faults import Fault, KeyPath, warning
from engine.loading.validation.introspection import Parts
from engine.model.condition_compiler import CAUSE_ARGUMENTS
from engine.model.conditions import Expression
from engine.model.epilogues import CharacterEpilogue
from engine.model.people import OWN_VOICE, CrewMember
from engine.model.scenario import Scenario
from engine.model.speech import Remark, Reply


def stale_names(scenario: Scenario, parts: Parts) -> Iterator[Fault]:
    for id_, member in scenario.crew.items():
        if member.replaceable and (names := _proper_names(member)):
            pattern = re.compile(rf"(?<![\w{{])({'|'.join(map(re.escape, names))})(?![\w}}])")
            exempt = set(_written_for_the_original(id_, parts))
            for path, prose in parts.of(Prose):
                found = pattern.search("\n".join(prose.by_language.values()))
                if found and not any(path[:depth] in exempt for depth in range(len(path) + 1)):
                    yield warning("names-replaceable", path, name=found[1], value=f"{{{id_}}}", id=id_).at_key()


def _proper_names(member: CrewMember) -> list[str]:
    return [name for form in member.name.values() for name in (form.text, *form.aliases) if name[:1].isupper()]


def _written_for_the_original(id_: str, parts: Parts) -> Iterator[KeyPath]:
    """The parts that leave with them, and those whose `when`, or that of a variant, asks whether they have left."""
    yield from (("crew", id_, key) for key in ("text", "role", *OWN_VOICE))
    yield from (path for path, remark in parts.of(Remark) if id_ in (remark.speaker, remark.about))
    yield from (path for path, reply in parts.of(Reply) if reply.speaker == id_)
    yield from (path for path, epilogue in parts.of(CharacterEpilogue) if epilogue.who == id_)
    for path, condition in parts.of(Expression):
        if path[-1] == "when" and _asks_if_replaced(condition, id_):
            yield path[:-1]
            if path[-3:-2] == ("variants",):
                yield from ((*path[:-3], key) for key in ("text", "again"))


def _asks_if_replaced(condition: Expression, id_: str) -> bool:
    return any(name == "replaced" and ids in ((id_,), (CAUSE_ARGUMENTS["who"],)) for name, ids in condition.reads)
