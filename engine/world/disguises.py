"""Disguises, which fool some NPCs until they are blown."""

from engine.core import Noun, TargetEvent
from engine.world.facts import holds
from engine.world.sight import line_of_sight
from engine.world.state import Actor, Happening
from engine.world.world import World


class Fooled(TargetEvent, frozen=True, tag="fooled"):
    tone = "good"
    item: Noun


class DisguiseBlown(TargetEvent, frozen=True, tag="disguise-blown"):
    tone = "danger"
    item: Noun


def disguise_of(world: World, mate: Actor, npc: Actor) -> str | None:
    """The item that makes the NPC take them for one of its own, if any."""
    for gear in mate.gear if world.has_disguises else ():
        disguise = world.scenario.items[gear.kind].disguise
        if disguise and npc.kind in disguise.fools and f"blown:{gear.kind}" not in world.state.story.achieved:
            return gear.kind
    return None


def review_disguises(world: World) -> None:
    """Tests each disguise that is in the sight of someone whom it fools."""
    if not world.has_disguises:
        return
    items, story = world.scenario.items, world.state.story
    wearers = [mate for mate in world.crew() if not mate.hidden and any(items[one.kind].disguise for one in mate.gear)]
    for mate, npc in ((mate, npc) for mate in wearers for npc in world.npcs() if npc.up):
        item = disguise_of(world, mate, npc)
        if item is None or line_of_sight(world, npc, mate) is None:
            continue
        if _is_given_away(world, mate, item):
            story.achieved.append(f"blown:{item}")
            world.emit(DisguiseBlown(npc.noun, mate.noun, Noun("items", item)))
            world.note("disguise-blown", [mate], subject=item)
        elif not npc.hidden and (passed := f"fooled:{item}:{npc.id}") not in story.achieved:
            story.achieved.append(passed)
            world.emit(Fooled(npc.noun, mate.noun, Noun("items", item)))


def _is_given_away(world: World, mate: Actor, item: str) -> bool:
    fight, disguise = world.state.fight, world.scenario.items[item].disguise
    if fight and mate.id in fight.fighters:
        return True
    cause = Happening("disguise-blown", (mate.id,), mate.zone)
    return bool(disguise and disguise.until and holds(world, disguise.until, cause))
