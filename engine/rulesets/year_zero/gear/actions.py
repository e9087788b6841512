"""Actions with weapons, suits, drugs and signature items. Each offer carries its cost in a fight."""

from collections.abc import Iterator
from functools import partial

from engine.core import Action, ItemEvent, Noun, Offer, Purpose, Refusal, at_once, say
from engine.rulesets.year_zero.body.injuries import passes_for_human, unmask
from engine.rulesets.year_zero.combat.action_budget import FAST, SLOW, has_lost_control
from engine.rulesets.year_zero.combat.strength_estimate import weapon_damage
from engine.rulesets.year_zero.content.gear import Weapon
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.stunts import roll_with_stunts
from engine.rulesets.year_zero.gear.consumables import dose_actions, has_ammunition, unpack_ammunition
from engine.rulesets.year_zero.gear.encumbrance import why_too_heavy
from engine.rulesets.year_zero.gear.equipped import (
    NO_WEAPON,
    as_weapon,
    can_wield,
    held,
    reloads_left,
    suit_of,
    usable_weapons,
    worn,
)
from engine.rulesets.year_zero.stress.gain_and_relief import lose_stress, why_no_relief
from engine.stealth.fight_start_and_end import fighters
from engine.world.gear import pick_up
from engine.world.state import Actor, Gear

FAR_BETTER = 1.5


class Drew(ItemEvent, frozen=True, tag="drew"):
    hand: str
    """`spare` if it replaces one of its kind, `empty` if they held nothing before, or else `full`."""


class Reloaded(ItemEvent, frozen=True, tag="reloaded"):
    left: int


class ReloadedFound(ItemEvent, frozen=True, tag="reloaded-found"):
    """A companion loads a gun that somebody else dropped, and which may have been seen to be empty."""


class Suited(ItemEvent, frozen=True, tag="suited"):
    change: str


class SignatureItemUsed(ItemEvent, frozen=True, tag="reminisced"): ...


def gear_actions(ctx: Context, actor: Actor) -> Iterator[Action]:
    for gear in actor.gear:
        item = ctx.item(gear)
        if item.weapon:
            yield from _weapon_actions(ctx, actor, gear, item.weapon)
        if item.suit:
            yield _suit(ctx, actor, gear)
        if item.dose:
            yield from dose_actions(ctx, actor, gear, item.dose)
    yield from _signature_actions(ctx, actor)
    if actor.side == "crew" and passes_for_human(ctx, actor) and ctx.world.owner(actor):
        yield Offer("unmask", say("option-unmask"), at_once(unmask, ctx, actor), merit=-1, minor=True, secret=True)


def best_weapon(ctx: Context, actor: Actor) -> Gear | None:
    """The first usable weapon that they carry, other than thrown ones."""
    return next((gear for gear in usable_weapons(ctx, actor) if not (ctx.item(gear).weapon or NO_WEAPON).thrown), None)


def prefers_weapon(ctx: Context, actor: Actor, gear: Gear) -> bool:
    """Whether the AI should switch to this weapon: it holds nothing usable, or this one is far better."""
    weapon = as_weapon(ctx, gear)
    if not weapon or weapon.thrown or not can_wield(ctx, actor, weapon) or (gear.empty and not reloads_left(ctx, gear)):
        return False
    in_hand = held(actor)
    if in_hand is None or in_hand not in usable_weapons(ctx, actor):
        return True
    return not actor.engaged and _worth(ctx, actor, gear) > FAR_BETTER * _worth(ctx, actor, in_hand)


def arming_merit(ctx: Context, actor: Actor, gear: Gear) -> float:
    """The same for drawing a weapon as for picking one up, so that the AI goes straight to the better."""
    return 3 + _worth(ctx, actor, gear) / 100


def _worth(ctx: Context, actor: Actor, gear: Gear) -> float:
    weapon = ctx.item(gear).weapon or NO_WEAPON
    return weapon_damage(ctx, actor, weapon) * (1 if weapon.is_ranged else 0.5)


def take_item(ctx: Context, actor: Actor, gear: Gear) -> None:
    """Picks up an item. A weapon goes straight into an empty hand."""
    pick_up(ctx.world, actor, gear)
    weapon = ctx.item(gear).weapon
    gear.held = bool(weapon and can_wield(ctx, actor, weapon) and not held(actor))


def rearm_companions(ctx: Context) -> None:
    """Between fights, companions pick up the weapons that they have dropped, and draw and load them."""
    for mate in ctx.world.crew():
        if not mate.up or ctx.world.is_played(mate) or has_lost_control(ctx, mate) or mate in fighters(ctx.world):
            continue
        for gear in list(ctx.state.floors.get(mate.zone, ())):
            lost = gear.kind in ctx.profile(mate).gear and not mate.carries(gear.kind)
            if lost and prefers_weapon(ctx, mate, gear) and not why_too_heavy(ctx, mate, gear):
                take_item(ctx, mate, gear)
        if spares := [gear for gear in mate.gear if not gear.held and prefers_weapon(ctx, mate, gear)]:
            draw(ctx, mate, max(spares, key=partial(_worth, ctx, mate)))
        if (gun := held(mate)) and gun.empty and has_ammunition(ctx, mate, gun):
            _reload(ctx, mate, gun)


