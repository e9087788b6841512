"""Picking up, dropping and handing over items. The caller charges any cost."""

from collections.abc import Sequence

from engine.core import ZoneId
from engine.world.events import Dropped, FoundMissing, Handed, LampSwitched, Took, TookFrom
from engine.world.sight import look_around
from engine.world.state import Actor, Gear
from engine.world.world import World


def pick_up(world: World, actor: Actor, gear: Gear) -> None:
    world.floor(actor.zone).remove(gear)
    if gear.taken_by:
        _reach_for_missing(world, actor, gear)
        return
    actor.gear.append(gear)
    world.emit(_took(world, actor, gear))
    look_around(world)
    world.note("took", [actor], subject=gear.kind)


def _took(world: World, actor: Actor, gear: Gear) -> Took:
    """The owner is named only if they are there to see it, or the event would give away more than the deed."""
    which, owner = which_one(world, actor, gear), world.actors.get(gear.dropped_by or "")
    if which == "alike" and owner is actor:
        return Took(actor.noun, gear.noun, "own")
    present = (mate for mate in world.crew() if mate.zone == actor.zone and not mate.away)
    if owner and which == "alike" and not actor.away and owner in present:
        return Took(actor.noun, gear.noun, "dropped", (owner.noun,))
    return Took(actor.noun, gear.noun, which)


def which_one(world: World, actor: Actor, gear: Gear) -> str:
    """`alike` if another of its kind lies in a zone that they have visited, or is in plain sight on somebody."""
    lying = (one for zone in (actor.zone, *actor.visited) for one in world.state.floors.get(zone, ()))
    carried = (one for mate in world.crew() for one in mate.as_known().shown_gear)
    others = (one for npc in world.in_zone(actor.zone) if npc.side != "crew" and not npc.hidden for one in npc.gear)
    about = (*lying, *carried, *(one for one in others if one.held))
    return "alike" if any(one.kind == gear.kind and one is not gear for one in about) else "sole"


def _reach_for_missing(world: World, actor: Actor, stand_in: Gear) -> None:
    """Whoever took it unseen now seems to pick it up."""
    if real := next((one for one in actor.stash if (one.kind, actor.id) == (stand_in.kind, stand_in.taken_by)), None):
        actor.stash.remove(real)
        actor.gear.append(real)
        world.emit(Took(actor.noun, real.noun, which_one(world, actor, real)))
    else:
        world.emit(FoundMissing(stand_in.noun), world.seats_with([actor]))
    look_around(world)


def notice_missing(world: World, arrivals: Sequence[Actor]) -> None:
    """Those who come into an empty zone see what has been taken from it unseen."""
    floor = world.state.floors.get(arrivals[0].zone, [])
    gone = [gear for gear in floor if gear.taken_by and any(mate.id != gear.taken_by for mate in arrivals)]
    if gone and all(mate in arrivals for mate in world.crew() if mate.zone == arrivals[0].zone):
        for gear in gone:
            floor.remove(gear)
            world.emit(FoundMissing(gear.noun), world.seats_with(arrivals))


def drop(world: World, actor: Actor, gear: Gear) -> None:
    world.emit(Dropped(actor.noun, gear.noun, which_one(world, actor, gear)))
    let_fall(world, actor, gear)


def let_fall(world: World, actor: Actor, gear: Gear, zone: ZoneId | None = None) -> None:
    """Like `drop`, but emits no event. The item lands in `zone`, by default the actor's."""
    actor.gear.remove(gear)
    gear.held = gear.worn = gear.lit = gear.concealed = False
    gear.dropped_by = actor.id
    world.floor(zone or actor.zone).append(gear)
    look_around(world)
    world.note("dropped", [actor], zone, gear.kind)


def hand_over(world: World, actor: Actor, gear: Gear, target: Actor) -> None:
    actor.gear.remove(gear)
    gear.held = gear.worn = gear.concealed = False
    target.gear.append(gear)
    if world.rules.can_act(actor):
        world.emit(Handed(actor.noun, gear.noun, target.noun))
    else:
        world.emit(TookFrom(target.noun, gear.noun, actor.noun))


def switch_lamp(world: World, actor: Actor, gear: Gear) -> None:
    gear.lit = not gear.lit
    world.emit(LampSwitched(actor.noun, gear.noun, "on" if gear.lit else "off"))
