"""Scores a table of phrasings: `python -m tests.ui.phrasings.scoring FILE...` prints each miss, and the share of hits.

A table is TOML, named `<anything>.<language>.toml`, with a section for each situation:

    [mess]
    "grab the axe" = "take:fire-axe"        # an option's id
    "head for the sickbay" = "go:sickbay"   # or any zone on the map
    "sato, go to the bridge" = "send:medic" # the first pick, where a sentence answers two questions
    "what am I carrying" = "/inventory"     # a command
    "look at the pistol" = "/look-at"       # a free look at something that has no option
    "should I hide?" = "/wondering"         # a question about a deed, which is described and not done
    "attack" = ["shoot:raider", "?"]        # any of these will do; "?" is being asked which one
    "eat the axe" = "refused"               # nothing must be done
"""

import sys
import tomllib
from pathlib import Path

from engine.core.errors import BulkheadError
from engine.words.parser.intents import Answers, Command, LookAt, Travel, Which, Wondering
from tests.ui.phrasings.situations import session_at


def reading(session, phrase):
    try:
        intent = session.understand(phrase)
    except BulkheadError as error:
        return f"refused: {session.narrator.say(error.phrase)}"
    match intent:
        case Answers(each):
            return ",".join(each[0])
        case Travel(zone):
            return f"go:{zone}"
        case Command(name):
            return f"/{name}"
        case LookAt():
            return "/look-at"
        case Which():
            return "?"
        case Wondering():
            return "/wondering"


def score(file):
    """How many phrasings it has, and an account of each that is misread."""
    language, table = file.suffixes[-2][1:], tomllib.loads(file.read_text("utf-8"))
    rows = [(name, phrase, wanted) for name, phrases in table.items() for phrase, wanted in phrases.items()]
    misses = [
        f"[{name}] {phrase!r} should be {wanted}, and is {got}"
        for name, phrase, wanted in rows
        if (got := reading(session_at(name, language), phrase)).partition(": ")[0]
        not in ([wanted] if isinstance(wanted, str) else wanted)
    ]
    return len(rows), misses


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        count, missed = score(Path(argument))
        print(*missed, f"{argument}: {count - len(missed)} of {count}, {1 - len(missed) / count:.1%}", sep="\n")
