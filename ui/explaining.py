"""An error in the words that its user is told."""

from engine.content.diagnostics import ScenarioError, describe
from engine.core.errors import BulkheadError
from engine.core.shell import quote
from engine.words.narrator import Narrator
from saves.errors import SaveError


def explain(error: BulkheadError, narrator: Narrator) -> list[str]:
    if isinstance(error, ScenarioError):
        return [describe(error.diagnostics, narrator.language)]
    lines = [narrator.say(error.phrase)]
    if isinstance(error, SaveError) and error.backup:
        lines.append(narrator.text("save-backup", path=quote(str(error.backup))))
    return lines
