"""Getting past a locked or welded door, by overriding the lock or by force."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.core import Deed, Offer, Purpose, ZoneId, place, say
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.dice.rolls import roll_task
from engine.rulesets.two_d20.dice.tasks import Task, as_team, odds
from engine.rulesets.two_d20.events.stealth import DoorHeld
from engine.rulesets.two_d20.pools.momentum_spends import spend_and_finish
from engine.world.doors import break_through, damage_to, is_fastened, is_sealed, work_door
from engine.world.noise import make_noise
from engine.world.state import Actor

STRENGTH_PER_DIFFICULTY = 5


def lock_tasks(ctx: Context, team: Sequence[Actor]) -> Iterator[Offer[Deed]]:
    world, leader = ctx.world, team[0]
    for beyond, border in world.zone_map.exits[leader.zone].items():
        if not is_fastened(world, border) or is_sealed(world, border):
            continue
        ways = {}
        if border.electronic and world.door(border).state == "locked":
            ways["hack"] = Task(leader, "reason", "engineering", 2, ("computers",))
        difficulty = min(5, 1 + damage_to(world, border)[1] // STRENGTH_PER_DIFFICULTY)
        ways["force"] = Task(leader, "fitness", "security", difficulty, ("machinery",))
        for verb, way in ways.items():
            task = as_team(ctx, team, way)
            yield Offer(
                f"{verb}:{beyond}",
                say(f"option-{verb}", kind=border.kind, zone=place(beyond)),
                partial(_try_door, ctx, task, beyond, verb),
                purpose=Purpose.OPEN,
                zone=beyond,
                odds=partial(odds, ctx, task),
                merit=0.5 if verb == "hack" else 0,
            )


async def _try_door(ctx: Context, task: Task, beyond: ZoneId, verb: str) -> None:
    world, actor = ctx.world, task.actor
    roll = await roll_task(ctx, task)
    await spend_and_finish(ctx, roll)
    if roll.succeeded and verb == "hack":
        work_door(world, actor, beyond, "shut")
    elif roll.succeeded:
        break_through(world, actor, beyond)
    else:
        world.emit(DoorHeld(actor.noun, world.zone_map.borders[actor.zone][beyond].kind, verb))
    if verb == "force":
        make_noise(world, actor.zone, "loud", "battering", actor)
