"""Makes up a derelict ship, and a reason to board it, as an ordinary scenario."""

from engine.adventure import Adventure
from engine.authoring.generator.author import Author
from engine.authoring.generator.plot import Plot
from engine.authoring.generator.tables import tables
from engine.authoring.lots import Lots
from engine.content.loader import FORMAT, load_text
from engine.core.errors import BulkheadError

__all__ = ["FEWEST_ZONES", "MOST_ZONES", "SIZES", "derelict", "generate", "missions"]

FEWEST_ZONES, MOST_ZONES = 10, 200
SIZES = {"small": 14, "medium": 28, "large": 60, "vast": 140}


def missions() -> list[str]:
    return list(tables().missions)


def generate(seed: int, ruleset: str, zones: int = SIZES["medium"], mission: str | None = None) -> str:
    """The text of a scenario file, which is the same for the same arguments."""
    if not FEWEST_ZONES <= zones <= MOST_ZONES:
        raise BulkheadError("derelict-size", zones=zones, fewest=FEWEST_ZONES, most=MOST_ZONES)
    for wanted, known in ((ruleset, list(tables().rules)), (mission, missions())):
        if wanted is not None and wanted not in known:
            raise BulkheadError("derelict-unknown", value=wanted, choices=", ".join(known))
    lots = Lots(seed)
    plot = Plot(lots, zones, mission)
    command = f"bulkhead generate --seed {seed} --ruleset {ruleset} --zones {zones} --mission {plot.mission_id}"
    head = {"format": FORMAT, "id": f"derelict-{seed}"[:100], "ruleset": ruleset, "language": "en"}
    manuscript = Author(plot, tables().rules[ruleset], lots).write(head)
    return manuscript.text(f"Made by `{command}`. It is an ordinary scenario: edit it as you please.")


def derelict(seed: int, ruleset: str, zones: int = SIZES["medium"]) -> Adventure:
    """One that is ready to play."""
    return load_text(generate(seed, ruleset, zones))
