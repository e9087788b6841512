"""The panic roll, and how one panic sets off others."""

from collections import deque
from dataclasses import replace

from engine.core import ActorEvent, ItemEvent, Offer, choose, say
from engine.rulesets.year_zero.body.sleep import disturb
from engine.rulesets.year_zero.combat.action_budget import has_lost_control
from engine.rulesets.year_zero.content.rule_numbers import PanicRow
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.events import DiceEvent, signed, table_faces
from engine.rulesets.year_zero.gear.equipped import held
from engine.rulesets.year_zero.state import BREATHLESS, PanicState
from engine.rulesets.year_zero.stress.gain_and_relief import MAX_STRESS, lose_stress, stress_group
from engine.world.gear import let_fall
from engine.world.noise import make_noise, spread
from engine.world.sight import foes_in_sight, line_of_sight
from engine.world.state import Actor

BRIEF = ("twitch", "drop", "freeze", "cover", "scream")
"""These effects end with their victim's next turn in a fight, or with the stealth Turn."""
MOTIONLESS = ("freeze", "scream", "catatonic")
"""These effects cost their victim a turn in a fight."""
_AT_ONCE = ("flee", "berserk", "overkill")
_KEEPS_THE_TURN = ("twitch", "tremble", "drop")


class PanicRolled(DiceEvent, frozen=True, tag="panic-rolled"):
    total: int
    outcome: str
    """`calm` or `panic`."""


class KeptCalm(ActorEvent, frozen=True, tag="kept-calm"): ...


class Panicked(ActorEvent, frozen=True, tag="panicked"):
    tone = "danger"
    effect: str
    change: int
    stress: int


class Fumbled(ItemEvent, frozen=True, tag="fumbled"):
    source: str
    """`hand`, or `pack` for something that they only carried."""


class PanicPassed(ActorEvent, frozen=True, tag="panic-passed"):
    tone = "good"
    effect: str


async def roll_panic(ctx: Context, actor: Actor, cause: str | None = None) -> bool:
    """Returns whether the panic cancels their action. If it spreads, each witness rolls once."""
    if not _can_panic(ctx, actor):
        return False
    in_sight = foes_in_sight(ctx.world, actor)
    cause = cause or (in_sight[0].kind if in_sight else actor.zone)
    total, witnesses = await _panic(ctx, actor, cause)
    queue, rolled = deque(witnesses), [actor]
    while queue:
        witness = queue.popleft()
        if witness not in rolled and _can_panic(ctx, witness) and not _is_overwhelmed(ctx, witness):
            rolled.append(witness)
            queue += (await _panic(ctx, witness, cause))[1]
    return total >= ctx.rules.panic_cancels


def _can_panic(ctx: Context, actor: Actor) -> bool:
    """Only the human crew panic, and no new panic replaces overkill."""
    panic = ctx.sheet(actor).panic
    return ctx.feels_stress(actor) and not (panic and panic.effect == "overkill")


def _is_overwhelmed(ctx: Context, witness: Actor) -> bool:
    """Whether they have lost control since their last turn, and so take no notice of another's panic."""
    panic = ctx.sheet(witness).panic
    return panic is not None and not panic.served and has_lost_control(ctx, witness)


async def _panic(ctx: Context, actor: Actor, cause: str) -> tuple[int, list[Actor]]:
    """Makes one panic roll. Returns its total, and the witnesses who must roll too."""
    sheet, total = ctx.sheet(actor), _total(ctx, actor)
    row = _row_for(ctx, total)
    if row is None:
        ctx.emit(KeptCalm(actor.noun))
        return total, []
    disturb(ctx, actor)
    if total >= ctx.rules.trauma_from:
        sheet.scarred_by = cause
    overkill = await _chooses_overkill(ctx, actor, total)
    if row.effect == "scream" and not (actor.up and sheet.exposures.keys().isdisjoint(BREATHLESS)):
        row = replace(row, effect="freeze", spreads=None)
    panic = PanicState(total, "overkill" if overkill else row.effect, ctx.state.turn)
    panic.due = panic.effect in _AT_ONCE
    unchanged = sheet.panic is not None and sheet.panic.effect == panic.effect == "catatonic"
    if sheet.panic and unchanged:  # or they might never come out of it
        panic.turn, panic.served = sheet.panic.turn, sheet.panic.served
    sheet.panic = panic if actor.up else None
    before = sheet.stress
    sheet.stress = min(MAX_STRESS, max(0, before + (0 if overkill else row.stress)))
    if not unchanged or sheet.stress != before:
        ctx.emit(Panicked(actor.noun, panic.effect if actor.up else "helpless", sheet.stress - before, sheet.stress))
    ctx.world.note("panicked", [actor])
    if panic.effect not in _KEEPS_THE_TURN:
        actor.moves, actor.plan = 0, None
    if overkill:
        return total, ctx.friends_near(actor)
    _apply_row(ctx, actor, row)
    return total, _witnesses(ctx, actor, row) if actor.up else []


