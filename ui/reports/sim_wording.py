"""Wording that every report of `sim` shares."""

from collections.abc import Iterator
from typing import Protocol

from engine.narration import Narrator


class _Report(Protocol):
    margin_met: bool | None
    interrupted: bool


def stop_notes(report: _Report, narrator: Narrator) -> Iterator[str]:
    """Why the run stopped, unless it simply played the games asked for."""
    if report.interrupted:
        yield narrator.text("sim-interrupted")
    elif report.margin_met is not None:
        yield narrator.text("sim-margin-met" if report.margin_met else "sim-margin-missed")


def decimal(number: float, narrator: Narrator, places: int = 1, *, signed: bool = False) -> str:
    return f"{number:{'+' if signed else ''}z.{places}f}".replace(".", narrator.text("sim-decimal-mark"))
