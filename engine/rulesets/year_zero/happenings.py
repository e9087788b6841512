"""Runs the rules that are triggered by moments of the shared game, such as the end of a Turn."""

from collections.abc import Sequence

from engine.rulesets.year_zero.aftermath import aftermath
from engine.rulesets.year_zero.body.supplies import consume
from engine.rulesets.year_zero.characters import provision
from engine.rulesets.year_zero.clock import living, pass_round, pass_turn
from engine.rulesets.year_zero.combat.budget import has_lost_control
from engine.rulesets.year_zero.combat.holds import release
from engine.rulesets.year_zero.combat.rides import vehicle_of
from engine.rulesets.year_zero.handling import see_to_arms
from engine.rulesets.year_zero.hazards.air import brace
from engine.rulesets.year_zero.mind.panic import BRIEF
from engine.rulesets.year_zero.mind.trauma import reckon_with_act
from engine.rulesets.year_zero.mind.treachery import cast_out_traitors
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.rescue import watch_for_peril
from engine.rulesets.year_zero.sheets import Order, Ride, Stance
from engine.rulesets.year_zero.story_points import award_story_points
from engine.rulesets.year_zero.terrain import enter
from engine.world.state import Actor, Happening


async def notice(ref: Referee, happening: Happening) -> None:
    who = [ref.table.actors[id_] for id_ in happening.who]
    match happening.moment:
        case "started":
            vehicles = ref.scenario.vehicles.items()
            ref.ledger.rides = {id_: Ride(vehicle.zone, vehicle.hull) for id_, vehicle in vehicles if vehicle.zone}
        case "turn-started":
            await _open_turn(ref)
            see_to_arms(ref)
        case "turn-ended":
            await pass_turn(ref)
        case "round-ended":
            ref.ledger.rounds += 1
            await pass_round(ref, living(ref))
        case "entered":
            _slow_swimmers(ref, who)
            await enter(ref, who)
            for mate in who:
                if mate.side == "crew" and not ref.state.fight:
                    await brace(ref, mate)
            await aftermath(ref)
            await watch_for_peril(ref)
        case "fight-started":
            await aftermath(ref)
        case "fight-ended":
            _close_fight(ref, who)
            see_to_arms(ref)
        case "agenda-done":
            award_story_points(ref, who[0], 1)
        case "act-ended":
            for mate in ref.table.crew():
                reckon_with_act(ref, mate)


async def _open_turn(ref: Referee) -> None:
    for mate in ref.table.crew():
        if has_lost_control(ref, mate) or ref.sheet(mate).asleep:
            mate.moves = 0
        if mate.id not in ref.scenario.crew:
            provision(ref, mate, ref.rules.supplies)
        if ref.ledger.breaches:
            await brace(ref, mate)
    await aftermath(ref)
    await watch_for_peril(ref)


def _slow_swimmers(ref: Referee, movers: Sequence[Actor]) -> None:
    """Swimming counts as crawling, so it takes the rest of the Turn."""
    for mover in movers:
        if ref.hazards(mover.zone).flooded and not ref.is_creature(mover) and not vehicle_of(ref, mover):
            mover.moves = 0


def _close_fight(ref: Referee, fought: Sequence[Actor]) -> None:
    ref.ledger.order = Order()
    for actor in ref.table.actors.values():
        sheet = ref.sheet(actor)
        release(ref, actor)
        sheet.stance = Stance(prone=not actor.up)
        sheet.edges = [edge for edge in sheet.edges if edge.source != "orders"]
        if actor in fought and sheet.fit and sheet.fit.effect in BRIEF:
            sheet.fit = None
    crew = [actor for actor in fought if actor.side == "crew"]
    consume(ref, crew, "air")
    consume(ref, crew, "water")
    cast_out_traitors(ref)
