"""A human NPC has no stress. It has morale instead, tested when it is badly hurt or pinned, or a friend falls."""

from engine.core import ActorEvent, say
from engine.rulesets.year_zero.combat.grapples import release
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.events import DiceEvent, faces
from engine.rulesets.year_zero.gear.equipped import held
from engine.stealth.fight_start_and_end import fighters
from engine.world.gear import drop
from engine.world.state import Actor

ROUTED_TURNS = 6


class MoraleRolled(DiceEvent, frozen=True, tag="morale-rolled"):
    successes: int


class LostNerve(ActorEvent, frozen=True, tag="lost-nerve"):
    tone = "good"
    how: str


def check_morale(ctx: Context, npc: Actor) -> None:
    stance, dice = ctx.stance(npc), ctx.npc_stats(npc).morale
    shaken, stance.shaken = stance.shaken, False
    if not shaken or dice is None or npc.mind is None or not ctx.is_human(npc):
        return
    rolled = ctx.roll(npc, dice)
    ctx.emit(MoraleRolled(npc.noun, faces(rolled), say("explain-morale", dice=dice), rolled.count(6)))
    if 6 in rolled:
        return
    how = ("freezes", "flees", "yields")[(ctx.roll(npc, 1)[0] - 1) // 2]
    if how == "yields":
        surrender(ctx, npc)
        return
    ctx.emit(LostNerve(npc.noun, how))
    stance.frozen = how == "freezes"
    if how == "flees":
        npc.mind.withdrawing = ROUTED_TURNS


def give_up(ctx: Context, npc: Actor) -> None:
    """An enemy who gets up outside a fight surrenders, unless it has no `morale` to lose."""
    if npc.side == "hostile" and npc.up and ctx.npc_stats(npc).morale is not None and npc not in fighters(ctx.world):
        surrender(ctx, npc, "quits")


def surrender(ctx: Context, npc: Actor, how: str = "yields") -> None:
    """One who `quits` may have nobody in sight to yield to."""
    ctx.emit(LostNerve(npc.noun, how))
    release(ctx, npc)
    if npc.mind:
        npc.mind.yielded = True
    if gear := held(npc):
        drop(ctx.world, npc, gear)
