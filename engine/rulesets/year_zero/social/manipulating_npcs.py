"""Manipulation, and pulling rank: what a scenario lets the crew ask of an NPC."""

from collections.abc import Sequence
from functools import partial

from engine.core import ActorEvent, ItemEvent, Noun, Offer, choose, say
from engine.rulesets.year_zero.content.effects import Check
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.group_rolls import team_roll
from engine.rulesets.year_zero.dice.pools import Modifier, Roll, best_of, preview
from engine.rulesets.year_zero.dice.rolls_and_pushing import make_roll
from engine.rulesets.year_zero.dice.stunts import buy_stunts
from engine.stealth.fight_start_and_end import open_fight
from engine.story.effects import run_effects
from engine.world.actors import change_side
from engine.world.facts import holds
from engine.world.gear import hand_over
from engine.world.ruleset import Attempt
from engine.world.sight import sees
from engine.world.state import Actor, Happening


class FavourRepaid(ActorEvent, frozen=True, tag="favour-repaid"):
    tone = "good"


class NamedPrice(ItemEvent, frozen=True, tag="named-price"): ...


class Defied(ActorEvent, frozen=True, tag="defied"):
    tone = "danger"


def bargaining_roll(ctx: Context, team: Sequence[Actor], check: Check, other: Actor) -> Roll:
    """The team's Manipulation, or an officer's Command if that is better, against the other's Manipulation."""
    speaker, sheet = team[0], ctx.sheet(other)
    present = [one for one in ctx.world.in_zone(other.zone) if one.up and sees(ctx.world, speaker, one)]
    theirs = sum(one.side == other.side for one in present)
    ours = sum(one.side == speaker.side and one.up for one in ctx.world.in_zone(speaker.zone))
    factors: list[Modifier] = [
        ("difficulty", check.modifier),
        ("numbers", (ours > theirs) - (theirs > ours) if other.side != speaker.side else 0),
        ("stakes", {"free": 1, "fair": 0, "costly": -1}[check.stakes]),
        ("they-are-hurt", int(sheet.health < ctx.max_health(other))),
        ("helped-before", int(sheet.helped)),
        ("well-argued", int(_argues_well(ctx, team, check, other))),
        ("nothing-to-gain", -(not check.gains)),
        ("garbled", -check.garbled),
        ("from-afar", -(speaker.zone != other.zone)),
    ]
    against = Roll(other, "manipulation")
    rolls = [team_roll(ctx, team, check.skill, factors, against=against, extras=True)]
    if officers := [mate for mate in team if ctx.has_perk(mate, "pull-rank")]:
        rolls.append(team_roll(ctx, officers, "command", factors, against=against, extras=True))
    return best_of(ctx, rolls)


def _argues_well(ctx: Context, team: Sequence[Actor], check: Check, other: Actor) -> bool:
    """They have the facts that the scenario names, or one of them has sized up the listener."""
    briefed = check.well_argued is not None and holds(ctx.world, check.well_argued)
    return briefed or any(f"study:{other.id}" in ctx.sheet(mate).done for mate in team)


def persuasion(ctx: Context, team: Sequence[Actor], check: Check, npc: Actor) -> Attempt:
    roll = bargaining_roll(ctx, team, check, npc)
    return Attempt(preview(ctx, roll), partial(_persuade, ctx, team, roll, check, npc))


async def _persuade(ctx: Context, team: Sequence[Actor], roll: Roll, check: Check, npc: Actor) -> bool | None:
    """An NPC who loses agrees, perhaps for a price, or attacks."""
    npc_stats, sheet = ctx.npc_stats(npc), ctx.sheet(npc)
    if sheet.owes_favour:
        sheet.owes_favour = False
        ctx.emit(FavourRepaid(npc.noun))
        return True
    result = await make_roll(ctx, roll)
    if not result:
        return result.verdict
    if npc_stats.defiant and check.stakes == "costly":
        ctx.emit(Defied(npc.noun))
        change_side(ctx.world, npc, "hostile")
        await open_fight(ctx.world, [*team, npc])
        return False
    price = npc_stats.demands if check.stakes != "free" else None
    payer = next((mate for mate in team if price and mate.carries(price)), None)
    stunts = {"favour": 1.0} | ({"free": 3} if payer else {}) | ({"more": 2} if check.more else {})
    bought = await buy_stunts(ctx, roll, result, stunts)
    if price and payer and "free" not in bought and not await _pays(ctx, payer, npc, price):
        return False
    sheet.owes_favour = "favour" in bought
    cause = Happening("asked", tuple(mate.id for mate in team), npc.zone)
    await run_effects(ctx.world, check.more * ("more" in bought), cause, "zone")
    return True


async def _pays(ctx: Context, payer: Actor, npc: Actor, price: str) -> bool:
    noun = Noun("items", price)
    ctx.emit(NamedPrice(npc.noun, noun))
    offers = [
        Offer("pay", say("option-give", item=noun, target=npc.noun), True, merit=1),
        Offer("refuse", say("option-no-deal"), False),
    ]
    paid = await choose(payer.id, "price", say("prompt-price", who=payer.noun), offers)
    if paid:
        hand_over(ctx.world, payer, next(gear for gear in payer.gear if gear.kind == price), npc)
    return paid
