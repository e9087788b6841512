"""Builds the views of sheets and of the initiative order, limited to what a seat may know."""

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from engine.core import Noun, Phrase, Sayable, SeatId, say
from engine.rulesets.year_zero.body.damage import armour_of
from engine.rulesets.year_zero.body.injuries import passes_for_human
from engine.rulesets.year_zero.combat.action_budget import actions_left
from engine.rulesets.year_zero.combat.strength_estimate import combat_strength
from engine.rulesets.year_zero.content.terms import ATTRIBUTE_OF, ATTRIBUTES, Supply
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.events import signed
from engine.rulesets.year_zero.gear.encumbrance import is_overloaded, load_of
from engine.rulesets.year_zero.gear.equipped import held, power_left, reloads_left, usable_weapons
from engine.rulesets.year_zero.gear.supplies import supply_left
from engine.rulesets.year_zero.hazards.zone_dangers import is_exposed
from engine.rulesets.year_zero.state import BREATHLESS, Sheet, Wound
from engine.rulesets.year_zero.vehicles.riders import vehicle_of
from engine.world.state import Actor, Gear, Status
from engine.world.view import Meter, Scoreboard, SheetSection, SheetView, Slot
from engine.world.world import EVERYONE

FULL_STRESS = 8
_SPEECHLESS = ("freeze", "scream", "flee", "berserk", "catatonic")
_SUPPLIES: tuple[Supply, ...] = ("air", "water", "food")


def brief_sheet(ctx: Context, actor: Actor) -> SheetView:
    if actor.side != "crew":
        return SheetView(armed=held(actor) is not None, might=combat_strength(ctx, actor))
    sheet, weapons = ctx.sheet(actor), usable_weapons(ctx, actor)
    return SheetView(
        fitness=sheet.health / ctx.max_health(actor),
        exposed=is_exposed(ctx, actor),
        strain=min(1, sheet.stress / FULL_STRESS),
        armed=bool(weapons),
        might=combat_strength(ctx, actor, weapons),
        speechless=_is_speechless(sheet),
        synthetic=ctx.is_machine(actor),
        riding=vehicle_of(ctx, actor) is not None,
    )


def describe(ctx: Context, actor: Actor, seat: SeatId) -> SheetView:
    if actor.side != "crew":
        hurt = [say("state-wounded")] if actor.up and ctx.sheet(actor).health < ctx.max_health(actor) else []
        return replace(brief_sheet(ctx, actor), conditions=(*hurt, *_visible_states(ctx, actor)))
    own = ctx.world.owner(actor) == seat
    return replace(
        brief_sheet(ctx, actor),
        meters=tuple(_meters(ctx, actor, own=own)),
        conditions=(*_visible_states(ctx, actor), *_ailments(ctx, actor)) if actor.alive else (),
        sections=_sections(ctx, actor, own=own) if seat in (actor.seat, EVERYONE) else (),
        secrets=tuple(_secrets(ctx, actor)) if own else (),
    )


def _secrets(ctx: Context, actor: Actor) -> Iterator[Phrase]:
    sheet = ctx.sheet(actor)
    if passes_for_human(ctx, actor):
        yield say("planted", who=actor.noun)
    if sheet.story_points > sheet.open_points:
        yield say("story-points-held", who=actor.noun, held=sheet.story_points, known=sheet.open_points)


def _meters(ctx: Context, actor: Actor, *, own: bool) -> Iterator[Meter]:
    sheet = ctx.sheet(actor)
    yield Meter("health", say("meter-health"), sheet.health, ctx.max_health(actor))
    if ctx.is_human(actor):
        yield Meter("stress", say("meter-stress"), sheet.stress, None, "bad")
    for supply in _SUPPLIES:
        if (level := supply_left(ctx, actor, supply)) is not None:
            yield Meter(supply, say(f"supply-{supply}"), level)
    for gear in actor.gear:
        if ctx.item(gear).tracker and (power := power_left(ctx, gear)) is not None:
            yield Meter("power", say("meter-power"), power, ctx.item(gear).power)
            break
    if sheet.rads:
        yield Meter("rads", say("meter-rads"), sheet.rads, None, "bad")
    if points := sheet.story_points if own else sheet.open_points:
        yield Meter("story-points", say("meter-story-points"), points, ctx.rules.max_story_points)


def _visible_states(ctx: Context, actor: Actor) -> Iterator[Phrase]:
    sheet, stance = ctx.sheet(actor), ctx.stance(actor)
    states = {
        "broken": actor.status is Status.DOWN and ctx.is_human(actor),
        "yielded": actor.mind and actor.mind.yielded,
        "synthetic": ctx.is_machine(actor),
        "traitor": sheet.traitor,
        "prone": stance.prone and actor.up,
        "held": stance.held_by,
        "aiming": stance.aiming,
        "covered": stance.covered,
        "watching": stance.watching,
        "asleep": sheet.asleep,
    }
    yield from (say(f"state-{name}", who=actor.noun) for name, holds in states.items() if holds)
    if vehicle := vehicle_of(ctx, actor):
        yield say("state-riding", vehicle=Noun("vehicles", vehicle))


