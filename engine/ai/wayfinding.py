"""Routes and dangers, over what a seat knows of the map."""

from collections.abc import Callable, Collection
from functools import cached_property

from engine.core.ids import ZoneId
from engine.view import ContactView, CrewView, View
from engine.world.chart import find_route

_BARRED = ("locked", "welded", "sealed")


class Outlook:
    """A view, read as the acting character would read it."""

    def __init__(self, view: View, shunned: Collection[ZoneId] = ()) -> None:
        """`shunned` zones are known to be deadly, and no route leads into them."""
        self.view = view
        self._shunned = shunned
        self.me: CrewView = next(mate for mate in view.crew if mate.id == view.actor)
        self.friends = [mate for mate in view.crew if mate is not self.me and mate.status in ("up", "down")]
        self.foes: list[ContactView] = [foe for foe in view.contacts if foe.hostile and foe.status == "up"]

    @cached_property
    def exits(self) -> dict[ZoneId, list[ZoneId]]:
        return self.exits_but(*_BARRED)

    def exits_but(self, *barred: str) -> dict[ZoneId, list[ZoneId]]:
        """Leaves out borders in these states or of these kinds. Ducts come last, since they are slow."""
        exits: dict[ZoneId, list[ZoneId]] = {zone.id: [] for zone in self.view.zones}
        for border in sorted(self.view.borders, key=lambda border: border.kind == "duct"):
            if (border.has_key or border.state not in barred) and border.kind not in barred:
                one, other = border.between
                exits[one].append(other)
                exits[other].append(one)
        return exits

    @property
    def sighted(self) -> set[ZoneId]:
        """Where an enemy has just been seen."""
        return {foe.zone for foe in self.foes if foe.age <= 1}

    @property
    def traced(self) -> set[ZoneId]:
        """Where something has just been tracked or heard. A blip on one of the crew is taken for them."""
        view = self.view
        apart = {mate.zone for mate in self.friends} - {view.zone}
        blips = (blip.zone for blip in view.blips if blip.age <= min(1, view.last_ping or 0))
        sounds = (sound.zone for sound in view.sounds if sound.age <= 1 and sound.zone not in apart)
        return {*blips} - {view.zone, *apart} | {*sounds}

    def around(self, zones: Collection[ZoneId]) -> set[ZoneId]:
        return {*zones, *(beside for zone in zones for beside in self.exits[zone])}

    def route(
        self, arrived: Callable[[ZoneId], bool], avoid: Collection[ZoneId] = (), *, ducts: bool = True
    ) -> list[ZoneId] | None:
        """To the nearest zone that will do."""
        exits = self.exits if ducts else self.exits_but(*_BARRED, "duct")
        barred = {*avoid, *self._shunned}
        return find_route(self.view.zone, arrived, lambda zone: [far for far in exits[zone] if far not in barred])
