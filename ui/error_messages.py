"""An error in the words that its user is told."""

from engine.core import BulkheadError, quote
from engine.loading import ScenarioError, describe
from engine.narration import Narrator
from saves.errors import SaveError


def explain(error: BulkheadError, narrator: Narrator) -> list[str]:
    if isinstance(error, ScenarioError):
        return [describe(error.diagnostics, narrator.language)]
    lines = [narrator.say(error.phrase)]
    if isinstance(error, SaveError) and error.backup:
        lines.append(narrator.text("save-backup", path=quote(str(error.backup))))
    return lines
