"""Making an attack, in melee or at range."""

from dataclasses import dataclass, replace

from engine.core import Offer, Phrase, Refusal, choose, say
from engine.rulesets.two_d20.body.damage import apply_damage
from engine.rulesets.two_d20.combat.hits import PendingHit, break_away, resolve_hit, roll_damage
from engine.rulesets.two_d20.combat.readied import trigger_readied
from engine.rulesets.two_d20.combat.weapons import BARE_HANDS, CarriedWeapon, charged, defending_weapon, is_short_handed
from engine.rulesets.two_d20.content.gear import Weapon
from engine.rulesets.two_d20.content.terms import Tag
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.dice.odds import MAX_DICE
from engine.rulesets.two_d20.dice.rolls import Roll, report_contest, roll_opposed, roll_task
from engine.rulesets.two_d20.dice.tasks import Modifier, Task, modifiers, terms_of
from engine.rulesets.two_d20.events import attacks as events
from engine.rulesets.two_d20.events.tasks import BothFailed
from engine.rulesets.two_d20.pools.banking_and_paying import Price, can_pay, in_threat, pay
from engine.rulesets.two_d20.pools.momentum_spends import finish_roll, spend_and_finish
from engine.rulesets.two_d20.zones import CLOSE, MEDIUM, reach_group
from engine.world.noise import make_noise
from engine.world.sight import distance, light
from engine.world.state import Actor

PRONE_BONUS = 2
"""Momentum for a melee or Close attack on someone who is prone."""


@dataclass(frozen=True, slots=True)
class Attack:
    attacker: Actor
    target: Actor
    arm: CarriedWeapon
    lethal: bool = False
    breaking_away: bool = False
    """A win in melee is to get out of Reach, and does no damage."""

    @property
    def price(self) -> Price:
        """Threat for meaning to kill, and Threat for attacking the injured."""
        return in_threat(self.attacker, self.lethal + (not self.target.up))


def attack_task(ctx: Context, attack: Attack) -> Task:
    attacker, target, weapon = attack.attacker, attack.target, attack.arm.weapon
    circumstances = _attack_modifiers(ctx, attack)
    rerolls = _rerolls(weapon) if ctx.sheet(attacker).stance.aiming else 0
    tags: tuple[Tag, ...] = ("shooting" if weapon.type == "ranged" else "melee",)
    if weapon.type == "ranged":
        crowded = bool(_bystanders(ctx, attack))
        return Task(attacker, "control", "security", 2, tags, circumstances, 1 + crowded, rerolls)
    defence = Task(target, "daring", "security", 1, ("melee", "defence"), to_beat=-1) if target.up else None
    return Task(attacker, "daring", "security", 1, tags, circumstances, rerolls=rerolls, rival=defence)


async def make_attack(ctx: Context, attack: Attack) -> None:
    attacker, world = attack.attacker, ctx.world
    task, turn = attack_task(ctx, attack), ctx.turn_of(attacker)
    weapon = charged(attack.arm.weapon, turn.charge if turn else None)
    _announce(ctx, attack)
    pay(ctx, attack.price)
    if world.is_played(attacker):
        ctx.rules_state.mark = attack.target.id
    ctx.sheet(attacker).stance.aiming = False
    if weapon.type == "melee":
        await _melee(ctx, attack, task, weapon)
        make_noise(world, attacker.zone, "ordinary", "clatter", attacker)
    else:
        if thrown := attack.arm.gear if "grenade" in weapon.qualities else None:
            thrown.spent, thrown.held = thrown.spent + 1, False
        await _shoot(ctx, attack, task, weapon)
        make_noise(world, attacker.zone, "loud", "blast" if thrown else "shots", attacker)
    trigger_readied(ctx, "attacks", attacker)


def _attack_modifiers(ctx: Context, attack: Attack) -> tuple[Modifier, ...]:
    attacker, target, weapon = attack.attacker, attack.target, attack.arm.weapon
    world, turn, theirs = ctx.world, ctx.turn_of(attacker), ctx.sheet(target)
    ranged = weapon.type == "ranged"
    return modifiers(
        guarded=theirs.stance.guarded,
        prone=ranged and theirs.prone and distance(world, attacker, target) >= MEDIUM,
        darkness=ranged and light(world, target.zone) == "dark",
        surprise=-bool(turn and turn.unwary == target.id),
        one_hand=is_short_handed(ctx, attacker, attack.arm),
        deadly="deadly" in weapon.qualities and not attack.lethal and not attack.breaking_away,
        non_lethal="non-lethal" in weapon.qualities and attack.lethal,
    )


def _rerolls(weapon: Weapon) -> int:
    return 0 if "inaccurate" in weapon.qualities else MAX_DICE if "accurate" in weapon.qualities else 1


def _bystanders(ctx: Context, attack: Attack) -> list[Actor]:
    return [other for other in reach_group(ctx.world, attack.target) if other is not attack.attacker]


def _announce(ctx: Context, attack: Attack) -> None:
    arm, who, target = attack.arm, attack.attacker.noun, attack.target.noun
    if attack.breaking_away:
        ctx.world.emit(events.Struggled(who, target))
    elif arm.item is None:
        ctx.world.emit(events.Punched(who, target, int(attack.lethal)))
    else:
        ranged = events.Threw if "grenade" in arm.weapon.qualities else events.Fired
        event = ranged if arm.weapon.type == "ranged" else events.Swung if arm.gear else events.Lunged
        ctx.world.emit(event(who, target, arm.name, int(attack.lethal)))


