"""The story's part in every action: it may refuse one, and has a moment before and after it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from engine.core import Action, Deed, Event, Offer, Phrase, Purpose, Refusal, at_once, say
from engine.story.triggers import fire
from engine.world.facts import holds
from engine.world.state import Actor, Firing
from engine.world.story_refusals import StoryLimits, triggers_for
from engine.world.world import World


class Refused(Event, frozen=True, tag="story-refused"):
    reason: Phrase


def permitted(world: World, team: Sequence[Actor], list_actions: Callable[[], Iterable[Action]]) -> list[Action]:
    """The team's actions, with those that the story rules out refused, and the rest tied to their triggers."""
    zone = team[0].zone
    if not (world.scenario.zones[zone].exit_to or world.watches_actions):
        return list(list_actions())
    limits, tried = StoryLimits(world, team, zone), _refusal_prefix(world, team)
    just_refused = {key.removeprefix(tried) for key in world.state.this_turn if key.startswith(tried)}
    actions: list[Action] = []
    for action in list_actions():
        if not isinstance(action, Offer):
            actions.append(action)
        elif reason := limits.why_refused(action):
            actions.append(Refusal(action.id, action.label, reason))
        elif action.id in just_refused:
            actions.append(Refusal(action.id, action.label, say("why-just-refused")))
        else:
            actions.append(action.instead(partial(_act, world, team, action, list_actions), action.cost))
    return actions


def explaining(world: World, team: Sequence[Actor], refusal: Refusal) -> Offer[Deed]:
    """An option that only gives the reason, for a refused action that no menu lists."""
    return Offer(refusal.id, refusal.label, at_once(world.emit, Refused(refusal.reason), world.seats_with(team)))


async def _act(
    world: World, team: Sequence[Actor], offer: Offer[Deed], list_actions: Callable[[], Iterable[Action]]
) -> None:
    zone = team[0].zone
    if offer.cost == say("cost-next-turn"):  # it is only planned now, and has its moments when it is done
        await offer.value()
        return
    deed = await _before(world, team, offer, list_actions)
    if deed:
        await deed()
        after = triggers_for(world, "after", team, offer, zone)
        world.state.story.due += [Firing(id_, cause) for id_, _, cause in after]


async def _before(
    world: World, team: Sequence[Actor], offer: Offer[Deed], list_actions: Callable[[], Iterable[Action]]
) -> Deed | None:
    """Fires the triggers that come first. Returns what to do then, unless they refused it or made it impossible."""
    fired, situation = False, _situation(world, team)
    for id_, trigger, cause in list(triggers_for(world, "before", team, offer, team[0].zone)):
        if holds(world, trigger.when, cause):
            fired = True
            if not await fire(world, Firing(id_, cause)) and offer.purpose is not Purpose.WAIT:
                if trigger.repeat == "always":  # so that no bot tries it for ever
                    world.once_this_turn(_refusal_prefix(world, team) + offer.id)
                return None
    if not fired:
        return offer.value
    return find_again(offer, list_actions()) if _situation(world, team) == situation else None


def find_again(offer: Offer[Deed], actions: Iterable[Action]) -> Deed | None:
    """Looks an action up in a fresh list, since an interruption may have changed it or made it impossible."""
    return next((one.value for one in actions if one.id == offer.id and isinstance(one, Offer)), None)


def _situation(world: World, team: Sequence[Actor]) -> object:
    """An action does not outlast a change in any of these."""
    return world.state.story.ending, bool(world.state.fight), [(mate.zone, mate.status, mate.side) for mate in team]


def _refusal_prefix(world: World, team: Sequence[Actor]) -> str:
    """With an option's id, the key that keeps it refused for the rest of the Turn or Round."""
    return f"refused:{team[0].id}:{world.state.rounds}:"
