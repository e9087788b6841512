"""Rules for things, logs, scenery, uses and recipes."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engine.authoring.check.dead_ends.abstraction.conditions import carried
from engine.authoring.check.dead_ends.abstraction.context import Context, deed, unless_spent
from engine.authoring.check.dead_ends.abstraction.effects import (
    ANYWHERE,
    Cause,
    event,
    flag,
    gain,
    leave,
    loss,
    only_when,
)
from engine.authoring.check.dead_ends.formulas import (
    POSITION,
    Formula,
    Truth,
    all_of,
    any_of,
    is_,
    is_not,
)
from engine.authoring.check.dead_ends.story import Change, Rule
from engine.model.items import Recipe, Use
from engine.model.places import Thing
from engine.model.scenario import Task
from engine.model.scenery import Response

_WORDS = {
    "things": ("use", "used"),
    "topics": ("ask", "asked"),
    "uses": ("apply", "applied"),
    "recipes": ("make", "made"),
}
"""For each table of tasks, its verb, and the fact and moment of a success."""


def things(context: Context) -> Iterator[Rule]:
    for id_, thing in context.scenario.things.items():
        path, unexamined = ("things", id_), is_not(("examined", id_))
        study = (
            only_when(unexamined, event("examined", id_), flag("examined", id_)) if thing.text or thing.variants else []
        )
        yield Rule(path, deed("examine", id_), all_of(unexamined, is_(POSITION, thing.zone)), tuple(study), once=True)
        if thing.is_usable:
            emptied = only_when(is_not(("used", id_)), *(leave(item, thing.zone) for item in thing.contains))
            yield from attempts(context, path, thing, access(context, id_), thing.zone, tried=study, first=emptied)


def access(context: Context, id_: str) -> Formula:
    thing = context.scenario.things[id_]
    tool = carried(thing.needs) if thing.needs else Truth.ALWAYS
    return all_of(tool, context.powered("things", id_), is_(POSITION, thing.zone))


def logs(context: Context) -> Iterator[Rule]:
    for id_, log in context.scenario.logs.items():
        zone, power = context.scenario.things[log.thing].zone, context.powered("things", log.thing)
        needs = all_of(is_not(("read", id_)), context.holds(log.when), power, is_(POSITION, zone))
        changes = flag("read", id_), *context.effects.changes(("logs", id_, "do"), log.do, Cause(zone))
        yield Rule(("logs", id_), deed("read", id_), needs, changes, once=True)


def item_tasks(context: Context) -> Iterator[Rule]:
    scenario = context.scenario
    tasks: dict[tuple[str, str], Use | Recipe] = {("uses", id_): use for id_, use in scenario.uses.items()}
    tasks |= {("recipes", id_): recipe for id_, recipe in scenario.recipes.items()}
    for path, task in tasks.items():
        needs = [carried(item, count) for item, count in Counter(task.needed).items()]
        needs += [is_(POSITION, task.zone)] if task.zone else []
        exchange, zone = [loss(item) for item in task.consumed], task.zone
        if isinstance(task, Recipe):
            exchange.append(gain(task.makes))
        elif task.on and (section := scenario.section_of_target(task.on)):
            needs.append(carried(task.on) if section == "items" else context.at_hand(section, task.on))
            zone = zone or context.zone_of(section, task.on)
        yield from attempts(context, path, task, all_of(*needs), zone, first=exchange)


def attempts(
    context: Context,
    path: tuple[str, str],
    task: Task,
    needs: Formula,
    zone: str | None,
    *,
    tried: Iterable[Change] = (),
    first: Iterable[Change] = (),
) -> Iterator[Rule]:
    """A success and a failure. `tried` comes of both, and `first` comes before the effects of a success.

    A failure may be tried again, since `win-hangs-on-roll` reports a win that depends on one try.
    """
    id_, (verb, done), effects, cause = path[1], _WORDS[path[0]], context.effects, Cause(zone)
    is_once, choice, chosen = task.repeat == "once", ("choice", task.choice or ""), "/".join(path)
    still_open = is_(choice, False) if is_once else is_(choice, False, chosen)
    needs = all_of(
        unless_spent(task.repeat, done, id_), context.holds(task.when), *[still_open] * bool(task.choice), needs
    )
    tried = [*tried, *only_when(Truth.UNUSUAL, *effects.within((*path, "check"), task.check, cause))]
    keypad = task.keypad if isinstance(task, Thing) else None
    subject = task.item if isinstance(task, Use) else task.makes if isinstance(task, Recipe) else id_
    recorded = [flag(done, id_), *[Change(choice, (chosen,))] * bool(task.choice)]
    changes = *tried, *first, *recorded, *effects.changes((*path, "success"), task.success, cause), event(done, subject)
    knows_code = any_of([context.holds(keypad.known_when), Truth.UNUSUAL]) if keypad else Truth.ALWAYS
    yield Rule(path, deed(verb, id_), all_of(knows_code, needs), changes, once=is_once)
    failure = effects.changes((*path, "failure"), task.failure, cause)
    if keypad or task.check:
        can_fail = Truth.ALWAYS if keypad or (task.check and task.check.can_fail) else Truth.UNUSUAL
        yield Rule((*path, "failure"), deed("fail", id_), all_of(can_fail, needs), (*tried, *failure))


def responses(context: Context) -> Iterator[Rule]:
    for path, response in context.parts.of(Response):
        if not (response.items or response.do):
            continue
        id_, key = str(path[1]), ("responded", *map(str, path))
        zone, is_scenery = context.zone_of(path[0], id_), path[2] == "scenery"
        shown = context.holds(context.scenario.zones[id_].scenery[str(path[3])].when if is_scenery else None)
        needs = all_of(
            unless_spent(response.repeat, *key), shown, context.holds(response.when), context.at_hand(path[0], id_)
        )
        found = only_when(is_not(key), *(leave(item, zone or ANYWHERE) for item in response.items))
        changes = *found, flag(*key), *context.effects.changes((*path, "do"), response.do, Cause(zone))
        words = path[-1] if path[-2] == "verbs" else "examine", path[3] if is_scenery else id_
        typed = " ".join(str(word).partition("|")[0] for word in words)
        yield Rule(path, deed("type", typed), needs, changes, once=response.repeat == "once")
