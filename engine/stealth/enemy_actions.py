"""An NPC's actions in a stealth Turn. It moves one border at a time, on the same map as the crew."""

from engine.ai.enemies.mind import think
from engine.ai.enemies.movement import begin_go, next_zone
from engine.core import ZoneId
from engine.stealth.detection import strike
from engine.stealth.fair_warning import must_keep_its_distance
from engine.stealth.movement import push_open
from engine.stealth.nests import tend_nest
from engine.world.arrival_notes import note_heedless
from engine.world.captives import is_captive
from engine.world.doors import batter, is_fastened
from engine.world.enemy_learning import experience
from engine.world.hunt_state import Mind
from engine.world.movement import is_crawlway, move_to
from engine.world.noise import make_noise
from engine.world.sight import line_of_sight, sees
from engine.world.state import Actor
from engine.world.systems.on_entry import keeps_out_of
from engine.world.world import World

BATTERING = 5
"""A creature's damage to a door per Turn, before the door's armour."""


async def npc_go(world: World, npc: Actor, mind: Mind) -> None:
    if world.once_this_turn(f"go:{npc.id}"):
        _start(world, npc, mind)
    elif tend_nest(world, npc, mind):
        return
    elif mind.quarry and not mind.carrying:
        if think(world, npc, mind).pace:
            await _stalk(world, npc, world.actors[mind.quarry])
        else:
            npc.moves = 0
    elif zone := next_zone(world, npc, mind):
        await _cross(world, npc, zone)
    else:
        npc.moves = 0
        _notice_intruders(world, npc, mind)


def _notice_intruders(world: World, npc: Actor, mind: Mind) -> None:
    """A hunter that was only drawn off, and goes no further, does not ignore crew who stand openly beside it."""
    is_drawn_off = mind.withdrawing and mind.retreat_reason in ("fooled", "called-off") and not npc.hidden
    if is_drawn_off and any(mate.zone == npc.zone and mate.up and not mate.hidden for mate in world.crew()):
        mind.withdrawing = 0


def _start(world: World, npc: Actor, mind: Mind) -> None:
    """Lets it roll again to notice crew that it missed in earlier Turns, and hides it if it stalks unseen."""
    mind.overlooked = {id_: at for id_, at in mind.overlooked.items() if at[1] == world.state.turn}
    if mind.active and world.nature(npc).stalks and not any(sees(world, mate, npc) for mate in world.crew()):
        npc.hidden = True
    begin_go(world, npc, mind)


async def _stalk(world: World, npc: Actor, quarry: Actor) -> None:
    """Moves a hidden enemy toward its quarry, and strikes from the same zone or the next. A seen one attacks."""
    line = line_of_sight(world, npc, quarry) or ()
    if not npc.hidden or len(line) <= 1:
        await strike(world, npc, quarry)
    elif keeps_out_of(world, npc, line[0]) and not keeps_out_of(world, npc, npc.zone):
        npc.moves = 0
    else:
        await _cross(world, npc, line[0])


async def _cross(world: World, npc: Actor, zone: ZoneId) -> None:
    nature, border = world.nature(npc), world.zone_map.borders[npc.zone][zone]
    if is_fastened(world, border):
        npc.moves = 0
        make_noise(world, npc.zone, "loud", "battering", npc)
        if not world.door(border).damage:
            experience(world, npc, "shut-door")
        batter(world, npc, zone, max(1, BATTERING - border.armour))
        return
    crawling = is_crawlway(world, npc.zone, zone) and not nature.ducts
    npc.moves = 0 if crawling else npc.moves - 1
    push_open(world, [npc], zone)
    burden = npc.mind.carrying if npc.mind else None
    await move_to(world, [npc], zone, "crawl" if crawling else "walk")
    if burden and is_captive(world, world.actors[burden]):
        await move_to(world, [world.actors[burden]], zone, "forced")
    note_heedless(world, npc)
    if npc.mind and must_keep_its_distance(world, npc, npc.mind):
        npc.moves = 0
