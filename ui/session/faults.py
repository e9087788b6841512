"""A fault in the program is written up so that it can be reproduced."""

import json
import platform
import shlex
import sys
import traceback
from collections.abc import Mapping
from pathlib import Path

from engine.core.phrases import Phrase, say
from engine.words.narrator import printable
from saves.errors import SaveError
from saves.folders import unused
from saves.format import SUFFIX
from saves.shelf import REPORTS, backup_of
from saves.store import Contents, new_save

Request = Mapping[str, object]
"""An input, as a program would send it."""


def report_fault(fault: Exception, contents: Contents, request: Request | None = None) -> Phrase:
    """Writes it up, and returns what to tell the player."""
    if report := write_report(fault, contents, request):
        return say("bug-reported", path=printable(str(report)))
    return say("bug-unreported", fault=printable(repr(fault)))


def write_report(fault: Exception, contents: Contents, request: Request | None = None) -> Path | None:
    """A copy of the game, and a text with the input that fails in it. `None` if they cannot be written."""
    try:
        file = new_save(contents, REPORTS)
        file.close()
        report = unused(file.path.with_suffix(".txt"))
        save = file.path.rename(backup_of(report.with_suffix(SUFFIX)))  # never played in, so it fails each time
        report.write_text(_account(fault, save.name, request), "utf-8", "replace")
    except (SaveError, OSError):
        return None
    return report


def _account(fault: Exception, save: str, request: Request | None) -> str:
    if request:
        command = f"printf '%s\\n' {shlex.quote(json.dumps(request))} | bulkhead resume {save} --json"
    else:
        command = " ".join(["bulkhead resume", save, *(flag for flag in ("--plain", "--json") if flag in sys.argv)])
    system = f"Python {platform.python_version()} on {platform.system()}"
    return f"{system}\n\nTo reproduce, beside this file:\n\n    {command}\n\n" + "".join(
        traceback.format_exception(fault)
    )
