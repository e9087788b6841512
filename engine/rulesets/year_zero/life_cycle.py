"""A creature's life cycle from egg through host to adult, and feigning death."""

from engine.content.limits import MAX_ACTORS
from engine.core.events import Event
from engine.core.phrases import Noun
from engine.rulesets.year_zero.body.damage import break_down
from engine.rulesets.year_zero.body.injuries import is_synthetic
from engine.rulesets.year_zero.body.sleep import disturb
from engine.rulesets.year_zero.content.people import Growth
from engine.rulesets.year_zero.events import Pair, Solo
from engine.rulesets.year_zero.mind.panic import roll_panic
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Embryo
from engine.stealth.fights import FED_TURNS
from engine.world.cast import bring_on, kill, remove, revive
from engine.world.sight import sees
from engine.world.state import Actor


class Implanted(Solo, frozen=True, tag="implanted"):
    tone = "danger"


class Stirred(Solo, frozen=True, tag="stirred"):
    tone = "cue"


class Excised(Solo, frozen=True, tag="excised"):
    tone = "good"


class Birthed(Solo, frozen=True, tag="birthed"):
    tone = "danger"


class Grew(Pair, frozen=True, tag="grew"):
    tone = "danger"
    manner: str


class EggStirred(Event, frozen=True, tag="egg-stirred"):
    tone = "danger"
    egg: Noun


class Rose(Solo, frozen=True, tag="rose"):
    tone = "danger"


def implant(ref: Referee, host: Actor, kind: str) -> None:
    """Implants an embryo, which Breaks the host. A secret synthetic pretends to be Broken, but nothing hatches."""
    if not ref.is_human(host):
        return
    ref.emit(Implanted(host.noun))
    ref.sheet(host).embryo = ref.sheet(host).embryo or Embryo(kind, ref.scenario.npcs[kind].incubation)
    break_down(ref, host, feigned=True)


def excise(ref: Referee, host: Actor) -> None:
    if ref.sheet(host).embryo:
        ref.sheet(host).embryo = None
        ref.emit(Excised(host.noun))


async def grow(ref: Referee, actor: Actor) -> None:
    """Advances a creature's growth, or a host's embryo, by a Turn."""
    sheet = ref.sheet(actor)
    if sheet.embryo and actor.alive:
        await _incubate(ref, actor, sheet.embryo)
    if not ref.is_creature(actor):
        return
    if not actor.up:
        _lie(ref, actor)
    elif growth := ref.nature(actor).grows:
        hosts = [other for other in ref.table.in_zone(actor.zone) if other.side == "crew" and ref.is_human(other)]
        sheet.age = sheet.age + 1 if growth.after or hosts else 0
        if growth.after is None and sheet.age == 1:
            ref.emit(EggStirred(actor.noun))
        elif sheet.age >= (growth.after or 2):
            _moult(ref, actor, growth)


def _lie(ref: Referee, creature: Actor) -> None:
    """A fallen creature rises or dies, after a Turn in which the crew can finish it off or leave."""
    sheet = ref.sheet(creature)
    if ref.state.turn <= sheet.down_since:
        return
    if sheet.fate == "feigns":
        sheet.health = 1
        revive(ref.table, creature)
        ref.emit(Rose(creature.noun))
    else:
        kill(ref.table, creature, "wounds")


def _moult(ref: Referee, young: Actor, growth: Growth) -> None:
    if grown := _spawn(ref, growth.into, young.zone):
        grown.hidden = grown.hidden and not any(sees(ref.table, mate, young) for mate in ref.table.crew())
        ref.emit(Grew(young.noun, grown.noun, "moults" if growth.after else "hatches"))
        remove(ref.table, young)


async def _incubate(ref: Referee, host: Actor, embryo: Embryo) -> None:
    embryo.turns -= 1
    if embryo.turns == 1 and ref.is_human(host):
        ref.emit(Stirred(host.noun))
        disturb(ref, host)
    if embryo.turns > 0:
        return
    ref.sheet(host).embryo = None
    if is_synthetic(ref, host):
        return
    witnesses = [mate for mate in ref.table.crew() if mate is not host and sees(ref.table, mate, host)]
    ref.emit(Birthed(host.noun))
    if (young := _spawn(ref, embryo.kind, host.zone)) and young.mind:
        young.hidden, young.mind.withdrawing = False, FED_TURNS
    kill(ref.table, host, embryo.kind)
    for mate in witnesses:
        await roll_panic(ref, mate, embryo.kind)


def _spawn(ref: Referee, kind: str, zone: str) -> Actor | None:
    return bring_on(ref.table, kind, zone) if len(ref.table.actors) < MAX_ACTORS else None
