"""Making a noise on purpose: shouting, whistling, knocking, or throwing what is no lure. Each takes one move."""

from collections.abc import Iterator

from engine.core import ActorEvent, Deed, ItemEvent, Noun, Offer, Purpose, ZoneId, at_once, place, say
from engine.stealth.groups import Group, spend
from engine.world.doors import is_open
from engine.world.gear import let_fall
from engine.world.noise import Sound, Volume, make_noise
from engine.world.state import Gear
from engine.world.world import World

NOISES: dict[str, tuple[Volume, Sound]] = {
    "shout": ("loud", "scream"),
    "whistle": ("running", "clatter"),
    "knock": ("ordinary", "battering"),
}


class MadeNoise(ActorEvent, frozen=True, tag="made-noise"):
    how: str


class Hurled(ItemEvent, frozen=True, tag="hurled"):
    zone: Noun
    where: str
    """`here` or `beyond`."""


def noise_actions(world: World, group: Group) -> Iterator[Offer[Deed]]:
    here, cost = group[0].zone, say("cost-one-move")
    for how in NOISES:
        deed = at_once(_make_noise, world, group, how)
        yield Offer(how, say("option-noise", how=how), deed, purpose=Purpose.LURE, zone=here, cost=cost)
    in_range = [here, *(beyond for beyond, border in world.zone_map.exits[here].items() if is_open(world, border))]
    for gear in group[0].shown_gear:
        for zone in in_range if not gear.worn else ():
            label = say("option-hurl", item=gear.noun, zone=place(zone))
            deed = at_once(_throw, world, group, gear, zone)
            yield Offer(f"toss:{gear.kind}:{zone}", label, deed, purpose=Purpose.LURE, zone=zone, cost=cost)


def _make_noise(world: World, group: Group, how: str) -> None:
    actor = group[0]
    spend(world, group, 1)
    actor.hidden = False
    world.emit(MadeNoise(actor.noun, how))
    make_noise(world, actor.zone, *NOISES[how], actor)


def _throw(world: World, group: Group, gear: Gear, zone: ZoneId) -> None:
    """It carries less far than a lure, which is made for the purpose."""
    actor = group[0]
    spend(world, group, 1)
    world.emit(Hurled(actor.noun, gear.noun, place(zone), "here" if zone == actor.zone else "beyond"))
    let_fall(world, actor, gear, zone)
    make_noise(world, zone, "running", "clatter", actor, lure=True)
