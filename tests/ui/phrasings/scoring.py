"""Scores tables of phrasings: `python -m tests.ui.phrasings.scoring [FILE...]` prints each miss, and the totals.

A table is TOML, named `<anything>.<language>.toml`, with a section for each situation:

    [mess]
    "grab the axe" = "take:fire-axe"        # an option's id
    "head for the sickbay" = "go:sickbay"   # or any zone on the map
    "sato, go to the bridge" = "send:medic" # the first pick, where a sentence answers two questions
    "what am I carrying" = "/inventory"     # a command
    "look at the pistol" = "/look-at"       # a free look at something that has no option
    "should I hide?" = "/wondering"         # a question about a deed, which is described and not done
    "attack" = ["shoot:raider", "?"]        # any of these will do; "?" is being asked which one, or what
    "eat the axe" = "/remark"               # an answer in character, which changes nothing
    "take the rifle" = "refused"            # it must be refused
    "lick the hatch" = "impossible"         # the game cannot do it: any reply will do that changes nothing

A miss is a wrong action if it changes the game or the session. Otherwise it is only not understood.
"""

import sys
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

from engine.core.errors import BulkheadError
from engine.parser.intents import Answers, Command, Incomplete, LookAt, Remark, Travel, Which, Wondering
from engine.parser.meta_commands import CHANGE_SOMETHING
from tests.ui.parsing import understand
from tests.ui.phrasings.situations import session_at


@dataclass
class Score:
    count: int = 0
    wrong: list[str] = field(default_factory=list)
    """An account of each phrasing that ran an action that was not asked for."""
    not_understood: list[str] = field(default_factory=list)
    """And of each other miss."""

    @property
    def misses(self):
        return self.wrong + self.not_understood


def reading(session, phrase):
    try:
        intent = understand(session, phrase)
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
        case Remark(phrase):
            return "/look-at" if phrase.key.startswith("answer-examine") else "/remark"
        case Which() | Incomplete():
            return "?"
        case Wondering():
            return "/wondering"


def is_action(outcome):
    return outcome[1:] in CHANGE_SOMETHING if outcome.startswith("/") else outcome not in ("refused", "?")


def score(file):
    language, result = file.suffixes[-2][1:], Score()
    for name, phrases in tomllib.loads(file.read_text("utf-8")).items():
        for phrase, wanted in phrases.items():
            result.count += 1
            got = reading(session_at(name, language), phrase)
            outcome, allowed = got.partition(": ")[0], [wanted] if isinstance(wanted, str) else wanted
            if outcome not in allowed and ("impossible" not in allowed or is_action(outcome)):
                misses = result.wrong if is_action(outcome) else result.not_understood
                misses.append(f"[{name}] {phrase!r} should be {wanted}, and is {got}")
    return result


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:] or sorted(Path(__file__).parent.glob("*.*.toml"))):
        total = score(path)
        hits = total.count - len(total.misses)
        print(*(f"WRONG ACTION {miss}" for miss in total.wrong), *total.not_understood, sep="\n")
        print(
            f"{path.name}: {hits} of {total.count}, {hits / total.count:.1%}; "
            f"{len(total.wrong)} wrong actions, {len(total.not_understood)} not understood"
        )
