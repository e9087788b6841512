"""Things to examine and use, and topics to raise. Those that take time have a `cost`, which the caller sets anew."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from engine.core import Action, Noun, Offer, Phrase, Purpose, Refusal, Word, at_once, say
from engine.model.places import Thing
from engine.model.scenario import Task
from engine.story.effects import run_effects
from engine.story.events import Asked, Emptied, Examined, FoundTampered, Said, Used
from engine.story.keypads import enter_code, knows_code
from engine.story.speech_manner import manner_beside_enemies
from engine.world.exclusive_choices import is_closed
from engine.world.facts import holds, variant_of
from engine.world.noise import make_noise
from engine.world.ruleset import Attempt
from engine.world.sight import look_around, sees
from engine.world.state import Actor, Gear, Happening
from engine.world.systems.queries import why_unpowered
from engine.world.systems.readings import why_not_yet
from engine.world.world import World

_LABELLED = {"option-use": "option-use-as", "option-ask": "option-ask"}


def examinations(world: World, team: Sequence[Actor]) -> Iterator[Action]:
    for id_ in world.zone_map.things[team[0].zone]:
        thing = world.scenario.things[id_]
        if thing.text and id_ not in world.state.story.examined:
            yield Offer(
                f"examine:{id_}",
                say("option-examine", thing=Noun("things", id_)),
                at_once(_examine, world, team, id_),
                purpose=Purpose.EXAMINE,
                thing=id_,
                cost=None if thing.quick else say("cost-turn"),
                minor=thing.is_usable,
            )


def uses(world: World, team: Sequence[Actor]) -> Iterator[Action]:
    for id_ in world.zone_map.things[team[0].zone]:
        thing = world.scenario.things[id_]
        if not thing.is_usable:
            continue
        goal, label = f"use:{id_}", label_for(thing, "option-use", thing=Noun("things", id_))
        if reason := why_unpowered(world, id_) or why_settled(world, thing, goal) or _why_not(world, team, thing, goal):
            yield Refusal(goal, label, reason)
            continue
        able = untried(world, team, thing, goal)
        attempt = world.rules.attempt(able, thing.check, goal=goal) if thing.check else None
        yield Offer(
            goal,
            label,
            partial(_use, world, able, id_, attempt),
            purpose=Purpose.USE,
            thing=id_,
            cost=None if thing.quick else say("cost-turn"),
            odds=attempt.odds if attempt else None,
            merit=-1 if thing.keypad and not knows_code(world, thing.keypad) else 0.5 if thing.contains else 0,
        )


def topics(world: World, team: Sequence[Actor], among: Sequence[Actor] | None = None) -> Iterator[Action]:
    """What can be said to NPCs in sight: `among` these, or by default those who are up."""
    if not world.scenario.topics:
        return
    present = [npc for npc in world.npcs() if npc.up] if among is None else among
    listeners = {npc.kind: npc for npc in reversed(present) if sees(world, team[0], npc)}
    for id_, topic in world.scenario.topics.items() if listeners else ():
        if topic.npc not in listeners:
            continue
        goal, npc = f"ask:{id_}", listeners[topic.npc]
        if is_spent(world, topic, goal) or not holds(world, topic.when, cause_of(team)):
            continue
        label = label_for(topic, "option-ask", target=npc.noun, **({"keywords": topic.words} if topic.words else {}))
        if is_closed(world, goal):
            yield Refusal(goal, label, say("why-chosen"))
            continue
        if not (able := untried(world, team, topic, goal)):
            yield Refusal(goal, label, say("why-tried"))
            continue
        attempt = world.rules.attempt(able, topic.check, against=npc, goal=goal) if topic.check else None
        yield Offer(
            goal,
            label,
            partial(_ask, world, able, npc, id_, attempt),
            purpose=Purpose.TALK,
            target=npc.id,
            thing=id_,
            cost=say("cost-turn") if attempt else None,
            odds=attempt.odds if attempt else None,
        )


def label_for(task: Task, key: str, /, **nouns: Word) -> Phrase:
    """The author's label or else the message `key`, with a warning if the task is one of an exclusive choice."""
    if task.label:
        key, nouns = _LABELLED.get(key, "option-labelled"), nouns | {"text": task.label}
    return Phrase(f"{key}-final" if task.choice else key, nouns)


def without_warning(label: Phrase) -> Phrase:
    """A label from `label_for`, for a list in which every task rules out the others."""
    return Phrase(label.key.removesuffix("-final"), label.args)