def _weapon_actions(ctx: Context, actor: Actor, gear: Gear, weapon: Weapon) -> Iterator[Action]:
    if not gear.held:
        id_, label = f"draw:{gear.kind}", say("option-draw", item=gear.noun)
        needed = prefers_weapon(ctx, actor, gear)
        if can_wield(ctx, actor, weapon):
            cost = None if ctx.has_perk(actor, "quick-draw") else FAST
            merit = arming_merit(ctx, actor, gear) if needed else -1
            in_mind = ctx.state.fight is not None and (weapon.thrown or bool(actor.engaged) != weapon.is_ranged)
            deed, minor = at_once(draw, ctx, actor, gear), not (needed or in_mind)
            yield Offer(id_, label, deed, purpose=Purpose.READY, cost=cost, merit=merit, minor=minor)
        else:
            yield Refusal(id_, label, say("why-no-hands", who=actor.noun))
    elif gear.empty:
        label = say("option-reload", item=gear.noun)
        if has_ammunition(ctx, actor, gear):
            cost = FAST if ctx.has_perk(actor, "quick-reload") else SLOW
            yield Offer("reload", label, at_once(_reload, ctx, actor, gear), purpose=Purpose.READY, cost=cost, merit=2)
        else:
            yield Refusal("reload", label, say("why-no-reloads"))


def draw(ctx: Context, actor: Actor, gear: Gear) -> None:
    others = (*ctx.state.floors.get(actor.zone, ()), *(one for one in actor.gear if one.held))
    hand = "spare" if any(one.kind == gear.kind for one in others) else "full" if held(actor) else "empty"
    for other in actor.gear:
        other.held = other is gear
    ctx.emit(Drew(actor.noun, gear.noun, hand))


def _reload(ctx: Context, actor: Actor, gear: Gear) -> None:
    unpack_ammunition(ctx, actor, gear)
    gear.empty, gear.spent = False, gear.spent + 1
    if gear.dropped_by in (None, actor.id) or ctx.world.is_played(actor):
        ctx.emit(Reloaded(actor.noun, gear.noun, reloads_left(ctx, gear)))
    else:
        ctx.emit(ReloadedFound(actor.noun, gear.noun))
    gear.dropped_by = None


def _suit(ctx: Context, actor: Actor, gear: Gear) -> Action:
    if gear.worn:
        label = say("option-doff", item=gear.noun)
        return Offer(f"doff:{gear.kind}", label, at_once(_doff, ctx, actor, gear), cost=SLOW, merit=-1, minor=True)
    suit, airless = ctx.item(gear).suit, ctx.hazards(actor.zone).airless or actor.zone in ctx.rules_state.breaches
    vital = bool(suit and suit.air) and airless and not suit_of(ctx, actor).air and ctx.is_human(actor)
    roll = Roll(actor, "mobility", situation=["hazard"], cost=SLOW) if suit and suit.air and ctx.state.fight else None
    return Offer(
        f"wear:{gear.kind}",
        say("option-wear", item=gear.noun),
        partial(_wear, ctx, actor, gear, roll),
        purpose=Purpose.READY,
        cost=SLOW,
        odds=preview(ctx, roll) if roll else None,
        merit=8 if vital else -1 if worn(actor) or ctx.state.fight else 1,
        minor=not vital and worn(actor) is not None,
    )


async def _wear(ctx: Context, actor: Actor, gear: Gear, roll: Roll | None) -> None:
    """Getting into a sealed suit in a hurry takes a Mobility roll."""
    if (roll and not await roll_with_stunts(ctx, roll)) or gear not in actor.gear:
        ctx.emit(Suited(actor.noun, gear.noun, "failed"))
        return
    for other in actor.gear:
        other.worn = other is gear
    ctx.emit(Suited(actor.noun, gear.noun, "on"))


def _doff(ctx: Context, actor: Actor, gear: Gear) -> None:
    gear.worn = False
    ctx.emit(Suited(actor.noun, gear.noun, "off"))


def _signature_actions(ctx: Context, actor: Actor) -> Iterator[Action]:
    member, sheet = ctx.scenario.crew.get(actor.id), ctx.sheet(actor)
    if not (member and member.signature and sheet.stress and actor.carries(member.signature)):
        return
    noun = Noun("items", member.signature)
    id_, label = f"reminisce:{member.signature}", say("option-reminisce", who=actor.noun, item=noun)
    if reason := say("why-once-an-act") if sheet.keepsake_act == ctx.state.story.act else why_no_relief(ctx, actor):
        yield Refusal(id_, label, reason)
    else:
        deed = at_once(_use_signature_item, ctx, actor, noun)
        yield Offer(id_, label, deed, purpose=Purpose.REST, cost=SLOW, merit=sheet.stress - 2, minor=sheet.stress < 2)


def _use_signature_item(ctx: Context, actor: Actor, keepsake: Noun) -> None:
    ctx.sheet(actor).keepsake_act = ctx.state.story.act
    ctx.emit(SignatureItemUsed(actor.noun, keepsake))
    lose_stress(ctx, actor, 1)
