"""Finding Hidden weapons, by searching someone or by watching them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from engine.core import Deed, Noun, Offer, Purpose, ZoneId, say
from engine.rulesets.two_d20.combat.weapons import CarriedWeapon, visible_weapons, weapons_of
from engine.rulesets.two_d20.content.terms import Attribute
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.dice.rolls import roll_task
from engine.rulesets.two_d20.dice.tasks import Task, as_team, odds
from engine.rulesets.two_d20.events.stealth import Frisked, FriskedPoorly, Observed
from engine.rulesets.two_d20.pools.momentum_spends import finish_roll
from engine.world.gear import let_fall
from engine.world.sight import sees
from engine.world.state import Actor

_ATTRIBUTES: tuple[Attribute, ...] = ("insight", "reason")


def observe_offers(ctx: Context, team: Sequence[Actor]) -> Iterator[Offer[Deed]]:
    """For every person in sight but a prisoner, since offering it only for the armed would give them away."""
    world, in_fight = ctx.world, ctx.world.state.fight is not None
    for npc in world.npcs():
        if not (npc.up and sees(world, team[0], npc)) or world.nature(npc).creature:
            continue
        sheet = ctx.sheet(npc)
        if npc.id in ctx.rules_state.sized_up or sheet.captive or (sheet.observed and not in_fight):
            continue
        suspicious = npc.side == "hostile" and not in_fight and not visible_weapons(ctx, npc)
        yield Offer(
            f"observe:{npc.id}",
            say("option-observe", target=npc.noun),
            partial(observe, ctx, team, npc),
            purpose=Purpose.READY if suspicious else Purpose.OTHER,
            target=npc.id,
            odds=lambda: odds(ctx, _task(ctx, team)),
            merit=0.2 if suspicious else -1,
            minor=not suspicious,
        )


async def observe(ctx: Context, watchers: Sequence[Actor], suspect: Actor) -> None:
    sheet, task = ctx.sheet(suspect), _task(ctx, watchers)
    difficulty_met = await _roll(ctx, task)
    hidden = [arm.gear for arm in _found(ctx, suspect, difficulty_met) if arm.gear and arm.concealed]
    sheet.observed = True
    sheet.spotted += [gear.kind for gear in hidden if gear.kind not in sheet.spotted]
    ctx.world.emit(Observed(task.actor.noun, suspect.noun, tuple(gear.noun for gear in hidden)))


async def frisk(ctx: Context, searchers: Sequence[Actor], suspects: Sequence[Actor], pile: ZoneId) -> None:
    """One roll, whether or not anything is hidden."""
    task = _task(ctx, searchers)
    difficulty_met = await _roll(ctx, task)
    for suspect in suspects:
        taken = take_weapons(ctx, suspect, _found(ctx, suspect, difficulty_met), pile)
        ctx.world.emit(Frisked(task.actor.noun, suspect.noun, taken))
    if difficulty_met < task.difficulty and task.actor.side == "crew":
        ctx.world.emit(FriskedPoorly(task.actor.noun))


def take_weapons(ctx: Context, owner: Actor, arms: Sequence[CarriedWeapon], pile: ZoneId) -> tuple[Noun, ...]:
    taken = [arm.gear for arm in arms if arm.gear]
    for gear in taken:
        let_fall(ctx.world, owner, gear, pile)
    ctx.sheet(owner).spotted = []
    return tuple(gear.noun for gear in taken)


def _task(ctx: Context, team: Sequence[Actor]) -> Task:
    tasks = (as_team(ctx, team, Task(team[0], one, "security", 1, ("observation",))) for one in _ATTRIBUTES)
    return max(tasks, key=lambda task: ctx.target_number(task.actor, task.attribute, task.discipline))


async def _roll(ctx: Context, task: Task) -> int:
    """The highest Difficulty that the roll meets. It banks no Momentum, since its true Difficulty is secret."""
    roll = await roll_task(ctx, task)
    finish_roll(ctx, replace(roll, momentum=0))
    return roll.successes - sum(modifier.amount for modifier in roll.terms.modifiers)


def _found(ctx: Context, suspect: Actor, difficulty_met: int) -> list[CarriedWeapon]:
    visible = visible_weapons(ctx, suspect)
    return [arm for arm in weapons_of(ctx, suspect) if arm in visible or arm.weapon.hidden <= difficulty_met]
