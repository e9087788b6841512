"""Handling gear in a stealth Turn, which takes no time."""

from collections.abc import Iterator

from engine.core import Action, Offer, Purpose, Refusal, at_once, say
from engine.stealth.groups import Group
from engine.world.gear import drop, hand_over, pick_up, switch_lamp
from engine.world.sight import light
from engine.world.state import Gear
from engine.world.world import World


def handling(world: World, group: Group) -> Iterator[Action]:
    leader = group[0]
    carried = leader.shown_gear
    for gear in world.floor(leader.zone):
        deed = at_once(_take, world, group, gear)
        label = say("option-take", item=gear.noun)
        yield Offer(f"take:{gear.kind}", label, deed, purpose=Purpose.TAKE, thing=gear.kind)
    for mate in group:
        for gear in mate.gear:
            if world.scenario.items[gear.kind].lamp:
                verb = "douse" if gear.lit else "light"
                label, deed = say(f"option-{verb}", item=gear.noun), at_once(switch_lamp, world, mate, gear)
                if not gear.lit and (reason := world.rules.why_unusable(gear)):
                    yield Refusal(f"{verb}:{gear.kind}", label, reason)
                else:
                    yield Offer(f"{verb}:{gear.kind}", label, deed, minor=light(world, leader.zone) != "dark")
    for gear in carried:
        label = say("option-drop", item=gear.noun)
        yield Offer(f"drop:{gear.kind}", label, at_once(drop, world, leader, gear), minor=True)
    for mate in world.crew():
        if mate is leader or mate.zone != leader.zone:
            continue
        for gear in carried if mate.up else ():
            label = say("option-give", item=gear.noun, target=mate.noun)
            yield Offer(f"give:{gear.kind}:{mate.id}", label, at_once(hand_over, world, leader, gear, mate), minor=True)
        for gear in () if mate.up and world.is_played(mate) else mate.shown_gear:
            label = say("option-borrow", item=gear.noun, target=mate.noun)
            deed = at_once(hand_over, world, mate, gear, leader)
            yield Offer(f"borrow:{gear.kind}:{mate.id}", label, deed, minor=True)


def _take(world: World, group: Group, gear: Gear) -> None:
    """Picks up an item. One who started with such an item and lacks it gets it; otherwise the leader does."""
    owners = (mate for mate in group if gear.kind in world.scenario.person(mate.kind).gear)
    pick_up(world, next((mate for mate in owners if not mate.carries(gear.kind)), group[0]), gear)
