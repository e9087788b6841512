"""Chooses an NPC's action in a fight, using only what it sees and remembers."""

from collections.abc import Sequence

from engine.ai.crew.option_lookup import Menu
from engine.ai.enemies.mind import think
from engine.ai.enemies.routes import step_toward
from engine.core import ActorEvent, Option, Purpose, ZoneId
from engine.world.hunt_state import Mind
from engine.world.sight import distance, foes_in_sight, line_of_sight
from engine.world.state import Actor, Fight
from engine.world.world import World

ROUT_TURNS, OUTRUN_TURNS = 6, 2
LONGEST_CHASE = 10
"""Rounds after which it gives up on prey that is as fast as it is."""


class Broke(ActorEvent, frozen=True, tag="broke"):
    tone = "good"


def choose_action(world: World, npc: Actor, mind: Mind, options: Sequence[Option]) -> Option:
    menu = Menu(options)
    foes = [foe for foe in foes_in_sight(world, npc) if foe.up]
    if foes and _has_lost_heart(world, npc, mind):
        mind.withdrawing, mind.retreat_reason = ROUT_TURNS, "routed"
        world.emit(Broke(npc.noun))
    fight = world.state.fight
    if fight and fight.round - fight.chasing.get(npc.id, fight.round) >= LONGEST_CHASE and not mind.withdrawing:
        mind.withdrawing, mind.retreat_reason = OUTRUN_TURNS, "outrun"
    think(world, npc, mind)
    if mind.yielded or npc.side == "neutral":
        return menu.idle()
    if fight and not mind.heralded:  # the crew have had no decision since it appeared
        return menu.idle()
    if ready := menu.advised(Purpose.READY):
        return ready
    if mind.withdrawing:
        pick = _flee(world, npc, mind, foes, menu) or _fight(world, npc, foes, menu)
    else:
        pick = _fight(world, npc, foes, menu) if foes else _pursue(world, npc, mind, menu)
    if fight and pick:
        _note_chase(fight, npc, mind, pick)
    return pick or menu.advised(Purpose.DEFEND) or menu.idle()


def _note_chase(fight: Fight, npc: Actor, mind: Mind, pick: Option) -> None:
    if mind.withdrawing or pick.purpose is Purpose.ATTACK:
        fight.chasing.pop(npc.id, None)
    elif pick.purpose in (Purpose.MOVE, Purpose.OPEN):
        fight.chasing.setdefault(npc.id, fight.round)


def _has_lost_heart(world: World, npc: Actor, mind: Mind) -> bool:
    """Counts only those of its side that have been in this fight, and that are in its sight."""
    fight = world.state.fight
    if not (fight and world.nature(npc).breaks) or mind.withdrawing or mind.yielded:
        return False
    side = [one for id_ in fight.fighters if (one := world.actors[id_]).side == npc.side]
    seen = [one for one in side if line_of_sight(world, npc, one) is not None]
    return 2 * sum(not one.up for one in seen) >= len(seen) > 0


def _fight(world: World, npc: Actor, foes: list[Actor], menu: Menu) -> Option | None:
    def priority(foe: Actor) -> tuple[bool, int, int]:
        """Lowest is best: a foe in reach, then the nearest, then the one with the least company."""
        company = sum(other.zone == foe.zone for other in foes)
        return foe.id not in npc.engaged, distance(world, npc, foe), company

    if not foes:
        return None
    if aid := menu.advised(Purpose.TREAT):
        return aid
    first = min(map(priority, foes))
    prey = world.dice.pick("ai", npc.id, [foe for foe in foes if priority(foe) == first])
    if attack := menu.best(Purpose.ATTACK, target=prey.id) or menu.best(Purpose.ATTACK):
        return menu.advised(Purpose.PREPARE) or attack
    if prey.id in npc.engaged or menu.advised(Purpose.DEFEND):
        return None
    if prey.zone == npc.zone:
        return menu.best(Purpose.APPROACH, target=prey.id)
    return _move_toward(world, npc, prey.zone, menu)


def _pursue(world: World, npc: Actor, mind: Mind, menu: Menu) -> Option | None:
    """Goes to where it last saw its target and spends a turn there, then follows only on a `tenacity` roll."""
    if world.nature(npc).devours and any(foe.zone == npc.zone for foe in foes_in_sight(world, npc)):
        return None  # it stays with a fallen victim rather than chase the others
    if mind.last_saw:
        if step := _move_toward(world, npc, mind.last_saw, menu):
            return step
        mind.last_saw = None
        if not world.dice.chance("ai", npc.id, world.nature(npc).tenacity):
            mind.lead = None
        return None
    return (_move_toward(world, npc, mind.lead, menu) if mind.lead else None) or menu.advised(Purpose.FINISH)


def _flee(world: World, npc: Actor, mind: Mind, foes: list[Actor], menu: Menu) -> Option | None:
    """Flees, but never into a zone that it has fled in this fight. Returns `None` if cornered, so it fights."""
    if not foes:
        return menu.idle()
    watched = {zone for foe in foes for zone in world.zone_map.sight(foe.zone)}
    ways = [*menu.every(Purpose.MOVE), *menu.every(Purpose.OPEN)]
    mind.fled += [npc.zone] if npc.zone not in mind.fled else []
    barred = {*mind.fled, *(foe.zone for foe in foes)}
    if barred.issuperset(world.zone_map.exits[npc.zone]):
        return None
    clear = [way for way in ways if way.zone not in barred]
    return min(clear, key=lambda way: way.zone in watched, default=None) or menu.best(Purpose.WITHDRAW)


def _move_toward(world: World, npc: Actor, goal: ZoneId, menu: Menu) -> Option | None:
    zone = step_toward(world, npc, goal)
    return menu.toward(zone) if zone else None
