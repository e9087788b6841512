"""The actions that the story refuses: conditional exits, and triggers that come before an action."""

from collections.abc import Iterator, Sequence

from engine.core import Option, Phrase, Purpose, ZoneId, kind_of, place, say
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
    return tuple([far for near, far, move in moves if StoryLimits(world, team, near).why_refused(move)])


class StoryLimits:
    """What the story forbids a team in a zone, for one list of their actions."""

    def __init__(self, world: World, team: Sequence[Actor], origin: ZoneId) -> None:
        self._world, self._team, self._origin = world, team, origin
        self._cause = Happening("before", tuple([mate.id for mate in team]), origin)
        self._triggers = [
            trigger
            for _, trigger in world.waiting_for(self._cause, team)
            if trigger.repeat == "always" and any(isinstance(effect, Refuse) for effect in trigger.do)
        ]
        self._verbs = {trigger.action and trigger.action.partition(":")[0] for trigger in self._triggers}

    def why_refused(self, option: Option) -> Phrase | None:
        """Why an action is ruled out before it is tried. Waiting is always possible."""
        world, team, cause, beyond = self._world, self._team, self._cause, option.zone
        if beyond and option.purpose is Purpose.MOVE and (reason := why_no_exit(world, team, self._origin, beyond)):
            return reason
        if not self._verbs or self._verbs.isdisjoint((None, option.purpose, option.verb)):
            return None
        for trigger in self._triggers:
            if _is_named(option, trigger.action) and option.purpose is not Purpose.WAIT:
                first = next((effect for effect in trigger.do if holds(world, effect.when, cause)), None)
                if isinstance(first, Refuse) and holds(world, trigger.when, cause):
                    return say("because", text=first.refuse)
        return None


def triggers_for(
    world: World, moment: Moment, team: Sequence[Actor], option: Option, origin: ZoneId
) -> Iterator[tuple[str, Trigger, Happening]]:
    """The unspent triggers that wait for this action, each with its cause. Their conditions are not tested."""
    cause = Happening(moment, tuple(mate.id for mate in team), origin)
    for id_, trigger in world.waiting_for(cause, team):
        if _is_named(option, trigger.action):
            yield id_, trigger, cause


def _is_named(option: Option, action: str | None) -> bool:
    """`action` is a verb or a purpose, and then any ids that the option must involve. `None` names every option."""
    if action is None:
        return True
    verb, *objects = action.split(":")
    if verb != option.purpose and verb != option.verb:
        return False
    involved = (*option.id.split(":")[1:], option.zone, option.thing, option.target)
    kinds = [kind_of(id_) for id_ in involved if id_]
    return all(id_ in kinds for id_ in objects)
