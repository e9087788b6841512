"""A scenario's full deck plan, secrets included, as data for drawing."""

from dataclasses import dataclass
from string import ascii_lowercase

from engine.core import Noun, place
from engine.loading import Parts
from engine.model import Border, Effect
from engine.narration import Narrator
from engine.text import printable
from engine.world import Adventure

KINDS = ("open", "door", "hatch", "duct", "lift", "wall", "locked", "sealed")
"""The styles in which a border can be drawn."""
SIGNS = {
    "things": "*",
    "hazard": "%",
    "later-hazard": "&",
    "console": "=",
    "turret": "T",
    "camera": "c",
    "speaker": "s",
    "vent": "v",
    "gas": "g",
    "circuit": "p",
}


@dataclass(frozen=True, slots=True)
class Room:
    id: str
    name: str
    column: int
    row: int
    deck: int
    crew: tuple[str, ...]
    npcs: tuple[str, ...]
    signs: tuple[str, ...]
    """The keys of `SIGNS` that apply to it."""


@dataclass(frozen=True, slots=True)
class Link:
    one: Room
    other: Room
    kind: str

    @property
    def joins_decks(self) -> bool:
        return self.one.deck != self.other.deck


@dataclass(frozen=True, slots=True)
class Plan:
    title: str
    decks: dict[str, list[Room]]
    """Each deck's rooms, by heading. The heading is empty if there is only one deck."""
    links: list[Link]
    legend: dict[str, str]
    """The legend's label for each kind of border, for `crew` and `npcs`, and for each sign."""
    stairs: str
    """The legend's label for a border between decks."""

    @property
    def lettered(self) -> dict[Link, str]:
        """A letter for each link between decks. It marks both ends, since a line would cross half the plan."""
        between_decks = (link for link in self.links if link.joins_decks)
        return {link: ascii_lowercase[at % 26] + str(at // 26 or "") for at, link in enumerate(between_decks)}


def plan_of(adventure: Adventure, narrator: Narrator) -> Plan:
    scenario, spots = adventure.scenario, adventure.zone_map.spots
    starts: dict[tuple[str, str | None], list[str]] = {}
    for id_, member in scenario.crew.items():
        starts.setdefault(("crew", member.zone), []).append(narrator.say(Noun("actors", id_)))
    for id_, npc in scenario.npcs.items():
        for zone in npc.somewhere_in or (npc.zone,):
            starts.setdefault(("npcs", zone), []).append(
                narrator.say(Noun("actors", id_)) + "?" * bool(npc.somewhere_in)
            )
    endangered = {effect.endangered_zone for _, effect in Parts(scenario).of(Effect)}
    rooms: dict[str, Room] = {}
    decks: dict[str, list[Room]] = {}
    numbers = sorted({spot.deck for spot in spots.values()})
    for deck in numbers:
        here = {id_: spot for id_, spot in spots.items() if spot.deck == deck}
        columns, rows = _ranks({spot.x for spot in here.values()}), _ranks({spot.y for spot in here.values()})
        for id_, spot in here.items():
            crew, npcs = (tuple(starts.get((side, id_), ())) for side in ("crew", "npcs"))
            name = " ".join(narrator.say(place(id_)).split())
            signs = _signs(adventure, id_, is_endangered=id_ in endangered)
            rooms[id_] = Room(printable(id_), name, columns[spot.x], rows[spot.y], deck, crew, npcs, signs)
        decks[narrator.text("map-deck", deck=deck) if len(numbers) > 1 else ""] = [rooms[id_] for id_ in here]
    links = [
        Link(rooms[border.between[0]], rooms[border.between[1]], _kind(border, adventure))
        for border in scenario.borders
    ]
    shown = [*(kind for kind in KINDS if any(link.kind == kind for link in links)), "crew", "npcs"]
    shown += [sign for sign in SIGNS if any(sign in room.signs for room in rooms.values())]
    legend = {kind: narrator.text("map-key", kind=kind) for kind in shown}
    return Plan(narrator.say(scenario.title), decks, links, legend, narrator.text("map-key", kind="stairs"))


def _signs(adventure: Adventure, zone: str, *, is_endangered: bool) -> tuple[str, ...]:
    air, wiring = adventure.scenario.air, adventure.zone_map.wiring
    fitted = wiring.fittings.get(zone, {})
    has = {
        "things": adventure.zone_map.things[zone],
        "hazard": adventure.scenario.zones[zone].is_hazardous or zone in (*air.vacuum, *air.gas, *air.fire),
        "later-hazard": is_endangered,
        "console": zone in wiring.consoles,
        "turret": zone in wiring.turrets,
        "camera": "camera" in fitted,
        "speaker": "speaker" in fitted or "klaxon" in fitted,
        "vent": "vent" in fitted,
        "gas": any(thing.controls and zone in thing.controls.gas for thing in adventure.scenario.things.values()),
        "circuit": any(zone in circuit.lights for circuit in adventure.scenario.circuits.values()),
    }
    return tuple(sign for sign in SIGNS if has[sign])


def _ranks(coordinates: set[int]) -> dict[int, int]:
    """Renumbers coordinates from 0, removing empty rows or columns."""
    return {coordinate: rank for rank, coordinate in enumerate(sorted(coordinates))}


def _kind(border: Border, adventure: Adventure) -> str:
    zones, (one, other) = adventure.scenario.zones, border.between
    has_condition = border.opens_when or other in zones[one].exit_to or one in zones[other].exit_to
    if has_condition and border.kind != "wall":
        return "sealed"
    return "locked" if border.is_door and border.state in ("locked", "welded") else border.kind
