"""The symbols on a deck plan. Each has a shape of its own, so that none relies on colour."""

from collections import defaultdict
from typing import NamedTuple

from engine.core import ZoneId
from engine.narration import Narrator
from engine.world import BorderView, ContactView, CrewView, FixtureView, Trace, View, ZoneView
from ui.tui.themes import BRIGHT, CUE, DANGER, GLOW, GOOD, QUIET, TEXT, TIP


class Mark(NamedTuple):
    sign: str
    ink: str


ACTOR = Mark("@", BRIGHT)
ENEMY = Mark("!", f"reverse {DANGER}")
FALLEN = Mark("z", CUE)
LAST_SEEN = Mark("?", DANGER)
STRANGER = Mark("&", TIP)
BODY = Mark("†", QUIET)
SOUND = Mark("≈", CUE)
HAZARD = Mark("∆", DANGER)
GOAL = Mark("★", GOOD)
ITEMS = Mark("•", TEXT)
AIR = {"vacuum": Mark("∅", DANGER), "gas": Mark("§", DANGER), "fire": Mark("♨", DANGER)}
FIXTURES = {
    "console": Mark("≡", TIP),
    "turret": Mark("¬", GLOW),
    "device": Mark("¤", GOOD),
    "camera": Mark("°", QUIET),
    "speaker": Mark("♪", QUIET),
    "vent": Mark("¦", QUIET),
}
"""An alarm is drawn as a speaker."""
DEAD_FIXTURE = Mark("¯", QUIET)
BLIPS = (Mark("◉", DANGER), Mark("◎", CUE), Mark("○", QUIET))
"""By age in Turns."""
PRESSING = (ACTOR, ENEMY, LAST_SEEN, *BLIPS[:2], GOAL)
UP, DOWN = Mark("▲", GLOW), Mark("▼", GLOW)
LIFT = Mark("↕", GLOW)

DOORS = {
    ("door", "open"): Mark("□", QUIET),
    ("door", "shut"): Mark("■", GLOW),
    ("hatch", "open"): Mark("◇", QUIET),
    ("hatch", "shut"): Mark("◆", GLOW),
    ("lift", "open"): LIFT,
}
BARRIERS = {
    "locked": Mark("⊠", CUE),
    "welded": Mark("#", CUE),
    "sealed": Mark("×", DANGER),
    "broken": Mark("%", DANGER),
    "barricaded": Mark("╳", CUE),
    "unpowered": Mark("÷", CUE),
}

Marks = dict[ZoneId, list[Mark]]


def door(border: BorderView) -> Mark | None:
    return (
        BARRIERS.get(border.state)
        or (BARRIERS["sealed"] if border.refused else None)
        or DOORS.get((border.kind, border.state))
    )


def toward(deck: int, from_deck: int) -> Mark:
    return UP if deck < from_deck else DOWN


def blip(trace: Trace) -> Mark:
    return BLIPS[min(trace.age, len(BLIPS) - 1)]


def hazard(zone: ZoneView) -> Mark:
    return AIR.get(zone.air or "", HAZARD)


def fixture(one: FixtureView) -> Mark:
    if one.state in ("off", "unpowered", "wrecked"):
        return DEAD_FIXTURE
    mark = FIXTURES["speaker" if one.kind == "klaxon" else one.kind]
    return Mark(mark.sign, f"reverse {DANGER}") if one.state == "active" else mark


def crewmate(name: str) -> Mark:
    return Mark(name[:1].upper(), f"bold {TEXT}")


def crew_member(mate: CrewView, view: View, words: Narrator) -> Mark:
    return BODY if mate.status == "dead" else ACTOR if mate.id == view.actor else crewmate(words.say(mate.name))


def contact(other: ContactView) -> Mark:
    if other.status == "dead":
        return BODY
    if other.hostile and other.status == "down":
        return FALLEN
    return STRANGER if not other.hostile else ENEMY if other.in_sight else LAST_SEEN


def marks_of(view: View, words: Narrator) -> Marks:
    """What is known to be in each zone, the most urgent first, since a small room cannot show it all."""
    marks: Marks = defaultdict(list)
    marks[view.zone].append(ACTOR)
    for other in view.contacts:
        if other.status != "gone":
            marks[other.zone].append(contact(other))
    for place in view.zones:
        if place.hazards or place.air:
            marks[place.id].append(hazard(place))
    explained = {other.zone for other in view.contacts if other.in_sight}
    for trace in view.blips:
        if not trace.age or trace.zone not in (view.zone, *explained):
            marks[trace.zone].append(blip(trace))
    for zone in dict.fromkeys(trace.zone for trace in view.sounds if trace.zone not in explained):
        marks[zone].append(SOUND)
    for mate in view.crew:
        if mate.id != view.actor and mate.status != "gone":
            marks[mate.zone].append(crew_member(mate, view, words))
    for zone in dict.fromkeys(goal.zone for goal in view.objectives if goal.state == "open" and goal.zone):
        marks[zone].append(GOAL)
    for place in view.zones:
        if place.items:
            marks[place.id].append(ITEMS)
        for mark in dict.fromkeys(map(fixture, place.fixtures)):
            marks[place.id].append(mark)
    return marks


LEGEND = {
    "actor": ACTOR,
    "crew": crewmate("A"),
    "enemy": ENEMY,
    "fallen": FALLEN,
    "last-seen": LAST_SEEN,
    "stranger": STRANGER,
    "body": BODY,
    "blip": BLIPS[0],
    "old-blip": Mark(BLIPS[1].sign + BLIPS[2].sign, CUE),
    "sound": SOUND,
    "goal": GOAL,
    "hazard": HAZARD,
    "items": ITEMS,
    "open": Mark("□◇", QUIET),
    "shut": Mark("■◆", GLOW),
    **{state: BARRIERS[state] for state in ("locked", "welded", "sealed", "broken")},
    "duct": Mark("┄┄", QUIET),
    "decks": Mark(UP.sign + DOWN.sign, GLOW),
    "unvisited": Mark("┌╌", QUIET),
}
SYSTEMS_LEGEND = {
    **AIR,
    **FIXTURES,
    "dead-fixture": DEAD_FIXTURE,
    "lift": LIFT,
    "barricaded": BARRIERS["barricaded"],
    "unpowered": BARRIERS["unpowered"],
}
"""Each is explained only while it is on the map."""