def _ailments(ctx: Context, actor: Actor) -> Iterator[Sayable]:
    sheet = ctx.sheet(actor)
    bleeding = any(wound.time_left and ctx.scenario.injuries[wound.kind].fatal for wound in sheet.wounds)
    if bleeding or any(exposure.dying for exposure in sheet.exposures.values()):
        yield say("state-dying")
    if sheet.panic:
        yield say(f"panic-{sheet.panic.effect}")
    yield from (say(f"state-{name}") for name in sheet.exposures)
    yield from (wound.noun for wound in sheet.wounds)
    if any(gear.held and gear.empty for gear in actor.gear):
        yield say("state-unloaded")
    if is_overloaded(ctx, actor):
        yield say("state-overloaded")


def _sections(ctx: Context, actor: Actor, *, own: bool) -> tuple[SheetSection, ...]:
    skills = ctx.profile(actor).skills
    sections: dict[str, list[Sayable]] = {
        "background": list(_background(ctx, actor, own=own)),
        "attributes": [_score(name, ctx.attribute(actor, name)) for name in ATTRIBUTES],
        "skills": [_score(skill, skills[skill]) for skill in ATTRIBUTE_OF if skills.get(skill)],
        "talents": [say("sheet-talent", talent=noun, text=one.text or "") for noun, one in ctx.talents(actor).items()],
        "gear": [*(_gear(ctx, gear) for gear in actor.shown_gear), _load(ctx, actor)],
        "injuries": [_wound(ctx, wound) for wound in ctx.sheet(actor).wounds],
        "traumas": [say(f"explain-{trauma}") for trauma in ctx.sheet(actor).traumas],
    }
    return tuple(SheetSection(say(f"sheet-{title}"), tuple(lines)) for title, lines in sections.items() if lines)


def _score(name: str, value: int) -> Phrase:
    return say("sheet-score", name=say(f"mod-{name}"), value=value)


def _load(ctx: Context, actor: Actor) -> Phrase:
    return say("sheet-load", load=ceil(load_of(ctx, actor)), limit=ctx.load_limit(actor), armour=armour_of(ctx, actor))


def _background(ctx: Context, actor: Actor, *, own: bool) -> Iterator[Sayable]:
    member = ctx.scenario.crew.get(actor.id)
    if member and member.career:
        yield say("mod-thing", thing=Noun("careers", member.career))
    for tie, other in (("buddy", ctx.tie(actor)), ("rival", ctx.tie(actor, rival=True))):
        if other:
            yield say(f"sheet-{tie}", who=Noun("actors", other))
    if own and passes_for_human(ctx, actor):
        yield say("sheet-secret")


def _gear(ctx: Context, gear: Gear) -> Phrase:
    item, power = ctx.item(gear), power_left(ctx, gear)
    notes = [say("roll-part", what=say(f"mod-{skill}"), dice=signed(dice)) for skill, dice in item.bonus.items()]
    if weapon := item.weapon:
        notes.append(
            say("note-weapon", bonus=signed(weapon.bonus), damage=weapon.damage, range=say(f"mod-range-{weapon.range}"))
        )
        notes += [say("note-reloads", left=reloads_left(ctx, gear))] if weapon.reloads is not None else []
    if item.suit:
        notes.append(say("note-armour", armour=max(0, item.suit.armour - gear.wear)))
        notes += [say("note-air", air=max(0, item.suit.air - gear.spent))] if item.suit.air else []
    if item.dose:
        notes.append(say("note-doses", left=item.dose.count - gear.spent))
    if power is not None:
        notes.append(say("cost-power", power=power))
    return say("sheet-item", item=gear.noun, notes=tuple(notes))


def _wound(ctx: Context, wound: Wound) -> Phrase:
    days = -1 if wound.heals_in is None else ceil(wound.heals_in / ctx.rules.turns_in("day"))
    text = ctx.scenario.injuries[wound.noun.id].text or ""
    return say("sheet-wound", injury=wound.noun, text=text, days=days, heals="no" if days < 0 else "yes")


def scoreboard(ctx: Context, seat: SeatId) -> Scoreboard:
    world = ctx.world
    cards = [card for card in ctx.order.cards if world.actors[card.actor].alive and world.perceives(seat, card.actor)]
    order = (
        Slot(card.actor, Noun("actors", card.actor), str(card.number), card.state, _left(ctx, card.actor))
        for card in cards
    )
    return Scoreboard(order=tuple(order))


def _left(ctx: Context, id_: str) -> Phrase | None:
    actor = ctx.world.actors[id_]
    return say("actions-left", left=actions_left(ctx, actor)) if actor.side == "crew" and actor.up else None


def _is_speechless(sheet: Sheet) -> bool:
    has_no_breath = not sheet.exposures.keys().isdisjoint(BREATHLESS)
    return has_no_breath or sheet.asleep > 0 or (sheet.panic is not None and sheet.panic.effect in _SPEECHLESS)
