"""Keeps a description next to the name of whoever it describes."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.core import Entry, Noun, Phrase, kind_of
from engine.narration.items import nouns_in
from engine.narration.narrator import Narrator

if TYPE_CHECKING:
    from engine.model.scenario import Scenario


def introduced_in_turn(entries: Sequence[Entry], scenario: "Scenario", narrator: Narrator) -> Iterator[Entry]:
    """Those who are sighted together are told kind by kind, unless every description says whose it is."""
    at = 0
    while at < len(entries):
        entry, at = entries[at], at + 1
        kinds = _by_kind(entry) if entry.phrase.key == "sighted" and entry.step is not None else {}
        following = list(takewhile(lambda one: one.phrase.key == "described", entries[at:])) if len(kinds) > 1 else []
        texts = {kind: scenario.npcs[kind].text for kind in kinds if kind in scenario.npcs}
        owners = [next((kind for kind in texts if texts[kind] == one.phrase.args["text"]), "") for one in following]
        pairs = list(zip(owners, following, strict=True))
        if not all(owners) or all(_names(one, kind, narrator) for kind, one in pairs):
            yield entry
            continue
        for kind, who in kinds.items():
            yield replace(entry, phrase=Phrase("sighted", {**entry.phrase.args, "who": tuple(who)}))
            yield from (one for owner, one in pairs if owner == kind)
        at += len(following)


def _by_kind(sighting: Entry) -> dict[str, list[Noun]]:
    kinds: dict[str, list[Noun]] = {}
    for one in nouns_in(sighting.phrase.args["who"]):
        kinds.setdefault(kind_of(one.id), []).append(one)
    return kinds


def _names(description: Entry, kind: str, narrator: Narrator) -> bool:
    return narrator.say(Noun("actors", kind)).lower() in narrator.line(description).text.lower()
