"""What the crew can ask of any NPC who can hear them."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.ai.enemies.routes import ways
from engine.core.events import TargetEvent
from engine.core.ids import ZoneId
from engine.core.phrases import say
from engine.core.prompts import Action, Refusal, at_once
from engine.rulesets.year_zero.content.effects import Check
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.social.manipulating_npcs import persuasion
from engine.rulesets.year_zero.social.requests import COSTLY, Request, handovers, persuade_action
from engine.rulesets.year_zero.stealth.observation import show_the_way
from engine.rulesets.year_zero.stress.npc_morale import ROUTED_TURNS, surrender
from engine.stealth.fight_start_and_end import is_combatant, open_fight
from engine.stealth.groups import Group
from engine.stealth.movement import push_open
from engine.world.movement import move_to
from engine.world.state import Actor, Mind

_FREE = Check(skill="manipulation", stakes="free")
_RUINOUS = Check(skill="manipulation", stakes="costly", gains=False)


class Answered(TargetEvent, frozen=True, tag="answered"):
    outcome: str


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
