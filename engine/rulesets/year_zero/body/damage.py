"""Damage, armour, and being Broken."""

from msgspec import Struct

from engine.core import ActorEvent, ItemEvent, say
from engine.rulesets.year_zero.body.injuries import injure, roll_injury, unmask
from engine.rulesets.year_zero.body.sleep import disturb
from engine.rulesets.year_zero.combat.grapples import release
from engine.rulesets.year_zero.content.places import WEATHERS
from engine.rulesets.year_zero.content.terms import HarmKind
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.events import DiceEvent, faces
from engine.rulesets.year_zero.gear.equipped import suit_armour, worn
from engine.rulesets.year_zero.hazards.breach import strike_hull
from engine.rulesets.year_zero.state import Affliction, Wound
from engine.rulesets.year_zero.stress.gain_and_relief import add_stress, gain_stress
from engine.rulesets.year_zero.vehicles.riders import vehicle_of
from engine.world.actors import kill, knock_out, revive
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


class ArmourRolled(DiceEvent, frozen=True, tag="armour-rolled"):
    stopped: int


class Unharmed(ActorEvent, frozen=True, tag="unharmed"): ...


class Wounded(ActorEvent, frozen=True, tag="wounded"):
    tone = "danger"
    damage: int
    health: int
    cause: str
    """A hazard, `machine` for a synthetic, or else `attack`."""


class Hit(ActorEvent, frozen=True, tag="hit"):
    """Damage to someone whose Health the crew cannot know."""

    damage: int
    body: str


class Broken(ActorEvent, frozen=True, tag="broken"):
    tone = "danger"
    posture: str
    """`airless` if they collapse for want of air, with no wound told, or else `prone` or `standing`."""


class Healed(ActorEvent, frozen=True, tag="healed"):
    tone = "good"
    health: int


class GotUp(ActorEvent, frozen=True, tag="got-up"):
    tone = "good"
    after: str
    """`time` if they recovered by themselves, or else `help`."""


class FateMet(ActorEvent, frozen=True, tag="fate-met"):
    tone = "danger"
    fate: str


class AcidRolled(DiceEvent, frozen=True, tag="acid-rolled"):
    burns: int


class SuitEaten(ItemEvent, frozen=True, tag="suit-eaten"):
    armour: int


class Harm(Struct, frozen=True):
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
    kind: HarmKind | None = None
    """What a rolled injury is named for, where the cause does not say."""


async def hurt(ctx: Context, victim: Actor, harm: Harm) -> int:
    """Returns the damage that got through."""
    if not victim.alive or harm.amount <= 0:
        return 0
    damage = harm.amount - _roll_armour(ctx, victim, harm)
    if damage <= 0:
        ctx.emit(Unharmed(victim.noun))
        return 0
    sheet, stance = ctx.sheet(victim), ctx.stance(victim)
    before = sheet.health
    sheet.health = 0 if harm.injury and not ctx.is_creature(victim) else max(0, sheet.health - damage)
    stance.spoil_shot()
    stance.shaken = stance.shaken or sheet.health * 2 <= ctx.max_health(victim)
    _report(ctx, victim, max(damage, before - sheet.health), harm.cause)
    if sheet.health:
        gain_stress(ctx, victim, 1, "wound")
    else:  # the injury reports it, if they live
        add_stress(ctx, victim, 1)
    disturb(ctx, victim)
    if not harm.fire and harm.armour:
        await _splash_acid(ctx, victim)
    if sheet.health == 0:
        await _at_zero(ctx, victim, harm, injures=before > 0 or harm.injures)
    return damage


def _report(ctx: Context, victim: Actor, damage: int, cause: str) -> None:
    body = "creature" if ctx.is_creature(victim) else "machine" if ctx.is_machine(victim) else "human"
    if victim.side != "crew":
        ctx.emit(Hit(victim.noun, damage, body))
        return
    attacked = cause in ctx.scenario.npcs or cause in ctx.scenario.crew  # by someone who may be unseen
    cause = "machine" if body == "machine" else "attack" if attacked else cause
    ctx.emit(Wounded(victim.noun, damage, ctx.sheet(victim).health, cause))


def armour_of(ctx: Context, actor: Actor, *, fire: bool = False) -> int:
    npc_stats = ctx.npc_stats(actor)
    return (npc_stats.fire_armour if fire and npc_stats.fire_armour is not None else npc_stats.armour) + suit_armour(
        ctx, actor
    )


def armour_dice(rating: int, *, piercing: bool) -> int:
    return (rating + 1) // 2 if piercing else rating


