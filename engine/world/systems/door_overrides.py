"""Doors that an enemy has locked from afar. Each unlocks by itself, so that none can make a game unwinnable."""

from engine.core import Event, Noun
from engine.model.places import Border
from engine.world.doors import set_door, tell_both_sides
from engine.world.world import World

OVERRIDE_TURNS = 2


class DoorOverridden(Event, frozen=True, tag="door-overridden"):
    tone = "danger"
    zone: Noun
    """The zone beyond it."""


class OverrideEnded(Event, frozen=True, tag="override-ended"):
    zone: Noun


def override_door(world: World, border: Border) -> None:
    world.state.systems.overrides[border.id] = world.state.turn + OVERRIDE_TURNS
    set_door(world, border, "locked", already_told=tell_both_sides(world, border, DoorOverridden))


def end_overrides(world: World) -> None:
    overrides = world.state.systems.overrides
    for border in world.scenario.borders if overrides else ():
        if border.id in overrides and overrides[border.id] <= world.state.turn:
            del overrides[border.id]
            if world.door(border).state == "locked":
                set_door(world, border, "shut", already_told=tell_both_sides(world, border, OverrideEnded))
