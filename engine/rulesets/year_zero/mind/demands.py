"""Being on the other end of Manipulation: an NPC, or another player, talks one of the crew round."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from engine.core.phrases import Phrase, say
from engine.core.prompts import Action, Deed, Offer, Refusal, at_once, choose
from engine.rulesets.year_zero.body.load import why_too_heavy
from engine.rulesets.year_zero.combat.budget import has_lost_control
from engine.rulesets.year_zero.content.effects import Check, Persuade
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.rolls import make
from engine.rulesets.year_zero.events import Pair
from engine.rulesets.year_zero.mind.persuasion import bargaining_roll
from engine.rulesets.year_zero.mind.stress import gain_stress
from engine.rulesets.year_zero.mind.treachery import means_it, turn_traitor
from engine.rulesets.year_zero.referee import Referee
from engine.stealth.fights import open_fight
from engine.stealth.groups import Group, spend
from engine.story.effects import run_effects
from engine.story.events import Spoke
from engine.world.cast import change_side
from engine.world.gear import hand_over
from engine.world.sight import sees
from engine.world.state import Actor, Happening

Reply = Literal["comply", "refuse", "attack"]

_PLAIN = Check(skill="manipulation")


class Demanded(Pair, frozen=True, tag="demanded"):
    tone = "speech"
    demand: Phrase


class Replied(Pair, frozen=True, tag="replied"):
    reply: str


async def lean_on(ref: Referee, effect: Persuade, listeners: Sequence[Actor]) -> None:
    """It takes both of them up and in their right minds. A player's character answers before a companion."""
    npc = next((npc for npc in ref.table.npcs() if npc.kind == effect.persuade and npc.up), None)
    able = [one for one in listeners if one.side == "crew" and one.up and not has_lost_control(ref, one)]
    if npc is None or not able:
        return
    listener = max(able, key=ref.table.is_played)
    ref.emit(Spoke(npc.noun, effect.demand), ref.table.seats_with([listener]))
    won = await make(ref, bargaining_roll(ref, [npc], _PLAIN, listener), foe=npc)
    reply = await _reply(ref, listener, npc, outargued=bool(won))
    cause = Happening("asked", (listener.id,), listener.zone)
    await run_effects(ref.table, effect.comply if reply == "comply" else effect.refuse, cause, "zone")
    if reply == "attack" and npc.up and listener.up and ref.state.story.ending is None:
        change_side(ref.table, npc, "hostile")
        await open_fight(ref.table, [listener, npc])


async def _reply(ref: Referee, listener: Actor, speaker: Actor, *, outargued: bool) -> Reply:
    """Someone who has not lost the argument may still agree, and refuses for nothing."""
    price = say("cost-stress") if outargued and ref.has_nerves(listener) else None
    offers: list[Offer[Reply]] = [
        Offer("comply", say("option-comply"), "comply", merit=outargued),
        Offer("refuse", say("option-refuse"), "refuse", cost=price, merit=0.5),
    ]
    if outargued and sees(ref.table, listener, speaker):
        offers.append(Offer("attack", say("option-lash-out", target=speaker.noun), "attack", merit=-1))
    text = say("prompt-reply", who=listener.noun, target=speaker.noun, outcome="lost" if outargued else "won")
    reply = await choose(listener.id, "reply", text, offers)
    if reply == "attack" and speaker.side == "crew" and not await means_it(ref, listener):
        return await _reply(ref, listener, speaker, outargued=outargued)
    ref.emit(Replied(listener.noun, speaker.noun, reply))
    gain_stress(ref, listener, int(reply == "refuse" and outargued), "refusal")
    return reply


def demands(ref: Referee, group: Group) -> Iterator[Action]:
    """Companions do as they are told, so this is for other players' characters. It can be tried once a Turn."""
    speaker, table = group[0], ref.table
    for mate in ref.friends_near(speaker) if len(ref.state.seats) > 1 and table.is_played(speaker) else ():
        if mate.seat == speaker.seat or not (mate.up and table.is_played(mate)) or has_lost_control(ref, mate):
            continue
        id_, label = f"persuade:{mate.id}", say("option-persuade", target=mate.noun)
        if f"{id_}:{speaker.id}" in ref.state.this_turn:
            yield Refusal(id_, label, say("why-tried"))
        else:
            roll = bargaining_roll(ref, [speaker], _PLAIN, mate)
            deed = partial(_demand, ref, group, roll, mate)
            yield Offer(
                id_, label, deed, target=mate.id, cost=say("cost-move"), odds=preview(ref, roll), merit=-1, minor=True
            )


async def _demand(ref: Referee, group: Group, roll: Roll, mate: Actor) -> None:
    speaker = roll.actor
    wishes = list(_wishes(ref, speaker, mate))
    offers: list[Offer[Offer[Deed] | None]] = [Offer(wish.id, wish.label, wish) for wish in wishes]
    offers.append(Offer("cancel", say("option-cancel"), None))
    wish = await choose(speaker.id, "demand", say("prompt-demand", target=mate.noun), offers)
    if wish is None:
        return
    spend(ref.table, group, 1)
    ref.emit(Demanded(speaker.noun, mate.noun, wish.label))
    result = await make(ref, roll)
    if result.cancelled:
        return
    ref.table.once_this_turn(f"persuade:{mate.id}:{speaker.id}")
    reply = await _reply(ref, mate, speaker, outargued=bool(result))
    if reply == "comply":
        await wish.value()
    elif reply == "attack":
        turn_traitor(ref, mate)
        await open_fight(ref.table, [mate, speaker])


def _wishes(ref: Referee, speaker: Actor, mate: Actor) -> Iterator[Offer[Deed]]:
    """To come along, or to hand over anything that is too big to hide."""

    def fall_in() -> None:
        speaker.leader, mate.leader = None, speaker.id

    def give(kind: str) -> None:
        if gear := next((gear for gear in mate.gear if gear.kind == kind), None):  # a panic may have dropped it
            hand_over(ref.table, mate, gear, speaker)

    yield Offer("follow", say("option-wish-follow"), at_once(fall_in))
    for gear in mate.gear:
        if ref.item(gear).weight and not why_too_heavy(ref, speaker, gear):
            yield Offer(f"give:{gear.kind}", say("option-wish-give", item=gear.noun), at_once(give, gear.kind))
