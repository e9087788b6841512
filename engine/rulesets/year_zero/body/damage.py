"""Damage, armour, and being Broken."""

from dataclasses import dataclass

from engine.core.phrases import Noun, say
from engine.rulesets.year_zero.body.injuries import injure, roll_injury, unmask
from engine.rulesets.year_zero.body.sleep import disturb
from engine.rulesets.year_zero.combat.holds import release
from engine.rulesets.year_zero.content.places import WEATHERS
from engine.rulesets.year_zero.events import Solo, Thrown, faces
from engine.rulesets.year_zero.hazards.breach import strike_hull
from engine.rulesets.year_zero.kit import suit_armour, worn
from engine.rulesets.year_zero.mind.stress import strain
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Affliction
from engine.world.cast import kill, knock_out, revive
from engine.world.state import Actor

LIMPING_TURNS = 6
_NO_HEALING: tuple[Affliction, ...] = (
    "thirst",
    "hunger",
    "cold",
    "disease",
    "radiation",
    "vacuum",
    "suffocation",
    *WEATHERS,
)


class ArmourRolled(Thrown, frozen=True, tag="armour-rolled"):
    stopped: int


class Unharmed(Solo, frozen=True, tag="unharmed"): ...


class Wounded(Solo, frozen=True, tag="wounded"):
    tone = "danger"
    damage: int
    health: int
    stress: int
    cause: str
    """A hazard, `machine` for a synthetic, or else `attack`."""


class Hit(Solo, frozen=True, tag="hit"):
    """Damage to someone whose Health the crew cannot know."""

    damage: int
    body: str


class Broken(Solo, frozen=True, tag="broken"):
    tone = "danger"


class Healed(Solo, frozen=True, tag="healed"):
    tone = "good"
    health: int


class GotUp(Solo, frozen=True, tag="got-up"):
    tone = "good"


class FateMet(Solo, frozen=True, tag="fate-met"):
    tone = "danger"
    fate: str


class AcidRolled(Thrown, frozen=True, tag="acid-rolled"):
    burns: int


class SuitEaten(Solo, frozen=True, tag="suit-eaten"):
    item: Noun
    armour: int


@dataclass(frozen=True, slots=True)
class Harm:
    amount: int
    cause: str
    """The attacker's kind, or the name of a hazard."""
    piercing: bool = False
    armour: bool = True
    """Whether armour helps."""
    cover: int = 0
    fire: bool = False
    injures: bool = True
    """Whether it injures someone who is already at 0 Health, as an attack does. Reaching 0 always injures."""
    injury: str | None = None
    """It Breaks its victim outright, with this injury."""


async def hurt(ref: Referee, victim: Actor, harm: Harm) -> int:
    """Returns the damage that got through."""
    if not victim.alive or harm.amount <= 0:
        return 0
    damage = harm.amount - _soak(ref, victim, harm)
    if damage <= 0:
        ref.emit(Unharmed(victim.noun))
        return 0
    sheet, stance = ref.sheet(victim), ref.stance(victim)
    standing = sheet.health > 0
    sheet.health = 0 if harm.injury and not ref.is_creature(victim) else max(0, sheet.health - damage)
    stance.spoil_shot()
    stance.shaken = stance.shaken or sheet.health * 2 <= ref.max_health(victim)
    strain(ref, victim, 1)
    _report(ref, victim, damage, harm.cause)
    disturb(ref, victim)
    if not harm.fire and harm.armour:
        await _splash_acid(ref, victim)
    if sheet.health == 0:
        await _at_zero(ref, victim, harm, injures=standing or harm.injures)
    return damage


def _report(ref: Referee, victim: Actor, damage: int, cause: str) -> None:
    body = "creature" if ref.is_creature(victim) else "machine" if ref.is_machine(victim) else "human"
    if victim.side != "crew":
        ref.emit(Hit(victim.noun, damage, body))
        return
    attacked = cause in ref.scenario.npcs or cause in ref.scenario.crew  # by someone who may be unseen
    cause = "machine" if body == "machine" else "attack" if attacked else cause
    ref.emit(Wounded(victim.noun, damage, ref.sheet(victim).health, ref.sheet(victim).stress, cause))


def armour_of(ref: Referee, actor: Actor, *, fire: bool = False) -> int:
    nature = ref.nature(actor)
    return (nature.fire_armour if fire and nature.fire_armour is not None else nature.armour) + suit_armour(ref, actor)


def armour_dice(rating: int, *, piercing: bool) -> int:
    return (rating + 1) // 2 if piercing else rating


