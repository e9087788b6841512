"""What these rules add to the choices of a stealth Turn."""

from collections.abc import Iterator
from functools import partial

from engine.core import Action, Offer, Purpose, say
from engine.rulesets.two_d20.body.hazard_damage import with_warnings
from engine.rulesets.two_d20.body.medicine import treatment_offers
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.pools.determination import claim_offers
from engine.rulesets.two_d20.stealth.captives import capture_offers, untie_offers
from engine.rulesets.two_d20.stealth.hidden_weapons import observe_offers
from engine.rulesets.two_d20.stealth.locks import lock_tasks
from engine.rulesets.two_d20.stealth.scanning import blip_offers, scan_action
from engine.rulesets.two_d20.trait_tasks import trait_tasks
from engine.stealth.fight_start_and_end import is_combatant, open_fight
from engine.stealth.groups import Group, whole_turn
from engine.stealth.movement import move_actions
from engine.world.actors import change_side
from engine.world.sight import sees
from engine.world.state import Actor, Surprise
from engine.world.world import World


def stealth_actions(ctx: Context, group: Group) -> Iterator[Action]:
    world = ctx.world
    if world.state.systems.air:
        yield from with_warnings(ctx, group, move_actions(world, group))
    yield scan_action(ctx, group)
    yield from claim_offers(ctx, group[0])
    yield from blip_offers(ctx, group)
    yield from capture_offers(ctx, group)
    yield from untie_offers(ctx, group)
    yield from observe_offers(ctx, group)
    for job in (*treatment_offers(ctx, group), *lock_tasks(ctx, group), *trait_tasks(ctx, group)):
        yield whole_turn(world, group, job)
    for npc in world.npcs():
        if is_combatant(npc) and sees(world, group[0], npc):
            peaceful = npc.side == "neutral"
            yield Offer(
                f"attack:{npc.id}",
                say("option-ambush", target=npc.noun),
                partial(_ambush, world, group, npc),
                purpose=Purpose.BETRAY if peaceful else Purpose.ATTACK,
                target=npc.id,
                cost=say("cost-fight"),
                merit=-1 if peaceful else 0,
                minor=peaceful,
            )


async def _ambush(world: World, group: Group, npc: Actor) -> None:
    change_side(world, npc, "hostile")
    await open_fight(world, [*group, npc], Surprise((group[0].id,), npc.id))
