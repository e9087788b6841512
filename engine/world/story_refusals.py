"""The actions that the story refuses: conditional exits, and triggers that come before an action."""

from collections.abc import Iterator, Sequence

from engine.core.ids import ZoneId
from engine.core.phrases import Phrase, place, say
from engine.core.prompts import Option, Purpose
from engine.model.effects import Refuse
from engine.model.places import Border
from engine.model.story import Moment, Trigger
from engine.world.facts import holds
from engine.world.state import Actor, Happening, Knowledge
from engine.world.world import World


def why_no_exit(world: World, team: Sequence[Actor], origin: ZoneId, beyond: ZoneId) -> Phrase | None:
    """Why the crew cannot go this way, whatever the state of its door. An exit's condition does not hold NPCs."""
    exit_ = world.scenario.zones[origin].exit_to.get(beyond)
    if exit_ is None or team[0].side != "crew":
        return None
    if all(holds(world, exit_.when, Happening("before", (mate.id,), origin)) for mate in team):
        return None
    return say("because", text=exit_.refusal) if exit_.refusal else say("why-no-exit", zone=place(beyond))


def refused_entries(world: World, knows: Knowledge, team: Sequence[Actor], border: Border) -> tuple[ZoneId, ...]:
    """The zones that the team may not enter by this border, from a side that they have visited."""
    zones, (one, other) = world.scenario.zones, border.between
    if not (team and (world.watches_actions or zones[one].exit_to or zones[other].exit_to)):
        return ()
    sides = ((near, far) for near, far in ((one, other), (other, one)) if knows.zones.get(near) == "visited")
    moves = ((near, far, Option(f"go:{far}", say("option-go"), purpose=Purpose.MOVE, zone=far)) for near, far in sides)
    return tuple([far for near, far, move in moves if why_refused(world, team, move, near)])


def why_refused(world: World, team: Sequence[Actor], option: Option, origin: ZoneId) -> Phrase | None:
    """Why the story rules an action out before it is tried. Waiting is always possible."""
    if option.purpose is Purpose.WAIT:
        return None
    if option.purpose is Purpose.MOVE and option.zone and (reason := why_no_exit(world, team, origin, option.zone)):
        return reason
    for _, trigger, cause in triggers_for(world, "before", team, option, origin):
        first = next((effect for effect in trigger.do if holds(world, effect.when, cause)), None)
        if isinstance(first, Refuse) and trigger.repeat == "always" and holds(world, trigger.when, cause):
            return say("because", text=first.refuse)
    return None


def triggers_for(
    world: World, moment: Moment, team: Sequence[Actor], option: Option, origin: ZoneId
) -> Iterator[tuple[str, Trigger, Happening]]:
    """The unspent triggers that wait for this action, each with its cause. Their conditions are not tested."""
    cause = Happening(moment, tuple(mate.id for mate in team), origin)
    for id_, trigger in world.waiting_for(cause, team):
        if trigger.action is None or _is_named(option, trigger.action):
            yield id_, trigger, cause


def _is_named(option: Option, action: str) -> bool:
    """`action` is a verb or a purpose, and then any ids that the option must involve."""
    verb, *objects = action.split(":")
    involved = (*option.id.split(":")[1:], option.zone, option.thing, option.target)
    kinds = [id_.partition("#")[0] for id_ in involved if id_]
    return verb in (option.verb, option.purpose) and all(id_ in kinds for id_ in objects)
