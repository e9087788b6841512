"""Determination, and the Values that let it be spent."""

from collections.abc import Collection

from engine.rulesets.two_d20.content.models import Tag, Value, share_a_tag
from engine.rulesets.two_d20.events.tasks import DeterminationGained, ValueInvoked
from engine.rulesets.two_d20.mission import Mission
from engine.story.acts import act_id
from engine.world.state import Actor

MAX_DETERMINATION = 3


def fitting_value(mission: Mission, actor: Actor, tags: Collection[Tag] = ()) -> Value | None:
    """One that speaks to the task or, failing that, to the scene."""
    values = mission.character(actor).values if mission.rank(actor) == "major" else ()
    for at_stake in (tags, _scene_tags(mission, actor)) if values else ():
        for value in values:
            if share_a_tag(value.tags, at_stake):
                return value
    return None


def spendable_value(mission: Mission, actor: Actor, tags: Collection[Tag] = ()) -> Value | None:
    return fitting_value(mission, actor, tags) if mission.sheet(actor).determination else None


def invoke(mission: Mission, actor: Actor, value: Value) -> None:
    mission.sheet(actor).determination -= 1
    mission.table.emit(ValueInvoked(actor.noun, value.text))


def gain_determination(mission: Mission, actor: Actor, amount: int = 1) -> None:
    sheet = mission.sheet(actor)
    if sheet.determination < MAX_DETERMINATION:
        sheet.determination = min(sheet.determination + amount, MAX_DETERMINATION)
        mission.table.emit(DeterminationGained(actor.noun, sheet.determination))


def _scene_tags(mission: Mission, actor: Actor) -> list[Tag]:
    table, scenario = mission.table, mission.scenario
    tags = list(scenario.zones[actor.zone].tags)
    if act := act_id(table):
        tags += scenario.acts[act].tags
    if table.state.fight:
        tags.append("danger")
    if any(other.side == actor.side and not other.up for other in table.in_zone(actor.zone)):
        tags.append("rescue")
    return tags
