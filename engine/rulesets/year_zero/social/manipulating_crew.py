"""Manipulation used on one of the crew, by an NPC or by another player."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from engine.core import Action, Offer, TargetEvent, at_once, choose, say
from engine.rulesets.year_zero.combat.action_budget import has_lost_control
from engine.rulesets.year_zero.content.effects import Persuade
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Roll
from engine.rulesets.year_zero.dice.rolls_and_pushing import Result, make_roll
from engine.rulesets.year_zero.dice.stunts import buy_stunts
from engine.rulesets.year_zero.social.betrayal import confirm_betrayal, turn_traitor
from engine.rulesets.year_zero.social.command import can_hear
from engine.rulesets.year_zero.social.manipulating_npcs import bargaining_roll
from engine.rulesets.year_zero.social.requests import PLAIN, Demanded, Request, handovers, persuade_action
from engine.stealth.fight_start_and_end import open_fight
from engine.stealth.groups import Group
from engine.story.effects import run_effects
from engine.story.events import Spoke
from engine.world.actors import change_side
from engine.world.sight import sees
from engine.world.state import Actor, Happening

Reply = Literal["comply", "bargain", "refuse", "attack"]


class Replied(TargetEvent, frozen=True, tag="replied"):
    reply: str


class FavourOwed(TargetEvent, frozen=True, tag="favour-owed"): ...


async def npc_persuades(ctx: Context, effect: Persuade, listeners: Sequence[Actor]) -> None:
    """An NPC tries to persuade a listener who is up and in control, preferring a player's character."""
    npc = next((npc for npc in ctx.world.npcs() if npc.kind == effect.persuade and npc.up), None)
    able = [one for one in listeners if one.side == "crew" and one.up and not has_lost_control(ctx, one)]
    if npc is None or not able:
        return
    listener = max(able, key=ctx.world.is_played)
    ctx.emit(Spoke(npc.noun, effect.demand), ctx.world.seats_with([listener]))
    roll = bargaining_roll(ctx, [npc], PLAIN, listener)
    result = await make_roll(ctx, roll, foe=npc)
    reply = await _reply(ctx, listener, npc, await _replies(ctx, roll, result, listener, has_terms=True))
    if reply == "bargain":
        ctx.sheet(npc).owes_favour = True
        ctx.emit(FavourOwed(npc.noun, listener.noun))
    cause = Happening("asked", (listener.id,), listener.zone)
    await run_effects(ctx.world, effect.comply if reply in ("comply", "bargain") else effect.refuse, cause, "zone")
    if reply == "attack" and npc.up and listener.up and ctx.state.story.ending is None:
        change_side(ctx.world, npc, "hostile")
        await open_fight(ctx.world, [listener, npc])


async def _replies(ctx: Context, roll: Roll, result: Result, listener: Actor, *, has_terms: bool) -> list[Offer[Reply]]:
    """The listener's possible replies. A loser cannot refuse, and cannot bargain if the winner has a stunt."""
    offers: list[Offer[Reply]] = [Offer("comply", say("option-comply"), "comply", merit=bool(result))]
    if not result:
        return [*offers, Offer("refuse", say("option-refuse"), "refuse", merit=0.5)]
    if has_terms and not await buy_stunts(ctx, roll, result, {"free": 1}, ask=False):
        label = say("option-bargain" if roll.actor.side == "crew" else "option-bargain-for-favour")
        offers.append(Offer("bargain", label, "bargain", merit=0.5))
    if sees(ctx.world, listener, roll.actor):
        offers.append(Offer("attack", say("option-lash-out", target=roll.actor.noun), "attack", merit=-1))
    return offers


async def _reply(ctx: Context, listener: Actor, speaker: Actor, offers: Sequence[Offer[Reply]]) -> Reply:
    outcome = "won" if any(offer.value == "refuse" for offer in offers) else "lost"
    text = say("prompt-reply", who=listener.noun, target=speaker.noun, outcome=outcome)
    reply = await choose(listener.id, "reply", text, offers)
    if reply == "attack" and speaker.side == "crew" and not await confirm_betrayal(ctx, listener):
        return await _reply(ctx, listener, speaker, offers)
    if reply != "bargain":
        ctx.emit(Replied(listener.noun, speaker.noun, reply))
    return reply


def demands(ctx: Context, group: Group) -> Iterator[Action]:
    """Offers to persuade other players' characters. Companions simply obey."""
    speaker, world = group[0], ctx.world
    for mate in world.crew() if len(ctx.state.seats) > 1 and world.is_played(speaker) else ():
        other_player = mate.seat != speaker.seat and mate.up and world.is_played(mate)
        if other_player and can_hear(ctx, speaker, mate) and not has_lost_control(ctx, mate):
            yield persuade_action(ctx, group, mate, _requests(ctx, speaker, mate), partial(_argue, ctx, speaker, mate))


def _requests(ctx: Context, speaker: Actor, mate: Actor) -> list[Request]:
    def fall_in() -> None:
        speaker.leader, mate.leader = None, speaker.id

    return [Request("follow", say("option-wish-follow"), at_once(fall_in)), *handovers(ctx, speaker, mate)]


async def _argue(ctx: Context, speaker: Actor, mate: Actor, request: Request) -> bool | None:
    roll = bargaining_roll(ctx, [speaker], request.check, mate)
    result = await make_roll(ctx, roll)
    if result.cancelled:
        return None
    terms = [one for one in _requests(ctx, mate, speaker) if one.id != request.id]
    reply = await _reply(ctx, mate, speaker, await _replies(ctx, roll, result, mate, has_terms=bool(terms)))
    agreed = reply == "comply" or (reply == "bargain" and await _haggle(ctx, mate, speaker, terms))
    if agreed:
        await request.grant()
    elif reply == "attack":
        turn_traitor(ctx, mate)
        await open_fight(ctx.world, [mate, speaker])
    return agreed


async def _haggle(ctx: Context, mate: Actor, speaker: Actor, terms: Sequence[Request]) -> bool:
    """The loser names a price, and the winner pays it or calls off the deal."""
    prices = [Offer(one.id, one.label, one) for one in terms]
    price = await choose(mate.id, "demand", say("prompt-demand", target=speaker.noun), prices)
    ctx.emit(Demanded(mate.noun, speaker.noun, say("on-one-condition", demand=price.label)))
    offers = [Offer("pay", say("option-deal"), True, merit=1), Offer("refuse", say("option-no-deal"), False)]
    paid = await choose(speaker.id, "price", say("prompt-price", who=speaker.noun), offers)
    ctx.emit(Replied(speaker.noun, mate.noun, "comply" if paid else "refuse"))
    if paid:
        await price.grant()
    return paid
