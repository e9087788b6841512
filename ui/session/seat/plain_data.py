"""Turns a view or a debrief into plain data, for a program or a browser that has no narrator."""

from dataclasses import fields, is_dataclass

import msgspec

from engine.core import Noun, Phrase, Prose
from engine.narration import Narrator

_PLAIN = {str, int, bool, float, type(None)}


def worded(value: object, narrator: Narrator) -> object:
    """Names and phrases become text. Whatever has a name and no id of its own is given its noun's."""
    if type(value) in _PLAIN:  # most of a view, which is worded for every seat after every answer
        return value
    if isinstance(value, tuple):
        return [worded(part, narrator) for part in value]
    if isinstance(value, Noun):
        return {"id": value.id, "name": narrator.say(value)}
    if isinstance(value, Phrase | Prose):
        return narrator.say(value)
    if isinstance(value, msgspec.Struct):
        parts = msgspec.structs.asdict(value)
    elif is_dataclass(value):
        parts = {field.name: getattr(value, field.name) for field in fields(value)}
    else:
        return value
    found: dict[str, object] = {}
    for name, part in parts.items():
        if type(part) in _PLAIN:
            found[name] = part
        elif isinstance(part, Noun):
            found |= {name: narrator.say(part)} if name != "name" else {"id": part.id, name: narrator.say(part)}
        else:
            found[name] = worded(part, narrator)
    return found
