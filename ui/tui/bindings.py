"""Puts the keys of `ui.keys` in Textual's terms."""

from textual.binding import Binding

from ui.keys import DEFAULT_KEYS, Keymap, Keys


def bound(id_: str, action: str, *, priority: bool = False) -> Binding:
    """A binding whose keys the player can change."""
    return Binding(_listed(DEFAULT_KEYS[id_]), action, id=id_, priority=priority)


def overrides(keymap: Keymap) -> dict[str, str]:
    return {id_: _listed(keys) for id_, keys in keymap.items() if keys != DEFAULT_KEYS[id_]}


def _listed(keys: Keys) -> str:
    """The screens show a letter as a capital, so both cases work."""
    capitals = [key.upper() for key in keys if key.islower() and len(key.upper()) == 1]
    return ",".join("comma" if key == "," else key for key in (*keys, *capitals))
