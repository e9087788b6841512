"""A creature's attacks, rolled from its own table."""

from collections.abc import Iterator
from functools import partial

from engine.core.phrases import Prose, say
from engine.core.prompts import Action, Offer, Purpose
from engine.rulesets.year_zero.body.damage import Harm
from engine.rulesets.year_zero.combat.blows import disarm, knock_down
from engine.rulesets.year_zero.combat.budget import SLOW
from engine.rulesets.year_zero.combat.holds import release, take_hold
from engine.rulesets.year_zero.combat.melee import PRONE_TARGET, block, declare_block
from engine.rulesets.year_zero.combat.rides import strike, vehicle_of
from engine.rulesets.year_zero.combat.targets import are_enemies, others_in_sight, range_between, reaches
from engine.rulesets.year_zero.content.people import Attack
from engine.rulesets.year_zero.events import Pair, Thrown, faces
from engine.rulesets.year_zero.hazards.disease import expose_to_disease
from engine.rulesets.year_zero.life_cycle import implant
from engine.rulesets.year_zero.mind.panic import roll_panic
from engine.rulesets.year_zero.mind.stress import gain_stress
from engine.rulesets.year_zero.referee import Referee
from engine.stealth.fights import FED_TURNS
from engine.world.cast import kill
from engine.world.doors import is_open
from engine.world.movement import engage, move_to
from engine.world.state import Actor


class CreatureAttacked(Pair, frozen=True, tag="creature-attacked"):
    tone = "danger"
    text: Prose


class AttackRolled(Thrown, frozen=True, tag="attack-rolled"):
    successes: int


class Evaded(Pair, frozen=True, tag="evaded"): ...


class Dragged(Pair, frozen=True, tag="dragged"):
    tone = "danger"


def creature_actions(ref: Referee, creature: Actor) -> Iterator[Action]:
    nature, holding = ref.nature(creature), ref.stance(creature).holding
    for prey in others_in_sight(ref, creature) if nature.attacks else ():
        in_reach = reaches(nature.reach, range_between(ref, creature, prey))
        if are_enemies(ref, creature, prey) and in_reach and holding in (None, prey.id):
            yield Offer(
                f"attack:{prey.id}",
                say("option-attack", target=prey.noun, weapon=say("bare-hands")),
                partial(creature_attack, ref, creature, prey, blockable=True),
                purpose=Purpose.ATTACK if prey.up else Purpose.FINISH,
                target=prey.id,
                cost=SLOW,
                merit=1,
            )


async def creature_attack(ref: Referee, creature: Actor, prey: Actor, *, blockable: bool) -> None:
    """The first attack on someone by each kind of creature calls for a panic roll, even if it misses."""
    table, stance = ref.nature(creature).attacks, ref.stance(creature)
    if not table:
        return
    row = 0 if stance.follow_up else ref.roll(creature, 1)[0]
    attack = ref.scenario.attacks[stance.follow_up or table[(row - 1) % len(table)]]
    text = Prose(attack.text.by_language, {"who": creature.noun, "target": prey.noun})
    ref.emit(CreatureAttacked(creature.noun, prey.noun, text))
    ref.stance(prey).watching = None
    successes = await _roll(ref, creature, prey, attack, row, blockable=blockable) if attack.dice else 1
    release(ref, creature)
    if successes:
        await _hit(ref, creature, prey, attack, successes - 1)
    novelty, met = f"attacked-by:{creature.kind}", ref.sheet(prey).done
    if prey.up and (novelty not in met or (attack.panic and successes)):
        await roll_panic(ref, prey, creature.kind)
    if novelty not in met:
        met.append(novelty)
    if attack.flee and creature.mind:
        creature.mind.withdrawing = FED_TURNS


async def _roll(ref: Referee, creature: Actor, prey: Actor, attack: Attack, row: int, *, blockable: bool) -> int:
    close = prey.id in creature.engaged
    blocking = blockable and close and await declare_block(ref, prey, creature, armed=True)
    bonus = PRONE_TARGET * (close and ref.stance(prey).prone)
    rolled = ref.roll(creature, attack.dice + bonus)
    why = say("explain-attack", row=row, dice=attack.dice, prone=bonus, damage=attack.damage)
    ref.emit(AttackRolled(creature.noun, faces(rolled), why, rolled.count(6)))
    if 6 not in rolled:
        ref.emit(Evaded(prey.noun, creature.noun))
    return await block(ref, prey, creature, rolled.count(6)) if blocking else rolled.count(6)


async def _hit(ref: Referee, creature: Actor, prey: Actor, attack: Attack, extra: int) -> None:
    enclosed = vehicle_of(ref, prey)
    harm = Harm(attack.damage and attack.damage + extra, creature.kind, attack.piercing, injury=attack.injury)
    wounded = await strike(ref, prey, harm)
    gain_stress(ref, prey, attack.stress, "horror")
    if enclosed or not prey.alive:
        return
    if wounded and attack.disease:
        await expose_to_disease(ref, prey, attack.disease)
    if attack.disarm:
        disarm(ref, prey)
    if attack.knock_down:
        knock_down(ref, prey)
    if creature.up and attack.drag:
        await _drag(ref, creature, prey)
    if creature.up and attack.grab and prey.up and prey.zone == creature.zone:
        engage(creature, prey)
        take_hold(ref, creature, prey)
        ref.stance(creature).follow_up = attack.grab
    if creature.up and attack.implant:
        implant(ref, prey, attack.implant)
        kill(ref.table, creature, "spent")


async def _drag(ref: Referee, creature: Actor, prey: Actor) -> None:
    """Drags the victim to a zone with none of the crew in it, preferring the one that the creature came from."""
    table = ref.table
    ways = [zone for zone, border in table.chart.exits[creature.zone].items() if is_open(table, border)]
    lonely = [zone for zone in ways if all(other.side != "crew" for other in table.in_zone(zone))]
    if lonely and prey.zone == creature.zone:
        ref.emit(Dragged(creature.noun, prey.noun))
        ref.stance(prey).thrown = True
        await move_to(
            table, [prey, creature], creature.came_from if creature.came_from in lonely else lonely[0], "forced"
        )
        if creature.alive and prey.alive:
            engage(creature, prey)


async def death_throes(ref: Referee, creature: Actor) -> None:
    """The creature makes one last attack on an Engaged enemy, and dies."""
    near = [ref.table.actors[id_] for id_ in creature.engaged]
    if prey := next((other for other in near if other.up and are_enemies(ref, creature, other)), None):
        await creature_attack(ref, creature, prey, blockable=True)
    kill(ref.table, creature, "wounds")
