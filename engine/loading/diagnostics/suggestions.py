"""Suggests what an author meant by an unknown key, keyword or id."""

import re
from collections.abc import Collection

from engine.model.id_matching import fold

_MAX_SUGGESTIONS = 3
_LONGEST = 100
_SYNONYMS = {
    "text": "description desc details",
    "name": "title label",
    "title": "name",
    "when": "if condition conditions requires",
    "do": "effects actions then",
    "on": "event moment",
    "zone": "room location start",
    "zones": "rooms locations",
    "borders": "doors exits connections",
    "npcs": "enemies monsters creatures",
    "crew": "players characters",
    "vars": "variables flags",
    "gear": "items inventory equipment",
    "contains": "items contents",
    "needs": "requires key",
    "like": "extends inherits",
    "say": "text print message",
    "end": "ending win lose",
    "move": "teleport goto",
    "flooded": "water underwater",
    "mobility": "stealth sneak athletics",
    "observation": "perception",
    'repeat = "once"': "once",
    'state = "locked"': "locked lock",
    'door = ["…", "…"], to = "shut"': "unlock close shut",
    'door = ["…", "…"], to = "open"': "open",
    'door = ["…", "…"], to = "locked"': "lock",
}
"""Each suggestion, with the words that other formats use for it. It is offered only where its first word is valid."""
_EXIT_WORDS = ("exits", "doors", "connections", "neighbours", "neighbors", "north", "south", "east", "west")


def synonym(word: str, known: Collection[str]) -> str | None:
    word = fold(word)
    meant = (proper for proper, others in _SYNONYMS.items() if word in others.split() and proper.split()[0] in known)
    return next(meant, "[[borders]]" if word in _EXIT_WORDS and "deck" in known else None)


def near_misses(word: str, known: Collection[str]) -> list[str]:
    """Suggests the closest spelling, or else known words that contain `word`, or else a known word within it."""
    if not word or not known:
        return []
    from rapidfuzz import fuzz, process  # slow to import, and needed only for errors

    word = word[:_LONGEST].lower()
    longer = [name for name in known if len(word) > 3 and word in name.lower()]
    close = process.extractOne(word, list(known), scorer=fuzz.ratio, processor=str.lower, score_cutoff=66)
    if close and (close[0] not in longer or len(close[0]) <= len(word) + 2):
        return [close[0]]
    return longer[:_MAX_SUGGESTIONS] or [part for part in re.split(r"[-_ ]", word) if part in known][:1]


def ids_by_name(entries: object) -> dict[str, list[str]]:
    """Maps each folded name or alias in a top-level table to the first few ids that have it."""
    ids: dict[str, list[str]] = {}
    for id_, entry in entries.items() if isinstance(entries, dict) else ():
        for name in set(_names(entry.get("name"))) if isinstance(entry, dict) else ():
            if len(ids.setdefault(name, [])) < _MAX_SUGGESTIONS:
                ids[name].append(id_)
    return ids


def _names(name: object) -> list[str]:
    if isinstance(name, dict):
        name = [part for key, part in name.items() if key != "gender"]
    if isinstance(name, list):
        return [one for part in name for one in _names(part)]
    return [fold(name)] if isinstance(name, str) else []