async def _shoot(ctx: Context, attack: Attack, task: Task, weapon: Weapon) -> None:
    attacker, bystanders = attack.attacker, _bystanders(ctx, attack)
    roll = await roll_task(ctx, task)
    spreads = roll.succeeded and "area" in weapon.effects  # which has its own rule for who else is hit
    strays = bystanders and roll.complications and not spreads
    stray = ctx.world.dice.pick("rules", attacker.id, bystanders) if strays else None
    roll.complications -= stray is not None
    is_thrown = "grenade" in weapon.qualities
    if roll.succeeded:
        await _hit(ctx, attack, roll, weapon)
    else:
        what = "thrown" if is_thrown else "shot" if attack.target.up else "still"  # the fallen do not dodge
        ctx.world.emit(events.Missed(attack.target.noun, what))
        finish_roll(ctx, roll)
    if stray and stray.alive:
        how = "area" if is_thrown else "stray" if roll.succeeded else "astray"
        ctx.world.emit(events.AlsoHit(stray.noun, how, attacker.noun))
        await apply_damage(ctx, roll_damage(ctx, attacker, stray, weapon, lethal=attack.lethal))


async def _melee(ctx: Context, attack: Attack, task: Task, weapon: Weapon) -> None:
    if task.rival is None:
        roll, defence = await roll_task(ctx, task), None
    else:
        roll, defence = await roll_opposed(ctx, task, task.rival)
        if ctx.world.is_played(attack.attacker):  # only their roll is shown
            report_contest(ctx, roll, defence)
    if roll.succeeded:
        await _hit(ctx, attack, roll, weapon, may_break_away=attack.target.up)
    elif defence and defence.succeeded:
        riposte = await _choose_riposte(ctx, defence, roll)
        await _hit(ctx, riposte, defence, riposte.arm.weapon)
    else:
        ctx.world.emit(events.Deadlocked(attack.attacker.noun, attack.target.noun))
        if defence and ctx.world.is_played(attack.target):  # their failed roll may be the only one shown
            ctx.world.emit(BothFailed(attack.target.noun, "parry"))
    for finished in filter(None, (roll, defence)):
        finish_roll(ctx, finished)


async def _choose_riposte(ctx: Context, defence: Roll, beaten: Roll) -> Attack:
    """A defender's win counts as an attack, so the roll must also cover whatever makes that attack harder."""
    defender, attacker = defence.actor, beaten.actor
    arms, npc = (defending_weapon(ctx, defender), CarriedWeapon(BARE_HANDS)), ctx.scenario.npcs.get(defender.kind)
    tie_loses = beaten.successes >= beaten.terms.difficulty
    spare = defence.momentum - tie_loses

    def extra_difficulty(attack: Attack) -> int:
        return sum(modifier.amount for modifier in _attack_modifiers(ctx, attack))

    def option(id_: str, label: Phrase, *, lethal: bool) -> Offer[Attack] | Refusal:
        attacks = (Attack(defender, attacker, arm, lethal) for arm in arms)
        attack = next((one for one in attacks if extra_difficulty(one) <= spare), None)
        if attack is None:
            return Refusal(id_, label, say("why-narrow-win"))
        if not can_pay(ctx, attack.price):
            return Refusal(id_, label, say("why-no-threat"))
        extra, price = extra_difficulty(attack), attack.price.phrase
        cost = say("cost-riposte", weapon=attack.arm.name, extra=extra, paid=int(lethal), price=price)
        killer = npc and npc.lethal and attack.arm.item and defender.side != "crew"
        return Offer(id_, label, attack, cost=cost, merit=1 if not lethal else 2 if killer else -1)

    escape = Attack(defender, attacker, arms[0], breaking_away=True)
    options = [
        option("strike", say("option-riposte"), lethal=False),
        option("kill", say("option-riposte-kill"), lethal=True),
        Offer("break", say("option-break", target=attacker.noun), escape),
    ]
    text = say("prompt-riposte", who=defender.noun, target=attacker.noun)
    riposte = await choose(defender.id, "riposte", text, options)
    if not riposte.breaking_away:
        defence.momentum -= extra_difficulty(riposte)
        ctx.world.emit(events.Countered(defender.noun, attacker.noun, int(riposte.lethal)))
        pay(ctx, riposte.price)
    return riposte


async def _hit(ctx: Context, attack: Attack, roll: Roll, weapon: Weapon, *, may_break_away: bool = False) -> None:
    world, attacker, target = ctx.world, attack.attacker, attack.target
    if attack.breaking_away:
        break_away(world, attacker, target)
        await spend_and_finish(ctx, roll)
        return
    if ctx.sheet(target).prone and distance(world, attacker, target) == CLOSE:
        roll.momentum += PRONE_BONUS
        world.emit(events.CaughtProne(attacker.noun, target.noun, PRONE_BONUS))

    def difficulty(other: Actor) -> int:
        return terms_of(ctx, attack_task(ctx, replace(attack, target=other))).difficulty

    hit = roll_damage(ctx, attacker, target, weapon, lethal=attack.lethal)
    pending = PendingHit(ctx, roll, hit, may_break_away)
    await resolve_hit(pending, lambda other: difficulty(other) <= difficulty(target))
