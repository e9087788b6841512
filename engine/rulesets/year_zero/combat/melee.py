"""Close combat: attacks, blocks, shoves and grapples."""

from collections.abc import Iterator
from functools import cache, partial

from msgspec.structs import replace

from engine.core import Action, Offer, Phrase, Purpose, Refusal, TargetEvent, at_once, choose, say
from engine.rulesets.year_zero.body.damage import Harm
from engine.rulesets.year_zero.combat.action_budget import FAST, SLOW, actions_left, can_react, pay
from engine.rulesets.year_zero.combat.grapples import let_go, release
from engine.rulesets.year_zero.combat.hits import PendingHit, disarm, expected_harm, harm_kind, resolve_hit
from engine.rulesets.year_zero.combat.targets import is_surprising
from engine.rulesets.year_zero.content.gear import Weapon
from engine.rulesets.year_zero.content.terms import Situation
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Modifier, Roll, preview, situation_against
from engine.rulesets.year_zero.dice.rolls_and_pushing import make_roll
from engine.rulesets.year_zero.gear.equipped import held, loaded_gun, melee_weapon, weapon_in_hand
from engine.rulesets.year_zero.vehicles.hull_damage import deal_damage
from engine.rulesets.year_zero.vehicles.riders import vehicle_of
from engine.world.movement import disengage
from engine.world.noise import make_noise
from engine.world.state import Actor

PRONE_TARGET = 2


class Swung(TargetEvent, frozen=True, tag="swung"):
    weapon: Phrase


class Missed(TargetEvent, frozen=True, tag="missed"): ...


class Blocked(TargetEvent, frozen=True, tag="blocked"):
    tone = "good"


class Countered(TargetEvent, frozen=True, tag="countered"): ...


class Shoved(TargetEvent, frozen=True, tag="shoved"):
    outcome: str


class Struggled(TargetEvent, frozen=True, tag="struggled"):
    outcome: str


def close_actions(ctx: Context, actor: Actor, target: Actor) -> Iterator[Action]:
    """Offers an attack and a shove against an Engaged target."""
    label = say("option-attack", target=target.noun, weapon=_named(ctx, actor))
    if ctx.stance(actor).prone:
        yield Refusal(f"attack:{target.id}", label, say("why-prone"))
        return
    roll, deed = _roll(ctx, actor, target, SLOW), partial(attack, ctx, actor, target, SLOW)
    unwise = ctx.is_creature(target) and loaded_gun(ctx, actor)
    merit = -1 if unwise else expected_harm(ctx, roll, PendingHit(actor, target, _weapon(ctx, actor)))
    yield Offer(f"attack:{target.id}", label, deed, target=target.id, cost=SLOW, odds=preview(ctx, roll), merit=merit)
    if target.up and not vehicle_of(ctx, target):
        roll = Roll(actor, "close-combat", [("large", -2 * (ctx.npc_stats(target).size == "large"))], cost=FAST)
        label, deed = say("option-shove", target=target.noun), partial(_shove, ctx, roll, target)
        purpose, merit = (Purpose.READY, 4) if holds_a_friend(ctx, actor, target) else (Purpose.OTHER, -1)
        id_, odds = f"shove:{target.id}", preview(ctx, roll)
        yield Offer(id_, label, deed, purpose=purpose, target=target.id, cost=FAST, odds=odds, merit=merit)


def holds_a_friend(ctx: Context, actor: Actor, holder: Actor) -> bool:
    victim = ctx.stance(holder).holding
    return victim is not None and ctx.world.actors[victim].side == actor.side != holder.side


