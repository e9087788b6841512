"""How sound spreads, and who hears it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from engine.core import SeatId, ZoneId, place
from engine.model.places import Border
from engine.world.doors import is_open
from engine.world.enemy_senses import hear
from engine.world.events import Heard, Reconsidered, SoundMoved
from engine.world.pathfinding import best_first
from engine.world.state import Actor, Sighting
from engine.world.surroundings import is_airless
from engine.world.world import World

Sound = Literal[
    "steps",
    "creature",
    "machine",
    "duct",
    "clatter",
    "crash",
    "battering",
    "shots",
    "scream",
    "blast",
    "alarm",
    "decompression",
    "lift",
    "tremor",
]
Volume = Literal["ordinary", "running", "loud"]

_WALL, _SHUT_DOOR = 3, 2  # counted as this many open zones
_RANGES = ("here", "near", "far")
FOOTFALLS = ("steps", "creature", "machine", "duct")

_Rank = tuple[int, int, ZoneId, ZoneId]
"""Cost and distance so far, then the zone and the one before it, to break ties."""


class Audible(NamedTuple):
    distance: int
    toward: ZoneId
    """The neighbouring zone that it seems to come from."""


def spread(world: World, zone: ZoneId, reach: int) -> dict[ZoneId, Audible]:
    """The zones where a sound is heard. Doors muffle it, but it always reaches the next zone."""

    def expand(near: ZoneId, rank: _Rank) -> Iterator[tuple[ZoneId, _Rank]]:
        spent, distance, _, _ = rank
        for far, border in world.zone_map.borders[near].items():
            cost = spent + (_WALL if border.kind == "wall" else 1 if is_open(world, border) else _SHUT_DOOR)
            if cost <= reach or (near == zone and reach and border.kind != "wall"):
                yield far, (cost, distance + 1, far, near)

    return {far: Audible(rank[1], near) for far, rank, near in best_first([(zone, (0, 0, zone, zone))], expand)}


def make_noise(
    world: World, zone: ZoneId, volume: Volume, sound: Sound, source: Actor | None = None, *, lure: bool = False
) -> None:
    """Enemies who hear the noise investigate. Crew who cannot see its source are told its direction.

    A `lure` is a noise made to mislead, which an enemy can learn to ignore.
    """
    rules = world.scenario.rules
    reach = {"ordinary": rules.ordinary_noise, "running": rules.running_noise, "loud": rules.loud_noise}
    heard = spread(world, zone, reach[volume])
    fighters = world.state.fight.fighters if world.state.fight else []
    for npc in world.npcs():
        listening = npc.side == "hostile" and npc.up and npc is not source and npc.id not in fighters
        if listening and npc.mind and npc.zone in heard and (fighters or source is None or source.side != "hostile"):
            hear(world, npc, npc.mind, zone, lure=lure)
    if fight := world.state.fight:
        outside = [mate.id for mate in world.crew() if mate.zone in heard and mate.up and mate.id not in fighters]
        fight.heard += [id_ for id_ in outside if id_ not in fight.heard + fight.invited]
    _tell_crew(world, zone, heard, sound, source)


def footfall(world: World, npc: Actor, border: Border) -> None:
    """Lets nearby crew hear an NPC cross a border. Ducts carry sound further than rooms."""
    nature = world.nature(npc)
    gait: Sound = "machine" if nature.is_machine else "creature" if nature.creature else "steps"
    sound: Sound = "duct" if border.kind == "duct" else gait
    reach = world.scenario.rules.ordinary_noise + (sound == "duct")
    earshot = world.zone_map.within(npc.zone, reach)
    if not nature.tiny and any(mate.zone in earshot for mate in world.crew()):
        _tell_crew(world, npc.zone, spread(world, npc.zone, reach), sound, npc)


def _tell_crew(world: World, zone: ZoneId, heard: dict[ZoneId, Audible], sound: Sound, source: Actor | None) -> None:
    """Tells each seat once, from its nearest listener's position, unless it saw what made the sound."""
    listeners = sorted((mate for mate in world.observers() if mate.zone in heard), key=lambda mate: heard[mate.zone])
    told: list[str] = []
    in_same_zone = [mate for mate in listeners if heard[mate.zone].distance == 0]
    aware = world.onlookers(source) if source else world.seats_with(in_same_zone)
    for listener in listeners:
        distance, toward = heard[listener.zone]
        seats = [seat for seat in world.seats_with([listener]) if seat not in told and seat not in aware]
        told += seats
        sensed = _as_sensed(world, sound, zone, listener.zone)
        own = world.nature(source).sounds if source and seats and sensed in ("steps", "creature", "machine") else ()
        words = own[world.dice.rotate("sounds") % len(own)] if own else ""
        if (
            source
            and distance
            and sound in FOOTFALLS
            and sound != "steps"
            and _is_beside_another(world, listener, source)
        ):
            world.emit(SoundMoved(f"other-{_RANGES[min(distance, 2)]}", place(toward)), seats)
        elif source and distance == 1 and sound in FOOTFALLS:
            _tell_course(world, source, listener, seats)
        world.emit(Heard("own" if own else sensed, place(toward), _RANGES[min(distance, 2)], words), seats)
        for seat in seats:
            remember_sound(world, seat, toward)
        if source:
            world.cue(source)
    for listener in listeners:
        if told and heard[listener.zone].distance <= 1 and not (source and source.side != "hostile"):
            think_again(world, listener)


