"""Taking, hiding and sabotaging unseen. The deed always succeeds, and takes no time: what is rolled is who notices."""

from collections.abc import Callable, Iterator
from functools import partial
from math import prod

from engine.core import Action, Noun, Odds, Offer, Purpose, at_once, say
from engine.stealth.covert.events import BroughtOut, CalledOut, DidUnseen, Witnessed
from engine.story.things_and_topics import is_spent
from engine.world.sight import look_around
from engine.world.state import Actor, Gear
from engine.world.world import World


def unseen_actions(world: World, actor: Actor) -> Iterator[Action]:
    """They depend on nothing that another player has done unseen."""
    for gear in actor.stash:
        label, deed = say("option-bring-out", item=gear.noun), at_once(_bring_out, world, actor, gear)
        yield Offer(f"bring-out:{gear.kind}", label, deed, purpose=Purpose.COVERT, minor=True, secret=True)
    if len(world.seats_in_play()) == 1:
        return

    def offer(verb: str, what: Noun, change: Callable[[], object]) -> Action:
        label, deed = say(f"option-{verb}", item=what), at_once(_do_unseen, world, actor, verb, what, change)
        odds = partial(_odds, world, actor) if _watchers(world, actor) else None
        return Offer(f"{verb}:{what.id}", label, deed, purpose=Purpose.COVERT, odds=odds, minor=True, secret=True)

    for gear in world.state.floors.get(actor.zone, ()):
        if gear.taken_by != actor.id:
            yield offer("pocket", gear.noun, partial(_pocket, world, actor, gear))
    for gear in actor.gear:
        if not (gear.worn or gear.lit):
            yield offer("stash", gear.noun, partial(_stash, actor, gear))
    for id_ in world.zone_map.things[actor.zone]:
        if (thing := world.scenario.things[id_]).is_usable and not is_spent(world, thing, f"use:{id_}"):
            yield offer("sabotage", Noun("things", id_), partial(_sabotage, world, id_))


def _watchers(world: World, actor: Actor) -> list[Actor]:
    return [mate for mate in world.crew() if mate is not actor and mate.zone == actor.zone and mate.up and mate.pace]


def _chance_unseen(world: World, actor: Actor, watcher: Actor) -> float:
    """Everyone looks twice at someone whom the crew have voted against."""
    chance = 1 - world.rules.chance_of_noticing(watcher, actor)
    return chance**2 if f"accused:{actor.id}" in world.state.story.achieved else chance


def _odds(world: World, actor: Actor) -> Odds:
    watchers = _watchers(world, actor)
    chance = prod(_chance_unseen(world, actor, watcher) for watcher in watchers)
    return Odds(chance, say("pool-unseen", who=tuple(watcher.noun for watcher in watchers)))


def _do_unseen(world: World, actor: Actor, verb: str, what: Noun, change: Callable[[], object]) -> None:
    """The doer is not told who has noticed. The draws have their own key, so that no later roll is shifted."""
    if change() is False:
        world.confide(actor, DidUnseen(actor.noun, "gone", what, 0))
        return
    watchers = _watchers(world, actor)
    world.confide(actor, DidUnseen(actor.noun, verb, what, len(watchers)))
    witnesses = [
        watcher
        for watcher in watchers
        if not world.dice.chance("rules", f"unseen:{actor.id}:{watcher.id}", _chance_unseen(world, actor, watcher))
    ]
    for seat in dict.fromkeys(one.seat for one in witnesses if world.is_played(one)):
        if seat and seat != actor.seat:
            world.announce(Witnessed(actor.noun, verb, what), [seat], secret=True)
    if companion := next((one for one in witnesses if not world.is_played(one)), None):
        world.emit(CalledOut(companion.noun, actor.noun, verb, what))


def _pocket(world: World, actor: Actor, gear: Gear) -> bool:
    """The item stays on everyone's map, since its going would give the deed away."""
    if gear.taken_by:
        return False
    floor = world.floor(actor.zone)
    floor[floor.index(gear)] = Gear(gear.kind, taken_by=actor.id)
    gear.listed_at = None
    actor.stash.append(gear)
    world.note("took", [actor], subject=gear.kind)
    return True


def _stash(actor: Actor, gear: Gear) -> None:
    """The item stays in the inventory that everyone sees, since its going would give the deed away."""
    gear.listed_at = actor.gear.index(gear)
    actor.gear.remove(gear)
    actor.stash.append(gear)


def _sabotage(world: World, id_: str) -> None:
    story = world.state.story
    story.tampered += [] if id_ in story.tampered else [id_]
    story.achieved += [] if f"sabotage:{id_}" in story.achieved else [f"sabotage:{id_}"]


def _bring_out(world: World, actor: Actor, gear: Gear) -> None:
    uncover(world, actor, gear)
    world.emit(BroughtOut(actor.noun, gear.noun))


def uncover(world: World, actor: Actor, gear: Gear) -> None:
    """Makes a hidden item ordinary gear. Nobody goes on believing that it lies where it was taken from."""
    actor.stash.remove(gear)
    gear.held = False
    actor.gear.append(gear)
    for floor in world.state.floors.values():
        floor[:] = [one for one in floor if (one.kind, one.taken_by) != (gear.kind, actor.id)]
    look_around(world)
