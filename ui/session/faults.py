"""A fault in the program is written up so that it can be reproduced."""

import json
import platform
import traceback
from collections.abc import Sequence

from engine.core.phrases import Phrase, say
from engine.words.narrator import printable
from saves.errors import SaveError
from saves.shelf import claim_path
from saves.store import Contents, SaveFile


def report_fault(fault: Exception, contents: Contents, picks: Sequence[str] = ()) -> Phrase:
    """Writes a copy of the game and the answer that fails in it, and returns what to tell the player."""
    try:
        save = claim_path(contents.snapshot.card.scenario, "reports")
        SaveFile.create(save, contents).close()
        report = save.with_suffix(".txt")
        report.write_text(_account(fault, save.name, picks), "utf-8", "replace")
    except (SaveError, OSError):
        return say("bug-unreported", fault=printable(repr(fault)))
    return say("bug-reported", path=printable(str(report)))


def _account(fault: Exception, save: str, picks: Sequence[str]) -> str:
    command = json.dumps({"command": " ".join(picks)})
    answer = f"echo '{command}' | " if picks else ""
    return (
        f"Python {platform.python_version()} on {platform.system()}\n\n"
        f"To reproduce, beside this file:\n\n    {answer}bulkhead resume {save} --json\n\n"
        + "".join(traceback.format_exception(fault))
    )