def _is_beside_another(world: World, listener: Actor, mover: Actor) -> bool:
    """Whether a player has one of its kind in plain sight beside them, to which its sound would be put down."""
    here = (one for one in world.in_zone(listener.zone) if one.kind == mover.kind and one.up and not one.hidden)
    return world.is_played(listener) and any(one is not mover for one in here)


def _tell_course(world: World, mover: Actor, listener: Actor, seats: list[SeatId]) -> None:
    """Says that it has moved, where its sound alone would seem at odds with what was just sensed."""
    state = world.state
    is_alone = not any(one.side == "hostile" and one.up and not one.hidden for one in world.in_zone(listener.zone))
    for seat in seats if mover.side != "crew" else ():
        sounds = state.seats[seat].knows.sounds
        was_sensed = any(old.zone == listener.zone and old.turn >= state.turn - 1 for old in sounds)
        if was_sensed and mover.came_from == listener.zone and listener.up and world.is_played(listener):
            world.emit(SoundMoved("left", place(mover.zone)), [seat])
        elif is_alone and _is_unexpected(world, seat, mover) and world.once_this_turn(f"told-arrival:{seat}"):
            world.emit(SoundMoved("come", place(mover.zone)), [seat])


def _is_unexpected(world: World, seat: SeatId, mover: Actor) -> bool:
    """Whether, in this Turn, a camera has shown its zone empty or it has been seen to go somewhere else."""
    state, seen = world.state, world.state.seats[seat].knows.sightings.get(mover.id)
    has_gone_on = seen is not None and seen.turn == state.turn and seen.zone != mover.came_from
    return has_gone_on or f"seen-empty:{seat}:{mover.zone}" in state.this_turn


def _as_sensed(world: World, sound: Sound, made_in: ZoneId, heard_in: ZoneId) -> Sound:
    """Vacuum leaves only a tremor. A blast or a rush of air may be what has just emptied the zone, so it is heard."""
    is_muted = is_airless(world, made_in) and sound not in ("blast", "decompression")
    return "tremor" if is_muted or is_airless(world, heard_in) else sound


def think_again(world: World, actor: Actor) -> None:
    """Cancels the action that someone had planned for their next Turn, because of a sign of danger."""
    if actor.plan:
        actor.plan = None
        world.emit(Reconsidered(actor.noun))


def remember_sound(world: World, seat: SeatId, zone: ZoneId) -> None:
    sounds = world.state.seats[seat].knows.sounds
    sounds[:] = [old for old in sounds if old.zone != zone] + [Sighting(zone, world.state.turn)]
