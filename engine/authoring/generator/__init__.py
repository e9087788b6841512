"""Generates a derelict ship and a mission aboard it, as an ordinary scenario file."""

from engine.authoring.generator.document import ScenarioDocument
from engine.authoring.generator.plot import Commission, Plot
from engine.authoring.generator.scenario_builder import ScenarioBuilder
from engine.authoring.generator.tables import Data, Translations, tables
from engine.core import BulkheadError, SeededRandom
from engine.loading.documents import FORMAT
from engine.loading.validating import unchecked_document

__all__ = ["FEWEST_ZONES", "MOST_ZONES", "SALVAGE", "SIZES", "command_for", "generate", "generate_document", "missions"]

FEWEST_ZONES, MOST_ZONES = 10, 200
SIZES = {"small": 14, "medium": 28, "large": 60, "vast": 140}
SALVAGE = "salvage"
"""The variable in which a derelict counts the worth of what the crew have taken."""


def missions() -> dict[str, Translations]:
    """The name of each mission, by id."""
    return {id_: mission.name for id_, mission in tables().missions.items()}


def generate(seed: int, ruleset: str, zones: int = SIZES["medium"], mission: str | None = None) -> str:
    """Returns the text of a scenario file. The same arguments always give the same text."""
    document, mission = _write(seed, ruleset, zones, mission)
    command = command_for(seed, ruleset, zones, mission)
    return document.text(f"Made by `{command}`. It is an ordinary scenario: edit it as you please.")


def generate_document(
    seed: int, ruleset: str, zones: int, mission: str | None = None, commission: Commission | None = None
) -> Data:
    """The same scenario as data for `restore`."""
    return unchecked_document(_write(seed, ruleset, zones, mission, commission)[0].data(), ruleset)


def _write(
    seed: int, ruleset: str, zones: int, mission: str | None, commission: Commission | None = None
) -> tuple[ScenarioDocument, str]:
    """Also returns the id of the mission."""
    if not FEWEST_ZONES <= zones <= MOST_ZONES:
        raise BulkheadError("derelict-size", zones=zones, fewest=FEWEST_ZONES, most=MOST_ZONES)
    for wanted, known in ((ruleset, list(tables().rules)), (mission, list(missions()))):
        if wanted is not None and wanted not in known:
            raise BulkheadError("derelict-unknown", value=wanted, choices=", ".join(known))
    rng = SeededRandom(seed)
    plot = Plot(rng, zones, mission, commission)
    head = {"format": FORMAT, "id": f"derelict-{seed}"[:100], "ruleset": ruleset, "language": "en"}
    return ScenarioBuilder(plot, tables().rules[ruleset], rng).write(head), plot.mission_id


def command_for(seed: int, ruleset: str, zones: int, mission: str | None) -> str:
    options = f"--seed {seed} --ruleset {ruleset} --zones {zones}" + (f" --mission {mission}" if mission else "")
    return f"bulkhead generate {options}"
