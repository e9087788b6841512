"""Asking something of someone where the scenario has no topic for it, such as what the crew can ask of any NPC."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial

from msgspec import Struct

from engine.ai.enemies.routes import ways
from engine.core import Action, Deed, Odds, Offer, Phrase, Refusal, TargetEvent, ZoneId, at_once, choose, say
from engine.rulesets.year_zero.combat.action_budget import SLOW
from engine.rulesets.year_zero.content.effects import Check
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.group_rolls import yet_to_try
from engine.rulesets.year_zero.dice.pools import odds_of
from engine.rulesets.year_zero.gear.encumbrance import why_too_heavy
from engine.rulesets.year_zero.social.manipulating_npcs import bargaining_roll, persuasion
from engine.rulesets.year_zero.stealth.observation import show_the_way
from engine.rulesets.year_zero.stress.npc_morale import ROUTED_TURNS, surrender
from engine.stealth.fight_start_and_end import is_combatant, open_fight
from engine.stealth.groups import Group, spend
from engine.stealth.movement import push_open
from engine.world.gear import hand_over
from engine.world.hunt_state import Mind
from engine.world.movement import move_to
from engine.world.state import Actor

PLAIN = Check(skill="manipulation")
COSTLY = Check(skill="manipulation", stakes="costly")
_FREE = Check(skill="manipulation", stakes="free")
_RUINOUS = Check(skill="manipulation", stakes="costly", gains=False)


class Demanded(TargetEvent, frozen=True, tag="demanded"):
    tone = "speech"
    demand: Phrase


class Request(Struct, frozen=True):
    id: str
    label: Phrase
    grant: Deed
    check: Check = PLAIN


Argument = Callable[[Request], Awaitable[bool | None]]
"""Rolls for a request and plays out the answer. Returns whether it was granted, or `None` if panic cut it short."""


class Answered(TargetEvent, frozen=True, tag="answered"):
    outcome: str


def persuade_action(
    ctx: Context, group: Group, listener: Actor, requests: Sequence[Request], argue: Argument
) -> Action:
    """Offers the leader's requests to a listener. Outside a fight there is one try at each."""
    id_, label, fighting = f"persuade:{listener.id}", say("option-persuade", target=listener.noun), ctx.state.fight
    untried = [one for one in requests if fighting or yet_to_try(ctx, group[:1], f"{id_}:{one.id}")]
    if not untried:
        return Refusal(id_, label, say("why-tried"))
    deed, cost = partial(_make_request, ctx, group, listener, untried, argue), SLOW if fighting else say("cost-move")
    odds = _odds(ctx, group[0], untried[0], listener)
    return Offer(id_, label, deed, target=listener.id, cost=cost, odds=odds, merit=-1, minor=True)


def _odds(ctx: Context, speaker: Actor, request: Request, listener: Actor) -> Callable[[], Odds]:
    return lambda: odds_of(ctx, bargaining_roll(ctx, [speaker], request.check, listener))


async def _make_request(
    ctx: Context, group: Group, listener: Actor, requests: Sequence[Request], argue: Argument
) -> None:
    """Asks which request to make, and rolls for it. In a fight it cannot be cancelled, since the action is paid for."""
    speaker, fighting = group[0], ctx.state.fight is not None
    offers: list[Offer[Request | None]] = [
        Offer(one.id, one.label, one, odds=_odds(ctx, speaker, one, listener)) for one in requests
    ]
    cancel: list[Offer[Request | None]] = [] if fighting else [Offer("cancel", say("option-cancel"), None)]
    request = await choose(speaker.id, "demand", say("prompt-demand", target=listener.noun), offers + cancel)
    if request is None:
        return
    if not fighting:
        spend(ctx.world, group, 1)
    ctx.emit(Demanded(speaker.noun, listener.noun, request.label))
    if await argue(request) is False and not fighting:
        ctx.state.story.tried.setdefault(f"persuade:{listener.id}:{request.id}", []).append(speaker.id)


def handovers(ctx: Context, speaker: Actor, owner: Actor, check: Check = PLAIN) -> Iterator[Request]:
    """A request for each of the owner's visible items that has weight."""

    def give(kind: str) -> None:
        if gear := next((gear for gear in owner.gear if gear.kind == kind), None):  # a panic may have dropped it
            hand_over(ctx.world, owner, gear, speaker)

    for gear in owner.shown_gear if owner.zone == speaker.zone else ():
        if ctx.item(gear).weight and not why_too_heavy(ctx, speaker, gear):
            yield Request(f"give:{gear.kind}", say("option-wish-give", item=gear.noun), at_once(give, gear.kind), check)


def appeals(ctx: Context, group: Group, in_sight: Sequence[Actor]) -> Iterator[Action]:
    for npc in in_sight:
        if npc.mind is None or not npc.up:
            continue
        if ctx.is_creature(npc) or (_is_enemy(npc) and ctx.is_machine(npc)):
            label = say("option-persuade", target=npc.noun)
            yield Refusal(f"persuade:{npc.id}", label, say("why-past-reason", target=npc.noun))
            continue
        requests = _of_an_enemy(ctx, group[0], npc, npc.mind) if _is_enemy(npc) else _of_a_bystander(ctx, group[0], npc)
        yield persuade_action(ctx, group, npc, list(requests), partial(_argue, ctx, group, npc))


def _is_enemy(npc: Actor) -> bool:
    return npc.side == "hostile" and is_combatant(npc)


def _of_an_enemy(ctx: Context, speaker: Actor, npc: Actor, mind: Mind) -> Iterator[Request]:
    """An enemy can be asked to leave, and to surrender only if it is hurt or outnumbered."""

    def back_off() -> None:
        mind.withdrawing, mind.quarry, mind.lead = ROUTED_TURNS, None, speaker.zone

    yield Request("leave", say("option-wish-leave"), at_once(back_off), COSTLY)
    ours, theirs = (sum(map(is_combatant, ctx.friends_near(one))) for one in (speaker, npc))
    if ours > theirs or ctx.sheet(npc).health < ctx.max_health(npc):
        yield Request("surrender", say("option-wish-surrender"), at_once(surrender, ctx, npc), _RUINOUS)


def _of_a_bystander(ctx: Context, speaker: Actor, npc: Actor) -> Iterator[Request]:
    yield Request("directions", say("option-wish-directions"), at_once(show_the_way, ctx, speaker, npc), _FREE)
    if npc.zone == speaker.zone and "cramped" in ctx.world.features(npc.zone):
        for zone in [zone for zone in ways(ctx.world, npc.zone) if zone != speaker.came_from][:1]:
            yield Request("leave", say("option-wish-make-way"), partial(_make_way, ctx, npc, zone), _FREE)
    yield from handovers(ctx, speaker, npc, COSTLY)


async def _make_way(ctx: Context, npc: Actor, zone: ZoneId) -> None:
    push_open(ctx.world, [npc], zone)
    await move_to(ctx.world, [npc], zone, "crawl")


async def _argue(ctx: Context, group: Group, npc: Actor, request: Request) -> bool | None:
    """Speaking reveals the group, so an enemy who is not persuaded attacks."""
    speaker = group[0]
    for mate in group:
        mate.hidden = False
    agreed = await persuasion(ctx, [speaker], request.check, npc).roll()
    if agreed is not None:
        ctx.emit(Answered(npc.noun, speaker.noun, "agrees" if agreed else "refuses"))
    if agreed:
        await request.grant()
    elif _is_enemy(npc):
        await open_fight(ctx.world, [*group, npc])
    return agreed
