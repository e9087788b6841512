"""A creature's attacks, rolled from its own table."""

from collections.abc import Iterator
from functools import partial

from engine.core import Action, Offer, Prose, Purpose, TargetEvent, say
from engine.rulesets.year_zero.body.damage import Harm, Unharmed
from engine.rulesets.year_zero.combat.action_budget import SLOW
from engine.rulesets.year_zero.combat.grapples import LetGo, release, start_grapple
from engine.rulesets.year_zero.combat.hits import disarm, knock_down
from engine.rulesets.year_zero.combat.melee import PRONE_TARGET, block, declare_block
from engine.rulesets.year_zero.combat.targets import are_enemies, others_in_sight, range_between, reaches
from engine.rulesets.year_zero.content.people import Attack
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.creatures.life_cycle import implant
from engine.rulesets.year_zero.events import DiceEvent, faces
from engine.rulesets.year_zero.hazards.disease import expose_to_disease
from engine.rulesets.year_zero.stress.gain_and_relief import gain_stress
from engine.rulesets.year_zero.stress.panic_roll_and_spread import MOTIONLESS, roll_panic
from engine.rulesets.year_zero.vehicles.hull_damage import deal_damage
from engine.rulesets.year_zero.vehicles.riders import vehicle_of
from engine.stealth.fight_start_and_end import FED_TURNS
from engine.world.actors import kill
from engine.world.doors import is_open
from engine.world.movement import engage, move_to
from engine.world.state import Actor


class CreatureAttacked(TargetEvent, frozen=True, tag="creature-attacked"):
    tone = "danger"
    text: Prose
    manner: str
    """What is true of it without its text: it is on the `fallen`, on a `vehicle`, a `threat` with no roll, made in a
    `hold`, from `afar`, the `last` of a dying creature, or else a `blow`."""


class AttackRolled(DiceEvent, frozen=True, tag="attack-rolled"):
    successes: int


class Evaded(TargetEvent, frozen=True, tag="evaded"):
    manner: str
    """`blocking` for a player who blocks, `still` for anyone else who does not dodge, `freed` from a hold, or else
    `dodged`."""


class Dragged(TargetEvent, frozen=True, tag="dragged"):
    tone = "danger"


def creature_actions(ctx: Context, creature: Actor) -> Iterator[Action]:
    npc_stats, holding = ctx.npc_stats(creature), ctx.stance(creature).holding
    for prey in others_in_sight(ctx, creature) if npc_stats.attacks else ():
        in_reach = reaches(npc_stats.reach, range_between(ctx, creature, prey))
        if are_enemies(ctx, creature, prey) and in_reach and holding in (None, prey.id):
            yield Offer(
                f"attack:{prey.id}",
                say("option-attack", target=prey.noun, weapon=say("bare-hands")),
                partial(creature_attack, ctx, creature, prey, blockable=True),
                purpose=Purpose.ATTACK if prey.up else Purpose.FINISH,
                target=prey.id,
                cost=SLOW,
                merit=1,
            )


async def creature_attack(ctx: Context, creature: Actor, prey: Actor, *, blockable: bool) -> None:
    """The first attack on someone by each kind of creature calls for a panic roll, even if it misses."""
    table, stance = ctx.npc_stats(creature).attacks, ctx.stance(creature)
    if not table:
        return
    row = 0 if stance.follow_up else ctx.roll(creature, 1)[0]
    attack = ctx.scenario.attacks[stance.follow_up or table[(row - 1) % len(table)]]
    text = Prose(attack.text.by_language, {"who": creature.noun, "target": prey.noun})
    ctx.emit(CreatureAttacked(creature.noun, prey.noun, text, _manner(ctx, creature, prey, attack)))
    ctx.stance(prey).watching = None
    successes = await _roll(ctx, creature, prey, attack, row, blockable=blockable) if attack.dice else 1
    is_dropped = stance.holding == prey.id and (successes or _escape(ctx, prey) != "freed")
    release(ctx, creature)
    if successes:
        await _hit(ctx, creature, prey, attack, successes - 1)
    if is_dropped and creature.up and prey.up and not stance.holding:
        ctx.emit(LetGo(creature.noun, prey.noun))
    novelty, met = f"attacked-by:{creature.kind}", ctx.sheet(prey).done
    if prey.up and (novelty not in met or (attack.panic and successes)):
        await roll_panic(ctx, prey, creature.kind)
    if novelty not in met:
        met.append(novelty)
    if attack.flee and creature.mind:
        creature.mind.withdrawing, creature.mind.retreat_reason = FED_TURNS, "struck"


