"""Builds the views of sheets and of the initiative order, limited to what a seat may know."""

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from engine.core.ids import SeatId
from engine.core.phrases import Noun, Phrase, Sayable, say
from engine.rulesets.year_zero.body.damage import armour_of
from engine.rulesets.year_zero.body.injuries import passes_for_human
from engine.rulesets.year_zero.body.load import is_overloaded, load_of
from engine.rulesets.year_zero.body.supplies import rating
from engine.rulesets.year_zero.combat.budget import actions_left
from engine.rulesets.year_zero.combat.rides import vehicle_of
from engine.rulesets.year_zero.content.terms import ATTRIBUTE_OF, ATTRIBUTES, Supply
from engine.rulesets.year_zero.events import signed
from engine.rulesets.year_zero.hazards.perils import is_exposed
from engine.rulesets.year_zero.kit import held, power_left, reloads_left, usable_weapons
from engine.rulesets.year_zero.might import might
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Wound
from engine.view import Meter, Scoreboard, SheetSection, SheetView, Slot
from engine.world.state import Actor, Gear, Status
from engine.world.table import EVERYONE

SURE_TO_CRACK = 8
_SUPPLIES: tuple[Supply, ...] = ("air", "water", "food")


def gauge(ref: Referee, actor: Actor) -> SheetView:
    if actor.side != "crew":
        return SheetView(armed=held(actor) is not None, might=might(ref, actor))
    sheet = ref.sheet(actor)
    return SheetView(
        fitness=sheet.health / ref.max_health(actor),
        exposed=is_exposed(ref, actor),
        strain=min(1, sheet.stress / SURE_TO_CRACK),
        armed=bool(usable_weapons(ref, actor)),
        might=might(ref, actor),
    )


def describe(ref: Referee, actor: Actor, seat: SeatId) -> SheetView:
    if actor.side != "crew":
        hurt = [say("state-wounded")] if actor.up and ref.sheet(actor).health < ref.max_health(actor) else []
        return replace(gauge(ref, actor), conditions=(*hurt, *_plain_to_see(ref, actor)))
    own = ref.table.owner(actor) == seat
    return replace(
        gauge(ref, actor),
        meters=tuple(_meters(ref, actor, own=own)),
        conditions=(*_plain_to_see(ref, actor), *_ailments(ref, actor)) if actor.alive else (),
        sections=_sections(ref, actor, own=own) if seat in (actor.seat, EVERYONE) else (),
        secrets=tuple(_secrets(ref, actor)) if own else (),
    )


def _secrets(ref: Referee, actor: Actor) -> Iterator[Phrase]:
    sheet = ref.sheet(actor)
    if passes_for_human(ref, actor):
        yield say("planted", who=actor.noun)
    if sheet.story_points > sheet.open_points:
        yield say("story-points-held", who=actor.noun, held=sheet.story_points, known=sheet.open_points)


def _meters(ref: Referee, actor: Actor, *, own: bool) -> Iterator[Meter]:
    sheet = ref.sheet(actor)
    yield Meter("health", say("meter-health"), sheet.health, ref.max_health(actor))
    if ref.is_human(actor):
        yield Meter("stress", say("meter-stress"), sheet.stress, None, "bad")
    for supply in _SUPPLIES:
        if (level := rating(ref, actor, supply)) is not None:
            yield Meter(supply, say(f"supply-{supply}"), level)
    for gear in actor.gear:
        if ref.item(gear).tracker and (power := power_left(ref, gear)) is not None:
            yield Meter("power", say("meter-power"), power, ref.item(gear).power)
            break
    if sheet.rads:
        yield Meter("rads", say("meter-rads"), sheet.rads, None, "bad")
    if points := sheet.story_points if own else sheet.open_points:
        yield Meter("story-points", say("meter-story-points"), points, ref.rules.max_story_points)


def _plain_to_see(ref: Referee, actor: Actor) -> Iterator[Phrase]:
    sheet, stance = ref.sheet(actor), ref.stance(actor)
    states = {
        "broken": actor.status is Status.DOWN and ref.is_human(actor),
        "yielded": actor.mind and actor.mind.yielded,
        "synthetic": ref.is_machine(actor),
        "traitor": sheet.traitor,
        "prone": stance.prone and actor.up,
        "held": stance.held_by,
        "aiming": stance.aiming,
        "covered": stance.covered,
        "watching": stance.watching,
        "asleep": sheet.asleep,
    }
    yield from (say(f"state-{name}", who=actor.noun) for name, holds in states.items() if holds)
    if vehicle := vehicle_of(ref, actor):
        yield say("state-riding", vehicle=Noun("vehicles", vehicle))


