"""Setting devices, building barricades, cranking dead doors and putting out fires."""

from collections.abc import Iterator

from engine.core import Action, Deed, Noun, Offer, Purpose, Refusal, ZoneId, at_once, place, say
from engine.model.places import Border
from engine.model.ship_systems import DeviceKind
from engine.stealth.groups import Group
from engine.stealth.systems.console_operations import MOVE
from engine.world.doors import is_sealed, set_door, why_barred
from engine.world.noise import make_noise
from engine.world.sight import look_around
from engine.world.state import Actor, Gear
from engine.world.systems.barricades import build_barricade, clear_barricade
from engine.world.systems.devices import retrieve, set_device
from engine.world.systems.events import DoorCranked, ExtinguisherUsed
from engine.world.systems.fire_gas_vacuum_spread import clear_air
from engine.world.systems.queries import air_in, obstacle
from engine.world.world import World

TURN = say("cost-turn")

Carried = tuple[Actor, Gear, DeviceKind]


def tool_actions(world: World, team: Group) -> Iterator[Action]:
    """Each has the cost `MOVE` or `TURN`, which the caller charges."""
    leader, systems, items = team[0], world.state.systems, world.scenario.items
    carried = [(mate, gear, one.kind) for mate in team for gear in mate.gear if (one := items[gear.kind].device)]
    for mate, gear, kind in carried:
        if kind == "extinguisher":
            yield from _extinguishing(world, mate, gear)
        elif kind != "barricade":
            label, deed = say("option-rig", item=gear.noun), at_once(set_device, world, mate, gear)
            yield Offer(f"rig:{gear.kind}", label, deed, purpose=Purpose.RIG, thing=kind, cost=MOVE, minor=True)
    for placed in systems.devices:
        if placed.zone == leader.zone:
            label = say("option-retrieve", item=Noun("items", placed.item))
            deed = at_once(retrieve, world, leader, placed)
            yield Offer(f"retrieve:{placed.item}", label, deed, purpose=Purpose.RIG, cost=MOVE, minor=True)
    brace = next((one for one in carried if one[2] == "barricade"), None)
    if brace or systems.barricades or systems.off or world.scenario.rules.barricades:
        for beyond, border in world.zone_map.exits[leader.zone].items():
            if (border.is_door or border.kind == "duct") and not is_sealed(world, border):
                yield from _at_border(world, leader, beyond, border, brace)


def _at_border(world: World, leader: Actor, beyond: ZoneId, border: Border, brace: Carried | None) -> Iterator[Action]:
    def offer(verb: str, purpose: Purpose, *, slow: bool, deed: Deed, using: Gear | None = None) -> Action:
        label, cost = say(f"option-{verb}", kind=border.kind, zone=place(beyond)), TURN if slow else MOVE
        label = say("option-brace", kind=border.kind, zone=place(beyond), item=using.noun) if using else label
        merit, minor = (1, False) if purpose is Purpose.OPEN else (0, True)
        return Offer(f"{verb}:{beyond}", label, deed, purpose=purpose, zone=beyond, cost=cost, merit=merit, minor=minor)

    if barricade := world.state.systems.barricades.get(border.id):
        if barricade.zone == leader.zone:
            yield offer("unbar", Purpose.OPEN, slow=False, deed=at_once(clear_barricade, world, leader, beyond))
        else:
            yield Refusal(
                f"unbar:{beyond}", say("option-unbar", kind=border.kind, zone=place(beyond)), say("why-far-side")
            )
        return
    if obstacle(world, border):
        yield offer("crank", Purpose.OPEN, slow=True, deed=at_once(_crank, world, leader, beyond, border))
    if brace or world.scenario.rules.barricades:
        builder, gear = brace[:2] if brace else (leader, None)
        deed = at_once(build_barricade, world, builder, beyond, gear)
        yield offer("barricade", Purpose.RIG, slow=not brace, deed=deed, using=gear)


def _crank(world: World, actor: Actor, beyond: ZoneId, border: Border) -> None:
    world.emit(DoorCranked(actor.noun, border.kind, place(beyond)))
    set_door(world, border, "open", already_told=world.onlookers(actor))
    make_noise(world, actor.zone, "loud", "crash", actor)


def _extinguishing(world: World, actor: Actor, gear: Gear) -> Iterator[Action]:
    """It reaches this zone, and the next by any way that is not locked or blocked."""
    exits = world.zone_map.exits[actor.zone].items()
    near = [far for far, border in exits if border.kind != "lift" and not why_barred(world, border, far)]
    fires = [zone for zone in (actor.zone, *near) if air_in(world, zone) == "fire"]
    for zone in fires:
        label = say("option-extinguish", zone=place(zone), item=gear.noun)
        deed = at_once(_put_out, world, actor, gear, zone)
        yield Offer(f"extinguish:{zone}", label, deed, purpose=Purpose.RIG, zone=zone, cost=MOVE, merit=1)
    if not fires:
        yield Refusal("extinguish", say("option-extinguish-any", item=gear.noun), say("why-no-fire"))


def _put_out(world: World, actor: Actor, gear: Gear, zone: ZoneId) -> None:
    """What it has soaked does not catch again."""
    actor.gear.remove(gear)
    world.emit(ExtinguisherUsed(actor.noun, gear.noun))
    world.state.systems.burnt.append(zone)
    clear_air(world, zone)
    look_around(world)
