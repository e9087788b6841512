"""Rules for walking, picking things up and switching circuits."""

from collections.abc import Iterable, Iterator

from engine.authoring.check.dead_ends.abstraction.conditions import ITEM_COUNTS, carried
from engine.authoring.check.dead_ends.abstraction.context import Context, deed, unusual
from engine.authoring.check.dead_ends.abstraction.effects import ANYWHERE, arrival, event, flag, gain, only_when
from engine.authoring.check.dead_ends.abstraction.tasks import access
from engine.authoring.check.dead_ends.formulas import (
    POSITION,
    Key,
    Truth,
    all_of,
    is_,
    is_not,
)
from engine.authoring.check.dead_ends.story import Change, Rule


def crossings(context: Context) -> Iterator[Rule]:
    """A locked or welded door is no obstacle, since any door can be forced in the end."""
    for index, border in enumerate(context.scenario.borders):
        (one, other), door = border.between, "/".join(sorted(border.between))
        is_shut = border.is_door and border.state != "open"
        opening = (
            only_when(is_not(("opened", door)), event("door-opened", door), flag("opened", door)) if is_shut else []
        )
        power = context.powered("borders", border.id) if border.kind == "lift" else Truth.ALWAYS
        for near, far in ((one, other), (other, one)) if border.kind != "wall" else ():
            exit_ = context.scenario.zones[near].exit_to.get(far)
            needs = all_of(
                context.holds(border.opens_when),
                context.holds(exit_.when if exit_ else None),
                power,
                is_(POSITION, near),
            )
            changes = *opening, event("left", near), *arrival(far)
            yield Rule(("borders", index), deed("go", far, near), needs, changes, crossing=(near, far))


def consoles(context: Context) -> Iterator[Rule]:
    for id_, thing in context.scenario.things.items():
        unlocked = is_(("used", id_)) if thing.check or thing.keypad else Truth.ALWAYS
        for circuit in thing.controls.circuits if thing.controls else ():
            needs = all_of(unlocked, context.holds(thing.when), access(context, id_))
            for verb, on in (("switch-on", True), ("switch-off", False)):
                changes = context.effects.switching(circuit, on=on)
                yield Rule(("things", id_), deed(verb, circuit, id_), needs, tuple(changes))


def pickups(context: Context, keys: Iterable[Key]) -> Iterator[Rule]:
    """`keys` are all that the other rules and the start have."""
    for key in keys:
        match key:
            case "lying", item, zone:
                needs = all_of(is_(key, *ITEM_COUNTS[2:]), Truth.ALWAYS if zone == ANYWHERE else is_(POSITION, zone))
                changes = Change(key, by=-1), gain(item), event("took", item)
                yield Rule(("items", item), deed("take" if zone else "pick-up", item, zone), needs, changes)
            case "hidden", item:
                for zone in context.scenario.items[item].somewhere_in:
                    found = Change(key, (False,)), gain(item), event("took", item)
                    needs = all_of(is_(key, zone), is_(POSITION, zone))
                    yield Rule(("items", item), deed("take", item, zone), needs, found, once=True)
    for watched in dict.fromkeys(one.item for one in context.scenario.triggers.values() if one.on == "took"):
        yield unusual(
            carried(watched) if watched else Truth.ALWAYS, event("took", watched or "")
        )  # dropped and taken again
