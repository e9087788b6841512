"""Not being noticed, and springing on an enemy who walks past a hiding place."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from engine.core import Odds, Offer, TargetEvent, choose, say
from engine.rulesets.year_zero.combat.action_budget import has_lost_control
from engine.rulesets.year_zero.combat.targets import is_helpless, range_of
from engine.rulesets.year_zero.content.terms import Situation
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Modifier, Roll, best_of, preview, worst_of
from engine.rulesets.year_zero.dice.stunts import roll_with_stunts
from engine.rulesets.year_zero.gear.equipped import held, loaded_gun
from engine.rulesets.year_zero.stress.gain_and_relief import gain_stress
from engine.rulesets.year_zero.vehicles.riders import vehicle_of
from engine.stealth.fight_start_and_end import open_fight
from engine.world.movement import engage
from engine.world.ruleset import Attempt, Sneak
from engine.world.state import Actor, Surprise

BEHIND_DOOR = 2
HIDING_PLACE = 1
DICE_PER_STEP = 2
"""The dice that each step of a close encounter's terms is worth."""


class SneakAttacked(TargetEvent, frozen=True, tag="sprang"):
    outcome: str


def sneak_roll(ctx: Context, team: Sequence[Actor], sneak: Sneak) -> Roll:
    """The team's worst Mobility against the watchers' best Observation. Only the crew get modifiers."""
    modifiers: list[Modifier] = []
    if team[0].side == "crew":
        reach = "engaged" if sneak.closing else range_of(sneak.distance)
        door = sneak.behind_door and not sneak.closing
        modifiers = [
            ("behind-door", BEHIND_DOOR) if door else (f"range-{reach}", ctx.rules.sneak_range.get(reach, 0)),
            ("lying-in-wait", ctx.rules.ambush * sneak.lying_in_wait),
            ("hiding-place", HIDING_PLACE * sneak.well_hidden),
            *((term.reason, DICE_PER_STEP * term.steps) for term in sneak.terms),
        ]
    situation: list[Situation] = ["sneaking", "ambush"] if sneak.lying_in_wait else ["sneaking"]
    alert = [watcher for watcher in sneak.watchers if not is_helpless(ctx, watcher)]
    watching = [Roll(watcher, "observation", situation=["ambush"]) for watcher in alert]
    against = best_of(ctx, watching) if watching else None
    purpose = "hiding-all" if len(team) > 1 else ""
    movers = [actor for actor in team if not is_helpless(ctx, actor)] or team
    rolls = [Roll(actor, "mobility", modifiers, situation, against=against, purpose=purpose) for actor in movers]
    return worst_of(ctx, rolls)


def sneaking(ctx: Context, team: Sequence[Actor], sneak: Sneak) -> Attempt:
    """Sneaking fails in a vehicle whose engine is running, unless its riders are hiding."""
    rides = [ctx.rules_state.rides[id_] for mate in team if not mate.hidden and (id_ := vehicle_of(ctx, mate))]
    if any(ride.running for ride in rides):
        return Attempt(lambda: Odds(0, say("pool-no-chance")), _noticed)
    roll = sneak_roll(ctx, team, sneak)
    return Attempt(
        preview(ctx, structs.replace(roll, stress=int(sneak.strained))), partial(_slip_by, ctx, team, roll, sneak)
    )


async def _noticed() -> bool:
    return False


async def _slip_by(ctx: Context, team: Sequence[Actor], roll: Roll, sneak: Sneak) -> bool | None:
    for mate in team if sneak.distance == 0 else ():
        ctx.sheet(mate).resting = False
    if sneak.strained:
        gain_stress(ctx, roll.actor, 1, "push")
    result = await roll_with_stunts(ctx, roll)
    if result and sneak.lying_in_wait and not sneak.terms and ctx.state.stage == "enemies":
        passing = (one for one in sneak.watchers if not one.hidden and f"moved:{one.id}" in ctx.state.this_turn)
        if target := next(passing, None):
            await _offer_ambush(ctx, team, target)
    return result.verdict


async def _offer_ambush(ctx: Context, team: Sequence[Actor], target: Actor) -> None:
    """Offers to turn a successful roll to stay hidden into an ambush."""
    able = [mate for mate in team if mate.up and not has_lost_control(ctx, mate)]
    if not any(map(held, able)):
        return
    asked = max(able, key=ctx.world.is_played)
    offers = [
        Offer("hide", say("option-let-pass", target=target.noun), False, merit=1),
        Offer(f"pounce:{target.id}", say("option-pounce", target=target.noun, ambush=1), True, target=target.id),
    ]
    if await choose(asked.id, "ambush", say("prompt-ambush", target=target.noun), offers):
        for mate in able:
            if not loaded_gun(ctx, mate):
                engage(mate, target)
        ctx.emit(SneakAttacked(asked.noun, target.noun, "unseen"))
        await open_fight(ctx.world, [*team, target], Surprise(tuple(mate.id for mate in able), target.id))
