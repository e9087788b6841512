"""Actions with weapons, suits, drugs and signature items. Each offer carries its cost in a fight."""

from collections.abc import Iterator
from functools import partial

from engine.core.phrases import Noun, say
from engine.core.prompts import Action, Offer, Purpose, Refusal, at_once
from engine.rulesets.year_zero.body.doses import doses, has_ammunition, unpack_ammunition
from engine.rulesets.year_zero.body.injuries import passes_for_human, unmask
from engine.rulesets.year_zero.body.load import why_too_heavy
from engine.rulesets.year_zero.combat.budget import FAST, SLOW, has_lost_control
from engine.rulesets.year_zero.content.gear import Weapon
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.stunts import make_with_stunts
from engine.rulesets.year_zero.events import WithItem
from engine.rulesets.year_zero.kit import (
    NO_WEAPON,
    as_weapon,
    can_wield,
    held,
    reloads_left,
    suit_of,
    usable_weapons,
    worn,
)
from engine.rulesets.year_zero.might import punch
from engine.rulesets.year_zero.mind.stress import lose_stress, why_no_relief
from engine.rulesets.year_zero.referee import Referee
from engine.stealth.fights import fighters
from engine.world.gear import pick_up
from engine.world.state import Actor, Gear

FAR_BETTER = 1.5


class Drew(WithItem, frozen=True, tag="drew"): ...


class Reloaded(WithItem, frozen=True, tag="reloaded"):
    left: int


class Suited(WithItem, frozen=True, tag="suited"):
    change: str


class Reminisced(WithItem, frozen=True, tag="reminisced"): ...


def handling(ref: Referee, actor: Actor) -> Iterator[Action]:
    for gear in actor.gear:
        item = ref.item(gear)
        if item.weapon:
            yield from _arms(ref, actor, gear, item.weapon)
        if item.suit:
            yield _suit(ref, actor, gear)
        if item.dose:
            yield from doses(ref, actor, gear, item.dose)
    yield from _keepsake(ref, actor)
    if actor.side == "crew" and passes_for_human(ref, actor) and ref.table.owner(actor):
        yield Offer("unmask", say("option-unmask"), at_once(unmask, ref, actor), merit=-1, minor=True, secret=True)


def best_weapon(ref: Referee, actor: Actor) -> Gear | None:
    """The first usable weapon that they carry, other than thrown ones."""
    return next((gear for gear in usable_weapons(ref, actor) if not (ref.item(gear).weapon or NO_WEAPON).thrown), None)


def wants(ref: Referee, actor: Actor, gear: Gear) -> bool:
    """Whether the AI should switch to this weapon: it holds nothing usable, or this one is far better."""
    weapon = as_weapon(ref, gear)
    if not weapon or weapon.thrown or not can_wield(ref, actor, weapon) or (gear.empty and not reloads_left(ref, gear)):
        return False
    in_hand = held(actor)
    if in_hand is None or in_hand not in usable_weapons(ref, actor):
        return True
    return not actor.engaged and _worth(ref, actor, gear) > FAR_BETTER * _worth(ref, actor, in_hand)


def _worth(ref: Referee, actor: Actor, gear: Gear) -> float:
    weapon = ref.item(gear).weapon or NO_WEAPON
    return punch(ref, actor, weapon) * (1 if weapon.is_ranged else 0.5)


def snatch_up(ref: Referee, actor: Actor, gear: Gear) -> None:
    """Picks up an item. A weapon goes straight into an empty hand."""
    pick_up(ref.table, actor, gear)
    weapon = ref.item(gear).weapon
    gear.held = bool(weapon and can_wield(ref, actor, weapon) and not held(actor))


def see_to_arms(ref: Referee) -> None:
    """Between fights, companions pick up the weapons that they have dropped, and draw and load them."""
    for mate in ref.table.crew():
        if not mate.up or ref.table.is_played(mate) or has_lost_control(ref, mate) or mate in fighters(ref.table):
            continue
        for gear in list(ref.state.floors.get(mate.zone, ())):
            lost = gear.kind in ref.profile(mate).gear and not mate.carries(gear.kind)
            if lost and wants(ref, mate, gear) and not why_too_heavy(ref, mate, gear):
                snatch_up(ref, mate, gear)
        if spares := [gear for gear in mate.gear if not gear.held and wants(ref, mate, gear)]:
            draw(ref, mate, max(spares, key=partial(_worth, ref, mate)))
        if (gun := held(mate)) and gun.empty and has_ammunition(ref, mate, gun):
            _reload(ref, mate, gun)


