from .adventure import CAMPAIGN as CAMPAIGN, Adventure as Adventure
from .deck_plan_layout import Spot as Spot, bearing as bearing
from .pathfinding import best_first as best_first, find_route as find_route
from .ruleset import Rulebook as Rulebook
from .view import (
    AgendaView as AgendaView,
    BorderView as BorderView,
    ContactView as ContactView,
    CrewView as CrewView,
    EncounterView as EncounterView,
    FixtureView as FixtureView,
    GearView as GearView,
    Meter as Meter,
    ObjectiveView as ObjectiveView,
    SheetView as SheetView,
    Slot as Slot,
    Trace as Trace,
    View as View,
    ZoneView as ZoneView,
)
