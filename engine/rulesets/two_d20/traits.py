"""Advantages and complications."""

from collections.abc import Collection
from typing import Literal

from engine.core import Noun, Phrase, say
from engine.rulesets.two_d20.content.tasks_and_traits import Trait
from engine.rulesets.two_d20.content.terms import Tag, share_a_tag
from engine.rulesets.two_d20.context import Context, camp_of
from engine.rulesets.two_d20.events.tasks import Complicated, FoeHampered, MachineDamaged, TraitGained, TraitLost
from engine.rulesets.two_d20.pools.banking_and_paying import in_threat, pay
from engine.rulesets.two_d20.state import HeldTrait
from engine.world.movement import engaged_foes
from engine.world.state import Actor

COMPLICATION_THREAT = 2

Kind = Literal["advantage", "complication", "wound"]


def trait_noun(id_: str) -> Noun:
    return Noun("traits", id_)


def tag_names(tags: Collection[Tag]) -> tuple[Phrase, ...]:
    return tuple(say(f"tag-{tag}") for tag in tags)


def traits_on(ctx: Context, actor: Actor) -> dict[str, Trait]:
    """Their own, and their side's."""
    return {held.id: ctx.scenario.traits[held.id] for held in ctx.rules_state.traits if _is_on(held, actor)}


def wounds_of(ctx: Context, actor: Actor) -> list[str]:
    return [id_ for id_, trait in traits_on(ctx, actor).items() if trait.wound]


def gain_trait(ctx: Context, actor: Actor, id_: str) -> None:
    if id_ in traits_on(ctx, actor):
        return
    trait = ctx.scenario.traits[id_]
    personal = trait.personal or trait.wound
    ctx.rules_state.traits.append(HeldTrait(id_, camp_of(actor), actor.id if personal else None))
    scope = "one" if personal else camp_of(actor)
    if trait.wound and ctx.world.nature(actor).is_machine:
        ctx.world.emit(MachineDamaged(actor.noun, tag_names(trait.tags)))
    else:
        faces_player = actor.side != "crew" and any(map(ctx.world.is_played, engaged_foes(ctx.world, actor)))
        event = FoeHampered if faces_player and trait.kind == "complication" else TraitGained
        ctx.world.emit(event(actor.noun, trait_noun(id_), trait.kind, scope, tag_names(trait.tags)))


def lose_trait(ctx: Context, actor: Actor, id_: str) -> None:
    if id_ in traits_on(ctx, actor):
        ctx.rules_state.traits = [held for held in ctx.rules_state.traits if held.id != id_ or not _is_on(held, actor)]
        ctx.world.emit(TraitLost(actor.noun, trait_noun(id_)))


def common_traits(ctx: Context, actor: Actor, kind: Kind, tags: Collection[Tag] | None = None) -> list[str]:
    """Those that the rules may bring into play on `actor` and that bear on `tags`."""
    held = traits_on(ctx, actor)
    return [
        id_
        for id_, trait in ctx.scenario.traits.items()
        if trait.common and id_ not in held and kind == ("wound" if trait.wound else trait.kind)
        if tags is None or share_a_tag(trait.tags, tags)
    ]


def suffer_complication(ctx: Context, actor: Actor, tags: Collection[Tag], *, closes_scene: bool = False) -> None:
    """A trait that fits the task. If there is none left, or it would lapse at once, Threat against their side."""
    if not (actor.up and ctx.is_seen(actor)):
        return
    if not closes_scene and (traits := common_traits(ctx, actor, "complication", tags)):
        gain_trait(ctx, actor, ctx.world.dice.pick("rules", actor.id, traits))
    else:
        ctx.world.emit(Complicated(actor.noun, camp_of(actor), COMPLICATION_THREAT))
        pay(ctx, in_threat(actor, COMPLICATION_THREAT))


def suffer_wound(ctx: Context, actor: Actor) -> None:
    if traits := common_traits(ctx, actor, "wound"):
        gain_trait(ctx, actor, ctx.world.dice.pick("rules", actor.id, traits))


def _is_on(held: HeldTrait, actor: Actor) -> bool:
    return held.who == actor.id if held.who else held.camp == camp_of(actor)