def grapple_actions(ctx: Context, actor: Actor) -> Iterator[Action]:
    """The actions of someone in a grapple, as holder or victim."""
    stance = ctx.stance(actor)
    if stance.held_by:
        holder = ctx.world.actors[stance.held_by]
        roll = Roll(
            actor,
            "close-combat",
            situation=situation_against(ctx, holder),
            cost=SLOW,
            against=Roll(holder, "close-combat"),
        )
        label, deed = say("option-break-free", target=holder.noun), partial(_break_free, ctx, roll, holder)
        yield Offer("struggle", label, deed, purpose=Purpose.READY, cost=SLOW, odds=preview(ctx, roll), merit=9)
    elif stance.holding:
        victim = ctx.world.actors[stance.holding]
        roll = _roll(ctx, actor, victim, FAST, bare=True)
        yield Offer(
            f"attack:{victim.id}",
            say("option-attack", target=victim.noun, weapon=say("bare-hands")),
            partial(_grapple_attack, ctx, roll, victim),
            purpose=Purpose.ATTACK,
            target=victim.id,
            cost=FAST,
            odds=preview(ctx, roll),
        )
        yield Offer("loosen", say("option-let-go", target=victim.noun), at_once(let_go, ctx, actor))


def _weapon(ctx: Context, actor: Actor, *, bare: bool = False) -> Weapon:
    if not bare and (weapon := melee_weapon(ctx, actor)):
        return weapon
    return _fists(1 + sum(talent.unarmed for talent in ctx.talents(actor).values()))


@cache
def _fists(damage: int) -> Weapon:
    return Weapon(damage=damage, sturdy=False)


def _named(ctx: Context, actor: Actor) -> Phrase:
    gear = held(actor)
    return say("with-item", item=gear.noun) if gear and melee_weapon(ctx, actor) else say("bare-hands")


def _weapon_bonus(ctx: Context, actor: Actor) -> list[Modifier]:
    gear = held(actor)
    return [(gear.noun, _weapon(ctx, actor).bonus)] if gear else []


def _roll(ctx: Context, actor: Actor, target: Actor, cost: Phrase | None, *, bare: bool = False) -> Roll:
    advantage = ctx.stance(target).prone and not ctx.stance(actor).prone
    modifiers = [*([] if bare else _weapon_bonus(ctx, actor)), ("prone-target", PRONE_TARGET * advantage)]
    return Roll(actor, "close-combat", modifiers, situation_against(ctx, target), cost=cost, extras=True)


async def attack(ctx: Context, actor: Actor, target: Actor, cost: Phrase | None) -> None:
    """Makes a close attack. With no `cost` it is a free attack, which cannot be blocked."""
    ctx.emit(Swung(actor.noun, target.noun, _named(ctx, actor)))
    make_noise(ctx.world, actor.zone, "ordinary", "crash", actor)
    pending = PendingHit(actor, target, _weapon(ctx, actor))
    if successes := await _contest(ctx, _roll(ctx, actor, target, cost), target, armed=bool(melee_weapon(ctx, actor))):
        await resolve_hit(ctx, pending, successes - 1)


async def _contest(ctx: Context, roll: Roll, target: Actor, *, armed: bool) -> int:
    """Returns the successes that get past any block."""
    actor = roll.actor
    ctx.stance(target).watching = None
    blocking = roll.cost is not None and await declare_block(ctx, target, actor, armed=armed)
    result = await make_roll(ctx, roll, foe=target)
    if result.cancelled:
        return 0
    if not result:
        ctx.emit(Missed(actor.noun, target.noun))
    return await block(ctx, target, actor, result.successes) if blocking else result.successes


def _block_roll(ctx: Context, defender: Actor, attacker: Actor) -> Roll:
    situation: list[Situation] = ["blocking", *situation_against(ctx, attacker)]
    return Roll(defender, "close-combat", _weapon_bonus(ctx, defender), situation, cost=FAST)


