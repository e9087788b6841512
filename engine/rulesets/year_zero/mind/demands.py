"""Manipulation used on one of the crew, by an NPC or by another player."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from engine.core.phrases import say
from engine.core.prompts import Action, Offer, at_once, choose
from engine.rulesets.year_zero.combat.budget import has_lost_control
from engine.rulesets.year_zero.content.effects import Persuade
from engine.rulesets.year_zero.dice.pools import Roll
from engine.rulesets.year_zero.dice.rolls import Result, make
from engine.rulesets.year_zero.dice.stunts import buy_stunts
from engine.rulesets.year_zero.events import Pair
from engine.rulesets.year_zero.mind.command import can_hear
from engine.rulesets.year_zero.mind.persuasion import bargaining_roll
from engine.rulesets.year_zero.mind.requests import PLAIN, Demanded, Request, handovers, persuading
from engine.rulesets.year_zero.mind.treachery import means_it, turn_traitor
from engine.rulesets.year_zero.referee import Referee
from engine.stealth.fights import open_fight
from engine.stealth.groups import Group
from engine.story.effects import run_effects
from engine.story.events import Spoke
from engine.world.cast import change_side
from engine.world.sight import sees
from engine.world.state import Actor, Happening

Reply = Literal["comply", "bargain", "refuse", "attack"]


class Replied(Pair, frozen=True, tag="replied"):
    reply: str


class FavourOwed(Pair, frozen=True, tag="favour-owed"): ...


async def lean_on(ref: Referee, effect: Persuade, listeners: Sequence[Actor]) -> None:
    """An NPC tries to persuade a listener who is up and in control, preferring a player's character."""
    npc = next((npc for npc in ref.table.npcs() if npc.kind == effect.persuade and npc.up), None)
    able = [one for one in listeners if one.side == "crew" and one.up and not has_lost_control(ref, one)]
    if npc is None or not able:
        return
    listener = max(able, key=ref.table.is_played)
    ref.emit(Spoke(npc.noun, effect.demand), ref.table.seats_with([listener]))
    roll = bargaining_roll(ref, [npc], PLAIN, listener)
    result = await make(ref, roll, foe=npc)
    reply = await _reply(ref, listener, npc, await _replies(ref, roll, result, listener, has_terms=True))
    if reply == "bargain":
        ref.sheet(npc).owes_favour = True
        ref.emit(FavourOwed(npc.noun, listener.noun))
    cause = Happening("asked", (listener.id,), listener.zone)
    await run_effects(ref.table, effect.comply if reply in ("comply", "bargain") else effect.refuse, cause, "zone")
    if reply == "attack" and npc.up and listener.up and ref.state.story.ending is None:
        change_side(ref.table, npc, "hostile")
        await open_fight(ref.table, [listener, npc])


async def _replies(ref: Referee, roll: Roll, result: Result, listener: Actor, *, has_terms: bool) -> list[Offer[Reply]]:
    """The listener's possible replies. A loser cannot refuse, and cannot bargain if the winner has a stunt."""
    offers: list[Offer[Reply]] = [Offer("comply", say("option-comply"), "comply", merit=bool(result))]
    if not result:
        return [*offers, Offer("refuse", say("option-refuse"), "refuse", merit=0.5)]
    if has_terms and not await buy_stunts(ref, roll, result, {"free": 1}, ask=False):
        label = say("option-bargain" if roll.actor.side == "crew" else "option-bargain-for-favour")
        offers.append(Offer("bargain", label, "bargain", merit=0.5))
    if sees(ref.table, listener, roll.actor):
        offers.append(Offer("attack", say("option-lash-out", target=roll.actor.noun), "attack", merit=-1))
    return offers


async def _reply(ref: Referee, listener: Actor, speaker: Actor, offers: Sequence[Offer[Reply]]) -> Reply:
    outcome = "won" if any(offer.value == "refuse" for offer in offers) else "lost"
    text = say("prompt-reply", who=listener.noun, target=speaker.noun, outcome=outcome)
    reply = await choose(listener.id, "reply", text, offers)
    if reply == "attack" and speaker.side == "crew" and not await means_it(ref, listener):
        return await _reply(ref, listener, speaker, offers)
    if reply != "bargain":
        ref.emit(Replied(listener.noun, speaker.noun, reply))
    return reply


def demands(ref: Referee, group: Group) -> Iterator[Action]:
    """Offers to persuade other players' characters. Companions simply obey."""
    speaker, table = group[0], ref.table
    for mate in table.crew() if len(ref.state.seats) > 1 and table.is_played(speaker) else ():
        other_player = mate.seat != speaker.seat and mate.up and table.is_played(mate)
        if other_player and can_hear(ref, speaker, mate) and not has_lost_control(ref, mate):
            yield persuading(ref, group, mate, _requests(ref, speaker, mate), partial(_argue, ref, speaker, mate))


def _requests(ref: Referee, speaker: Actor, mate: Actor) -> list[Request]:
    def fall_in() -> None:
        speaker.leader, mate.leader = None, speaker.id

    return [Request("follow", say("option-wish-follow"), at_once(fall_in)), *handovers(ref, speaker, mate)]


async def _argue(ref: Referee, speaker: Actor, mate: Actor, request: Request) -> bool | None:
    roll = bargaining_roll(ref, [speaker], request.check, mate)
    result = await make(ref, roll)
    if result.cancelled:
        return None
    terms = [one for one in _requests(ref, mate, speaker) if one.id != request.id]
    reply = await _reply(ref, mate, speaker, await _replies(ref, roll, result, mate, has_terms=bool(terms)))
    agreed = reply == "comply" or (reply == "bargain" and await _haggle(ref, mate, speaker, terms))
    if agreed:
        await request.grant()
    elif reply == "attack":
        turn_traitor(ref, mate)
        await open_fight(ref.table, [mate, speaker])
    return agreed


async def _haggle(ref: Referee, mate: Actor, speaker: Actor, terms: Sequence[Request]) -> bool:
    """The loser names a price, and the winner pays it or calls off the deal."""
    prices = [Offer(one.id, one.label, one) for one in terms]
    price = await choose(mate.id, "demand", say("prompt-demand", target=speaker.noun), prices)
    ref.emit(Demanded(mate.noun, speaker.noun, say("on-one-condition", demand=price.label)))
    offers = [Offer("pay", say("option-deal"), True, merit=1), Offer("refuse", say("option-no-deal"), False)]
    paid = await choose(speaker.id, "price", say("prompt-price", who=speaker.noun), offers)
    ref.emit(Replied(speaker.noun, mate.noun, "comply" if paid else "refuse"))
    if paid:
        await price.grant()
    return paid
