"""A creature's life cycle from egg through host to adult, and feigning death."""

from engine.core import ActorEvent, Event, Noun, TargetEvent
from engine.model.limits import MAX_ACTORS
from engine.rulesets.year_zero.body.damage import make_broken
from engine.rulesets.year_zero.body.injuries import is_synthetic
from engine.rulesets.year_zero.body.sleep import disturb
from engine.rulesets.year_zero.content.people import Growth
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.state import Embryo
from engine.rulesets.year_zero.stress.panic_roll_and_spread import roll_panic
from engine.stealth.fight_start_and_end import FED_TURNS
from engine.world.actors import add_actor, kill, remove, revive
from engine.world.sight import sees
from engine.world.state import Actor


class Implanted(ActorEvent, frozen=True, tag="implanted"):
    tone = "danger"


class Stirred(ActorEvent, frozen=True, tag="stirred"):
    tone = "cue"


class Excised(ActorEvent, frozen=True, tag="excised"):
    tone = "good"


class Birthed(ActorEvent, frozen=True, tag="birthed"):
    tone = "danger"


class Grew(TargetEvent, frozen=True, tag="grew"):
    tone = "danger"
    manner: str


class EggStirred(Event, frozen=True, tag="egg-stirred"):
    tone = "danger"
    egg: Noun


class Rose(ActorEvent, frozen=True, tag="rose"):
    tone = "danger"


def implant(ctx: Context, host: Actor, kind: str) -> None:
    """Implants an embryo, which Breaks the host. A secret synthetic pretends to be Broken, but nothing hatches."""
    if not ctx.is_human(host):
        return
    ctx.emit(Implanted(host.noun))
    ctx.sheet(host).embryo = ctx.sheet(host).embryo or Embryo(kind, ctx.scenario.npcs[kind].incubation)
    make_broken(ctx, host, feigned=True)


def excise(ctx: Context, host: Actor) -> None:
    if ctx.sheet(host).embryo:
        ctx.sheet(host).embryo = None
        ctx.emit(Excised(host.noun))


async def grow(ctx: Context, actor: Actor) -> None:
    """Advances a creature's growth, or a host's embryo, by a Turn."""
    sheet = ctx.sheet(actor)
    if sheet.embryo and actor.alive:
        await _incubate(ctx, actor, sheet.embryo)
    if not ctx.is_creature(actor):
        return
    if not actor.up:
        _rise_or_die(ctx, actor)
    elif growth := ctx.npc_stats(actor).grows:
        hosts = [other for other in ctx.world.in_zone(actor.zone) if other.side == "crew" and ctx.is_human(other)]
        sheet.age = sheet.age + 1 if growth.after or hosts else 0
        if growth.after is None and sheet.age == 1:
            ctx.emit(EggStirred(actor.noun))
        elif sheet.age >= (growth.after or 2):
            _moult(ctx, actor, growth)


def _rise_or_die(ctx: Context, creature: Actor) -> None:
    """A fallen creature rises or dies, after a Turn in which the crew can finish it off or leave."""
    sheet = ctx.sheet(creature)
    if ctx.state.turn <= sheet.down_since:
        return
    if sheet.fate == "feigns":
        sheet.health, sheet.stance.prone = 1, False
        revive(ctx.world, creature)
        ctx.emit(Rose(creature.noun))
    else:
        kill(ctx.world, creature, "wounds")


def _moult(ctx: Context, young: Actor, growth: Growth) -> None:
    if grown := _spawn(ctx, growth.into, young.zone):
        grown.hidden = grown.hidden and not any(sees(ctx.world, mate, young) for mate in ctx.world.crew())
        ctx.emit(Grew(young.noun, grown.noun, "moults" if growth.after else "hatches"))
        remove(ctx.world, young)


async def _incubate(ctx: Context, host: Actor, embryo: Embryo) -> None:
    embryo.turns -= 1
    if embryo.turns == 1 and ctx.is_human(host):
        ctx.emit(Stirred(host.noun))
        disturb(ctx, host)
    if embryo.turns > 0:
        return
    ctx.sheet(host).embryo = None
    if is_synthetic(ctx, host):
        return
    witnesses = [mate for mate in ctx.world.crew() if mate is not host and sees(ctx.world, mate, host)]
    ctx.emit(Birthed(host.noun))
    if (young := _spawn(ctx, embryo.kind, host.zone)) and young.mind:
        young.hidden, young.mind.withdrawing = False, FED_TURNS
    kill(ctx.world, host, embryo.kind)
    for mate in witnesses:
        await roll_panic(ctx, mate, embryo.kind)


def _spawn(ctx: Context, kind: str, zone: str) -> Actor | None:
    return add_actor(ctx.world, kind, zone) if len(ctx.world.actors) < MAX_ACTORS else None