async def declare_block(ctx: Context, defender: Actor, attacker: Actor, *, armed: bool) -> bool:
    """Asks whether to block, before the attack is rolled. Blocking a weapon or a creature needs a sturdy weapon."""
    weapon = weapon_in_hand(ctx, defender)
    equipped = (weapon is not None and weapon.sturdy) or not armed
    inert = ctx.is_creature(defender) and not ctx.npc_stats(defender).skills.get("close-combat")
    able = can_react(ctx, defender, FAST) and not inert and not vehicle_of(ctx, defender)
    if not (equipped and able) or is_surprising(ctx, attacker):
        return False
    odds, last_action = preview(ctx, _block_roll(ctx, defender, attacker)), actions_left(ctx, defender) == "one"
    offers = [
        Offer("block", say("option-block"), True, cost=FAST, odds=odds, merit=1),
        Offer("accept", say("option-no-block"), False, merit=2 * (last_action and not ctx.is_creature(attacker))),
    ]
    blocking = await choose(defender.id, "block", say("prompt-block", who=defender.noun, target=attacker.noun), offers)
    if blocking:
        pay(ctx, defender, FAST)
        ctx.stance(defender).aiming = False
    return blocking


async def block(ctx: Context, defender: Actor, attacker: Actor, successes: int) -> int:
    """Rolls a declared block and spends its successes. Returns the attack's remaining successes."""
    if not (defender.up and attacker.alive):
        return successes
    roll = replace(_block_roll(ctx, defender, attacker), extras=successes > 1, passive=not successes)
    left = (await make_roll(ctx, roll, foe=attacker)).successes
    countered = False
    while left and defender.up:
        parried = min(left, successes)
        offers = list(_block_stunts(ctx, attacker, parried, successes, countered=countered))
        text = say("prompt-block-spend", who=defender.noun, left=left)
        match await choose(defender.id, "riposte", text, offers) if offers else "done":
            case "parry":
                left, successes = left - parried, successes - parried
                if not successes:
                    ctx.emit(Blocked(defender.noun, attacker.noun))
            case "counter":
                left, countered = left - 1, True
            case "disarm":
                left -= 1
                disarm(ctx, attacker)
            case _:
                break
    if countered:
        weapon = _weapon(ctx, defender)
        ctx.emit(Countered(defender.noun, attacker.noun))
        await deal_damage(ctx, attacker, Harm(weapon.damage, defender.kind, weapon.piercing, kind=harm_kind(weapon)))
    return successes


def _block_stunts(
    ctx: Context, attacker: Actor, parried: int, successes: int, *, countered: bool
) -> Iterator[Offer[str]]:
    """What a block's successes can buy. Countering a creature is optional, since its blood may be acid."""
    if parried:
        yield Offer("parry", say("option-parry", count=parried, left=successes), "parry", merit=3)
    if not countered:
        yield Offer("counter", say("option-counter", target=attacker.noun), "counter", merit=1)
    if gear := held(attacker):
        yield Offer("disarm", say("stunt-disarm", target=attacker.noun, item=gear.noun), "disarm", merit=2)
    if ctx.is_creature(attacker) and not parried:
        yield Offer("done", say("option-no-counter"), "done")


async def _shove(ctx: Context, roll: Roll, target: Actor) -> None:
    ctx.emit(Shoved(roll.actor.noun, target.noun, "tried"))
    if await _contest(ctx, roll, target, armed=False):
        ctx.emit(Shoved(roll.actor.noun, target.noun, "jolted" if ctx.npc_stats(target).size == "large" else "done"))
        let_go(ctx, target)
        disengage(ctx.world, roll.actor, target)


async def _break_free(ctx: Context, roll: Roll, holder: Actor) -> None:
    result = await make_roll(ctx, roll, foe=holder)
    ctx.emit(Struggled(roll.actor.noun, holder.noun, "free" if result else "held"))
    if result:
        release(ctx, roll.actor)


async def _grapple_attack(ctx: Context, roll: Roll, victim: Actor) -> None:
    ctx.emit(Swung(roll.actor.noun, victim.noun, say("bare-hands")))
    if result := await make_roll(ctx, roll):
        await resolve_hit(ctx, PendingHit(roll.actor, victim, _weapon(ctx, roll.actor, bare=True)), result.extra)
