"""Close combat: attacks, blocks, shoves and grapples."""

from collections.abc import Iterator
from functools import cache, partial

from msgspec.structs import replace

from engine.core.phrases import Phrase, say
from engine.core.prompts import Action, Offer, Purpose, Refusal, at_once, choose
from engine.rulesets.year_zero.body.damage import Harm
from engine.rulesets.year_zero.combat.blows import Blow, disarm, expected_harm, land
from engine.rulesets.year_zero.combat.budget import FAST, SLOW, actions_left, can_react, pay
from engine.rulesets.year_zero.combat.holds import release
from engine.rulesets.year_zero.combat.rides import strike, vehicle_of
from engine.rulesets.year_zero.combat.targets import is_surprising
from engine.rulesets.year_zero.content.gear import Weapon
from engine.rulesets.year_zero.content.terms import Situation
from engine.rulesets.year_zero.dice.pools import Modifier, Roll, facing, preview
from engine.rulesets.year_zero.dice.rolls import make
from engine.rulesets.year_zero.events import Pair
from engine.rulesets.year_zero.kit import held, loaded_gun, weapon_in_hand
from engine.rulesets.year_zero.referee import Referee
from engine.world.movement import disengage
from engine.world.noise import make_noise
from engine.world.state import Actor

PRONE_TARGET = 2


class Swung(Pair, frozen=True, tag="swung"):
    weapon: Phrase


class Missed(Pair, frozen=True, tag="missed"): ...


class Blocked(Pair, frozen=True, tag="blocked"):
    tone = "good"


class Countered(Pair, frozen=True, tag="countered"): ...


class Shoved(Pair, frozen=True, tag="shoved"):
    outcome: str


class Struggled(Pair, frozen=True, tag="struggled"):
    outcome: str


class LetGo(Pair, frozen=True, tag="let-go"): ...


def close_actions(ref: Referee, actor: Actor, target: Actor) -> Iterator[Action]:
    """Offers an attack and a shove against an Engaged target."""
    label = say("option-attack", target=target.noun, weapon=_named(ref, actor))
    if ref.stance(actor).prone:
        yield Refusal(f"attack:{target.id}", label, say("why-prone"))
        return
    roll, deed = _roll(ref, actor, target, SLOW), partial(attack, ref, actor, target, SLOW)
    folly = ref.is_creature(target) and loaded_gun(ref, actor)
    merit = -1 if folly else expected_harm(ref, roll, Blow(actor, target, _weapon(ref, actor)))
    yield Offer(f"attack:{target.id}", label, deed, target=target.id, cost=SLOW, odds=preview(ref, roll), merit=merit)
    if target.up and not vehicle_of(ref, target):
        roll = Roll(actor, "close-combat", [("large", -2 * (ref.nature(target).size == "large"))], cost=FAST)
        label, deed = say("option-shove", target=target.noun), partial(_shove, ref, roll, target)
        purpose, merit = (Purpose.READY, 4) if holds_a_friend(ref, actor, target) else (Purpose.OTHER, -1)
        id_, odds = f"shove:{target.id}", preview(ref, roll)
        yield Offer(id_, label, deed, purpose=purpose, target=target.id, cost=FAST, odds=odds, merit=merit)


def holds_a_friend(ref: Referee, actor: Actor, holder: Actor) -> bool:
    victim = ref.stance(holder).holding
    return victim is not None and ref.table.actors[victim].side == actor.side != holder.side


def grapple_actions(ref: Referee, actor: Actor) -> Iterator[Action]:
    """The actions of someone in a grapple, as holder or victim."""
    stance = ref.stance(actor)
    if stance.held_by:
        holder = ref.table.actors[stance.held_by]
        roll = Roll(
            actor, "close-combat", situation=facing(ref, holder), cost=SLOW, against=Roll(holder, "close-combat")
        )
        label, deed = say("option-break-free", target=holder.noun), partial(_break_free, ref, roll, holder)
        yield Offer("struggle", label, deed, purpose=Purpose.READY, cost=SLOW, odds=preview(ref, roll), merit=9)
    elif stance.holding:
        victim = ref.table.actors[stance.holding]
        roll = _roll(ref, actor, victim, FAST, bare=True)
        yield Offer(
            f"attack:{victim.id}",
            say("option-attack", target=victim.noun, weapon=say("bare-hands")),
            partial(_pummel, ref, roll, victim),
            purpose=Purpose.ATTACK,
            target=victim.id,
            cost=FAST,
            odds=preview(ref, roll),
        )
        yield Offer("loosen", say("option-let-go", target=victim.noun), at_once(_let_go, ref, actor, victim))


def _weapon(ref: Referee, actor: Actor, *, bare: bool = False) -> Weapon:
    weapon = weapon_in_hand(ref, actor)
    if weapon and not weapon.is_ranged and not bare:
        return weapon
    return _fists(1 + sum(talent.unarmed for talent in ref.talents(actor).values()))


@cache
def _fists(damage: int) -> Weapon:
    return Weapon(damage=damage, sturdy=False)


def is_armed(ref: Referee, actor: Actor) -> bool:
    weapon = weapon_in_hand(ref, actor)
    return weapon is not None and not weapon.is_ranged


def _named(ref: Referee, actor: Actor) -> Phrase:
    gear = held(actor)
    return say("with-item", item=gear.noun) if gear and is_armed(ref, actor) else say("bare-hands")


def _weapon_bonus(ref: Referee, actor: Actor) -> list[Modifier]:
    gear = held(actor)
    return [(gear.noun, _weapon(ref, actor).bonus)] if gear else []


