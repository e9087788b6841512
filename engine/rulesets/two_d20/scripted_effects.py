"""Applying a scenario's effects, and answering its facts."""

from engine.model.effects import Aimed, Effect
from engine.model.scope import Value
from engine.rulesets.two_d20.body.hazard_damage import roll_hazard
from engine.rulesets.two_d20.content.effects import (
    AddDetermination,
    AddMomentum,
    AddThreat,
    AddTrait,
    ClearTrait,
    Confiscate,
    Hazard,
)
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.events.tasks import MomentumAwarded
from engine.rulesets.two_d20.pools.banking_and_paying import add_momentum, add_threat
from engine.rulesets.two_d20.pools.determination import gain_determination
from engine.rulesets.two_d20.stealth.hidden_weapons import frisk
from engine.rulesets.two_d20.traits import gain_trait, lose_trait
from engine.story.effects import targets
from engine.world.state import Happening


async def apply_effect(ctx: Context, effect: Effect, cause: Happening) -> None:
    world = ctx.world
    people = targets(world, effect, cause) if isinstance(effect, Aimed) else []
    match effect:
        case Hazard():
            for victim in people:
                await roll_hazard(ctx, victim, effect.harm, "hazard", lethal=effect.lethal)
        case AddThreat():
            add_threat(ctx, effect.threat)
        case AddMomentum():
            if effect.momentum > 0 and ctx.rules_state.momentum < ctx.scenario.rules.momentum_limit:
                world.emit(MomentumAwarded(effect.momentum))
            add_momentum(ctx, effect.momentum, is_spent=True)
        case AddDetermination():
            for actor in people:
                gain_determination(ctx, actor, effect.determination)
        case AddTrait():
            for actor in people:
                gain_trait(ctx, actor, effect.trait)
        case ClearTrait():
            for actor in people:
                lose_trait(ctx, actor, effect.clear)
        case Confiscate():
            if searchers := [npc for npc in world.npcs() if npc.kind == effect.confiscate and npc.up]:
                await frisk(ctx, searchers[:1], people, effect.to or searchers[0].zone)


def answer_fact(ctx: Context, name: str, ids: tuple[str, ...]) -> Value:
    world, rules_state = ctx.world, ctx.rules_state
    match name:
        case "threat":
            return rules_state.threat
        case "momentum":
            return rules_state.momentum
        case "standing":
            return sum(mate.up for mate in world.crew())
        case "captured":
            return any(ctx.sheet(one).captive or ctx.sheet(one).bound for one in world.living(ids[0]))
        case "in_play":
            return any(held.id == ids[0] for held in rules_state.traits)
    raise LookupError(f"{name} is no fact of these rules")
