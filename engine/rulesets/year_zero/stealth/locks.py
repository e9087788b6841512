"""Getting through a locked door without its key."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.core import Action, Offer, Purpose, Refusal, ZoneId, place, say
from engine.model.places import Border
from engine.rulesets.year_zero.combat.action_budget import SLOW
from engine.rulesets.year_zero.content.effects import Check
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.group_rolls import team_roll, use_try, yet_to_try
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.tasks import roll_task
from engine.stealth.enemy_actions import BATTERING
from engine.stealth.groups import Group, whole_turn
from engine.world.doors import batter, is_fastened, is_sealed, key_holder, work_door
from engine.world.state import Actor


def lock_actions(ctx: Context, group: Group) -> Iterator[Action]:
    world = ctx.world
    for beyond, border in world.zone_map.exits[group[0].zone].items():
        if is_fastened(world, border) and not is_sealed(world, border):
            for action in (_prising(ctx, group, border, beyond), *hack_actions(ctx, group, border, beyond)):
                yield whole_turn(world, group, action) if isinstance(action, Offer) else action


def _prising(ctx: Context, group: Group, border: Border, beyond: ZoneId) -> Action:
    roll = team_roll(ctx, group, "heavy-machinery", [("door-armour", -((border.armour + 1) // 2))], ["door"])
    label = say("option-force", kind=border.kind, zone=place(beyond))
    deed = partial(_prise, ctx, group, roll, border, beyond)
    return Offer(f"force:{beyond}", label, deed, purpose=Purpose.OPEN, zone=beyond, odds=preview(ctx, roll))


async def _prise(ctx: Context, group: Group, roll: Roll, border: Border, beyond: ZoneId) -> None:
    """Success does twice the damage of a Turn's battering, enough for an ordinary door. Failure only batters it."""
    near = roll.actor.zone
    done = await roll_task(ctx, group, roll, Check(skill="heavy-machinery"))
    if done is not None and roll.actor.zone == near:
        batter(ctx.world, roll.actor, beyond, 2 * BATTERING if done else max(1, BATTERING - border.armour))


def hack_actions(ctx: Context, team: Sequence[Actor], border: Border, beyond: ZoneId) -> Iterator[Action]:
    if ctx.world.door(border).state != "locked":
        return
    id_, label = f"hack:{beyond}", say("option-hack", kind=border.kind, zone=place(beyond))
    if not border.electronic:
        if not key_holder(border, team):
            yield Refusal(id_, label, say("why-not-electronic"))
    elif fresh := team if ctx.state.fight else yet_to_try(ctx, team, f"hack:{border.id}"):
        roll = team_roll(ctx, fresh, "comtech", situation=["door"])
        deed = partial(_hack, ctx, fresh, roll, border, beyond)
        merit = 0 if roll.actor.side == "crew" else -1
        yield Offer(
            id_, label, deed, purpose=Purpose.OPEN, zone=beyond, cost=SLOW, odds=preview(ctx, roll), merit=merit
        )
    else:
        yield Refusal(id_, label, say("why-tried"))


async def _hack(ctx: Context, team: Sequence[Actor], roll: Roll, border: Border, beyond: ZoneId) -> None:
    near = roll.actor.zone
    done = await roll_task(ctx, team, roll, Check(skill="comtech"))
    if done and roll.actor.zone == near:
        work_door(ctx.world, roll.actor, beyond, "shut")
    elif done is not None:
        use_try(ctx, roll, f"hack:{border.id}")
