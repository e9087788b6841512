"""How a bot works consoles: to clear its way, to draw an enemy off, and to trap one."""

from collections import Counter
from collections.abc import Iterable

from engine.ai.crew.option_lookup import Menu
from engine.ai.crew.safe_routes import KnownMap
from engine.core import Option, Purpose, ZoneId

TRAP_TURNS = 8
"""Turns that it spends at consoles, in all, trying to trap an enemy."""
TURNS_LEFT_EACH = 12
"""Each Turn at a console needs this many left on every countdown. With fewer left, it springs no trap."""
VENT_TURNS = 3
"""Turns that it keeps a vent open."""
CALL_INTERVAL = 3
"""Turns between one use of a speaker and the next."""
TRIES = 2


class ConsoleOperator:
    def __init__(self) -> None:
        self._tries: Counter[str] = Counter()
        self._returns: Counter[ZoneId] = Counter()
        self._trap_turns: set[int] = set()
        self._watched = 0
        self._called = -CALL_INTERVAL
        self._sealed: dict[ZoneId, int] = {}
        """The zones that it has sealed or vented, each with the last Turn in which it did."""

    def note(self, turn: int, pick: Option) -> None:
        if pick.purpose is not Purpose.CONTROL:
            return
        zone = pick.id.partition(":")[2]
        self._tries[pick.id] += 1
        if pick.verb == "camera":
            self._watched = turn
        elif pick.verb == "speaker":
            self._called = turn
        elif pick.verb in ("seal", "vent"):
            self._sealed[zone] = turn
        elif pick.verb == "unseal":
            self._sealed.pop(zone, None)

    def work(self, outlook: KnownMap, menu: Menu) -> Option | None:
        """What is worth doing at a console where it happens to be."""
        controls = {option.id: option for option in menu.every(Purpose.CONTROL)}
        if not controls:
            return None
        advised = (option for option in controls.values() if option.merit > 0 and not self._tries[option.id])
        return self._spring_trap(outlook, menu, controls) or self._bait(outlook, menu, controls) or next(advised, None)

    def draw_off(self, outlook: KnownMap, menu: Menu, feared: set[ZoneId]) -> Option | None:
        """Sounds a speaker away from the crew and from what it fears, but near enough to be heard there."""
        if outlook.view.turn - self._called < CALL_INTERVAL:
            return None
        in_earshot = outlook.around(outlook.around(feared)) - feared - outlook.around(_crew_zones(outlook))
        return _first({one.id: one for one in menu.every(Purpose.CONTROL)}, "speaker", sorted(in_earshot))

    def unblock(self, menu: Menu) -> Option | None:
        """With no way on, tries whatever this console can open or power, the least tried first."""
        remedies = [one for one in menu.every(Purpose.CONTROL) if one.verb in ("power", "refill", "remote-unlock")]
        remedy = min(remedies, key=lambda one: self._tries[one.id], default=None)
        return remedy if remedy and self._tries[remedy.id] < TRIES else None

    def way_back(self, outlook: KnownMap, menu: Menu) -> Option | None:
        """Heads for a console that it knows of."""
        here = outlook.me.zone
        consoles = {zone.id for zone in outlook.view.zones if any(one.kind == "console" for one in zone.fixtures)}
        route = outlook.route(lambda zone: zone in consoles and zone != here and self._returns[zone] < TRIES)
        if not route:
            return None
        self._returns[route[0]] += len(route) == 1
        return menu.toward(route[0])

    def _spring_trap(self, outlook: KnownMap, menu: Menu, controls: dict[str, Option]) -> Option | None:
        """Seals and vents a zone that holds an enemy and none of the crew, and opens it up again afterwards."""
        turn, blips = outlook.view.turn, {blip.zone for blip in outlook.view.blips if not blip.age}
        held = outlook.danger | blips | self._sealed.keys()
        for zone in sorted(held - _crew_zones(outlook)) if _patience(outlook) else ():
            vent = controls.get(f"vent:{zone}") if outlook.view.systems.air_reserve else None
            step = controls.get(f"seal:{zone}") or (vent if _is_airtight(outlook, zone) else None)
            if vent and step and not self._tries[vent.id] and self._tries[step.id] < TRIES:
                return step
        for zone, since in self._sealed.items():
            if step := controls.get(f"refill:{zone}") or controls.get(f"unseal:{zone}"):
                return step if turn - since >= VENT_TURNS else menu.idle()
        return None

    def _bait(self, outlook: KnownMap, menu: Menu, controls: dict[str, Option]) -> Option | None:
        """Looks at the cameras and, if an enemy is about, calls it into a zone that can be vented."""
        view = outlook.view
        is_threatened = outlook.me.zone in outlook.around(outlook.threatened)
        if is_threatened or len(self._trap_turns) >= _patience(outlook):
            return None
        camera = next((option for option in controls.values() if option.verb == "camera"), None)
        empty = [
            zone.id for zone in view.zones if zone.id not in _crew_zones(outlook) and f"vent:{zone.id}" in controls
        ]
        speaker = _first(controls, "speaker", empty) if camera and (outlook.foes or view.blips or view.sounds) else None
        if camera and self._watched != view.turn and (speaker or not self._watched):
            return camera
        if speaker is None:
            return None
        self._trap_turns.add(view.turn)
        return speaker if view.turn - self._called >= CALL_INTERVAL else menu.idle()


def _patience(outlook: KnownMap) -> int:
    return min([TRAP_TURNS, *(meter.value // TURNS_LEFT_EACH for meter in outlook.countdowns)])


def _first(controls: dict[str, Option], verb: str, zones: Iterable[ZoneId]) -> Option | None:
    return next(filter(None, (controls.get(f"{verb}:{zone}") for zone in zones)), None)


def _crew_zones(outlook: KnownMap) -> set[ZoneId]:
    return {mate.zone for mate in (outlook.me, *outlook.friends)}


def _is_airtight(outlook: KnownMap, zone: ZoneId) -> bool:
    ways = (border for border in outlook.view.borders if zone in border.between)
    return all(way.kind in ("duct", "lift") or way.state not in ("open", "broken") for way in ways)
