"""What an NPC hears and smells. These, and sight, are the only ways in which the crew change its mind."""

from collections.abc import Sequence

from engine.core import ZoneId
from engine.world.enemy_learning import has_habit
from engine.world.hunt_state import Clue, Mind, Scent
from engine.world.state import Actor
from engine.world.world import World

SCENT_TURNS = 2
"""The greatest age of a scent that can be followed."""
FADE_TURNS = 6
"""Every so many Turns, the signs of a border's use fade by half."""


def give_lead(world: World, mind: Mind, zone: ZoneId, kind: str) -> None:
    mind.lead, mind.clue = zone, Clue(zone, kind, world.state.turn)


def lead_kind(mind: Mind) -> str:
    """Why it has its lead. One that came from a fight, an alarm or the story is just a `lead`."""
    return mind.clue.kind if mind.clue and mind.clue.zone == mind.lead else "lead"


def hear(world: World, npc: Actor, mind: Mind, zone: ZoneId, *, lure: bool) -> None:
    mind.challenged |= world.state.fight is not None  # nobody who has heard the fighting stops to parley
    if _is_left_on_watch(world, npc, mind, zone):
        mind.watch = Clue(npc.zone, "covering", world.state.turn)
    elif not (lure and has_habit(world, npc, "ignores-lures")):
        give_lead(world, mind, zone, "lure" if lure else "noise")


def _is_left_on_watch(world: World, npc: Actor, mind: Mind, noise: ZoneId) -> bool:
    """Whether a comrade beside it is already going to the noise. Everyone goes to a fight."""
    if not world.nature(npc).keeps_watch or world.state.fight or mind.lead or noise == npc.zone:
        return False
    comrades = (one.mind for one in world.in_zone(npc.zone) if one is not npc and one.up and one.side == npc.side)
    return any(other and other.lead == noise and other.behaviour != "lurk" and not other.yielded for other in comrades)


def leave_scent(world: World, party: Sequence[Actor], toward: ZoneId) -> None:
    """Records that some of the crew are leaving their zone. Those who leave one by one, the same way, count as one
    party."""
    state, zone = world.state, party[0].zone
    if border := world.zone_map.exits[zone].get(toward):
        old = state.scents.get(zone)
        ahead = old.party if old and (old.toward, old.turn) == (toward, state.turn) else 0
        state.scents[zone] = Scent(toward, state.turn, ahead + len(party))
        state.crossings[border.id] = state.crossings.get(border.id, 0) + (not ahead)


def fade_scents(world: World) -> None:
    """Enemies' memories fade along with the scent, so that none waits by a door that fell out of use long ago."""
    if world.state.turn % FADE_TURNS == 0:
        for uses in (world.state.crossings, *(npc.mind.memory.crossings for npc in world.npcs() if npc.mind)):
            uses.update({border: count // 2 for border, count in uses.items()})


def sniff(world: World, npc: Actor, mind: Mind) -> None:
    """Reads the scent in its own zone: which way the crew last left it, and how much they use each way out."""
    state, memory = world.state, mind.memory
    for border in world.zone_map.exits[npc.zone].values():
        if border.id in state.crossings:
            memory.crossings[border.id] = state.crossings[border.id]
    scent = state.scents.get(npc.zone)
    spent = max(memory.trail_lost, memory.followed.get(npc.zone, 0))  # or a trail that doubles back would be a loop
    if scent and scent.turn > spent and state.turn - scent.turn <= SCENT_TURNS:
        mind.scent = Clue(scent.toward, "lone-scent" if scent.party == 1 else "scent", scent.turn)
    else:
        mind.scent = None
