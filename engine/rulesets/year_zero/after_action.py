"""Effects that wait until an action is over, so that no rule interrupts itself."""

from collections.abc import Sequence

from engine.rulesets.year_zero.body.damage import Harm, hurt
from engine.rulesets.year_zero.combat.grapples import end_broken_grapples
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.creatures.attacks import death_throes
from engine.rulesets.year_zero.gear.supplies import consume
from engine.rulesets.year_zero.hazards.disease import expose_to_disease
from engine.rulesets.year_zero.hazards.suffocation import exert_without_air
from engine.rulesets.year_zero.stress.frightening_sights import check_stress_triggers
from engine.rulesets.year_zero.stress.panic_roll_and_spread import fumble
from engine.world.state import Actor


async def after_action(ctx: Context) -> None:
    await _settle(ctx, list(ctx.world.actors.values()))
    end_broken_grapples(ctx)
    check_stress_triggers(ctx)


async def after_npc_move(ctx: Context, movers: Sequence[Actor]) -> None:
    """Outside a fight, their move can have touched no other NPC."""
    await _settle(ctx, [*ctx.world.crew(), *movers])
    check_stress_triggers(ctx)


async def _settle(ctx: Context, actors: Sequence[Actor]) -> None:
    sheets = ctx.rules_state.sheets
    for actor in actors:
        sheet = sheets[actor.id]
        if sheet.fate == "lashes" and actor.up:
            await death_throes(ctx, actor)
        if virulence := sheet.infection:
            sheet.infection = 0
            await expose_to_disease(ctx, actor, virulence)
        if sheet.exerted:
            await _pay_for_exertion(ctx, actor)
        if strain := sheet.strain:
            sheet.strain = 0
            await hurt(ctx, actor, Harm(strain, "injuries", armour=False, injures=False))
    for actor in actors:
        if sheets[actor.id].fumbling:
            fumble(ctx, actor)


async def _pay_for_exertion(ctx: Context, actor: Actor) -> None:
    sheet = ctx.sheet(actor)
    exerted, sheet.exerted = sheet.exerted, []
    for skill in exerted if actor.alive else ():
        await exert_without_air(ctx, actor)
        if skill == "mobility":
            consume(ctx, [actor], "air", "effort")
            consume(ctx, [actor], "water", "effort")
