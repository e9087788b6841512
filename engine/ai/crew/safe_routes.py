"""Routes and dangers on the part of the map that a seat knows."""

from collections.abc import Callable, Collection
from functools import cached_property
from itertools import pairwise

from engine.core import ZoneId
from engine.world.brief_view import AnyView
from engine.world.pathfinding import cheapest_route
from engine.world.view import ContactView, CrewView, Meter

CRAWL = 3
"""The cost of a crawl in moves: it takes a whole Turn, and often the rest of the one before."""


class KnownMap:
    """Works out routes and threats for a view's acting character."""

    def __init__(self, view: AnyView, shunned: Collection[ZoneId] = ()) -> None:
        """`shunned` zones are known to be deadly, and no route leads into them."""
        self.view = view
        self._shunned = shunned
        self.me: CrewView = next(mate for mate in view.crew if mate.id == view.actor)
        self.friends = [mate for mate in view.crew if mate is not self.me and mate.status in ("up", "down")]
        self.foes: list[ContactView] = [foe for foe in view.contacts if foe.hostile and foe.status == "up"]

    @cached_property
    def exits(self) -> dict[ZoneId, list[ZoneId]]:
        return self.exits_but("locked", "welded", "sealed", "refused")

    def exits_but(self, *barred: str) -> dict[ZoneId, list[ZoneId]]:
        """Each zone's exits, without borders in the `barred` states unless the crew have the key.

        `refused` stands for the exits that the story refuses.
        """
        exits: dict[ZoneId, list[ZoneId]] = {zone.id: [] for zone in self.view.zones}
        for border in self.view.borders:
            state = border.state
            if (state in barred and not border.has_key) or (state == "unpowered" and border.kind == "lift"):
                continue
            one, other = border.between
            refused = border.refused and "refused" in barred
            if not (refused and other in border.refused):
                exits[one].append(other)
            if not (refused and one in border.refused):
                exits[other].append(one)
        return exits

    @property
    def danger(self) -> set[ZoneId]:
        """The zones where an enemy was seen in this Turn."""
        return {foe.zone for foe in self.foes if foe.age == 0}

    @property
    def sighted(self) -> set[ZoneId]:
        """The zones where an enemy was seen in this Turn or the last."""
        return {foe.zone for foe in self.foes if foe.age <= 1}

    @property
    def traced(self) -> set[ZoneId]:
        """The zones with a recent blip or sound, except those that a crew member's position explains."""
        view = self.view
        apart = {mate.zone for mate in self.friends} - {view.zone}
        blips = (blip.zone for blip in view.blips if blip.age <= min(1, view.last_ping or 0))
        sounds = (sound.zone for sound in view.sounds if sound.age <= 1 and sound.zone not in apart)
        return {*blips} - {view.zone, *apart} | {*sounds}

    @property
    def threatened(self) -> set[ZoneId]:
        return self.sighted | self.traced

    @property
    def countdowns(self) -> list[Meter]:
        return [meter for meter in self.view.board.meters if meter.id.startswith("timer:")]

    def around(self, zones: Collection[ZoneId]) -> set[ZoneId]:
        return {*zones, *(beside for zone in zones for beside in self.exits[zone])}

    def route(self, arrived: Callable[[ZoneId], bool], avoid: Collection[ZoneId] = ()) -> list[ZoneId] | None:
        """The quickest route to a zone for which `arrived` is true."""
        if arrived(self.view.zone):  # as a companion usually has, who then needs no map
            return []
        barred, exits, crawls = {*avoid, *self._shunned}, self.exits, self._crawls

        def costs(zone: ZoneId) -> dict[ZoneId, int]:
            return {far: CRAWL if (zone, far) in crawls else 1 for far in exits[zone] if far not in barred}

        return cheapest_route(self.view.zone, arrived, costs)

    def cost(self, route: list[ZoneId]) -> int:
        return sum(CRAWL if step in self._crawls else 1 for step in pairwise([self.view.zone, *route]))

    @cached_property
    def _crawls(self) -> set[tuple[ZoneId, ZoneId]]:
        view = self.view
        ducts = [border.between for border in view.borders if border.kind == "duct"]
        tight = [(near, zone.id) for zone in view.zones if "cramped" in zone.features for near in self.exits[zone.id]]
        return {*ducts, *((other, one) for one, other in ducts), *tight}
