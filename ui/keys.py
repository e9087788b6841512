"""The actions of the terminal's screens whose keys a player can change, and which keys each may have.

A key is written as `f2`, `ctrl+g`, `pageup` or a single character. The ids of the actions are stored in settings.
"""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple
from unicodedata import normalize

from engine.core import BulkheadError, Phrase, say
from engine.narration import Narrator

Keys = tuple[str, ...]
Keymap = Mapping[str, Keys]


class Action(NamedTuple):
    place: Literal["anywhere", "plan", "list", "cover"]
    """Actions of different places can share a key. Those that work anywhere do so while the player types, too."""
    keys: Keys


ACTIONS = {
    "palette": Action("anywhere", ("ctrl+p",)),
    "help": Action("anywhere", ("f1",)),
    "map": Action("anywhere", ("f2",)),
    "crew": Action("anywhere", ("f3",)),
    "journal": Action("anywhere", ("f4",)),
    "tracker": Action("anywhere", ("f5",)),
    "page_up": Action("anywhere", ("pageup",)),
    "page_down": Action("anywhere", ("pagedown",)),
    "quit": Action("anywhere", ("ctrl+q",)),
    "zoom_in": Action("plan", ("+", "=")),
    "zoom_out": Action("plan", ("-",)),
    "pan_up": Action("plan", ("shift+up",)),
    "pan_down": Action("plan", ("shift+down",)),
    "pan_left": Action("plan", ("shift+left",)),
    "pan_right": Action("plan", ("shift+right",)),
    "signs": Action("plan", ("?",)),
    "replay_play": Action("plan", ("space",)),
    "replay_start": Action("plan", ("home",)),
    "replay_end": Action("plan", ("end",)),
    "delete_save": Action("list", ("d", "delete")),
    "copy_link": Action("list", ("c",)),
    "take_over": Action("cover", ("space",)),
}
DEFAULT_KEYS: Keymap = {id_: action.keys for id_, action in ACTIONS.items()}

_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_NAMED = {"enter", "escape", "tab", "space", "backspace", "insert", "delete", "home", "end", "pageup", "pagedown"}
_FUNCTION_KEYS = {f"f{number}" for number in range(1, 25)}
_SPELLINGS = {
    "control": "ctrl",
    "option": "alt",
    "mayús": "shift",
    "esc": "escape",
    "return": "enter",
    "intro": "enter",
    "espacio": "space",
    "retroceso": "backspace",
    "ins": "insert",
    "del": "delete",
    "supr": "delete",
    "inicio": "home",
    "fin": "end",
    "pgup": "pageup",
    "repág": "pageup",
    "pgdn": "pagedown",
    "avpág": "pagedown",
    "plus": "+",
    "minus": "-",
    "comma": ",",
    **{sign: name for name, sign in _ARROWS.items()},
}
_FIXED = {"enter", "escape", "tab", "shift+tab", "ctrl+c", *_ARROWS, *"0123456789"}
"""So that there is always a way to reach the menus and change a key back."""
_SENT_AS = {"ctrl+h": "backspace", "ctrl+i": "tab", "ctrl+j": "enter", "ctrl+m": "enter"}
"""Most terminals cannot tell these apart."""
_EDITING = {
    *("space", "backspace", "delete", "home", "end", "shift+home", "shift+end", "shift+space", "shift+backspace"),
    *("ctrl+backspace", "alt+backspace", "ctrl+shift+a", *(f"ctrl+{letter}" for letter in "adekuvwx")),
    *(f"{held}+{arrow}" for held in ("shift", "ctrl", "ctrl+shift") for arrow in ("left", "right")),
}


def read_key(text: str) -> str:
    """From any usual spelling, such as `Ctrl-G`, `^g` or `Page Up`, or as the screens show it."""
    written = re.sub(r"^\^(?=.)", "ctrl+", "".join(normalize("NFC", text).lower().split()))
    *held, key = (_SPELLINGS.get(part, part) for part in re.split(r"(?<=\w)[+-](?=.)", written))
    is_letter = key.isascii() and key.isalpha() and len(key) == 1
    if held == ["shift"] and is_letter:
        return key
    is_character = len(key) == 1 and key.isprintable() and (is_letter or not held)
    if not (is_character or key in {*_NAMED, *_ARROWS, *_FUNCTION_KEYS}) or not {*held} <= {"alt", "ctrl", "shift"}:
        raise BulkheadError("keys-no-such-key")
    return "+".join([*sorted(set(held)), key])


def check_key(action: str, key: str, keymap: Keymap) -> None:
    """Raises if the action cannot have this key while the others have those of `keymap`."""
    place = ACTIONS[action].place
    if key in _SENT_AS:
        raise BulkheadError("keys-sent-as", key=say(f"keys-name-{_SENT_AS[key]}"))
    if key in _FIXED or (place, key) == ("list", "space"):
        raise BulkheadError("keys-fixed")
    if place == "anywhere" and (len(key) == 1 or key in _EDITING):
        raise BulkheadError("keys-for-typing")
    for other, keys in keymap.items():
        if other != action and key in keys and len({place, ACTIONS[other].place} - {"anywhere"}) < 2:
            raise BulkheadError("keys-taken", action=action_name(other))


def keymap_with(changes: Keymap) -> tuple[Keymap, dict[str, tuple[str, Phrase]]]:
    """An action whose change is not allowed keeps its default. Also returns each such action's key, and the reason."""
    refused: dict[str, tuple[str, Phrase]] = {}
    keymap = {**DEFAULT_KEYS, **changes}
    while fault := _last_fault(keymap):  # a default that comes back may clash with another change
        action, key, reason = fault
        keymap[action], refused[action] = DEFAULT_KEYS[action], (key, reason)
    return keymap, refused


def _last_fault(keymap: Keymap) -> tuple[str, str, Phrase] | None:
    for action, keys in reversed(list(keymap.items())):
        for key in (key for key in keys if key not in DEFAULT_KEYS[action]):
            try:
                check_key(action, key, keymap)
            except BulkheadError as error:
                return action, key, error.phrase
    return None


def action_name(action: str) -> Phrase:
    return say("keys-action", action=action)


def key_name(key: str, words: Narrator) -> str:
    """As it is marked on a keyboard."""
    return "+".join(
        words.text(f"keys-name-{part}") if part in {*_NAMED, "shift"} else _ARROWS.get(part, part.capitalize())
        for part in ([key] if len(key) == 1 else key.split("+"))
    )