def _ailments(ref: Referee, actor: Actor) -> Iterator[Sayable]:
    sheet = ref.sheet(actor)
    bleeding = any(wound.time_left and ref.scenario.injuries[wound.kind].fatal for wound in sheet.wounds)
    if bleeding or any(exposure.dying for exposure in sheet.exposures.values()):
        yield say("state-dying")
    if sheet.fit:
        yield say(f"panic-{sheet.fit.effect}")
    yield from (say(f"state-{name}") for name in sheet.exposures)
    yield from (Noun("injuries", wound.kind) for wound in sheet.wounds)
    if any(gear.held and gear.empty for gear in actor.gear):
        yield say("state-unloaded")
    if is_overloaded(ref, actor):
        yield say("state-overloaded")


def _sections(ref: Referee, actor: Actor, *, own: bool) -> tuple[SheetSection, ...]:
    skills = ref.profile(actor).skills
    sections: dict[str, list[Sayable]] = {
        "background": list(_background(ref, actor, own=own)),
        "attributes": [_score(name, ref.attribute(actor, name)) for name in ATTRIBUTES],
        "skills": [_score(skill, skills[skill]) for skill in ATTRIBUTE_OF if skills.get(skill)],
        "talents": [say("sheet-talent", talent=noun, text=one.text or "") for noun, one in ref.talents(actor).items()],
        "gear": [*(_gear(ref, gear) for gear in actor.shown_gear), _load(ref, actor)],
        "injuries": [_wound(ref, wound) for wound in ref.sheet(actor).wounds],
        "traumas": [say(f"explain-{trauma}") for trauma in ref.sheet(actor).traumas],
    }
    return tuple(SheetSection(say(f"sheet-{title}"), tuple(lines)) for title, lines in sections.items() if lines)


def _score(name: str, value: int) -> Phrase:
    return say("sheet-score", name=say(f"mod-{name}"), value=value)


def _load(ref: Referee, actor: Actor) -> Phrase:
    return say("sheet-load", load=ceil(load_of(ref, actor)), limit=ref.load_limit(actor), armour=armour_of(ref, actor))


def _background(ref: Referee, actor: Actor, *, own: bool) -> Iterator[Sayable]:
    member = ref.scenario.crew.get(actor.id)
    if member and member.career:
        yield say("mod-thing", thing=Noun("careers", member.career))
    for tie, other in (("buddy", ref.tie(actor)), ("rival", ref.tie(actor, rival=True))):
        if other:
            yield say(f"sheet-{tie}", who=Noun("actors", other))
    if own and passes_for_human(ref, actor):
        yield say("sheet-secret")


def _gear(ref: Referee, gear: Gear) -> Phrase:
    item, power = ref.item(gear), power_left(ref, gear)
    notes = [say("roll-part", what=say(f"mod-{skill}"), dice=signed(dice)) for skill, dice in item.bonus.items()]
    if weapon := item.weapon:
        notes.append(
            say("note-weapon", bonus=signed(weapon.bonus), damage=weapon.damage, range=say(f"mod-range-{weapon.range}"))
        )
        notes += [say("note-reloads", left=reloads_left(ref, gear))] if weapon.reloads is not None else []
    if item.suit:
        notes.append(say("note-armour", armour=max(0, item.suit.armour - gear.wear)))
        notes += [say("note-air", air=max(0, item.suit.air - gear.spent))] if item.suit.air else []
    if item.dose:
        notes.append(say("note-doses", left=item.dose.count - gear.spent))
    if power is not None:
        notes.append(say("cost-power", power=power))
    return say("sheet-item", item=gear.noun, notes=tuple(notes))


def _wound(ref: Referee, wound: Wound) -> Phrase:
    days = -1 if wound.mends_in is None else ceil(wound.mends_in / ref.rules.turns_in("day"))
    text = ref.scenario.injuries[wound.kind].text or ""
    return say(
        "sheet-wound", injury=Noun("injuries", wound.kind), text=text, days=days, heals="no" if days < 0 else "yes"
    )


def scoreboard(ref: Referee, seat: SeatId) -> Scoreboard:
    table = ref.table
    cards = [
        card for card in ref.ledger.order.cards if table.actors[card.actor].alive and table.perceives(seat, card.actor)
    ]
    order = (
        Slot(card.actor, Noun("actors", card.actor), str(card.number), card.state, _left(ref, card.actor))
        for card in cards
    )
    return Scoreboard(order=tuple(order))


def _left(ref: Referee, id_: str) -> Phrase | None:
    actor = ref.table.actors[id_]
    return say("actions-left", left=actions_left(ref, actor)) if actor.side == "crew" and actor.up else None