def _total(ctx: Context, actor: Actor) -> int:
    sheet, rolled = ctx.sheet(actor), ctx.roll(actor, 1)
    talents = sum(talent.panic for talent in ctx.talents(actor).values())
    total = plain = rolled[0] + sheet.stress + talents
    if sheet.panic and total < sheet.panic.total:
        total = sheet.panic.total + 1
    terms = {"die": rolled[0], "stress": sheet.stress, "plain": plain, "worse": total - plain, "total": total}
    why = say("explain-panic", talents=signed(talents) if talents else "none", **terms)
    ctx.emit(PanicRolled(actor.noun, table_faces(rolled), why, total, "panic" if _row_for(ctx, total) else "calm"))
    return total


def _row_for(ctx: Context, total: int) -> PanicRow | None:
    reached = [lowest for lowest in ctx.rules.panic_table if lowest <= total]
    return ctx.rules.panic_table[max(reached)] if reached else None


async def _chooses_overkill(ctx: Context, actor: Actor, total: int) -> bool:
    if total < ctx.rules.overkill_from or not actor.up or not ctx.has_perk(actor, "overkill"):
        return False
    if not any(foe.up for foe in foes_in_sight(ctx.world, actor)):
        return False
    offers = [Offer("overkill", say("option-overkill"), True, merit=1), Offer("accept", say("option-give-in"), False)]
    return await choose(actor.id, "overkill", say("prompt-overkill", who=actor.noun), offers)


def _apply_row(ctx: Context, actor: Actor, row: PanicRow) -> None:
    """Applies a row's immediate effects. The actions that it forces are in `panic_behaviour`."""
    world = ctx.world
    if row.effect == "drop":
        ctx.sheet(actor).fumbling = True
    elif row.effect == "scream":
        actor.hidden = False
        make_noise(world, actor.zone, "loud", "scream", actor)
    elif row.effect == "catatonic" and ctx.state.fight:
        ctx.stance(actor).prone = True
    stress_group(ctx, ctx.friends_near(actor), row.friends, "witness")
    for friend in ctx.friends_near(actor):
        lose_stress(ctx, friend, -row.friends)


def fumble(ctx: Context, actor: Actor) -> None:
    """Drops what panic has made them lose hold of."""
    ctx.sheet(actor).fumbling = False
    if actor.alive and (loose := [gear for gear in actor.gear if not gear.worn]):
        gear = held(actor) or ctx.world.dice.pick("rules", actor.id, loose)
        ctx.emit(Fumbled(actor.noun, gear.noun, "hand" if gear.held else "pack"))
        let_fall(ctx.world, actor, gear)


def _witnesses(ctx: Context, actor: Actor, row: PanicRow) -> list[Actor]:
    world = ctx.world
    if row.spreads == "hearing":
        heard = spread(world, actor.zone, ctx.rules.loud_noise)
        return [mate for mate in world.crew() if mate.zone in heard]
    return [mate for mate in world.crew() if row.spreads and line_of_sight(world, mate, actor) is not None]


def end_panic(ctx: Context, actor: Actor) -> None:
    sheet = ctx.sheet(actor)
    if sheet.panic and sheet.panic.effect not in BRIEF and actor.up:
        ctx.emit(PanicPassed(actor.noun, sheet.panic.effect))
    sheet.panic = None
