"""Throwing something that was not made to be thrown."""

from collections.abc import Iterator
from functools import partial

from engine.core.phrases import say
from engine.core.prompts import Action, Offer, Refusal
from engine.rulesets.year_zero.combat.budget import SLOW
from engine.rulesets.year_zero.combat.ranged import Fired, let_fly, strike_home, target_modifiers, why_no_line
from engine.rulesets.year_zero.content.gear import Item, Weapon
from engine.rulesets.year_zero.dice.pools import Roll, facing, preview
from engine.rulesets.year_zero.dice.rolls import make
from engine.rulesets.year_zero.kit import can_wield
from engine.rulesets.year_zero.referee import Referee
from engine.world.noise import make_noise
from engine.world.state import Actor, Gear


def improvised_throws(ref: Referee, actor: Actor, target: Actor) -> Iterator[Action]:
    """Offers to throw each item that has weight. A weapon has to be drawn first, and a suit taken off."""
    loose = {gear.kind: gear for gear in sorted(actor.gear, key=lambda gear: gear.held) if not gear.worn}
    for gear in loose.values() if target.up else ():
        item = ref.item(gear)
        if not item.weight or (item.weapon and item.weapon.thrown):
            continue
        id_, label = f"throw:{target.id}:{gear.kind}", say("option-throw", target=target.noun, item=gear.noun)
        missile = _as_missile(item)
        if not can_wield(ref, actor, missile):
            yield Refusal(id_, label, say("why-no-hands", who=actor.noun))
        elif item.weapon and not gear.held:
            yield Refusal(id_, label, say("why-not-drawn", item=gear.noun))
        elif reason := why_no_line(ref, actor, target, missile.range):
            yield Refusal(id_, label, reason)
        else:
            modifiers, situation = target_modifiers(ref, actor, target), facing(ref, target)
            roll = Roll(actor, "ranged-combat", modifiers, [*situation, "thrown"], cost=SLOW, extras=True)
            deed = partial(_throw, ref, roll, gear, missile, target)
            yield Offer(id_, label, deed, target=target.id, cost=SLOW, odds=preview(ref, roll), merit=-1, minor=True)


def _as_missile(item: Item) -> Weapon:
    damage = item.weapon.damage if item.weapon and not item.weapon.is_ranged else 1
    return Weapon(range="short" if item.weight > 1 else "medium", damage=damage, thrown=True)


async def _throw(ref: Referee, roll: Roll, gear: Gear, missile: Weapon, target: Actor) -> None:
    actor = roll.actor
    ref.emit(Fired(actor.noun, target.noun, gear.noun, "throw"))
    ref.stance(actor).spoil_shot()
    result = await make(ref, roll, foe=target)
    if not result.cancelled:
        let_fly(ref, actor, gear, missile, target.zone)
        make_noise(ref.table, target.zone, "ordinary", "clatter", actor)
        await strike_home(ref, actor, target, missile, result.successes, burst=False)
