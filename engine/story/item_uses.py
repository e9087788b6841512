"""Using items, alone or on something, and making new ones from recipes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from engine.core import Action, ActorEvent, ItemEvent, Noun, Offer, Phrase, Purpose, Refusal, place, say
from engine.model.items import Recipe, Use
from engine.story.things_and_topics import cause_of, label_for, try_task, untried, why_settled
from engine.world.facts import holds
from engine.world.ruleset import Attempt
from engine.world.sight import sees
from engine.world.state import Actor, Gear
from engine.world.world import World


class Applied(ItemEvent, frozen=True, tag="applied"): ...


class AppliedTo(ItemEvent, frozen=True, tag="applied-to"):
    target: Noun


class SetToWork(ActorEvent, frozen=True, tag="set-to-work"):
    parts: tuple[Noun, ...]


class Made(ItemEvent, frozen=True, tag="made"):
    tone = "good"


def item_uses(world: World, team: Sequence[Actor]) -> Iterator[Action]:
    """Nothing is listed, even as refused, until the team have an item for it and any target is at hand."""
    if not (world.scenario.uses or world.scenario.recipes):
        return
    carried = [gear.kind for mate in team for gear in mate.gear if not gear.concealed]
    for id_, use in world.scenario.uses.items():
        if use.item not in carried:
            continue
        target = _target(world, team, use.on) if use.on else None
        if target or not use.on:
            nouns = {"item": Noun("items", use.item)} | ({"target": target} if target else {})
            label = label_for(use, "option-apply-to" if target else "option-apply", **nouns)
            yield _offer(world, team, f"apply:{id_}", use, label, target)
    for id_, recipe in world.scenario.recipes.items():
        if not {*recipe.parts}.isdisjoint(carried):
            label = label_for(recipe, "option-make", item=Noun("items", recipe.makes), parts=_nouns(recipe.parts))
            if lacking := Counter(recipe.needed) - Counter(carried):
                yield Refusal(f"make:{id_}", label, say("why-lacking", items=_nouns(list(lacking))))
            else:
                yield _offer(world, team, f"make:{id_}", recipe, label, None)


def _nouns(items: Sequence[str]) -> tuple[Noun, ...]:
    return tuple(Noun("items", item) for item in dict.fromkeys(items))


def _target(world: World, team: Sequence[Actor], id_: str) -> Noun | None:
    zone, section = team[0].zone, world.scenario.section_of_target(id_)
    if section == "things":
        return Noun(section, id_) if id_ in world.zone_map.things[zone] else None
    if section == "items":
        return Noun(section, id_) if any(gear.kind == id_ for mate in team for gear in mate.shown_gear) else None
    here = (actor for actor in world.in_zone(zone) if actor.kind == id_ and sees(world, team[0], actor))
    return next((actor.noun for actor in here), None)


def _offer(
    world: World, team: Sequence[Actor], goal: str, task: Use | Recipe, label: Phrase, target: Noun | None
) -> Action:
    if reason := why_settled(world, task, goal) or _why_not(world, team, goal, task):
        return Refusal(goal, label, reason)
    able = untried(world, team, task, goal)
    other = world.actors[target.id] if target and target.section == "actors" else None
    against = other if other and other.side != "crew" else None
    attempt = world.rules.attempt(able, task.check, against=against, goal=goal) if task.check else None
    return Offer(
        goal,
        label,
        partial(_perform, world, team, able, goal, task, target, attempt),
        purpose=Purpose.USE,
        target=other.id if other else None,
        cost=None if task.quick else say("cost-turn"),
        odds=attempt.odds if attempt else None,
    )


def _why_not(world: World, team: Sequence[Actor], goal: str, task: Use | Recipe) -> Phrase | None:
    elsewhere = task.zone if task.zone != team[0].zone else None
    if elsewhere or not holds(world, task.when, cause_of(team)):
        if task.refusal:
            return say("because", text=task.refusal)
        known = elsewhere and any(elsewhere in mate.visited for mate in team)
        return say("why-only-in", zone=place(elsewhere)) if elsewhere and known else say("why-not-here-or-now")
    for item in task.needed:
        faults = [world.rules.why_unusable(gear) for mate in team for gear in mate.gear if gear.kind == item]
        if item not in task.consumed and all(faults):
            return faults[0]
    return None if untried(world, team, task, goal) else say("why-tried")


async def _perform(
    world: World,
    team: Sequence[Actor],
    able: Sequence[Actor],
    goal: str,
    task: Use | Recipe,
    target: Noun | None,
    attempt: Attempt | None,
) -> None:
    who = able[0].noun
    if isinstance(task, Recipe):
        world.emit(SetToWork(who, _nouns(task.parts)))
    else:
        item = Noun("items", task.item)
        world.emit(AppliedTo(who, item, target) if target else Applied(who, item))
    if await try_task(world, able, task, goal, attempt, first=partial(_exchange, world, [*able, *team], task)):
        if isinstance(task, Recipe):
            world.note("made", able, subject=task.makes)
        else:
            world.note("applied", able, subject=task.item)


def _exchange(world: World, team: Sequence[Actor], task: Use | Recipe) -> None:
    """Uses up the items, and hands over what is made. A panic during the roll may have put some on the floor."""
    piles = [*(mate.gear for mate in team), world.floor(team[0].zone)]
    for item in task.consumed:
        if found := next(((pile, gear) for pile in piles for gear in pile if gear.kind == item), None):
            found[0].remove(found[1])
    if isinstance(task, Recipe):
        (team[0].gear if team[0].alive else world.floor(team[0].zone)).append(Gear(task.makes))
        world.emit(Made(team[0].noun, Noun("items", task.makes)))