def _soak(ref: Referee, victim: Actor, harm: Harm) -> int:
    armour = armour_of(ref, victim, fire=harm.fire) if harm.armour else 0
    rolled = ref.roll(victim, armour_dice(armour + harm.cover, piercing=harm.piercing))
    stopped = min(harm.amount, rolled.count(6))
    if rolled:
        terms = {"armour": armour, "cover": harm.cover, "piercing": int(harm.piercing), "damage": harm.amount}
        why = say("explain-armour", dice=len(rolled), stopped=stopped, **terms)
        ref.emit(ArmourRolled(victim.noun, faces(rolled), why, stopped))
    return stopped


async def _at_zero(ref: Referee, victim: Actor, harm: Harm, *, injures: bool) -> None:
    if ref.is_creature(victim):
        _meet_fate(ref, victim, harm.cause)
        return
    break_down(ref, victim)
    if harm.injury and not ref.is_machine(victim):
        await injure(ref, victim, harm.injury, harm.cause)
    elif injures:
        await roll_injury(ref, victim, harm.cause)
    if not victim.up:
        release(ref, victim)


def break_down(ref: Referee, victim: Actor, *, feigned: bool = False) -> None:
    """Brings a person to 0 Health. A synthetic stays up, which reveals a secret one unless it is `feigned`."""
    sheet = ref.sheet(victim)
    sheet.health = 0
    if not feigned:
        unmask(ref, victim)
    if victim.up and not ref.is_machine(victim):
        sheet.fit, sheet.down_since, sheet.stance.prone = None, ref.state.turn, True
        sheet.asleep = 0
        ref.emit(Broken(victim.noun))
        release(ref, victim)
        knock_out(ref.table, victim)
        for friend in ref.friends_near(victim):
            ref.stance(friend).shaken = True


def can_heal(ref: Referee, actor: Actor) -> bool:
    return bar_to_healing(ref, actor) is None and not ref.is_machine(actor)


def bar_to_healing(ref: Referee, actor: Actor) -> Affliction | None:
    exposures = ref.sheet(actor).exposures
    return next((name for name, exposure in exposures.items() if name in _NO_HEALING or exposure.dying), None)


def heal(ref: Referee, actor: Actor, amount: int) -> None:
    sheet = ref.sheet(actor)
    health = min(ref.max_health(actor), sheet.health + amount)
    if health <= sheet.health or not actor.alive:
        return
    sheet.health, sheet.rad_sick = health, False
    if not actor.up:
        sheet.stance.prone, sheet.fate = False, None
        revive(ref.table, actor)
        ref.emit(GotUp(actor.noun))
    if actor.side == "crew":
        ref.emit(Healed(actor.noun, health))


def _meet_fate(ref: Referee, creature: Actor, cause: str) -> None:
    """Rolls in secret, since feigning death and dying look alike. At 0 Health a second time, the creature dies."""
    sheet, fates = ref.sheet(creature), ref.nature(creature).fates
    fate = "dies" if sheet.fate else fates[(ref.roll(creature, 1)[0] - 1) % len(fates)]
    sheet.fate, sheet.down_since = fate, ref.state.turn
    release(ref, creature)
    ref.emit(FateMet(creature.noun, "still" if fate in ("dying", "feigns") else fate))
    if fate == "dies":
        kill(ref.table, creature, cause)
    elif fate in ("dying", "feigns"):
        knock_out(ref.table, creature)
    elif fate == "limps":
        sheet.health = 1
        if creature.mind:
            creature.mind.withdrawing = LIMPING_TURNS


async def _splash_acid(ref: Referee, creature: Actor) -> None:
    """Acid blood burns everyone Engaged with the creature, wears their armour, and can breach the hull."""
    acid = ref.nature(creature).acid
    if not acid:
        return
    for victim in [ref.table.actors[id_] for id_ in creature.engaged]:
        if ref.nature(victim).acid or not victim.alive:
            continue
        rolled = ref.roll(creature, acid)
        burns = rolled.count(6)
        ref.emit(AcidRolled(victim.noun, faces(rolled), say("explain-acid", dice=acid), burns))
        await hurt(ref, victim, Harm(burns, "acid"))
        if burns and (suit := worn(victim)) and suit_armour(ref, victim):
            suit.wear += burns
            ref.emit(SuitEaten(victim.noun, suit.noun, suit_armour(ref, victim)))
    if ref.scenario.zones[creature.zone].hull:
        strike_hull(ref, creature.zone, ref.roll(creature, acid).count(6))
