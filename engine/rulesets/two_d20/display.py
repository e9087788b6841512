"""Sheets and the scoreboard, as the screens are given them."""

from collections.abc import Iterator
from typing import Literal, get_args

from msgspec.structs import replace

from engine.core import Noun, Phrase, Sayable, SeatId, say
from engine.rulesets.two_d20.body.damage import armour_of
from engine.rulesets.two_d20.body.hazard_damage import air_danger
from engine.rulesets.two_d20.combat.weapons import profile, visible_weapons, weapons_of
from engine.rulesets.two_d20.content.terms import Attribute, Discipline
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.pools.determination import MAX_DETERMINATION, secrets_of
from engine.rulesets.two_d20.traits import tag_names, trait_noun, traits_on
from engine.rulesets.two_d20.zones import takes_turns
from engine.stealth.fight_start_and_end import fighters
from engine.world.state import Actor
from engine.world.view import Meter, Scoreboard, SheetSection, SheetView, Slot

CREATURE_STRENGTH = 2
"""Officers reckon a creature at twice its Stress."""


def brief_sheet(ctx: Context, actor: Actor) -> SheetView:
    sheet, full = ctx.sheet(actor), ctx.full_stress(actor)
    arms = weapons_of(ctx, actor) if actor.side == "crew" else visible_weapons(ctx, actor)
    return SheetView(
        fitness=0 if sheet.injury or sheet.bound else (sheet.stress + full) / (2 * full),
        armed=any(arm.item for arm in arms),
        exposed=air_danger(ctx, actor, actor.zone) is not None,
        might=full * (CREATURE_STRENGTH if ctx.world.nature(actor).creature else 1),
    )


def describe(ctx: Context, actor: Actor, seat: SeatId) -> SheetView:
    sheet, full = ctx.sheet(actor), ctx.full_stress(actor)
    sections = _sections(ctx, actor) if _is_known(ctx, actor) else ()
    meters = [Meter("stress", say("meter-stress"), sheet.stress, full)]
    if actor.side == "crew":
        meters.append(Meter("determination", say("meter-determination"), sheet.determination, MAX_DETERMINATION))
    return replace(
        brief_sheet(ctx, actor),
        meters=tuple(meters),
        conditions=tuple(_conditions(ctx, actor)),
        sections=tuple(section for section in sections if section.lines),
        secrets=secrets_of(ctx, actor) if ctx.world.owner(actor) == seat else (),
    )


def scoreboard(ctx: Context, seat: SeatId) -> Scoreboard:
    world, rules_state = ctx.world, ctx.rules_state
    meters = (
        Meter("momentum", say("meter-momentum"), rules_state.momentum, ctx.scenario.rules.momentum_limit),
        Meter("threat", say("meter-threat"), rules_state.threat, sense="bad"),
    )
    seen = [one for one in fighters(world) if takes_turns(one) and world.perceives(seat, one.id)]
    notes = [say("board-side", camp=rules_state.order.camp)] if seen else []
    shared = [held for held in rules_state.traits if held.who is None and held.camp == "crew"]
    notes += [_trait_note(ctx, held.id) for held in reversed(shared)]  # a short line keeps the latest
    return Scoreboard(meters, tuple(notes), tuple(_slot(ctx, actor) for actor in seen))


def _is_known(ctx: Context, actor: Actor) -> bool:
    """The crew know each other's sheets. An NPC's sheet is shown once it has been sized up."""
    return actor.side == "crew" or actor.id in ctx.rules_state.sized_up


def _slot(ctx: Context, actor: Actor) -> Slot:
    turn = ctx.turn_of(actor)
    state: Literal["done", "now", "waiting"] = "now" if turn else "done" if actor.id in ctx.order.done else "waiting"
    note = say("board-left", tasks=turn.tasks, minor=int(turn.has_free_minor)) if turn else None
    return Slot(actor.id, actor.noun, state=state, note=note)


def _trait_note(ctx: Context, id_: str) -> Phrase:
    trait = ctx.scenario.traits[id_]
    return say("board-trait", trait=trait_noun(id_), kind=trait.kind, tags=tag_names(trait.tags))


def _conditions(ctx: Context, actor: Actor) -> Iterator[Sayable]:
    if not actor.alive:
        return
    sheet, stance = ctx.sheet(actor), ctx.sheet(actor).stance
    states = {
        sheet.injury or "": sheet.injury is not None,
        "ignoring": sheet.ignoring,
        "captive": sheet.bound or (sheet.captive and actor.side == "neutral"),
        "prone": sheet.prone,
        "aiming": stance.aiming,
        "guarded": stance.guarded,
        "braced": stance.braced,
        "assisting": stance.assisting is not None,
        "readied": stance.readied is not None,
        "hindered": sheet.hindered > 0,
        "avoided": "avoid" in sheet.used,
    }
    yield from (say(f"condition-{name}", who=actor.noun) for name, holds in states.items() if holds)
    yield from (trait_noun(held.id) for held in ctx.rules_state.traits if held.who == actor.id)


def _sections(ctx: Context, actor: Actor) -> Iterator[SheetSection]:
    def rated(key: str, rating: int) -> Phrase:
        return say("sheet-rating", name=say(key), rating=rating)

    character, focuses = ctx.character(actor), ctx.scenario.focuses
    parts: dict[str, list[Sayable]] = {
        "attributes": [rated(f"attribute-{name}", ctx.attribute(actor, name)) for name in get_args(Attribute)],
        "disciplines": [rated(f"discipline-{name}", ctx.discipline(actor, name)) for name in get_args(Discipline)],
        "focuses": [
            say("sheet-focus", focus=Noun("focuses", id_), tags=tag_names(focuses[id_].tags))
            for id_ in character.focuses
        ],
        "values": [say("sheet-value", value=value.text, tags=tag_names(value.tags)) for value in character.values],
        "combat": [
            *(profile(ctx, actor, arm) for arm in weapons_of(ctx, actor)),
            rated("sheet-resistance", armour_of(ctx, actor)),
        ],
        "traits": [_trait_note(ctx, id_) for id_ in traits_on(ctx, actor)],
    }
    return (SheetSection(say(f"sheet-{name}"), tuple(lines)) for name, lines in parts.items())
