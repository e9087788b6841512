"""How much someone can carry."""

from math import ceil

from engine.core.phrases import Phrase, say
from engine.rulesets.year_zero.referee import Referee
from engine.world.state import Actor, Gear

RATIONS_PER_ITEM = 4


def load_of(ref: Referee, actor: Actor) -> float:
    supplies = ref.sheet(actor).supplies
    rations = ceil(supplies.get("food", 0) / RATIONS_PER_ITEM) + ceil(supplies.get("water", 0) / RATIONS_PER_ITEM)
    return rations + sum(ref.item(gear).weight for gear in actor.gear)


def room_for(ref: Referee, actor: Actor) -> float:
    """The weight that they can add without being overloaded."""
    return ref.load_limit(actor) - load_of(ref, actor)


def is_overloaded(ref: Referee, actor: Actor) -> bool:
    return bool(actor.gear) and room_for(ref, actor) < 0


def why_too_heavy(ref: Referee, actor: Actor, gear: Gear) -> Phrase | None:
    weight = ref.item(gear).weight
    too_heavy = weight and load_of(ref, actor) + weight > 2 * ref.load_limit(actor)
    return say("why-too-heavy", who=actor.noun) if too_heavy else None
