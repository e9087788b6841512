"""The fixed part of the ship's systems: what is fitted where, and what hangs on which circuit."""

from collections.abc import Collection, Iterable, Mapping
from typing import Literal

from engine.core import ThingId, ZoneId
from engine.model.places import Border
from engine.model.scenario import Scenario
from engine.model.ship_systems import Controls

Load = Literal["lights", "borders", "cameras", "speakers", "things", "npcs"]
"""What can hang on a circuit. A border is named by its id, and a light, camera or speaker by its zone."""
Fitting = Literal["camera", "speaker", "klaxon", "vent"]


class Wiring:
    def __init__(self, scenario: Scenario, exits: Mapping[ZoneId, Mapping[ZoneId, Border]]) -> None:
        self._exits = exits
        self._circuits: dict[tuple[Load, str], list[str]] = {}
        self.consoles: dict[ZoneId, dict[ThingId, Controls]] = {}
        self.turrets: dict[ZoneId, list[ThingId]] = {}
        self.fittings: dict[ZoneId, dict[Fitting, None]] = {}
        self.doors: dict[ThingId, list[Border]] = {}
        """The doors that each console works."""
        self.zones: dict[ThingId, list[ZoneId]] = {}
        """The zones where each console works anything."""
        self.motors: dict[str, list[str]] = {}
        """The doors and lifts that each circuit drives."""
        self.lifts: dict[ThingId, list[Border]] = {}
        """The lifts whose power each console switches."""
        for id_, circuit in scenario.circuits.items():
            doors = [border.id for border in self._borders(circuit.doors) if border.is_door]
            lifts = [border.id for border in self._borders(circuit.lifts) if border.kind == "lift"]
            self.motors[id_] = doors + lifts
            loads: dict[Load, Iterable[str]] = {
                "lights": circuit.lights,
                "borders": doors + lifts,
                "cameras": circuit.cameras,
                "speakers": circuit.speakers,
                "things": circuit.things,
                "npcs": circuit.npcs,
            }
            for load, names in loads.items():
                for name in names:
                    self._circuits.setdefault((load, name), []).append(id_)
        for id_, thing in scenario.things.items():
            if thing.turret:
                self.turrets.setdefault(thing.zone, []).append(id_)
            if thing.controls:
                self.consoles.setdefault(thing.zone, {})[id_] = thing.controls
                self._fit(id_, thing.controls, [scenario.things[gun].zone for gun in thing.controls.turrets])
                self.lifts[id_] = [
                    one for one in scenario.borders if one.kind == "lift" and self.is_switched(one.id, thing.controls)
                ]
        self.fitted = {*self.consoles, *self.turrets, *self.fittings}
        """The zones that have any of those."""
        self.is_empty = not (self._circuits or self.consoles or self.turrets)

    def circuits_of(self, load: Load, name: str) -> list[str]:
        """The circuits that must all be on for something to work."""
        return self._circuits.get((load, name), [])

    def has_power(self, off: Collection[str], load: Load, name: str) -> bool:
        circuits = self._circuits.get((load, name))
        return circuits is None or not any(circuit in off for circuit in circuits)

    def is_switched(self, border: str, controls: Controls) -> bool:
        return any(circuit in controls.circuits for circuit in self.circuits_of("borders", border))

    def _fit(self, console: ThingId, controls: Controls, gun_zones: list[ZoneId]) -> None:
        fitted: dict[Fitting, tuple[ZoneId, ...]] = {
            "camera": controls.cameras,
            "speaker": controls.speakers,
            "klaxon": controls.alarms,
            "vent": controls.vents,
        }
        for fitting, zones in fitted.items():
            for zone in zones:
                self.fittings.setdefault(zone, {})[fitting] = None
        self.doors[console] = [border for border in self._borders(controls.doors) if border.is_door]
        by_doors = [zone for border in self.doors[console] for zone in border.between]
        by_fittings = [zone for zones in fitted.values() for zone in zones]
        self.zones[console] = list(dict.fromkeys((*by_fittings, *controls.gas, *gun_zones, *by_doors)))

    def _borders(self, ways: Iterable[tuple[ZoneId, ...]]) -> Iterable[Border]:
        named = (border for near, *far in ways for to, border in self._exits[near].items() if not far or to in far)
        return {border.id: border for border in named}.values()
