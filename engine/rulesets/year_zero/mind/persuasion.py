"""Manipulation, and pulling rank: what a scenario lets the crew ask of an NPC."""

from collections.abc import Sequence
from functools import partial

from engine.core.phrases import Noun, say
from engine.core.prompts import Offer, choose
from engine.rulesets.protocol import Attempt
from engine.rulesets.year_zero.content.effects import Check
from engine.rulesets.year_zero.dice.pools import Modifier, Roll, best_of, preview
from engine.rulesets.year_zero.dice.rolls import make
from engine.rulesets.year_zero.dice.stunts import buy_stunts
from engine.rulesets.year_zero.dice.teams import team_roll
from engine.rulesets.year_zero.events import Solo, WithItem
from engine.rulesets.year_zero.referee import Referee
from engine.stealth.fights import open_fight
from engine.story.effects import run_effects
from engine.world.cast import change_side
from engine.world.facts import holds
from engine.world.gear import hand_over
from engine.world.sight import sees
from engine.world.state import Actor, Happening


class FavourRepaid(Solo, frozen=True, tag="favour-repaid"):
    tone = "good"


class NamedPrice(WithItem, frozen=True, tag="named-price"): ...


class Defied(Solo, frozen=True, tag="defied"):
    tone = "danger"


def bargaining_roll(ref: Referee, team: Sequence[Actor], check: Check, other: Actor) -> Roll:
    """The team's Manipulation, or an officer's Command if that is better, against the other's Manipulation."""
    speaker, sheet = team[0], ref.sheet(other)
    present = [one for one in ref.table.in_zone(other.zone) if one.up and sees(ref.table, speaker, one)]
    theirs = sum(one.side == other.side for one in present)
    ours = sum(one.side == speaker.side and one.up for one in ref.table.in_zone(speaker.zone))
    factors: list[Modifier] = [
        ("difficulty", check.modifier),
        ("numbers", (ours > theirs) - (theirs > ours) if other.side != speaker.side else 0),
        ("stakes", {"free": 1, "fair": 0, "costly": -1}[check.stakes]),
        ("they-are-hurt", int(sheet.health < ref.max_health(other))),
        ("helped-before", int(sheet.helped)),
        ("well-argued", int(_argues_well(ref, team, check, other))),
        ("nothing-to-gain", -(not check.gains)),
        ("garbled", -check.garbled),
        ("from-afar", -(speaker.zone != other.zone)),
    ]
    against = Roll(other, "manipulation")
    rolls = [team_roll(ref, team, check.skill, factors, against=against, extras=True)]
    if officers := [mate for mate in team if ref.has_perk(mate, "pull-rank")]:
        rolls.append(team_roll(ref, officers, "command", factors, against=against, extras=True))
    return best_of(ref, rolls)


def _argues_well(ref: Referee, team: Sequence[Actor], check: Check, other: Actor) -> bool:
    """They have the facts that the scenario names, or one of them has sized up the listener."""
    briefed = check.well_argued is not None and holds(ref.table, check.well_argued)
    return briefed or any(f"study:{other.id}" in ref.sheet(mate).done for mate in team)


def persuasion(ref: Referee, team: Sequence[Actor], check: Check, npc: Actor) -> Attempt:
    roll = bargaining_roll(ref, team, check, npc)
    return Attempt(preview(ref, roll), partial(_persuade, ref, team, roll, check, npc))


async def _persuade(ref: Referee, team: Sequence[Actor], roll: Roll, check: Check, npc: Actor) -> bool | None:
    """An NPC who loses agrees, perhaps for a price, or attacks."""
    nature, sheet = ref.nature(npc), ref.sheet(npc)
    if sheet.owes_favour:
        sheet.owes_favour = False
        ref.emit(FavourRepaid(npc.noun))
        return True
    result = await make(ref, roll)
    if not result:
        return result.verdict
    if nature.defiant and check.stakes == "costly":
        ref.emit(Defied(npc.noun))
        change_side(ref.table, npc, "hostile")
        await open_fight(ref.table, [*team, npc])
        return False
    price = nature.demands if check.stakes != "free" else None
    payer = next((mate for mate in team if price and mate.carries(price)), None)
    stunts = {"favour": 1.0} | ({"free": 3} if payer else {}) | ({"more": 2} if check.more else {})
    bought = await buy_stunts(ref, roll, result, stunts)
    if price and payer and "free" not in bought and not await _pays(ref, payer, npc, price):
        return False
    sheet.owes_favour = "favour" in bought
    cause = Happening("asked", tuple(mate.id for mate in team), npc.zone)
    await run_effects(ref.table, check.more * ("more" in bought), cause, "zone")
    return True


async def _pays(ref: Referee, payer: Actor, npc: Actor, price: str) -> bool:
    noun = Noun("items", price)
    ref.emit(NamedPrice(npc.noun, noun))
    offers = [
        Offer("pay", say("option-give", item=noun, target=npc.noun), True, merit=1),
        Offer("refuse", say("option-no-deal"), False),
    ]
    paid = await choose(payer.id, "price", say("prompt-price", who=payer.noun), offers)
    if paid:
        hand_over(ref.table, payer, next(gear for gear in payer.gear if gear.kind == price), npc)
    return paid