def _roll(ref: Referee, actor: Actor, target: Actor, cost: Phrase | None, *, bare: bool = False) -> Roll:
    advantage = ref.stance(target).prone and not ref.stance(actor).prone
    modifiers = [*([] if bare else _weapon_bonus(ref, actor)), ("prone-target", PRONE_TARGET * advantage)]
    return Roll(actor, "close-combat", modifiers, facing(ref, target), cost=cost, extras=True)


async def attack(ref: Referee, actor: Actor, target: Actor, cost: Phrase | None) -> None:
    """Makes a close attack. With no `cost` it is a free attack, which cannot be blocked."""
    ref.emit(Swung(actor.noun, target.noun, _named(ref, actor)))
    make_noise(ref.table, actor.zone, "ordinary", "crash", actor)
    blow = Blow(actor, target, _weapon(ref, actor))
    if successes := await _contest(ref, _roll(ref, actor, target, cost), target, armed=is_armed(ref, actor)):
        await land(ref, blow, successes - 1)


async def _contest(ref: Referee, roll: Roll, target: Actor, *, armed: bool) -> int:
    """Returns the successes that get past any block."""
    actor = roll.actor
    ref.stance(target).watching = None
    blocking = roll.cost is not None and await declare_block(ref, target, actor, armed=armed)
    result = await make(ref, roll, foe=target)
    if result.cancelled:
        return 0
    if not result:
        ref.emit(Missed(actor.noun, target.noun))
    return await block(ref, target, actor, result.successes) if blocking else result.successes


def _block_roll(ref: Referee, defender: Actor, attacker: Actor) -> Roll:
    situation: list[Situation] = ["blocking", *facing(ref, attacker)]
    return Roll(defender, "close-combat", _weapon_bonus(ref, defender), situation, cost=FAST)


async def declare_block(ref: Referee, defender: Actor, attacker: Actor, *, armed: bool) -> bool:
    """Asks whether to block, before the attack is rolled. Blocking a weapon or a creature needs a sturdy weapon."""
    weapon = weapon_in_hand(ref, defender)
    equipped = (weapon is not None and weapon.sturdy) or not armed
    inert = ref.is_creature(defender) and not ref.nature(defender).skills.get("close-combat")
    able = can_react(ref, defender, FAST) and not inert and not vehicle_of(ref, defender)
    if not (equipped and able) or is_surprising(ref, attacker):
        return False
    odds, last_action = preview(ref, _block_roll(ref, defender, attacker)), actions_left(ref, defender) == "one"
    offers = [
        Offer("block", say("option-block"), True, cost=FAST, odds=odds, merit=1),
        Offer("accept", say("option-no-block"), False, merit=2 * (last_action and not ref.is_creature(attacker))),
    ]
    blocking = await choose(defender.id, "block", say("prompt-block", who=defender.noun, target=attacker.noun), offers)
    if blocking:
        pay(ref, defender, FAST)
        ref.stance(defender).aiming = False
    return blocking


async def block(ref: Referee, defender: Actor, attacker: Actor, successes: int) -> int:
    """Rolls a declared block and spends its successes. Returns the attack's remaining successes."""
    if not (defender.up and attacker.alive):
        return successes
    roll = replace(_block_roll(ref, defender, attacker), extras=successes > 1, passive=not successes)
    left = (await make(ref, roll, foe=attacker)).successes
    countered = False
    while left and defender.up:
        parried = min(left, successes)
        offers = list(_ripostes(ref, attacker, parried, successes, countered=countered))
        text = say("prompt-block-spend", who=defender.noun, left=left)
        match await choose(defender.id, "riposte", text, offers) if offers else "done":
            case "parry":
                left, successes = left - parried, successes - parried
                if not successes:
                    ref.emit(Blocked(defender.noun, attacker.noun))
            case "counter":
                left, countered = left - 1, True
            case "disarm":
                left -= 1
                disarm(ref, attacker)
            case _:
                break
    if countered:
        weapon = _weapon(ref, defender)
        ref.emit(Countered(defender.noun, attacker.noun))
        await strike(ref, attacker, Harm(weapon.damage, defender.kind, weapon.piercing))
    return successes


def _ripostes(ref: Referee, attacker: Actor, parried: int, successes: int, *, countered: bool) -> Iterator[Offer[str]]:
    """What a block's successes can buy. Countering a creature is optional, since its blood may be acid."""
    if parried:
        yield Offer("parry", say("option-parry", count=parried, left=successes), "parry", merit=3)
    if not countered:
        yield Offer("counter", say("option-counter", target=attacker.noun), "counter", merit=1)
    if gear := held(attacker):
        yield Offer("disarm", say("stunt-disarm", target=attacker.noun, item=gear.noun), "disarm", merit=2)
    if ref.is_creature(attacker) and not parried:
        yield Offer("done", say("option-no-counter"), "done")


async def _shove(ref: Referee, roll: Roll, target: Actor) -> None:
    ref.emit(Shoved(roll.actor.noun, target.noun, "tried"))
    if await _contest(ref, roll, target, armed=False):
        ref.emit(Shoved(roll.actor.noun, target.noun, "done"))
        release(ref, target)
        disengage(ref.table, roll.actor, target)


async def _break_free(ref: Referee, roll: Roll, holder: Actor) -> None:
    result = await make(ref, roll, foe=holder)
    ref.emit(Struggled(roll.actor.noun, holder.noun, "free" if result else "held"))
    if result:
        release(ref, roll.actor)


async def _pummel(ref: Referee, roll: Roll, victim: Actor) -> None:
    ref.emit(Swung(roll.actor.noun, victim.noun, say("bare-hands")))
    if result := await make(ref, roll):
        await land(ref, Blow(roll.actor, victim, _weapon(ref, roll.actor, bare=True)), result.extra)


def _let_go(ref: Referee, actor: Actor, victim: Actor) -> None:
    release(ref, actor)
    ref.emit(LetGo(actor.noun, victim.noun))
