"""Writes a report from which a fault in the program can be reproduced."""

import json
import platform
import sys
import traceback
from dataclasses import replace
from pathlib import Path

import msgspec

from engine.core import Phrase, command_line, fed_from, say
from engine.text import printable
from saves.atomic_write import write_new
from saves.backups import backup_of
from saves.errors import SaveError
from saves.format import SUFFIX
from saves.listing import REPORTS
from saves.paths import unused
from saves.store import Contents, new_save
from ui.session.seat.messages import Request


def report_fault(fault: Exception, contents: Contents, request: Request | None = None) -> Phrase:
    """Writes the report, and returns what to tell the player."""
    if report := write_report(fault, contents, request):
        path = Path(REPORTS, report.name) if contents.state.hosting else report  # a guest may be the one told
        return say("bug-reported", path=printable(str(path)))
    return say("bug-unreported", fault=printable(repr(fault)))


def write_report(fault: Exception, contents: Contents, request: Request | None = None) -> Path | None:
    """A copy of the game, the input that fails in it, and the traceback. `None` if they cannot be written."""
    try:
        without_links = msgspec.structs.replace(contents.state, hosting=None)
        file = new_save(replace(contents, state=without_links), REPORTS)
        file.close()
        report = unused(file.path.with_suffix(".txt"))
        save = file.path.rename(backup_of(report.with_suffix(SUFFIX)))  # never played in, so it fails each time
        line = json.dumps(msgspec.to_builtins(request)) + "\n"
        sent = write_new(report.with_suffix(".jsonl"), line) if request else None
        return write_new(report, _report_text(fault, save, sent))
    except (SaveError, OSError):
        return None


def _report_text(fault: Exception, save: Path, request: Path | None) -> str:
    resume = ("bulkhead", "resume", save.name)
    if request:
        command = fed_from(request.name, command_line(*resume, "--json"))
    else:
        command = command_line(*resume, *(flag for flag in ("--plain", "--json") if flag in sys.argv))
    system = f"Python {platform.python_version()} on {platform.system()}"
    return f"{system}\n\nTo reproduce, beside this file:\n\n    {command}\n\n" + "".join(
        traceback.format_exception(fault)
    )
