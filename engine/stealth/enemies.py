"""An NPC's actions in a stealth Turn. It moves one border at a time, on the same map as the crew."""

from engine.ai.roaming import begin_go, next_zone
from engine.core.ids import ZoneId
from engine.stealth.detection import strike
from engine.stealth.exploring import push_open
from engine.stealth.fair_warning import must_keep_its_distance
from engine.world.doors import batter, is_fastened
from engine.world.movement import is_crawlway, move_to
from engine.world.noise import make_noise
from engine.world.sight import line_of_sight, sees
from engine.world.state import Actor, Mind
from engine.world.table import Table

BATTERING = 5
"""A creature's damage to a door per Turn, before the door's armour."""


async def npc_go(table: Table, npc: Actor, mind: Mind) -> None:
    if table.once_this_turn(f"go:{npc.id}"):
        _start(table, npc, mind)
    elif mind.quarry:
        await _stalk(table, npc, table.actors[mind.quarry])
    elif zone := next_zone(table, npc, mind):
        await _cross(table, npc, zone)
    else:
        npc.moves = 0


def _start(table: Table, npc: Actor, mind: Mind) -> None:
    """Lets it roll again to notice crew that it missed in earlier Turns, and hides it if it stalks unseen."""
    mind.overlooked = {id_: at for id_, at in mind.overlooked.items() if at[1] == table.state.turn}
    if mind.active and table.nature(npc).stalks and not any(sees(table, mate, npc) for mate in table.crew()):
        npc.hidden = True
    begin_go(table, npc, mind)


async def _stalk(table: Table, npc: Actor, quarry: Actor) -> None:
    """Moves a hidden enemy toward its quarry, and strikes from the same zone or the next. A seen one attacks."""
    line = line_of_sight(table, npc, quarry) or ()
    if not npc.hidden or len(line) <= 1:
        await strike(table, npc, quarry)
    elif table.rules.is_deadly(line[0], npc) and not table.rules.is_deadly(npc.zone, npc):
        npc.moves = 0
    else:
        await _cross(table, npc, line[0])


async def _cross(table: Table, npc: Actor, zone: ZoneId) -> None:
    nature, border = table.nature(npc), table.chart.borders[npc.zone][zone]
    if is_fastened(table, border):
        npc.moves = 0
        make_noise(table, npc.zone, "loud", "battering", npc)
        batter(table, npc, zone, max(1, BATTERING - border.armour))
        return
    crawling = is_crawlway(table, npc.zone, zone) and not nature.ducts
    npc.moves = 0 if crawling else npc.moves - 1
    push_open(table, [npc], zone)
    await move_to(table, [npc], zone, "crawl" if crawling else "walk")
    if npc.mind and must_keep_its_distance(table, npc, npc.mind):
        npc.moves = 0
