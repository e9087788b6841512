"""An enemy carrying the fallen to its nest, a creature coming back to feed, and the crew freeing them first."""

from collections.abc import Iterator

from engine.ai.enemies.mind import think
from engine.ai.enemies.movement import lose_trail
from engine.ai.enemies.routes import step_toward
from engine.core import Action, Offer, Purpose, TargetEvent, ZoneEvent, at_once, place, say
from engine.stealth.events import Devoured
from engine.stealth.groups import Group, spend
from engine.world.actors import kill
from engine.world.captives import is_captive, release_captive
from engine.world.hunt_state import Captive, Mind
from engine.world.sight import foes_in_sight
from engine.world.state import Actor
from engine.world.world import World

MEAL_TURNS = 2
"""Turns that it keeps to its nest after feeding."""
NEGLECT = 10
"""Turns past its feeding time after which a captive works loose."""


class CarriedOff(TargetEvent, frozen=True, tag="carried-off"):
    tone = "danger"


class Nested(ZoneEvent, frozen=True, tag="nested"):
    tone = "danger"


class CaptiveWaiting(ZoneEvent, frozen=True, tag="captive-waiting"):
    """`left` is the Turns before its captor starts back."""

    tone = "cue"
    left: int


class Freed(TargetEvent, frozen=True, tag="freed-from-nest"):
    tone = "good"


class HauledOff(CarriedOff, frozen=True, tag="hauled-off"): ...


class Imprisoned(Nested, frozen=True, tag="imprisoned"): ...


class PrisonerFreed(Freed, frozen=True, tag="prisoner-freed"): ...


def tend_nest(world: World, npc: Actor, mind: Mind) -> bool:
    """Picks up, puts down or feeds on a victim, if it is time to. Returns whether it did."""
    if not world.nature(npc).carries_off or mind.yielded:
        return False
    if mind.carrying:
        return _put_down(world, npc, mind, world.actors[mind.carrying])
    foes = [foe for foe in foes_in_sight(world, npc) if foe.zone == npc.zone or foe.id not in mind.overlooked]
    fallen = [] if any(foe.up for foe in foes) else [foe for foe in foes if foe.zone == npc.zone]
    if mind.feeds_at is not None and world.state.turn >= mind.feeds_at and _is_home(world, npc, mind):
        _feed(world, npc, mind, [foe for foe in fallen if is_captive(world, foe)])
        return True
    if mind.withdrawing and mind.retreat_reason in ("hurt", "routed"):
        return False
    if victim := next((foe for foe in fallen if not is_captive(world, foe) and world.rules.is_mortal(foe)), None):
        world.state.captives[victim.id] = Captive(npc.id)
        mind.carrying, mind.nest, mind.withdrawing = victim.id, mind.nest or mind.home, 0
        lose_trail(world, mind)
        if not _is_home(world, npc, mind):
            world.emit((CarriedOff if world.nature(npc).creature else HauledOff)(npc.noun, victim.noun))
    return victim is not None


def _is_home(world: World, npc: Actor, mind: Mind) -> bool:
    """If it cannot get to its nest, it makes a new one where it is."""
    step = step_toward(world, npc, mind.nest or npc.zone)
    return step is None or world.rules.is_deadly(step, npc)


def _put_down(world: World, npc: Actor, mind: Mind, victim: Actor) -> bool:
    if victim.zone != npc.zone:  # the story has moved one of them
        release_captive(world, victim)
        return True
    if not _is_home(world, npc, mind):
        return False
    due = world.state.turn + world.nature(npc).feeds_after
    world.state.captives[victim.id].due = due
    mind.carrying, mind.nest, npc.moves = None, npc.zone, 0
    if feeds := world.nature(npc).creature:
        mind.feeds_at = mind.feeds_at or due
    world.emit((Nested if feeds else Imprisoned)(victim.noun, place(npc.zone)))
    return True


def _feed(world: World, npc: Actor, mind: Mind, captives: list[Actor]) -> None:
    think(world, npc, mind)
    mind.feeds_at = world.state.turn + 1 if captives[1:] else None
    npc.moves = 0
    if captives:
        world.emit(Devoured(npc.noun, captives[0].noun))
        kill(world, captives[0], npc.kind)
        if mind.feeds_at is None:
            mind.home, mind.shuns, mind.withdrawing, mind.retreat_reason = npc.zone, None, MEAL_TURNS, "fed"


def check_captives(world: World) -> None:
    """Reminds the crew of each captive halfway to the captor's return and just before it. Frees the forgotten."""
    for id_, captive in list(world.state.captives.items()):
        victim, captor = world.actors[id_], world.actors[captive.captor]
        left = 0 if captive.due is None else captive.due - world.state.turn
        if not captor.up or left < -NEGLECT:
            release_captive(world, victim)
        elif world.nature(captor).creature and left > 0 and left in (1, world.nature(captor).feeds_after // 2):
            world.emit(CaptiveWaiting(victim.noun, place(victim.zone), left))


def rescues(world: World, group: Group) -> Iterator[Action]:
    for id_, captive in world.state.captives.items():
        victim = world.actors[id_]
        if victim.zone == group[0].zone and captive.due is not None:
            in_nest = world.nature(world.actors[captive.captor]).creature
            yield Offer(
                f"free:{id_}",
                say("option-free" if in_nest else "option-untie-prisoner", target=victim.noun),
                at_once(_free, world, group, victim, Freed if in_nest else PrisonerFreed),
                purpose=Purpose.TREAT,
                target=id_,
                cost=say("cost-move"),
                merit=9,
            )


def _free(world: World, group: Group, victim: Actor, event: type[Freed]) -> None:
    spend(world, group, 1)
    release_captive(world, victim)
    world.emit(event(group[0].noun, victim.noun))
