"""The task of creating an advantage, or of removing a complication."""

from collections.abc import Iterator, Sequence
from typing import Literal

from engine.core import Deed, Offer, Purpose, say
from engine.rulesets.two_d20.combat.weapons import prefers_melee
from engine.rulesets.two_d20.content.terms import Tag, share_a_tag
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.dice.rolls import roll_task
from engine.rulesets.two_d20.dice.tasks import Task, as_team, odds
from engine.rulesets.two_d20.events.tasks import TraitTaskFailed
from engine.rulesets.two_d20.pools.momentum_spends import spend_and_finish
from engine.rulesets.two_d20.traits import common_traits, gain_trait, lose_trait, tag_names, trait_noun, traits_on
from engine.rulesets.two_d20.zones import standing_foes
from engine.stealth.fight_start_and_end import fighters, is_combatant
from engine.world.movement import engaged_foes
from engine.world.state import Actor

DIFFICULTY = 2
WORTHWHILE_CHANCE = 1 / 3
"""Before any dice are bought."""

_FIGHTING: tuple[Tag, ...] = ("shooting", "melee", "defence", "movement")


def trait_tasks(ctx: Context, team: Sequence[Actor]) -> Iterator[Offer[Deed]]:
    """Traits end with the scene, so advantages for fighting are offered only in a fight."""
    leader, in_fight = team[0], ctx.world.state.fight is not None
    for id_ in common_traits(ctx, leader, "advantage"):
        if in_fight or not share_a_tag(ctx.scenario.traits[id_].tags, _FIGHTING):
            yield _offer(ctx, team, leader, id_, "create")
    for bearer in team:
        for id_, trait in traits_on(ctx, bearer).items():
            if trait.kind == "complication" and not (trait.wound or trait.lasting):
                yield _offer(ctx, team, bearer, id_, "clear")


def _offer(
    ctx: Context, team: Sequence[Actor], bearer: Actor, id_: str, verb: Literal["create", "clear"]
) -> Offer[Deed]:
    trait = ctx.scenario.traits[id_]

    def task() -> Task:  # these are offered at every question, and seldom looked at
        return as_team(ctx, team, Task(bearer, trait.attribute, trait.discipline, DIFFICULTY, ()))

    async def deed() -> None:
        ctx.sheet(team[0]).used.append("advantage")
        roll = await roll_task(ctx, task())
        if roll.succeeded:
            (gain_trait if verb == "create" else lose_trait)(ctx, bearer, id_)
        else:
            ctx.world.emit(TraitTaskFailed(roll.actor.noun))
        await spend_and_finish(ctx, roll)

    label = say(f"option-{verb}", trait=trait_noun(id_), tags=tag_names(trait.tags))
    offer: Offer[Deed] = Offer(f"{verb}:{id_}", label, deed, odds=lambda: odds(ctx, task()), merit=-1, minor=True)
    if _helps_npc_attacks(ctx, bearer, id_) and odds(ctx, task()).chance >= WORTHWHILE_CHANCE:
        offer.purpose, offer.merit = Purpose.READY, 1.2
    return offer


def _helps_npc_attacks(ctx: Context, npc: Actor, id_: str) -> bool:
    """For advice: an NPC gives up one attack a scene for a trait that bears on the attacks of two or more."""
    world, trait = ctx.world, ctx.scenario.traits[id_]
    if npc.mind is None or npc.mind.withdrawing or trait.personal or "advantage" in ctx.sheet(npc).used:
        return False
    if engaged_foes(world, npc) or not standing_foes(world, npc):
        return False
    side = [one for one in fighters(world) if one.side == npc.side and is_combatant(one)]
    return sum(("melee" if prefers_melee(ctx, one) else "shooting") in trait.tags for one in side) > 1
