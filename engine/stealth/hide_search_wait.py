"""What a group can do without leaving its zone: hide, search, change pace, throw a lure, wait."""

from collections.abc import Iterator
from functools import partial

from engine.core import Action, Deed, Offer, Purpose, Refusal, ZoneId, at_once, place, say
from engine.stealth.events import Hid, HidWell, PaceChanged, Searched, Tossed, Waited
from engine.stealth.groups import Group, has_set_out, spend, whole_turn
from engine.world.doors import is_open
from engine.world.gear import let_fall
from engine.world.hiding_places import hiding_place, is_riding
from engine.world.noise import make_noise
from engine.world.ruleset import Search
from engine.world.sight import look_around
from engine.world.state import Actor, Gear
from engine.world.world import World


def zone_actions(world: World, group: Group) -> Iterator[Action]:
    leader = group[0]
    hiding = hiding_place(world, leader.zone)
    label = say("option-hide-well", where=hiding) if hiding and not is_riding(world, leader) else say("option-hide")
    if all(mate.hidden for mate in group):
        yield Refusal("hide", label, say("why-hidden"))
    else:
        yield Offer("hide", label, at_once(_hide, world, group), purpose=Purpose.HIDE, cost=say("cost-ends-turn"))
    search: Offer[Deed] = Offer(
        "search",
        say("option-search", zone=place(leader.zone)),
        partial(_search, world, group),
        purpose=Purpose.SEARCH,
        odds=lambda: world.rules.attempt(group, Search(zone=leader.zone), goal="search").odds(),
        minor=leader.zone in world.state.story.searched,
    )
    yield whole_turn(world, group, search)
    yield _pace(world, group)
    yield from _lures(world, group)


def wait(world: World, group: Group) -> Action:
    label = say("option-end-turn" if has_set_out(world, group) else "option-wait")
    return Offer("wait", label, at_once(_wait, world, group), purpose=Purpose.WAIT)


def _wait(world: World, group: Group) -> None:
    if not has_set_out(world, group) and world.is_played(group[0]):
        world.emit(Waited(tuple(mate.noun for mate in group)))
    spend(world, group)


def _hide(world: World, group: Group) -> None:
    spend(world, group)
    for mate in group:
        mate.hidden, mate.peeking = True, None
        for gear in mate.gear:
            gear.lit = False
    who, where = tuple(mate.noun for mate in group), hiding_place(world, group[0].zone)
    world.emit(HidWell(who, where) if where and not is_riding(world, group[0]) else Hid(who))
    look_around(world)


async def _search(world: World, group: Group) -> None:
    """A search always reveals NPCs hiding in the zone. Finding stashed items needs a successful roll."""
    zone, story = group[0].zone, world.state.story
    found: list[Gear] = []
    verdict = await world.rules.attempt(group, Search(zone=zone), goal="search").roll()
    if verdict and zone not in story.searched:
        story.searched.append(zone)
        found = [Gear(item) for item in world.scenario.zones[zone].stashed]
        world.floor(zone).extend(found)
    if verdict is not None:
        world.emit(Searched(tuple(mate.noun for mate in group), tuple(gear.noun for gear in found)))
    for other in world.in_zone(zone):
        if other.hidden and other.mind:
            other.hidden, other.mind.quarry = False, None
    look_around(world)


def _pace(world: World, group: Group) -> Action:
    id_ = "sneak" if group[0].hurrying else "hurry"
    label = say(f"option-{id_}" if id_ == "sneak" or world.rules.hurry_zones else "option-hurry-openly")
    if has_set_out(world, group):
        return Refusal(id_, label, say("why-pace"))
    return Offer(id_, label, at_once(_change_pace, world, group), purpose=Purpose.PACE, minor=True)


def _change_pace(world: World, group: Group) -> None:
    hurrying = not group[0].hurrying
    for mate in group:
        mate.moves = max(1, mate.moves + (hurrying - mate.hurrying) * world.rules.hurry_zones)
        mate.hurrying = hurrying
    world.emit(PaceChanged(tuple(mate.noun for mate in group), "hurry" if hurrying else "sneak"))


def _lures(world: World, group: Group) -> Iterator[Action]:
    items = world.scenario.items
    lures = [(mate, gear) for mate in group for gear in mate.gear if items[gear.kind].lure]
    for mate, gear in lures:
        for beyond, border in world.zone_map.exits[mate.zone].items():
            if is_open(world, border):
                label = say("option-toss", item=gear.noun, zone=place(beyond))
                id_, deed = f"toss:{gear.kind}:{beyond}", at_once(_toss, world, mate, gear, beyond)
                if reason := world.rules.why_unusable(gear):
                    yield Refusal(id_, label, reason)
                else:
                    yield Offer(id_, label, deed, purpose=Purpose.LURE, zone=beyond, minor=True)


def _toss(world: World, actor: Actor, gear: Gear, zone: ZoneId) -> None:
    world.emit(Tossed(actor.noun, gear.noun, place(zone)))
    let_fall(world, actor, gear, zone)
    make_noise(world, zone, "loud", "clatter", actor, lure=True)
