"""Taking prisoners, and searching people for weapons."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from engine.core.ids import ZoneId
from engine.core.phrases import say
from engine.core.prompts import Deed, Offer, Purpose
from engine.rulesets.two_d20.difficulty import Task, as_team
from engine.rulesets.two_d20.events.stealth import Captured, CutLoose, Frisked
from engine.rulesets.two_d20.injuries import recover_from_injury
from engine.rulesets.two_d20.mission import Mission
from engine.rulesets.two_d20.models import Attribute
from engine.rulesets.two_d20.spends import put_away
from engine.rulesets.two_d20.tasks import roll_task
from engine.rulesets.two_d20.weapons import arms_of, take_in_hand
from engine.rulesets.two_d20.zones import company
from engine.world.cast import change_side
from engine.world.sight import look_around
from engine.world.state import Actor

_WITS: tuple[Attribute, ...] = ("insight", "reason")


def captures(mission: Mission, group: Sequence[Actor]) -> Iterator[Offer[Deed]]:
    for npc in company(mission.table, group[0]):
        helpless = not npc.up and mission.sheet(npc).injury != "dying"
        if npc.side == "hostile" and helpless and not mission.table.nature(npc).creature:
            label, deed = say("option-capture", target=npc.noun), partial(_capture, mission, group, npc)
            yield Offer(f"capture:{npc.id}", label, deed, purpose=Purpose.READY, target=npc.id, merit=0.5)


async def frisk(mission: Mission, searchers: Sequence[Actor], suspects: Sequence[Actor], pile: ZoneId) -> None:
    """One roll, whether or not anything is hidden. A Hidden X weapon is found if it meets Difficulty X."""
    table = mission.table
    ways = (as_team(mission, searchers, Task(searchers[0], one, "security", 1, ("observation",))) for one in _WITS)
    task = max(ways, key=lambda way: mission.target_number(way.actor, way.attribute, way.discipline))
    roll = await roll_task(mission, task)
    keenness = roll.successes - sum(modifier.amount for modifier in roll.terms.modifiers)
    put_away(mission, replace(roll, momentum=0))
    for suspect in suspects:
        arms = [arm for arm in arms_of(mission, suspect) if not arm.concealed or arm.weapon.hidden <= keenness]
        found = [arm.gear for arm in arms if arm.gear]
        for gear in found:
            gear.held = False
            suspect.gear.remove(gear)
        table.floor(pile).extend(found)
        table.emit(Frisked(task.actor.noun, suspect.noun, tuple(gear.noun for gear in found)))
    look_around(table)


def wake(mission: Mission, actor: Actor) -> None:
    """The time that they were to stay down is up. A captive who still has a weapon gets free with it."""
    sheet, arm = mission.sheet(actor), arms_of(mission, actor)[0]
    sheet.wakes = None
    if sheet.injury == "stunned":
        recover_from_injury(mission, actor)
    if sheet.captive and arm.gear and actor.up and actor.mind:
        sheet.captive, actor.mind.yielded = False, False
        take_in_hand(mission, actor, arm)
        mission.table.emit(CutLoose(actor.noun, arm.name))
        change_side(mission.table, actor, "hostile")


async def _capture(mission: Mission, group: Sequence[Actor], npc: Actor) -> None:
    """They are bound, searched and, if only stunned, brought round, so that they can be talked to."""
    table, sheet = mission.table, mission.sheet(npc)
    table.emit(Captured(group[0].noun, npc.noun))
    await frisk(mission, group, [npc], npc.zone)
    change_side(table, npc, "neutral")
    if npc.mind:
        npc.mind.yielded = True
    if sheet.injury == "stunned":
        recover_from_injury(mission, npc)
    sheet.captive, sheet.wakes = True, table.state.turn + mission.scenario.rules.stunned_turns
