"""Merges one table over another, and resolves `like` inheritance by the same rule."""

from collections.abc import Mapping

from engine.core import LANGUAGES, language_code
from engine.loading.diagnostics.faults import Fault, fault
from engine.model.id_matching import fold
from engine.model.limits import MAX_ANCESTORS


def overlay(under: Mapping[str, object], over: Mapping[str, object]) -> dict[str, object]:
    """Tables merge key by key. Anything else, a name or a text in several languages included, is replaced whole."""
    merged = dict(under)
    spellings = {fold(key): key for key in under} if any(key not in under for key in over) else {}
    for key, value in over.items():
        if key not in under and (same := spellings.get(fold(key), key)) not in over:
            key = same
        old = merged.get(key)
        if isinstance(old, dict) and isinstance(value, dict) and key != "name" and not is_translated(old):
            value = overlay(old, value)
        merged[key] = value
    return merged


def count_values(data: object, most: int) -> int:
    """Counts the values in `data`, adding one for every 40 characters of text. It stops counting past `most`."""
    values, text = [data], 0
    for value in values:
        if isinstance(value, str):
            text += len(value) // 40
        elif isinstance(value, dict | list):
            values += value.values() if isinstance(value, dict) else value
            if len(values) > most:
                break
    return len(values) + text


def is_translated(value: object) -> bool:
    """Whether it is a table keyed by language."""
    if not isinstance(value, dict) or not value or any(len(key) > 3 and key[2] not in "-_" for key in value):
        return False
    if all(key.lower() in LANGUAGES for key in value):
        return True
    texts = (isinstance(text, str) or (isinstance(text, dict) and "name" not in text) for text in value.values())
    return all(texts) and all(map(language_code, value))


class Lineage:
    """Resolves the `like` of each entry in one top-level table."""

    def __init__(self, section: str, entries: Mapping[str, object], in_library: object, room: int) -> None:
        self.room = room
        """How many more values may be inherited. Once it is negative, nothing more is."""
        self.faults: list[Fault] = []
        self.parents: dict[str, str] = {}
        self.orphans: set[str] = set()
        """Entries whose parent could not be resolved."""
        self._section = section
        self._written = entries
        self._in_library = in_library if isinstance(in_library, dict) else {}
        self._whole: dict[str, object] = {}
        self._depths: dict[str, int] = {}
        self._folded = {fold(id_): id_ for id_ in entries}
        self.entries = {id_: self._resolve(id_, ()) for id_ in entries}

    def _resolve(self, id_: str, heirs: tuple[str, ...]) -> object:
        entry = self._written[id_]
        like = next((key for key in ("like", "Like", "LIKE") if key in entry), "") if isinstance(entry, dict) else ""
        if not like or not isinstance(entry, dict):
            return entry
        if id_ not in self._whole:
            own = {key: value for key, value in entry.items() if key != like}
            parent = self._parent(id_, entry[like], (*heirs, id_))
            self.room -= count_values(parent, self.room) if self.room >= 0 else 0
            self._whole[id_] = overlay(parent, own) if isinstance(parent, dict) and self.room >= 0 else own
        return self._whole[id_]

    def _parent(self, id_: str, wanted: object, line: tuple[str, ...]) -> object:
        path = (self._section, id_, "like")
        if not isinstance(wanted, str):
            self.faults.append(fault("like-not-an-id", path))
            self.orphans.add(id_)
            return None
        name = wanted if wanted in self._written else self._folded.get(fold(wanted))
        if name == id_ and id_ in self._in_library:
            return None  # it is already merged over the library's entry with that id
        if name is None:
            self.faults.append(fault("unknown-parent", path, self._written, value=wanted, section=self._section))
        elif name in line:
            self.faults.append(fault("like-cycle", path, cycle=" → ".join([*line[line.index(name) :], name])))
        elif len(line) + self._depths.get(name, 0) > MAX_ANCESTORS:
            self.faults.append(fault("like-too-deep", path, limit=MAX_ANCESTORS))
        else:
            parent = self._resolve(name, line)
            self.parents[id_] = name
            if name in self.orphans:
                self.orphans.add(id_)
            else:
                self._depths[id_] = self._depths.get(name, 0) + 1
            return parent
        self.orphans.add(id_)
        return None
