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
    """Those who are sighted together are told apart, each before their description, unless it names just them."""
    at = 0
    while at < len(entries):
        entry, at = entries[at], at + 1
        who = nouns_in(entry.phrase.args["who"]) if entry.phrase.key == "sighted" and entry.step is not None else ()
        following = list(takewhile(lambda one: one.phrase.key == "described", entries[at:])) if len(who) > 1 else []
        kinds = [kind_of(one.id) for one in who]
        texts = {kind: scenario.npcs[kind].text for kind in kinds if kind in scenario.npcs}
        owners = [next((kind for kind in texts if texts[kind] == one.phrase.args["text"]), "") for one in following]
        pairs = list(zip(owners, following, strict=True))
        if not all(owners) or all(kinds.count(kind) == 1 and _names(one, kind, narrator) for kind, one in pairs):
            yield entry
            continue
        described = [who[kinds.index(kind)] for kind in owners]
        for one, description in zip(described, following, strict=True):
            yield from (_of(entry, (one,)), description)
        if rest := tuple(one for one in who if one not in described):
            yield _of(entry, rest)
        at += len(following)


def _of(sighting: Entry, who: tuple[Noun, ...]) -> Entry:
    return replace(sighting, phrase=Phrase("sighted", {**sighting.phrase.args, "who": who}))


def _names(description: Entry, kind: str, narrator: Narrator) -> bool:
    return narrator.say(Noun("actors", kind)).lower() in narrator.line(description).text.lower()
