"""Formats commands for the user to paste into their system's shell."""

import re
import shlex
import sys


def quote(argument: str) -> str:
    """On Windows, uses double quotes: both cmd and PowerShell accept them, and no path there contains one."""
    if not _on_windows():
        return shlex.quote(argument)
    return argument if re.fullmatch(r"[\w.:/\\-]+", argument) else f'"{argument}"'


def command_line(*arguments: str) -> str:
    return " ".join(map(quote, arguments))


def fed_from(file: str, command: str) -> str:
    """`command` with a file as its input. PowerShell has no `<`."""
    return f"{'type' if _on_windows() else 'cat'} {quote(file)} | {command}"


def _on_windows() -> bool:
    return sys.platform == "win32"
