"""Refusals that tell a player why an expected action is not offered. The AI is not given them."""

from collections.abc import Iterator, Sequence

from engine.core import Phrase, Refusal, place, say
from engine.rulesets.year_zero.combat.ranged import why_no_shot
from engine.rulesets.year_zero.combat.targets import are_enemies, why_engaged
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.gear.equipped import loaded_gun, why_unusable
from engine.world.state import Actor, Gear

_COVER, _OVERWATCH = say("option-any-cover"), say("option-any-overwatch")
_NO_COVER = Refusal("cover", _COVER, say("why-no-cover"))


def fight_refusals(ctx: Context, actor: Actor, in_sight: Sequence[Actor]) -> Iterator[Refusal]:
    """The refusals for a fighter who is free to act."""
    gun, engaged_reason = _gun_of(ctx, actor), why_engaged(ctx, actor)
    dead = why_unusable(ctx, gun) if gun else None
    for foe in in_sight:
        if foe.up and are_enemies(ctx, actor, foe):
            yield from _out_of_reach(actor, foe)
            if dead or not (gun and gun.held):
                label = say("option-any-shot", target=foe.noun)
                yield Refusal(f"shoot:{foe.id}", label, dead or _why_unarmed(actor, gun))
    if gun and (reason := engaged_reason or dead or _why_not_ready(ctx, actor, gun)):
        yield Refusal("overwatch", _OVERWATCH, reason)
    if gun and gun.held and not gun.empty:
        yield Refusal("reload", say("option-reload", item=gun.noun), say("why-loaded"))
    if not ctx.scenario.zones[actor.zone].cover:
        yield _NO_COVER
    elif engaged_reason:
        yield Refusal("cover", _COVER, engaged_reason)
    yield from _needless_aid(ctx, actor, in_sight)


def held_refusals(ctx: Context, actor: Actor, holder: Actor) -> Iterator[Refusal]:
    reason = say("why-held", target=holder.noun)
    yield Refusal(f"attack:{holder.id}", say("option-attack-bare", target=holder.noun), reason)
    if _gun_of(ctx, actor):
        yield Refusal(f"shoot:{holder.id}", say("option-any-shot", target=holder.noun), reason)
    for beyond in ctx.world.zone_map.exits[actor.zone]:
        yield Refusal(f"go:{beyond}", say("option-run", zone=place(beyond)), reason)


def stealth_refusals(ctx: Context, leader: Actor, in_sight: Sequence[Actor]) -> Iterator[Refusal]:
    """The whole group takes part in an ambush, so a hidden leader's own gun is no reason to refuse a shot."""
    for target in in_sight:
        if target.up and (target.side == "hostile" or ctx.is_creature(target)):
            if target.zone != leader.zone:
                label = say("option-pounce", target=target.noun, ambush=0)
                yield Refusal(f"pounce:{target.id}", label, _why_elsewhere(target))
            if not leader.hidden and (reason := _why_no_sniping(ctx, leader, target)):
                yield Refusal(f"snipe:{target.id}", say("option-snipe", target=target.noun, ambush=0), reason)
    yield from _needless_aid(ctx, leader, in_sight)


def _gun_of(ctx: Context, actor: Actor) -> Gear | None:
    """The ranged weapon in hand, or else the first that they carry."""
    guns = [gear for gear in actor.gear if (weapon := ctx.item(gear).weapon) and weapon.is_ranged]
    return max(guns, key=lambda gun: gun.held, default=None)


def _why_unarmed(actor: Actor, gun: Gear | None) -> Phrase:
    return say("why-not-drawn", item=gun.noun) if gun else say("why-no-gun", who=actor.noun)


def _why_not_ready(ctx: Context, actor: Actor, gun: Gear) -> Phrase | None:
    return None if loaded_gun(ctx, actor) else say("why-unloaded") if gun.held else _why_unarmed(actor, gun)


def _why_no_sniping(ctx: Context, actor: Actor, target: Actor) -> Phrase | None:
    gun = _gun_of(ctx, actor)
    if not (gun and gun.held):
        return _why_unarmed(actor, gun)
    return why_unusable(ctx, gun) or why_no_shot(ctx, actor, target)


def _why_elsewhere(target: Actor) -> Phrase:
    return say("why-elsewhere", target=target.noun, zone=place(target.zone))


def _out_of_reach(actor: Actor, foe: Actor) -> Iterator[Refusal]:
    if foe.zone != actor.zone:
        reason = _why_elsewhere(foe)
        yield Refusal(f"attack:{foe.id}", say("option-attack-bare", target=foe.noun), reason)
        yield Refusal(f"approach:{foe.id}", say("option-approach", target=foe.noun), reason)


def _needless_aid(ctx: Context, medic: Actor, in_sight: Sequence[Actor]) -> Iterator[Refusal]:
    for mate in (medic, *in_sight):
        hurt = mate.side == "crew" and mate.up and ctx.sheet(mate).health < ctx.max_health(mate)
        if hurt and mate.zone == medic.zone and ctx.is_human(mate):
            yield Refusal(f"aid:{mate.id}", say("option-aid", target=mate.noun), say("why-not-broken", who=mate.noun))