def _arms(ref: Referee, actor: Actor, gear: Gear, weapon: Weapon) -> Iterator[Action]:
    if not gear.held:
        id_, label = f"draw:{gear.kind}", say("option-draw", item=gear.noun)
        needed = wants(ref, actor, gear)
        if can_wield(ref, actor, weapon):
            cost = None if ref.has_perk(actor, "quick-draw") else FAST
            merit = 3 + _worth(ref, actor, gear) / 100 if needed else -1
            in_mind = ref.state.fight is not None and (weapon.thrown or bool(actor.engaged) != weapon.is_ranged)
            deed, minor = at_once(draw, ref, actor, gear), not (needed or in_mind)
            yield Offer(id_, label, deed, purpose=Purpose.READY, cost=cost, merit=merit, minor=minor)
        else:
            yield Refusal(id_, label, say("why-no-hands", who=actor.noun))
    elif gear.empty:
        label = say("option-reload", item=gear.noun)
        if has_ammunition(ref, actor, gear):
            cost = FAST if ref.has_perk(actor, "quick-reload") else SLOW
            yield Offer("reload", label, at_once(_reload, ref, actor, gear), purpose=Purpose.READY, cost=cost, merit=2)
        else:
            yield Refusal("reload", label, say("why-no-reloads"))


def draw(ref: Referee, actor: Actor, gear: Gear) -> None:
    for other in actor.gear:
        other.held = other is gear
    ref.emit(Drew(actor.noun, gear.noun))


def _reload(ref: Referee, actor: Actor, gear: Gear) -> None:
    unpack_ammunition(ref, actor, gear)
    gear.empty, gear.spent = False, gear.spent + 1
    ref.emit(Reloaded(actor.noun, gear.noun, reloads_left(ref, gear)))


def _suit(ref: Referee, actor: Actor, gear: Gear) -> Action:
    if gear.worn:
        label = say("option-doff", item=gear.noun)
        return Offer(f"doff:{gear.kind}", label, at_once(_doff, ref, actor, gear), cost=SLOW, merit=-1, minor=True)
    suit, airless = ref.item(gear).suit, ref.hazards(actor.zone).airless or actor.zone in ref.ledger.breaches
    vital = bool(suit and suit.air) and airless and not suit_of(ref, actor).air and ref.is_human(actor)
    roll = Roll(actor, "mobility", situation=["hazard"], cost=SLOW) if suit and suit.air and ref.state.fight else None
    return Offer(
        f"wear:{gear.kind}",
        say("option-wear", item=gear.noun),
        partial(_wear, ref, actor, gear, roll),
        purpose=Purpose.READY,
        cost=SLOW,
        odds=preview(ref, roll) if roll else None,
        merit=8 if vital else -1 if worn(actor) or ref.state.fight else 1,
        minor=not vital and worn(actor) is not None,
    )


async def _wear(ref: Referee, actor: Actor, gear: Gear, roll: Roll | None) -> None:
    """Getting into a sealed suit in a hurry takes a Mobility roll."""
    if (roll and not await make_with_stunts(ref, roll)) or gear not in actor.gear:
        ref.emit(Suited(actor.noun, gear.noun, "failed"))
        return
    for other in actor.gear:
        other.worn = other is gear
    ref.emit(Suited(actor.noun, gear.noun, "on"))


def _doff(ref: Referee, actor: Actor, gear: Gear) -> None:
    gear.worn = False
    ref.emit(Suited(actor.noun, gear.noun, "off"))


def _keepsake(ref: Referee, actor: Actor) -> Iterator[Action]:
    member, sheet = ref.scenario.crew.get(actor.id), ref.sheet(actor)
    if not (member and member.signature and sheet.stress and actor.carries(member.signature)):
        return
    noun = Noun("items", member.signature)
    id_, label = f"reminisce:{member.signature}", say("option-reminisce", who=actor.noun, item=noun)
    if reason := say("why-once-an-act") if sheet.keepsake_act == ref.state.story.act else why_no_relief(ref, actor):
        yield Refusal(id_, label, reason)
    else:
        deed = at_once(_reminisce, ref, actor, noun)
        yield Offer(id_, label, deed, purpose=Purpose.REST, cost=SLOW, merit=sheet.stress - 2, minor=sheet.stress < 2)


def _reminisce(ref: Referee, actor: Actor, keepsake: Noun) -> None:
    ref.sheet(actor).keepsake_act = ref.state.story.act
    ref.emit(Reminisced(actor.noun, keepsake))
    lose_stress(ref, actor, 1)