def is_spent(world: World, task: Task, goal: str) -> bool:
    return task.repeat == "once" and goal in world.state.story.achieved


def untried(world: World, team: Sequence[Actor], task: Task, goal: str) -> Sequence[Actor]:
    """Everyone has one chance at a goal, and a group's roll is a try for all of it. A fight has no such limit."""
    tried = world.state.story.tried.get(goal, ())
    return team if task.retry or world.state.fight else [mate for mate in team if mate.id not in tried]


def why_settled(world: World, task: Task, goal: str) -> Phrase | None:
    """Why it can never be done now: it has been, or a choice has ruled it out."""
    return say("why-done") if is_spent(world, task, goal) else say("why-chosen") if is_closed(world, goal) else None


def _why_not(world: World, team: Sequence[Actor], thing: Thing, goal: str) -> Phrase | None:
    if reason := why_not_yet(world, team, thing):
        return reason
    faults = [world.rules.why_unusable(gear) for mate in team for gear in mate.gear if gear.kind == thing.needs]
    if faults and all(faults):
        return faults[0]
    return None if untried(world, team, thing, goal) else say("why-tried")


def cause_of(team: Sequence[Actor]) -> Happening:
    return Happening("used", tuple([mate.id for mate in team]), team[0].zone)


def _examine(world: World, team: Sequence[Actor], id_: str) -> None:
    world.emit(Examined(team[0].noun, Noun("things", id_)))
    _study(world, team, id_)


def _study(world: World, team: Sequence[Actor], id_: str) -> None:
    thing, examined = world.scenario.things[id_], world.state.story.examined
    text = variant_of(world, thing.variants) or thing.text
    if text and id_ not in examined:
        examined.append(id_)
        world.emit(Said(text), world.seats_with(team))
        for seat in world.seats_with(team):
            world.state.seats[seat].knows.findings.append((Noun("things", id_), text))
        world.note("examined", team, subject=id_)


async def _use(world: World, team: Sequence[Actor], id_: str, attempt: Attempt | None) -> None:
    thing, noun, goal = world.scenario.things[id_], Noun("things", id_), f"use:{id_}"
    world.emit(Used(team[0].noun, noun))
    _study(world, team, id_)
    if id_ in world.state.story.tampered:
        _undo_sabotage(world, team, id_)
        return
    if thing.keypad and not (right := await enter_code(world, team[0], noun, thing.keypad)):
        if right is not None:
            await run_effects(world, thing.failure, cause_of(team), heard_by="zone")
        return
    first_time = goal not in world.state.story.achieved
    if await try_task(world, team, thing, goal, attempt):
        if thing.contains and first_time:
            world.floor(thing.zone).extend(Gear(item) for item in thing.contains)
            world.emit(Emptied(noun, tuple(Noun("items", item) for item in thing.contains)), world.seats_with(team))
            look_around(world)
        world.note("used", team, subject=id_)


def _undo_sabotage(world: World, team: Sequence[Actor], id_: str) -> None:
    """It costs time and gives the crew away, but never makes a scenario impossible to win."""
    world.state.story.tampered.remove(id_)
    world.emit(FoundTampered(Noun("things", id_)), world.seats_with(team))
    make_noise(world, team[0].zone, "loud", "crash", team[0])
    for mate in team:
        mate.moves = 0


async def _ask(world: World, team: Sequence[Actor], npc: Actor, id_: str, attempt: Attempt | None) -> None:
    topic = world.scenario.topics[id_]
    world.emit(Asked(team[0].noun, npc.noun, topic.label, manner_beside_enemies(world, team[0])))
    if await try_task(world, team, topic, f"ask:{id_}", attempt):
        world.note("asked", team, subject=id_)


async def try_task(
    world: World,
    team: Sequence[Actor],
    task: Task,
    goal: str,
    attempt: Attempt | None,
    first: Callable[[], object] = tuple,
) -> bool:
    """Rolls for a task and runs its effects. On a success, `first` comes before them."""
    cause, story = cause_of(team), world.state.story
    succeeded = await attempt.roll() if attempt else True
    if succeeded is None:
        return False
    if not succeeded:
        tried = story.tried.setdefault(goal, [])
        tried += [mate.id for mate in team if mate.id not in tried]
    else:
        story.achieved += [] if goal in story.achieved else [goal]
        first()
    await run_effects(world, task.success if succeeded else task.failure, cause, heard_by="zone")
    return succeeded
