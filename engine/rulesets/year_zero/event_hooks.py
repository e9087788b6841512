"""Runs the rules that are triggered by moments of the shared game, such as the end of a Turn."""

from collections.abc import Sequence

from engine.rulesets.year_zero.after_action import after_action, after_npc_move
from engine.rulesets.year_zero.combat.action_budget import has_lost_control
from engine.rulesets.year_zero.combat.grapples import release
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.story_points import award_story_points
from engine.rulesets.year_zero.end_of_round_and_turn import living, pass_round, pass_turn
from engine.rulesets.year_zero.gear.actions import rearm_companions
from engine.rulesets.year_zero.gear.supplies import consume
from engine.rulesets.year_zero.hazards.rescue import check_for_rescue
from engine.rulesets.year_zero.hazards.suffocation import brace
from engine.rulesets.year_zero.hazards.terrain import enter
from engine.rulesets.year_zero.new_sheets import give_supplies
from engine.rulesets.year_zero.social.betrayal import cast_out_traitors
from engine.rulesets.year_zero.state import Order, Stance, VehicleState
from engine.rulesets.year_zero.stress.panic_roll_and_spread import BRIEF
from engine.rulesets.year_zero.stress.trauma import check_for_trauma
from engine.rulesets.year_zero.vehicles.riders import vehicle_of
from engine.world.state import Actor, Happening


async def notice(ctx: Context, happening: Happening) -> None:
    who = [ctx.world.actors[id_] for id_ in happening.who]
    match happening.moment:
        case "started":
            vehicles = ctx.scenario.vehicles.items()
            ctx.rules_state.rides = {
                id_: VehicleState(vehicle.zone, vehicle.hull) for id_, vehicle in vehicles if vehicle.zone
            }
        case "turn-started":
            await _open_turn(ctx)
            rearm_companions(ctx)
        case "turn-ended":
            await pass_turn(ctx)
        case "round-ended":
            ctx.rules_state.rounds += 1
            await pass_round(ctx, living(ctx))
        case "entered":
            _slow_swimmers(ctx, who)
            await enter(ctx, who)
            for mate in who:
                if mate.side == "crew" and not ctx.state.fight:
                    await brace(ctx, mate)
            await (after_action(ctx) if ctx.state.fight or who[0].side == "crew" else after_npc_move(ctx, who))
            await check_for_rescue(ctx)
        case "vented" | "gassed" | "ignited":
            await check_for_rescue(ctx)
        case "fight-started":
            await after_action(ctx)
        case "fight-ended":
            _close_fight(ctx, who)
            rearm_companions(ctx)
        case "agenda-done":
            award_story_points(ctx, who[0], 1)
        case "act-ended":
            for mate in ctx.world.crew():
                check_for_trauma(ctx, mate)


async def _open_turn(ctx: Context) -> None:
    for mate in ctx.world.crew():
        if has_lost_control(ctx, mate) or ctx.sheet(mate).asleep:
            mate.moves = 0
        if mate.id not in ctx.scenario.crew:
            give_supplies(ctx, mate, ctx.rules.supplies)
        if ctx.rules_state.breaches:
            await brace(ctx, mate)
    await after_action(ctx)
    await check_for_rescue(ctx)


def _slow_swimmers(ctx: Context, movers: Sequence[Actor]) -> None:
    """Swimming counts as crawling, so it takes the rest of the Turn."""
    for mover in movers:
        if ctx.hazards(mover.zone).flooded and not ctx.is_creature(mover) and not vehicle_of(ctx, mover):
            mover.moves = 0


def _close_fight(ctx: Context, fought: Sequence[Actor]) -> None:
    ctx.rules_state.order = Order()
    for actor in ctx.world.actors.values():
        sheet = ctx.sheet(actor)
        release(ctx, actor)
        sheet.stance = Stance(prone=not actor.up)
        sheet.bonuses = [edge for edge in sheet.bonuses if edge.source != "orders"]
        if actor in fought and sheet.panic and sheet.panic.effect in BRIEF:
            sheet.panic = None
    crew = [actor for actor in fought if actor.side == "crew"]
    consume(ctx, crew, "air", "fight")
    consume(ctx, [mate for mate in crew if mate.up], "water", "fight")
    cast_out_traitors(ctx)