def _manner(ctx: Context, creature: Actor, prey: Actor, attack: Attack) -> str:
    holds = {
        "threat": not (attack.dice or attack.damage),
        "vehicle": vehicle_of(ctx, prey) is not None,
        "last": ctx.sheet(creature).fate == "lashes",
        "afar": prey.id not in creature.engaged,
        "fallen": not prey.up and not attack.implant,
        "hold": ctx.stance(creature).holding == prey.id,
    }
    return next((manner for manner, held in holds.items() if held), "blow")


def _escape(ctx: Context, prey: Actor) -> str:
    panic = ctx.sheet(prey).panic
    if not prey.up or vehicle_of(ctx, prey) or (panic and panic.effect in MOTIONLESS):
        return "still"
    return "freed" if ctx.stance(prey).held_by else "dodged"


async def _roll(ctx: Context, creature: Actor, prey: Actor, attack: Attack, row: int, *, blockable: bool) -> int:
    close = prey.id in creature.engaged
    blocking = blockable and close and await declare_block(ctx, prey, creature, armed=True)
    bonus = PRONE_TARGET * (close and ctx.stance(prey).prone)
    rolled = ctx.roll(creature, attack.dice + bonus)
    why = say("explain-attack", row=row, dice=attack.dice, prone=bonus, damage=attack.damage)
    ctx.emit(AttackRolled(creature.noun, faces(rolled), why, rolled.count(6)))
    if 6 not in rolled:
        manner = "blocking" if ctx.world.is_played(prey) else "still"  # only a player's block is shown
        ctx.emit(Evaded(prey.noun, creature.noun, manner if blocking else _escape(ctx, prey)))
    return await block(ctx, prey, creature, rolled.count(6)) if blocking else rolled.count(6)


async def _hit(ctx: Context, creature: Actor, prey: Actor, attack: Attack, extra: int) -> None:
    enclosed = vehicle_of(ctx, prey)
    damage = attack.damage and attack.damage + extra
    kind = attack.harm or ("knock" if ctx.npc_stats(creature).size == "small" else None)
    harm = Harm(damage, creature.kind, attack.piercing, injury=attack.injury, kind=kind)
    wounded = await deal_damage(ctx, prey, harm)
    gain_stress(ctx, prey, attack.stress, "horror")
    if enclosed or not prey.alive:
        return
    if attack.dice and not (damage or attack.grab or attack.implant):  # or a blow might have no outcome to tell
        ctx.emit(Unharmed(prey.noun))
    if wounded and attack.disease:
        await expose_to_disease(ctx, prey, attack.disease)
    if attack.disarm:
        disarm(ctx, prey)
    if attack.knock_down:
        knock_down(ctx, prey)
    if creature.up and attack.drag:
        await _drag(ctx, creature, prey)
    if creature.up and attack.grab and prey.up and prey.zone == creature.zone:
        engage(creature, prey)
        start_grapple(ctx, creature, prey)
        ctx.stance(creature).follow_up = attack.grab
    if creature.up and attack.implant:
        implant(ctx, prey, attack.implant)
        kill(ctx.world, creature, "spent")


async def _drag(ctx: Context, creature: Actor, prey: Actor) -> None:
    """Drags the victim to a zone with none of the crew in it, preferring the one that the creature came from."""
    world = ctx.world
    ways = [zone for zone, border in world.zone_map.exits[creature.zone].items() if is_open(world, border)]
    lonely = [zone for zone in ways if all(other.side != "crew" for other in world.in_zone(zone))]
    if lonely and prey.zone == creature.zone:
        ctx.emit(Dragged(creature.noun, prey.noun))
        ctx.stance(prey).thrown = True
        await move_to(
            world, [prey, creature], creature.came_from if creature.came_from in lonely else lonely[0], "forced"
        )
        if creature.alive and prey.alive:
            engage(creature, prey)


async def death_throes(ctx: Context, creature: Actor) -> None:
    """The creature makes one last attack on an Engaged enemy, and dies."""
    near = [ctx.world.actors[id_] for id_ in creature.engaged]
    if prey := next((other for other in near if other.up and are_enemies(ctx, creature, other)), None):
        await creature_attack(ctx, creature, prey, blockable=True)
    kill(ctx.world, creature, "wounds")
