"""A finished game with nothing hidden: the fates, the agendas, where everyone really was, and the enemies' side."""

from collections.abc import Iterator
from itertools import product

from msgspec import Struct

from engine.core import Noun, Outcome, Phrase, ZoneId, place, say
from engine.narration import Line
from engine.world import AgendaView, BorderView, ZoneView

_ENCOUNTERS = ("fight-began", "discovered", "threatened", "encounter-began")
"""Events that put an enemy on the crew, though it may be gone by the end of the Turn."""


class Ending(Struct, frozen=True):
    id: str
    outcome: Outcome
    title: str


class Fate(Struct, frozen=True):
    name: Noun
    status: str
    zone: Noun
    turned: bool
    epilogue: str


class Position(Struct, frozen=True):
    who: Noun
    zone: ZoneId
    crew: bool
    hostile: bool
    """As the scenario casts them, or because they have turned."""
    doing: Phrase | None = None
    """An NPC's state, once it has had one to tell of."""


class Hazard(Struct, frozen=True):
    zone: ZoneId
    what: tuple[Phrase, ...]
    air: str | None
    """`vacuum`, `gas` or `fire`, if one that spreads is there."""


class Frame(Struct, frozen=True):
    turn: int
    positions: tuple[Position, ...]
    """At the end of the Turn."""
    lines: tuple[Line, ...]
    """What any seat was told in it."""
    thoughts: tuple[Line, ...] = ()
    """What the enemies did and learnt in it, and why."""
    doors: tuple[str, ...] = ()
    """The state of each of the debrief's borders, in order. Empty for a Turn played before these were recorded."""
    hazards: tuple[Hazard, ...] = ()


class EnemyStory(Struct, frozen=True):
    who: Noun
    lines: tuple[Phrase, ...]
    """What led it, how near it came, and what it learnt."""


class Debrief(Struct, frozen=True):
    ending: Ending
    text: str
    length: Phrase
    """In Turns or, for a whole campaign, in missions."""
    fates: tuple[Fate, ...]
    agendas: tuple[AgendaView, ...]
    zones: tuple[ZoneView, ...]
    borders: tuple[BorderView, ...]
    frames: tuple[Frame, ...]
    toll: Phrase
    """How many came through."""
    turning_points: tuple[Phrase, ...]
    seed: str
    enemies: tuple[EnemyStory, ...] = ()

    @property
    def close_calls(self) -> Phrase | None:
        """The Turns in which the crew met an enemy, or that ended with one next door, whether or not they knew it."""
        ways = {frozenset(border.between) for border in self.borders}

        def is_close(frame: Frame) -> bool:
            crew = {one.zone for one in frame.positions if one.crew and not one.hostile}
            foes = {one.zone for one in frame.positions if one.hostile}
            met = any(line.kind in _ENCOUNTERS for line in frame.lines)
            return met or any(one == other or frozenset((one, other)) in ways for one, other in product(crew, foes))

        turns = [frame.turn for frame in self.frames if is_close(frame)]
        return say("debrief-close-calls", count=len(turns), first=turns[0]) if turns else None


def summary(debrief: Debrief) -> Iterator[Phrase]:
    yield say("debrief-result", title=debrief.ending.title, outcome=debrief.ending.outcome, length=debrief.length)
    for fate in debrief.fates:
        yield say("debrief-epilogue", text=fate.epilogue)
    if debrief.turning_points:
        yield say("debrief-turning-points")
        yield from debrief.turning_points
    if calls := debrief.close_calls:
        yield calls
    for story in debrief.enemies:
        yield say("debrief-enemy", who=story.who)
        yield from story.lines
    for agenda in debrief.agendas:
        done = "yes" if agenda.done else "no"
        yield say("debrief-agenda", who=Noun("actors", agenda.actor), text=agenda.text, done=done)
    yield say("ending-seed", seed=debrief.seed)


def whereabouts(frame: Frame) -> Iterator[Phrase]:
    for zone in dict.fromkeys(position.zone for position in frame.positions):
        who = tuple(position.who for position in frame.positions if position.zone == zone)
        yield say("debrief-position", who=who, zone=place(zone))


def map_changes(debrief: Debrief, before: Frame | None, frame: Frame) -> Iterator[Phrase]:
    """The doors and hazards that differ from the frame before, for a replay that has no map."""
    for border, old, new in zip(debrief.borders, before.doors if before else (), frame.doors, strict=False):
        if old != new:
            one, other = border.between
            yield say("replay-door", zone=place(one), other=place(other), state=new)
    old_hazards = before.hazards if before else ()
    for hazard in frame.hazards:
        if hazard not in old_hazards:
            yield say("map-hazard", zone=place(hazard.zone), what=hazard.what)
    for hazard in old_hazards:
        if all(hazard.zone != other.zone for other in frame.hazards):
            yield say("replay-hazard-gone", zone=place(hazard.zone))