def _roll_armour(ctx: Context, victim: Actor, harm: Harm) -> int:
    armour = armour_of(ctx, victim, fire=harm.fire) if harm.armour else 0
    rolled = ctx.roll(victim, armour_dice(armour + harm.cover, piercing=harm.piercing))
    stopped = min(harm.amount, rolled.count(6))
    if rolled:
        terms = {"armour": armour, "cover": harm.cover, "piercing": int(harm.piercing), "damage": harm.amount}
        why = say("explain-armour", dice=len(rolled), stopped=stopped, **terms)
        ctx.emit(ArmourRolled(victim.noun, faces(rolled), why, stopped))
    return stopped


async def _at_zero(ctx: Context, victim: Actor, harm: Harm, *, injures: bool) -> None:
    if ctx.is_creature(victim):
        _roll_fate(ctx, victim, harm.cause)
        return
    was_down = not victim.up
    make_broken(ctx, victim)
    if harm.injury and not ctx.is_machine(victim):
        await injure(ctx, victim, Wound(harm.injury), harm.cause)
    elif injures:
        await roll_injury(ctx, victim, harm.cause, harm.kind, further=was_down)
    if not victim.up:
        release(ctx, victim)


def make_broken(ctx: Context, victim: Actor, *, feigned: bool = False, airless: bool = False) -> None:
    """Brings a person to 0 Health. A synthetic stays up, which reveals a secret one unless it is `feigned`."""
    sheet = ctx.sheet(victim)
    sheet.health = 0
    if not feigned:
        unmask(ctx, victim)
    if victim.up and not ctx.is_machine(victim):
        posture = "airless" if airless else "prone" if sheet.stance.prone or sheet.asleep else "standing"
        sheet.panic, sheet.down_since, sheet.stance.prone = None, ctx.state.turn, True
        sheet.asleep = 0
        ctx.emit(Broken(victim.noun, posture))
        release(ctx, victim)
        knock_out(ctx.world, victim)
        for friend in ctx.friends_near(victim):
            ctx.stance(friend).shaken = True


def can_heal(ctx: Context, actor: Actor) -> bool:
    return healing_blocker(ctx, actor) is None and not ctx.is_machine(actor)


def healing_blocker(ctx: Context, actor: Actor) -> Affliction | None:
    exposures = ctx.sheet(actor).exposures
    return next((name for name, exposure in exposures.items() if name in _NO_HEALING or exposure.dying), None)


def heal(ctx: Context, actor: Actor, amount: int, *, after: str = "help") -> None:
    sheet = ctx.sheet(actor)
    health = min(ctx.max_health(actor), sheet.health + amount)
    if health <= sheet.health or not actor.alive:
        return
    sheet.health, sheet.rad_sick = health, False
    if not actor.up:
        sheet.stance.prone, sheet.fate = False, None
        revive(ctx.world, actor)
        ctx.emit(GotUp(actor.noun, after))
    if actor.side == "crew":
        ctx.emit(Healed(actor.noun, health))


def _roll_fate(ctx: Context, creature: Actor, cause: str) -> None:
    """Rolls in secret, since feigning death and dying look alike. At 0 Health a second time, the creature dies."""
    sheet, fates = ctx.sheet(creature), ctx.npc_stats(creature).fates
    fate = "dies" if sheet.fate else fates[(ctx.roll(creature, 1)[0] - 1) % len(fates)]
    sheet.fate, sheet.down_since = fate, ctx.state.turn
    release(ctx, creature)
    ctx.emit(FateMet(creature.noun, "still" if fate in ("dying", "feigns") else fate))
    if fate == "dies":
        kill(ctx.world, creature, cause)
    elif fate in ("dying", "feigns"):
        knock_out(ctx.world, creature)
    elif fate == "limps":
        sheet.health = 1
        if creature.mind:
            creature.mind.withdrawing = LIMPING_TURNS


async def _splash_acid(ctx: Context, creature: Actor) -> None:
    """Acid blood burns everyone on foot who is Engaged with it, wears their armour, and can breach the hull."""
    acid = ctx.npc_stats(creature).acid
    if not acid:
        return
    for victim in [ctx.world.actors[id_] for id_ in creature.engaged]:
        if ctx.npc_stats(victim).acid or not victim.alive or vehicle_of(ctx, victim):
            continue
        rolled = ctx.roll(creature, acid)
        burns = rolled.count(6)
        ctx.emit(AcidRolled(victim.noun, faces(rolled), say("explain-acid", dice=acid), burns))
        await hurt(ctx, victim, Harm(burns, "acid"))
        if burns and (suit := worn(victim)) and suit_armour(ctx, victim):
            suit.wear += burns
            ctx.emit(SuitEaten(victim.noun, suit.noun, suit_armour(ctx, victim)))
    if ctx.scenario.zones[creature.zone].hull:
        strike_hull(ctx, creature.zone, ctx.roll(creature, acid).count(6))
