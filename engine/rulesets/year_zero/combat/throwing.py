"""Throwing something that was not made to be thrown."""

from collections.abc import Iterator
from functools import cache, partial

from engine.core import Action, Offer, Refusal, say
from engine.rulesets.year_zero.combat.action_budget import SLOW
from engine.rulesets.year_zero.combat.ranged import Fired, release_thrown, resolve_shot, target_modifiers, why_no_line
from engine.rulesets.year_zero.content.gear import Item, Weapon
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Roll, preview, situation_against
from engine.rulesets.year_zero.dice.rolls_and_pushing import make_roll
from engine.rulesets.year_zero.gear.equipped import can_wield
from engine.world.noise import make_noise
from engine.world.state import Actor, Gear


def improvised_throws(ctx: Context, actor: Actor, target: Actor) -> Iterator[Action]:
    """Offers to throw each item that has weight. A weapon has to be drawn first, and a suit taken off."""
    loose = {gear.kind: gear for gear in sorted(actor.gear, key=lambda gear: gear.held) if not gear.worn}
    for gear in loose.values() if target.up else ():
        item = ctx.item(gear)
        if not item.weight or (item.weapon and item.weapon.thrown):
            continue
        id_, label = f"throw:{target.id}:{gear.kind}", say("option-throw", target=target.noun, item=gear.noun)
        missile = _as_missile(item)
        if not can_wield(ctx, actor, missile):
            yield Refusal(id_, label, say("why-no-hands", who=actor.noun))
        elif item.weapon and not gear.held:
            yield Refusal(id_, label, say("why-not-drawn", item=gear.noun))
        elif reason := why_no_line(ctx, actor, target, missile.range):
            yield Refusal(id_, label, reason)
        else:
            modifiers, situation = target_modifiers(ctx, actor, target), situation_against(ctx, target)
            roll = Roll(actor, "ranged-combat", modifiers, [*situation, "thrown"], cost=SLOW, extras=True)
            deed = partial(_throw, ctx, roll, gear, missile, target)
            yield Offer(id_, label, deed, target=target.id, cost=SLOW, odds=preview(ctx, roll), merit=-1, minor=True)


def _as_missile(item: Item) -> Weapon:
    damage = item.weapon.damage if item.weapon and not item.weapon.is_ranged else 1
    return _missile(damage, heavy=item.weight > 1)


@cache
def _missile(damage: int, *, heavy: bool) -> Weapon:
    return Weapon(range="short" if heavy else "medium", damage=damage, thrown=True)


async def _throw(ctx: Context, roll: Roll, gear: Gear, missile: Weapon, target: Actor) -> None:
    actor = roll.actor
    ctx.emit(Fired(actor.noun, target.noun, gear.noun, "throw"))
    ctx.stance(actor).spoil_shot()
    result = await make_roll(ctx, roll, foe=target)
    if not result.cancelled:
        release_thrown(ctx, actor, gear, missile, target.zone)
        make_noise(ctx.world, target.zone, "ordinary", "clatter", actor)
        await resolve_shot(ctx, actor, target, missile, result.successes, burst=False)
